import type { Entry } from '../../core/engine.ts';
import { Name } from '../../core/ranking/name.ts';
import type { View } from './view.ts';
export declare const MAX_WIDE_NAMES = 40000;
/**
 * Everything knows neither pinyin nor traditional characters, and folds accents only slowly. So the names outside
 * ASCII are fetched whole, kept for a short while, and matched here.
 */
export declare class WideNames {
    isCut: boolean;
    private readonly view;
    /** The shortest first. A key is made once, for all the keystrokes of the list's life. */
    private names;
    private expiresAt;
    private fetching;
    constructor(view: View);
    /** No caller can cancel it, because the next keystroke needs the same list. */
    refresh(): Promise<void>;
    /** The entries that `rank` puts highest, and of equal ones those with the shortest names and paths. 0 is no match. */
    best(rank: (entry: Entry, name: Name) => number, most: number, signal: AbortSignal): Promise<Entry[]>;
    private fetch;
}
