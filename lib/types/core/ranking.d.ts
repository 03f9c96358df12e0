import type { Entry } from './engine.ts';
import { type NameTest } from './exclusions.ts';
import type { Query } from './query.ts';
export declare const SCORE: {
    readonly equal: 1000;
    readonly prefix: 900;
    readonly inName: 700;
    readonly inPath: 500;
    readonly subsequence: 300;
    readonly folder: 25;
};
/** A subsequence scores this much more, less one for each character that it skips. */
export declare const SUBSEQUENCE_BONUS = 100;
export type MatchKind = 'contiguous' | 'loose' | 'subsequence';
/** Further apart than any two scores. */
export declare const BAND: {
    readonly contiguous: {
        readonly ordinary: 60000;
        readonly quiet: 40000;
    };
    readonly loose: {
        readonly ordinary: 50000;
        readonly quiet: 30000;
    };
    readonly subsequence: {
        readonly ordinary: 20000;
        readonly quiet: 10000;
    };
};
export interface Match {
    match: MatchKind;
    score: number;
}
export interface Row extends Entry {
    match: MatchKind;
    grade: number;
    /** Higher for a path used later; 0 for one not used. */
    recency: number;
}
export interface RankingRules {
    quietFolders: readonly string[];
    subsequences: boolean;
}
/** DSH's own names match in their exact case, as they do there; a name that the user adds matches in any. */
export declare function quietFolderTest(quietFolders: readonly string[]): NameTest;
export declare function showsDotNames(query: Query): boolean;
/** Grades entries for one query; `undefined` is no match. */
export declare function grader(query: Query, rules: RankingRules): (entry: Entry) => Row | undefined;
export declare function toRow({ path, kind }: Entry, { match, score }: Match, isQuiet: boolean): Row;
/** The best way in which a folded relative path matches. */
export declare function matchPath(path: string, query: Query, subsequences: boolean): Match | undefined;
export declare function nameScore(name: string, text: string): number;
export declare function looseScore(path: string, name: string, query: Query): number;
/** From `inPath` with no word in the name to `prefix` with all of them there. */
export declare function wordsScore(wordsInName: number, words: number): number;
export declare function matchesPattern(path: string, name: string, { pattern }: Query): boolean;
export declare function skipScore(skipped: number): number;
export declare function compareRows(left: Row, right: Row): number;
/** The best `limit` of `entries`, in order. */
export declare function rank(entries: Iterable<Entry>, query: Query, rules: RankingRules, limit: number): Row[];
/** Keeps the best rows seen so far, in order and each path once. */
export declare class BestRows {
    readonly rows: Row[];
    private readonly limit;
    private readonly compare;
    constructor(limit: number, compare?: typeof compareRows);
    /** The row that a newcomer must beat; none while there is room. */
    get last(): Row | undefined;
    offer(row: Row | undefined): void;
}
