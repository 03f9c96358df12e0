import { type Leniency } from '../key-matcher.ts';
import { type Name } from '../name.ts';
import { type Sieves } from '../sieve.ts';
import { type PathSpot } from './path.ts';
import { type Way } from './way.ts';
interface InsideSpot {
    path: PathSpot;
    /** The score of all that lies here, because a folder above matches the whole query. */
    inside: number;
    /** A bit for each count of letters that the starts of folders can spell: `packages` may or may not be a piece. */
    spelled: number;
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
    private readonly tellings;
    private readonly known;
    constructor(folders: readonly string[], name: string, { abbreviations, isExhaustive }: Leniency);
    enter(spot: InsideSpot, folder: Name): InsideSpot;
    telling({ spelled }: InsideSpot): Sieves;
    sieves({ inside, spelled }: InsideSpot, need: number): Sieves | undefined;
    score({ inside, spelled }: InsideSpot, name: Name, need: number): number;
    private restNeed;
    private restAfter;
}
export {};
