/** The absolute path of a built file, whether this code runs from `src/` or from a bundle in `lib/`. */
export declare function libPath(name: string): string;
