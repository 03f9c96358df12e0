import type { Settings } from '../core/settings.ts';
import type { EsCandidate } from '../core/status.ts';
import type { Machine } from './machine.ts';
import { type Hit, type Search, type Transport } from './transport.ts';
/** Rows in one reply when a whole list is wanted. Reading them holds the event loop for a few milliseconds. */
export declare const BULK_ROWS = 2000;
export interface Route {
    transport: Transport;
    instance: string;
    /** Of Everything. */
    version: string;
}
export interface Rows {
    hits: Hit[];
    /** More rows may follow these. */
    isCut: boolean;
}
/** The one door to Everything. It finds a route, and keeps one search in flight, since Everything serves no more. */
export declare class EsClient {
    private readonly machine;
    private readonly settings;
    private readonly warn;
    private readonly ipc;
    private readonly es;
    private route;
    private detection;
    private queue;
    private isDisposed;
    constructor(machine: Machine, settings: () => Settings, warn: (message: string) => void);
    /** The route that worked last. */
    get current(): Route | undefined;
    candidates(): Promise<EsCandidate[]>;
    /** Looks for Everything anew. Callers at the same time share one look. */
    detect(failed?: Transport): Promise<Route>;
    /** Forgets the route and the clients. */
    reset(): void;
    search(search: Search, signal: AbortSignal): Promise<Rows>;
    /** Up to about `maxRows` rows, page after page. */
    searchAll(text: string, maxRows: number, signal: AbortSignal): Promise<Rows>;
    count(text: string, signal: AbortSignal): Promise<number>;
    /** Ends the IPC helper unless it is the route. */
    rest(): Promise<void>;
    dispose(): Promise<void>;
    private send;
    /** Whether another route, or the same one started anew, might answer at once. */
    private mayBeTheRoute;
    private findRoute;
    private findInstance;
    private allowedTransports;
}
