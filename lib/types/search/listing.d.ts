import { type Row } from '../core/ranking.ts';
import { type Settings } from '../core/settings.ts';
import type { Disk } from './disk.ts';
export interface ListingRequest {
    /** Relative to the root, in the disk's spelling. */
    folder: string;
    fragment: string;
    settings: Settings;
    recency(path: string): number;
}
/** One folder as it is on disk now, ranked by the text after the last slash. */
export declare function listFolder(disk: Disk, request: ListingRequest, signal: AbortSignal): Promise<Row[]>;
