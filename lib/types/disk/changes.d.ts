import type { FolderReader } from './folder-reader.ts';
import { type Place } from './project.ts';
export interface Change {
    path: string;
    time: number;
}
export declare function uncommittedChanges(reader: FolderReader, repositories: readonly Place[], staged: ReadonlySet<string>, signal: AbortSignal): Promise<Change[]>;
