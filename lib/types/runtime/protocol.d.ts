import type { SearchErrorCode } from '../core/errors.ts';
/** What a helper offers: methods of one plain-data argument. */
export type Methods = Record<string, (argument: never, signal: AbortSignal) => unknown>;
/** The method that every helper has. It does nothing. */
export declare const PING = "";
export type Result<Api extends Methods, Name extends keyof Api> = Awaited<ReturnType<Api[Name]>>;
/** A thread's result hands these over. Copies of an index's pages would leave a tenth of its size unused in the heap. */
export interface Moving {
    moved?: ArrayBuffer[];
}
export type Request = {
    id: number;
    method: string;
    argument: unknown;
} | {
    id: number;
    cancel: true;
};
export type Reply = {
    id: number;
    value: unknown;
} | {
    id: number;
    error: string;
    code: SearchErrorCode;
};
