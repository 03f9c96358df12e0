/** The first may be just what is missing: `Cannot find module '/a/b.js' imported from /a/c.js`. */
export declare function lastPathInLine(line: string): string[];
/** A bare name is spelled in full, and the project may lack it: `'vue'` is no `md-to-vue.js`. */
export declare const mayImportLibrary: (line: string) => boolean;
export declare function pathsInLine(line: string): string[];
export declare function doubtfulPathsInLine(line: string): string[];
export declare function barePathsInLine(line: string): string[];
/** A guess, since languages share these forms: `import Cart as C` is also Elm and Python. */
export declare function fileOfModuleLine(line: string): string[][];
/** The ends of the paths that Python's import can mean. What it imports may itself be a module. */
export declare function filesImportedBy(line: string): string[][];
/** In TypeScript, an import of `cart.js` means `cart.ts`, and not what was built from it. In Sass, `cart` is `_cart.scss`. */
export declare function sourceImportedBy(line: string): string[];
export declare const isCommand: (line: string) => boolean;
/** What may be a name with no folder: `Merge conflict in go.mod`, `请看Makefile`, `CartTest > adds`. */
export declare function namesInLine(line: string): string[];
