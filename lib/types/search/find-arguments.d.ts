import type { EntryKind } from '../core/engine.ts';
import type { Settings } from '../core/settings.ts';
import type { FindArguments } from './types.ts';
export declare const DEFAULT_FIND_LIMIT = 50;
export declare const MAX_FIND_LIMIT = 500;
export interface ReadFindArguments {
    text: string;
    /** Absent when nothing narrows the search. */
    scope: string | undefined;
    kind: EntryKind | undefined;
    offset: number;
    limit: number;
}
/** Checks the arguments of `find_files`, and resolves them into one final form. */
export declare function readFindArguments(workspace: string, args: FindArguments, settings: Settings, signal: AbortSignal): Promise<ReadFindArguments>;
