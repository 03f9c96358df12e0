// One workspace in the search thread: its index and history, and how long a keystroke waits for them.
import { LRUCache } from 'lru-cache'
import type { EntryKind } from '../core/engine.ts'
import type { ProjectRules } from '../core/project.ts'
import type { Row } from '../core/ranking/order.ts'
import { type History, Work } from '../core/ranking/work.ts'
import type { GitLog } from '../disk/history.ts'
import type { Folder } from '../engines/embedded/folder.ts'
import { LiveIndex } from '../engines/embedded/live-index.ts'
import { within } from '../runtime/abortable.ts'
import { FRESH_MS, Rounds } from '../runtime/rounds.ts'
import type { Threads } from '../runtime/threads.ts'
import { Lookups } from './lookups.ts'
import type { ReaderMethods } from './reader.entry.ts'

/** A keystroke waits this long at most for the disk, then answers from what is known. */
export const DISK_WAIT_MS = 150
/** A check of what lies outside the project is waited for only if nobody would notice. */
const UNNOTICED_MS = 15
/** In a workspace this new, an answer that names nothing is worth less than a short wait. */
const FIRST_READ_MS = 900
/** Rounds go on for this long after a keystroke, so that the next one need not wait. */
const TYPING_MS = 5000
const TICK_MS = 100

export type Readers = Threads<ReaderMethods>
/** What is kept in memory: Everything may answer for the rest, or for all. */
export type Holding = 'nothing' | 'project' | 'all'

export interface Setup {
  rules: ProjectRules
  maxEntries: number
  holds: Holding
}

export class Workspace {
  readonly index: LiveIndex
  readonly readers: Readers
  holds: Holding
  /** Rows that were looked for on disk a moment ago. The next key's are mostly the same. */
  readonly seen = new LRUCache<string, EntryKind | 'late'>({ max: 512, ttl: FRESH_MS })
  readonly standings = new LRUCache<string, Pick<Row, 'isOther' | 'isBeside'>>({ max: 512, ttl: FRESH_MS })
  readonly lookups = new Lookups()
  /** Calls under way. */
  users = 0
  private readonly history: Rounds
  private readonly life = new AbortController()
  private readonly opening = new Map<string, Promise<Folder | undefined>>()
  private log: GitLog | undefined
  private changed: string[] = []
  private weighed: { key: string; work: Work } | undefined
  private grown: { entries: number; at: number } | undefined
  private firstKeyAt: number | undefined
  private typingSince = 0
  private typedAt = Number.NEGATIVE_INFINITY
  private usesHistory = false
  private ticker: NodeJS.Timeout | undefined

  constructor({ rules, maxEntries, holds }: Setup, readers: Readers) {
    this.index = new LiveIndex(rules, readers, maxEntries)
    this.readers = readers
    this.holds = holds
    this.history = new Rounds(() => this.readHistory(), { restsPerRun: 10 })
  }

  /** Reads the project and its history, ahead of the first keystroke. */
  warm(usesHistory: boolean): void {
    if (this.holds !== 'nothing') this.index.tick(false)
    if (usesHistory) void this.history.startIfDue()
  }

  /** Someone is typing. Resolves when the tree is fresh, unless that would take too long. */
  async wake(usesHistory: boolean): Promise<void> {
    const now = performance.now()
    if (now - this.typedAt > TYPING_MS) this.typingSince = now
    this.firstKeyAt ??= now
    this.typedAt = now
    this.usesHistory = usesHistory
    this.ticker ??= setInterval(() => this.tick(), TICK_MS)
    const { project, rest } = this.index
    const isUnread = this.holds !== 'nothing' && (!project.hasRun || (this.holds === 'all' && !rest.hasRun))
    if (isUnread) this.index.tick(this.holds === 'all')
    if (usesHistory && !this.history.hasRun) void this.history.startIfDue()
    const refreshed = async (rounds: Rounds, patienceMs: number) => {
      // A round that was running already may have started too long ago.
      for (let turn = 0; turn < 2 && rounds.startedAt < now - FRESH_MS && rounds.endsWithin(patienceMs); turn++)
        await rounds.start()
    }
    if (this.holds !== 'nothing') await refreshed(project, DISK_WAIT_MS)
    if (this.holds === 'all' && project.hasRun)
      await refreshed(rest, rest.hasRun ? UNNOTICED_MS : this.isNew ? DISK_WAIT_MS : -1)
  }

