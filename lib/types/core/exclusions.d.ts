import type { Entry } from './engine.ts';
export declare const MAX_LIST_ENTRIES = 256;
export declare const MAX_ENTRY_LENGTH = 255;
export declare const VERSION_CONTROL_FOLDERS: readonly string[];
/** Clean names or patterns. They apply only to segments below the searched root. */
export interface Exclusions {
    /** `excludeInQuery`: folders, with their contents, left out inside the query or the walk. */
    prunedFolders: readonly string[];
    /** `excludeFilePatterns`: files, left out inside the query or the walk. */
    prunedFiles: readonly string[];
    /** `excludedDirectories`: folders that stay indexed and are dropped from the rows. */
    filteredFolders: readonly string[];
}
export type Refusal = {
    reason: 'character';
    line: string;
    character: string;
} | {
    reason: 'too-long';
    line: string;
} | {
    reason: 'too-many';
    count: number;
};
/** Reads a list as people type it. Refused lines are reported, and left out of `entries`. */
export declare function readNameList(lines: readonly string[]): {
    entries: string[];
    refusals: Refusal[];
};
export type NameTest = (name: string) => boolean;
/** Tests whole names, in any case, against names and patterns. */
export declare function nameTest(entries: readonly string[]): NameTest;
/** Tests whether an entry is a folder with such a name, or lies inside one. */
export declare function touchesFolder(entry: Entry, test: NameTest): boolean;
/** Tests relative paths against all three lists and the version-control folders. */
export declare function exclusionTest(exclusions: Exclusions): (entry: Entry) => boolean;
