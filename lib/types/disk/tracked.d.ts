import type { Stats } from 'node:fs';
import { type IndexEntries } from './git-index.ts';
export declare class Tracked {
    private readonly paths;
    private readonly seen;
    /** Changes with the set of paths, and not with their contents. */
    readonly digest: number;
    constructor({ paths, seen }?: IndexEntries);
    get count(): number;
    /** A tracked file, or a submodule. */
    has(path: string): boolean;
    hasBelow(folder: string): boolean;
    /** How a tracked file differs from what git last saw. Contents are not compared, since that would run filters. */
    differenceOf(path: string, { mtimeMs, size }: Stats): 'size' | 'time' | undefined;
    private firstFrom;
}
/** An index that is absent or damaged tracks nothing. */
export declare function trackedIn(gitFolder: string, commonFolder: string): Tracked;
