// What `fffind` and `ffgrep` return, and the text that the model reads, which is a pure view of that value.
import { isAbsolute } from 'node:path'
import { withoutLineSuffix } from '../core/query.ts'
import { fold, isAscii, oneLine, unquote } from '../core/text.ts'
import type { Answer, FindArguments, GrepArguments } from '../fff/fff-search.ts'
import { type FileItem, type LineItem, MAX_FILE_BYTES } from '../fff/types.ts'
import { some } from './glob-text.ts'

const NAMED_AT_MOST = 5
const LOOKS_LIKE_REGEX = /[^|]\|[^|]|\.[*+?]|\\[\w.()[\]]|\[[^\]]+\]|^\^|\$$|\(\?|[\w)\]]\{\d/
const REACH_IN = 'To search one, pass it as path.'

export interface FffValue<Item> {
  base: string
  totalMatched: number
  /** There are more matches than were counted. */
  isLowerBound: boolean
  totalFiles: number
  items: Item[]
  cursor?: string
  notes: string[]
}

export function findValue({ query, useGlob, path }: FindArguments, answer: Answer<FileItem>): FffValue<FileItem> {
  const isEmpty = answer.totalMatched === 0
  const isLoose = !useGlob && !isEmpty && answer.offset === 0 && !answer.items.some(holdsWordsOf(query))
  return valueWith(answer, [
    !useGlob && /[*?]/.test(query) && 'The query was taken as text. If it is a glob, call again with useGlob: true.',
    useGlob && isEmpty && globHint(query, path),
    isLoose && 'These are near matches: none holds the query as it is spelled.',
    (isEmpty || isLoose || !answer.gaps.isRepository) &&
      `${leftOut(answer)} were left out. ${REACH_IN} find_files and glob list them too.`,
  ])
}

export function grepValue({ query, mode = 'plain' }: GrepArguments, answer: Answer<LineItem>): FffValue<LineItem> {
  const { oversized, isBinary, ranOutOfTime } = answer.gaps
  const isEmpty = answer.totalMatched === 0
  return valueWith(answer, [
    isEmpty &&
      mode !== 'regex' &&
      LOOKS_LIKE_REGEX.test(query) &&
      'The query was taken as text, but looks like a regex: call again with mode "regex".',
    mode === 'fuzzy' && !isAscii(query) && 'Fuzzy mode forgives typos in ASCII text only, so this was matched exactly.',
    ranOutOfTime && 'Time ran out before every file was searched; narrow path.',
    oversized.length > 0 &&
      `Not searched, because over ${MAX_FILE_BYTES / 2 ** 20} MB: ${some(oversized, NAMED_AT_MOST)}. Use grep.`,
    isBinary && 'Not searched: the file is binary or UTF-16. Use grep.',
    (isEmpty || !answer.gaps.isRepository) &&
      !isBinary &&
      `${leftOut(answer)} were left out. ${REACH_IN} Binary and UTF-16 files are never searched.`,
    isEmpty && !isAscii(query) && 'Files are read as UTF-8, so this cannot match in another encoding, such as GBK.',
  ])
}

export function findText(value: FffValue<FileItem>): string {
  const lines = value.items.map(({ path }) => oneLine(path))
  return text(header(value, ['file', 'files'], 'best first'), lines, value.notes)
}

export function grepText({ mode }: GrepArguments, value: FffValue<LineItem>): string {
  const files = [...Map.groupBy(value.items, ({ path }) => path)]
  const lines = files.flatMap(([path, items]) => ['', oneLine(path), ...numberedLines(items)])
  return text(
    header(value, ['matching line', 'matching lines'], mode === 'fuzzy' ? 'closest first' : 'by file'),
    lines,
    value.notes,
  )
}

function valueWith<Item>(answer: Answer<Item>, own: (string | false | undefined)[]): FffValue<Item> {
  const { base, totalMatched, isLowerBound, totalFiles, items, offset, cursor, gaps, excluded } = answer
  const range = items.length === 0 ? 'No more results.' : `Showing ${offset + 1} to ${offset + items.length}.`
  const notes = [
    cursor
      ? `${range} For the next page, call again with cursor "${cursor}".`
      : offset > 0 && `${range} This is the last page.`,
    ...own,
    gaps.excludedFiles > 0 && `Folders excluded by the user's settings: ${some(excluded, 20)}. ${REACH_IN}`,
    gaps.unreadable.length > 0 && `Not searched, because unreadable: ${some(gaps.unreadable, NAMED_AT_MOST)}`,
  ].filter((note) => typeof note === 'string')
  return { base, totalMatched, isLowerBound, totalFiles, items, ...(cursor && { cursor }), notes }
}

function holdsWordsOf(query: string): (item: FileItem) => boolean {
  const words = fold(withoutLineSuffix(unquote(query))).split(/[\s\\/]+/)
  // Of an absolute path, only the end can be in a result.
  const wanted = isAbsolute(unquote(query)) ? words.slice(-1) : words
  return ({ path }) => wanted.every((word) => fold(path).includes(word))
}

/** The ways in which a glob that looks right matches nothing. */
function globHint(query: string, path: string | undefined): string | undefined {
  if (/\\[\w*]/.test(query)) return 'In a glob, separate folders with "/" on every system.'
  return /^(?!\*\*\/).*\//.test(query)
    ? `A glob with "/" is matched from ${path ? 'path' : 'the top folder'}.`
    : undefined
}

function leftOut({ gaps }: Answer<unknown>): string {
  return gaps.isRepository ? 'Git-ignored files and folders' : 'Hidden and ignored files and dependency folders'
}

function header(value: FffValue<unknown>, [one, many]: [string, string], order: string): string {
  const { base, totalMatched, isLowerBound, totalFiles } = value
  const count = `${isLowerBound && totalMatched > 0 ? 'at least ' : ''}${totalMatched || 'no'} ${totalMatched === 1 ? one : many}`
  const found = `Found ${count} (${totalFiles} ${totalFiles === 1 ? 'file' : 'files'} searched from ${oneLine(base)})`
  return totalMatched === 0 ? `${found}.` : `${found}, ${order}:`
}

function text(heading: string, lines: readonly string[], notes: readonly string[]): string {
  return [heading, ...lines, ...(notes.length > 0 ? [''] : []), ...notes.map((note) => `(${note})`)].join('\n')
}

/** As ripgrep prints them: `7:` for a match and `8-` for context, each line once. */
function numberedLines(items: readonly LineItem[]): string[] {
  const lines = new Map<number, string>()
  for (const { lineNumber, before = [], after = [] } of items) {
    for (const [at, line] of before.entries()) lines.set(lineNumber - before.length + at, `- ${line}`)
    for (const [at, line] of after.entries()) lines.set(lineNumber + 1 + at, `- ${line}`)
  }
  for (const { lineNumber, line, isDefinition } of items)
    lines.set(lineNumber, `${isDefinition ? ' [definition]' : ''}: ${line}`)
  return [...lines].sort(([left], [right]) => left - right).map(([number, line]) => number + withoutControls(line))
}

/** Tabs stay, so that a line can be copied into an edit. */
function withoutControls(line: string): string {
  return line.replace(/[^\P{Cc}\t]|[\u2028\u2029]/gu, '\ufffd')
}
