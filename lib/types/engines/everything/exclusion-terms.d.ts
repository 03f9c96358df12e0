import type { CompletionRequest } from '../../core/engine.ts';
import { type Exclusions } from '../../core/exclusions.ts';
import type { Scope } from './scope.ts';
/** All that `exclusionTest` hides. */
export declare function excludedTerms(scope: Scope, exclusions: Exclusions): string[];
/** Leaves out what likely ranks after the project. */
export declare function projectTerms(scope: Scope, { order, otherFolders, quietFolders, query }: CompletionRequest): string[];
