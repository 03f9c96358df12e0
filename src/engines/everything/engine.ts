import { LRUCache } from 'lru-cache'
import type { CompletionRequest, Entry, EverythingEngine, FindCall, FindPage, FindRequest } from '../../core/engine.ts'
import { isBadInput, SearchError } from '../../core/errors.ts'
import type { Exclusions } from '../../core/exclusions.ts'
import { type Attempt, firstFound } from '../../core/finding.ts'
import { relativeInside } from '../../core/paths.ts'
import type { Settings } from '../../core/settings.ts'
import type { EverythingStatus, FolderWeights, Unavailable } from '../../core/status.ts'
import { inSlices } from '../../disk/walk.ts'
import { withDeadline } from '../../runtime/abortable.ts'
import { Availability, lackOf } from './availability.ts'
import { Candidates } from './candidates.ts'
import { EsClient, NEVER_ABORTED } from './es-client.ts'
import { find } from './find.ts'
import type { Machine } from './machine.ts'
import type { Scope } from './scope.ts'
import { Obstacle, unavailableBy } from './transport.ts'
import { View } from './view.ts'
import { weigh } from './weigh.ts'

/** Past this for one search, as during a rebuild, a keystroke is better served by the embedded index. */
const SEARCH_DEADLINE_MS = 4000
const IDLE_MS = 60_000

export interface EverythingOptions {
  settings: () => Settings
  warn: (message: string) => void
}

/** Starts nothing until it is asked something, and nothing at all off Windows. */
export class Everything implements EverythingEngine {
  private readonly machine: Machine
  private readonly settings: () => Settings
  private readonly client: EsClient
  private readonly availability: Availability
  private readonly views = new LRUCache<string, View>({ max: 16 })
  private routeSettings = ''
  private idleTimer: NodeJS.Timeout | undefined

  constructor({ settings, warn }: EverythingOptions, machine: Machine) {
    this.machine = machine
    this.settings = settings
    this.client = new EsClient(machine, settings, warn)
    this.availability = new Availability(this.client, machine, settings)
  }

  async obstacle(root: string | undefined, signal: AbortSignal): Promise<Unavailable | undefined> {
    if (!this.machine.isWindows) return unavailableBy(new Obstacle('not-windows'))
    this.wake()
    const verdict = await this.availability.of(root, signal)
    return 'obstacle' in verdict ? verdict.obstacle : undefined
  }

  lacking(root: string): string[] | undefined {
    return this.availability.lacking(root)
  }

  async complete(request: CompletionRequest, signal: AbortSignal): Promise<Entry[]> {
    const { engine, deadlineMs, maxCandidates } = this.settings()
    // A full page must hold a list's worth of files or of folders, to bound the next search.
    const pageSize = Math.max(maxCandidates, 2 * request.limit)
    const candidates = (scope: Scope, limited: AbortSignal) => {
      const key = JSON.stringify([scope.prefix, scope.isSmall, request.exclusions, pageSize])
      const view = this.views.get(key) ?? new View(this.client, scope, request.exclusions, pageSize)
      this.views.set(key, view)
      return new Candidates(view, request, limited, engine === 'auto' ? SEARCH_DEADLINE_MS : deadlineMs)
    }
    if (request.isOptional) {
      const scope = this.availability.knownScope(request.root)
      // What fails here is found out by the next keystroke that needs Everything.
      return scope
        ? candidates(scope, signal)
            .cheap()
            .catch(() => [])
        : []
    }
    return this.inScope(request.root, signal, (scope) =>
      withDeadline('Everything', deadlineMs, [signal], (limited) => candidates(scope, limited).all()),
    )
  }

  async findFirst({ attempts, ...request }: FindCall, signal: AbortSignal): Promise<FindPage & { attempt: Attempt }> {
    const page = await firstFound(attempts, ({ query, reading }) => this.find({ ...request, query, reading }, signal))
    // A folder that Everything has dropped since it was last checked has no match either.
    const verdict = page.total === 0 && (await this.availability.renewed(request.scope, signal))
    if (verdict && 'obstacle' in verdict) throw new SearchError('ENGINE_UNAVAILABLE', verdict.obstacle.message)
    return page
  }

