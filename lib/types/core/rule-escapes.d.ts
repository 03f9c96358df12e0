/** The rule that hides this path of the workspace and no other. */
export declare function ruleForPath(path: string): string;
/** The rules of the folder `base`, which is empty or ends in `/`, as they would be written at the top. */
export declare function spelledFromTop(rules: readonly string[], base: string): string[];
export declare const escapeBrackets: (text: string) => string;
export declare const withPlainRoutes: (rule: string) => string;
export declare const withPlainParameters: (pattern: string) => string;
/** For a copied path that may have been written on as a rule: `[old] art/parser.[ch]`. */
export declare const withPlainNames: (path: string) => string;
/** For what follows the workspace in a full path, where every bracket is text until the path shows a rule's syntax. */
export declare const withPlainFullPath: (path: string) => string;
