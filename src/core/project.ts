// What decides whether a path is part of the project. `disk/project.ts` applies it.
import type { PlatformPath } from 'node:path'
import type { Entry } from './engine.ts'
import { touchesFolder } from './exclusions.ts'
import { isHiddenWhole, rulesMeantBy } from './hiding.ts'
import { folderKey, relativeInside } from './paths.ts'
import { spelledFromTop } from './rule-escapes.ts'
import { DSH_QUIET_FOLDERS, type Settings } from './settings.ts'

/** `other` is ignored output, a dependency or a nested worktree: still found, but after the project. */
export type Standing = 'project' | 'other' | 'excluded'

/** Plain data, so that it crosses threads. Names apply only to segments below the root. */
export interface ProjectRules {
  root: string
  /** Default names, in their exact case: such a folder is other unless it holds tracked sources. */
  guessedFolders: readonly string[]
  /** Names that the user added: such a folder is always other. */
  quietFolders: readonly string[]
  excludedFolders: readonly string[]
  excludedFiles: readonly string[]
  /** Lines in the syntax of `.gitignore`, for what is excluded in this workspace alone. */
  hide: readonly string[]
  /** Where the root lies in that workspace, when it is a folder of it. */
  inWorkspace?: string
  followLinks: boolean
  /** No ignore file applies, as in an ignored folder that was asked for by name. */
  ignoresNothing?: boolean
}

export function hiddenIn(root: string, { workspaceRules }: Settings, flavour: PlatformPath): string[] {
  const key = folderKey(root, flavour)
  const own = workspaceRules.filter(({ workspace }) => folderKey(workspace, flavour) === key)
  return own.flatMap(({ hide }) => hide.flatMap((line) => rulesMeantBy(line, root)))
}

/** The rules for a walk that starts at another folder. Those of `hide` hold only inside their workspace. */
export function rulesAt(rules: ProjectRules, folder: string, flavour: PlatformPath): ProjectRules {
  const workspace = flavour.join(rules.root, (rules.inWorkspace ?? '').replace(/[^/]+/g, '..'))
  const inWorkspace = relativeInside(workspace, folder, flavour)
  return { ...rules, root: folder, inWorkspace, hide: inWorkspace === undefined ? [] : rules.hide }
}

/** A folder's own rules, after those of the workspace if that holds the folder and does not hide it. */
export function nestedRules(workspace: ProjectRules, own: ProjectRules, flavour: PlatformPath): ProjectRules {
  const { hide, inWorkspace } = rulesAt(workspace, own.root, flavour)
  if (!inWorkspace || hide.length === 0 || isHiddenWhole(hide, inWorkspace)) return own
  return { ...own, inWorkspace, hide: [...hide, ...spelledFromTop(own.hide, `${inWorkspace}/`)] }
}

/** Before the disk is asked, an entry is taken for other if it lies in a folder that is known to be, or is quiet. */
export function otherGuess(otherFolders: readonly string[], quietFolders: readonly string[]) {
  const prefixes = otherFolders.map((folder) => `${folder}/`)
  const isQuiet = (name: string) => quietFolders.includes(name)
  return (entry: Entry) =>
    prefixes.some((prefix) => `${entry.path}/`.startsWith(prefix)) || touchesFolder(entry, isQuiet)
}

/** Parts a list of folder names into the default ones, which are guesses, and the user's own. */
export function splitGuesses(names: readonly string[], defaults: readonly string[]) {
  return {
    guessedFolders: names.filter((name) => defaults.includes(name)),
    quietFolders: names.filter((name) => !defaults.includes(name)),
  }
}

export function projectRules(root: string, settings: Settings, flavour: PlatformPath): ProjectRules {
  return {
    root,
    ...splitGuesses(settings.quietDirectories, DSH_QUIET_FOLDERS),
    excludedFolders: [...settings.excludeInQuery, ...settings.excludedDirectories],
    excludedFiles: settings.excludeFilePatterns,
    hide: hiddenIn(root, settings, flavour),
    followLinks: settings.followLinks,
  }
}
