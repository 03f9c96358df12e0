import type { StartPeer } from './peers.ts';
import type { Methods } from './protocol.ts';
export interface ResidentOptions {
    /** For messages: "the index worker". */
    name: string;
    start: StartPeer;
    onNotice?(notice: unknown): void;
    /** It died or was stopped, and its state is gone. */
    onEnd?(): void;
}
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
    call<Name extends keyof Api & string>(method: Name, argument: Parameters<Api[Name]>[0], signal?: AbortSignal): Promise<Awaited<ReturnType<Api[Name]>>>;
    /** Ends the helper and fails its calls. A later call starts a new one. */
    stop(): Promise<void>;
    private start;
    private receive;
    private died;
    private forget;
}
