import type { IndexStatus } from '../core/status.ts';
import type { WalkRules } from './folder-reader.ts';
import type { IndexMethods } from './index-worker.entry.ts';
/** The main thread's handle on one index worker. */
export declare class RootIndex {
    readonly rules: WalkRules;
    /** Calls under way. */
    users: number;
    /** Why the last call failed, unless it was cancelled or the worker has read the root since. */
    failure: string | undefined;
    private readonly worker;
    private reported;
    constructor(rules: WalkRules, onReport?: () => void);
    /** Absent while no worker runs. */
    get status(): IndexStatus | undefined;
    call<Name extends keyof IndexMethods>(method: Name, argument: Parameters<IndexMethods[Name]>[0], signal?: AbortSignal): Promise<Awaited<ReturnType<IndexMethods[Name]>>>;
    stop(): Promise<void>;
}
