// The main thread's door to the searches. It holds the index, and touches no disk itself.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import { messageOf } from '../core/errors.ts'
import type { ProjectRules } from '../core/project.ts'
import type { Settings } from '../core/settings.ts'
import { isVast } from '../disk/closed-folders.ts'
import { laneOf } from '../disk/lanes.ts'
import { within } from '../runtime/abortable.ts'
import type { Result } from '../runtime/protocol.ts'
import { KEPT_IDLE_MS, type Resident, residentThread } from '../runtime/resident.ts'
import { Threads } from '../runtime/threads.ts'
import { emptyIndex, Filters } from './filters.ts'
import type { SearchMethods } from './tool-search.entry.ts'
import { ENTRY, type GrepRequest, type GrepResult, type Where } from './types.ts'

const NAME = 'The search'
/** A full index is begun anew at most this often, or a project too large for it would be read without end. */
const RENEWAL_MS = 10 * 60_000
const READ_AHEAD_MS = 2000
/** A call waits this long for the thread that was reading ahead, which has what it has read. */
const HANDOVER_MS = 100
const MAX_WATCHED = 4

export interface SearcherOptions {
  settings(): Settings
  /** The path of DSH's ripgrep. */
  ripgrep(): Promise<string>
  warn(message: string): void
}

interface Index {
  memory: SharedArrayBuffer
  madeAt: number
  roots: Set<string>
}

const ownThread = () => residentThread<SearchMethods>(NAME, ENTRY)

export class Searcher {
  private readonly threads = new Threads<SearchMethods>(NAME, ENTRY)
  private readonly options: SearcherOptions
  private index: Index | undefined
  private indexer: { thread: Resident<SearchMethods>; done: Promise<unknown> } | undefined
  private readonly prepared = new LRUCache<string, true>({ max: 64, ttl: KEPT_IDLE_MS })
  /** Workspaces whose files could not be indexed, such as cloud placeholders. */
  private readonly resting = new LRUCache<string, true>({ max: 64, ttl: 60_000 })
  private ahead: { stop: AbortController; done: Promise<unknown> } | undefined
  private idle: NodeJS.Timeout | undefined
  private isDisposed = false
  /** Watchers live in a thread, so a watched workspace keeps one. Only one that is large enough to index gets it. */
  private readonly watched = new LRUCache<string, { thread: Resident<SearchMethods>; last?: Promise<unknown> }>({
    max: MAX_WATCHED,
    dispose: ({ thread, last }) => void Promise.resolve(last).then(() => thread.stop()),
  })

  constructor(options: SearcherOptions) {
    this.options = options
  }

  /**
   * Ahead of the first call: finds ripgrep, starts a thread and, if `lists`, has it list the project's folders. It opens
   * no file there, and gives way to any call. A call reports whatever is wrong.
   */
  prepare(rules: ProjectRules, lists: boolean): void {
    if (this.ahead || this.prepared.has(rules.root)) return
    this.prepared.set(rules.root, true)
    const stop = new AbortController()
    const reading =
      lists && !isVast(rules.root)
        ? this.threads.run(rules.root, 'readAhead', { rules }, stop.signal)
        : this.threads.ready()
    const done = within(READ_AHEAD_MS, Promise.allSettled([reading, this.options.ripgrep()])).then(() => {
      stop.abort()
      this.ahead = undefined
    })
    this.ahead = { stop, done }
  }

  async call<Name extends 'findPaths' | 'listFiles' | 'scopeOf' | 'searchContents'>(
    method: Name,
    request: Parameters<SearchMethods[Name]>[0],
    signal: AbortSignal,
  ): Promise<Result<SearchMethods, Name>> {
    this.ahead?.stop.abort()
    if (this.ahead) await within(HANDOVER_MS, this.ahead.done)
    return this.threads.call(laneOf(request.rules.root, request.path), method, request, signal)
  }

  async searchContents(request: GrepRequest, signal: AbortSignal): Promise<GrepResult> {
    const { root } = request.rules
    const ripgrep = await this.options.ripgrep()
    const filters = this.index?.roots.has(root) ? this.index.memory : undefined
    const asked = { ...request, ripgrep, filters, watches: false }
    clearTimeout(this.idle)
    if (!this.isDisposed) this.idle = setTimeout(() => this.forget(), KEPT_IDLE_MS).unref()
    if (!this.options.settings().enableWatch) this.watched.clear()
    else if (filters && !this.watched.has(root)) this.watched.set(root, { thread: ownThread() })

    const watcher = this.watched.get(root)
    let answer: Promise<GrepResult>
    if (watcher && !watcher.last) {
      answer = watcher.thread.call('searchContents', { ...asked, watches: true }, signal)
      const free = () => delete watcher.last
      watcher.last = answer.then(free, free)
    } else {
      answer = this.call('searchContents', asked, signal)
    }
    const result = await answer
    if (result.wantsIndex && this.idle && !isVast(root)) this.addToIndex(request)
    return result
  }

  /** Settles when no file is being read for the index. */
  async indexed(): Promise<void> {
    await this.indexer?.done
  }

  /** Gives up the index and the watchers. */
  async forget(): Promise<void> {
    clearTimeout(this.idle)
    this.idle = undefined
    this.index = undefined
    this.watched.clear()
    if (this.indexer) await this.indexer.thread.stop()
  }

  async dispose(): Promise<void> {
    this.isDisposed = true
    await Promise.all([this.forget(), this.threads.dispose()])
  }

  /** In a thread of its own, so that searches do not wait for it. */
  private addToIndex({ rules, path }: Where): void {
    if (this.indexer || this.resting.has(rules.root)) return
    if (this.index && new Filters(this.index.memory).isFull) {
      if (Date.now() - this.index.madeAt < RENEWAL_MS) return
      this.index = undefined
    }
    this.index ??= { memory: emptyIndex(), madeAt: Date.now(), roots: new Set() }
    const { memory, roots } = this.index
    const filters = new Filters(memory)
    const { count } = filters
    const thread = ownThread()
    // Starting a thread takes a while, and the answer goes first.
    const indexing = nextTurn().then(() =>
      this.index ? thread.call('indexFiles', { rules, path, filters: memory }) : undefined,
    )
    const done = within(this.options.settings().scanTimeoutMs, indexing)
      .catch((error) => this.index && this.options.warn(`Indexing contents failed: ${messageOf(error)}`))
      .then(() => (filters.count > count ? roots.add(rules.root) : this.resting.set(rules.root, true)))
      .then(() => thread.stop())
      .finally(() => {
        this.indexer = undefined
      })
    this.indexer = { thread, done }
  }
}
