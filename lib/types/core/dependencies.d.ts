export declare const DEPENDENCY_FOLDERS: string[];
/** `path` is a folder's, from the top of its repository. */
export declare function holdsDependencies(path: string, isTracked: (file: string) => boolean): boolean;
