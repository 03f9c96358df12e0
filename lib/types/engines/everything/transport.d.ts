import type { EntryKind } from '../../core/engine.ts';
import { SearchError } from '../../core/errors.ts';
import type { Unavailable } from '../../core/status.ts';
/** A row as Everything has it: an absolute Windows path with no closing backslash. */
export interface Hit {
    path: string;
    kind: EntryKind;
}
export interface Search {
    /** In Everything's syntax. */
    text: string;
    offset: number;
    /** 0 asks for the total alone. */
    limit: number;
    /** Wait `timeoutMs` for a database that is loading. Never set on a keystroke. */
    waits?: boolean;
}
/** Folders first, then by name. */
export interface Page {
    hits: Hit[];
    /** es.exe gives it only for a limit of 0. */
    total?: number;
}
/** One way to reach Everything. `instance` is empty for the default one. */
export interface Transport {
    readonly name: 'ipc' | 'es';
    /** Everything's version. Rejects with an `Obstacle` when it knows why there is none. */
    probe(instance: string): Promise<string>;
    search(instance: string, search: Search, signal: AbortSignal): Promise<Page>;
}
declare const ADVICE: {
    readonly 'not-windows': 'Everything runs only on Windows.';
    readonly 'no-client': 'Everything cannot be reached, because no working es.exe was found: set esCommand to its path, or put it on PATH.';
    readonly 'not-running': 'Everything is not running: start it, or install it with "winget install voidtools.Everything".';
    readonly loading: 'Everything is still loading or rebuilding its index: try again in a moment.';
    readonly 'ipc-off': 'Everything runs with IPC switched off: exit it, set ipc=1 in Everything.ini, and start it again.';
    readonly 'empty-index': "Everything's index is empty: unless it has only just started, include a drive or add a folder under Tools > Options > Indexes.";
};
/** Everything cannot answer, for a known reason. */
export declare class Obstacle extends SearchError {
    readonly kind: keyof typeof ADVICE | 'wrong-instance';
    constructor(kind: keyof typeof ADVICE, instance?: string);
}
export declare function unavailableBy(error: unknown): Unavailable;
export {};
