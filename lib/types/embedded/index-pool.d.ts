import type { WalkRules } from './folder-reader.ts';
import { RootIndex } from './root-index.ts';
/** One index for each root, within a budget of entries; the least recently used goes first. */
export declare class IndexPool {
    /** In order of use, the latest last. */
    private readonly held;
    /** Dropped, but still answering a call or ending. */
    private readonly leaving;
    private readonly maxEntries;
    constructor(maxEntries: () => number);
    get indexes(): RootIndex[];
    peek(root: string): RootIndex | undefined;
    /** Runs `work` on the root's index, which is made, or made anew if it does not fit the rules or the budget. */
    use<T>(rules: WalkRules, work: (index: RootIndex) => Promise<T>): Promise<T>;
    fits(index: RootIndex, { prunedFolders, prunedFiles, followLinks }: WalkRules): boolean;
    /** Frees a root's index, once its calls under way have their answers. */
    drop(root: string): void;
    dispose(): Promise<void>;
    private retire;
    private trim;
}
