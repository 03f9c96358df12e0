// What passes between the tools and the threads that search for them.
import type { ProjectRules } from '../core/project.ts'

export const ENTRY = 'tool-search.cjs'
export const GREP_MODES = ['plain', 'regex', 'fuzzy'] as const
export type GrepMode = (typeof GREP_MODES)[number]
export const GREP_OUTPUTS = ['lines', 'files', 'count'] as const

export interface Where {
  /** Their root is the folder that paths start from. */
  rules: ProjectRules
  /** The folder or file to keep to, as it was written. */
  path?: string
}

export interface Selection extends Where {
  include: readonly string[]
  exclude: readonly string[]
  /** `include` is read as ripgrep would read it in the scope, and in no other way. */
  isAsWritten?: boolean
}

/** The first few of some paths, shallowest first, and how many there are. */
export interface Some {
  paths: string[]
  count: number
}

/** What a search did not look at. */
export type LeftOut = Partial<Record<Reason, Some>>
/** `guessed` folders are left out by their name alone, and `named` ones though a glob spells it; a `secret` or `binary` file is listed only if it matched. */
export type Reason =
  | 'ignored'
  | 'named'
  | 'guessed'
  | 'worktree'
  | 'excluded'
  | 'excludedFile'
  | 'anyExcludedFile'
  | 'link'
  | 'namedLink'
  | 'linkedFile'
  | 'unreadable'
  | 'unreadRules'
  | 'secret'
  | 'binary'
  | 'document'
  | 'otherCase'
  | 'fromPath'
  | 'deeper'
  | 'ofChoice'
  | 'matchedFolder'
  | 'absentFolder'
  | 'emptySubmodule'
  | 'sparse'
  | 'versionControl'

export interface PageRequest {
  /** The keys of the items that earlier pages held. */
  delivered: readonly string[]
  pageSize: number
}

export interface Found<Item> {
  /** The next items, with one more than a page if there is one. */
  items: Item[]
  /** What a cursor keeps of each. By default, its path. */
  keys?: string[]
  /** Earlier pages may have shown some of them, before an edit. */
  mayRepeat?: boolean
  total: number
  isLowerBound: boolean
  totalFiles: number
  /** How many of the files that were asked for are ignored, in the project's own folders. */
  ignoredFiles?: number
  leftOut: LeftOut
}

export interface TextQuery {
  query: string
  mode: GrepMode
  /** By default, case counts only in a query with a capital. */
  ignoreCase?: boolean
  encoding?: string
}

export interface GrepRequest extends Selection, TextQuery, PageRequest {
  output: (typeof GREP_OUTPUTS)[number]
  beforeContext: number
  afterContext: number
  classifyDefinitions: boolean
  /** When to answer with whatever has been found, as from `Date.now`. */
  deadline: number
}

/** What the main thread adds to a request. */
export interface GrepMeans {
  ripgrep: string
  filters?: SharedArrayBuffer
  watches: boolean
}

export interface GrepItem {
  /** Relative to the root; absolute outside it. */
  path: string
  count?: number
  lineNumber?: number
  line?: string
  ranges?: [start: number, end: number][]
  before?: string[]
  after?: string[]
  isDefinition?: boolean
}

export interface GrepResult extends Found<GrepItem> {
  matchedLines: number
  /** The index lacked enough of these files to be worth adding to. */
  wantsIndex: boolean
}

export interface GlobRequest extends Where {
  pattern: string
  /** The skipped folders to search as well. */
  include: readonly string[]
  pageSize: number
  /** Fill the page from all top-level folders. */
  isSampled: boolean
  /** How many paths to send as a list. */
  maxPaths: number
  maxBytes: number
}

export interface GlobResult {
  root: string
  /** Newest first. */
  paths: string[]
  total: number
  page: string[]
  /** Every path, one a line: a single string crosses threads at no cost. */
  text: string
  /** How the pattern was read, when nothing matched it as written. */
  liberties: string[]
  /** The pattern starts with a folder that the project lacks. */
  isStuckAtTop: boolean
  /** Relative to the searched folder, with `/`, and the names among them. */
  skipped: Some & { names: string[] }
  leftOut: LeftOut
}
