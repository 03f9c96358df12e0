// The files that git tracks, from its index file: that needs no git, takes no lock and starts nothing.
import type { Stats } from 'node:fs'
import { crc32 } from 'node:zlib'
import { LRUCache } from 'lru-cache'
import { compareCodeUnits, isAscii } from '../core/text.ts'
import { type IndexEntries, readIndex } from './git-index.ts'
import { STALE, saysNotThere, stampBeforeReading, statusOf } from './stamp.ts'

export interface Repository {
  gitFolder: string
  /** Differs from `gitFolder` in a linked worktree. */
  commonFolder: string
  /** Git then keeps the old spelling of what was renamed only in case. */
  ignoresCase: boolean
  /** On macOS git composes the names that the disk has decomposed. */
  composes: boolean
}

/** People also mark a few files that are there, to keep their own settings out of commits. */
const FEW_SKIPPED = 10

type Spelling = Pick<Repository, 'ignoresCase' | 'composes'>

/** From what git last saw of a file. After `stash pop` or `reset`, an entry stays `unseen` just if the file differs. */
export type Difference = 'size' | 'time' | 'unseen'

export class Tracked {
  private readonly paths: IndexEntries['paths']
  private readonly seen: IndexEntries['seen']
  private readonly skipped: IndexEntries['paths']
  private readonly spelling: Spelling
  /** Changes with the set of paths, and not with their contents. */
  readonly digest: number
  /** The index is there, but locked or damaged. */
  isUnread = false

  constructor(entries: IndexEntries, spelling: Spelling) {
    const { paths, seen } = spelling.ignoresCase ? inLowerCase(entries) : entries
    this.spelling = spelling
    this.paths = paths
    this.seen = seen
    this.skipped = entries.paths.filter((_, at) => entries.skips[at])
    this.digest = crc32(paths.join('\0'))
  }

  get count(): number {
    return this.paths.length
  }

  /** A tracked file, or a submodule. */
  has(path: string): boolean {
    const key = this.keyOf(path)
    return this.paths[firstFrom(this.paths, key)] === key
  }

  hasBelow(folder: string): boolean {
    const key = this.keyOf(`${folder}/`)
    return this.paths[firstFrom(this.paths, key)]?.startsWith(key) ?? false
  }

  /** The first few paths, counted from this prefix, that git does not look for on disk. */
  skippedBelow(prefix: string): string[] {
    const start = Buffer.from(prefix).toString('latin1')
    const at = firstFrom(this.skipped, start)
    const first = this.skipped.slice(at, at + FEW_SKIPPED).filter((path) => path.startsWith(start))
    return first.map((path) => Buffer.from(path.slice(start.length), 'latin1').toString())
  }

  /** Contents are not compared, since that would run filters. */
  differenceOf(path: string, { mtimeMs, size }: Stats): Difference | undefined {
    const at = 3 * firstFrom(this.paths, this.keyOf(path))
    const [seconds, milliseconds, seenSize] = this.seen.slice(at, at + 3)
    if (seconds === 0 && seenSize === 0) return 'unseen'
    // Git stores the size 0 for a file that changed in the tick in which it looked, and may store whole seconds.
    if (seenSize !== 0 && seenSize !== size % 2 ** 32) return 'size'
    const isSameTime =
      milliseconds === 0
        ? Math.floor(mtimeMs / 1000) === seconds
        : Math.abs(mtimeMs - seconds * 1000 - milliseconds) < 2
    return isSameTime && (seenSize !== 0 || size === 0) ? undefined : 'time'
  }

  private keyOf(path: string): string {
    const { composes, ignoresCase } = this.spelling
    const bytes = isAscii(path) ? path : Buffer.from(composes ? path.normalize() : path).toString('latin1')
    return ignoresCase ? bytes.toLowerCase() : bytes
  }
}

/** The place of the first of these sorted paths that is not before the key. */
function firstFrom(paths: readonly string[], key: string): number {
  let [low, high] = [0, paths.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (paths[middle] < key) low = middle + 1
    else high = middle
  }
  return low
}

function inLowerCase({ paths, seen }: IndexEntries): Omit<IndexEntries, 'skips'> {
  const lower = paths.map((path) => path.toLowerCase())
  const order = [...lower.keys()].sort((left, right) => compareCodeUnits(lower[left], lower[right]))
  return { paths: order.map((at) => lower[at]), seen: seen.map((_, at) => seen[3 * order[(at / 3) | 0] + (at % 3)]) }
}

const known = new LRUCache<string, { stamp: number; tracked: Tracked }>({ max: 16 })

/** An index that is absent or cannot be read tracks nothing. */
export function trackedIn({ gitFolder, commonFolder, ...spelling }: Repository): Tracked {
  const key = JSON.stringify([gitFolder, spelling])
  const status = statusOf(`${gitFolder}/index`)
  const stamp = stampBeforeReading(status)
  const kept = known.get(key)
  if (stamp !== STALE && kept?.stamp === stamp) return kept.tracked
  try {
    const tracked = new Tracked(readIndex(gitFolder, commonFolder), spelling)
    known.set(key, { stamp, tracked })
    return tracked
  } catch (error) {
    // What is missing may be the shared half of a split index.
    const isUnread = status !== undefined || !saysNotThere(error)
    return Object.assign(new Tracked({ paths: [], seen: [], skips: [] }, spelling), { isUnread })
  }
}
