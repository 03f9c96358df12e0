import { type Query } from './query.ts';
/**
 * How `find_files` reads its query. `name`: part of a name, or a pattern for all of it. `loose`, tried when no name
 * matches: part of a path with a slash, words in any order, or pinyin. Never a subsequence.
 */
export type Reading = 'name' | 'loose';
export declare const FIND_GROUP: {
    readonly exact: 0;
    readonly prefix: 1;
    readonly rest: 2;
};
export type FindGroup = (typeof FIND_GROUP)[keyof typeof FIND_GROUP];
/** The group in which a folded path, relative to the scope, is listed; `undefined` is no match. */
export declare function findGroup(path: string, query: Query, reading: Reading): FindGroup | undefined;
/** Group by group, each in the order given. An entry with no group is left out. */
export declare function inGroups<Item>(entries: readonly Item[], groupOf: (entry: Item) => FindGroup | undefined): Item[];
/** One way to read the text of a `find_files` call. */
export interface Attempt {
    text: string;
    query: Query;
    reading: Reading;
}
/** The readings of a text, in the order in which they are tried until one matches. */
export declare function attemptsFor(typed: string): Attempt[];
/** The first attempt that matches; if none does, the first of all. */
export declare function firstFound<Page extends {
    total: number;
}>(attempts: readonly Attempt[], find: (attempt: Attempt) => Page | Promise<Page>): Promise<Page & {
    attempt: Attempt;
}>;
