import { win32 } from 'node:path'
import { LRUCache } from 'lru-cache'
import { withoutDevicePrefix } from '../../core/paths.ts'
import { projectRules } from '../../core/project.ts'
import type { Settings } from '../../core/settings.ts'
import type { Unavailable } from '../../core/status.ts'
import { oneLine } from '../../core/text.ts'
import { abortable, within } from '../../runtime/abortable.ts'
import type { EsClient } from './es-client.ts'
import { lackingPaths } from './lacking.ts'
import type { Machine } from './machine.ts'
import { Scope } from './scope.ts'
import { canBeInPath } from './terms.ts'
import { Obstacle, unavailableBy } from './transport.ts'

/** Long enough to start the IPC helper on a slow machine, after which the embedded index is the better bet. */
const FIRST_WAIT_MS = 2000
/** For two looks at what Everything lacks. A stalled disk gives none. */
const COMPARISON_WAIT_MS = 6000
const RECHECK_AFTER_MS = { served: 30_000, unserved: 3000 }
/** A root that is served is checked again at a pause in typing. */
const PAUSE_MS = 1500
/** Each return to Everything frees the embedded index, so the time until the next try doubles. */
const AFTER_FAILURE_MS = { first: 30_000, longest: 600_000 }

export type Verdict = { scope: Scope } | { obstacle: Unavailable }

interface Root {
  verdict?: Verdict
  lacking?: string[]
  checkedAt: number
  check?: { startedAt: number; judged: Promise<unknown>; compared: Promise<void> }
  timer?: NodeJS.Timeout
}

/** Whether Everything can answer for a root, or for the machine (`undefined`). It checks only when it is asked. */
export class Availability {
  private readonly client: EsClient
  private readonly machine: Machine
  private readonly settings: () => Settings
  private readonly roots = new LRUCache<string, Root>({
    max: 64,
    memoMethod: () => ({ checkedAt: 0 }),
    dispose: ({ timer }) => clearTimeout(timer),
  })
  private failure: { obstacle: Unavailable; count: number; at: number } | undefined

  constructor(client: EsClient, machine: Machine, settings: () => Settings) {
    this.client = client
    this.machine = machine
    this.settings = settings
  }

  /** What is known, while an old verdict is checked in the background. With nothing known, it waits. */
  async of(path: string | undefined, signal: AbortSignal): Promise<Verdict> {
    if (this.failure && this.isHeldOff) return { obstacle: this.failure.obstacle }
    const root = this.roots.memo(path ?? '')
    const hasFallback = this.settings().engine === 'auto'
    const age = performance.now() - root.checkedAt
    if (root.verdict && 'obstacle' in root.verdict && age > RECHECK_AFTER_MS.unserved) {
      this.check(path, root)
      // With no other engine to answer, a wait is better than a cause that may be long gone.
      if (!hasFallback) root.verdict = undefined
    }
    if (!root.verdict) {
      const { judged, startedAt } = this.check(path, root)
      const waitMs = hasFallback ? FIRST_WAIT_MS : this.settings().timeoutMs
      await abortable(within(startedAt + waitMs - performance.now(), judged), signal)
    } else if ('scope' in root.verdict && age > RECHECK_AFTER_MS.served) {
      clearTimeout(root.timer)
      root.timer = setTimeout(() => this.check(path, root), PAUSE_MS).unref()
    }
    if (hasFallback && root.lacking) return { obstacle: lackOf(root.lacking) }
    return root.verdict ?? { obstacle: unavailableBy(new Obstacle('loading')) }
  }

  /** Waits for a new verdict, if the one that is known is old. */
  async renewed(path: string | undefined, signal: AbortSignal): Promise<Verdict | undefined> {
    const root = this.roots.memo(path ?? '')
    if (performance.now() - root.checkedAt > RECHECK_AFTER_MS.served)
      await abortable(this.check(path, root).judged, signal)
    return root.verdict
  }

  knownScope(path: string): Scope | undefined {
    const verdict = this.roots.peek(path)?.verdict
    return verdict && 'scope' in verdict ? verdict.scope : undefined
  }

  lacking(path: string): string[] | undefined {
    return this.roots.peek(path)?.lacking
  }

  /** Waits for a check that is under way or, with nothing known, for a whole new one. */
  async untilKnown(path: string | undefined, signal: AbortSignal): Promise<void> {
    const root = this.roots.memo(path ?? '')
    const check = root.verdict ? root.check : this.check(path, root)
    if (check) await abortable(check.compared, signal)
  }

