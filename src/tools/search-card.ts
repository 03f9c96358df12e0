// The metadata that a search tool stores in the log, and the card that DSH draws from it. It has the shape of the
// built-in tools' metadata, which newer hosts read directly.
import type { SearchResultView, ToolResult } from '@deepseek-ai/dsh-tools'

export const CARD_MAX_BYTES = 32 * 1024

type LineMatch = { lineNumber: number; line: string }
type FileMatches = { path: string; matches: LineMatch[] }

export type PathsMeta = { shape: 'paths'; paths: string[]; truncated: boolean; total: number }
export type MatchesMeta = { shape: 'matches'; files: FileMatches[]; truncated: boolean; total: number }

const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value))

/** As many of `paths` as fit. `total` counts every result, on this page or not. */
export function pathsMeta(paths: readonly string[], total: number, maxBytes = CARD_MAX_BYTES): PathsMeta {
  const meta: PathsMeta = { shape: 'paths', paths: [], truncated: false, total }
  let room = maxBytes - bytesOf(meta)
  for (const path of paths) {
    room -= bytesOf(path) + 1
    if (room < 0) break
    meta.paths.push(path)
  }
  return { ...meta, truncated: meta.paths.length < total }
}

/** As many of `matches` as fit, grouped by file. `total` counts every match, on this page or not. */
export function matchesMeta(
  matches: readonly ({ path: string } & LineMatch)[],
  total: number,
  maxBytes = CARD_MAX_BYTES,
): MatchesMeta {
  const meta: MatchesMeta = { shape: 'matches', files: [], truncated: false, total }
  const files = new Map<string, FileMatches>()
  let room = maxBytes - bytesOf(meta)
  let kept = 0
  for (const { path, lineNumber, line } of matches) {
    const file = files.get(path) ?? { path, matches: [] }
    room -= bytesOf({ lineNumber, line }) + 1 + (files.has(path) ? 0 : bytesOf(file) + 1)
    if (room < 0) break
    file.matches.push({ lineNumber, line })
    files.set(path, file)
    kept++
  }
  return { ...meta, files: [...files.values()], truncated: kept < total }
}

/** For `presentResult`. A failed call or malformed metadata gives `undefined`, and so DSH's plain row. */
export function searchCard({ isError, meta }: ToolResult): SearchResultView | undefined {
  if (isError || !isRecord(meta)) return undefined
  const { shape, paths, files, truncated, total } = meta
  if (typeof truncated !== 'boolean' || !isCount(total)) return undefined
  const card = { card: 'search', truncated, total } as const
  if (shape === 'paths' && isListOf(paths, isText)) return { ...card, shape, paths }
  if (shape === 'matches' && isListOf(files, isFileMatches)) return { ...card, shape, files }
  return undefined
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

function isText(value: unknown): value is string {
  return typeof value === 'string'
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0
}

function isListOf<T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] {
  return Array.isArray(value) && value.every(isItem)
}

function isLineMatch(value: unknown): value is LineMatch {
  return isRecord(value) && isCount(value.lineNumber) && isText(value.line)
}

function isFileMatches(value: unknown): value is FileMatches {
  return isRecord(value) && isText(value.path) && isListOf(value.matches, isLineMatch)
}
