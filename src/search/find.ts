import path from 'node:path'
import type { FindCall } from '../core/engine.ts'
import { refuse } from '../core/errors.ts'
import { type Exclusions, nameTest } from '../core/exclusions.ts'
import { type Attempt, attemptsFor } from '../core/finding.ts'
import { withPlainRules } from '../core/hiding.ts'
import { relativeInside } from '../core/paths.ts'
import { hiddenIn } from '../core/project.ts'
import { MAX_QUERY_LENGTH } from '../core/query.ts'
import { exclusionsOf } from '../core/settings.ts'
import { isVast } from '../disk/closed-folders.ts'
import { stoppedAfter } from '../runtime/abortable.ts'
import { questionFor, type SearchParts } from './completion.ts'
import { setupFor } from './engines.ts'
import type { Shown } from './everything-page.ts'
import { type Page, packed } from './packed-page.ts'
import { MAX_SORTED } from './sorting.ts'
import type { FindArguments, FindResult, ProjectFiles, ProjectFilesArguments } from './types.ts'

/** Whole drives mostly have more matches than can be sorted, and it is better to say so soon. */
const MAX_SORTED_ON_DRIVES = 10_000
/** By then Everything has caught up by itself. */
const PROJECT_WAIT_MS = 1000
const ARGUMENTS = ['query', 'path', 'foldersOnly', 'filesOnly', 'limit', 'offset', 'sort'] as const

type Found = Shown & Pick<FindResult, 'engine' | 'scope' | 'exclusions'>

/** Answers `find_files`. */
export async function find(
  parts: SearchParts,
  workspace: string,
  given: FindArguments,
  signal: AbortSignal,
): Promise<FindResult> {
  const { engines, isOnDisk } = parts
  const settings = parts.settings()
  // A program's object may be one that cannot cross threads.
  const args = Object.fromEntries(ARGUMENTS.map((name) => [name, given[name]])) as FindArguments
  const { text, scope, ...range } = await engines.thread.call(
    'readFindArguments',
    { workspace, args, findScope: settings.findScope },
    signal,
  )
  const call: FindCall = { workspace, scope, ...range, exclusions: exclusionsOf(settings), attempts: attemptsFor(text) }
  const sort = args.sort === 'name' ? undefined : args.sort
  const top = scope && relativeInside(workspace, scope, path)
  parts.visits.use(workspace)

  const inMemory = (engine: Found['engine'], folder: string) => ({
    setup: setupFor(workspace, settings, engine),
    scope: folder,
    call,
    sort,
  })
  const asEmbedded = (page: Page): Found => ({
    ...page,
    engine: 'embedded',
    scope: scope ?? workspace,
    exclusions: call.exclusions,
  })

  /** What the project has of a search that reaches it. From above it, that is worth only a short wait. */
  async function inProject() {
    if (settings.engine !== 'auto') return undefined
    const read = (folder: string, until: AbortSignal) =>
      engines.thread.call('findInProject', inMemory('everything', folder), until)
    if (scope !== undefined && top !== undefined) return read(scope, signal)
    const isAbove = scope === undefined || relativeInside(scope, workspace, path) !== undefined
    if (!isAbove || !isOnDisk || isVast(workspace)) return undefined
    return stoppedAfter(PROJECT_WAIT_MS, (limited) => read(workspace, limited), signal).catch(() => undefined)
  }

  // Under `auto`, a workspace that Everything lacks is worth more than the drives that it has.
  const deciding = scope ?? (settings.engine === 'everything' ? undefined : workspace)
  async function everything(): Promise<Found> {
    // Everything can lag a new file, and the project in memory does not.
    const { whole, part } = (await inProject()) ?? {}
    if (whole) return asEmbedded(whole)
    const exclusions = scope === undefined ? sparing(workspace, call.exclusions) : call.exclusions
    const all = sort
      ? { offset: 0, limit: scope === undefined ? MAX_SORTED_ON_DRIVES : MAX_SORTED }
      : { mayBeWhole: true }
    const hide = hiddenIn(workspace, settings, path)
    const told = top === undefined ? exclusions : withPlainRules(exclusions, hide, top)
    const given = { call, sort, hide, isOnDisk, own: isOnDisk ? part : undefined }
    async function firstShown(attempts: readonly Attempt[]): Promise<Shown> {
      const first = await engines.everything.findFirst({ ...call, ...all, exclusions: told, attempts }, signal)
      const later = attempts.slice(attempts.indexOf(first.attempt) + 1 || attempts.length)
      const listed = { ...given, listed: await packed(first, signal), hasLater: later.length > 0 }
      return (await engines.thread.call('everythingPage', listed, signal)) ?? firstShown(later)
    }
    const page = await firstShown(call.attempts)
    const missing = deciding === undefined ? await engines.everything.obstacle(workspace, signal) : undefined
    if (missing) page.caveats = [...page.caveats, `The workspace was not searched: ${missing.message}`]
    const { emptySubmodules } = part ?? {}
    return { ...page, ...(emptySubmodules && { emptySubmodules }), engine: 'everything', scope, exclusions }
  }

  const embedded = async () =>
    asEmbedded(await engines.thread.call('find', inMemory('embedded', scope ?? workspace), signal))
  const choice = await engines.choose(deciding, settings, signal)
  const { attempt, ...found } = await engines.ask(choice, settings, { everything, embedded }, signal)
  return { ...found, query: attempt.text, reading: attempt.reading, offset: range.offset }
}

/** For a search of whole drives: without the entries that would hide the workspace itself, as `Temp` might. */
function sparing(workspace: string, exclusions: Exclusions): Exclusions {
  const names = workspace.split(/[\\/]/).filter(Boolean)
  const spares = (entry: string) => !names.some(nameTest([entry]))
  const { prunedFolders, filteredFolders } = exclusions
  return { ...exclusions, prunedFolders: prunedFolders.filter(spares), filteredFolders: filteredFolders.filter(spares) }
}

/** Answers `fffind`. It forgives typos whatever the settings of `@` say. */
export async function findProjectFiles(
  parts: SearchParts,
  root: string,
  args: ProjectFilesArguments,
  signal: AbortSignal,
): Promise<ProjectFiles> {
  const { query, limit } = args
  const scope = path.resolve(root, args.scope ?? '')
  if (query.length > MAX_QUERY_LENGTH) refuse(`query is over ${MAX_QUERY_LENGTH} characters`)
  const { engines } = parts
  const settings = parts.settings()
  const { engine } = await engines.choose(root, settings, signal)
  const question = { ...questionFor(settings, parts.visits.use(root)), ranking: 'best' as const, isFuzzy: true, limit }
  const own = setupFor(root, settings, engine)
  const setup = { ...own, rules: { ...own.rules, ...args.inherited } }
  const rules = { ...setup.rules, guessedFolders: [], quietFolders: [], hide: [], ignoresNothing: true }
  return engines.thread.call(
    'findProjectFiles',
    { setup: args.isWhole ? { ...setup, rules, holds: 'nothing' } : setup, scope, query, question },
    signal,
  )
}
