import type { Entry } from '../core/engine.ts';
import type { EsClient } from './es-client.ts';
import type { Scope } from './scope.ts';
export declare const MAX_CHINESE_NAMES = 40000;
interface List {
    entries: Entry[];
    isCut: boolean;
    expiresAt: number;
    /** What the last text matched. A longer text matches no others. */
    last?: {
        text: string;
        entries: Entry[];
    };
}
/** Everything 1.4 knows no pinyin, so a short-lived list of a scope's Chinese names is matched here. */
export declare class ChineseNames {
    private readonly fetchRows;
    private list;
    private fetching;
    /** No caller can cancel a fetch, because the next keystroke needs the same list. */
    constructor(client: EsClient, scope: Scope, exclusionTerms: readonly string[]);
    spelledBy(text: string, signal: AbortSignal): Promise<Pick<List, 'entries' | 'isCut'>>;
    private fetch;
}
export {};
