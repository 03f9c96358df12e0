interface Said<Value> {
    value: Value;
    /** Git ran out of time, was killed or could not be started just now, so it may say more when asked again. */
    wasInterrupted: boolean;
}
/** The paths that each of the latest commits on the first-parent line added or changed; the latest first. */
export declare function recentCommits(gitFolder: string, signal: AbortSignal): Promise<Said<string[][]>>;
export type StagedAs = 'new' | 'edited' | 'conflict';
export type Staged = [path: string, as: StagedAs];
export declare function stagedPaths(gitFolder: string, signal: AbortSignal): Promise<Said<Staged[]>>;
export {};
