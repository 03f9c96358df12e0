import { type Masks } from './masks.ts';
export interface PackedPage {
    buffer: ArrayBuffer;
    count: number;
}
export declare class Page {
    readonly count: number;
    readonly letters: Int32Array;
    readonly pairsLow: Int32Array;
    readonly pairsHigh: Int32Array;
    /** Where each name starts in `bytes`, and after the last, where it ends. */
    readonly starts: Uint32Array;
    /** The length of the folded name in bytes. */
    readonly sizes: Uint16Array;
    /** The length of the spelled name in UTF-16 units, by which ties are broken. */
    readonly lengths: Uint16Array;
    readonly bytes: Buffer;
    private readonly words;
    /** The files that a folder still points to. */
    live: number;
    constructor({ buffer, count }: PackedPage);
    static allocate(count: number, nameBytes: number): Page;
    name(file: number): string;
    isAscii(file: number): boolean;
    /** The first file from `from` up to `to` whose masks hold `masks`, or `to`. */
    nextWith({ letters, pairsLow, pairsHigh }: Masks, from: number, to: number): number;
    firstByte(file: number): number;
    holdsAt(file: number, needle: Uint8Array, offset: number): boolean;
    /** The byte offset of a needle, which is not empty, in the folded name; or -1. */
    indexOf(file: number, needle: Uint8Array): number;
    /** The first place from `from` that may hold `byte`, with the case bit ignored; beyond `last` if there is none. */
    private seek;
    /**
     * Where the greedy subsequence of the needle's bytes from `from` on ends, in UTF-16 units; or -1. Other bytes can
     * pass for the wanted ones, so a match may be false, and ends no later than the true one.
     */
    subsequenceEnd(file: number, needle: Uint8Array, from: number): number;
    /** `matchesWildcard`, on bytes. */
    matches(file: number, pattern: Uint8Array): boolean;
}
export declare const EMPTY_PAGE: Page;
/** What the files of one folder have in common, so that a search can skip them all. */
export interface FileSummary {
    count: number;
    letters: number;
    firstLetters: number;
    /** No name is shorter, folded or spelled, in UTF-16 units. */
    shortest: number;
    hasChinese: boolean;
}
/** Packs names into reused scratch memory, and hands out pages of the exact size. */
export declare class PageWriter {
    private scratch;
    count: number;
    add(name: string, summary: FileSummary): void;
    finish(): PackedPage;
    private addAscii;
    private addWide;
    private describe;
    private copy;
}
