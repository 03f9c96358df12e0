import type { EverythingEngine } from '../core/engine.ts';
import type { Exclusions } from '../core/exclusions.ts';
import { type Settings } from '../core/settings.ts';
import type { SearchStatus, Unavailable } from '../core/status.ts';
import { type Resident } from '../runtime/resident.ts';
import type { SearchMethods } from './search.entry.ts';
import type { Setup } from './workspace.ts';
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
export declare function settingAgainstEverything({ engine, followLinks }: Settings): SearchStatus['embeddedBy'];
export declare function choiceGiven(obstacle: Unavailable | undefined, settings: Settings): Choice;
/** Under `auto`, the project is held in memory even while Everything answers for the rest. */
export declare function setupFor(root: string, settings: Settings, engine: Choice['engine']): Setup;
/** What Everything is told to leave out of a workspace. */
export declare function exclusionsIn(root: string, settings: Settings): Exclusions;
export declare class Engines {
    readonly everything: EverythingEngine;
    private readonly worker;
    private readonly warn;
    private idleTimer;
    private isDisposed;
    constructor(everything: EverythingEngine, warn: (message: string) => void);
    /** The search thread. It starts with the first call, and ends when nobody has asked for a while. */
    get thread(): Resident<SearchMethods>;
    /** What the thread holds of a root. It starts nothing. */
    held(root: string): Promise<Partial<ReturnType<SearchMethods['status']>>>;
    /** `root` is `undefined` for the whole machine. */
    choose(root: string | undefined, settings: Settings, signal: AbortSignal): Promise<Choice>;
    /** Asks the chosen engine. Under `auto`, the embedded index answers a call that Everything fails. */
    ask<T>(choice: Choice, settings: Settings, calls: Record<'everything' | 'embedded', () => Promise<T>>, signal: AbortSignal): Promise<T>;
    dispose(): Promise<void>;
}
