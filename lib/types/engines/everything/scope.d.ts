import type { Entry } from '../../core/engine.ts';
import type { Pattern } from '../../core/query.ts';
import type { Hit } from './transport.ts';
export declare const ANY_FOLDERS = "(?:.*\\\\)?";
export interface SearchText {
    text: string;
    /** Some optional terms did not fit, so only a check of the rows applies them. */
    isLoosened: boolean;
}
/** A folder as Everything spells it, or all that it indexes, and the terms that depend on which. */
export declare class Scope {
    /** With its closing backslash; empty for the whole machine. */
    readonly prefix: string;
    readonly isSmall: boolean;
    private readonly lowerPrefix;
    /** Everything and PCRE count code points. */
    private readonly length;
    constructor(folder: string | undefined, entries: number);
    /** The hits that lie in the scope, relative to it. */
    entriesOf(hits: readonly Hit[]): Entry[];
    /** A path as Everything spells it, from the scope on and with `/`; `undefined` outside it. */
    relative(path: string): string | undefined;
    /** A whole search. Terms run in order, so the scope goes first only where it leaves little. */
    search(terms: readonly string[], optional?: readonly string[]): SearchText;
    /** The contents of a folder, given by its relative path. */
    below(folder: string): string;
    directlyIn(folder: string): string;
    /** Matches from the start of the relative path. */
    pathRegex(source: string): string;
    pathHolds(text: string): string[];
    /** As `pathHolds`, but faster: it misses `ſ` for `s`, and the like. */
    mayHold(text: string): string[];
    /** Exact with `segments`. With `folders` alone, it only asks that the path holds their pieces. */
    matches({ name, folders, segments }: Pattern): string[];
    /** Depth 1 is the scope's own entries. Under a share it lets deeper ones pass too. */
    noDeeperThan(depth: number): string;
    pathNoLongerThan(length: number): string;
    private spell;
    /** A term that is faster than a regex. It skips the scope's own path when the text could start there. */
    private pathFilter;
}
