import type { FindCall, FoundEntry } from '../core/engine.ts';
import type { Identity } from '../disk/disk-methods.ts';
import type { Page } from './packed-page.ts';
/** More than Everything gives whole, unless they are to be sorted. */
export declare const MAX_COMPARED = 2500;
type LookAt = (entries: readonly FoundEntry[]) => Promise<(Identity | undefined)[]>;
/** The place of a page's reading among those of its call. */
export declare function turnOf({ attempt }: Pick<Page, 'attempt'>, { attempts }: FindCall): number;
export declare function withoutLag(listed: Page, own: Page, call: FindCall, lookAt: LookAt): Promise<Page>;
export {};
