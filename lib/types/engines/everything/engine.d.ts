import type { CompletionRequest, Entry, EverythingEngine, FindCall, FindPage, FindRequest } from '../../core/engine.ts';
import type { Exclusions } from '../../core/exclusions.ts';
import { type Attempt } from '../../core/finding.ts';
import type { Settings } from '../../core/settings.ts';
import type { EverythingStatus, FolderWeights, Unavailable } from '../../core/status.ts';
import type { Machine } from './machine.ts';
export interface EverythingOptions {
    settings: () => Settings;
    warn: (message: string) => void;
}
/** Starts nothing until it is asked something, and nothing at all off Windows. */
export declare class Everything implements EverythingEngine {
    private readonly machine;
    private readonly settings;
    private readonly client;
    private readonly availability;
    private readonly views;
    private routeSettings;
    private idleTimer;
    constructor({ settings, warn }: EverythingOptions, machine: Machine);
    obstacle(root: string | undefined, signal: AbortSignal): Promise<Unavailable | undefined>;
    lacking(root: string): string[] | undefined;
    complete(request: CompletionRequest, signal: AbortSignal): Promise<Entry[]>;
    findFirst({ attempts, ...request }: FindCall, signal: AbortSignal): Promise<FindPage & {
        attempt: Attempt;
    }>;
    find(request: FindRequest, signal: AbortSignal): Promise<FindPage>;
    weigh(root: string, exclusions: Exclusions, signal: AbortSignal): Promise<FolderWeights>;
    status(recheck: boolean): Promise<EverythingStatus>;
    dispose(): Promise<void>;
    private inScope;
    private absolute;
    /** Follows the settings, and lets go of what is kept once nobody has asked for a minute. */
    private wake;
    private forget;
}
