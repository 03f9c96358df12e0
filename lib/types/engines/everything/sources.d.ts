import type { CompletionRequest, Entry, Tier } from '../../core/engine.ts';
import type { NameAndOthers as Reading } from '../../core/ranking/rough.ts';
import type { Scope } from './scope.ts';
export interface Source {
    tier: Tier;
    terms: string[];
    /** Among sources of one family, a longer text finds a subset. Absent where that does not hold. */
    family?: string;
    /** Whether it finds an entry of a wider answer. */
    finds?(entry: Entry): boolean;
}
export interface Plan {
    /** From the best tier down. Each source finds all that those before it find. */
    ladder: Source[];
    /** For a text that starts no name: abbreviations, typos, pieces of folders, other names, and abbreviated folders. */
    guesses: Source[];
    readings: Reading[];
}
export declare function planFor({ query, order, subsequences }: CompletionRequest, scope: Scope): Plan;
/** Whether a reading's other parts are in the entry's path, and its name passes the test. */
export declare function isRead({ path }: Entry, { others }: Reading, test: (name: string) => boolean): boolean;
