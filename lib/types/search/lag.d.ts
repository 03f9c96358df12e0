import type { FindCall, FoundEntry } from '../core/engine.ts';
import type { Page } from './packed-page.ts';
/** Of the project's matches: more than Everything gives whole, unless they are to be sorted. */
export declare const MAX_COMPARED = 2500;
export declare function withoutLag(listed: Page, own: Page, { workspace, attempts, offset, limit }: FindCall, exist: (entries: FoundEntry[]) => Promise<boolean[]>): Promise<Page>;
