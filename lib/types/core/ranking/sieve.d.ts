import { type Traits } from './traits.ts';
/** What a match may do, at the score that is needed. With nothing set, the text goes along the name from its start. */
export interface Reach {
    /** It may be all that follows the name's number. */
    title?: boolean;
    /** It may start at a later word than the first. */
    laterWord?: boolean;
    /** It may lie anywhere, as a run or as scattered letters. Words may overlap, so one letter can serve twice. */
    anywhere?: 'run' | 'letters';
    /** It may hold a typo: if it is the whole stem, or also if it is only a prefix. */
    typo?: 'stem' | 'prefix';
    /** It may hold a typo and start at a later word. */
    laterTypo?: boolean;
    /** In the whole stem, that may be a wrong first letter. */
    wrongFirst?: boolean;
    /** Unless it is the whole stem, it leaves no more characters untyped than this. */
    untyped?: number;
    /** The same, when it starts at a later word. */
    untypedLater?: number;
    /** The same, when it drops letters inside the first word. */
    untypedDropping?: number;
}
export declare function isSameReach(left: Reach, right: Reach): boolean;
/** The place of the lowest bit that is set. */
export declare const lowestOf: (names: number) => number;
export declare class Sieve {
    private readonly reach;
    private readonly demands;
    private readonly held;
    private readonly others;
    /** Neighbouring folders share a block. */
    private lastTraits;
    private lastBlock;
    private lastPassed;
    /** What passes one of the `others` passes this too. */
    constructor(typed: string, reach: Reach, others?: readonly Sieve[]);
    /** A bit for each name of the block that passes. */
    sift(traits: Traits, block: number): number;
    private passed;
    private startingWell;
    /** The name's head parts from the text before any of the text's letters can start a later word. */
    private mustDrop;
    /** The first letter in which a head differs from the text, or -1. */
    private partingFrom;
    private slippingWell;
    private startsNearly;
    private startingWith;
    private mayBeStem;
}
/** What a name must pass: every one of `all`, and one of `any` if there are such. */
export interface Sieves {
    all: readonly Sieve[];
    any: readonly Sieve[];
}
export declare function allOf(...all: Sieve[]): Sieves;
export declare function anyOf(any: readonly Sieve[]): Sieves;
export declare const ANY_NAME: Sieves;
export declare function siftAll({ all, any }: Sieves, traits: Traits, block: number): number;
