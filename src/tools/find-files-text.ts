// What `find_files` returns, and the text that the model reads, which is a pure view of that value.
import { resolve, sep } from 'node:path'
import { messageOf, SearchError, type SearchErrorCode } from '../core/errors.ts'
import { oneLine } from '../core/text.ts'
import type { FindArguments, FindResult } from '../search/types.ts'

export interface FindValue {
  /** What was searched for; empty for a listing. */
  query: string
  /** Absent when every drive that Everything indexes was searched. */
  scope?: string
  total: number
  offset: number
  /** Absent on the last page. */
  nextOffset?: number
  /** Absolute. Folders end in a separator. */
  paths: string[]
  /** How the query was read, and what was not searched. */
  notes: string[]
}

export interface FindContext {
  workspace: string
  /** `findScope` allows no other folder. */
  isConfined: boolean
  followLinks: boolean
  maxPathBytes: number
}

/** Braces, alternatives, anchors and escapes, which a model may take for syntax. */
const LOOKS_LIKE_SYNTAX = /\{[^{]*,|[|[]|^\^|\$$|\\\.|\.\+/

/** The page is cut short, never its text, so that `nextOffset` leads to the first path that was not shown. */
export function findValue(args: FindArguments, result: FindResult, context: FindContext): FindValue {
  const { query, scope, total, offset } = result
  const paths: string[] = []
  let room = context.maxPathBytes
  for (const { path, kind } of result.entries) {
    room -= Buffer.byteLength(oneLine(path)) + 2
    if (room < 0 && paths.length > 0) break
    paths.push(kind === 'directory' && !path.endsWith(sep) ? path + sep : path)
  }
  const nextOffset = offset + paths.length
  return {
    query,
    ...(scope === undefined ? {} : { scope }),
    total,
    offset,
    ...(paths.length > 0 && nextOffset < total ? { nextOffset } : {}),
    paths,
    notes: notesOf(args, result, context),
  }
}

function notesOf(args: FindArguments, result: FindResult, context: FindContext): string[] {
  const { workspace, isConfined, followLinks } = context
  const { engine, query, scope, reading, total, exclusions, caveats } = result
  const notes: string[] = []
  if (!args.path?.trim() && scope === resolve(workspace)) {
    notes.push(
      `Only the workspace was searched${isConfined ? ", by the user's settings" : '; pass path for another folder'}.`,
    )
  }
  if (reading === 'loose' && total > 0) {
    notes.push('No name holds that text, so it was read loosely: as part of a path, words in any order, or pinyin.')
  }
  if (total === 0) {
    if (LOOKS_LIKE_SYNTAX.test(query)) notes.push('Only * and ? are special in query; for braces or classes, use glob.')
    const links = followLinks && engine === 'embedded' ? '' : ' and linked'
    notes.push(`Version-control${links} folders were not searched; to search one, pass it as path.`)
  }
  const folders = [...new Set([...exclusions.prunedFolders, ...exclusions.filteredFolders])]
  if (folders.length > 0)
    notes.push(`Folders excluded by the user's settings: ${folders.join(', ')}. To search one, pass it as path.`)
  if (exclusions.prunedFiles.length > 0 && !args.foldersOnly) {
    notes.push(`Files excluded by the user's settings: ${exclusions.prunedFiles.join(', ')}.`)
  }
  return [...notes, ...caveats]
}

export function findText(args: FindArguments, value: FindValue): string {
  const { total, nextOffset, paths, notes } = value
  const more = nextOffset === undefined ? [] : [`${total - nextOffset} more: call again with offset ${nextOffset}.`]
  return [header(args, value), ...[...paths, ...more, ...notes].map(oneLine)].join('\n')
}

function header(args: FindArguments, { query, scope, total, offset, paths }: FindValue): string {
  const [one, many] = args.foldersOnly
    ? ['folder', 'folders']
    : args.filesOnly
      ? ['file', 'files']
      : ['file or folder', 'files or folders']
  const count = total === 1 ? `1 ${one}` : `${total || 'no'} ${many}`
  const matching = query === '' ? '' : ` matching ${quoted(query)}`
  const where = scope === undefined ? 'on the drives that Everything indexes' : `under ${quoted(scope)}`
  const found = `Found ${count}${matching} ${where}`
  if (total === 0) return `${found}.`
  if (paths.length === 0) return `${found}, so offset ${offset} is past the end.`
  return paths.length === total ? `${found}:` : `${found}; showing ${offset + 1} to ${offset + paths.length}:`
}

const ENGINE_FAULTS: readonly SearchErrorCode[] = ['ENGINE_UNAVAILABLE', 'ENGINE_FAILED', 'TIMED_OUT']

/** One line with the cause, and with the way round where other arguments would not help. */
export function failureText(error: unknown): string {
  const cause = oneLine(messageOf(error))
  const isEngineFault = error instanceof SearchError && ENGINE_FAULTS.includes(error.code)
  return isEngineFault ? `${cause.replace(/\.$/, '')}. The glob tool can search without an index.` : cause
}

/** Backslashes stay single, so that a Windows path can be copied from the text. */
function quoted(text: string): string {
  return oneLine(text) === text ? `"${text}"` : oneLine(text)
}
