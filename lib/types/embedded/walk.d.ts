import { type Folder } from './folder.ts';
import type { FolderReader, WalkRules } from './folder-reader.ts';
import type { Tree } from './tree.ts';
/** Garbage here dies young: a small nursery costs no time, and saves tens of megabytes. */
export declare const THREAD_LIMITS: {
    maxYoungGenerationSizeMb: number;
};
export interface WalkOptions {
    tree: Tree;
    rules: WalkRules;
    reader: FolderReader;
    realRoot: string;
    onProgress(): void;
}
/** Reads folders, and the new folders below them, into the tree: shallow and ordinary ones first. */
export declare class Walk {
    private readonly options;
    private readonly ordinary;
    private readonly quiet;
    private readonly helpers;
    private readonly idle;
    private readonly lent;
    constructor(options: WalkOptions);
    get foldersQueued(): number;
    run(folders: readonly Folder[]): Promise<void>;
    private hire;
    private lend;
    private take;
    private batchOf;
    private accept;
    private enqueue;
    private queueOf;
}
