// What the status route tells the card. Types only: the browser half shares them.

export interface Unavailable {
  reason: 'not-windows' | 'no-client' | 'not-running' | 'loading' | 'not-indexed' | 'failed'
  /**
   * Narrows the reason where the cure differs. `wrong-instance` (`not-running`): nothing runs under the name in
   * `everythingInstance`. `ipc-off` and `empty-index` (`not-indexed`): Everything runs, and refuses queries, or has no
   * entry at all. `lacks-entries` (`not-indexed`): it has this root, without some of what the disk has.
   */
  cause?: 'wrong-instance' | 'ipc-off' | 'empty-index' | 'lacks-entries'
  /** With `lacks-entries`: the first few such paths, relative to the root. */
  lacking?: string[]
  /** One English sentence with the cause and its cure, for logs and for the model. */
  message: string
}

export interface EsCandidate {
  path: string
  source: 'configured' | 'extra' | 'path' | 'bundled'
  /** `untried` follows the one in effect; `unusable` cannot be started, or is too old. */
  state: 'in-effect' | 'untried' | 'missing' | 'unusable'
  /** Why it is `missing` or `unusable`. `relative`: `esCommand` is a relative path, which is never looked up. */
  fault?: 'no-such-file' | 'relative' | 'everything-itself' | 'not-es' | 'too-old'
  version?: string
}

export interface EverythingStatus {
  obstacle?: Unavailable
  version?: string
  /** Empty for the default instance. */
  instance?: string
  transport?: 'ipc' | 'es'
  /** In the order of resolution. */
  candidates: EsCandidate[]
}

export interface IndexStatus {
  state: 'building' | 'ready'
  entries: number
  bytes: number
  foldersRead: number
  foldersQueued: number
  unreadableCount: number
  /** The first few, relative to the root. */
  unreadable: string[]
  /** The walk stopped at `maxIndexEntries`. */
  isCut: boolean
}

export interface FolderWeights {
  total: number
  /** Heaviest first. */
  folders: { name: string; entries: number }[]
}

export interface WorkspaceStatus {
  root: string
  /** `none`: the chosen engine cannot answer, for the reason in `obstacle` or `failure`. */
  engine: 'everything' | 'embedded' | 'none'
  /** Why Everything does not answer for this root, unless a setting rules it out. */
  obstacle?: Unavailable
  /** Everything answers, but lacks these entries of the disk (the first few), and perhaps more. */
  lacking?: string[]
  /** Why the embedded index does not answer. */
  failure?: string
  /** Present while an embedded index is held. */
  index?: IndexStatus
  weights?: FolderWeights
  /** Of the latest answer to `@`. */
  lastAnswer?: {
    /** Work was still under way, so asking again may give more. */
    isPartial: boolean
    /** It listed a folder that has more entries than the menu has rows. */
    isListingCut: boolean
    /** The search failed, so its empty list says nothing. */
    isFailed?: true
  }
}

/** Entries of the exclusion lists, or a number for each. */
export interface Hiding<Item> {
  folders: readonly Item[]
  files: readonly Item[]
  /** Lines in the syntax of `.gitignore`. */
  rules: readonly Item[]
}

export interface HiddenCounts extends Hiding<number> {
  /** The paths looked at. */
  total: number
  /** Time ran out before every folder was read. */
  isLowerBound: boolean
}

export interface SearchStatus {
  isWindows: boolean
  /** The engine for a root that Everything indexes. */
  engine: 'everything' | 'embedded' | 'none'
  /** The setting that rules Everything out, if one does. */
  embeddedBy?: 'engine' | 'followLinks'
  everything: EverythingStatus
  workspaces: WorkspaceStatus[]
}

/** Why `fffind` and `ffgrep` are absent though switched on. */
export interface FffAbsence {
  reason: 'name-taken'
  detail: string
}

/** What an entry of a list is tested against: folders' names, files' names, or paths by the rules of `.gitignore`. */
export type HiddenList = keyof Hiding<string>

export interface PluginStatus extends SearchStatus {
  fffAbsence?: FffAbsence
}
