import type { SearchParts } from './completion.ts';
import type { FindArguments, FindResult } from './types.ts';
/** Answers `find_files`. */
export declare function find(parts: SearchParts, workspace: string, args: FindArguments, signal: AbortSignal): Promise<FindResult>;
