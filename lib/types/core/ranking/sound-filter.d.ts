import { type Name } from './name.ts';
/** Where a match with a typo may start. */
export type TypoStart = 'none' | 'first' | 'any';
export declare class SoundFilter {
    private readonly letters;
    private readonly whole;
    private readonly restart;
    private readonly states;
    private readonly start;
    /** `letters` are in lower case, with no separators. */
    constructor(letters: string, typoStart: TypoStart);
    passes({ text, start, end }: Name): boolean;
    private after;
    private stateOf;
    /** The bits after the letter's places in the text. */
    private placesOf;
}
