import { type Leniency } from '../key-matcher.ts';
import { type Name } from '../name.ts';
import { type Sieves } from '../sieve.ts';
import { Term } from '../term.ts';
import { type Way } from './way.ts';
/** Only a whole name or stem scores this much. */
export declare const SPELLED_OUT: number;
export interface PathSpot {
    /** For each count of typed folders: the cheapest match that ends above this folder, and in this one. */
    above: readonly number[];
    here: readonly number[];
    /** How many typed folders spell the path from the root exactly; -1 once it has left them. */
    fromRoot: number;
    /** What the folders add to the score of a name here. */
    gain: number;
    /** What they add besides, if the name is spelled out too. */
    bonus: number;
}
/** `name`, or `folder/folder/name`: the folders match in order, and may skip some. */
export declare class PathWay implements Way<PathSpot> {
    readonly ceiling: number;
    readonly top: PathSpot;
    private readonly folders;
    private readonly name;
    private readonly anyFolder;
    private readonly anyOrSource;
    private readonly least;
    private readonly bonus;
    private readonly hasLooseStart;
    /** Each folder with those before it, as in `Shop.Api`. */
    private readonly joined;
    /** `least` is what the name must score. */
    constructor(folders: readonly string[] | undefined, name: string, leniency: Leniency, { least, hasLooseStart }?: {
        hasLooseStart?: boolean | undefined;
        least?: number | undefined;
    });
    get terms(): Term[];
    enter(spot: PathSpot, folder: Name): PathSpot;
    telling({ here }: PathSpot): Sieves | undefined;
    sieves(spot: PathSpot, need: number): Sieves | undefined;
    score(spot: PathSpot, name: Name, need: number): number;
    private neededOfName;
    scoreFolder({ gain }: PathSpot, folder: Name): number;
}
