import { type Attempt } from '../core/finding.ts';
import type { Query } from '../core/query.ts';
import type { FolderWeights } from '../core/status.ts';
import { type TreeFindRequest } from './find.ts';
import type { View } from './tree.ts';
export interface IndexFindRequest extends Omit<TreeFindRequest, 'query' | 'reading'> {
    attempts: readonly Attempt[];
    view: View;
    /** Relative to the root. */
    scope: string;
    /** Answer from what has been read by then. */
    waitMs?: number;
}
declare const methods: {
    wake(view: View): void;
    complete(request: {
        view: View;
        query: Query;
        subsequences: boolean;
        limit: number;
    }, signal: AbortSignal): Promise<import("../core/ranking.ts").Row[]>;
    /** `undefined` when the scope is not a folder of this index. */
    find(request: IndexFindRequest, signal: AbortSignal): Promise<{
        attempt: Attempt;
        entries: import("../core/engine.ts").Entry[];
        total: number;
        unreadable: string[];
        isCut: boolean;
        isWhole: boolean;
    } | undefined>;
    weigh(view: View, signal: AbortSignal): Promise<FolderWeights>;
};
export type IndexMethods = typeof methods;
export {};
