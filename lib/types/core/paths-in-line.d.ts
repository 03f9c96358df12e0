export declare function pathsInLine(line: string): string[];
/** What may be a name with no folder: `Merge conflict in go.mod`, `请看Makefile`. */
export declare function namesInLine(line: string): string[];
