// Questions to the disk that may outlast a keystroke. The menu asks again, and then gets what was found meanwhile, so
// no key waits for long and a slow disk still ends with the right rows.
import { LRUCache } from 'lru-cache'
import { stoppedAfter, within } from '../runtime/abortable.ts'

/** Everything's part of an answer and the menu's pause may lie between two askings. */
const KEPT_MS = 5000
/** A share that is gone must not keep the menu asking. */
const GIVE_UP_MS = 5000

/** Its value is `undefined` too when the disk was given up on. */
export interface Found<Value> {
  value: Value | undefined
}

export class Lookups {
  private readonly running = new Map<string, Promise<Found<unknown>>>()
  private readonly ended = new LRUCache<string, Found<unknown>>({ max: 64, ttl: KEPT_MS })

  /** Joins the same question's lookup, if that is still running. */
  start<Value>(question: unknown[], work: () => Promise<Value>): Promise<Found<Value>> {
    const key = JSON.stringify(question)
    const run = async () => {
      const found = { value: await work() }
      this.ended.set(key, found)
      return found
    }
    const running = this.running.get(key) ?? run().finally(() => this.running.delete(key))
    this.running.set(key, running)
    return running as Promise<Found<Value>>
  }

  /** What the question's last lookup found. */
  last<Value>(question: unknown[]): Found<Value> | undefined {
    return this.ended.get(JSON.stringify(question)) as Found<Value> | undefined
  }

  /** Nothing, when it is worth asking again. */
  async ask<Value>(question: unknown[], waitMs: number, work: (signal: AbortSignal) => Promise<Value>) {
    const running = this.start(question, () => stoppedAfter(GIVE_UP_MS, work))
    return (await within(waitMs, running)) ?? this.last<Value>(question)
  }

  /** For a new text, which must see the disk as it is now. */
  forget(): void {
    this.ended.clear()
  }
}
