/** Waits for shared work that one caller's cancellation must not stop. */
export declare function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T>;
