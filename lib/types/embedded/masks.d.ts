/** Lower case for ASCII bytes. Other names are stored folded. */
export declare const LOWER: Uint8Array<ArrayBuffer>;
/** A bit for each letter, three for the digits, and one each for the dot, other ASCII and the rest. */
export declare const LETTER_BIT: Int32Array<ArrayBuffer>;
export declare const LATIN_LETTERS: number;
/** Which of 64 bits stands for two neighbouring bytes. */
export declare function pairBit(first: number, second: number): number;
export declare function lettersOf(folded: string): number;
/** The letters with which the Chinese characters of a name can be spelled. */
export declare function pinyinLettersOf(folded: string): number;
/** Folded text, ready to be looked for in packed names. */
export interface Needle {
    text: string;
    bytes: Uint8Array;
    letters: number;
    pairsLow: number;
    pairsHigh: number;
}
export declare function needleOf(text: string): Needle;
/** Pairs with this stand for a name's start and its end. */
export declare const EDGE = "\0";
/** Masks of pairs alone, for a text that may hold `EDGE`. */
export declare function pairsOf(text: string): Masks;
export interface Masks {
    letters: number;
    pairsLow: number;
    pairsHigh: number;
}
/** The masks of a name that holds all of `needles`. */
export declare function masksOf(needles: readonly Masks[]): Masks;
