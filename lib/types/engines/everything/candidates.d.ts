import type { CompletionRequest, Entry } from '../../core/engine.ts';
import type { View } from './view.ts';
export declare class Candidates {
    private readonly view;
    private readonly request;
    private readonly signal;
    private readonly ask;
    private readonly plan;
    private readonly found;
    /** Those of the last second and those of this keystroke, however long it takes. */
    private readonly answers;
    constructor(view: View, request: CompletionRequest, signal: AbortSignal, patienceMs: number);
    /** All of them if that is quick and starts no process; otherwise only a whole answer that is remembered. */
    cheap(): Promise<Entry[]>;
    all(): Promise<Entry[]>;
    private climb;
    /** The first page of prefixes, if it is remembered or the text is likely to start many names. */
    private commonStart;
    private narrow;
    /** A list's worth of the shortest names and of the shortest paths, and a term for all that are shorter still. */
    private shortest;
    /** Adds what lies in the folders whose names match the text best. */
    private openFolders;
    /** A part of a folder is chance: `pwd` must not end the search for `wd/a` in 文档, nor `day10` that for `day1/a`. */
    private isTypedRight;
    private wideMatches;
    /** The source's part of a whole answer that contains it. */
    private recall;
    private page;
    private add;
    private hasRoom;
}
