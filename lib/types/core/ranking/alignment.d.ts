import { type Name } from './name.ts';
export declare const COST: {
    /** People start at a name's first word far more often than at a later one. */
    readonly laterStart: 50;
    /** When they do, it is mostly to type the name's last words in full: `FactoryTest`. */
    readonly laterUnfinished: 50;
    /** A long text seldom starts a name by chance: `bookcontr` is `BookController` sooner than `BookshelfController`. */
    readonly longText: 25;
    /** Once, for dropping any letter inside a word. */
    readonly abbreviation: 80;
    /** Leaving a word before its end. */
    readonly jump: 6;
    /** Leaving a number so makes another of it: `2024-11` is not the 1 of 10 and the 1 of 11. */
    readonly jumpInNumber: 50;
    readonly skippedWord: 75;
    /** One after a dot is hardly part of the name: `invite.php` is `invite.blade.php`. Nor is a number's unit, as in 3月. */
    readonly skippedEnding: 20;
    /** The most that the words before a typed extension cost: `teach.md` still finds what `teach` did. */
    readonly skippedToExtension: 300;
    /** A word after the last one typed, up to three: initials tend to cover the whole name. */
    readonly untypedWord: 35;
    /** Reaching the extension with no dot typed is mostly chance. */
    readonly intoExtension: 120;
    /** An abbreviation drops vowels and doubled letters freely, and other consonants seldom. */
    readonly gap: 8;
    readonly droppedConsonant: 40;
    /** People type a syllable's initial or all of it, so `shuzi` is 数字 and hardly 顺子. */
    readonly halfSyllable: 150;
    /** The last may be unfinished, but `chaofan` is 炒饭 sooner than 炒方便面. */
    readonly halfLastSyllable: 90;
    /** A Chinese word has several characters, so after more than an initial, they count less than words: `tanxinwenti`. */
    readonly furtherSkippedCharacter: 15;
    readonly untypedCharacter: 10;
};
export declare class Aligner {
    private readonly letters;
    private readonly firstStart;
    /** For each place in the text and the name, with or without a dropped letter: the least cost at which it was reached. */
    private readonly reached;
    private name;
    /** Where the name's words start, and after the last of them, where it ends. */
    private starts;
    private words;
    private extension;
    private mayDrop;
    private cheapest;
    private steps;
    /** Not part of `reached`: the first word is tried first, and a later one never ends cheaper from the same place. */
    private isLater;
    /** In lower case, with no separators. */
    constructor(letters: string);
    /** `budget` or more when there is no cheaper way. A start after `firstWord` is a later one. */
    cost(name: Name, firstWord: number, mayDrop: boolean, budget: number): number;
    /** `typed` letters are placed, the last of them at `from`, in this word. */
    private extend;
    private wordsAfter;
    /** Most searches end within a few steps, and only the others are worth remembering. */
    private wasReached;
}
