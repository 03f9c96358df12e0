// The files that git tracks, from its index file: that needs no git, takes no lock and starts nothing.
import type { Stats } from 'node:fs'
import { crc32 } from 'node:zlib'
import { LRUCache } from 'lru-cache'
import { type IndexEntries, readIndex } from './git-index.ts'
import { STALE, stampBeforeReading, statusOf } from './stamp.ts'

export class Tracked {
  private readonly paths: IndexEntries['paths']
  private readonly seen: IndexEntries['seen']
  /** Changes with the set of paths, and not with their contents. */
  readonly digest: number

  constructor({ paths, seen }: IndexEntries = { paths: [], seen: [] }) {
    this.paths = paths
    this.seen = seen
    this.digest = crc32(paths.join('\0'))
  }

  get count(): number {
    return this.paths.length
  }

  /** A tracked file, or a submodule. */
  has(path: string): boolean {
    const key = asBytes(path)
    return this.paths[this.firstFrom(key)] === key
  }

  hasBelow(folder: string): boolean {
    const key = asBytes(`${folder}/`)
    return this.paths[this.firstFrom(key)]?.startsWith(key) ?? false
  }

  /** How a tracked file differs from what git last saw. Contents are not compared, since that would run filters. */
  differenceOf(path: string, { mtimeMs, size }: Stats): 'size' | 'time' | undefined {
    const at = 3 * this.firstFrom(asBytes(path))
    const [seconds, milliseconds, seenSize] = this.seen.slice(at, at + 3)
    // Git stores the size 0 for a file that changed in the tick in which it looked, and may store whole seconds.
    if (seenSize !== 0 && seenSize !== size % 2 ** 32) return 'size'
    const isSameTime =
      milliseconds === 0
        ? Math.floor(mtimeMs / 1000) === seconds
        : Math.abs(mtimeMs - seconds * 1000 - milliseconds) < 2
    return isSameTime && (seenSize !== 0 || size === 0) ? undefined : 'time'
  }

  private firstFrom(key: string): number {
    let [low, high] = [0, this.paths.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      if (this.paths[middle] < key) low = middle + 1
      else high = middle
    }
    return low
  }
}

function asBytes(path: string): string {
  return Buffer.byteLength(path) === path.length ? path : Buffer.from(path).toString('latin1')
}

const known = new LRUCache<string, { stamp: number; tracked: Tracked }>({ max: 16 })

/** An index that is absent or damaged tracks nothing. */
export function trackedIn(gitFolder: string, commonFolder: string): Tracked {
  const stamp = stampBeforeReading(statusOf(`${gitFolder}/index`))
  const kept = known.get(gitFolder)
  if (stamp !== STALE && kept?.stamp === stamp) return kept.tracked
  try {
    const tracked = new Tracked(readIndex(gitFolder, commonFolder))
    known.set(gitFolder, { stamp, tracked })
    return tracked
  } catch {
    return new Tracked()
  }
}
