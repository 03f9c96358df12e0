/** In columns, and in git's order. */
export interface IndexEntries {
    /** Relative to the repository. They hold one character for each byte, which keeps that order. */
    paths: string[];
    /** Three for each path: the seconds and milliseconds of its last change, and its size. */
    seen: number[];
    /** For each path: git does not look for it on disk, as in a sparse checkout. */
    skips: boolean[];
}
/** Throws for an index that is absent or damaged. */
export declare function readIndex(gitFolder: string, commonFolder: string): IndexEntries;
