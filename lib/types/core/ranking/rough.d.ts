import type { Entry } from '../engine.ts';
import type { Query } from '../query.ts';
import { type Leniency } from './key-matcher.ts';
import { Name } from './name.ts';
/** One way to take the text: for a name, with other parts that lie anywhere in the path. */
export interface NameAndOthers {
    name: string;
    others: string[];
}
/** The function gives 0 when no reading matches the entry's name. */
export declare function roughRank(readings: readonly NameAndOthers[], leniency: Leniency, isOther: (entry: Entry) => boolean): (entry: Entry, name: Name) => number;
/** For `ranking: dsh`, which knows only pinyin: what is quiet comes last, and of the rest a name's start first. */
export declare function roughDshRank(query: Query, quietFolders?: readonly string[]): (entry: Entry, { spelled }: Name) => number;
