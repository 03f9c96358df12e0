import type { EntryKind, Tier } from '../engine.ts';
import { type Typed } from '../pasted-path.ts';
import { Name } from './name.ts';
import { BestRows, type Candidate, type Order, type Row } from './order.ts';
import { type Place } from './place.ts';
import type { Way } from './ways/way.ts';
import type { Work } from './work.ts';
export declare const OTHER_COST: 400;
/** Rows this far below the best are noise: under a stem, the middle of words; under a whole name, all but its like. */
export declare const CUT = 480;
export interface OrderOptions {
    limit: number;
    /** Abbreviations and typos match too. */
    isFuzzy: boolean;
    /** Rows far below the best stay, and so do those far below a typed folder. */
    isUncut?: boolean;
    work?: Work;
}
export declare class BestOrder implements Order {
    readonly ways: readonly Way[];
    readonly best: BestRows;
    readonly sidecarCost: number;
    readonly folderCost: number;
    private readonly work;
    private readonly fragment;
    private readonly key;
    private readonly words;
    /** Without separators, of a text in which a word has a capital. */
    private readonly capitalised;
    private readonly isClassName;
    private readonly isScript;
    /** Of a text with folders. */
    private readonly wholePath;
    private readonly sidecars;
    private readonly codeBehind;
    private readonly fileCost;
    constructor(typed: Typed, { limit, isFuzzy, isUncut, work }: OrderOptions);
    lift(place: Place): number;
    ceilingOf(tier: Tier, isOther: boolean): number;
    mostFor(match: number, name: Name, kind: EntryKind, place: Place, least: number): number;
    offer({ path, kind, isOther, isBeside }: Candidate, match: number): void;
    private plainScore;
    private roleCost;
    private namedCost;
    /** For what shares its name with the file that is meant. No sieve tells these, so in the huge rest only whole stems pay. */
    private twinCost;
    private isPictureOfClass;
    /** A file with no dot is left out: `server` is likelier what was built from `server.go`. */
    private besideCost;
    private isSpelledOtherwise;
}
/** A folder's entries: subfolders, then files, then what is not the project's. Dot names wait until a dot is typed. */
export declare function listBest(entries: Iterable<Candidate>, { limit, work }: OrderOptions): Row[];
