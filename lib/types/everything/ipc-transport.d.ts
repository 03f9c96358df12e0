import type { Settings } from '../core/settings.ts';
import type { StartPeer } from '../runtime/peers.ts';
import { type Page, type Search, type Transport } from './transport.ts';
/** Everything's own messages, sent from a resident process so that a native crash cannot take DSH down. */
export declare class IpcTransport implements Transport {
    readonly name = "ipc";
    private readonly helper;
    private readonly settings;
    constructor(start: StartPeer, settings: () => Settings);
    probe(instance: string): Promise<string>;
    search(instance: string, search: Search, signal: AbortSignal): Promise<Required<Page>>;
    count(instance: string, text: string, signal: AbortSignal): Promise<number>;
    stop(): Promise<void>;
    private call;
}
