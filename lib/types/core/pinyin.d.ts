export declare function hasChinese(text: string): boolean;
/** The toneless readings of one UTF-16 unit. */
export declare function readingsOf(unit: number): readonly string[];
/**
 * Where in `name` the first run of characters spelled by `typed` starts, or -1. Each character is typed as itself,
 * as any of its readings, or as a reading's initial; the last may be half typed. Both texts are folded.
 */
export declare function pinyinMatchStart(name: string, typed: string): number;
