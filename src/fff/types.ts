// What passes between DSH and the fff helper.

export const GREP_MODES = ['plain', 'regex', 'fuzzy'] as const
export type GrepMode = (typeof GREP_MODES)[number]

export interface SearchRequest {
  query: string
  /** The workspace, or `basePath`. */
  base: string
  /** The absolute path of the folder or file to search. */
  target: string
  isFile: boolean
  /** Names and patterns of the folders to leave out below the target. */
  excluded: readonly string[]
  pageSize: number
  cursor?: string
  watch: boolean
  scanTimeoutMs: number
  /** When to answer with whatever has been found, as from `Date.now`. */
  deadline: number
  /** A folder that the helper may make. Both sides remove it, so that it also goes when one of them dies. */
  scratch: string
}

export interface FindRequest extends SearchRequest {
  useGlob: boolean
}

export interface GrepRequest extends SearchRequest {
  mode: GrepMode
  beforeContext: number
  afterContext: number
  classifyDefinitions: boolean
}

export interface FileItem {
  /** Relative to the base; absolute outside it. */
  path: string
}

export interface LineItem extends FileItem {
  lineNumber: number
  line: string
  before?: string[]
  after?: string[]
  isDefinition?: boolean
}

/** What a search did not look at, besides ignored and binary files. */
export interface Gaps {
  /** Outside a git repository, fff also leaves out hidden files and dependency folders. */
  isRepository: boolean
  excludedFiles: number
  oversized: string[]
  unreadable: string[]
  /** The one file asked for is binary. */
  isBinary?: boolean
  /** The deadline came before the last file. */
  ranOutOfTime?: boolean
}

export interface Page<Item> {
  totalMatched: number
  /** Counting stopped at `totalMatched`. */
  isLowerBound: boolean
  totalFiles: number
  items: Item[]
  /** How many items earlier pages held. */
  offset: number
  cursor?: string
  gaps: Gaps
}

export type HelperApi = {
  find(request: FindRequest, signal: AbortSignal): Promise<Page<FileItem>>
  grep(request: GrepRequest, signal: AbortSignal): Promise<Page<LineItem>>
}

/** fff reads no larger file. */
export const MAX_FILE_BYTES = 10 * 1024 * 1024
/** A finder that is not used for this long is closed, and the helper ends with its last one. */
export const IDLE_MS = 10 * 60_000
