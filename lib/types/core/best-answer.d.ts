import { type Typed } from './pasted-path.ts';
import type { Reading } from './readings.ts';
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
