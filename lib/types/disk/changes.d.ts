import type { FolderReader } from './folder-reader.ts';
import type { StagedAs } from './git.ts';
import { type Place } from './project.ts';
export interface Change {
    path: string;
    time: number;
}
export declare function uncommittedChanges(reader: FolderReader, repositories: readonly Place[], staged: ReadonlyMap<string, StagedAs>, signal: AbortSignal): Promise<Change[]>;
