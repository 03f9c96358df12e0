import type { CompletionRequest, Engine, FindCall, FindPage } from '../core/engine.ts';
import type { Exclusions } from '../core/exclusions.ts';
import type { Attempt } from '../core/finding.ts';
import type { Row } from '../core/ranking.ts';
import type { Settings } from '../core/settings.ts';
import type { FolderWeights, WorkspaceStatus } from '../core/status.ts';
/** The engine for wherever Everything is not: a packed index of each root, in a thread of its own. */
export declare class EmbeddedEngine implements Engine {
    private readonly settings;
    private readonly pool;
    private readonly walks;
    private isDisposed;
    constructor(settings: () => Settings);
    get roots(): string[];
    /** Starts building or checking a root's index, ahead of the first query. */
    wake(root: string, exclusions: Exclusions): Promise<void>;
    complete(request: CompletionRequest, signal: AbortSignal): Promise<Row[]>;
    /** Tries all the attempts on one walk, or one check of the index. */
    findFirst(request: FindCall, signal: AbortSignal): Promise<FindPage & {
        attempt: Attempt;
    }>;
    weigh(root: string, exclusions: Exclusions, signal: AbortSignal): Promise<FolderWeights>;
    status(root: string): Pick<WorkspaceStatus, 'index' | 'failure'>;
    release(root: string): void;
    dispose(): Promise<void>;
    /** The workspace is indexed on first use; a folder in it, or elsewhere, uses an index only if one is held. */
    private findIndexed;
    private findByWalk;
    private rules;
    private view;
}
