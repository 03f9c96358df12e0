import { type SearchParts } from './completion.ts';
import type { FindArguments, FindResult, ProjectFiles, ProjectFilesArguments } from './types.ts';
/** Answers `find_files`. */
export declare function find(parts: SearchParts, workspace: string, given: FindArguments, signal: AbortSignal): Promise<FindResult>;
/** Answers `fffind`. It forgives typos whatever the settings of `@` say. */
export declare function findProjectFiles(parts: SearchParts, root: string, args: ProjectFilesArguments, signal: AbortSignal): Promise<ProjectFiles>;
