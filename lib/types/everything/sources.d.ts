import type { Pattern, Query } from '../core/query.ts';
import { type MatchKind } from '../core/ranking.ts';
import type { Scope } from './scope.ts';
/** Names a set of entries. Among sets of one kind, a longer text names a subset. */
export interface SetName {
    kind: string;
    text: string;
}
export interface Source {
    match: MatchKind;
    /** The score of the files that only this source supplies; unless `isUniform`, their highest. */
    score: number;
    /** Its rows differ only in kind and tie-breaks, so a search can ask for exactly those that would win. */
    isUniform: boolean;
    /** Its terms read every path, which takes several times as long as any bound on the rows. */
    isSlow?: boolean;
    terms(): string[];
    /** Its own set first, then wider ones. */
    sets: SetName[];
    /** A better source inside this one, and a term that keeps its rows, so that one narrowing settles both. */
    inner?: {
        source: Source;
        term: string;
    };
}
export interface Below {
    terms: string[];
    isSlow: boolean;
}
export declare function nameSources(text: string): Record<'equal' | 'prefix' | 'inName', Source>;
/** For a text with a slash: the entries in whose own name it ends. Every other match lies below one of them. */
export declare function partialPathSource(scope: Scope, text: string): Source;
/** The entries that `terms` finds below some folders. */
export declare function belowSource(like: Pick<Source, 'match' | 'score' | 'isUniform'>, { terms, isSlow }: Below): Source;
export declare function patternSource(scope: Scope, pattern: Pattern): Source;
/** Words in any order, one of which is `word`: it is in the name, and so are all the others or only some. */
export declare function wordSources(scope: Scope, { text, words }: Query, word: string): Record<'some' | 'all', Source>;
/** Over whole paths it would take seconds in a large scope, so there it reads names alone. */
export declare function subsequenceSource(scope: Scope, text: string): Source;
