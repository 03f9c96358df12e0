import { type Exclusions } from '../core/exclusions.ts';
import type { Query } from '../core/query.ts';
import type { Scope } from './scope.ts';
/** `excludeInQuery` and `excludeFilePatterns`. */
export declare function prunedTerms(scope: Scope, exclusions: Exclusions): string[];
export declare function versionControlTerms(scope: Scope): string[];
/** All that `exclusionTest` hides. */
export declare function excludedTerms(scope: Scope, exclusions: Exclusions): string[];
/** Leaves out the quiet paths. */
export declare function ordinaryTerms(scope: Scope, query: Query, quietFolders: readonly string[]): string[];
