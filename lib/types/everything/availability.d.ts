import type { Unavailable } from '../core/status.ts';
import type { EsClient } from './es-client.ts';
import type { Disk } from './machine.ts';
import { Scope } from './scope.ts';
export type Verdict = {
    scope: Scope;
} | {
    obstacle: Unavailable;
};
/** Whether Everything can answer for each root. It checks only when it is asked, and then in the background. */
export declare class Availability {
    private readonly client;
    private readonly disk;
    private readonly hasFallback;
    private readonly roots;
    constructor(client: EsClient, disk: Disk, hasFallback: () => boolean);
    /** What is known of a root, or of the machine for `undefined`. With nothing known, it waits briefly. */
    of(path: string | undefined, signal: AbortSignal): Promise<Verdict>;
    /** With nothing known, waits for the whole check. */
    untilKnown(path: string | undefined, signal: AbortSignal): Promise<void>;
    /** Checks now. Only a check that outlasts the brief wait leaves the answer at `loading`. */
    anew(path: string | undefined): Promise<Verdict>;
    /** Drops every verdict, so that the next question waits for a new one. */
    forget(): void;
    private rootAt;
    private check;
    /** Everything has answered for one root, so it is no longer away for any. */
    private forgetOutages;
    private judge;
    /**
     * Everything knows a folder by its real path, not through a junction or `subst`; but a share that was added to its
     * index as a mapped drive it knows only so.
     */
    private scopeOf;
    private hasRow;
}
