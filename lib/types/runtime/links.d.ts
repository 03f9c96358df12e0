import { type Stats } from 'node:fs';
import type { EntryKind } from '../core/engine.ts';
export type LinkKind = EntryKind | 'unfollowed' | undefined;
export interface LinkRules {
    /** The root, with its own links resolved. */
    realRoot: string;
    followLinks: boolean;
}
/**
 * What a link counts as. Unless links are followed, only one to a file inside the root counts; one to a folder is
 * `unfollowed`, and one that leads outside or nowhere is `undefined`.
 */
export declare function linkKind(link: string, { realRoot, followLinks }: LinkRules): LinkKind;
/** `linkKind` for DSH's own thread, which a link to a dead share must not hold. */
export declare function linkKindAsync(link: string, { realRoot, followLinks }: LinkRules): Promise<LinkKind>;
/** A folder's entries. A link has no kind, but a cloud placeholder, which Windows lists as one, has its own. */
export declare function readEntries(folder: string): {
    name: string;
    kind: EntryKind | undefined;
}[];
export declare function kindOf(status: Pick<Stats, 'isFile' | 'isDirectory'>): EntryKind | undefined;
