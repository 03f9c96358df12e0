/** Git prints a file's whole path, so a name alone is the root's. */
export declare function pathInGitLine(line: string): string;
/** So does grep, and a compiler. With no dot, the top folder's `Gemfile.lock` would beat a deeper `Gemfile`. */
export declare function nameInGrepLine(line: string): string;
export declare function nameInListing(line: string): string;
/** A package is mostly named as its folder is, or has a first word more: `shop-ui` in `packages/ui`. */
export declare function pathInPackage(line: string): string | string[];
