export declare function pathsInLine(line: string): string[];
