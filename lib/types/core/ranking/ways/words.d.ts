import { type Leniency } from '../key-matcher.ts';
import type { Name } from '../name.ts';
import { type Sieves } from '../sieve.ts';
import { type Way } from './way.ts';
/** More words than this are prose, not a query. */
export declare const MAX_WORDS = 8;
interface WordsSpot {
    /** For each word: its cheapest match among the folders above this one, and with this one counted. */
    above: readonly number[];
    costs: readonly number[];
    /** A bit for each word that no folder has matched. */
    missing: number;
    /** What any name scores here, since the folders hold every word. */
    inside: number;
    /** The costs but for the highest, in rising order. */
    others: readonly number[];
    /** Where each step leads, by its number. */
    below: WordsSpot[];
}
/** `index cart`: one word leads as the name, and each of the others is in the name or in a folder. */
export declare class WordsWay implements Way<WordsSpot> {
    readonly ceiling: number;
    readonly top: WordsSpot;
    private readonly words;
    private readonly anyWord;
    private readonly anyOrSource;
    private readonly known;
    private readonly steps;
    private readonly distinctSteps;
    private readonly scores;
    /** What a path that has every word scores, however much they cost. */
    private readonly weakest;
    constructor(words: readonly string[], leniency: Leniency);
    /** A short word matches thousands of folders in a few ways, so each step is worked out once. */
    enter(spot: WordsSpot, folder: Name): WordsSpot;
    private stepInto;
    telling({ above, costs }: WordsSpot): Sieves;
    sieves(spot: WordsSpot, need: number): Sieves;
    score(spot: WordsSpot, name: Name, need: number): number;
    private insideAt;
    private leadAt;
}
export {};
