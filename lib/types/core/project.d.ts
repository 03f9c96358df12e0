import type { PlatformPath } from 'node:path';
import type { Entry } from './engine.ts';
import { type Settings } from './settings.ts';
/** `other` is ignored output, a dependency or a nested worktree: still found, but after the project. */
export type Standing = 'project' | 'other' | 'excluded';
/** Plain data, so that it crosses threads. Names apply only to segments below the root. */
export interface ProjectRules {
    root: string;
    /** Default names, in their exact case: such a folder is other unless it holds tracked sources. */
    guessedFolders: readonly string[];
    /** Names that the user added: such a folder is always other. */
    quietFolders: readonly string[];
    excludedFolders: readonly string[];
    excludedFiles: readonly string[];
    /** Lines in the syntax of `.gitignore`, for what is excluded in this workspace alone. */
    hide: readonly string[];
    /** Where the root lies in that workspace, when it is a folder of it. */
    inWorkspace?: string;
    followLinks: boolean;
    /** No ignore file applies, as in an ignored folder that was asked for by name. */
    ignoresNothing?: boolean;
}
export declare function hiddenIn(root: string, { workspaceRules }: Settings, flavour: PlatformPath): string[];
/** The rules for a walk that starts at another folder. Those of `hide` hold only inside their workspace. */
export declare function rulesAt(rules: ProjectRules, folder: string, flavour: PlatformPath): ProjectRules;
/** A folder's own rules, after those of the workspace if that holds the folder and does not hide it. */
export declare function nestedRules(workspace: ProjectRules, own: ProjectRules, flavour: PlatformPath): ProjectRules;
/** Before the disk is asked, an entry is taken for other if it lies in a folder that is known to be, or is quiet. */
export declare function otherGuess(otherFolders: readonly string[], quietFolders: readonly string[]): (entry: Entry) => boolean;
/** Parts a list of folder names into the default ones, which are guesses, and the user's own. */
export declare function splitGuesses(names: readonly string[], defaults: readonly string[]): {
    guessedFolders: string[];
    quietFolders: string[];
};
export declare function projectRules(root: string, settings: Settings, flavour: PlatformPath): ProjectRules;
