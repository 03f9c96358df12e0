import type { Entry, EverythingEngine, FindPage } from '../core/engine.ts';
import type { Exclusions } from '../core/exclusions.ts';
import type { Reading } from '../core/finding.ts';
import type { Settings } from '../core/settings.ts';
import type { HiddenCounts, Hiding, SearchStatus, WorkspaceStatus } from '../core/status.ts';
type LaterSetting = 'ranking' | 'workspaceRules';
/** A program that spells out every setting of the first release must still compile. */
export type GivenSettings = Omit<Settings, LaterSetting> & Partial<Pick<Settings, LaterSetting>>;
export interface FileSearchOptions {
    /** Read at each use; a missing field takes its default. Values must be clean: see `readSettings`. */
    settings?: () => Partial<Settings>;
    /** Called once for each distinct cause. */
    warn?: (message: string) => void;
    /** Takes the place of the Everything on this machine. */
    everything?: EverythingEngine;
    /** The caller asks again after a partial answer, as a menu does, so `complete` need not wait for a first reading. */
    asksAgain?: boolean;
}
/** The arguments of `find_files`, as given. */
export interface FindArguments {
    query?: string;
    path?: string;
    foldersOnly?: boolean;
    filesOnly?: boolean;
    limit?: number;
    offset?: number;
    /** `newest` and `largest` give each entry its time and size. `largest` lists files, unless folders are asked for. */
    sort?: 'name' | 'newest' | 'largest';
}
export interface ProjectFilesArguments {
    query: string;
    /** A folder that exists; by default the root. One outside the project is searched as a project of its own. */
    scope?: string;
    /** Every file in the scope counts, ignored or not. */
    isWhole?: boolean;
    /** What a workspace that holds the root hides, and where the root lies in it. These replace the root's own rules. */
    inherited?: {
        hide: readonly string[];
        inWorkspace: string;
    };
    limit: number;
}
export interface ProjectFiles extends Pick<FindPage, 'emptySubmodules'> {
    /** Relative to the root, with `/`; the best first. */
    paths: string[];
    /** The matches that were not cut as too weak. */
    total: number;
    /** Counting stopped at `total`. */
    isLowerBound: boolean;
    /** The project's files in the scope. */
    totalFiles: number;
    /** A path holds each word of the query as it is spelled. */
    isExact: boolean;
    /** The topmost folders that were left out as not the project's, relative to the scope. */
    otherFolders: string[];
    /** Ignore files and git's own that could not be read. Absolute. */
    unreadRules?: string[];
    /** Sentences on what was not searched. */
    caveats: string[];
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
    /** Matches that the workspace's rules took off this page. The next page starts after them too. */
    hidden?: number;
    exclusions: Exclusions;
}
export interface StatusOptions {
    /** Detect Everything and its clients anew. */
    recheck?: boolean;
    /** Count the top-level folders of each workspace. This builds an embedded index where there is none. */
    weigh?: boolean;
    /** The place, from 0, of the one workspace to count. */
    only?: number;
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
/** Apart from `FileSearch`, so that a program's own implementation of that stays whole. */
export interface FullFileSearch extends FileSearch {
    /** The project's files, ranked as for `@`, with every change made before the call. It opens no file. */
    findProjectFiles(root: string, args: ProjectFilesArguments, signal?: AbortSignal): Promise<ProjectFiles>;
    /** Starts reading the project, unless the root is a home folder or a drive. Never rejects. */
    warm(root: string): Promise<void>;
    /** How many paths each entry would hide in this workspace, whether or not it is saved. */
    countHidden(root: string, entries: Partial<Hiding<string>>, signal?: AbortSignal): Promise<HiddenCounts>;
}
export {};
