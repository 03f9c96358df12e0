import { type Leniency } from '../key-matcher.ts';
import { type Name } from '../name.ts';
import { type Sieves } from '../sieve.ts';
import { Term } from '../term.ts';
import { type PathSpot } from './path.ts';
import { type Way } from './way.ts';
interface InsideSpot {
    path: PathSpot;
    /** The score of all that lies here, because a folder above matches the whole query. */
    inside: number;
    spelled: Spelled;
}
/** Each start of the query that folders above can spell. `packages` may take the `pa` of `paywebhook`, or leave it. */
interface Spelled {
    lengths: readonly number[];
    /** What each leaves for the name. */
    rests: readonly Term[];
    telling?: Sieves;
    sieves: Map<number, Sieves | undefined>;
    /** The same with one more length. Kept, since thousands of folders take the same step. */
    withLength: Spelled[];
}
/** `lint` for `lint/css.lua`, and `billrefgrid` for `billing/refunds/grid.tsx`. */
export declare class InsideWay implements Way<InsideSpot> {
    readonly ceiling: 610;
    readonly top: InsideSpot;
    private readonly path;
    private readonly text;
    /** The name takes at least a piece of the text before its extension. */
    private readonly forFolders;
    private readonly rests;
    private readonly known;
    constructor(folders: readonly string[], name: string, { abbreviations, isExhaustive }: Leniency);
    enter(spot: InsideSpot, folder: Name): InsideSpot;
    telling({ spelled }: InsideSpot): Sieves;
    sieves({ inside, spelled: { rests, sieves } }: InsideSpot, need: number): Sieves | undefined;
    score({ inside, spelled }: InsideSpot, name: Name, need: number): number;
    private spelledOn;
    /** In `pr-diff`, it stands for the slash. */
    private pastSeparator;
    private spelledUpTo;
    private restAfter;
}
export {};
