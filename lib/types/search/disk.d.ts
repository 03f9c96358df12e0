import type { Dirent } from 'node:fs';
import type { Entry, EntryKind } from '../core/engine.ts';
import { type LinkRules } from '../runtime/links.ts';
interface Wanted {
    lastKind?: EntryKind;
    /** A segment may also be the pinyin of a Chinese name, or of its start. */
    byPinyin?: boolean;
}
/** A folder as it is on disk now, read without an index and under the index's rules for links. */
export declare class Disk {
    readonly root: string;
    readonly linkRules: LinkRules;
    private constructor();
    static at(root: string, followLinks: boolean): Promise<Disk>;
    entries(folder: string, signal: AbortSignal): AsyncGenerator<Dirent>;
    kind(path: string, status: Pick<Dirent, 'isFile' | 'isDirectory' | 'isSymbolicLink'>): Promise<EntryKind | undefined>;
    holds({ path, kind }: Entry): Promise<boolean>;
    /** The entry that segments name, in any case and Unicode form, with the disk's spelling. The exact name wins. */
    resolve(segments: readonly string[], signal: AbortSignal, wanted?: Wanted): Promise<Entry | undefined>;
    /** The entry, if the path is the disk's own spelling and leads through no link. This reads no folder. */
    private asSpelled;
    private child;
}
export {};
