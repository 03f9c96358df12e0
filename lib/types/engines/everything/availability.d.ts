import type { Settings } from '../../core/settings.ts';
import type { Unavailable } from '../../core/status.ts';
import type { EsClient } from './es-client.ts';
import type { Machine } from './machine.ts';
import { Scope } from './scope.ts';
export type Verdict = {
    scope: Scope;
} | {
    obstacle: Unavailable;
};
/** Whether Everything can answer for a root, or for the machine (`undefined`). It checks only when it is asked. */
export declare class Availability {
    private readonly client;
    private readonly machine;
    private readonly settings;
    private readonly roots;
    private failure;
    constructor(client: EsClient, machine: Machine, settings: () => Settings);
    /** What is known, while an old verdict is checked in the background. With nothing known, it waits. */
    of(path: string | undefined, signal: AbortSignal): Promise<Verdict>;
    /** Waits for a new verdict, if the one that is known is old. */
    renewed(path: string | undefined, signal: AbortSignal): Promise<Verdict | undefined>;
    knownScope(path: string): Scope | undefined;
    lacking(path: string): string[] | undefined;
    /** Waits for a check that is under way or, with nothing known, for a whole new one. */
    untilKnown(path: string | undefined, signal: AbortSignal): Promise<void>;
    /** Drops the verdict on the machine, or every verdict and failure, so that the next question waits for a new one. */
    forget(what: 'machine' | 'all'): void;
    /** A search failed. A check would pass again, unless Everything or its client is gone, so the failure itself stands. */
    noteFailure(error: unknown): void;
    noteSuccess(): void;
    private get isHeldOff();
    private check;
    /** Everything has answered for one root, so it is no longer away for any. */
    private forgetOutages;
    private judge;
    private compare;
    /**
     * Everything knows a folder by its real path, not through a junction or `subst`; but a share that was added to its
     * index as a mapped drive it knows only so.
     */
    private scopeOf;
    private hasRow;
}
export declare function lackOf(lacking: string[]): Unavailable;
