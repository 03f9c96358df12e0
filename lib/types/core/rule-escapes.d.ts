/** The rule that hides this path of the workspace and no other. */
export declare function ruleForPath(path: string): string;
export declare const escapeBrackets: (text: string) => string;
export declare const withPlainRoutes: (rule: string) => string;
/** For a copied path, which may have been written on as a rule: `[old] art/*.[oa]`. */
export declare const withPlainNames: (path: string) => string;
