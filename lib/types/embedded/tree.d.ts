import { Folder } from './folder.ts';
import type { BatchResult, WatchedLink } from './folder-reader.ts';
import { Narrowing } from './scan/narrowing.ts';
/** The settings that apply to an index as it is, with no new walk. */
export interface View {
    quietFolders: readonly string[];
    filteredFolders: readonly string[];
    maxEntries: number;
}
/** The index of one root. A folder that changed is replaced alone. */
export declare class Tree {
    readonly root: Folder;
    /** Every folder comes after its parent. Removed ones stay, flagged and empty, until `tidy`. */
    folders: Folder[];
    /** Files and folders below the root. */
    entries: number;
    maxEntries: number;
    /** With the system's error code. */
    readonly unreadable: Map<Folder, string>;
    /** Folders whose content did not all fit under `maxEntries`. */
    readonly cut: Set<Folder>;
    /** Folders with a Chinese name, or a file with one. */
    readonly chinese: Set<Folder>;
    readonly links: Map<Folder, WatchedLink[]>;
    readonly narrowing: Narrowing;
    private readonly pages;
    private readonly cycles;
    private hasRemoved;
    private viewKey;
    private isQuiet;
    private isFiltered;
    get room(): number;
    get bytes(): number;
    setView({ quietFolders, filteredFolders, maxEntries }: View): void;
    /** The folder at a relative path, as spelled on disk. */
    folderAt(path: string): Folder | undefined;
    /** Puts in what was read for `folders`, and returns their new subfolders, which are yet to be read. */
    apply(folders: readonly Folder[], { page: packed, listings }: BatchResult): Folder[];
    /** Drops removed folders from the list. It moves folders, so no loop over the list may be under way. */
    tidy(): void;
    private replace;
    private replaceChildren;
    private remove;
    private empty;
    private classify;
}
