import type { Folder } from './folder.ts';
/** Decides which linked folders the index follows, and remembers which link holds each target. */
export declare class LinkTargets {
    private readonly claims;
    /** The links that are not followed because this one is. */
    private readonly heirs;
    follows(link: Folder, target: string, realRoot: string): boolean;
    /** The links to follow in place of a folder that has gone. */
    succeeding(gone: Folder, realRoot: string): Folder[];
    private holderOf;
}
