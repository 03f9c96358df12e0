import type { FindCall } from '../core/engine.ts';
import { type PackedPage, type Page } from './packed-page.ts';
import type { Scope, ScopeRequest } from './scopes.ts';
import { type SortRequest } from './sorting.ts';
import type { Readers } from './workspace.ts';
export interface MemoryRequest extends Omit<ScopeRequest, 'withRest'> {
    call: FindCall;
    sort?: SortRequest['sort'];
}
export declare function memoryPage(request: MemoryRequest, read: Scope, readers: Readers, signal: AbortSignal): Promise<{
    total: number;
    isLowerBound?: boolean;
    emptySubmodules?: string[];
    attempt: import("../core/finding.ts").Attempt;
    entries: import("../core/engine.ts").FoundEntry[];
    caveats: string[];
}>;
/** The whole answer if the call's scope holds only the project, or else the matches to hold Everything's answer to. */
export declare function projectPage(request: MemoryRequest, read: Scope | undefined, readers: Readers, signal: AbortSignal): Promise<{
    whole?: Page;
    part?: PackedPage;
}>;
