/** A name's key, as a range of a longer text, so that an index can move one `Name` along its packed names. */
export declare class Name {
    text: string;
    start: number;
    end: number;
    /** The disk's spelling, for a name that is not ASCII. An ASCII name is its own key. */
    wide: string | undefined;
    /** Nobody abbreviates a hash, and among a cache's hashes a few letters are always some abbreviation. */
    isHash: boolean;
    /** Of a spelling in pinyin: a `SYLLABLE` for each letter. */
    syllables: readonly number[] | undefined;
    static of(spelled: string): Name;
    get spelled(): string;
}
/** How much of a syllable has been typed, if the text leaves it after this letter. */
export declare const SYLLABLE: {
    readonly none: 0;
    readonly initial: 1;
    readonly half: 2;
    readonly whole: 3;
};
/**
 * Text without what people leave out when they type it: accents, width, traditional forms, and the grouping of Hangul
 * into syllables. ASCII keeps its case, which shows where words start.
 */
export declare function keyOf(text: string): string;
export declare const DOT = 46;
export declare function lower(code: number): number;
export declare function isMark(code: number): boolean;
/** What parts words, and is typed in any style or left out: `order-sync`, `order_sync`, `OrderSync`, `xi'an`. */
export declare function isSeparator(code: number): boolean;
/** A text of separators alone stays as it is. */
export declare function withoutSeparators(text: string): string;
export declare function startsWord({ text, start, end }: Name, at: number): boolean;
/** Writes where each word starts, and then where the name ends. Returns the number of words. */
export declare function findWords({ text, start, end }: Name, starts: Int32Array): number;
/** Where the first character that is no mark stands, or the name's end. */
export declare function firstLetterOf({ text, start, end }: Name): number;
export declare const isIdeograph: (code: number) => boolean;
export declare const isDigit: (code: number) => boolean;
export declare const CODE_BEHIND: string[];
export declare const TEMPLATES: string[];
/** Where the extension starts, or the name's end. `Qwen2.5` has none. */
export declare function stemEnd({ text, start, end }: Pick<Name, 'text' | 'start' | 'end'>): number;
/** Where the title of `01-intro.md` or `3.2 部署.md` starts; for a name with no number before a title, its start. */
export declare function titleStart(name: Name): number;
export declare function endsStem(name: Name, at: number): boolean;
/** How many characters of `run`, from its `from`th on, stand at this place of the name. */
export declare function sharedLength({ text, end }: Name, at: number, run: string, from?: number): number;
/** Tools write such a file beside another, and name it after that. */
export declare const SIDECARS: string[];
/** The dot of an extension, which no text leaves out: `users` is no `use.rs`. A sidecar keeps that of its file. */
export declare function startsExtension(name: Name, at: number): boolean;
export declare function endsInAny(name: Name, endings: readonly string[]): boolean;
export declare function startsWithHash({ text, start, end, wide }: Name): boolean;
