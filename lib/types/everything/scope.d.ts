import type { Entry } from '../core/engine.ts';
import { type Precision } from './terms.ts';
import type { Hit } from './transport.ts';
/** Windows takes a command line of 32,767 characters; the rest is room for es.exe's switches. */
export declare const MAX_SEARCH_LENGTH = 31500;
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
    /** Everything and PCRE count code points. */
    private readonly length;
    constructor(folder: string | undefined, entries: number);
    /** The hits that lie in the scope, relative to it. */
    entriesOf(hits: readonly Hit[]): Entry[];
    /** A whole search. Terms run in order, so the scope goes first only where it leaves little. */
    search(terms: readonly string[], optional?: readonly string[]): SearchText;
    /** The contents of a folder, given by its relative path. */
    below(folder: string): string;
    /** Matches from the start of the relative path. */
    pathRegex(source: string): string;
    /** Whether a search of whole paths for this text could match in the scope's own path, wholly or in part. */
    overlaps(text: string): boolean;
    pathHolds(text: string, precision: Precision): string[];
    pathEnds(text: string): string[];
    /** A pattern with a slash, for the end of the path. */
    pathMatches(pattern: string): string[];
    pathHasSubsequence(text: string): string[];
    pathNoLongerThan(length: number): string;
    /** The paths that win a tie against this one, and itself: shorter, or as long and earlier. */
    pathWinsTie(path: string): string;
}
