import type { Stats } from 'node:fs';
/** The stamp of a folder that must be read again, whatever the disk says. */
export declare const STALE = 0;
/** A number that changes when a folder's list of names or its permissions do, or when it is replaced. */
export declare function stampOf(status: Stats): number;
/** The stamp to keep for a folder that is about to be read. */
export declare function stampBeforeReading(status: Stats): number;
