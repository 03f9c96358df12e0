import { messageOf } from '../../core/errors.ts'
import type { FolderWeights, PluginStatus } from '../../core/status.ts'
import { fetchStatus, isBuilding, within } from '../status-request.ts'
import { StateStore } from '../store.ts'

const POLL_MS = 3000
const POLL_WHILE_BUSY_MS = 500
/** Longer than the Host may wait for Everything by default. */
const POLL_TIMEOUT_MS = 30_000
/** A workspace on a stalled disk then lets the others be counted first. */
const FIRST_TURN_MS = 2000

export interface WatchState {
  /** The last answer; it stays through a re-check or a failure. */
  status?: PluginStatus
  /** The conversation on the screen. Its workspace is the first in `status`. */
  session?: string
  isChecking: boolean
  /** Why the Host gave no status; empty when it could not be reached. */
  failure?: string
  /** The roots whose count has yet to come. */
  uncounted: readonly string[]
  /** By workspace root. */
  weights: ReadonlyMap<string, FolderWeights | undefined>
}

/** Polls the Host between the first `check` and `stop`. Weights are dear, so polls leave them out. */
export class StatusWatch extends StateStore<WatchState> {
  private run?: AbortController
  private timer?: ReturnType<typeof setTimeout>
  /** Roots to weigh again when their build ends. */
  private readonly unfinished = new Set<string>()
  private readonly weighed = new Set<string>()

  constructor(session?: string) {
    super({ session, isChecking: true, uncounted: [], weights: new Map() })
  }

  /** Asks for everything anew. After the first time, the Host also detects Everything and es.exe again. */
  check(): void {
    const extra = this.run && 'recheck'
    this.stop()
    this.run = new AbortController()
    this.update({ isChecking: true, uncounted: [] })
    void this.poll(this.run.signal, extra)
  }

  stop(): void {
    clearTimeout(this.timer)
    this.run?.abort()
    this.run = undefined
    this.unfinished.clear()
    this.weighed.clear()
  }

  private get isWeighing(): boolean {
    return this.getSnapshot().uncounted.length > 0
  }

  private async poll(signal: AbortSignal, extra?: 'recheck'): Promise<void> {
    let delayMs = POLL_MS
    try {
      const status = await fetchStatus(extra, this.getSnapshot().session, within(POLL_TIMEOUT_MS, signal))
      this.update({ status: this.withOpenWorkspace(status), isChecking: false, failure: undefined })
      const isNew = status.workspaces.some(({ root }) => !this.weighed.has(root))
      if (!this.isWeighing && (this.noteBuilds(status) || isNew)) void this.weigh(status, signal)
      if (this.isWeighing || status.workspaces.some(isBuilding)) delayMs = POLL_WHILE_BUSY_MS
    } catch (error) {
      this.weighed.clear()
      // A failure of the network has only the browser's own words, which say no more than the card does.
      const failure = error instanceof TypeError || error instanceof DOMException ? '' : messageOf(error)
      if (!signal.aborted) this.update({ isChecking: false, failure })
    }
    if (!signal.aborted) this.timer = setTimeout(() => this.poll(signal), delayMs)
  }

  /** A Host that has just restarted lists none, and the field of its rules would go while someone types in it. */
  private withOpenWorkspace(status: PluginStatus): PluginStatus {
    const { session, status: before } = this.getSnapshot()
    const root = session && status.workspaces.length === 0 && before?.workspaces[0]?.root
    return root ? { ...status, workspaces: [{ root, engine: status.engine }] } : status
  }

  /** Beside the polls, which show the progress of a build that the count waits for. */
  private async weigh({ workspaces }: PluginStatus, signal: AbortSignal): Promise<void> {
    for (const { root } of workspaces) this.weighed.add(root)
    try {
      // One request at a time, since stalled ones would use up the browser's few connections to DSH.
      const turns = workspaces.map(({ root }, place) => ({ root, place, ms: FIRST_TURN_MS }))
      for (let turn = turns.shift(); turn; turn = turns.shift()) {
        this.update({ uncounted: [turn, ...turns].map(({ root }) => root) })
        const foldersRead = this.foldersReadAt(turn.place)
        if (await this.count(turn, turns.length > 0 ? within(turn.ms, signal) : signal)) continue
        // A growing index keeps its turn: it may come to fill the budget, and another's would then drop it.
        const isGrowing = this.foldersReadAt(turn.place) !== foldersRead
        turns.splice(isGrowing ? 0 : turns.length, 0, { ...turn, ms: 2 * turn.ms })
      }
    } catch {
      // The polls report a Host that does not answer; old weights would mislead.
      if (!signal.aborted) this.update({ weights: new Map() })
    }
    if (!signal.aborted) this.update({ uncounted: [] })
  }

  private foldersReadAt(place: number): number {
    return this.getSnapshot().status?.workspaces[place]?.index?.foldersRead ?? 0
  }

  /** False when the time ran out. */
  private async count({ root, place }: { root: string; place: number }, signal: AbortSignal): Promise<boolean> {
    const status = await fetchStatus(`weigh&only=${place}`, this.getSnapshot().session, signal).catch((error) => {
      if (signal.reason?.name !== 'TimeoutError') throw error
    })
    if (!status) return false
    const counted = status.workspaces.at(place)
    // A search has changed the order, so the next poll starts over.
    if (counted?.root !== root) this.weighed.delete(root)
    if (counted) this.update({ weights: new Map(this.getSnapshot().weights).set(counted.root, counted.weights) })
    this.noteBuilds(status)
    return true
  }

  /** Returns whether a build has ended. */
  private noteBuilds(status: PluginStatus): boolean {
    let hasEnded = false
    for (const workspace of status.workspaces) {
      if (isBuilding(workspace)) this.unfinished.add(workspace.root)
      else if (this.unfinished.delete(workspace.root)) hasEnded = true
    }
    return hasEnded
  }
}
