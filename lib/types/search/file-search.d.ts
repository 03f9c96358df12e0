import type { FileSearch, FileSearchOptions } from './types.ts';
/** The search behind `@` and `find_files`. It starts nothing until it is asked. */
export declare function createFileSearch(options?: FileSearchOptions): FileSearch;
