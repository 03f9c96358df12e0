import type { Methods, Result } from './protocol.ts';
/** Calls that run at once, in all lanes together and in one. A thread costs about 8 MB. */
export declare const MAX_RUNNING = 4;
/** This thread takes a pool's calls whenever it is free. */
export declare const IS_FIRST_OF_POOL: boolean;
export declare class Threads<Api extends Methods> {
    private readonly name;
    private readonly file;
    /** The first free one is taken, so that the later ones fall idle and end. */
    private threads;
    private waiting;
    private retry;
    private first;
    private isDisposed;
    /** `name` is for messages, and `file` is the built entry in `lib/`. */
    constructor(name: string, file: string);
    /** Runs a method on a thread that does nothing else meanwhile. `lane` stands for the disk that it touches. */
    call: Threads<Api>['run'];
    /** As `call`, but a cancelled one settles only when its thread is free again. */
    run<Name extends keyof Api & string>(lane: string, method: Name, argument: Parameters<Api[Name]>[0], signal?: AbortSignal): Promise<Result<Api, Name>>;
    /** Also with a call that was stopped, and that its disk still holds. */
    get isBusy(): boolean;
    /** Starts a thread ahead of the first call, and resolves when there is one. */
    ready(): Promise<void>;
    dispose(): Promise<void>;
    private assign;
    private hasRoomIn;
    private lend;
    private grow;
    private release;
    private end;
}
