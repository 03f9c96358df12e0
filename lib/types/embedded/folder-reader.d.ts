import { type LinkKind } from '../runtime/links.ts';
import { type FileSummary, type PackedPage } from './page.ts';
/** What decides an index's content. When one changes, the index is built anew. */
export interface WalkRules {
    root: string;
    prunedFolders: readonly string[];
    prunedFiles: readonly string[];
    followLinks: boolean;
}
export interface Batch {
    /** Relative to the root, each ending in `/`; empty for the root. */
    prefixes: string[];
    realRoot: string;
    /** Reading stops after this long, and the reply is shorter than the batch. */
    budgetMs: number;
}
/** A link whose target can come or go while the link's folder does not change. */
export interface WatchedLink {
    name: string;
    kind: LinkKind;
}
export interface FolderListing extends FileSummary {
    stamp: number;
    subfolders: string[];
    links?: WatchedLink[];
    /** With `followLinks`: the subfolders that are links, and what tells this folder from all others. */
    linkedFolders?: string[];
    identity?: number;
    error?: string;
}
/** The files of the listings lie in the page, one folder after another. */
export interface BatchResult {
    page: PackedPage;
    listings: FolderListing[];
}
/** Reads folders from disk into pages. It opens no file. */
export declare class FolderReader {
    private readonly writer;
    private readonly base;
    private readonly followLinks;
    private readonly isPrunedFolder;
    private readonly isPrunedFile;
    constructor(rules: WalkRules);
    absolute(prefix: string): string;
    read({ prefixes, realRoot, budgetMs }: Batch): BatchResult;
    private readFolder;
    private readLink;
}
