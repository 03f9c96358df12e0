// Questions to the disk that may outlast a keystroke. The menu asks again, and then gets what was found meanwhile, so
// no key waits for long and a slow disk still ends with the right rows.
import { LRUCache } from 'lru-cache'
import { stoppedAfter, within } from '../runtime/abortable.ts'

/** A share that is gone is not waited for again and again. */
const GIVE_UP_MS = 5000
/** One answer may rest on several lookups in a row. */
const KEPT_MS = 3 * GIVE_UP_MS

type Work<Value> = (signal: AbortSignal) => Promise<Value>

interface Lookup<Value> {
  /** Nothing once it was stopped, and no value once the disk was given up on. */
  found: Promise<{ value: Value | undefined } | undefined>
  stop: AbortController
}

export class Lookups {
  /** Only those that were late: a quick disk is asked anew each time. */
  private readonly late = new LRUCache<string, Lookup<unknown>>({
    max: 64,
    ttl: KEPT_MS,
    dispose: ({ stop }) => stop.abort(),
  })

  /** Gives nothing when it is worth asking again. `isNeeded`: no answer is whole without it, so it is not given up. */
  async ask<Value>(question: unknown[], waitMs: number, work: Work<Value>, { isNeeded = false } = {}) {
    const key = JSON.stringify(question)
    const kept = this.late.get(key) as Lookup<Value> | undefined
    const lookup = kept ?? this.start(key, work, isNeeded ? KEPT_MS : GIVE_UP_MS)
    const found = await within(waitMs, lookup.found)
    if (!found && !kept) this.late.set(key, lookup)
    return found
  }

  /** For a new menu, which must see the disk as it is now, and not queue behind the lookups of earlier keys. */
  forget(): void {
    this.late.clear()
  }

  private start<Value>(key: string, work: Work<Value>, giveUpMs: number): Lookup<Value> {
    const stop = new AbortController()
    const failed = (error: unknown) => {
      if (stop.signal.aborted) return undefined
      this.late.delete(key)
      throw error
    }
    return { stop, found: stoppedAfter(giveUpMs, work, stop.signal).then((value) => ({ value }), failed) }
  }
}
