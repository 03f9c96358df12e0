import type { Entry } from './engine.ts';
export declare const VERSION_CONTROL_FOLDERS: readonly string[];
/** Clean names or patterns. They apply only to segments below the searched root. */
export interface Exclusions {
    /** `excludeInQuery`: folders, with their contents, left out inside the query or the walk. */
    prunedFolders: readonly string[];
    /** `excludeFilePatterns`: files, left out inside the query or the walk. */
    prunedFiles: readonly string[];
    /** `excludedDirectories`: folders that are left out likewise, except by `glob`. */
    filteredFolders: readonly string[];
    /** Folders that are left out likewise, each by its relative path. */
    prunedPaths?: readonly string[];
}
export type NameTest = (name: string) => boolean;
/** Tests whole names, in any case, against names and patterns. */
export declare function nameTest(entries: readonly string[]): NameTest;
/** Tests whether an entry is a folder with such a name, or lies inside one. */
export declare function touchesFolder(entry: Entry, test: NameTest): boolean;
/** Tests relative paths against all the lists and the version-control folders. */
export declare function exclusionTest(exclusions: Exclusions): (entry: Entry) => boolean;
