import type { Entry } from '../core/engine.ts';
import type { SetName } from './sources.ts';
export interface Answer {
    entries: Entry[];
    /** It is the whole set, and not only its first page. */
    isComplete: boolean;
    askedAt: number;
}
/** The last second's answers for one scope and one set of exclusions. A query that grows is narrowed from them. */
export declare class RecentAnswers {
    private answers;
    remember(set: SetName, answer: Answer): void;
    /** The latest complete answer that contains one of these sets; failing that, the latest page of one that does. */
    recall(sets: readonly SetName[]): Answer | undefined;
    private fresh;
}
