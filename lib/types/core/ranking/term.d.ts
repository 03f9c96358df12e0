import { type Leniency } from './key-matcher.ts';
import type { Name } from './name.ts';
import { type Sieves } from './sieve.ts';
/** The filter learns each character's step, which costs more than spelling this many names. */
export declare const FILTER_AFTER_NAMES = 2000;
export declare class Term {
    /** The most that any name can score. */
    readonly ceiling: number;
    private readonly matcher;
    private readonly spellers;
    private readonly soundFilters;
    private wideNames;
    private readonly numbers;
    private readonly renumbered;
    private readonly renumberedCost;
    private readonly sieves;
    private readonly reaches;
    private readonly folderScores;
    constructor(typed: string, leniency: Leniency, mayRenumber?: boolean);
    /** What every name that scores `need` or more passes. */
    sievesFor(need: number): Sieves;
    private sieveFor;
    /** 0 for no match. A score under `need` may be given as lower than it is. */
    score(name: Name, need?: number): number;
    private scoreText;
    private soundFilterFor;
    /** Folders of one name are many, and an index hands over the same `Name` for them. */
    scoreFolder(folder: Name): number;
    private scoreSpelling;
}
