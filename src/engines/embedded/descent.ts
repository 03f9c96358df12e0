import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Outline } from './outline.ts'

/** All workspaces share this thread, so a long search lets the others, and its cancellation, in this often. */
const SLICE_MS = 25
const FOLDERS_PER_CLOCK_READING = 512

/** Goes down an outline level by level. Neighbours that are visited in one state are visited together. */
export class Descent<State> {
  private readonly outline: Outline
  private readonly queue: { from: number; to: number; above: State }[] = []
  private next = 0

  constructor(outline: Outline) {
    this.outline = outline
  }

  /** The folders at these places are to be visited. */
  add(from: number, to: number, above: State): void {
    if (from === to) return
    const last = this.queue.length > this.next ? this.queue[this.queue.length - 1] : undefined
    if (last?.to === from && last.above === above) last.to = to
    else this.queue.push({ from, to, above })
  }

  addBelow(from: number, to: number, state: State): void {
    this.add(this.outline.firstChildren[from], this.outline.firstChildren[to], state)
  }

  async run(visit: (from: number, to: number, above: State) => void, signal: AbortSignal): Promise<void> {
    for (let sliceEnd = performance.now() + SLICE_MS; this.visitSome(visit); ) {
      if (performance.now() < sliceEnd) continue
      await nextTurn(undefined, { signal })
      sliceEnd = performance.now() + SLICE_MS
    }
    this.queue.length = this.next = 0
  }

  /** Returns whether any are left. */
  private visitSome(visit: (from: number, to: number, above: State) => void): boolean {
    for (let left = FOLDERS_PER_CLOCK_READING; left > 0 && this.next < this.queue.length; ) {
      const range = this.queue[this.next]
      const { from } = range
      range.from = Math.min(range.to, from + left)
      left -= range.from - from
      if (range.from === range.to) this.next++
      visit(from, range.from, range.above)
    }
    return this.next < this.queue.length
  }
}
