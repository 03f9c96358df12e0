import { LRUCache } from 'lru-cache';
import type { WorkspaceStatus } from '../core/status.ts';
/** What DSH's own thread remembers of a workspace. It outlives the index, and is never written to disk. */
export interface Visit {
    root: string;
    /** The paths used in its conversations. */
    used: LRUCache<string, true>;
    lastTyped?: string;
    lastAnswer?: WorkspaceStatus['lastAnswer'];
    /** When that answer was given, if it was partial. */
    partialAt?: number;
    /** Everything failed its last search here, so all is held in memory until it answers again. */
    isFallenBack?: boolean;
}
export declare class Visits {
    private readonly known;
    /** The latest first. */
    get roots(): string[];
    peek(root: string): Visit | undefined;
    use(root: string): Visit;
}
