import type { CompletionRequest } from '../core/engine.ts';
import { type Row } from '../core/ranking.ts';
import type { View } from './view.ts';
export declare class Completion {
    private readonly view;
    private readonly request;
    private readonly signal;
    private readonly best;
    private readonly grade;
    /** The sets whose first page was ranked. */
    private readonly opened;
    /** The sets that have no more rows for the list: in any band, or in the one that their key starts with. */
    private readonly settled;
    constructor(view: View, request: CompletionRequest, signal: AbortSignal);
    run(): Promise<Row[]>;
    private addContiguous;
    private addWords;
    private addPinyin;
    private addSubsequences;
    /** Terms for the contents of the folders in `source`, whose paths hold `text`; none when there is no such folder. */
    private belowFoldersOf;
    /** Ranks the rows of `source` that lie in `band`, as far as they can enter the list. */
    private add;
    /** Whether the last row, perhaps from an earlier keystroke's page, makes a bound that saves a first page. */
    private isBounded;
    /** Ranks the first page of `source`, once, and tells whether that was all of it. */
    private open;
    private isSettled;
    /** Terms that keep the rows of `source` that could beat the last row. Unless it is uniform, that is a guess. */
    private couldWin;
    /** By how much the last row beats a file of this source. */
    private leadOver;
    private hasRoomFor;
    /** Whether the list is full of rows from this band and better ones. */
    private isFullDownTo;
    private offer;
}
