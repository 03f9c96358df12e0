// Asks the index which files can match. Unless a watcher vouches for a folder, that takes the stamp of each file,
// which is most of a search's time. So other threads take stamps too, from the far end, and nobody waits for them.
import { availableParallelism } from 'node:os'
import type { Listing } from '../disk/folder-reader.ts'
import { ownStatusOf } from '../disk/links.ts'
import { stampOf } from '../disk/stamp.ts'
import { Filters, type Needs, pathHashes, type Verdict } from './filters.ts'
import { helpers, MAX_HELPERS, type StampShare } from './helpers.ts'
import { type KeepingReader, watchedListings } from './listings.ts'
import { FEW_FILES } from './targets.ts'

/** Fewer do not repay a thread. */
const FILES_A_THREAD = { fast: 2500, slow: 50 }
/** ripgrep reads whole trees as soon as this share of their files by name, which on Windows takes many runs. */
const COMMON_SHARE = 0.4

/** For each file of a listing: the hash of its path, its stamp, and its entry in the index. 0 is yet to be known. */
const versions = new WeakMap<Listing, { paths: Int32Array; stamps: Int32Array; entries: Int32Array; index: number }>()

/** Whether the index would spare too few of these files, as the last search saw them. It asks no disk. */
export function isCommonIn(listings: readonly Listing[], memory: SharedArrayBuffer, needs: Needs): boolean {
  const filters = new Filters(memory)
  let [likely, all] = [0, 0]
  for (const listing of listings) {
    const known = versions.get(listing)
    all += listing.files.length
    if (known?.index !== filters.id) continue
    for (const entry of known.entries) if (filters.verdict(entry, needs) === 'maybe') likely++
  }
  return likely > Math.max(FEW_FILES, COMMON_SHARE * all)
}

/** Gives, for a listing, the verdict on the file at each offset. `wanted` are those with a file to ask about. */
export function narrowing(
  { memory, needs, reader }: { memory: SharedArrayBuffer; needs: Needs; reader: KeepingReader },
  wanted: readonly Listing[],
  signal: AbortSignal,
) {
  const { project, speed } = reader
  const filters = new Filters(memory)
  const unsure = wanted.filter(
    (listing) => !watchedListings.has(listing) || versions.get(listing)?.index !== filters.id,
  )
  const count = unsure.reduce((sum, { files }) => sum + files.length, 0)
  const stamps = new Int32Array(new SharedArrayBuffer(4 * count))
  const entries = new Int32Array(count)
  // On a slow disk a thread mostly waits, and needs no core.
  const threads = speed.wantsHelp
    ? count / FILES_A_THREAD.slow
    : Math.min(count / FILES_A_THREAD.fast, availableParallelism(), MAX_HELPERS)
  const length = Math.max(0, Math.min(MAX_HELPERS, Math.floor(threads) - 1))
  const shares = Array.from({ length }, (): StampShare => ({ folders: [], stamps }))
  let start = 0
  for (const listing of unsure) {
    const { prefix, files } = listing
    const folder = project.absolute(prefix)
    shares[Math.floor((start / count) * length)]?.folders.push({ folder, names: files.join('\0'), start })
    const paths = versions.get(listing)?.paths ?? pathHashes(folder, files)
    versions.set(listing, {
      paths,
      stamps: stamps.subarray(start, start + files.length),
      entries: entries.subarray(start, start + files.length),
      index: filters.id,
    })
    start += files.length
  }
  for (const share of shares) helpers.call('', 'takeStamps', share, signal).catch(() => {})

  return (listing: Listing) => {
    const known = versions.get(listing)
    return (at: number): Verdict => {
      if (!known) return 'unknown'
      known.stamps[at] ||= stampOf(ownStatusOf(project.absolute(listing.prefix + listing.files[at])))
      known.entries[at] ||= filters.entryOf(known.paths[at], known.stamps[at])
      return filters.verdict(known.entries[at], needs)
    }
  }
}
