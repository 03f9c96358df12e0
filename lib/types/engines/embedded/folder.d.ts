import type { Standing } from '../../core/project.ts';
import type { Context } from '../../disk/project.ts';
/** What few folders have. */
export interface Rarities {
    /** For a followed link: where it leads. */
    target?: string;
    /** Its content is read and searched only when it is typed: version control, a private folder, a link that ends. */
    isShut?: boolean;
    /** It is shut, and is no row either. */
    isVersionControl?: boolean;
    /** Its content did not all fit in the index. */
    isCut?: boolean;
    /** It turned out to be a nested worktree. */
    isWorktree?: boolean;
    isEmptySubmodule?: boolean;
    /** The system's code, when it could not be read. */
    error?: string;
    watched?: string[];
}
export declare const NEVER_READ = -1;
export declare const NO_RARITIES: Readonly<Rarities>;
/** A node of the index. Its files are a range of a page, with those that are ignored at its end. */
export declare class Folder {
    readonly parent: Folder | undefined;
    readonly spelled: string;
    /** As its parent has it; `excluded` once it is gone. */
    standing: Standing;
    /** For its entries. */
    context: Context | undefined;
    rare: Readonly<Rarities>;
    children: readonly Folder[];
    stamp: number;
    /** Of its files' names, so that reading it again need not replace them. */
    digest: number;
    /** When the reading that it holds was asked for, in whole milliseconds. */
    readAt: number;
    page: import("./page.ts").Page;
    firstFile: number;
    firstOtherFile: number;
    endFile: number;
    shortestName: number;
    /** In the tree's outline. */
    place: number;
    constructor(parent: Folder | undefined, name: string, standing: Standing);
    get isProject(): boolean;
    /** The relative path with a closing slash; empty for the root. */
    prefix(): string;
    path(): string;
    /** The folders from below the root down to this one. */
    route(): Folder[];
    note(rarities: Rarities): void;
    /** This folder and those below it that `enters` lets in, shallowest first. */
    subtree(enters?: (folder: Folder) => boolean): Folder[];
}
export declare const isOpen: (folder: Folder) => boolean;
export declare const isOpenProject: (folder: Folder) => boolean;
