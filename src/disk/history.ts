// What the repositories of a workspace say about current work. For a worker thread.
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import type { ProjectRules } from '../core/project.ts'
import { type History, isWritten } from '../core/ranking/work.ts'
import { type Change, uncommittedChanges } from './changes.ts'
import { FolderReader } from './folder-reader.ts'
import { recentCommits, type Staged, stagedPaths } from './git.ts'
import { type Place, ROOT_PLACE, tipFileOf } from './project.ts'
import { joinStamps, STALE, stampBeforeReading, statusOf, writtenAt } from './stamp.ts'

/** A workspace that is no repository may be a folder of several. Git is run for those that were used last. */
const MAX_REPOSITORIES = 8
/** A larger commit says nothing about any one of its files. */
const MAX_COMMIT_PATHS = 200
/** Where most commits are large, the older ones are not worth their memory. */
const MAX_LOGGED_PATHS = 50_000
const MAX_CHANGED = 500
/** A change this much older than the last commit or checkout is a note or a local setting that will stay as it is. */
const LEFT_BEHIND_MS = 30 * 24 * 60 * 60 * 1000
/** A commit or a checkout writes one of these. */
const HEAD_FILES = ['HEAD', 'logs/HEAD', 'reftable']

/** What git said, and the stamp under which that holds. */
export interface GitLog {
  stamp: number
  commits: History['commits']
  staged: Staged[]
}

export interface HistoryRequest {
  rules: ProjectRules
  /** Of the log that the caller has, and its staged paths. */
  known?: Pick<GitLog, 'stamp' | 'staged'>
}

/** `log` is absent when the caller's still holds. */
export async function readHistory({ rules, known }: HistoryRequest, signal: AbortSignal) {
  const reader = new FolderReader(rules)
  const tops = repositoryTops(reader)
  const logged = tops.slice(0, MAX_REPOSITORIES)
  const stamp = stampOfLog(logged)
  const log = stamp !== STALE && stamp === known?.stamp ? undefined : await readLog(logged, stamp, signal)
  const staged = new Map((log ?? known)?.staged)
  // The walk of a repository goes into the clones in it.
  const places = trackedAtRoot(reader)?.count ? [ROOT_PLACE] : tops.map(({ place }) => place)
  const moves = logged.flatMap(({ gitFolder }) => HEAD_FILES.map((name) => statusOf(join(gitFolder, name))))
  const movedAt = Math.max(0, ...moves.map((status) => (status ? writtenAt(status) : 0)))
  const all = await uncommittedChanges(reader, places, { staged, movedAt }, signal)
  const changes = all.filter(({ path, placedAt }) => isWritten(path) && placedAt > movedAt - LEFT_BEHIND_MS)
  // A merge writes many files at once, and leaves these to be worked on.
  const weight = ({ path, isDoubtful }: Change) => (staged.get(path) === 'conflict' ? 1 : isDoubtful ? -1 : 0)
  changes.sort((left, right) => weight(right) - weight(left) || right.time - left.time)
  return { log, changed: changes.slice(0, MAX_CHANGED).map(({ path }) => path) }
}

interface Top {
  place: Place
  gitFolder: string
  commonFolder: string
  /** The part of the repository that is in the workspace, from the repository's top. */
  lead: string
}

/** A log's paths start at the workspace, so it is also out of date once its repository's folder is renamed. */
function stampOfLog(tops: readonly Top[]): number {
  const files = tops.flatMap(({ gitFolder, commonFolder }) => [
    ...[...HEAD_FILES, 'index'].map((name) => join(gitFolder, name)),
    // Another worktree can move the branch, and write nothing of this one's.
    tipFileOf(gitFolder, commonFolder),
    // Git says nothing while its config is broken.
    ...['shallow', 'config'].map((name) => join(commonFolder, name)),
  ])
  const places = crc32(JSON.stringify(tops.map(({ place, lead }) => [place.prefix, lead]))) | 1
  return files.reduce((all, file) => joinStamps(all, stampBeforeReading(statusOf(file))), places)
}

const trackedAtRoot = ({ project }: FolderReader) => project.trackedBy(project.entering(ROOT_PLACE).context ?? {})

/** The one that was used last comes first. */
function repositoryTops(reader: FolderReader): Top[] {
  const { project } = reader
  const topAt = (place: Place): Top[] => {
    const { repository, lead = '' } = project.entering(place).context ?? {}
    return repository ? [{ place, gitFolder: repository.gitFolder, commonFolder: repository.commonFolder, lead }] : []
  }
  const own = topAt(ROOT_PLACE)
  const tracked = trackedAtRoot(reader)
  // One that tracks nothing here may be a bare clone beside its worktrees, or that of a home folder's dotfiles.
  if (own.some(({ lead }) => (lead ? tracked?.hasBelow(lead.slice(0, -1)) : tracked?.count))) return own
  const folders = reader
    .read(ROOT_PLACE)
    .folders.filter(({ standing, isClosed }) => standing === 'project' && !isClosed)
  const inner = folders
    .flatMap(({ name }) => topAt(project.placeOf(name)))
    .filter(({ gitFolder }) => gitFolder !== own[0]?.gitFolder)
    .map((top) => ({ ...top, usedAt: statusOf(join(top.gitFolder, 'index'))?.mtimeMs ?? 0 }))
    .sort((left, right) => right.usedAt - left.usedAt)
  return inner.length > 0 ? inner : own
}

async function readLog(tops: readonly Top[], stamp: number, signal: AbortSignal): Promise<GitLog> {
  const commits: { age: number; paths: string[] }[] = []
  const staged: Staged[] = []
  let wasInterrupted = false
  for (const { place, gitFolder, lead } of tops) {
    const isInside = (path: string) => path.startsWith(lead)
    const fromRoot = (path: string) => place.prefix + path.slice(lead.length)
    const [logged, added] = await Promise.all([recentCommits(gitFolder, signal), stagedPaths(gitFolder, signal)])
    wasInterrupted ||= logged.wasInterrupted || added.wasInterrupted
    const own = logged.value.map((paths) => paths.filter(isInside).map(fromRoot)).filter((paths) => paths.length > 0)
    let room = MAX_LOGGED_PATHS
    for (const [age, paths] of own.entries()) {
      if (paths.length > Math.min(room, MAX_COMMIT_PATHS)) continue
      commits.push({ age, paths })
      room -= paths.length
    }
    for (const [path, as] of added.value) if (isInside(path)) staged.push([fromRoot(path), as])
  }
  return { stamp: wasInterrupted ? STALE : stamp, commits, staged }
}
