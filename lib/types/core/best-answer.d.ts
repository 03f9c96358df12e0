import { type Typed } from './pasted-path.ts';
import type { Row } from './ranking/order.ts';
import type { Reading } from './readings.ts';
type Search<Answer> = (reading: Typed) => Promise<Answer>;
interface Rows {
    rows: readonly Row[];
    isListing: boolean;
}
export declare function bestAnswer<Answer extends Rows>(readings: readonly Reading[], search: Search<Answer>): Promise<Answer | undefined>;
export {};
