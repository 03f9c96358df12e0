import type { FindCall, FindPage } from '../core/engine.ts';
import { type Attempt } from '../core/finding.ts';
/** As many as a page may have. Only an answer that is to be sorted has more. */
export declare const MAX_LOOKS = 500;
type Page = FindPage & {
    attempt: Attempt;
};
export declare function withoutLag(found: Page, own: Page, { workspace, attempts, limit }: FindCall, exist: (paths: string[]) => Promise<boolean[]>): Promise<Page>;
export {};
