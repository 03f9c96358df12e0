/** No work is repeated sooner than this. Twice as long is the age at which an answer counts as stale. */
const LEAST_INTERVAL_MS = 500
export const FRESH_MS = 2 * LEAST_INTERVAL_MS
const LONGEST_REST_MS = 60_000

export interface Pace {
  /** A round is due this many times its own length after its start, so dear work takes a bounded share of the time. */
  restsPerRun: number
  everyMs?: number
}

/** Background work that is repeated while someone needs it, one round at a time. A failed round is only tried again. */
export class Rounds {
  running: Promise<void> | undefined
  /** When the last finished round started. It saw every change made before then. */
  startedAt = Number.NEGATIVE_INFINITY
  tookMs = 0
  /** What the next round is expected to take. */
  expectedMs = 0
  /** Of the last round, until the next one starts. */
  error: unknown
  private runningSince = 0
  private dueAt = 0
  private readonly run: () => Promise<number | undefined>
  private readonly pace: Pace

  /** `run` may resolve to its own guess at the next round's length. */
  constructor(run: () => Promise<number | undefined>, pace: Pace) {
    this.run = run
    this.pace = pace
  }

  get hasRun(): boolean {
    return this.startedAt > Number.NEGATIVE_INFINITY
  }

  get isFresh(): boolean {
    return performance.now() - this.startedAt <= FRESH_MS
  }

  /** Whether a round can be expected to end within this long. */
  endsWithin(ms: number): boolean {
    return Math.max(this.expectedMs, this.running ? performance.now() - this.runningSince : 0) <= ms
  }

  /** Starts a round unless one is running, and resolves when that has ended. It never rejects. */
  start(): Promise<void> {
    if (this.running) return this.running
    const startedAt = performance.now()
    this.runningSince = startedAt
    this.error = undefined
    this.dueAt = startedAt + LEAST_INTERVAL_MS
    this.running = this.run()
      .then((expectedMs) => this.record(startedAt, performance.now() - startedAt, expectedMs))
      .catch((error) => {
        this.error = error
      })
      .then(() => {
        this.running = undefined
      })
    return this.running
  }

  startIfDue(): Promise<void> {
    return performance.now() >= this.dueAt ? this.start() : (this.running ?? Promise.resolve())
  }

  /** Counts a finished round, or work that was done elsewhere as one. */
  record(startedAt: number, tookMs: number, expectedMs = tookMs): void {
    if (startedAt < this.startedAt) return
    const { restsPerRun, everyMs = LEAST_INTERVAL_MS } = this.pace
    // One long round may have waited for a disk that is back now.
    const usualMs = this.hasRun ? Math.min(this.expectedMs, expectedMs) : expectedMs
    this.startedAt = startedAt
    this.tookMs = tookMs
    this.expectedMs = expectedMs
    this.dueAt = startedAt + Math.max(everyMs, Math.min(restsPerRun * usualMs, tookMs + LONGEST_REST_MS))
  }
}
