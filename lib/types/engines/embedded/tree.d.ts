import type { IndexStatus } from '../../core/status.ts';
import { Folder } from './folder.ts';
import { Outline } from './outline.ts';
import { type Page } from './page.ts';
import type { FolderReading } from './page-reader.ts';
export interface Arrival {
    reading: FolderReading;
    page: Page;
    firstFile: number;
    realRoot: string | undefined;
    maxEntries: number;
}
/** The names under one root. A folder that changed is replaced alone. */
export declare class Tree {
    readonly root: Folder;
    /** By the standing of the folder that holds them. `beside` are the ignored files in the project's folders. */
    private readonly counts;
    private readonly links;
    private outlined;
    /** Made anew when a folder has come or gone. */
    outline(): Outline;
    get entries(): number;
    get otherEntries(): number;
    /** The project competes only with itself, so that what is ignored never crowds it out. */
    roomIn(folder: Folder, maxEntries: number): number;
    /** The subfolder of that name, in any case and Unicode form. The exact name wins. */
    childOf(folder: Folder, name: string): Folder | undefined;
    /** Puts in what was read of a folder. Its new subfolders are yet to be read, and so are the links that it returns. */
    apply(folder: Folder, { reading, page, firstFile, realRoot, maxEntries }: Arrival): Folder[];
    /** A folder's standing decides which count holds its entries, so it changes only here. */
    private restand;
    /** Returns the folders that have gone. */
    private replaceChildren;
    private count;
    /** Of the folders that `holds` lets in. */
    status(holds?: (folder: Folder) => boolean): Omit<IndexStatus, 'state'>;
}
