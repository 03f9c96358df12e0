// The one walk: shallow folders first, in batches, with several batches under way once there is enough to do.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { type FolderReader, type Listing, placeBelow, type Subfolder } from './folder-reader.ts'
import type { Place } from './project.ts'

const BATCH_FOLDERS = 512
/** A thread stays on one batch this long, so that other calls and a cancellation get their turn. */
const SLICE_MS = 12
/** A walk that has lasted this long repays a second thread. */
const WIDEN_AFTER_MS = 30

export interface Visited<Node> {
  /** How many of the batch were dealt with, from its start. The rest are handed over again. */
  done: number
  next: readonly Node[]
}

export async function walk<Node>(
  tops: readonly Node[],
  visit: (batch: Node[]) => Promise<Visited<Node>>,
  { width = 1, signal }: { width?: number; signal?: AbortSignal } = {},
): Promise<void> {
  const widenAt = performance.now() + WIDEN_AFTER_MS
  const running = new Set<Promise<void>>()
  const queue = [...tops]
  const leftOver: Node[][] = []
  let head = 0

  while (head < queue.length || leftOver.length > 0 || running.size > 0) {
    signal?.throwIfAborted()
    const room = performance.now() < widenAt ? 1 : width
    if (running.size >= room || (head === queue.length && leftOver.length === 0)) {
      await Promise.race(running)
      continue
    }
    const size = Math.min(BATCH_FOLDERS, Math.ceil((queue.length - head) / room))
    const batch = leftOver[0] ?? queue.slice(head, head + size)
    if (!leftOver.shift()) head += size
    const turn = visit(batch).then(({ done, next }) => {
      if (done < batch.length) leftOver.push(batch.slice(done))
      for (const node of next) queue.push(node)
      running.delete(turn)
    })
    // The first failure ends the walk, and nobody is left to hear of a second.
    turn.catch(() => {})
    running.add(turn)
  }
}

/** Maps the start of a batch, for as long as one slice lasts. */
export function mapSlice<Item, Value>(batch: readonly Item[], map: (item: Item) => Value): Value[] {
  const stopAt = performance.now() + SLICE_MS
  const values: Value[] = []
  do values.push(map(batch[values.length]))
  while (values.length < batch.length && performance.now() < stopAt)
  return values
}

/** Is given each batch before it is visited, and may do a part of that work elsewhere. */
type Prepare<Item> = (batch: readonly Item[], signal?: AbortSignal) => Promise<unknown>

/** Walks inside this thread. `take` is given each listing, and picks the subfolders to enter. */
export function walkHere(
  reader: FolderReader & { fetch?: Prepare<Place> },
  top: Place,
  take: (listing: Listing) => readonly Subfolder[],
  signal?: AbortSignal,
): Promise<void> {
  const read = (place: Place) => {
    const listing = reader.read(place)
    return take(listing).map((folder) => placeBelow(listing, folder))
  }
  return inSlices([top], read, signal, reader.fetch?.bind(reader))
}

/** Visits each item, and each list of items that a visit returns, inside this thread. */
export function inSlices<Item>(
  items: readonly Item[],
  visit: (item: Item) => unknown,
  signal?: AbortSignal,
  prepare?: Prepare<Item>,
): Promise<void> {
  const visitSome = async (batch: Item[]) => {
    await prepare?.(batch, signal)
    const below = mapSlice(batch, visit)
    await nextTurn()
    return { done: below.length, next: below.flatMap((next) => (Array.isArray(next) ? next : [])) }
  }
  return walk(items, visitSome, { signal })
}
