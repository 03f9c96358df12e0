import type { EntryKind } from '../core/engine.ts';
import type { Settings } from '../core/settings.ts';
import type { FindArguments } from './types.ts';
interface Given {
    workspace: string;
    args: FindArguments;
    findScope: Settings['findScope'];
}
export interface ReadFindArguments {
    text: string;
    /** Absent when nothing narrows the search. */
    scope: string | undefined;
    kind: EntryKind | undefined;
    offset: number;
    limit: number;
}
export declare function readFindArguments({ workspace, args, findScope }: Given): ReadFindArguments;
export {};