  /** Drops the verdict on the machine, or every verdict and failure, so that the next question waits for a new one. */
  forget(what: 'machine' | 'all'): void {
    if (what === 'machine') return void this.roots.delete('')
    this.roots.clear()
    this.failure = undefined
  }

  /** A search failed. A check would pass again, unless Everything or its client is gone, so the failure itself stands. */
  noteFailure(error: unknown): void {
    this.roots.clear()
    if ((error instanceof Obstacle && error.kind !== 'loading') || this.isHeldOff) return
    this.failure = { obstacle: unavailableBy(error), count: (this.failure?.count ?? 0) + 1, at: performance.now() }
  }

  noteSuccess(): void {
    this.failure = undefined
  }

  private get isHeldOff(): boolean {
    if (!this.failure) return false
    const { count, at } = this.failure
    const withFallback = Math.min(AFTER_FAILURE_MS.longest, AFTER_FAILURE_MS.first * 2 ** (count - 1))
    const alone = count === 1 ? 0 : RECHECK_AFTER_MS.unserved
    return performance.now() - at < (this.settings().engine === 'auto' ? withFallback : alone)
  }

  private check(path: string | undefined, root: Root): NonNullable<Root['check']> {
    if (root.check) return root.check
    const judged = this.judge(path)
      .catch((error): Verdict => ({ obstacle: unavailableBy(error) }))
      .then((verdict) => {
        if ('scope' in verdict) this.forgetOutages()
        Object.assign(root, { verdict, checkedAt: performance.now() })
        return verdict
      })
    const compared = judged.then(async (verdict) => {
      const lacking = path && 'scope' in verdict ? await this.compare(path, verdict.scope) : []
      if (lacking) root.lacking = lacking.length > 0 ? lacking : undefined
      root.check = undefined
    })
    root.check = { startedAt: performance.now(), judged, compared }
    return root.check
  }

  /** Everything has answered for one root, so it is no longer away for any. */
  private forgetOutages(): void {
    for (const root of this.roots.values()) {
      const obstacle = root.verdict && 'obstacle' in root.verdict ? root.verdict.obstacle : undefined
      if (obstacle && (obstacle.cause || obstacle.reason !== 'not-indexed')) root.verdict = undefined
    }
  }

  private async judge(path: string | undefined): Promise<Verdict> {
    await this.client.detect()
    const scope = path === undefined ? undefined : await this.scopeOf(path)
    if (scope) return { scope }
    if (!(await this.hasRow('root:'))) throw new Obstacle('empty-index')
    if (path === undefined) return { scope: new Scope(undefined, Number.POSITIVE_INFINITY) }
    const message = `Everything does not index ${oneLine(path)}: unless it was made seconds ago, add it under Tools > Options > Indexes > Folders.`
    return { obstacle: { reason: 'not-indexed', message } }
  }

  private compare(path: string, scope: Scope): Promise<string[] | undefined> {
    const rules = { ...projectRules(path, this.settings(), this.machine.path), followLinks: false }
    const read = () => this.machine.disk.call(path, 'sample', rules)
    return within(COMPARISON_WAIT_MS, lackingPaths(this.client, scope, read)).catch(() => undefined)
  }

  /**
   * Everything knows a folder by its real path, not through a junction or `subst`; but a share that was added to its
   * index as a mapped drive it knows only so.
   */
  private async scopeOf(path: string): Promise<Scope | undefined> {
    const real = indexSpelling((await this.machine.disk.call(path, 'realPath', path)) ?? path)
    for (const folder of new Set([real, indexSpelling(path)].filter(canBeInPath))) {
      if (!(await this.hasRow(`folder:diacritics:path:wfn:"${folder}"`))) continue
      const entries = await this.client.count(new Scope(folder, 0).below(''))
      // A junction has a row of its own, and nothing below it.
      if (entries > 0 || folder === real) return new Scope(folder, entries)
    }
    return undefined
  }

  private async hasRow(text: string): Promise<boolean> {
    return (await this.client.search({ text, offset: 0, limit: 1, waits: true })).hits.length > 0
  }
}

export function lackOf(lacking: string[]): Unavailable {
  const message = `Everything lacks entries that the disk has, such as ${oneLine(lacking[0])}: see its exclusions under Tools > Options > Indexes > Exclude, or rebuild its index.`
  return { reason: 'not-indexed', cause: 'lacks-entries', lacking, message }
}

/** With backslashes, no `\\?\` and no closing separator: `C:` for a drive, `\\server\share` for a share. */
function indexSpelling(path: string): string {
  return withoutDevicePrefix(win32.normalize(path)).replace(/\\$/, '')
}
