import { type Name } from './name.ts';
/** Plain data, so that it crosses threads. */
export interface Traits {
    /** For each trait, `blocks` words, with a bit for each name. */
    bits: Int32Array<ArrayBuffer>;
    blocks: number;
    /** Where each name's key starts, and after the last, where it ends. */
    offsets: Int32Array;
    /** Each name's first letters, as `inHead` packs them, and above those its stem's size without separators and dots. */
    heads: Int32Array;
}
export declare const HEAD_LETTERS = 5;
export declare const LETTER_BITS = 5;
export declare const SIZE_SHIFT: number;
/** A Chinese character has a reading of six letters at most. */
export declare const LONGER_WHEN_SPELLED = 5;
/** One of its words starts with the symbol. */
export declare const initial: (symbol: number) => number;
/** The name starts with it. */
export declare const first: (symbol: number) => number;
export declare const HAS_SEPARATOR: number;
export declare const IS_HASH: number;
export declare const IS_SIDECAR: number;
export declare const IS_NUMBERED: number;
export declare const IS_WIDE: number;
/** One word holds the two in this order; in a hash, they are neighbours. */
export declare const pair: (left: number, right: number) => number;
export declare function symbolOf(code: number): number;
export declare const isLetter: (symbol: number) => boolean;
/** The letter at this place of a head. */
export declare const inHead: (symbol: number, at: number) => number;
/** A name that can be spelled in pinyin, or is very long, has no letters in its head, and its size is only the least. */
export declare const hasNoLetters: (head: number) => boolean;
export declare function traitsFor(count: number): Traits;
export declare function has({ bits, blocks }: Traits, row: number, trait: number): boolean;
/** The traits of every name that holds these characters. */
export declare function heldBy(codes: readonly number[]): number[];
export declare function record(traits: Traits, row: number, name: Name): void;
