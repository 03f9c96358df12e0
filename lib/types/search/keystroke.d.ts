import type { Entry } from '../core/engine.ts';
import { type Row } from '../core/ranking/order.ts';
import { type Question } from './orders.ts';
import { type Workspace } from './workspace.ts';
export interface Answer {
    rows: Row[];
    /** It lists a folder, so nothing is left to search. */
    isListing: boolean;
    isListingCut?: boolean;
    isPartial: boolean;
    /** For Everything: what is known of the project. */
    holdsProject?: boolean;
    isReadable?: boolean;
    otherFolders?: string[];
}
export declare class Keystroke {
    private readonly workspace;
    private readonly question;
    private readonly signal;
    private hasSkippedRest;
    /** The answer rests on something that the disk has yet to tell. */
    private isLate;
    private until;
    constructor(workspace: Workspace, question: Question, signal: AbortSignal);
    /** From what the workspace holds. */
    answer(): Promise<Answer>;
    /** Ranks Everything's candidates with the rows that the workspace gave. */
    join(own: Answer, found: readonly Entry[], isOnDisk: boolean): Promise<Answer>;
    private get work();
    private wait;
    private search;
    /** In DSH's order pinyin comes last, so that a folder 技术 does not take `js/app` from `web/js/app.js`. */
    private listByPinyin;
    private list;
    private currentWork;
    /** Applied before a list is cut, or what the settings hide would take its places. */
    private unhidden;
    /** Rows that come from no index: those that exist, each with its true standing. */
    private judged;
    /** Those that are on disk; all of them, when the disk does not answer in time. */
    private existing;
    /** A new text does not wait for the rows that the keys before it have looked for. */
    private goneOf;
    private lookAt;
    private lookUp;
}
