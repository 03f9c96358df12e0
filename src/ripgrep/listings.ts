// Folders as a thread last read them. A listing is used again while the folder's stamp is unchanged. With a watcher,
// the stamps of its files are used again too, until the system reports a change in that folder.
import { type Dirent, type FSWatcher, statfsSync, watch } from 'node:fs'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import { LRUCache } from 'lru-cache'
import type { ProjectRules } from '../core/project.ts'
import type { Listing } from '../disk/folder-reader.ts'
import type { Place } from '../disk/project.ts'
import { isUnchanged } from '../disk/stamp.ts'
import { DiskSpeed, helpers, inShares, ToolReader } from './helpers.ts'

/** About 25 MB. A folder weighs as much as several names. */
const MAX_NAMES = 400_000
const FOLDER_WEIGHT = 8
const MAX_TREE_WATCHERS = 4
/** Linux drops events without a word once 16,384 are waiting, so a flood is not trusted. */
const FLOOD_EVENTS = 1000
/** ext, XFS, Btrfs, tmpfs, overlay, ZFS, F2FS. On FAT and some shares a folder's time misses a new file. */
const TRUSTED_FILE_SYSTEMS = [0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010]

interface Kept {
  listing: Listing
  place: Place
  isStale: boolean
  watcher?: FSWatcher
}

const kept = new LRUCache<string, Kept>({
  maxSize: MAX_NAMES,
  sizeCalculation: ({ listing: { files, otherFiles, excludedFiles = [] } }) =>
    FOLDER_WEIGHT + files.length + otherFiles.length + excludedFiles.length,
  dispose({ watcher, place }) {
    watcher?.close()
    vouchedFor.delete(place)
  },
})
/** A watcher moves with its folder, so it speaks for a path only while the listing above, and so the place, is the same. */
const vouchedFor = new WeakMap<Place, Kept>()
/** Each `path` outside the workspace, and each change of the settings, takes one. What it vouched for goes with it. */
const treeWatchers = new LRUCache<string, FSWatcher>({
  max: MAX_TREE_WATCHERS,
  dispose(watcher) {
    watcher.close()
    kept.clear()
  },
})
/** While a reader gives one of these again, none of its files has changed. */
export const watchedListings = new WeakSet<Listing>()
let eventCount = 0

/** A root that has gone is reported when it is read. */
function isOnTrustedDisk(root: string): boolean {
  try {
    return process.platform === 'linux' && TRUSTED_FILE_SYSTEMS.includes(statfsSync(root).type)
  } catch {
    return false
  }
}

export class KeepingReader extends ToolReader {
  readonly speed = new DiskSpeed()
  private readonly key: string
  private readonly watchesFolders: boolean
  private readonly watchesTree: boolean
  private readonly keeps: boolean
  private readonly fetched = new Map<Place, Listing>()

  /** macOS reports changes too late to be trusted. On Windows, a watcher for each folder would lock them all. */
  constructor(rules: ProjectRules, watches = false) {
    super(rules)
    this.key = `${crc32(JSON.stringify([rules, watches]))}/`
    const isTrusted = isOnTrustedDisk(rules.root)
    if (watches && process.platform === 'win32' && !treeWatchers.has(this.key)) {
      const folderOf = (path: string) => path.replaceAll('\\', '/').replace(/[^/]*$/, '')
      treeWatchers.set(
        this.key,
        startWatcher(rules.root, true, (path) => this.key + folderOf(path)),
      )
    }
    this.watchesFolders = watches && isTrusted
    this.watchesTree = treeWatchers.get(this.key) !== undefined
    this.keeps = isTrusted || this.watchesTree
  }

  override read(place: Place): Listing {
    const listing = this.fetched.get(place) ?? this.readHere(place)
    this.fetched.delete(place)
    return listing
  }

