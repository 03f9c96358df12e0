import type { ProjectRules } from '../core/project.ts';
import { type History } from '../core/ranking/work.ts';
import { type Staged } from './git.ts';
/** What git said, and the stamp under which that holds. */
export interface GitLog {
    stamp: number;
    commits: History['commits'];
    staged: Staged[];
}
export interface HistoryRequest {
    rules: ProjectRules;
    /** Of the log that the caller has, and its staged paths. */
    known?: Pick<GitLog, 'stamp' | 'staged'>;
}
/** `log` is absent when the caller's still holds. */
export declare function readHistory({ rules, known }: HistoryRequest, signal: AbortSignal): Promise<{
    log: GitLog | undefined;
    changed: string[];
}>;
