import type { Work } from '../core/ranking/work.ts';
import { type Question } from './orders.ts';
import type { Scope, ScopeRequest } from './scopes.ts';
import type { ProjectFiles } from './types.ts';
import type { Readers } from './workspace.ts';
export interface ProjectFilesRequest extends Omit<ScopeRequest, 'withRest'> {
    query: string;
    question: Omit<Question, 'typed'>;
}
export declare function rankProjectFiles({ setup, query, question }: ProjectFilesRequest, { index, top, caveats, isCut, emptySubmodules, work }: Scope & {
    work?: Work;
}, readers: Readers, signal: AbortSignal): Promise<ProjectFiles>;
