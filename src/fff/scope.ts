// Picks the finder that answers for a request's folder or file.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, realpathSync, statSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { SearchError } from '../core/errors.ts'
import { displayPath, segmentsBelow } from '../glob/target.ts'
import type { Finder, Patience } from './finder.ts'
import { isBinary } from './lines.ts'
import type { FinderPool, Need } from './pool.ts'
import { isWithin } from './survey.ts'
import { below, exactly, outsideFolders } from './syntax.ts'
import { type Gaps, MAX_FILE_BYTES, type SearchRequest } from './types.ts'

export interface Call {
  pool: FinderPool
  request: SearchRequest
  depth: Need['depth']
  patience: Patience
}

export interface Scope {
  finder: Finder
  /** The folder searched, relative to the finder's root. */
  folder: string
  /** The globs that keep a search inside it. */
  limits: string[]
  totalFiles: number
  /** A finder's path, as the caller sees it. */
  display(path: string): string
  /** `thorough` looks for the files that fff passed over, which may cost a survey. */
  gaps(thorough: boolean): Gaps
}

type Work<T> = (scope: Scope) => T | Promise<T>

export async function inScope<T>(call: Call, work: Work<T>): Promise<T> {
  const { target, isFile, base } = call.request
  if (isFile) return inCopy(call, work)
  const folder = realpathSync.native(target)
  if (folder === '/') throw new SearchError('BAD_INPUT', 'All of / is too much to search; pass a folder as path')
  // fff reads no ignore file above its root, so the search starts as high as those can lie.
  const repository = repositoryOf(folder)
  const top = [repository, realpathSync.native(base)].find(
    (above) => above && !isVast(above) && segmentsBelow(above, folder),
  )
  const isRepository = repository !== undefined
  if (top && top !== folder) {
    const route = segmentsBelow(top, folder)?.join('/') ?? ''
    const answer = await inFolder(call, { root: top, folder: route, isRepository }, async (scope) =>
      scope.finder.count(below(route)) > 0 ? { value: await work(scope) } : undefined,
    )
    if (answer) return answer.value
  }
  // The folder is a root of its own, or else an ignored one, which this reaches into.
  return inFolder(call, { root: folder, folder: '', isRepository }, work)
}

function inFolder<T>(
  call: Call,
  place: { root: string; folder: string; isRepository: boolean },
  work: Work<T>,
): Promise<T> {
  const { pool, request, depth, patience } = call
  const { root, folder, isRepository } = place
  // After any scan fff starts to read every file, to tell text from binary. Closing the finder is what stops that.
  const keeps = depth === 'contents' && !isVast(root)
  return pool.use({ root, scope: folder, depth, watches: request.watch, keeps }, patience, (finder) => {
    const exclusions = outsideFolders(folder, request.excluded, () => finder.folders())
    const limits = [...below(folder), ...exclusions]
    const totalFiles = finder.count(limits)
    const display = (path: string) => displayPath(request.base, join(request.target, path.slice(folder.length)))
    const inside = (paths: Set<string>) => [...paths].filter((path) => isWithin(folder, path))
    const isOversizedText = (path: string) => !isBinary(join(root, path)) && finder.has(exactly(path))
    const gaps = (thorough: boolean): Gaps => ({
      isRepository,
      excludedFiles: exclusions.length === 0 ? 0 : finder.count(below(folder)) - totalFiles,
      oversized:
        thorough && depth === 'contents' ? inside(finder.survey.oversized).filter(isOversizedText).map(display) : [],
      unreadable: thorough ? inside(finder.survey.unreadable).map(display) : [],
    })
    return work({ finder, folder, limits, totalFiles, display, gaps })
  })
}

/** fff searches only folders, and only files that are not ignored. One file is therefore searched as a copy. */
function inCopy<T>(call: Call, work: Work<T>): Promise<T> {
  const { target, base } = call.request
  const path = displayPath(base, target)
  const gaps: Gaps = { isRepository: true, excludedFiles: 0, oversized: [], unreadable: [] }
  const fill = (folder: string) => {
    if (call.depth === 'names') writeFileSync(join(folder, basename(target)), '')
    else if (isBinary(target)) gaps.isBinary = true
    else if (statSync(target).size > MAX_FILE_BYTES) gaps.oversized.push(path)
    else copyFileSync(target, join(folder, 'copy.txt'))
  }
  return inScratch(call, fill, (finder) =>
    work({ finder, folder: '', limits: [], totalFiles: 1, display: () => path, gaps: () => gaps }),
  )
}

/** Runs `work` on a finder over a new folder that holds only what `fill` puts there. */
export function inScratch<T>(
  call: Call,
  fill: (folder: string) => void,
  work: (finder: Finder) => T | Promise<T>,
): Promise<T> {
  const { pool, request, depth, patience } = call
  mkdirSync(request.scratch, { recursive: true, mode: 0o700 })
  const root = mkdtempSync(join(request.scratch, 'tree-'))
  // The least that makes a git repository, where fff also lists hidden files.
  for (const name of ['objects', 'refs']) mkdirSync(join(root, '.git', name), { recursive: true })
  writeFileSync(join(root, '.git', 'HEAD'), 'ref: refs/heads/main\n')
  fill(root)
  return pool.use({ root, scope: '', depth, watches: false, keeps: false }, patience, work)
}

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder))
}

/** A drive root, the home folder, or a folder that holds it. */
function isVast(folder: string): boolean {
  const home = existsSync(homedir()) ? realpathSync.native(homedir()) : homedir()
  return dirname(folder) === folder || segmentsBelow(folder, home) !== undefined
}
