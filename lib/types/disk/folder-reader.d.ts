import { type Dirent } from 'node:fs';
import type { ProjectRules, Standing } from '../core/project.ts';
import { type Seen } from './links.ts';
import { type Place, Project } from './project.ts';
export interface Subfolder {
    name: string;
    standing: Standing;
    /** For a followed link: where it really leads. */
    target?: string;
    /** A walk enters it only when it is named: see `closedFolders`. */
    isClosed?: boolean;
}
/** A folder as it was read. Its `standing` is its own: a nested worktree shows only now that it is other. */
export interface Listing extends Place {
    /** The files of the folder's own standing. */
    files: string[];
    /** In a folder of the project: the files that are not part of it. */
    otherFiles: string[];
    /** Absent when no setting excludes any. */
    excludedFiles?: string[];
    /** Excluded ones too. */
    folders: Subfolder[];
    /** `isUnchanged(stamp, folder, watched)` tells whether reading it again would give the same. */
    stamp: number;
    /** Ignore files, git's index and links, which change while their folder does not. */
    watched: string[];
    /** The entries that the system lists as links, followed or not. One with no `target` is broken, or a placeholder. */
    links?: Map<string, Seen>;
    /** The system's code, when the folder could not be read. */
    error?: string;
}
/** Remembers the ignore rules that it has read, so make one for each piece of work. */
export declare class FolderReader {
    readonly project: Project;
    private resolved;
    constructor(rules: ProjectRules);
    get realRoot(): string;
    /** A stamp doubles the calls to the disk, so only a listing that is to be kept has one. */
    read(place: Place, { isKept }?: {
        isKept?: boolean | undefined;
    }): Listing;
    /** What a relative path counts as now, under the rules for links. */
    look(relative: string): Seen;
    protected entriesOf(folder: string): Dirent[];
    /** A link that cannot count is not looked through. */
    protected passesOver(relative: string): boolean;
    /** A folder that a build has just deleted holds nothing. A lost share, and a name that is not UTF-8, look alike. */
    private wasRemoved;
    private add;
    private resolve;
}
/** Where to read a subfolder: the same object for as long as the listing is used. */
export declare function placeBelow({ prefix, context }: Listing, folder: Subfolder): Place;
