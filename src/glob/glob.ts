import { isAbsolute, sep } from 'node:path'
import { SearchError } from '../core/errors.ts'
import { nameTest } from '../core/exclusions.ts'
import { compareCodeUnits, fold } from '../core/text.ts'
import type { DiskThreads } from './disk-threads.ts'
import { EVERYWHERE, namedFolders, reachOf } from './pattern.ts'
import { listFiles } from './ripgrep.ts'
import { type Listing, ripgrepArguments } from './ripgrep-arguments.ts'
import { ANY_DEPTH, readOpenings, SkipRules } from './skip-rules.ts'
import type { SkippedFolders } from './skipped-folders.ts'
import { FEW_FOLDERS, isPlain } from './small-tree.ts'
import { checkText, displayPath, findTarget, segmentsBelow, type Target } from './target.ts'

/** Skipped folders are a footnote to a list, for which this many are looked through. An empty answer gets them all. */
const FOOTNOTE_FOLDERS = 500

export interface GlobArguments {
  pattern: string
  path?: string
  include?: readonly string[]
}

export interface GlobOptions {
  ripgrep: string
  threads: DiskThreads
  workspace: string
  /** Names and patterns of the folders to skip. */
  skipped: readonly string[]
  maxOutputBytes: number
}

export interface GlobResult {
  root: string
  /** Newest first. */
  paths: string[]
  skipped: SkippedFolders
  /** ripgrep's words for each folder that it could not read. */
  unreadable: string[]
}

export async function glob(args: GlobArguments, options: GlobOptions, signal: AbortSignal): Promise<GlobResult> {
  const { workspace, threads, maxOutputBytes } = options
  checkArguments(args)
  const target = await findTarget(workspace, args.path)
  const route = segmentsBelow(workspace, target.absolute) ?? []
  const listing = planListing(args, options, target)
  const rules = new SkipRules(listing.skipped, listing.openings)
  const rootLength = target.spelling?.length ?? 0
  const files: { path: string; modified: number }[] = []
  let bytes = 0

  async function take(printed: string[]): Promise<void> {
    const shown = printed.filter((path) => rules.shows(withSlashes(path.slice(rootLength))))
    for (const path of shown) bytes += Buffer.byteLength(path) + 1
    if (bytes > maxOutputBytes) {
      throw new SearchError('BAD_INPUT', `The matching paths pass ${maxOutputBytes} bytes; narrow pattern or path`)
    }
    const absolute = shown.map((path) => (isAbsolute(path) ? path : workspace + sep + path))
    const times = await threads.of(workspace).worker.call('modifiedTimes', absolute, signal)
    for (const [at, path] of shown.entries()) files.push({ path: displayPath(workspace, path), modified: times[at] })
  }

  const walk = (maxFolders: number) =>
    threads.of(workspace).worker.call('skippedFolders', { root: target.absolute, route, listing, maxFolders }, signal)
  const { smallSearches } = threads.of(workspace)
  const search = JSON.stringify([target.absolute, listing.reach, listing.skipped.length, listing.openings])

  async function list(wasSmall: boolean): Promise<string[]> {
    const tree = { root: target.absolute, listing }
    const found =
      wasSmall && isPlain(listing) && (await threads.of(workspace).worker.call('listSmallTree', tree, signal))
    if (found) {
      await take(found.map((segments) => spelledBelow(target, segments)))
      return []
    }
    const command = { program: options.ripgrep, args: ripgrepArguments(listing, wasSmall), cwd: workspace }
    return listFiles(command, take, signal)
  }

  const [near, unreadable] = await Promise.all([walk(FOOTNOTE_FOLDERS), list(smallSearches.has(search))])
  const isSmall = near.entered <= FEW_FOLDERS && !rules.root.isOpen && listing.openings.length === 0
  smallSearches[isSmall ? 'add' : 'delete'](search)
  const { skipped } = files.length > 0 || near.skipped.isComplete ? near : await walk(Infinity)
  files.sort((left, right) => right.modified - left.modified || compareCodeUnits(left.path, right.path))
  return {
    root: displayPath(workspace, target.spelling ?? '.'),
    paths: files.map(({ path }) => path),
    skipped,
    unreadable,
  }
}

export function checkArguments({ pattern, include = [] }: GlobArguments): void {
  checkText('pattern', pattern)
  if (pattern.trim() === '') throw new SearchError('BAD_INPUT', 'pattern must not be empty')
  for (const entry of include) checkText('An entry of include', entry)
}

function planListing({ pattern, include = [] }: GlobArguments, options: GlobOptions, target: Target): Listing {
  const isSkipped = nameTest(options.skipped)
  const route = segmentsBelow(options.workspace, target.absolute)
  const openings = [
    ...readOpenings(include, [route?.join('/') ?? '', withSlashes(target.absolute)]),
    ...namedFolders(pattern)
      .filter(isSkipped)
      .map((name) => [ANY_DEPTH, fold(name)]),
  ]
  const opensAll = route?.some(isSkipped) || openings.some((opening) => opening.length === 0)
  // ripgrep matches the path as it is spelled, which for `a/../b` is not the route to it.
  const isPlainRoute = route !== undefined && !target.spelling?.includes('..')
  return {
    pattern,
    path: target.spelling,
    reach: isPlainRoute ? reachOf(pattern) : EVERYWHERE,
    skipped: opensAll ? [] : options.skipped,
    openings: opensAll ? [] : openings,
  }
}

/** A path as ripgrep prints it: `path` keeps its spelling. */
function spelledBelow({ spelling }: Target, segments: readonly string[]): string {
  if (spelling === undefined) return segments.join(sep)
  return spelling + (withSlashes(spelling).endsWith('/') ? '' : sep) + segments.join(sep)
}

function withSlashes(path: string): string {
  return sep === '/' ? path : path.replaceAll(sep, '/')
}
