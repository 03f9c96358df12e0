/** Its value is `undefined` too when the disk was given up on. */
export interface Found<Value> {
    value: Value | undefined;
}
export declare class Lookups {
    private readonly running;
    private readonly ended;
    /** Joins the same question's lookup, if that is still running. */
    start<Value>(question: unknown[], work: () => Promise<Value>): Promise<Found<Value>>;
    /** What the question's last lookup found. */
    last<Value>(question: unknown[]): Found<Value> | undefined;
    /** Nothing, when it is worth asking again. */
    ask<Value>(question: unknown[], waitMs: number, work: (signal: AbortSignal) => Promise<Value>): Promise<Found<Value | undefined> | undefined>;
    /** For a new text, which must see the disk as it is now. */
    forget(): void;
}
