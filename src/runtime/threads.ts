// The one pool of worker threads. Their work is synchronous, so a stalled disk holds a thread of ours and none of the
// four that libuv shares among all of DSH. Each workspace has its lanes, and a stalled lane makes room for the others.
import { setTimeout as sleep } from 'node:timers/promises'
import { workerData } from 'node:worker_threads'
import { SearchError } from '../core/errors.ts'
import { abortable } from './abortable.ts'
import type { Methods, Result } from './protocol.ts'
import { KEPT_IDLE_MS, type Resident, residentThread } from './resident.ts'

/** Calls that run at once, in all lanes together and in one. A thread costs about 8 MB. */
export const MAX_RUNNING = 4
/** A call that has taken this long no longer counts against other lanes. */
const STALLED_MS = 100
const MAX_THREADS = 32
/** Starting a thread takes about 40 ms, so a call first waits a moment for one that is busy. */
const GROW_AFTER_MS = 5
/** After a thread could not be started. */
const REGROW_AFTER_MS = 1000
const SPARE_IDLE_MS = 2000

/** This thread takes a pool's calls whenever it is free. */
export const IS_FIRST_OF_POOL = workerData?.isFirstOfPool === true

interface Thread<Api extends Methods> {
  worker: Resident<Api>
  isStarting: boolean
  call?: { lane: string; startedAt: number }
  idleTimer?: NodeJS.Timeout
}

interface Waiting<Api extends Methods> {
  lane: string
  since: number
  signal: AbortSignal | undefined
  start(thread: Thread<Api>): void
  fail(error: unknown): void
}

export class Threads<Api extends Methods> {
  private readonly name: string
  private readonly file: string
  /** The first free one is taken, so that the later ones fall idle and end. */
  private threads: Thread<Api>[] = []
  private waiting: Waiting<Api>[] = []
  private retry: NodeJS.Timeout | undefined
  private first = Promise.resolve()
  private isDisposed = false

  /** `name` is for messages, and `file` is the built entry in `lib/`. */
  constructor(name: string, file: string) {
    this.name = name
    this.file = file
  }

  /** Runs a method on a thread that does nothing else meanwhile. `lane` stands for the disk that it touches. */
  call: Threads<Api>['run'] = (lane, method, argument, signal) => {
    const work = this.run(lane, method, argument, signal)
    return signal ? abortable(work, signal) : work
  }

  /** As `call`, but a cancelled one settles only when its thread is free again. */
  run<Name extends keyof Api & string>(
    lane: string,
    method: Name,
    argument: Parameters<Api[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Result<Api, Name>> {
    return new Promise<Result<Api, Name>>((resolve, fail) => {
      const start = (thread: Thread<Api>) =>
        void thread.worker
          .run(method, argument, signal)
          .finally(() => this.release(thread))
          .then(resolve, fail)
      this.waiting.push({ lane, since: performance.now(), signal, start, fail })
      void this.ready()
      this.assign()
    })
  }

  /** Also with a call that was stopped, and that its disk still holds. */
  get isBusy(): boolean {
    return this.threads.some(({ call }) => call)
  }

  /** Starts a thread ahead of the first call, and resolves when there is one. */
  ready(): Promise<void> {
    if (this.threads.length === 0 && !this.isDisposed) this.first = this.grow()
    return this.first
  }

  async dispose(): Promise<void> {
    this.isDisposed = true
    this.assign()
    await Promise.all(this.threads.map((thread) => this.end(thread)))
  }

  private assign(): void {
    clearTimeout(this.retry)
    let wantsThread = false
    for (const call of this.waiting.splice(0)) {
      const hasRoom = this.hasRoomIn(call.lane)
      const free = hasRoom ? this.threads.find((thread) => !thread.call && !thread.isStarting) : undefined
      if (this.isDisposed) call.fail(new SearchError('ENGINE_UNAVAILABLE', 'the plugin was unloaded'))
      else if (call.signal?.aborted) call.fail(call.signal.reason)
      else if (free) this.lend(free, call)
      else {
        this.waiting.push(call)
        wantsThread ||= hasRoom && performance.now() - call.since >= GROW_AFTER_MS
      }
    }
    if (wantsThread && !this.threads.some(({ isStarting }) => isStarting)) void this.grow()
    if (this.waiting.length > 0) this.retry = setTimeout(() => this.assign(), GROW_AFTER_MS)
  }

  private hasRoomIn(lane: string): boolean {
    const calls = this.threads.flatMap(({ call }) => call ?? [])
    const stalledBefore = performance.now() - STALLED_MS
    const running = calls.filter((call) => call.lane === lane || call.startedAt > stalledBefore)
    return running.length < MAX_RUNNING && calls.length < MAX_THREADS
  }

  private lend(thread: Thread<Api>, { lane, start }: Waiting<Api>): void {
    clearTimeout(thread.idleTimer)
    thread.call = { lane, startedAt: performance.now() }
    start(thread)
  }

  private async grow(): Promise<void> {
    const isFirstOfPool = this.threads.length === 0
    const worker = residentThread<Api>(this.name, this.file, { workerData: { isFirstOfPool } })
    const thread = { worker, isStarting: true }
    this.threads.push(thread)
    const hasStarted = await worker.start().then(
      () => true,
      () => false,
    )
    // Calls wait for a thread that runs. With none, this one fails its first call too, which then says why.
    if (!hasStarted && this.threads.some((other) => other.worker.id !== undefined)) {
      await sleep(REGROW_AFTER_MS, undefined, { ref: false })
      return this.end(thread)
    }
    thread.isStarting = false
    this.release(thread)
  }

  private release(thread: Thread<Api>): void {
    thread.call = undefined
    if (this.isDisposed) return
    const idleMs = thread === this.threads[0] ? KEPT_IDLE_MS : SPARE_IDLE_MS
    thread.idleTimer = setTimeout(() => this.end(thread), idleMs).unref()
    this.assign()
  }

  private end(thread: Thread<Api>): Promise<void> {
    clearTimeout(thread.idleTimer)
    this.threads = this.threads.filter((other) => other !== thread)
    return thread.worker.stop()
  }
}
