// Matching lines as they are shown: cut around the match, with their context.
import { printable } from '../core/text.ts'
import { LINES_AHEAD } from './delivered.ts'
import { type NearMatcher, nearMatcher } from './fuzzy.ts'
import { givenPath, type Run, runRipgrep } from './run.ts'
import type { GrepItem, GrepRequest } from './types.ts'

const LINE_MAX_BYTES = 600
const SHOWN_BEFORE_MATCH = 60
const MAX_RANGES = 10
const MODIFIERS =
  'export|default|declare|pub(?:\\([\\w ]+\\))?|public|private|protected|internal|static|abstract|final|sealed|partial|' +
  'fileprivate|open|data|override|virtual|async|unsafe|extern|readonly|local'
const KEYWORDS =
  'class|struct|enum|interface|trait|(?:protocol|extension)(?= [A-Z])|impl|record|namespace|module|mod|object|type|typedef|' +
  'function|func|fun|fn|def(?:module|macro|protocol|impl)?p?'
const DEFINITIONS = [
  `(?:(?:${MODIFIERS}|@\\w+) +)*(?:${KEYWORDS})\\*? +[\\p{L}_$(]`,
  `(?:(?:${MODIFIERS}) +)+(?:const|let|var|val) `,
  `(?:(?:${MODIFIERS}) +)+[\\w<>[\\],.? ]*\\w\\(`,
].join('|')
/** These count only with no indent: `const rate`, `bool Cart::add(`, `Cart::Cart(`. */
const AT_MARGIN = /(?:const|let|var|#define) |(?:\w[\w:<>,*& ]* [*&]*\w+::\w+|(\w+)::~?\1)\((?!.*;$)/
/** In C++, `class Cart;` only announces one. */
const DECLARED_AHEAD = /\s*class \w+;$/
/** A guess from the line's first words, for the common languages. */
const DEFINITION = new RegExp(`^(?!${DECLARED_AHEAD.source})(?:\\s*(?:${DEFINITIONS})|${AT_MARGIN.source})`, 'u')

export interface FileCount {
  path: string
  count: number
}

type Range = [start: number, end: number]
export type Line = GrepItem & { lineNumber: number; typos?: number }
export type Search = Omit<Run, 'read'>

interface Printed {
  type: string
  data: {
    path: { text: string }
    /** `bytes`, in base 64, when the line is not valid UTF-8. */
    lines: { text?: string; bytes?: string }
    line_number: number
    submatches: { start: number; end: number }[]
  }
}

/** At least the first `needed` matching lines of these files, in their order. A count may be 0 for unknown. */
export async function readLines(
  search: Search,
  request: GrepRequest,
  counts: readonly FileCount[],
  needed: number,
  signal: AbortSignal,
): Promise<Line[]> {
  const rounds: Line[][] = []
  // A file that was edited after it was counted may have fewer, and a short answer would pass for the last page.
  for (let at = 0, missing = needed; at < counts.length && missing > 0; ) {
    const paths: string[] = []
    for (let expected = 0; at < counts.length && expected < missing; expected += counts[at++].count) {
      paths.push(counts[at].path)
    }
    const { lines, printed } = await linesOf(paths, { search, request, needed }, signal)
    rounds.push(lines)
    missing -= printed
  }
  return rounds.flat()
}

/** `printed` also counts the lines that fuzzy mode drops. */
async function linesOf(
  paths: readonly string[],
  { search, request, needed }: { search: Search; request: GrepRequest; needed: number },
  signal: AbortSignal,
): Promise<{ lines: Line[]; printed: number }> {
  const { beforeContext, afterContext } = request
  const nearestIn = request.mode === 'fuzzy' ? matcherFor(request) : undefined
  let printed = 0
  const found = new Map(paths.map((path) => [path, { matches: [] as Line[], shown: new Map<number, string>() }]))

  function read(output: string): string {
    const records = output.split('\n')
    for (const record of records.slice(0, -1)) {
      const { type, data }: Printed = JSON.parse(record)
      const file = (type === 'match' || type === 'context') && found.get(givenPath(data.path.text))
      if (!file) continue
      const whole = data.lines.text ?? bytesOf(data).toString()
      const text = whole.slice(0, whole.endsWith('\r\n') ? -2 : whole.endsWith('\n') ? -1 : undefined)
      if (beforeContext + afterContext > 0) file.shown.set(data.line_number, excerpt(text, []).line)
      if (type !== 'match') continue
      printed++
      const match = matchOf(text, data, request, nearestIn)
      if (match) file.matches.push(match)
    }
    return records[records.length - 1]
  }
  const flags = [
    '--json',
    `--max-count=${needed + LINES_AHEAD}`,
    `--before-context=${beforeContext}`,
    `--after-context=${afterContext}`,
  ]
  await runRipgrep({ ...search, args: [...search.args, ...flags], read, thin: withFewMatches }, paths, signal)

  const lines = [...found.values()].flatMap(({ matches, shown }) => {
    const context = (from: number, length: number) =>
      Array.from({ length }, (_, at) => shown.get(from + at) ?? []).flat()
    for (const match of matches) {
      if (beforeContext > 0) match.before = context(match.lineNumber - beforeContext, beforeContext)
      if (afterContext > 0) match.after = context(match.lineNumber + 1, afterContext)
    }
    return matches
  })
  return { lines, printed }
}

/** ripgrep lists every match of a line, and a generated line may have millions. No JSON string holds this mark. */
const SUBMATCH = '{"match":'

function withFewMatches(piece: string): string {
  const first = piece.split(SUBMATCH, MAX_RANGES + 2)
  if (first.length < MAX_RANGES + 2) return piece
  return first.with(-1, piece.slice(piece.lastIndexOf(SUBMATCH) + SUBMATCH.length)).join(SUBMATCH)
}

/** Of at least the line's first `length` bytes. */
function bytesOf({ lines }: Printed['data'], length?: number): Buffer {
  return lines.text === undefined ? Buffer.from(lines.bytes ?? '', 'base64') : Buffer.from(lines.text.slice(0, length))
}

/** A generated line may have megabytes, so this goes through it once, and only as far as is shown. */
function rangesOf(text: string, data: Printed['data']): Range[] {
  const submatches = data.submatches.slice(0, MAX_RANGES)
  const shown = submatches.filter(({ start }) => start - submatches[0].start < LINE_MAX_BYTES)
  const bytes = bytesOf(data, shown.at(-1)?.end ?? 0)
  let [read, length] = [0, 0]
  const offset = (byte: number) => {
    length += bytes.toString('utf8', read, byte).length
    read = byte
    return Math.min(text.length, length)
  }
  return shown.map(({ start, end }) => [offset(start), offset(end)])
}

function matcherFor(request: GrepRequest): NearMatcher {
  // `İ` is the one letter that is longer in lower case, which would shift the range.
  const inCase = (each: string) => (request.ignoreCase === false ? each : each.replaceAll('İ', 'i').toLowerCase())
  const nearestIn = nearMatcher(inCase(request.query))
  return (line) => nearestIn(inCase(line))
}

function matchOf(text: string, data: Printed['data'], request: GrepRequest, nearestIn?: NearMatcher): Line | undefined {
  const near = nearestIn?.(text)
  if (nearestIn && !near) return undefined
  return {
    path: givenPath(data.path.text),
    lineNumber: data.line_number,
    ...excerpt(text, near ? [near.range] : rangesOf(text, data)),
    ...(near && { typos: near.typos }),
    ...(request.classifyDefinitions && { isDefinition: DEFINITION.test(text.slice(0, 200)) }),
  }
}

/** The line, or the part of a long one that starts just before the first match, with `…` for what is cut. */
function excerpt(text: string, ranges: Range[]): { line: string; ranges: Range[] } {
  if (text.length <= LINE_MAX_BYTES && Buffer.byteLength(printable(text)) <= LINE_MAX_BYTES)
    return { line: text, ranges }
  const wanted = Math.max(0, (ranges[0]?.[0] ?? 0) - SHOWN_BEFORE_MATCH)
  const start = /[\udc00-\udfff]/.test(text[wanted]) ? wanted + 1 : wanted
  const rest = printable(text.slice(start, start + LINE_MAX_BYTES))
  const end = start + new TextEncoder().encodeInto(rest, new Uint8Array(LINE_MAX_BYTES)).read
  const shift = start > 0 ? start - 1 : 0
  return {
    line: `${start > 0 ? '…' : ''}${text.slice(start, end).toWellFormed()}${end < text.length ? '…' : ''}`,
    ranges: ranges.filter(([from]) => from < end).map(([from, to]) => [from - shift, Math.min(to, end) - shift]),
  }
}
