import { type PlatformPath } from 'node:path';
import { type Typed } from './pasted-path.ts';
export interface Workspace {
    /** Its spellings: as it was opened, and with links resolved. */
    roots: readonly string[];
    flavour: PlatformPath;
}
export interface Reading extends Typed {
    /** It drops or respells words, so it counts only when the whole text finds nothing. */
    isLastResort?: true;
}
/** The readings of the whole text. Then those of the path in it, if it is a line with one, or else of its words. */
export declare function readingsOf(typed: string, workspace: Workspace, mayGuess: boolean): Reading[];
export declare function wordsOf(typed: Typed): string[];
/** Whether a path holds the reading as it is spelled, so that no later reading is wanted. */
export declare function isNamedBy(path: string, { folders, fragment }: Typed): boolean;
/** The answer to the first reading that names something. Failing that, the best answer to any. */
export declare function bestAnswer<Answer extends {
    rows: readonly {
        path: string;
        match: number;
    }[];
    isListing: boolean;
}>(readings: readonly Reading[], answerTo: (reading: Typed) => Promise<Answer>): Promise<Answer | undefined>;
