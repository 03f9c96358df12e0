/** An escape, a wildcard, `[Bb]` or `[0-9]` shows that a path was written on as a rule, so its brackets may be classes. */
export declare const RULE_SYNTAX: RegExp;
/** The rule that hides this path of the workspace and no other. */
export declare function ruleForPath(path: string): string;
export declare const escapeBrackets: (text: string) => string;
export declare const withPlainRoutes: (rule: string) => string;
/** For a copied path that may have been written on as a rule: `[old] art/parser.[ch]`. A class seldom starts a name. */
export declare const withPlainNames: (path: string) => string;
