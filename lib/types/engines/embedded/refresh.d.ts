import type { ProjectRules } from '../../core/project.ts';
import type { Threads } from '../../runtime/threads.ts';
import { type Folder } from './folder.ts';
import type { readBatch } from './page-reader.ts';
import type { Tree } from './tree.ts';
export type Readers = Pick<Threads<{
    readBatch: typeof readBatch;
}>, 'call'>;
export interface Pass {
    /** Which subfolders to go on with. */
    enters(folder: Folder): boolean;
    maxEntries: number;
    /** Reads folders whatever their times say. */
    rereads?: boolean;
    /** Unless it is a first reading, it pauses for a keystroke. */
    givesWay?: boolean;
    /** A tool waits for it, which repays a second thread. */
    isAwaited?: boolean;
    signal?: AbortSignal;
}
export interface Source {
    tree: Tree;
    rules: ProjectRules;
    readers: Readers;
    /** The latest search for a keystroke. A check leaves the disk and the cores to it. */
    urgent?: Promise<unknown>;
}
/** Resolves to what a check of the same folders would take, in milliseconds. */
export declare function refresh(source: Source, tops: readonly Folder[], pass: Pass): Promise<number>;
