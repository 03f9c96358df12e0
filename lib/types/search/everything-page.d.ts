import type { FindCall } from '../core/engine.ts';
import { type PackedPage, type Page } from './packed-page.ts';
import { type SortRequest } from './sorting.ts';
import type { FindResult } from './types.ts';
import type { Readers } from './workspace.ts';
export type Shown = Page & Pick<FindResult, 'hidden'>;
export interface Listed {
    call: FindCall;
    sort?: SortRequest['sort'];
    hide: readonly string[];
    listed: PackedPage;
    /** What the project in memory has of the same search. */
    own?: PackedPage;
    isOnDisk: boolean;
    /** Another reading of the text is still to be tried. */
    hasLater: boolean;
}
/** `undefined` when every match is hidden by the workspace's rules or has gone, and a later reading should be tried. */
export declare function everythingPage(given: Listed, readers: Readers, signal: AbortSignal): Promise<Shown | undefined>;
