/** Waits for shared work that one caller's cancellation must not stop. */
export declare function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T>;
/** The value of `work`, or `undefined` when it takes longer than `waitMs`. The work goes on. */
export declare function within<T>(waitMs: number, work: Promise<T>): Promise<T | undefined>;
/** As `within`, but the work is then stopped. */
export declare function stoppedAfter<T>(waitMs: number, work: (signal: AbortSignal) => Promise<T>, signal?: AbortSignal): Promise<T | undefined>;
/** Runs `work` with a signal that also aborts, as `TIMED_OUT`, once `deadlineMs` have passed. */
export declare function withDeadline<Value>(subject: string, deadlineMs: number, signals: (AbortSignal | undefined)[], work: (signal: AbortSignal) => Promise<Value>): Promise<Value>;
