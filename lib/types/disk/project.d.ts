import type { Entry } from '../core/engine.ts';
import type { ProjectRules, Standing } from '../core/project.ts';
import { type Repository, type Tracked } from './tracked.ts';
/** What ignore files and git say in a folder. Plain data. */
export interface Context {
    /** Equal for contexts that give equal answers. */
    key: number;
    /** A path below the root is spelled from the top of the rules as `lead + path.slice(strip)`. */
    lead: string;
    strip: number;
    /** The rules of each ignore file, spelled from that top. */
    layers: readonly string[];
    repository?: Repository;
    /** The digest of the tracked paths that `key` stands for. */
    trackedDigest?: number;
    /** Files that would have had a say, and could not be read. */
    unread?: readonly string[];
}
/** Is told of each file that an answer depends on before that is read, and again if the reading fails. */
type Watch = (file: string, hasFailed?: true) => void;
/** A folder, and what its parent says of it. */
export interface Place {
    /** Relative to the root, ending in `/`; empty for the root. */
    prefix: string;
    standing: Standing;
    /** Absent for the root, and outside the project. */
    context?: Context;
}
export declare const ROOT_PLACE: Place;
/** Remembers what it has read, so make one for each piece of work. */
export declare class Project {
    readonly rules: ProjectRules;
    private readonly base;
    private readonly isExcludedFolder;
    private readonly isExcludedFile;
    private readonly isQuietFolder;
    private readonly isHidden;
    private readonly matchers;
    private readonly tracked;
    private readonly entered;
    constructor(rules: ProjectRules);
    absolute(relative: string): string;
    /**
     * The place as its own entries see it: with the folder's ignore files and repository. `has` tells which names it
     * holds, and `watch` is given each file that the answer depends on, before that is read.
     */
    enter(place: Place, has: (name: string) => boolean, watch?: (file: string) => void): Place;
    private withOwnRules;
    /** The standing of an entry of a folder that was entered. */
    standingIn({ prefix, standing, context }: Place, name: string, kind: Entry['kind']): Standing;
    /** The standing of any path below the root. It reads the ignore files on the way, and lists no folder. */
    standingOf({ path: relative, kind }: Entry): Standing;
    /** Where to start a walk of a folder, given by its relative path. */
    placeOf(relative: string, kind?: Entry['kind']): Place;
    /** `enter`, for a folder that is not listed. */
    entering(place: Place): Place;
    trackedBy({ repository }: Pick<Context, 'repository'>): Tracked | undefined;
    /** Git tracks no folder but a submodule, and a clone leaves that empty unless it is asked for. */
    isEmptySubmodule(folder: Place & Record<'files' | 'folders', unknown[]>): boolean;
    /** Of a folder that was entered: a tracked path below it that a sparse checkout has left out. */
    sparsePathIn(folder: Place): string | undefined;
    /** A folder of the project that is searched whole was read without one. */
    private contextIn;
    /** Git's index has changed since the walk began, so the answers are not those that the context's key stands for. */
    hasOutrun({ context }: Place): boolean;
    /** Whether the repository tracks anything in the workspace. One of dot files, above it, need not. */
    private tracksRoot;
    private ignores;
    private inRepository;
    /** The rules of a repository that holds the root. A root that those ignore is a project of its own. */
    private aboveRoot;
}
export declare function fromTop({ lead, strip }: Context, relative: string): string;
export declare function repositoryAt(folder: string, watch?: Watch): Repository | undefined;
/** As a linked worktree does, it names its repository in a file. */
export declare function isFurtherJjWorkspace(folder: string, watch?: Watch): boolean;
/** The file that git writes when the checked-out commit changes: the branch's, or `HEAD` if that is detached. */
export declare function tipFileOf(gitFolder: string, commonFolder: string): string;
export {};
