import type { Name } from '../name.ts';
import { type Sieves } from '../sieve.ts';
import { type Way } from './way.ts';
export declare const ROUTES_FOLDERS: string[];
/** Builds and tests have folders of those names too. */
export declare const NO_ROUTES_IN: string[];
/** As in `apps/web/src/app`. */
export declare const DEEPEST_ROUTES = 4;
/** The files that serve their folder's address. */
export declare const ROUTE_ENTRIES: string[];
interface RouteSpot {
    /** For each count of the address's parts that leads here: the fewest of them that parameters take. */
    taken: readonly number[];
    /** How many levels are left in which routes may start. */
    levelsLeft: number;
}
/** The file that serves an address, where folders are routes: `/posts/12` in `app/(site)/posts/[id]/page.tsx`. */
export declare class RouteWay implements Way<RouteSpot> {
    readonly ceiling: number;
    readonly top: RouteSpot;
    private readonly parts;
    private readonly aboveRoutes;
    constructor(parts: readonly string[]);
    enter(spot: RouteSpot, { spelled }: Name): RouteSpot;
    telling(spot: RouteSpot): Sieves | undefined;
    sieves({ taken }: RouteSpot, need: number): Sieves | undefined;
    score({ taken }: RouteSpot, { spelled }: Name): number;
    private after;
}
export {};
