import type { Entry } from '../core/engine.ts';
import { type Typed } from '../core/pasted-path.ts';
import { DshOrder } from '../core/ranking/dsh-order.ts';
import type { Candidate, Order } from '../core/ranking/order.ts';
import type { Work } from '../core/ranking/work.ts';
import type { Settings } from '../core/settings.ts';
/** One reading of a keystroke, and the settings that rank it. Plain data. */
export interface Question {
    typed: Typed;
    /** Nothing follows the `@`. */
    isBare?: boolean;
    /** The text is new. The menu asks again for a partial answer, and then nothing is skipped. */
    mayHurry?: boolean;
    /** The first reading of an asking that follows up no partial answer. */
    startsAfresh?: boolean;
    /** Any other caller would take an early, empty answer for true. */
    asksAgain?: boolean;
    /** What the keystroke's earlier readings took: they all share one wait for the disk. */
    spentMs?: number;
    ranking: Settings['ranking'];
    limit: number;
    isFuzzy: boolean;
    isUncut?: boolean;
    quietFolders: readonly string[];
    /** The paths used in conversations, the latest first. Absent when no history is wanted. */
    used?: readonly string[];
}
export declare function dshOrder(question: Question, text: string): DshOrder;
export declare function orderFor(question: Question, work?: Work): Order;
/** The order has its first row, whatever lies outside the project, so the keystroke need not wait for that. */
export declare function isSettled(order: Order, { mayHurry }: Question): boolean;
export declare function withGuessedStanding(entries: readonly Entry[], otherFolders?: readonly string[], quietFolders?: readonly string[]): Candidate[];
