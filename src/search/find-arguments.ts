// Checks the arguments of `find_files`, and resolves them into one final form. Synchronous, so for a reader thread.
import path from 'node:path'
import type { EntryKind } from '../core/engine.ts'
import { refuse, SearchError } from '../core/errors.ts'
import { afterRoot, cleanPath } from '../core/pasted-path.ts'
import { relativeInside } from '../core/paths.ts'
import { MAX_QUERY_LENGTH } from '../core/query.ts'
import type { Settings } from '../core/settings.ts'
import { oneLine, unquote } from '../core/text.ts'
import { realPathOf } from '../disk/links.ts'
import { locate } from '../disk/locate.ts'
import { meantPath } from '../disk/meant-path.ts'
import { statusOf } from '../disk/stamp.ts'
import type { FindArguments } from './types.ts'

const DEFAULT_FIND_LIMIT = 50
const MAX_FIND_LIMIT = 500
const FIND_SORTS = ['name', 'newest', 'largest'] as const

interface Given {
  workspace: string
  args: FindArguments
  findScope: Settings['findScope']
}

export interface ReadFindArguments {
  text: string
  /** Absent when nothing narrows the search. */
  scope: string | undefined
  kind: EntryKind | undefined
  offset: number
  limit: number
}

export function readFindArguments({ workspace, args, findScope }: Given): ReadFindArguments {
  const { foldersOnly, filesOnly } = args
  const limit = args.limit ?? DEFAULT_FIND_LIMIT
  const offset = args.offset ?? 0
  if (foldersOnly && filesOnly) refuse('foldersOnly and filesOnly cannot both be true; omit both to get both kinds')
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_FIND_LIMIT) {
    refuse(`limit must be a whole number from 1 to ${MAX_FIND_LIMIT}, not ${limit}; use offset for more`)
  }
  if (!Number.isSafeInteger(offset) || offset < 0) refuse(`offset must be a whole number, 0 or more, not ${offset}`)
  if ((args.query ?? '').length > MAX_QUERY_LENGTH)
    refuse(`query is over ${MAX_QUERY_LENGTH} characters; give part of a name`)

  if (!FIND_SORTS.includes(args.sort ?? 'name')) refuse(`sort must be one of ${FIND_SORTS.join(', ')}`)
  if ((args.path ?? '').length > MAX_QUERY_LENGTH) refuse(`path is over ${MAX_QUERY_LENGTH} characters`)

  const given = unquote(args.path ?? '')
  const named = given === '' ? undefined : existingFolder(workspace, given)
  const { text, scope } = splitPath(unquote(args.query ?? ''), named, workspace)
  if (findScope === 'workspace' && scope !== undefined) confine(scope, workspace)

  const tidied = text.replace(/([\\/])(?:\.?[\\/])+/g, '$1')
  const name = tidied.replace(/^(\*\*[\\/]|\.[\\/])+/, '').replace(/[\\/]$/, '')
  const namesFolder = name !== '' && /[\\/]$/.test(text)
  return {
    text: /^\**$/.test(name) ? '' : namesFolder && filesOnly ? `${name}/**` : name,
    scope: scope ?? (findScope === 'workspace' ? workspace : undefined),
    kind: filesOnly ? 'file' : foldersOnly || namesFolder ? 'directory' : args.sort === 'largest' ? 'file' : undefined,
    offset,
    limit,
  }
}

function existingFolder(workspace: string, given: string): string {
  const { absolute, kind } = locate(workspace, given, 'directory')
  if (kind === 'file') refuse(`path ${oneLine(absolute)} is a file; pass its folder`)
  if (!kind) throw new SearchError('NOT_FOUND', `the folder ${oneLine(absolute)} does not exist, or cannot be read`)
  return absolute
}

/** A query that spells the way to a folder, from the top or from the workspace, means the rest of it in that folder. */
function splitPath(
  text: string,
  scope: string | undefined,
  workspace: string,
): { text: string; scope: string | undefined } {
  // Alone, `~` is part of a name, as in `~$plan.docx`.
  const cleaned = text === '~' ? text : meantPath(text)
  const isAbsolute = path.isAbsolute(cleaned)
  const absolute = isAbsolute ? cleaned : cleanPath(path.join(workspace, cleaned), path)
  // With no such folder, a leading slash stands for the top of the scope.
  const unsplit = { text: isAbsolute ? cleanPath(text, path.posix).replace(/^\/+/, '') : text, scope }
  if (!/\/./.test(cleaned)) return unsplit
  if (scope !== undefined) {
    const spellsScope = isAbsolute || relativeInside(scope, workspace, path) === undefined
    const rest = spellsScope ? afterRoot(scope, absolute) : undefined
    return rest === undefined ? unsplit : { text: rest, scope }
  }
  if (!isAbsolute && !cleaned.startsWith('../')) return unsplit
  const folder = path.dirname(absolute.replace(/([*?]).*/s, '$1'))
  // Outside the workspace its case counts, or `/Home/Index.cshtml` would be looked for in `/home`.
  const mayBeThere = folder !== '/' && (afterRoot(workspace, folder) !== undefined || statusOf(folder))
  const located = mayBeThere ? locate(workspace, folder, 'directory') : undefined
  if (located?.kind !== 'directory') return unsplit
  return { text: absolute.slice(folder.length).replace(/^\/+/, ''), scope: located.absolute }
}

function confine(scope: string, workspace: string): void {
  const [top, folder] = [workspace, scope].map(realPathOf)
  if (top && folder && relativeInside(top, folder, path) !== undefined) return
  throw new SearchError(
    'OUTSIDE_WORKSPACE',
    `${oneLine(scope)} is outside the workspace, and the setting findScope confines the search to ${oneLine(workspace)}`,
  )
}
