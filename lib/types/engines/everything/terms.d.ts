export declare const HAS_NON_ASCII: string;
/** No Windows path holds the other characters, and a lone surrogate cannot be sent. */
export declare function canBeInPath(text: string): boolean;
export declare function isPlain(text: string): boolean;
export declare function anyOf(alternatives: readonly string[]): string;
export declare function allOf(terms: readonly string[]): string;
/** The terms for what passes any one of these lists. */
export declare function anyList(lists: string[][]): string[];
export declare function nameRegex(source: string): string;
export declare function nameEquals(text: string): string[];
export declare function nameStarts(text: string): string[];
export declare function nameHolds(text: string): string[];
export declare function nameMatches(pattern: string): string[];
export declare function nameHasSubsequence(text: string): string[];
