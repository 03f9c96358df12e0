import type { WorkerOptions } from 'node:worker_threads'
import { SearchError } from '../core/errors.ts'
import { abortable, within } from './abortable.ts'
import { libPath } from './lib-path.ts'
import { type Peer, type StartPeer, threadPeer } from './peers.ts'
import { type Methods, PING, type Reply, type Result } from './protocol.ts'

/** How long a thread, or what one holds of a workspace, is kept while nobody asks. */
export const KEPT_IDLE_MS = 30 * 60_000
/** A thread inside a stalled system call cannot be ended, and must not hold up unloading. */
const STOP_WAIT_MS = 2000
/** Deaths further apart than this are unrelated. */
const DEATH_MEMORY_MS = 120_000
const FREE_RESTARTS = 2
const FIRST_PAUSE_MS = 1000
const LONGEST_PAUSE_MS = 60_000

interface Call {
  resolve(value: unknown): void
  reject(error: unknown): void
}

export interface ResidentOptions {
  /** For messages: "the index worker". */
  name: string
  start: StartPeer
}

/** `file` is the built entry in `lib/`. */
export function residentThread<Api extends Methods>(
  name: string,
  file: string,
  options?: WorkerOptions,
): Resident<Api> {
  return new Resident({ name, start: (events) => threadPeer(libPath(file), options)(events) })
}

/** A helper thread or process: started by the first call, restarted after a crash, backed off if it keeps dying. */
export class Resident<Api extends Methods> {
  private readonly options: ResidentOptions
  private readonly calls = new Map<number, Call>()
  private peer: Peer | undefined
  private stopped: Promise<void> | undefined
  private lastId = 0
  private deaths = 0
  private lastDeath = { at: -Infinity, cause: '' }

  constructor(options: ResidentOptions) {
    this.options = options
  }

  /** The process id or thread id, while it runs. */
  get id(): number | undefined {
    return this.peer?.id
  }

  /** Why calls are refused for now, if they are. */
  get pause(): string | undefined {
    if (this.deaths <= FREE_RESTARTS) return undefined
    const pauseMs = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (this.deaths - FREE_RESTARTS - 1))
    if (Date.now() - this.lastDeath.at >= pauseMs) return undefined
    return `${this.options.name} keeps stopping (${this.lastDeath.cause}); it is started again within a minute`
  }

  /** Resolves once the helper answers. */
  async start(): Promise<void> {
    await this.run(PING, undefined as never)
  }

  /** Rejects as soon as `signal` aborts, and tells the helper. */
  call<Name extends keyof Api & string>(
    method: Name,
    argument: Parameters<Api[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Result<Api, Name>> {
    const work = this.run(method, argument, signal)
    return signal ? abortable(work, signal) : work
  }

  /** Settles only when the helper is done with the call, cancelled or not. */
  async run<Name extends keyof Api & string>(
    method: Name,
    argument: Parameters<Api[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Result<Api, Name>> {
    signal?.throwIfAborted()
    const peer = this.peer ?? this.spawn()
    const id = ++this.lastId
    const cancel = () => peer.send({ id, cancel: true })
    signal?.addEventListener('abort', cancel, { once: true })
    try {
      const value = await new Promise((resolve, reject) => {
        this.calls.set(id, { resolve, reject })
        peer.hold(true)
        peer.send({ id, method, argument })
      })
      return value as Result<Api, Name>
    } finally {
      signal?.removeEventListener('abort', cancel)
      this.calls.delete(id)
      if (this.calls.size === 0) this.peer?.hold(false)
    }
  }

  /** Ends the helper and fails its calls. A later call starts a new one. */
  async stop(): Promise<void> {
    const { peer } = this
    if (peer) {
      this.forget(`${this.options.name} was stopped`)
      this.stopped = within(STOP_WAIT_MS, peer.stop())
    }
    await this.stopped
  }

  private spawn(): Peer {
    const { pause } = this
    if (pause) throw new SearchError('ENGINE_UNAVAILABLE', pause)
    const peer = this.options.start({
      reply: (reply) => {
        if (this.peer === peer) this.receive(reply)
      },
      end: (cause) => {
        if (this.peer === peer) this.died(cause)
      },
    })
    this.peer = peer
    return peer
  }

  private receive(reply: Reply): void {
    if ('error' in reply) this.calls.get(reply.id)?.reject(new SearchError(reply.code, reply.error))
    else this.calls.get(reply.id)?.resolve(reply.value)
  }

  private died(cause: string): void {
    this.deaths = Date.now() - this.lastDeath.at < DEATH_MEMORY_MS ? this.deaths + 1 : 1
    this.lastDeath = { at: Date.now(), cause }
    this.forget(`${this.options.name} stopped (${cause}); try again`)
  }

  private forget(message: string): void {
    this.peer = undefined
    for (const call of this.calls.values()) call.reject(new SearchError('ENGINE_FAILED', message))
  }
}
