import type { Entry, Tier } from '../engine.ts';
import { type Query } from '../query.ts';
import { Name } from './name.ts';
import { BestRows, type Candidate, type Order, type Row } from './order.ts';
import { type Sieves } from './sieve.ts';
import type { Way } from './ways/way.ts';
/** Further apart than any two scores. A quiet contiguous match follows an ordinary loose one. */
export declare const DSH_BAND: {
    readonly contiguous: 60000;
    readonly loose: 50000;
    readonly subsequence: 20000;
};
export interface DshOptions {
    limit: number;
    isFuzzy: boolean;
    quietFolders: readonly string[];
    /** The latest first. */
    used: readonly string[];
}
export declare class DshOrder implements Order, Way<string> {
    readonly ways: this[];
    readonly ceiling: number;
    readonly top = "";
    readonly sidecarCost = 0;
    readonly folderCost = 0;
    readonly best: BestRows;
    private readonly query;
    private readonly options;
    private readonly isQuietFolder;
    private readonly known;
    private readonly atStart;
    constructor(query: Query, options: DshOptions);
    enter(prefix: string, folder: Name): string;
    telling(): Sieves;
    sieves(prefix: string, need: number): Sieves;
    score(prefix: string, name: Name, need: number): number;
    lift(): number;
    ceilingOf(tier: Tier): number;
    mostFor(match: number): number;
    offer(candidate: Candidate, match: number): void;
    isQuiet(entry: Entry): boolean;
    /** One folder's entries, ranked by the text after the last slash. Only their own names make them quiet. */
    list(entries: Iterable<Candidate>): Row[];
    private get showsDotNames();
    private place;
}
