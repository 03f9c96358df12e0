// One fff index, and what is known about how current it is.
import { relative, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FileFinder, GrepOptions, GrepResult, Result, SearchResult, WatchEvent } from '@ff-labs/fff-node'
import { messageOf, SearchError } from '../core/errors.ts'
import { oneLine } from '../core/text.ts'
import { notify } from '../runtime/serve.ts'
import { isIgnoreFile, Survey, statOrNothing } from './survey.ts'
import type { SearchRequest } from './types.ts'

/** fff's watcher applies a change about 75 ms after it is made. */
const WATCH_SETTLE_MS = 150
/** A tree that has not come to rest by then is scanned again. */
const WATCH_PATIENCE_MS = 2000
/** A watcher that has not started by then is taken to have failed, which fff does not report. */
const WATCH_START_MS = 30_000
const EVERY_ITEM = 2 ** 31 - 1

export interface FinderOptions {
  indexesContent: boolean
  watches: boolean
}

export type Patience = Pick<SearchRequest, 'scanTimeoutMs' | 'deadline'> & { startedAt: number; signal: AbortSignal }

export class Finder {
  readonly root: string
  readonly options: FinderOptions
  private readonly native: FileFinder
  private readonly scanStart: number
  private readonly rootIdentity: string
  private surveyed: Survey | undefined
  /** `lost` when fff has put off a change. A watcher that is `trusted` spares looking at every file's times. */
  private watch: 'none' | 'running' | 'trusted' | 'lost' = 'none'
  private lastEventAt = 0
  /** Replaced at each change that the watcher applies. */
  revision = {}

  static async open(root: string, options: FinderOptions): Promise<Finder> {
    return new Finder(await loadLibrary(), root, options)
  }

  private constructor(library: typeof FileFinder, root: string, options: FinderOptions) {
    this.root = root
    this.options = options
    this.rootIdentity = identityOf(root)
    this.scanStart = Date.now()
    this.native = unwrap(
      library.create({
        basePath: root,
        disableContentIndexing: !options.indexesContent,
        disableWatch: !options.watches,
        // A mapped file that another program shortens would crash the helper.
        disableMmapCache: true,
        enableHomeDirScanning: true,
        enableFsRootScanning: true,
      }),
    )
    if (options.watches) this.followWatcher().catch(() => {})
  }

  /** Whether fff has told its binary files from text yet. */
  get hasReadContent(): boolean {
    return this.options.indexesContent && unwrap(this.native.getScanProgress()).isWarmupComplete
  }

  get survey(): Survey {
    this.surveyed ??= new Survey(this.root, this.folders(), this.scanStart)
    return this.surveyed
  }

  folders(): string[] {
    const { items } = unwrap(this.native.directorySearch('', { pageSize: EVERY_ITEM }))
    return [...new Set(['', ...items.map(({ relativePath }) => relativePath.replace(/\/$/, ''))])]
  }

  async scanned({ startedAt, scanTimeoutMs, deadline, signal }: Patience): Promise<void> {
    // fff's own wait polls every 50 ms, which is longer than most scans.
    while (this.native.isScanning()) {
      if (Date.now() >= Math.min(startedAt + scanTimeoutMs, deadline)) {
        const message = `Scanning ${oneLine(this.root)} takes too long; call again with a narrower path, or use glob or grep`
        throw new SearchError('TIMED_OUT', message)
      }
      await sleep(Date.now() - this.scanStart < 200 ? 1 : 10, undefined, { signal })
    }
  }

  /** Whether a search of `scope` would see every change made before the call. */
  async isCurrent(scope: string, depth: 'names' | 'contents', patience: Patience): Promise<boolean> {
    await this.scanned(patience)
    if (this.watch === 'lost' || identityOf(this.root) !== this.rootIdentity) return false
    if (this.watch === 'none') return this.survey.holds(scope, depth)
    if (this.watch === 'trusted') return (await this.watcherSettles(patience)) && this.survey.holds(scope, 'names')
    const now = Date.now()
    if (now - this.lastEventAt < WATCH_SETTLE_MS || !this.survey.holds(scope, depth)) {
      return (await this.watcherSettles(patience)) && this.survey.holds(scope, depth)
    }
    // Waiting for the watcher is the quicker way in a large tree. But on Linux it needs a watch for each folder, and
    // fff carries on in silence when those run out.
    const wasSlow = scope === '' && depth === 'contents' && Date.now() - now > WATCH_SETTLE_MS
    if (wasSlow && process.platform !== 'linux') this.watch = 'trusted'
    return true
  }

  find(terms: readonly string[], limit: number): SearchResult {
    return unwrap(this.native.fileSearch(terms.join(' '), { pageSize: limit }))
  }

  count(terms: readonly string[]): number {
    return this.find(terms, 1).totalMatched
  }

  has(glob: string): boolean {
    return unwrap(this.native.glob(glob, { pageSize: 1 })).totalMatched > 0
  }

  grep(terms: readonly string[], options: GrepOptions): GrepResult {
    return unwrap(this.native.grep(terms.join(' '), options))
  }

  close(): void {
    this.native.destroy()
  }

  /** Without a watcher the index is checked and scanned again as usual, so that a failure here costs only time. */
  private async followWatcher(): Promise<void> {
    while (!unwrap(this.native.getScanProgress()).isWatcherReady) {
      if (Date.now() - this.scanStart > WATCH_START_MS) return
      await sleep(25)
    }
    unwrap(this.native.watch((events) => this.noteEvents(events)))
    this.watch = 'running'
  }

  private async watcherSettles(patience: Patience): Promise<boolean> {
    const { startedAt, signal } = patience
    const timeLeft = () => Math.max(startedAt, this.lastEventAt) + WATCH_SETTLE_MS - Date.now()
    do {
      if (Date.now() - startedAt > WATCH_PATIENCE_MS && timeLeft() > 0) return false
      await sleep(Math.max(0, timeLeft()), undefined, { signal })
    } while (timeLeft() > 0)
    await this.scanned(patience)
    return this.watch !== 'lost'
  }

  private noteEvents(events: readonly WatchEvent[]): void {
    this.lastEventAt = Date.now()
    this.revision = {}
    for (const { kind, path, from } of events) {
      // fff may put off the rescan that these call for.
      if (kind === 'rescan' || isIgnoreFile(path)) this.watch = 'lost'
      for (const changed of from ? [from, path] : [path])
        this.surveyed?.follow(relative(this.root, changed).replaceAll(sep, '/'))
    }
  }
}

async function loadLibrary(): Promise<typeof FileFinder> {
  try {
    const { FileFinder } = await import('@ff-labs/fff-node')
    FileFinder.ensureLoaded()
    return FileFinder
  } catch (error) {
    const cause = messageOf(error).split('\n')[0]
    notify(cause)
    throw new SearchError('ENGINE_UNAVAILABLE', `fff cannot be loaded (${cause}); use glob or grep`)
  }
}

/** Tells a folder from a later one of the same name. */
function identityOf(folder: string): string {
  const stats = statOrNothing(folder)
  return `${stats?.ino} ${stats?.birthtimeMs}`
}

function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new SearchError('ENGINE_FAILED', `fff failed: ${oneLine(result.error)}`)
  return result.value
}
