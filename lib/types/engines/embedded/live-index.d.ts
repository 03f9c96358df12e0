import type { ProjectRules } from '../../core/project.ts';
import type { IndexStatus } from '../../core/status.ts';
import { Rounds } from '../../runtime/rounds.ts';
import { type Folder } from './folder.ts';
import { type Readers } from './refresh.ts';
import { Tree } from './tree.ts';
export declare class LiveIndex {
    readonly tree: Tree;
    readonly rules: ProjectRules;
    readonly readers: Readers;
    readonly maxEntries: number;
    readonly project: Rounds;
    readonly rest: Rounds;
    urgent: Promise<unknown> | undefined;
    private readonly rereads;
    private readonly life;
    private toolPasses;
    private passes;
    private entriesBeforePasses;
    private wasSearched;
    constructor(rules: ProjectRules, readers: Readers, maxEntries: number);
    /** Starts the rounds that are due. */
    tick(withRest: boolean): void;
    /** The folder that these names lead to, as far as the tree knows. */
    known(names: readonly string[]): Folder | undefined;
    /** A file's path in the case that the tree has, or as it is if the tree lacks it. */
    spellingOf(path: string): string;
    /** As `known`, with every folder on the way as it is on disk now. `byPinyin`: a name may spell a Chinese one's start. */
    open(names: readonly string[], { byPinyin, readsLast, signal }?: {
        byPinyin?: boolean | undefined;
        readsLast?: boolean | undefined;
        signal?: AbortSignal | undefined;
    }): Promise<Folder | undefined>;
    /** For a tool: resolves when all below `scope`, or its project alone, holds every change made before the call. */
    catchUp(scope: Folder, withRest: boolean, signal: AbortSignal): Promise<void>;
    /** The topmost folders below `scope` that are not the project's, shallowest first. */
    otherTops(scope: Folder): Folder[];
    /** A pass has met a change and is not through: most of a tree that was just moved in may be unread. */
    get isChanging(): boolean;
    get failure(): string | undefined;
    /** For a keystroke. With no reader, no rows would pass for a reading that is under way. */
    checkFirstRound(): void;
    private checkRoot;
    /** Absent while only typed folders have been read. */
    status(withRest: boolean): IndexStatus | undefined;
    close(): void;
    private pass;
}
