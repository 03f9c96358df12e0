import type { Pattern, Query } from '../core/query.ts';
/** `superset` may also find accented look-alikes, which rows are checked for; `exact` is for counting. */
export type Precision = 'superset' | 'exact';
export declare const HAS_CHINESE: string[];
/** No Windows path holds the other characters, and a lone surrogate cannot be sent. */
export declare function canBeInPath(text: string): boolean;
export declare function matchablePattern({ text, pattern }: Query): Pattern | undefined;
export declare function isPlain(text: string): boolean;
export declare function anyOf(alternatives: readonly string[]): string;
export declare function allOf(terms: readonly string[]): string;
export declare function nameRegex(source: string): string;
export declare function nameEquals(text: string, precision: Precision): string[];
export declare function nameStarts(text: string, precision: Precision): string[];
export declare function nameHolds(text: string, precision: Precision): string[];
export declare function nameMatches(pattern: string, precision: Precision): string[];
/** For plain text: anywhere in the whole path, or only after the given start, which takes about twice as long. */
export declare function wholePathHolds(text: string, start?: string): string;
export declare function nameHasSubsequence(text: string): string[];
