export declare const FRESH_MS: number;
export interface Pace {
    /** A round is due this many times its own length after its start, so dear work takes a bounded share of the time. */
    restsPerRun: number;
    everyMs?: number;
}
/** Background work that is repeated while someone needs it, one round at a time. A failed round is only tried again. */
export declare class Rounds {
    running: Promise<void> | undefined;
    /** When the last finished round started. It saw every change made before then. */
    startedAt: number;
    tookMs: number;
    /** What the next round is expected to take. */
    expectedMs: number;
    /** Of the last round, until the next one starts. */
    error: unknown;
    private runningSince;
    private dueAt;
    private readonly run;
    private readonly pace;
    /** `run` may resolve to its own guess at the next round's length. */
    constructor(run: () => Promise<number | undefined>, pace: Pace);
    get hasRun(): boolean;
    get isFresh(): boolean;
    /** Whether a round can be expected to end within this long. */
    endsWithin(ms: number): boolean;
    /** Starts a round unless one is running, and resolves when that has ended. It never rejects. */
    start(): Promise<void>;
    startIfDue(): Promise<void>;
    /** Counts a finished round, or work that was done elsewhere as one. */
    record(startedAt: number, tookMs: number, expectedMs?: number): void;
}
