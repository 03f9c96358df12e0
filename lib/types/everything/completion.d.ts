import type { CompletionRequest } from '../core/engine.ts';
import { type Row } from '../core/ranking.ts';
import type { View } from './view.ts';
export declare class Completion {
    private readonly view;
    private readonly request;
    private readonly signal;
    private readonly best;
    private readonly grade;
    /** The sets whose first page was ranked, and whether that was all of them. */
    private readonly opened;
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
    /** Ranks the first page of `source`, once, and tells whether that was all of it. */
    private open;
    /** The terms of `source`, narrowed to what could beat the last row. Unless it is uniform, that is a guess. */
    private couldWin;
    private hasRoomFor;
    /** Whether the list is full of rows from this band and better ones. */
    private isFullDownTo;
    private offer;
}
