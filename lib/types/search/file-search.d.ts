import type { FileSearchOptions, FullFileSearch } from './types.ts';
/** The search behind `@`, `find_files` and `fffind`. It starts nothing until it is asked. */
export declare function createFileSearch(options?: FileSearchOptions): FullFileSearch;
