import type { EverythingEngine } from '../core/engine.ts';
import type { Settings } from '../core/settings.ts';
import type { SearchStatus, Unavailable } from '../core/status.ts';
import type { EmbeddedEngine } from '../embedded/index.ts';
export type Choice = {
    engine: 'everything';
    obstacle?: undefined;
} | {
    engine: 'embedded';
    obstacle?: Unavailable;
} | {
    engine: 'none';
    obstacle: Unavailable;
};
export interface EngineCalls<T> {
    everything(engine: EverythingEngine): Promise<T>;
    embedded(engine: EmbeddedEngine, obstacle: Unavailable | undefined): Promise<T>;
}
export declare function settingAgainstEverything({ engine, followLinks }: Settings): SearchStatus['embeddedBy'];
export declare function choiceGiven(obstacle: Unavailable | undefined, settings: Settings): Choice;
/** Picks the engine for a root. */
export declare class Engines {
    readonly everything: EverythingEngine;
    readonly embedded: EmbeddedEngine;
    private readonly settings;
    private readonly warn;
    constructor(everything: EverythingEngine, embedded: EmbeddedEngine, settings: () => Settings, warn: (message: string) => void);
    /** `root` is `undefined` for the whole machine. */
    choose(root: string | undefined, signal: AbortSignal): Promise<Choice>;
    /** Asks the root's engine. Under `auto`, the embedded index answers a call that Everything fails. */
    ask<T>(root: string | undefined, calls: EngineCalls<T>, signal: AbortSignal): Promise<T>;
}
