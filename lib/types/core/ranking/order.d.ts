import type { Entry, EntryKind, Tier } from '../engine.ts';
import { Name } from './name.ts';
import type { Place } from './place.ts';
import type { Way } from './ways/way.ts';
export interface Candidate extends Entry {
    /** It is not part of the project. */
    isOther: boolean;
    /** It is ignored, in a folder of the project. */
    isBeside?: boolean;
}
export interface Row extends Candidate {
    /** How well the text matches, whatever the path's place and history. */
    match: number;
    score: number;
}
/** One query under one order. It keeps the best of what it is offered. */
export interface Order {
    readonly ways: readonly Way[];
    readonly best: BestRows;
    /** What the name of every sidecar loses at least. */
    readonly sidecarCost: number;
    /** And that of every folder. */
    readonly folderCost: number;
    /** The most that any entry here can score beyond its match. */
    lift(place: Place): number;
    /** The most that this entry can score. Once that is under `least`, it may be given as higher than it is. */
    mostFor(match: number, name: Name, kind: EntryKind, place: Place, least: number): number;
    offer(candidate: Candidate, match: number): void;
    /** The most that a match of this kind scores, current work aside. */
    ceilingOf(tier: Tier, isOther: boolean): number;
}
/** Ranks paths one by one. An index's fast scan gives the same rows. */
export declare function offerAll(order: Order, candidates: Iterable<Candidate>): Row[];
export declare function byScore(left: Row, right: Row): number;
export declare function byScoreThenName(left: Row, right: Row): number;
export declare function byScoreThenNumber(left: Row, right: Row): number;
/** The best rows seen so far, in order and each path once. */
export declare class BestRows {
    readonly rows: Row[];
    /** What a row must score. */
    floor: number;
    /** The row that a newcomer at the floor must beat, if there is one. */
    rival: Row | undefined;
    private readonly limit;
    private readonly cut;
    private readonly compare;
    /** Rows more than `cut` below the best are dropped. */
    constructor(limit: number, cut?: number, compare?: typeof byScore);
    offer(row: Row): void;
}
