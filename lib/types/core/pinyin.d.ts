export declare function hasChinese(text: string): boolean;
/** A number that the characters with the same readings share; 0 for a UTF-16 unit that has none. */
export declare function soundOf(unit: number): number;
/** The toneless readings of each sound, the commonest first. */
export declare function sounds(): readonly (readonly string[])[];
export declare function syllablesOf(unit: number): readonly string[];
/**
 * Where in `name` the first run of characters spelled by `typed` starts, or -1. Each character is typed as itself,
 * as any of its readings, or as a reading's initial; the last may be half typed, and a mark inside the run may be
 * left out. Both texts are folded.
 */
export declare function pinyinMatchStart(name: string, typed: string): number;
