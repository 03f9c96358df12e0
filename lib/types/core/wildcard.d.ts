export declare function hasWildcard(text: string): boolean;
/** Whether `pattern` matches all of `text`. It returns only to the last `*`, so it costs pattern × text at worst. */
export declare function matchesWildcard(pattern: string, text: string): boolean;
