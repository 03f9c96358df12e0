import type { PlatformPath } from 'node:path';
export declare const REPOSITORY_URL: RegExp;
/** A path as people paste it, with `/` and without quotes, `file://`, or a prefix of Windows or its shells. */
export declare function cleanPath(pasted: string, flavour: PlatformPath): string;
/** In `app\[id]\page.tsx`, the second backslash shows that both part folders. */
export declare function withoutShellEscapes(text: string): string;
export declare function decodePercent(text: string): string;
/**
 * What follows `root` in a clean absolute path, in any case and Unicode form; `undefined` outside it. A closing
 * slash stays, and `..` is left for the caller to refuse.
 */
export declare function afterRoot(root: string, absolute: string): string | undefined;
/** The name of the project in this folder, or at the end of this path. */
export declare function projectNameOf(path: string): string;
/** The starts of a clean absolute path that may be a copy of the root: in CI, a container or WSL. Shortest first. */
export declare function copiesIn(absolute: string, root: string): string[];
/** The text after `@`: a folder to list and the start of a name in it, or text to look for everywhere. */
export interface Typed {
    /** Absent for a search of the whole workspace; empty for its root. */
    folders?: string[];
    fragment: string;
    /** Each of its words may hold a typo. A text that is read as one name always may. */
    hasTypos?: true;
    /** A typo may also lie in a name's later word. */
    hasLaterTypos?: true;
    /** It was cut out of what was typed, so it counts only as a whole name or stem. */
    isCutOut?: true;
    /** It counts only for a path that holds it, folder for folder. */
    isVerbatim?: true;
    /** It is a guess at another wording, so it takes no typo on top, and no match is exact. */
    isReworded?: true;
    /** That wording leaves out a word, so a path that holds them all goes first. */
    dropsWord?: true;
    /** The text said that it means a folder. */
    wantsFolder?: boolean;
    /** Its first folders may be none of the workspace's: a namespace, a crate, a host. */
    hasLooseStart?: boolean;
    /** The text is also an address of a site, with these parts. */
    route?: string[];
}
export declare function textOf({ folders, fragment }: Typed): string;
export declare function wordsOf(typed: Typed): string[];
export declare function distinct(readings: readonly Typed[], isTrimmed: boolean): Typed[];
/** Reads the text after `@`. `roots` are the workspace's spellings. `undefined`: it leads outside. */
export declare function readTyped(typed: string, roots: readonly string[], flavour: PlatformPath): Typed | undefined;
