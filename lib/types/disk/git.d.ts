/** The paths that each of the latest commits on the first-parent line added or changed; the latest first. */
export declare function recentCommits(gitFolder: string, signal: AbortSignal): Promise<string[][]>;
export type StagedAs = 'new' | 'edited' | 'conflict';
export type Staged = [path: string, as: StagedAs];
export declare function stagedPaths(gitFolder: string, signal: AbortSignal): Promise<Staged[]>;
