// What the model reads of a `glob` call: a page of paths, and a note for each thing left out.
import { sep } from 'node:path'
import { VERSION_CONTROL_FOLDERS } from '../core/exclusions.ts'
import type { Settings } from '../core/settings.ts'
import { oneLine } from '../core/text.ts'
import type { GlobArguments, GlobResult } from '../glob/glob.ts'
import type { SkippedFolders } from '../glob/skipped-folders.ts'

/** Under the 50,000 bytes at which DSH cuts the middle out of a result. */
const PAGE_MAX_BYTES = 40_000
const NAMED_AT_MOST = 12

export interface GlobValue {
  root: string
  paths: string[]
  notes: string[]
}

export type PageSettings = Pick<Settings, 'globMaxResults' | 'sampleOverCapGlobResults'>

export function globPage({ root, paths }: Pick<GlobValue, 'root' | 'paths'>, settings: PageSettings): string[] {
  const { globMaxResults, sampleOverCapGlobResults } = settings
  const isSampled = sampleOverCapGlobResults && paths.length > globMaxResults
  let room = PAGE_MAX_BYTES
  return (isSampled ? inTurns(paths, root) : paths).slice(0, globMaxResults).filter((path) => {
    room -= Buffer.byteLength(oneLine(path)) + 1
    return room >= 0
  })
}

export function globText(value: GlobValue, settings: PageSettings): string {
  const list = value.paths.length === 0 ? 'No files found' : globPage(value, settings).map(oneLine).join('\n')
  return value.notes.length === 0 ? list : `${list}\n\n${value.notes.map((note) => `(${note})`).join('\n')}`
}

/** `stored` says where the whole list is, if it could be saved. */
export function pageNote(shown: number, total: number, settings: PageSettings, stored: string | undefined): string {
  const isSampled = settings.sampleOverCapGlobResults && total > settings.globMaxResults
  const basis = isSampled ? 'sampled across top-level folders' : 'newest first'
  const rest = stored ?? 'The complete result could not be saved; narrow pattern or path to see more.'
  return `Showing ${shown} of ${total} paths, ${basis}. ${rest}`
}

export function searchNotes(args: GlobArguments, { root, paths, skipped, unreadable }: GlobResult): string[] {
  const notes = [
    paths.length === 0 && patternHint(args.pattern, root),
    paths.length === 0 && namesVersionControl(args) && 'Version-control folders are never listed; use the shell.',
    skippedNote(skipped, paths.length === 0),
    unreadable.length > 0 && `Not searched, because unreadable: ${some(unreadable, 3)}`,
  ]
  return notes.filter((note) => typeof note === 'string')
}

/** The first few, and how many more there are. */
export function some(items: readonly string[], atMost: number): string {
  const named = items
    .slice(0, atMost)
    .map((item) => oneLine(item.length > 300 ? `${item.slice(0, 150)}…${item.slice(-150)}` : item))
  return named.join(', ') + (items.length > atMost ? ` and ${items.length - atMost} more` : '')
}

function skippedNote({ paths, isComplete }: SkippedFolders, isEmpty: boolean): string | undefined {
  if (paths.length === 0) {
    return isComplete
      ? undefined
      : 'Any dependency or build folder deep in the tree was skipped; include: ["**"] searches all.'
  }
  const names = [...new Set(paths.map((path) => path.slice(path.lastIndexOf('/') + 1)))]
  const others = isComplete ? '' : ', and any like them deeper down'
  if (!isEmpty) return `Skipped folders: ${some(names, NAMED_AT_MOST)}${others}. Name one in include to search it.`
  const include = oneLine(JSON.stringify(names.length <= NAMED_AT_MOST ? names : ['**']))
  return `Skipped folders: ${some(paths, NAMED_AT_MOST)}. To search them, call again with include: ${include}.`
}

function namesVersionControl({ pattern, path = '', include = [] }: GlobArguments): boolean {
  const names = [pattern, path, ...include].flatMap((text) => text.split(/[\\/]/))
  return names.some((name) => VERSION_CONTROL_FOLDERS.includes(name))
}

/** The ways in which a pattern that looks right matches nothing. */
function patternHint(pattern: string, root: string): string | undefined {
  if (/\\[\w*]/.test(pattern)) return 'In pattern, separate folders with "/" on every system.'
  if (/^["'\s]|["']$/.test(pattern)) return 'Quotes and spaces around pattern are taken as part of the name.'
  if (pattern.endsWith('/')) return 'Only files are listed: end pattern with "/**" for those in a folder.'
  if (/^(\.\.?\/|[a-z]:|\/.*\/)/i.test(pattern)) {
    return 'pattern is relative to the workspace, with no leading "./"; pass another folder as path.'
  }
  if (root !== '.' && pattern.includes('/') && !pattern.startsWith('**/')) {
    return 'A pattern with "/" is matched from the workspace, not from path: start it with "**/".'
  }
  if (/\[[^[\]]+\]/.test(pattern)) return 'Brackets match one character; for a name such as "[id]", write "[[]id]".'
  return undefined
}

/** The newest path of each top-level entry, then the second newest of each, and so on. */
function inTurns(paths: readonly string[], root: string): string[] {
  const taken = new Map<string, number>()
  const turns: string[][] = []
  for (const path of paths) {
    const below = root !== '.' && path.startsWith(root) ? path.slice(root.length) : path
    const top = below.split(sep).find((segment) => segment !== '' && segment !== '.') ?? ''
    const turn = taken.get(top) ?? 0
    taken.set(top, turn + 1)
    turns[turn] ??= []
    turns[turn].push(path)
  }
  return turns.flat()
}
