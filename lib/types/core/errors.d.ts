export type SearchErrorCode = 'BAD_INPUT' | 'NOT_FOUND' | 'OUTSIDE_WORKSPACE' | 'ENGINE_UNAVAILABLE' | 'ENGINE_FAILED' | 'TIMED_OUT';
/** A failure whose message names the cause and, where there is one, the way out. */
export declare class SearchError extends Error {
    readonly name = "SearchError";
    readonly code: SearchErrorCode;
    constructor(code: SearchErrorCode, message: string, options?: ErrorOptions);
}
export declare function refuse(message: string): never;
export declare function messageOf(error: unknown): string;
export declare const isBadInput: (error: unknown) => boolean;
