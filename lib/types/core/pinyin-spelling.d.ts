/**
 * The name with its Chinese characters spelled as capitalised words, as `SheJi.md` for `设计.md`; empty if it has none.
 * A character that was typed as itself stays. `typed` is in lower case, with no separators.
 */
export declare function spellInPinyin(name: string, typed: string): string;
