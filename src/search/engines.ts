// Which engine answers for a root.
import path from 'node:path'
import type { EverythingEngine } from '../core/engine.ts'
import { isBadInput, messageOf, SearchError } from '../core/errors.ts'
import type { Exclusions } from '../core/exclusions.ts'
import { withPlainRules } from '../core/hiding.ts'
import { hiddenIn, projectRules } from '../core/project.ts'
import { exclusionsOf, type Settings } from '../core/settings.ts'
import type { SearchStatus, Unavailable } from '../core/status.ts'
import { KEPT_IDLE_MS, type Resident, residentThread } from '../runtime/resident.ts'
import type { SearchMethods } from './search.entry.ts'
import type { Setup } from './workspace.ts'

/** With the other threads' small nursery, collecting garbage would take a sixth of a keystroke. */
const ROOM_TO_RANK = { resourceLimits: { maxYoungGenerationSizeMb: 12 } }

export type Choice =
  | { engine: 'everything'; obstacle?: undefined }
  | { engine: 'embedded'; obstacle?: Unavailable }
  | { engine: 'none'; obstacle: Unavailable }

export function settingAgainstEverything({ engine, followLinks }: Settings): SearchStatus['embeddedBy'] {
  if (engine === 'embedded') return 'engine'
  return engine === 'auto' && followLinks ? 'followLinks' : undefined
}

export function choiceGiven(obstacle: Unavailable | undefined, settings: Settings): Choice {
  if (settingAgainstEverything(settings)) return { engine: 'embedded' }
  if (!obstacle) return { engine: 'everything' }
  return { engine: settings.engine === 'everything' ? 'none' : 'embedded', obstacle }
}

/** Under `auto`, the project is held in memory even while Everything answers for the rest. */
export function setupFor(root: string, settings: Settings, engine: Choice['engine']): Setup {
  const holds = engine === 'embedded' ? 'all' : settings.engine === 'auto' ? 'project' : 'nothing'
  return { rules: projectRules(root, settings, path), maxEntries: settings.maxIndexEntries, holds }
}

/** What Everything is told to leave out of a workspace. */
export function exclusionsIn(root: string, settings: Settings): Exclusions {
  return withPlainRules(exclusionsOf(settings), hiddenIn(root, settings, path))
}

export class Engines {
  readonly everything: EverythingEngine
  private readonly worker = residentThread<SearchMethods>('the index worker', 'search.cjs', ROOM_TO_RANK)
  private readonly warn: (message: string) => void
  private idleTimer: NodeJS.Timeout | undefined
  private isDisposed = false

  constructor(everything: EverythingEngine, warn: (message: string) => void) {
    this.everything = everything
    this.warn = warn
  }

  /** The search thread. It starts with the first call, and ends when nobody has asked for a while. */
  get thread(): Resident<SearchMethods> {
    if (this.isDisposed) throw new SearchError('ENGINE_UNAVAILABLE', 'the file search was disposed')
    clearTimeout(this.idleTimer)
    this.idleTimer = setTimeout(() => this.worker.stop(), KEPT_IDLE_MS).unref()
    return this.worker
  }

  /** What the thread holds of a root. It starts nothing. */
  async held(root: string): Promise<Partial<ReturnType<SearchMethods['status']>>> {
    return this.worker.id === undefined ? { failure: this.worker.pause } : this.worker.call('status', root)
  }

  /** `root` is `undefined` for the whole machine. */
  async choose(root: string | undefined, settings: Settings, signal: AbortSignal): Promise<Choice> {
    const obstacle = settingAgainstEverything(settings) ? undefined : await this.everything.obstacle(root, signal)
    return choiceGiven(obstacle, settings)
  }

  /** Asks the chosen engine. Under `auto`, the embedded index answers a call that Everything fails. */
  async ask<T>(
    choice: Choice,
    settings: Settings,
    calls: Record<'everything' | 'embedded', () => Promise<T>>,
    signal: AbortSignal,
  ): Promise<T> {
    signal.throwIfAborted()
    if (choice.engine === 'embedded') return calls.embedded()
    if (choice.engine === 'none') throw new SearchError('ENGINE_UNAVAILABLE', choice.obstacle.message)
    try {
      return await calls.everything()
    } catch (error) {
      if (signal.aborted || isBadInput(error) || settings.engine === 'everything') throw error
      this.warn(`Everything failed, so the embedded index answers: ${messageOf(error)}`)
      return calls.embedded()
    }
  }

  async dispose(): Promise<void> {
    this.isDisposed = true
    clearTimeout(this.idleTimer)
    await Promise.all([this.everything.dispose(), this.worker.stop()])
  }
}
