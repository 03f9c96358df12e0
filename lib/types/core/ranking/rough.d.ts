import type { Entry } from '../engine.ts';
import { type Leniency } from './key-matcher.ts';
import { Name } from './name.ts';
/** One way to take the text: for a name, with other parts that lie anywhere in the path. */
export interface NameAndOthers {
    name: string;
    others: string[];
}
/** The function gives 0 when no reading matches the entry's name. */
export declare function roughRank(readings: readonly NameAndOthers[], leniency: Leniency, isOther: (entry: Entry) => boolean): (entry: Entry, name: Name) => number;
