// What `fffind` and `ffgrep` share: the project that they search, their time limit and their value.

import flavour from 'node:path'
import { PROJECT_PATH_ALIASES } from '../core/argument-names.ts'
import { SearchError } from '../core/errors.ts'
import { folderKey } from '../core/paths.ts'
import { nestedRules, type ProjectRules, projectRules } from '../core/project.ts'
import type { Settings } from '../core/settings.ts'
import { oneLine } from '../core/text.ts'
import { meantPath } from '../disk/meant-path.ts'
import type { Found, GrepItem } from '../ripgrep/types.ts'
import { withDeadline } from '../runtime/abortable.ts'
import { counted, leftOutNotes, notesOf } from './notes.ts'
import type { Cursor } from './pager.ts'
import { type Call, COUNT, type Means, required, TEXT, type Value } from './tool.ts'

/** The search stops after this share of the time, so that it can still say what it found. */
const SEARCHING_SHARE = 0.9

export const PATH = {
  type: 'string',
  description: 'Folder or file to keep to, even an ignored one.',
  aliases: PROJECT_PATH_ALIASES,
} as const

export const PAGE_FIELDS = {
  base: required({ ...TEXT, description: 'The folder that relative paths start from.' }),
  totalMatched: required(COUNT),
  isLowerBound: required({ type: 'boolean', description: 'Counting stopped at totalMatched.' }),
  totalFiles: required(COUNT),
  cursor: { ...TEXT, description: 'Absent on the last page.' },
}

export interface PageValue<Item> extends Value {
  base: string
  totalMatched: number
  isLowerBound: boolean
  totalFiles: number
  items: Item[]
  cursor?: string
}

export interface ProjectCall {
  rules: ProjectRules
  signal: AbortSignal
  deadline: number
}

/** A link is followed only when `path` names it. */
export function toolRules(root: string, settings: Settings): ProjectRules {
  return { ...projectRules(flavour.resolve(root), settings, flavour), followLinks: false }
}

/** For a cursor, which holds for any spelling of its `path`. */
export function placeKey({ root }: ProjectRules, path = ''): string[] {
  return [root, folderKey(flavour.resolve(root, meantPath(path)), flavour)]
}

export function inProject<Result>(
  { settings, searcher }: Means,
  call: Call,
  work: (project: ProjectCall) => Promise<Result>,
): Promise<Result> {
  const { basePath, toolCallTimeoutMs } = settings()
  const deadline = Date.now() + Math.round(toolCallTimeoutMs * SEARCHING_SHARE)
  async function search(signal: AbortSignal): Promise<Result> {
    let rules = toolRules(await call.workspace(), settings())
    if (basePath !== '') {
      const base = await searcher.call('scopeOf', { rules, path: basePath }, signal).catch((error) => {
        if (error?.code !== 'NOT_FOUND') throw error
      })
      if (!base || base.file)
        throw new SearchError('NOT_FOUND', `The setting basePath is not a folder: ${oneLine(basePath)}`)
      rules = nestedRules(rules, toolRules(base.folder, settings()), flavour)
    }
    return work({ rules, signal, deadline })
  }
  return withDeadline('The search', toolCallTimeoutMs, [call.signal], (signal) =>
    search(signal).catch((error) => {
      if (!signal.aborted || call.signal.aborted) throw error
      throw new SearchError('TIMED_OUT', `No answer within ${toolCallTimeoutMs} ms; narrow path, or use glob or grep`)
    }),
  )
}

/** As in a folder of logs, where one other match would pass for all. A compiler may leave three files beside a source. */
export const isMostlyIgnored = ({ ignoredFiles = 0, totalFiles }: Found<unknown>) => ignoredFiles > 4 * totalFiles

export function pageValue<Item extends GrepItem>(
  root: string,
  cursor: Cursor,
  found: Found<Item>,
  hints: readonly string[],
): PageValue<Item> {
  const { total, isLowerBound, totalFiles, leftOut } = found
  const { note, ...page } = cursor.page(found)
  const isEmpty = total === 0 && !leftOut.secret
  const notes = notesOf(note, hints, leftOutNotes(leftOut, isEmpty || isMostlyIgnored(found)))
  return { base: root, totalMatched: total, isLowerBound, totalFiles, ...page, notes }
}

export function headerOf(
  { base, totalMatched, isLowerBound, totalFiles }: PageValue<unknown>,
  what: string,
  order: string,
  isUnfinished = false,
) {
  const count = `${isLowerBound && totalMatched > 0 ? 'at least ' : ''}${counted(totalMatched, what)}`
  const searched = `${counted(totalFiles, 'file')} ${isUnfinished ? 'partly ' : ''}searched`
  const found = `Found ${count} (${searched} from ${oneLine(base)})`
  return totalMatched === 0 ? `${found}.` : `${found}, ${order}:`
}
