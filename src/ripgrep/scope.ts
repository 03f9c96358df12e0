// Where a search starts: the `path` argument, and the rules that hold below it. Synchronous, so for worker threads.
import flavour, { basename, dirname, isAbsolute, join, sep } from 'node:path'
import type { EntryKind } from '../core/engine.ts'
import { SearchError } from '../core/errors.ts'
import { relativeInside } from '../core/paths.ts'
import { type ProjectRules, rulesAt } from '../core/project.ts'
import { oneLine, unquote } from '../core/text.ts'
import type { Listing } from '../disk/folder-reader.ts'
import { locate } from '../disk/locate.ts'
import { isFurtherJjWorkspace, type Place, Project, ROOT_PLACE, repositoryAt } from '../disk/project.ts'
import { isAbsent, statusOf } from '../disk/stamp.ts'
import type { LeftOut, Reason, Where } from './types.ts'

export const KEPT_PATHS = 20

export interface Scope {
  /** The folder searched, or the folder of the one file. */
  folder: string
  file?: string
  /** `path` in the spelling that exists. */
  spelling?: string
  /** The segments from the root to `folder`; absent outside the root. */
  route?: string[]
  /** Where to start, under these rules. A place that is not project is searched whole. */
  rules: ProjectRules
  place: Place
}

export function scopeOf({ rules, path = '' }: Where): Scope {
  const { root } = rules
  if (!canEnter(root)) {
    const why = isAbsent(root) || statusOf(root)?.isFile() ? 'does not exist' : 'cannot be read'
    throw new SearchError('NOT_FOUND', `The workspace folder ${why}: ${oneLine(root)}`)
  }
  if (unquote(path) === '') return { folder: root, route: [], ...startIn(rules, []) }
  const { absolute, kind, spelling } = locate(root, path)
  if (kind !== 'file' && !canEnter(absolute)) {
    const isSparse = () => new Project(rules).sparsePathIn(ROOT_PLACE) !== undefined
    const why = isAbsent(absolute) ? `was not found${isSparse() ? ' in this sparse checkout' : ''}` : 'cannot be read'
    throw new SearchError('NOT_FOUND', `path ${why}: ${oneLine(absolute)}`)
  }
  const [folder, file] = kind === 'file' ? [dirname(absolute), basename(absolute)] : [absolute]
  const route = relativeInside(root, folder, flavour)?.split('/').filter(Boolean)
  const start = route ? startIn(rules, route) : startIn(rulesAt(rules, folder, flavour), [])
  return { folder, file, spelling, route, ...start }
}

/** ripgrep is started inside the folder, which takes more rights than seeing it. */
function canEnter(folder: string): boolean {
  return statusOf(`${folder}${sep}.`)?.isDirectory() === true
}

function startIn(rules: ProjectRules, route: readonly string[]): Pick<Scope, 'rules' | 'place'> {
  const project = new Project(rules)
  const relative = route.join('/')
  const whole = { rules: { ...rules, hide: [] }, place: { prefix: `${relative}/`, standing: 'other' } } as const
  for (let depth = 1; depth <= route.length; depth++) {
    const above = route.slice(0, depth)
    const place = project.placeOf(above.join('/'))
    if (project.entering(place).standing === 'project') continue
    if (place.standing === 'excluded') return whole
    // A nested worktree, or a clone that is ignored, is a project of its own.
    const top = join(rules.root, ...above)
    if (repositoryAt(top) || isFurtherJjWorkspace(top))
      return startIn({ ...whole.rules, root: top }, route.slice(depth))
    if (depth === route.length) return whole
  }
  const ignoresNew = (kind: EntryKind, prefix: string) =>
    project.standingOf({ path: `${prefix}any.name`, kind }) !== 'project'
  // `logs/*` ignores all that a folder holds. A list of the allowed endings does so everywhere, and marks no folder.
  const { prefix } = whole.place
  const ignoresAll =
    relative !== '' && ignoresNew('file', prefix) && (ignoresNew('directory', prefix) || !ignoresNew('file', ''))
  // A repository's own list of allowed names says what its project is.
  return ignoresAll && !statusOf(project.absolute(`${prefix}.git`))
    ? whole
    : { rules, place: project.placeOf(relative) }
}

/** A path as DSH's own search tools show it: an absolute one inside the root becomes relative. */
export function displayPath(root: string, path: string): string {
  const relative = isAbsolute(path) ? relativeInside(root, path, flavour) : undefined
  return relative === undefined ? path : relative.replaceAll('/', sep) || '.'
}

/** Turns a path below the scope's folder, with `/`, into the one to show. */
export function displayBelow(shownFolder: string): (path: string) => string {
  const prefix = shownFolder === '' || /[\\/]$/.test(shownFolder) ? shownFolder : shownFolder + sep
  return sep === '/' ? (path) => prefix + path : (path) => prefix + path.replaceAll('/', sep)
}

export function leaveOut(leftOut: LeftOut, reason: Reason, path: string): void {
  leftOut[reason] ??= { paths: [], count: 0 }
  if (leftOut[reason].count++ < KEPT_PATHS) leftOut[reason].paths.push(path)
}

/** What git tracks and the disk lacks, and the rules that could not be read. `prefix` is the listing's, below the scope. */
export function noteGapsOf(
  leftOut: LeftOut,
  project: Project,
  listing: Listing,
  { prefix, display }: { prefix: string; display(path: string): string },
): void {
  if (project.isEmptySubmodule(listing)) leaveOut(leftOut, 'emptySubmodule', display(prefix.slice(0, -1)) || '.')
  const sparse = prefix === '' && project.sparsePathIn(listing)
  if (sparse) leaveOut(leftOut, 'sparse', display(sparse))
  for (const file of listing.context?.unread ?? []) {
    const { paths = [] } = leftOut.unreadRules ?? {}
    if (paths.length < KEPT_PATHS && !paths.includes(file)) leaveOut(leftOut, 'unreadRules', file)
  }
}
