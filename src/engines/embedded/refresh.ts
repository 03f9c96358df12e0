// Makes a part of a tree equal to the disk. Building, checking and a tool's call are all this one pass, and any number
// of them may run at once. The disk is touched only in reader threads, so the tree can be searched meanwhile.
import { availableParallelism } from 'node:os'
import type { ProjectRules } from '../../core/project.ts'
import { restLane } from '../../disk/lanes.ts'
import { STALE } from '../../disk/stamp.ts'
import { type Visited, walk } from '../../disk/walk.ts'
import type { Threads } from '../../runtime/threads.ts'
import { type Folder, NEVER_READ } from './folder.ts'
import type { readBatch } from './page-reader.ts'
import type { Tree } from './tree.ts'

export type Readers = Pick<Threads<{ readBatch: typeof readBatch }>, 'call'>

/** One of a lane's four threads stays free for a keystroke. */
const BUILD_WIDTH = Math.max(2, Math.min(3, availableParallelism()))
/** Fewer, since a call that is stopped in a stalled folder leaves its threads there. */
const AWAITED_WIDTH = 2
/** Reading a folder costs about as much as this many checks of it. */
const CHECKS_PER_READ = 4
/** Measured: sending a folder to a reader and taking its answer. On a fast disk that is half of a check. */
const HANDOVER_MS = 0.002

export interface Pass {
  /** Which subfolders to go on with. */
  enters(folder: Folder): boolean
  maxEntries: number
  /** Reads folders whatever their times say. */
  rereads?: boolean
  /** Unless it is a first reading, it pauses for a keystroke. */
  givesWay?: boolean
  /** A tool waits for it, which repays a second thread. */
  isAwaited?: boolean
  signal?: AbortSignal
}

export interface Source {
  tree: Tree
  rules: ProjectRules
  readers: Readers
  /** The latest search for a keystroke. A check leaves the disk and the cores to it. */
  urgent?: Promise<unknown>
}

/** Resolves to what a check of the same folders would take, in milliseconds. */
export async function refresh(source: Source, tops: readonly Folder[], pass: Pass): Promise<number> {
  const { tree, rules, readers } = source
  const { enters, maxEntries, rereads, givesWay, isAwaited, signal } = pass
  const isBuild = tops.some(({ readAt }) => readAt === NEVER_READ)
  const cut: Folder[] = []
  let checkMs = 0

  function mustRead(folder: Folder): boolean {
    const hasRoom = tree.roomIn(folder, maxEntries) > 0
    // Reading the last folders of a mostly replaced page again frees it.
    if (hasRoom && folder.page.live * 2 < folder.page.heads.length) folder.digest = 0
    return Boolean(rereads) || (folder.digest === 0 && hasRoom)
  }

  function fits(folder: Folder): boolean {
    if (folder.readAt !== NEVER_READ || tree.roomIn(folder, maxEntries) > 0) return true
    folder.note({ isCut: true })
    cut.push(folder)
    return false
  }

  async function visit(taken: Folder[]): Promise<Visited<Folder>> {
    if (givesWay && !isBuild) await source.urgent
    const folders = taken.filter((folder) => folder.standing !== 'excluded' && fits(folder))
    if (folders.length === 0) return { done: taken.length, next: [] }
    const askedAt = Math.floor(performance.now())
    const batch = {
      rules,
      prefixes: prefixesOf(folders),
      standings: folders.map(({ standing }) => standing),
      contexts: folders.map(contextFor),
      stamps: folders.map((folder) => (mustRead(folder) ? STALE : folder.stamp)),
      digests: folders.map(({ digest }) => digest),
      watched: folders.map(({ rare }) => rare.watched),
    }
    const lane = folders[0].standing === 'project' ? rules.root : restLane(rules.root)
    const { readings, page, realRoot, spentMs } = await readers.call(lane, 'readBatch', batch, signal)
    const isOnlyCheckedNext = readings[0] && readings[0].stamp !== STALE
    checkMs += spentMs / (isOnlyCheckedNext ? CHECKS_PER_READ : 1) + readings.length * HANDOVER_MS

    const next: Folder[] = []
    let firstFile = 0
    for (const [at, reading] of readings.entries()) {
      const folder = folders[at]
      const arrival = reading && { reading, page, firstFile, realRoot, maxEntries }
      firstFile += reading?.count ?? 0
      if (folder.standing === 'excluded') continue
      // Another pass may have changed what this answer rests on, or have put in a later one.
      const isOutdated =
        folder.standing !== batch.standings[at] ||
        contextFor(folder)?.key !== batch.contexts[at]?.key ||
        (reading && reading.count === undefined && folder.digest !== reading.digest)
      if (isOutdated) {
        next.push(folder)
        continue
      }
      if (arrival && folder.readAt <= askedAt) {
        for (const link of tree.apply(folder, arrival)) if (enters(link)) next.push(link)
        folder.readAt = askedAt
      }
      if (folder.rare.isCut) cut.push(folder)
      for (const child of folder.children) if (enters(child)) next.push(child)
    }
    return { done: readings.length === folders.length ? taken.length : taken.indexOf(folders[readings.length]), next }
  }

  const options = { width: isBuild ? BUILD_WIDTH : isAwaited ? AWAITED_WIDTH : 1, signal }
  await walk(tops, visit, options)
  // A deeper folder may have given up room since.
  const withRoom = cut.filter((folder) => folder.rare.isCut && tree.roomIn(folder, maxEntries) > 0)
  await walk(withRoom, visit, options)
  return checkMs
}

function contextFor({ standing, parent }: Folder) {
  return standing === 'project' ? parent?.context : undefined
}

/** Siblings are neighbours, so one parent's prefix serves many. */
function prefixesOf(folders: readonly Folder[]): string[] {
  let above: Folder | undefined
  let prefix = ''
  return folders.map(({ parent, spelled }) => {
    if (parent !== above) [above, prefix] = [parent, parent?.prefix() ?? '']
    return parent ? `${prefix}${spelled}/` : ''
  })
}
