import { Name } from './ranking/name.ts';
declare const spelling: Name & {
    syllables: number[];
    hasRareReading: boolean;
};
export declare class PinyinSpeller {
    private readonly typed;
    private readonly isAscii;
    /** The reading for each sound that has been met; `null` where its place in a name decides. */
    private choices;
    /** `typed` is in lower case, with no separators. */
    constructor(typed: string);
    /**
     * The name with its Chinese characters spelled as capitalised words, as `SheJi.md` for `设计.md`; nothing if it has
     * none. A character that was typed as itself stays. The spelling holds until any speller is used again.
     */
    spell({ text, start, end }: Name): typeof spelling | undefined;
    /** Mostly the text can mean a character in one way at most, and then places need no thought. */
    private plainChoice;
    /** The text holds a start of this reading that fits no commoner one as well. */
    private tellsApart;
}
export {};
