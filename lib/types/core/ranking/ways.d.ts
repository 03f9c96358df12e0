import { type Typed } from '../pasted-path.ts';
import { type Name } from './name.ts';
import { type Sieves } from './sieve.ts';
/** `Spot` is what the folders so far have matched. */
export interface Way<Spot = unknown> {
    /** The most that any path can score. */
    readonly ceiling: number;
    readonly top: Spot;
    enter(spot: Spot, folder: Name): Spot;
    /** What a subfolder's name must pass to lead elsewhere than an empty name; `undefined` when none does. */
    telling(spot: Spot): Sieves | undefined;
    /** What every name here that scores `need` or more passes; `undefined` when there can be none. */
    sieves(spot: Spot, need: number): Sieves | undefined;
    /** 0 for no match. A score under `need` may be given as lower than it is. */
    score(spot: Spot, name: Name, need: number): number;
}
/** In the order in which they are likely to fill the list. With `isDeep`, `src/` also finds what its subfolders hold. */
export declare function waysFor(typed: Typed, isFuzzy: boolean, isDeep?: boolean): Way[];
