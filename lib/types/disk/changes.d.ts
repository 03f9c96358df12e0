import type { FolderReader } from './folder-reader.ts';
import type { StagedAs } from './git.ts';
import { type Place } from './project.ts';
export interface Change {
    path: string;
    /** When it was edited, or for a path that is staged as new, as by `git mv`, when it came. */
    time: number;
    /** A file that was copied or moved here keeps the time of its last edit. */
    placedAt: number;
    /** It may have been written again as it was. */
    isDoubtful?: true;
}
export declare function uncommittedChanges(reader: FolderReader, repositories: readonly Place[], { staged, movedAt }: {
    staged: ReadonlyMap<string, StagedAs>;
    movedAt: number;
}, signal: AbortSignal): Promise<Change[]>;
