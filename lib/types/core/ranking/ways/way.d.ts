import type { Name } from '../name.ts';
import { type Sieves } from '../sieve.ts';
import type { Term } from '../term.ts';
/** `Spot` is what the folders so far have matched. */
export interface Way<Spot = unknown> {
    /** The most that any path can score. */
    readonly ceiling: number;
    readonly top: Spot;
    /** Nothing matches but below a folder whose name scores this much, so a tree with none need not be searched. */
    readonly keyFolder?: {
        term: Term;
        least: number;
    };
    enter(spot: Spot, folder: Name): Spot;
    /** What a subfolder's name must pass to lead elsewhere than an empty name; `undefined` when none does. */
    telling(spot: Spot): Sieves | undefined;
    /** What every name here that scores `need` or more passes; `undefined` when there can be none. */
    sieves(spot: Spot, need: number): Sieves | undefined;
    /** 0 for no match. A score under `need` may be given as lower than it is. */
    score(spot: Spot, name: Name, need: number): number;
}
/** The cost of no match. */
export declare const NO: number;
/** People name a file's parent most often, so any folder above it costs this. */
export declare const HIGHER_FOLDER = 50;
/** Nobody names it, so the folder above it is as good as a parent. */
export declare const SOURCE_FOLDER = "src";
/** A folder is a filter, so how well it matches counts a quarter as much as for the name. */
export declare function costOf(score: number): number;
/** The least that a part of a folder's name costs. */
export declare const PART_OF_FOLDER: number;
export declare const orSourceFolder: ({ any }: Sieves) => Sieves;
export declare function matchingAny(terms: readonly Term[]): Sieves;
