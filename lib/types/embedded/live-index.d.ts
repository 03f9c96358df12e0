import type { IndexStatus } from '../core/status.ts';
import { type WalkRules } from './folder-reader.ts';
import { Tree } from './tree.ts';
export declare class LiveIndex {
    readonly tree: Tree;
    private readonly rules;
    private readonly reader;
    private readonly report;
    private round;
    private walk;
    private timer;
    /** When the last finished round started, and how long its check took. */
    private seenAt;
    private checkMs;
    private typedAt;
    private answeredAt;
    private reportedAt;
    constructor(rules: WalkRules, report: (status: IndexStatus) => void);
    get isBuilt(): boolean;
    /** Someone is typing: builds the index, or starts checking it. */
    wake(): void;
    /** Resolves when the tree holds every change made before `time`. */
    catchUp(time: number, signal: AbortSignal): Promise<void>;
    /** Runs a keystroke's search once the tree is fresh enough. `isEnough` may accept an answer from a partial build. */
    answer<T>(search: () => T, isEnough: (answer: T) => boolean, signal: AbortSignal): Promise<T>;
    private answered;
    private scheduleRound;
    private startRound;
    private runRound;
    private reportProgress;
    private status;
}
