import type { FindCall, FoundEntry } from '../core/engine.ts';
import type { FindArguments } from './types.ts';
import type { Readers } from './workspace.ts';
export declare const MAX_SORTED = 200000;
export interface SortRequest extends Pick<FindCall, 'workspace' | 'scope' | 'offset' | 'limit'> {
    entries: FoundEntry[];
    total: number;
    caveats: string[];
    sort: Exclude<FindArguments['sort'], 'name' | undefined>;
}
export declare function sortedPage(request: SortRequest, readers: Readers, signal: AbortSignal): Promise<{
    entries: FoundEntry[];
    caveats: string[];
}>;
