export declare const MAX_QUERY_LENGTH = 1024;
export interface Pattern {
    /** For the whole name. */
    name: string;
    /** With a slash in the text: for the folders above the name, written as `/a/b/`. Here `*` crosses slashes. */
    folders?: string;
    /** For `find_files`, in place of `folders`: one pattern for each of the last folders, where only `**` stands for many. */
    segments?: string[];
}
/** Typed text, prepared once for every candidate. Plain data, so that it crosses threads. */
export interface Query {
    /** Folded, with `/` for either slash. */
    text: string;
    /** The distinct words of a text that holds white space; otherwise empty. */
    words: string[];
    /** Present when the text holds `*` or `?`. */
    pattern?: Pattern;
    /** The text holds a slash, so no name alone can match it. */
    isPath: boolean;
    /** The text holds a Latin letter and no slash or wildcard, so it may spell a Chinese name. */
    maySpellPinyin: boolean;
}
export declare function prepareQuery(typed: string): Query;
/** The pattern as it is spelled, and then one for each choice of its braces, which may still be open: `*.{ts,t`. */
export declare function withChoices(pattern: Pattern, text: string): Pattern[];
/** `path` and `name` are folded. */
export declare function matchesPattern(path: string, name: string, { pattern }: Query): boolean;
/** The text without the position that a compiler, a test runner or a link puts after a path. */
export declare function withoutLineSuffix(typed: string): string;
