/** Other people's code, even when it is committed. */
export declare const DEPENDENCY_FOLDERS: string[];
/** `port/out` is a usual package, and no build writes among the sources. */
export declare const isJvmPackage: (path: string) => boolean;
export declare function holdsDependencies(path: string, isTracked: (file: string) => boolean): boolean;
