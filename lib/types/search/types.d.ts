import type { Entry, EverythingEngine, FindPage } from '../core/engine.ts';
import type { Exclusions } from '../core/exclusions.ts';
import type { Reading } from '../core/finding.ts';
import type { Settings } from '../core/settings.ts';
import type { SearchStatus, WorkspaceStatus } from '../core/status.ts';
export interface FileSearchOptions {
    /** Read at each use; a missing field takes its default. Values must be clean: see `readSettings`. */
    settings?: () => Partial<Settings>;
    /** Called once for each distinct cause. */
    warn?: (message: string) => void;
    /** Takes the place of the Everything on this machine. */
    everything?: EverythingEngine;
}
/** The arguments of `find_files`, as given. */
export interface FindArguments {
    query?: string;
    path?: string;
    foldersOnly?: boolean;
    filesOnly?: boolean;
    limit?: number;
    offset?: number;
}
export interface FindResult extends FindPage {
    engine: 'everything' | 'embedded';
    /** The folder searched; absent when it was every drive that Everything indexes. */
    scope?: string;
    /** What was searched for, after quotes or a line suffix were dropped; empty for a listing of the scope. */
    query: string;
    /** `loose` when no name held the text and a loose reading found these. */
    reading: Reading;
    offset: number;
    exclusions: Exclusions;
}
export interface StatusOptions {
    /** Detect Everything and its clients anew. */
    recheck?: boolean;
    /** Count each workspace's top-level folders. This builds an embedded index where there is none yet. */
    weigh?: boolean;
    /** Workspaces to report besides those that were searched lately. */
    roots?: readonly string[];
}
export interface FileSearch {
    /** The rows for the text after `@`. Never rejects: a failure gives an empty list and a warning. */
    complete(root: string, typed: string, signal?: AbortSignal): Promise<Entry[]>;
    /** Rejects with a `SearchError` that names the cause. */
    find(workspace: string, args: FindArguments, signal?: AbortSignal): Promise<FindResult>;
    /** Notes that a path, absolute or relative to `root`, was mentioned, read or written. Never rejects. */
    noteUse(root: string, path: string): Promise<void>;
    /** One workspace's state. Cheap enough for a keystroke, and builds nothing. */
    workspaceStatus(root: string): Promise<WorkspaceStatus>;
    status(options?: StatusOptions): Promise<SearchStatus>;
    dispose(): Promise<void>;
}
