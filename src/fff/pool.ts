// The finders that are kept between calls, one for each root.
import { Finder, type Patience } from './finder.ts'
import { IDLE_MS } from './types.ts'

const MAX_FINDERS = 4

export interface Need {
  root: string
  /** The folder to be searched, relative to the root. */
  scope: string
  depth: 'names' | 'contents'
  watches: boolean
  /** Whether to keep a finder that this call has to open. */
  keeps: boolean
}

interface Slot {
  finder?: Finder
  /** The end of the last call in line. Calls on one root take turns, so that none closes another's finder. */
  turn: Promise<unknown>
  calls: number
  idle?: NodeJS.Timeout
}

export class FinderPool {
  /** The least recently used comes first. */
  private readonly slots = new Map<string, Slot>()

  async use<T>(need: Need, patience: Patience, work: (finder: Finder) => T | Promise<T>): Promise<T> {
    const slot = this.slots.get(need.root) ?? { turn: Promise.resolve(), calls: 0 }
    this.slots.delete(need.root)
    this.slots.set(need.root, slot)
    clearTimeout(slot.idle)
    slot.calls++
    const done = slot.turn.then(() => takeTurn(slot, need, patience, work))
    slot.turn = done.catch(() => {})
    try {
      return await done
    } finally {
      if (--slot.calls === 0) this.release(need.root, slot)
    }
  }

  private release(root: string, slot: Slot): void {
    if (slot.finder) slot.idle = setTimeout(() => this.evict(root), IDLE_MS).unref()
    else this.evict(root)
    const kept = [...this.slots].filter(([, { finder }]) => finder)
    for (const [oldest, { calls }] of kept.slice(0, -MAX_FINDERS)) if (calls === 0) this.evict(oldest)
  }

  private evict(root: string): void {
    const slot = this.slots.get(root)
    clearTimeout(slot?.idle)
    slot?.finder?.close()
    this.slots.delete(root)
  }
}

async function takeTurn<T>(slot: Slot, need: Need, patience: Patience, work: (finder: Finder) => T | Promise<T>) {
  patience.signal.throwIfAborted()
  const kept = slot.finder
  if (kept?.options.watches === need.watches && (await kept.isCurrent(need.scope, need.depth, patience)))
    return work(kept)
  slot.finder = undefined
  kept?.close()
  const finder = await Finder.open(need.root, { indexesContent: need.keeps, watches: need.keeps && need.watches })
  if (need.keeps) slot.finder = finder
  try {
    await finder.scanned(patience)
    return await work(finder)
  } finally {
    if (!need.keeps) finder.close()
  }
}
