import type { EntryKind } from '../core/engine.ts';
export interface Located {
    absolute: string;
    /** Absent when nothing is there. */
    kind: EntryKind | undefined;
    /** The text in the spelling that exists. */
    spelling: string;
}
/** As it is written, or else as it was meant: without quotes or escapes, with the other slash, from `~`, in another case. */
export declare function locate(root: string, typed: string, wanted?: EntryKind): Located;
