import { lstatSync } from 'node:fs'
import { isAbsolute, sep } from 'node:path'
import { SearchError } from '../core/errors.ts'
import { nameTest } from '../core/exclusions.ts'
import { compareCodeUnits, fold } from '../core/text.ts'
import { Pace } from './pace.ts'
import { EVERYWHERE, isWithinReach, namedFolders, reachOf } from './pattern.ts'
import { listFiles } from './ripgrep.ts'
import { type Listing, ripgrepArguments } from './ripgrep-arguments.ts'
import { ANY_DEPTH, readOpenings, SkipRules } from './skip-rules.ts'
import { FolderWalk, type SkippedFolders } from './skipped-folders.ts'
import { checkText, displayPath, findTarget, segmentsBelow, type Target } from './target.ts'

/** How many folders to look through for skipped ones: as a footnote to a list, and as the cause of an empty one. */
const FOOTNOTE_FOLDERS = 500
const CAUSE_FOLDERS = 3000
/** One thread lists this many folders in the time that ripgrep takes to start and end several. */
const FEW_FOLDERS = 100

export interface GlobArguments {
  pattern: string
  path?: string
  include?: readonly string[]
}

export interface GlobOptions {
  ripgrep: string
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
  const { workspace, maxOutputBytes } = options
  checkArguments(args)
  const target = await findTarget(workspace, args.path)
  const route = segmentsBelow(workspace, target.absolute)
  const listing = planListing(args, options, target)
  const rules = new SkipRules(listing.skipped, listing.openings)
  const rootLength = target.spelling?.length ?? 0
  const files: { path: string; modified: number }[] = []
  const pace = new Pace(signal)
  let bytes = 0

  async function take(printed: string[]): Promise<void> {
    for (const path of printed) {
      if (!rules.shows(withSlashes(path.slice(rootLength)))) continue
      bytes += Buffer.byteLength(path) + 1
      if (bytes > maxOutputBytes) {
        throw new SearchError('BAD_INPUT', `The matching paths pass ${maxOutputBytes} bytes; narrow pattern or path`)
      }
      const modified = modifiedAt(isAbsolute(path) ? path : workspace + sep + path)
      files.push({ path: displayPath(workspace, path), modified })
      if (pace.isDue) await pace.rest()
    }
  }

  const matters = (segments: readonly string[]) => isWithinReach([...(route ?? []), ...segments], listing.reach)
  const walk = new FolderWalk({ root: target.absolute, rules, matters }, pace)
  await walk.advance(FEW_FOLDERS)
  const isSmall = walk.entered <= FEW_FOLDERS && listing.openings.length === 0
  const command = { program: options.ripgrep, args: ripgrepArguments(listing, isSmall), cwd: workspace }
  const [unreadable] = await Promise.all([listFiles(command, take, signal), walk.advance(FOOTNOTE_FOLDERS)])
  if (files.length === 0) await walk.advance(CAUSE_FOLDERS)
  files.sort((left, right) => right.modified - left.modified || compareCodeUnits(left.path, right.path))
  return {
    root: displayPath(workspace, target.spelling ?? '.'),
    paths: files.map(({ path }) => path),
    skipped: walk.found,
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

function withSlashes(path: string): string {
  return sep === '/' ? path : path.replaceAll(sep, '/')
}

/** A file that has vanished, or whose name is not valid Unicode, counts as oldest. */
function modifiedAt(path: string): number {
  try {
    return lstatSync(path).mtimeMs
  } catch {
    return 0
  }
}
