import type { Folder } from './folder.ts';
/**
 * Decides which linked folders are followed. A link that a person made is, unless it leads round in a circle. One in
 * a package manager's web, or behind another link, only leads to what the index does not have yet.
 */
export declare class LinkTargets {
    private readonly claims;
    /** The links that are not followed because this one is. */
    private readonly heirs;
    follows(link: Folder, target: string, realRoot: string): boolean;
    /** The links to follow in place of a folder that has gone. */
    succeeding(gone: Folder, realRoot: string): Folder[];
    private holderOf;
}
