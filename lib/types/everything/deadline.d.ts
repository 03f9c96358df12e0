/** Runs `work` with a signal that also aborts, as `TIMED_OUT`, once `deadlineMs` have passed. */
export declare function withDeadline<Value>(subject: string, deadlineMs: number, signal: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<Value>): Promise<Value>;
/** Resolves when `work` settles, or after `waitMs` if that is sooner. The work goes on. */
export declare function waitAtMost(waitMs: number, work: Promise<unknown>): Promise<void>;
