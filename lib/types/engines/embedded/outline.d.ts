import { Name } from '../../core/ranking/name.ts';
import { type Sieves } from '../../core/ranking/sieve.ts';
import type { Cursor } from './cursor.ts';
import type { Folder } from './folder.ts';
import { type Page } from './page.ts';
export declare const FLAG: {
    readonly other: 1;
    readonly shut: 2;
    readonly versionControl: 4;
};
export declare class Outline {
    readonly folders: Folder[];
    readonly flags: Uint8Array;
    /** Of each folder and those above it. */
    readonly marks: Uint8Array;
    /** Of each relative path with a closing slash. */
    readonly prefixLengths: Int32Array;
    readonly firstOtherFiles: Int32Array;
    /** No file of the folder has a shorter name. */
    readonly shortestNames: Uint8Array;
    /** The number of each folder's name. Names repeat (`src`, `lib`), and a search looks at each once. */
    readonly labels: Int32Array;
    readonly labelPage: Page;
    private readonly pages;
    private readonly firstFiles;
    private readonly endFiles;
    /** One more than the folders, since a range ends where the next starts. */
    readonly firstChildren: Int32Array;
    private readonly names;
    constructor(root: Folder);
    /** Nothing for a folder that has left the tree. */
    placeOf(folder: Folder): number | undefined;
    /** Follows a new reading of the folder. Returns false if its subfolders are others now, which needs a new outline. */
    follow(folder: Folder): boolean;
    /** The same object for all folders of one name. */
    nameAt(place: number): Name;
    /** Starts on the files of as many of these folders as lie in one range of a page. Returns where those folders end. */
    startOnFiles(cursor: Cursor, from: number, to: number, sieves: Sieves): number;
    /** The folder, from this one on, that holds a file of the range. */
    holderOf(file: number, from: number): number;
    private copy;
}
/** Which folders' names pass some sieves. It sifts a block of names when the first of them is asked about. */
export declare class FolderSieve {
    readonly sieves: Sieves;
    private readonly outline;
    /** Inverted, so that 0 is a block that is yet to be sifted, or one that all pass. */
    private readonly stopped;
    constructor(outline: Outline, sieves: Sieves);
    /** The first of these places that passes, or `to`. */
    next(from: number, to: number): number;
}
