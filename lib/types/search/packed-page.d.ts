import type { FindPage } from '../core/engine.ts';
import type { Attempt } from '../core/finding.ts';
export type Page = FindPage & {
    attempt: Attempt;
};
export type PackedPage = Omit<Page, 'entries'> & {
    texts: string[];
};
export declare function packed({ entries, ...page }: Page, signal: AbortSignal): Promise<PackedPage>;
export declare function unpacked({ texts, ...page }: PackedPage): Page;
