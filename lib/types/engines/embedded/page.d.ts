import { type Traits } from '../../core/ranking/traits.ts';
/** Plain data, so that it crosses threads. */
export interface Page extends Traits {
    keys: string;
    /** The names that are not their own keys. */
    spellings: Map<number, string>;
    /** The files that a folder still points to. */
    live: number;
}
export declare function pack(names: readonly string[]): Page;
export declare const EMPTY_PAGE: Page;
/** At most the length of the shortest of these names, in one byte. A key may be longer than its name. */
export declare function shortestIn({ offsets, spellings }: Page, firstFile: number, endFile: number): number;
export declare function bytesOf({ keys, bits }: Page): number;
