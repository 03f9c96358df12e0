// What a search tool stores in the log beside its text. The browser half draws the tools' rows from it.
// The required fields are those of DSH's own search tools, and all that older logs hold.

interface CommonMeta {
  /** Not every result is in this metadata. */
  truncated: boolean
  /** Every result, on this page or not. */
  total: number
  /** Counting stopped at `total`. */
  isLowerBound?: boolean
  /** The absolute folder that relative paths start from. */
  base?: string
  /** What the model was told was skipped. */
  notes?: string[]
}

export interface PathsMeta extends CommonMeta {
  shape: 'paths'
  paths: string[]
  /** For each path, its time, size or count. */
  details?: string[]
}

export interface LineMatch {
  lineNumber: number
  line: string
  /** Where the query matches, as UTF-16 offsets in `line`. */
  ranges?: [start: number, end: number][]
  before?: string[]
  after?: string[]
}

export interface FileMatches {
  path: string
  matches: LineMatch[]
}

export interface MatchesMeta extends CommonMeta {
  shape: 'matches'
  files: FileMatches[]
}

export type ToolMeta = PathsMeta | MatchesMeta

/** A log may be cut short, or be from another tool of that name. */
export function isToolMeta(value: unknown): value is ToolMeta {
  const { shape, paths, files, truncated, total, notes = [], details = [], base = '' } = Object(value)
  if (typeof truncated !== 'boolean' || !Number.isInteger(total) || total < 0 || !isTexts(notes)) return false
  if (typeof base !== 'string') return false
  if (shape === 'paths') return isTexts(paths) && isTexts(details)
  const isMatch = ({ lineNumber, line, before = [], after = [], ranges = [] }: Fields) =>
    Number.isInteger(lineNumber) &&
    typeof line === 'string' &&
    [before, after].every(isTexts) &&
    isListOf(ranges, Array.isArray)
  const isFile = ({ path, matches }: Fields) => typeof path === 'string' && isListOf(matches, isMatch)
  return shape === 'matches' && isListOf(files, isFile)
}

type Fields = Record<string, unknown>
const isTexts = (list: unknown) => Array.isArray(list) && list.every((item) => typeof item === 'string')
const isListOf = (list: unknown, test: (item: Fields) => boolean) =>
  Array.isArray(list) && list.every((item) => test(Object(item)))

export interface NumberedLine<Match = LineMatch> {
  number: number
  text: string
  /** Absent on a line of context. */
  match?: Match
}

/** Matches and their context in the file's order, each line once. */
export function numberedLines<Match extends Partial<LineMatch>>(matches: readonly Match[]): NumberedLine<Match>[] {
  const lines = new Map<number, NumberedLine<Match>>()
  const add = (texts: readonly string[], first: number, match?: Match) => {
    for (const [at, text] of texts.entries()) lines.set(first + at, { number: first + at, text, match })
  }
  for (const { lineNumber = 0, before = [], after = [] } of matches) {
    add(before, lineNumber - before.length)
    add(after, lineNumber + 1)
  }
  for (const match of matches) add([match.line ?? ''], match.lineNumber ?? 0, match)
  return [...lines.values()].sort((left, right) => left.number - right.number)
}
