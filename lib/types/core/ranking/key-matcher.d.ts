import { Name } from './name.ts';
import type { Reach } from './sieve.ts';
import type { TypoStart } from './sound-filter.ts';
export declare const BAND: {
    /** `cart.ts`: with its extension, a name is hardly ever a guess. */
    readonly whole: 1200;
    /** `Makefile`, or a folder: the same text is as likely the stem of a file. */
    readonly bareName: 1020;
    /** Also with a part of the extension, so that `cart.t` does not lose what `cart` had. */
    readonly stem: 1000;
    /** `deploy` for `03-deploy.md`: above any prefix, which pays for what is not typed. */
    readonly title: 800;
    /** `Inp` for `InputBar`. */
    readonly prefix: 800;
    /** `InpBar` and `mli`. An abbreviation such as `MsgItem` costs more: see alignment.ts. */
    readonly words: 800;
    /** One slip in a whole stem. Just under a prefix of a long name. */
    readonly typo: 750;
    /** `Bar`. A later word that is not the last costs more. */
    readonly laterWord: number;
    /** What lies in a folder of that name. Under every good match by name, but not cut. */
    readonly inFolder: 610;
    /** One slip in what has been typed so far. */
    readonly typoInPrefix: 560;
    /** `putB`. */
    readonly middle: 450;
};
export declare const TYPO_FROM_LENGTH: {
    stem: number;
    prefix: number;
    sure: number;
};
export interface Leniency {
    abbreviations: boolean;
    typos: boolean;
    /** A typo counts in a later word too. Most names must then be read, so it is for a last resort. */
    laterTypos?: boolean;
    /** One or two letters from the middle of a word do not count, where they would only be a filter that all pass. */
    isFilter?: boolean;
    /** They count all the same: every path that holds the text is wanted. */
    isExhaustive?: boolean;
}
export declare const AS_SPELLED: Leniency;
export declare class KeyMatcher {
    /** The key, in lower case. */
    readonly text: string;
    /** The most that any name can score. */
    readonly ceiling: number;
    readonly letters: string;
    /** Where a short extension starts. A slip there is as unsure as in a short word: `auth.mod` is hardly `auth.md`. */
    private readonly endingAt;
    private readonly firstAt;
    private readonly firstLetter;
    private readonly mayDrop;
    private readonly maySlip;
    private readonly maySlipInPrefix;
    private readonly maySlipLater;
    /** In the last reading of several words, the others make a slip in a short one sure. */
    private readonly isAmongWords;
    private readonly mayBeInMiddle;
    private readonly lostSeparator;
    private readonly aligner;
    /** Where `follow` stopped, in the text and in the name, and where it last passed over a separator of the name. */
    private readonly stop;
    constructor(typed: string, { abbreviations, typos, laterTypos, isFilter, isExhaustive }: Leniency);
    /** What a name that scores `need` or more may do. */
    reachFor(need: number): Reach;
    typoStartFor(need: number): TypoStart;
    /** 0 for no match. A spelling in pinyin is not literal: it has no abbreviations, and no middle of a word. */
    score(name: Name, need: number, isLiteral: boolean): number;
    private separatorCost;
    /** Follows the text along the name, through separators of any style. True when the text is used up. */
    private follow;
    private scoreStart;
    /** Nobody types the number before a title. Typed in part, the rest costs no more than a later start. */
    private scoreTitle;
    /** One slip where `follow` stopped: two letters swapped, one missing, one wrong, or one too many. */
    private scoreTypo;
    /** `mainfest` for `AndroidManifest.xml`. A short text must be the name's last words in full. */
    private scoreLaterTypo;
    /** Without `untyped`, only the whole stem counts. */
    private scoreAfterSlip;
}
/** A cheap rejection: it takes a few other characters for the wanted ones. */
export declare function holdsInOrder({ text, start, end }: Name, letters: string): boolean;
