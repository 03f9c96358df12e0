import type { CompletionRequest, Entry } from '../core/engine.ts';
import { type Row } from '../core/ranking.ts';
/** The paths lately used in one workspace. They live in memory only. */
export declare class RecentPaths {
    private readonly used;
    private clock;
    note(entry: Entry): void;
    recency(path: string): number;
    /**
     * Lets used paths win ties. The best rows with history are among the best without it and the used paths, so the
     * engines need not know of history. A path that the engine did not give is shown only if it still exists.
     */
    promote(rows: readonly Row[], request: CompletionRequest, exists: (entry: Entry) => Promise<boolean>): Promise<Row[]>;
}
/** The workspaces in use, with their histories. */
export declare class Workspaces {
    private readonly known;
    /** The latest first. */
    get roots(): string[];
    use(root: string): RecentPaths;
}
