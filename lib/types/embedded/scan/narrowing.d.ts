import type { Page } from '../page.ts';
/**
 * Remembers the files whose paths do not hold the text as a subsequence, for as long as the text only grows: they
 * cannot hold the longer one either. A folder that changes gets a new page, of which nothing is remembered.
 */
export declare class Narrowing {
    private text;
    private struck;
    /** Call before each search. */
    follow(text: string): void;
    /** One bit for each file of the page. */
    struckIn(page: Page): Uint8Array;
}
