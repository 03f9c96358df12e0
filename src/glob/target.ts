// The `path` argument of `glob`, `fffind` and `ffgrep`.
import { stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import flavour, { isAbsolute, resolve, sep } from 'node:path'
import { SearchError } from '../core/errors.ts'
import { cleanPath } from '../core/pasted-path.ts'
import { relativeInside } from '../core/paths.ts'
import { MAX_QUERY_LENGTH } from '../core/query.ts'
import { oneLine, unquote } from '../core/text.ts'

export interface Target {
  /** The spelling that exists; absent for the workspace itself. */
  spelling?: string
  absolute: string
  isFile: boolean
}

/** Refuses text that is too long, or that no program can be handed. */
export function checkText(name: string, text: string): void {
  if (text.length > MAX_QUERY_LENGTH) {
    throw new SearchError('BAD_INPUT', `${name} has ${text.length} characters; the limit is ${MAX_QUERY_LENGTH}`)
  }
  if (text.includes('\0')) throw new SearchError('BAD_INPUT', `${name} cannot hold a NUL character`)
}

/** Finds `path` as it is written, or else as it was meant: without quotes, with the other slash, from `~`. */
export async function findTarget(workspace: string, path: string | undefined): Promise<Target> {
  if (!(await statOrNothing(workspace))?.isDirectory()) {
    throw new SearchError('NOT_FOUND', `The workspace folder does not exist: ${oneLine(workspace)}`)
  }
  if (path === undefined || unquote(path) === '') return { absolute: workspace, isFile: false }
  checkText('path', path)
  const meant = cleanPath(path, flavour)
    .replace(/^~(?=$|\/)/, homedir)
    .replaceAll('/', sep)
  for (const spelling of new Set([path, meant, meant.normalize('NFC'), meant.normalize('NFD')])) {
    const absolute = resolve(workspace, spelling)
    const stats = await statOrNothing(absolute)
    if (stats?.isDirectory() || stats?.isFile()) return { spelling, absolute, isFile: stats.isFile() }
  }
  throw new SearchError(
    'NOT_FOUND',
    `path is not a folder or file that can be read: ${oneLine(resolve(workspace, meant))}`,
  )
}

/** The segments that lead from `folder` down to `path`; `undefined` when it lies outside. */
export function segmentsBelow(folder: string, path: string): string[] | undefined {
  return relativeInside(folder, path, flavour)?.split('/').filter(Boolean)
}

/** A path as DSH's own search tools show it: an absolute one inside the workspace becomes relative. */
export function displayPath(workspace: string, path: string): string {
  const segments = isAbsolute(path) ? segmentsBelow(workspace, path) : undefined
  return segments ? segments.join(sep) || '.' : path
}

function statOrNothing(path: string) {
  return stat(path).catch(() => undefined)
}
