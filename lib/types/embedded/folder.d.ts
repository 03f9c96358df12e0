import { type Masks } from './masks.ts';
/** The first three are inherited from the folders above. */
export declare const FLAG: {
    readonly quiet: 1;
    readonly dotted: 2;
    readonly filtered: 4;
    readonly chineseName: 8;
    readonly removed: 16;
};
export declare const INHERITED_FLAGS: number;
export declare const NO_IDENTITY = -1;
/** A node of the index. Its files are a range of a page. */
export declare class Folder {
    readonly parent: Folder | undefined;
    readonly name: string;
    /** The folded name, and its letter mask. */
    readonly key: string;
    readonly letters: number;
    /** The length of the relative path with a closing slash, as spelled and as folded; 0 for the root. */
    readonly prefixLength: number;
    readonly keyPrefixLength: number;
    flags: number;
    children: readonly Folder[];
    stamp: number;
    /** With `followLinks`: the same for every path to one folder on disk. */
    identity: number;
    page: import("./page.ts").Page;
    firstFile: number;
    endFile: number;
    fileLetters: number;
    fileFirstLetters: number;
    shortestFile: number;
    /** Scratch for the search that is running: what this folder's path has matched, and where that ended. */
    matched: number;
    matchEnd: number;
    constructor(parent: Folder | undefined, spelled: string);
    /** The relative path with a closing slash; empty for the root. */
    prefix(): string;
    path(): string;
    /** The next file whose masks hold `masks`, or `endFile`. */
    nextFile(masks: Masks, after?: number): number;
    isWithin(top: Folder): boolean;
    setChildren(children: readonly Folder[]): void;
    /** This folder and all below it, breadth first, in an order that only the disk decides. */
    subtree(): Folder[];
}
