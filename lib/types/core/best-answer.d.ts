import { type Typed } from './pasted-path.ts';
import type { Reading } from './readings.ts';
/** Whether a path holds the reading as it is spelled, so that no later reading is wanted. */
export declare function isNamedBy(path: string, { folders, fragment }: Typed): boolean;
/** Whether a path holds each word of the reading as it is spelled. */
export declare function holdsWords(path: string, typed: Typed): boolean;
interface Rows {
    rows: readonly {
        path: string;
        match: number;
        isOther?: boolean;
    }[];
    isListing: boolean;
}
export declare function bestAnswer<Answer extends Rows>(readings: readonly Reading[], answerTo: (reading: Typed) => Promise<Answer>): Promise<Answer | undefined>;
export {};
