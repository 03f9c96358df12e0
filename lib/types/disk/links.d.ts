import { type Stats } from 'node:fs';
import type { EntryKind } from '../core/engine.ts';
export declare function kindOf(status: Pick<Stats, 'isFile' | 'isDirectory'> | undefined): EntryKind | undefined;
/** Through links, junctions and `subst` drives. */
export declare function realPathOf(target: string): string | undefined;
/** The start of a path that is the root under another name, as through a link or a mapped drive. */
export declare function aliasIn({ absolute, root }: {
    absolute: string;
    root: string;
}): string | undefined;
/** Of a link itself. What cannot be read is not there. */
export declare function ownStatusOf(target: string): Stats | undefined;
export interface Seen {
    /** Absent for what is not there, and for a link that is not followed. */
    kind?: EntryKind;
    /** Where a link really leads. */
    target?: string;
    leadsToFolder?: boolean;
}
/**
 * By a link's own text, so that a share which it leads to is not touched. `roots` are the spellings of one folder, and a
 * text that holds its name may be one more, as under a linked home folder.
 */
export declare function pointsOutside(link: string, roots: readonly string[]): boolean;
/**
 * What a path counts as. Unless links are followed, only one to a file inside the root counts. Windows lists a cloud
 * placeholder as a link, which this sees through.
 */
export declare function look(absolute: string, realRoot: () => string, followLinks: boolean): Seen;
