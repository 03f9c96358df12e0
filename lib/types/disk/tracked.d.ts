import type { Stats } from 'node:fs';
import { type IndexEntries } from './git-index.ts';
export interface Repository {
    gitFolder: string;
    /** Differs from `gitFolder` in a linked worktree. */
    commonFolder: string;
    /** Git then keeps the old spelling of what was renamed only in case. */
    ignoresCase: boolean;
    /** On macOS git composes the names that the disk has decomposed. */
    composes: boolean;
}
type Spelling = Pick<Repository, 'ignoresCase' | 'composes'>;
/** From what git last saw of a file. After `stash pop` or `reset`, an entry stays `unseen` just if the file differs. */
export type Difference = 'size' | 'time' | 'unseen';
export declare class Tracked {
    private readonly paths;
    private readonly seen;
    private readonly skipped;
    private readonly spelling;
    /** Changes with the set of paths, and not with their contents. */
    readonly digest: number;
    /** The index is there, but locked or damaged. */
    isUnread: boolean;
    constructor(entries: IndexEntries, spelling: Spelling);
    get count(): number;
    /** A tracked file, or a submodule. */
    has(path: string): boolean;
    hasBelow(folder: string): boolean;
    /** The first few paths, counted from this prefix, that git does not look for on disk. */
    skippedBelow(prefix: string): string[];
    /** Contents are not compared, since that would run filters. */
    differenceOf(path: string, { mtimeMs, size }: Stats): Difference | undefined;
    private keyOf;
}
/** An index that is absent or cannot be read tracks nothing. */
export declare function trackedIn({ gitFolder, commonFolder, ...spelling }: Repository): Tracked;
export {};
