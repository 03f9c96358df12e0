import type { Pattern } from '../../query.ts';
import { type Name } from '../name.ts';
import { type Sieves } from '../sieve.ts';
import { type Way } from './way.ts';
interface PatternSpot {
    /** Folded, as `/a/b/`. */
    path: string;
    /** The same of the folders' keys. */
    key: string;
    /** The best score of a name here, or 0. */
    most: number;
}
/** `*.test.ts`: a match or none. Outside ASCII the keys may match too, as `résumé` does `*sume`. */
export declare class PatternWay implements Way<PatternSpot> {
    readonly ceiling: 800;
    readonly top: PatternSpot;
    private readonly pattern;
    private readonly keys;
    private readonly literals;
    private readonly lengths;
    private readonly runs;
    constructor(pattern: Pattern);
    enter(spot: PatternSpot, folder: Name): PatternSpot;
    telling(): Sieves | undefined;
    sieves({ most }: PatternSpot, need: number): Sieves | undefined;
    score({ most }: PatternSpot, name: Name, need: number): number;
    private spotAt;
}
export {};
