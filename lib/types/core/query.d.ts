export declare const MAX_QUERY_LENGTH = 1024;
export interface Pattern {
    /** For the whole name. */
    name: string;
    /** With a slash in the text: for the folders above the name, written as `/a/b/`. Here `*` crosses slashes. */
    folders?: string;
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
/** The text without a closing `:42`, `:42:7` or `#L42`. */
export declare function withoutLineSuffix(typed: string): string;
