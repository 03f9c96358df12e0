import type { ProjectRules, Standing } from '../../core/project.ts';
import { type Listing } from '../../disk/folder-reader.ts';
import type { Context } from '../../disk/project.ts';
import type { Moving } from '../../runtime/protocol.ts';
import { type Page } from './page.ts';
/** In columns, which cross threads several times faster than an object for each folder. */
export interface Batch {
    rules: ProjectRules;
    prefixes: string[];
    standings: Standing[];
    contexts: (Context | undefined)[];
    stamps: number[];
    digests: number[];
    watched: (string[] | undefined)[];
}
export interface FolderReading extends Pick<Listing, 'stamp' | 'standing'>, Partial<Pick<Listing, 'context' | 'folders' | 'watched' | 'error'>> {
    digest: number;
    /** How many files it has in the page, and how many of those are ignored. Absent when they are as they were. */
    count?: number;
    otherCount?: number;
    isEmptySubmodule?: boolean;
}
export interface BatchResult extends Moving {
    /** For the start of the batch; `undefined` for a folder that has not changed. */
    readings: (FolderReading | undefined)[];
    /** The files of the readings, one folder after another. */
    page: Page;
    realRoot: string | undefined;
    spentMs: number;
}
export declare function readBatch({ rules, prefixes, standings, contexts, stamps, digests, watched }: Batch): BatchResult;