  async find(request: FindRequest, signal: AbortSignal): Promise<FindPage> {
    this.wake()
    // Everything was chosen for the workspace, so a slow first look at the whole machine does not mean that it is away.
    const home = request.scope ?? request.workspace
    const isAbove = request.scope === undefined || relativeInside(request.scope, request.workspace, this.machine.path)
    const roots = [request.scope, isAbove ? request.workspace : home]
    await Promise.all(roots.map((root) => this.availability.untilKnown(root, signal)))
    const lacking = this.lacking(home)
    const lack = lacking ? [lackOf(lacking).message] : []
    if (lacking && this.settings().engine === 'auto') throw new SearchError('ENGINE_UNAVAILABLE', lack[0])
    return this.inScope(request.scope, signal, async (scope) => {
      // A view of its own: a tool call is answered from nothing that was kept.
      const view = new View(this.client, scope, request.exclusions)
      const own = isAbove ? this.availability.knownScope(request.workspace) : undefined
      const page = await find(view, request, signal, request.scope === undefined ? own : undefined)
      // Everything knows a workspace by its real path, and the caller may know it through a junction or `subst`.
      const spell = (path: string) => {
        const inside = own?.relative(scope.prefix + path.replaceAll('/', '\\'))
        return inside ? this.absolute(request.workspace, inside) : this.absolute(request.scope, path)
      }
      const entries: Entry[] = []
      await inSlices(page.entries, ({ path, kind }) => entries.push({ path: spell(path), kind }), signal)
      return { ...page, entries, caveats: [...page.caveats, ...lack] }
    })
  }

  weigh(root: string, exclusions: Exclusions, signal: AbortSignal): Promise<FolderWeights> {
    return this.inScope(root, signal, (scope) => weigh(new View(this.client, scope, exclusions), signal))
  }

  async status(recheck: boolean): Promise<EverythingStatus> {
    if (!this.machine.isWindows) return { obstacle: unavailableBy(new Obstacle('not-windows')), candidates: [] }
    this.wake()
    if (recheck) this.forget()
    // The card should not show an Everything that has stopped since the last keystroke.
    this.availability.forget('machine')
    const [verdict, candidates] = await Promise.all([
      this.availability.of(undefined, NEVER_ABORTED),
      this.client.es.candidates(),
    ])
    const route = this.client.route
    const found = route && { version: route.version, instance: route.instance, transport: route.transport.name }
    return { ...('obstacle' in verdict && verdict), ...found, candidates }
  }

  async dispose(): Promise<void> {
    clearTimeout(this.idleTimer)
    this.forget()
    await this.client.dispose()
  }

  private async inScope<Value>(
    root: string | undefined,
    signal: AbortSignal,
    work: (scope: Scope) => Promise<Value>,
  ): Promise<Value> {
    this.wake()
    const verdict = await this.availability.of(root, signal)
    if ('obstacle' in verdict) throw new SearchError('ENGINE_UNAVAILABLE', verdict.obstacle.message)
    try {
      const value = await work(verdict.scope)
      this.availability.noteSuccess()
      return value
    } catch (error) {
      const isCallersFault = signal.aborted || isBadInput(error)
      if (!isCallersFault) this.availability.noteFailure(error)
      throw error
    }
  }

  private absolute(scope: string | undefined, relative: string): string {
    if (scope !== undefined) return this.machine.path.join(scope, relative)
    // A drive's own row is `C:`, which alone would mean the current folder of that drive.
    return relative.replaceAll('/', '\\').replace(/:$/, ':\\')
  }

  /** Follows the settings, and lets go of what is kept once nobody has asked for a minute. */
  private wake(): void {
    if (!this.machine.isWindows) throw new Obstacle('not-windows')
    const { everythingTransport, everythingInstance, esCommand, extraPathDirectories } = this.settings()
    const routeSettings = JSON.stringify([everythingTransport, everythingInstance, esCommand, extraPathDirectories])
    if (routeSettings !== this.routeSettings) this.forget()
    this.routeSettings = routeSettings
    this.idleTimer ??= setTimeout(() => {
      this.views.clear()
      void this.client.rest()
    }, IDLE_MS).unref()
    this.idleTimer.refresh()
  }

  private forget(): void {
    this.client.reset()
    this.availability.forget('all')
    this.views.clear()
  }
}
