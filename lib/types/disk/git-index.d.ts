/** In columns, and in git's order. */
export interface IndexEntries {
    /** Relative to the repository. They hold one character for each byte, which keeps that order. */
    paths: string[];
    /** Three for each path: the seconds and milliseconds of its last change, and its size. */
    seen: number[];
    /** The paths that git does not look for on disk, as in a sparse checkout. */
    skipped: string[];
}
/** Throws for an index that is absent or damaged. */
export declare function readIndex(gitFolder: string, commonFolder: string): IndexEntries;
