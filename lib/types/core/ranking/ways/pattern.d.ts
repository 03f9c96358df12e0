import type { Pattern } from '../../query.ts';
import { type Name } from '../name.ts';
import { type Sieves } from '../sieve.ts';
import { type Way } from './way.ts';
interface PatternSpot {
    /** Folded, as `/a/b/`. */
    path: string;
    fits: boolean;
}
/** `*.test.ts`: a match or none. A name outside ASCII may also match by its key, as `résumé` does `*sume`. */
export declare class PatternWay implements Way<PatternSpot> {
    readonly ceiling: 800;
    readonly top: PatternSpot;
    private readonly pattern;
    private readonly key;
    private readonly literals;
    private readonly lengths;
    private readonly runs;
    constructor(pattern: Pattern);
    enter(spot: PatternSpot, folder: Name): PatternSpot;
    telling(): Sieves | undefined;
    sieves({ fits }: PatternSpot, need: number): Sieves | undefined;
    score({ fits }: PatternSpot, name: Name, need: number): number;
    private spotAt;
}
export {};