  /** Whether an answer that names nothing should wait for more of the first reading. */
  get isNew(): boolean {
    return performance.now() - (this.firstKeyAt ?? 0) < FIRST_READ_MS
  }

  /** The project is being read for the first time, with no other engine to answer for it, and that has not stalled. */
  isReadingProject(): boolean {
    const { project, tree } = this.index
    if (this.holds !== 'all' || project.hasRun || !project.running) return false
    if (this.grown?.entries !== tree.entries) this.grown = { entries: tree.entries, at: performance.now() }
    return performance.now() - this.grown.at < FIRST_READ_MS
  }

  /** The rounds that have yet to end for the first time. */
  get building(): Promise<void> | undefined {
    const { project, rest } = this.index
    return project.hasRun ? (rest.hasRun ? undefined : rest.running) : project.running
  }

  /** Tells, after a search that starts now, whether it missed part of a change, or what happened before this typing. */
  watchForMissedRounds(): (ofHistoryAlone: boolean) => boolean {
    const watch = (rounds: Rounds) => {
      const { startedAt } = rounds
      const isStale = startedAt < this.typingSince - FRESH_MS
      return () => isStale && (rounds.running !== undefined || rounds.startedAt !== startedAt)
    }
    const { index } = this
    const [missedProject, missedRest, missedHistory] = [index.project, index.rest, this.history].map(watch)
    const wasChanging = index.isChanging
    const missedTree = () => wasChanging || index.isChanging || missedProject() || missedRest()
    return (ofHistoryAlone) => missedHistory() || (!ofHistoryAlone && missedTree())
  }

  /** A typed folder as it is on disk now. Keystrokes share a reading that outlasts them. */
  open(names: readonly string[], byPinyin = false): Promise<Folder | undefined> {
    const key = JSON.stringify([names, byPinyin])
    const opening =
      this.opening.get(key) ?? this.index.open(names, { byPinyin }).finally(() => this.opening.delete(key))
    this.opening.set(key, opening)
    return opening
  }

  work(used: History['used']): Work {
    const key = used.join('\0')
    if (this.weighed?.key !== key) {
      this.weighed = { key, work: Work.of({ used, changed: this.changed, commits: this.log?.commits ?? [] }) }
    }
    return this.weighed.work
  }

  /** For a tool, which may be called for long with nobody typing. A first or dear reading serves the next call. */
  async workForTool(used: History['used']): Promise<Work> {
    const { history } = this
    const reading = history.startIfDue()
    if (history.hasRun && history.endsWithin(DISK_WAIT_MS)) await within(DISK_WAIT_MS, reading)
    return this.work(used)
  }

  close(): void {
    clearInterval(this.ticker)
    this.life.abort()
    this.index.close()
  }

  /** Starts the rounds that are due. A keystroke that does not wait for them is searched first, on a quiet machine. */
  tick(): void {
    if (performance.now() - this.typedAt > TYPING_MS) {
      clearInterval(this.ticker)
      this.ticker = undefined
      return
    }
    if (this.holds !== 'nothing') this.index.tick(this.holds === 'all')
    if (this.usesHistory) void this.history.startIfDue()
  }

  private async readHistory(): Promise<undefined> {
    const { rules, project } = this.index
    // It holds a reader for long, and a keystroke may be waiting for the project's check.
    if (project.hasRun && project.running) await within(DISK_WAIT_MS, project.running)
    const known = this.log && { stamp: this.log.stamp, staged: this.log.staged }
    const { log, changed } = await this.readers.call(rules.root, 'readHistory', { rules, known }, this.life.signal)
    if (log || changed.join('\0') !== this.changed.join('\0')) this.weighed = undefined
    this.log = log ?? this.log
    this.changed = changed
  }
}