  /** On a slow disk, has other threads read these folders. Not beside a watcher, which would miss a change meanwhile. */
  async fetch(places: readonly Place[], signal?: AbortSignal): Promise<void> {
    if (!this.speed.wantsHelp || this.watchesFolders || this.watchesTree) return
    const { rules } = this.project
    const fetchShare = async (share: Place[]) => {
      const olds = share.map((place) => (this.keeps ? this.keptFor(place)?.listing : undefined))
      const folders = olds.map((old, at) => ({
        place: share[at],
        known: old && { stamp: old.stamp, watched: old.watched },
      }))
      const listings = await helpers.call(rules.root, 'readFolders', { rules, isKept: this.keeps, folders }, signal)
      for (const [at, place] of share.entries()) {
        const listing = (listings[at] ?? olds[at]) as Listing
        if (this.keeps) kept.set(this.key + place.prefix, { listing, place, isStale: listing.error !== undefined })
        this.fetched.set(place, listing)
      }
    }
    const wanted = places.filter((place) => !this.fetched.has(place))
    await inShares(wanted, fetchShare)
  }

  protected override entriesOf(folder: string): Dirent[] {
    const startedAt = performance.now()
    const entries = super.entriesOf(folder)
    this.speed.note(startedAt, entries.length)
    return entries
  }

  private readHere(place: Place): Listing {
    if (!this.keeps) return super.read(place)
    const vouched = vouchedFor.get(place)
    if (vouched && !vouched.isStale) return vouched.listing
    const current = this.stillTrue(place) ?? this.readAnew(place)
    vouchedFor.delete(current.place)
    current.place = place
    if (current.watcher && place.prefix !== '' && current.listing.watched.length === 0) vouchedFor.set(place, current)
    return current.listing
  }

  private keptFor(place: Place): Kept | undefined {
    const old = kept.get(this.key + place.prefix)
    const fits = old?.place.standing === place.standing && old.place.context?.key === place.context?.key
    return fits && !old.isStale ? old : undefined
  }

  private stillTrue(place: Place): Kept | undefined {
    const old = this.keptFor(place)
    if (!old) return undefined
    const startedAt = performance.now()
    const isTrue = isUnchanged(old.listing.stamp, this.project.absolute(place.prefix), old.listing.watched)
    if (isTrue) this.speed.note(startedAt)
    return isTrue ? old : undefined
  }

  private readAnew(place: Place): Kept {
    const key = this.key + place.prefix
    // The watcher comes first, so that no change falls between it and the reading.
    const watcher = this.watchesFolders
      ? startWatcher(this.project.absolute(place.prefix), false, () => key)
      : undefined
    const listing = super.read(place, { isKept: true })
    // The watcher of a tree does not see through links, and only the project is sure to have none on its way.
    if (watcher || (this.watchesTree && listing.standing === 'project')) watchedListings.add(listing)
    const fresh = { listing, place, isStale: listing.error !== undefined, watcher }
    if (kept.set(key, fresh).has(key)) return fresh
    watcher?.close()
    return { ...fresh, watcher: undefined }
  }
}

/** Takes in every change that the system has reported so far. */
export async function catchUp(): Promise<void> {
  for (let seen = -1; seen !== eventCount && eventCount < FLOOD_EVENTS; ) {
    seen = eventCount
    await nextTurn()
    await nextTurn()
  }
  if (eventCount >= FLOOD_EVENTS) kept.clear()
  eventCount = 0
}

/** Absent when the system refuses, as when Linux has no watches left: then files are compared on each call. */
function startWatcher(folder: string, recursive: boolean, keyOf: (path: string) => string): FSWatcher | undefined {
  try {
    const watcher = watch(folder, { recursive, persistent: false }, (event, path) => {
      eventCount += path === null ? FLOOD_EVENTS : 1
      const changed = path === null ? undefined : kept.peek(keyOf(path))
      if (changed) changed.isStale = true
      // While a folder is away, its edits are told under another name, or not at all.
      if (recursive && event === 'rename' && kept.has(keyOf(`${path}/`))) eventCount += FLOOD_EVENTS
    })
    return watcher.on('error', () => {
      treeWatchers.clear()
      eventCount += FLOOD_EVENTS
    })
  } catch {
    return undefined
  }
}
