import { setImmediate as nextTurn } from 'node:timers/promises'

/** The longest that DSH's event loop is held. */
const SLICE_MS = 4

/** Slices synchronous reads of what ripgrep has just brought into the cache. Asynchronous ones cost twice as much. */
export class Pace {
  private readonly signal: AbortSignal
  private sliceEnd = 0

  constructor(signal: AbortSignal) {
    this.signal = signal
  }

  get isDue(): boolean {
    return performance.now() >= this.sliceEnd
  }

  async rest(): Promise<void> {
    await nextTurn()
    this.signal.throwIfAborted()
    this.sliceEnd = performance.now() + SLICE_MS
  }
}
