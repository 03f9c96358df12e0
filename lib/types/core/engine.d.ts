import type { Exclusions } from './exclusions.ts';
import type { Attempt, Reading } from './finding.ts';
import type { Query } from './query.ts';
import type { EverythingStatus, FolderWeights, Unavailable } from './status.ts';
export type EntryKind = 'file' | 'directory';
export interface Entry {
    /** Relative to the root, with `/`, in the disk's spelling, and with no closing slash. */
    path: string;
    kind: EntryKind;
}
/** Kinds of match, best first: the whole name or stem; its start; inside it; abbreviations and typos; a folder above. */
export type Tier = 'whole' | 'prefix' | 'within' | 'fuzzy' | 'path';
export interface CompletionRequest {
    /** Absolute, in the user's spelling. */
    root: string;
    /** Never empty. */
    query: Query;
    /** The parts of a site's address, if the text may be one. */
    route?: readonly string[];
    exclusions: Exclusions;
    quietFolders: readonly string[];
    /** Abbreviations and typos are wanted. */
    subsequences: boolean;
    limit: number;
    order: 'best' | 'dsh';
    /** The topmost folders known to lie outside the project, shallowest first. */
    otherFolders: readonly string[];
    /** The caller has the whole project in memory, so only the rest matters. */
    holdsProject: boolean;
    /** The first row is settled, and the caller waits only a moment for more. */
    isOptional: boolean;
    /** Whether such a match could still get a row, beside the caller's own rows and all candidates shown to it. */
    hasRoom(candidates: readonly Entry[], tier: Tier, isOther?: boolean): boolean;
    /** Some candidates did not come in time, so it is worth asking again. */
    noteLate?(): void;
}
export interface FindRequest {
    workspace: string;
    /** An absolute folder that exists, or `undefined` for all that the engine indexes. */
    scope: string | undefined;
    /** An empty text lists the whole scope. */
    query: Query;
    reading: Reading;
    kind: EntryKind | undefined;
    /** Version-control folders below the scope are left out too. */
    exclusions: Exclusions;
    offset: number;
    limit: number;
    /** An answer that takes the engine one reply may come whole, in place of the page. */
    mayBeWhole?: boolean;
}
/** A call of `find_files`, with the readings of its text in the order in which they are tried. */
export type FindCall = Omit<FindRequest, 'query' | 'reading'> & {
    attempts: readonly Attempt[];
};
export interface FoundEntry extends Entry {
    /** With a sort by time or size: milliseconds since 1970, and bytes. */
    modified?: number;
    size?: number;
}
export interface FindPage {
    /** Absolute native paths under the scope's own spelling, in the groups of `findGroup`, each in a stable order. */
    entries: FoundEntry[];
    total: number;
    /** The search was cut, so there may be more. */
    isLowerBound?: boolean;
    /** Sentences on what was not searched, or may be missing. */
    caveats: string[];
    /** Absolute. Those of the project in the scope that are not checked out; absent when there are none. */
    emptySubmodules?: string[];
}
export interface EverythingEngine {
    /** Candidates, in no order. Some may not match. */
    complete(request: CompletionRequest, signal: AbortSignal): Promise<Entry[]>;
    /** The page of the first attempt that matches. */
    findFirst(call: FindCall, signal: AbortSignal): Promise<FindPage & {
        attempt: Attempt;
    }>;
    /** Counts the entries under each top-level folder, without the excluded ones. */
    weigh(root: string, exclusions: Exclusions, signal: AbortSignal): Promise<FolderWeights>;
    dispose(): Promise<void>;
    /**
     * Why Everything cannot answer for `root` (`undefined`: for the machine), or `undefined` when it can. It answers
     * from what it knows and checks again in the background; only a root's first call waits, and briefly.
     */
    obstacle(root: string | undefined, signal: AbortSignal): Promise<Unavailable | undefined>;
    /** The first few paths that the disk has under `root` and Everything lacks, if a check has found any. */
    lacking?(root: string): string[] | undefined;
    /** With `recheck`, detects the clients and Everything anew. */
    status(recheck: boolean): Promise<EverythingStatus>;
}
