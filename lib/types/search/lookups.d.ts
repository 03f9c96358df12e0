type Work<Value> = (signal: AbortSignal) => Promise<Value>;
export declare class Lookups {
    /** Only those that were late: a quick disk is asked anew each time. */
    private readonly late;
    /** Gives nothing when it is worth asking again. `isNeeded`: no answer is whole without it, so it is not given up. */
    ask<Value>(question: unknown[], waitMs: number, work: Work<Value>, { isNeeded }?: {
        isNeeded?: boolean | undefined;
    }): Promise<{
        value: Value | undefined;
    } | undefined>;
    /** For a new menu, which must see the disk as it is now, and not queue behind the lookups of earlier keys. */
    forget(): void;
    private start;
}
export {};
