import { type Stats } from 'node:fs';
/** The stamp of what must be read again, whatever the disk says. It equals no stamp of the disk's. */
export declare const STALE = 0;
/** Through links. What cannot be read is not there. */
export declare function statusOf(path: string): Stats | undefined;
export declare const codeOf: (error: unknown) => string;
/** A share that is gone, or a folder that is locked, gives another error. */
export declare const saysNotThere: (error: unknown) => boolean;
/** Of a path that somebody has typed. */
export declare function isAbsent(path: string): boolean;
/** An archive may bring a time that has yet to come, and then only the file's arrival tells. */
export declare function writtenAt({ mtimeMs, ctimeMs }: Stats): number;
export declare function mix(hash: number, value: number): number;
/** A number that changes with a file's content, a folder's names, their permissions, or when either is replaced. */
export declare function stampOf(status: Stats | undefined): number;
/** The stamp to keep for what is about to be read. */
export declare function stampBeforeReading(status: Stats | undefined): number;
/** One stamp for several things that are read together. */
export declare function joinStamps(left: number, right: number): number;
/** Whether a path, and the others that were read with it, still have their joined stamp. */
export declare function isUnchanged(stamp: number, path: string, others?: readonly string[]): boolean;
