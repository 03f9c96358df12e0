// Threads that share a search's calls to the disk. A slow disk answers several at once as soon as one.
import type { ProjectRules } from '../core/project.ts'
import { FolderReader, type Listing } from '../disk/folder-reader.ts'
import { ownStatusOf } from '../disk/links.ts'
import type { Place } from '../disk/project.ts'
import { isUnchanged, stampOf } from '../disk/stamp.ts'
import { inSlices } from '../disk/walk.ts'
import { IS_FIRST_OF_POOL, MAX_RUNNING, Threads } from '../runtime/threads.ts'
import { ENTRY } from './types.ts'

/** More would only wait in their lane. */
export const MAX_HELPERS = MAX_RUNNING

export const helpers = new Threads<typeof helperMethods>('The search', ENTRY)

/** A disk is slow once this many more of its calls have taken longer than their names explain, than have not. */
const SLOW = { calls: 8, ms: 1, msAName: 0.005 }

/** Tells a slow disk by the calls of one search. */
export class DiskSpeed {
  private slowCalls = 0

  /** Each thread has its own helpers, so only one uses them for this. Busy ones are stuck in a search that was stopped. */
  get wantsHelp(): boolean {
    return this.slowCalls >= SLOW.calls && IS_FIRST_OF_POOL && !helpers.isBusy
  }

  /** A call that read this many names has just ended. */
  note(startedAt: number, names = 0): void {
    const wasSlow = performance.now() - startedAt > SLOW.ms + SLOW.msAName * names
    this.slowCalls = Math.max(0, this.slowCalls + (wasSlow ? 1 : -1))
  }
}

/** One share for each helper. Neighbours cost about the same, so they are dealt out in turn. */
export function inShares<Item>(items: readonly Item[], work: (share: Item[]) => Promise<void>): Promise<unknown> {
  return Promise.all([...Map.groupBy(items, (_, at) => at % MAX_HELPERS).values()].map(work))
}

const modifiedTime = (file: string) => ownStatusOf(file)?.mtimeMs ?? 0

/** Of paths below a folder, which ends in a separator. */
export async function modifiedTimes(lane: string, folder: string, paths: readonly string[], signal: AbortSignal) {
  const times = new Map<string, number>()
  const speed = new DiskSpeed()
  const date = (path: string) => {
    if (times.has(path)) return
    const startedAt = performance.now()
    times.set(path, modifiedTime(folder + path))
    speed.note(startedAt)
  }
  const dateShare = async (share: string[]) => {
    const found = await helpers.call(lane, 'dateFiles', { folder, paths: share }, signal)
    for (const [at, path] of share.entries()) times.set(path, found[at])
  }
  await inSlices(
    paths,
    date,
    signal,
    async (batch) =>
      speed.wantsHelp &&
      inShares(
        batch.filter((path) => !times.has(path)),
        dateShare,
      ),
  )
  return times
}

export class ToolReader extends FolderReader {
  /** A tool names the linked folders that it leaves out, and `glob` follows one that its pattern names. */
  protected override passesOver(): boolean {
    return false
  }
}

export interface StampShare {
  /** `names` are joined by NUL, and their stamps go to `stamps` from `start` on. */
  folders: { folder: string; names: string; start: number }[]
  stamps: Int32Array
}

interface FolderShare {
  rules: ProjectRules
  isKept: boolean
  folders: { place: Place; known?: Pick<Listing, 'stamp' | 'watched'> }[]
}

export const helperMethods = {
  /** Works backwards, until it meets the stamps of the thread that asked. No stamp is 0. */
  async takeStamps({ folders, stamps }: StampShare, signal: AbortSignal): Promise<void> {
    let hasMet = false
    const take = ({ folder, names, start }: StampShare['folders'][number]) => {
      for (const [at, name] of hasMet ? [] : names.split('\0').entries()) {
        hasMet ||= stamps[start + at] !== 0
        if (!hasMet) stamps[start + at] = stampOf(ownStatusOf(folder + name))
      }
    }
    await inSlices(folders.reverse(), take, signal)
  },

  async dateFiles({ folder, paths }: { folder: string; paths: string[] }, signal: AbortSignal) {
    const times: number[] = []
    await inSlices(paths, (path) => times.push(modifiedTime(folder + path)), signal)
    return times
  },

  /** Gives nothing for a folder that is as it was known. */
  async readFolders({ rules, isKept, folders }: FolderShare, signal: AbortSignal) {
    const reader = new ToolReader(rules)
    const listings: (Listing | undefined)[] = []
    const read = ({ place, known }: FolderShare['folders'][number]) => {
      const isKnown = known && isUnchanged(known.stamp, reader.project.absolute(place.prefix), known.watched)
      listings.push(isKnown ? undefined : reader.read(place, { isKept }))
    }
    await inSlices(folders, read, signal)
    return listings
  },
}
