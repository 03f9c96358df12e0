import type { WorkerOptions } from 'node:worker_threads';
import { type StartPeer } from './peers.ts';
import { type Methods, type Result } from './protocol.ts';
/** How long a thread, or what one holds of a workspace, is kept while nobody asks. */
export declare const KEPT_IDLE_MS: number;
export interface ResidentOptions {
    /** For messages: "the index worker". */
    name: string;
    start: StartPeer;
}
/** `file` is the built entry in `lib/`. */
export declare function residentThread<Api extends Methods>(name: string, file: string, options?: WorkerOptions): Resident<Api>;
/** A helper thread or process: started by the first call, restarted after a crash, backed off if it keeps dying. */
export declare class Resident<Api extends Methods> {
    private readonly options;
    private readonly calls;
    private peer;
    private stopped;
    private lastId;
    private deaths;
    private lastDeath;
    constructor(options: ResidentOptions);
    /** The process id or thread id, while it runs. */
    get id(): number | undefined;
    /** Why calls are refused for now, if they are. */
    get pause(): string | undefined;
    /** Resolves once the helper answers. */
    start(): Promise<void>;
    /** Rejects as soon as `signal` aborts, and tells the helper. */
    call<Name extends keyof Api & string>(method: Name, argument: Parameters<Api[Name]>[0], signal?: AbortSignal): Promise<Result<Api, Name>>;
    /** Settles only when the helper is done with the call, cancelled or not. */
    run<Name extends keyof Api & string>(method: Name, argument: Parameters<Api[Name]>[0], signal?: AbortSignal): Promise<Result<Api, Name>>;
    /** Ends the helper and fails its calls. A later call starts a new one. */
    stop(): Promise<void>;
    private spawn;
    private receive;
    private died;
    private forget;
}
