import { LRUCache } from 'lru-cache';
import type { EntryKind } from '../core/engine.ts';
import type { ProjectRules } from '../core/project.ts';
import type { Row } from '../core/ranking/order.ts';
import { type History, Work } from '../core/ranking/work.ts';
import type { Folder } from '../engines/embedded/folder.ts';
import { LiveIndex } from '../engines/embedded/live-index.ts';
import type { Threads } from '../runtime/threads.ts';
import { Lookups } from './lookups.ts';
import type { ReaderMethods } from './reader.entry.ts';
/** A keystroke waits this long at most for the disk, then answers from what is known. */
export declare const DISK_WAIT_MS = 150;
export type Readers = Threads<ReaderMethods>;
/** What is kept in memory: Everything may answer for the rest, or for all. */
export type Holding = 'nothing' | 'project' | 'all';
export interface Setup {
    rules: ProjectRules;
    maxEntries: number;
    holds: Holding;
}
export declare class Workspace {
    readonly index: LiveIndex;
    readonly readers: Readers;
    holds: Holding;
    /** Rows that were looked for on disk a moment ago. The next key's are mostly the same. */
    readonly seen: LRUCache<string, "late" | EntryKind, unknown>;
    readonly standings: LRUCache<string, Pick<Row, "isBeside" | "isOther">, unknown>;
    readonly lookups: Lookups;
    /** Calls under way. */
    users: number;
    private readonly history;
    private readonly life;
    private readonly opening;
    private log;
    private changed;
    private weighed;
    private grown;
    private firstKeyAt;
    private typingSince;
    private typedAt;
    private usesHistory;
    private ticker;
    constructor({ rules, maxEntries, holds }: Setup, readers: Readers);
    /** Reads the project and its history, ahead of the first keystroke. */
    warm(usesHistory: boolean): void;
    /** Someone is typing. Resolves when the tree is fresh, unless that would take too long. */
    wake(usesHistory: boolean): Promise<void>;
    /** Whether an answer that names nothing should wait for more of the first reading. */
    get isNew(): boolean;
    /** The project is being read for the first time, with no other engine to answer for it, and that has not stalled. */
    isReadingProject(): boolean;
    /** The rounds that have yet to end for the first time. */
    get building(): Promise<void> | undefined;
    /** Tells, after a search that starts now, whether it missed part of a change, or what happened before this typing. */
    watchForMissedRounds(): (ofHistoryAlone: boolean) => boolean;
    /** A typed folder as it is on disk now. Keystrokes share a reading that outlasts them. */
    open(names: readonly string[], byPinyin?: boolean): Promise<Folder | undefined>;
    work(used: History['used']): Work;
    /** For a tool, which may be called for long with nobody typing. A first or dear reading serves the next call. */
    workForTool(used: History['used']): Promise<Work>;
    close(): void;
    /** Starts the rounds that are due. A keystroke that does not wait for them is searched first, on a quiet machine. */
    tick(): void;
    private readHistory;
}
