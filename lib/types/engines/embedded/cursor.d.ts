import { Name } from '../../core/ranking/name.ts';
import { type Sieves } from '../../core/ranking/sieve.ts';
import { type Page } from './page.ts';
/** Moves along those files of a page's range that pass the sieves. */
export declare class Cursor {
    /** May be made stricter on the way. */
    sieves: Sieves;
    /** What sidecars must pass besides; `undefined` when none can. They are half of some trees. */
    ofSidecars: Sieves | undefined;
    file: number;
    private readonly moving;
    private page;
    /** The files of the block that have passed and are yet to come. */
    private passed;
    private unsifted;
    private end;
    start(page: Page, firstFile: number, endFile: number, sieves: Sieves): void;
    next(): boolean;
    private siftSidecars;
    passes(sieves: Sieves): boolean;
    /** The same object for every file. */
    name(): Name;
}
