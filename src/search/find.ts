import path from 'node:path'
import type { FindCall, FindPage } from '../core/engine.ts'
import { refuse } from '../core/errors.ts'
import { type Exclusions, nameTest } from '../core/exclusions.ts'
import { type Attempt, attemptsFor } from '../core/finding.ts'
import { arePlain, hidingTest, isHiddenWhole, withPlainRules } from '../core/hiding.ts'
import { relativeInside } from '../core/paths.ts'
import type { ProjectRules } from '../core/project.ts'
import { MAX_QUERY_LENGTH } from '../core/query.ts'
import { exclusionsOf } from '../core/settings.ts'
import { isVast } from '../disk/closed-folders.ts'
import { stoppedAfter } from '../runtime/abortable.ts'
import { questionFor, type SearchParts } from './completion.ts'
import { setupFor } from './engines.ts'
import { withoutLag } from './lag.ts'
import { MAX_SORTED } from './sorting.ts'
import type { FindArguments, FindResult, ProjectFiles, ProjectFilesArguments } from './types.ts'

/** Whole drives mostly have more matches than can be sorted, and it is better to say so soon. */
const MAX_SORTED_ON_DRIVES = 10_000
/** By then Everything has caught up by itself. */
const PROJECT_WAIT_MS = 1000
const MAY_COUNT_HIDDEN = "The total may count paths of other pages that the workspace's rules hide."
const ARGUMENTS = ['query', 'path', 'foldersOnly', 'filesOnly', 'limit', 'offset', 'sort'] as const

type Shown = FindPage & Pick<FindResult, 'hidden'> & { attempt: Attempt }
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
  const setup = setupFor(workspace, settings, 'everything')
  // A program's object may be one that cannot cross threads.
  const args = Object.fromEntries(ARGUMENTS.map((name) => [name, given[name]])) as FindArguments
  const { text, scope, ...range } = await engines.thread.call(
    'readFindArguments',
    { workspace, args, findScope: settings.findScope },
    signal,
  )
  const call: FindCall = { workspace, scope, ...range, exclusions: exclusionsOf(settings), attempts: attemptsFor(text) }
  const sort = args.sort === 'name' ? undefined : args.sort
  const isAbove = scope === undefined || relativeInside(scope, workspace, path) !== undefined
  parts.visits.use(workspace)

  async function fromMemory(engine: 'embedded' | 'everything', folder = scope ?? workspace, until = signal) {
    const place = { setup: setupFor(workspace, settings, engine), scope: folder }
    const isProjectOnly = engine === 'everything'
    const own = await engines.thread.call('find', { ...place, call, sort, isProjectOnly }, until)
    const found = own && { ...own.page, engine: 'embedded' as const, scope: folder, exclusions: call.exclusions }
    return { found, isWhole: own?.isWhole }
  }

  /** What the project has of a search that reaches it. From above it, that is worth only a short wait. */
  async function inProject() {
    if (settings.engine !== 'auto') return undefined
    if (scope !== undefined && relativeInside(workspace, scope, path) !== undefined) return fromMemory('everything')
    if (!isAbove || !isOnDisk || isVast(workspace)) return undefined
    const read = (limited: AbortSignal) => fromMemory('everything', workspace, limited)
    const own = await stoppedAfter(PROJECT_WAIT_MS, read, signal).catch(() => undefined)
    return { found: own?.found, isWhole: false }
  }

  // Under `auto`, a workspace that Everything lacks is worth more than the drives that it has.
  const deciding = scope ?? (settings.engine === 'everything' ? undefined : workspace)
  async function everything(): Promise<Found> {
    // Everything can lag a new file, and the project in memory does not.
    const own = await inProject()
    if (own?.found && own.isWhole) return own.found
    const exclusions = scope === undefined ? sparing(workspace, call.exclusions) : call.exclusions
    const all = sort
      ? { offset: 0, limit: scope === undefined ? MAX_SORTED_ON_DRIVES : MAX_SORTED }
      : { mayBeWhole: true }
    const top = scope && relativeInside(workspace, scope, path)
    const told = top === undefined ? exclusions : withPlainRules(exclusions, setup.rules.hide, top)
    const asked = { ...call, ...all, exclusions: told }
    const { hide } = setup.rules
    const isTotalSure = top === undefined ? !isAbove : arePlain(hide) || isHiddenWhole(hide, top)
    async function firstShown(attempts: readonly Attempt[]): Promise<Shown> {
      const first = await engines.everything.findFirst({ ...asked, attempts }, signal)
      const shown = withoutHidden(first, setup.rules, top ?? '', isTotalSure)
      const later =
        first.total > 0 && shown.total === 0
          ? attempts.slice(attempts.indexOf(first.attempt) + 1 || attempts.length)
          : []
      return later.length > 0 ? firstShown(later) : shown
    }
    const listed = await firstShown(asked.attempts)
    const exist = (paths: string[]) => engines.thread.call('exist', { root: workspace, paths }, signal)
    const isWhole = listed.entries.length === listed.total
    const page = isOnDisk && own?.found && isWhole ? await withoutLag(listed, own.found, asked, exist) : listed
    if (isWhole && !sort) page.entries = page.entries.slice(call.offset, call.offset + call.limit)
    const missing = deciding === undefined ? await engines.everything.obstacle(workspace, signal) : undefined
    if (missing) page.caveats = [...page.caveats, `The workspace was not searched: ${missing.message}`]
    const sorted = sort && (await engines.thread.call('sort', { ...call, ...page, sort }, signal))
    return { ...page, ...(sorted && { ...sorted, hidden: undefined }), engine: 'everything', scope, exclusions }
  }

  const embedded = async () => (await fromMemory('embedded')).found as Found
  const choice = await engines.choose(deciding, settings, signal)
  const { attempt, ...found } = await engines.ask(choice, settings, { everything, embedded }, signal)
  return { ...found, query: attempt.text, reading: attempt.reading, offset: range.offset }
}

/** Everything's syntax cannot say all that a workspace's own rules hide, so its page is checked here. */
function withoutHidden<Page extends FindPage>(
  page: Page,
  { root, hide }: ProjectRules,
  top: string,
  isTotalSure: boolean,
): Page & Pick<FindResult, 'hidden'> {
  if (hide.length === 0) return page
  const [isHidden, folder] = [hidingTest(hide, top), path.join(root, top)]
  const entries = page.entries.filter(({ path: absolute, kind }) => {
    const relative = relativeInside(folder, absolute, path)
    return !relative || !isHidden({ path: relative, kind })
  })
  const hidden = page.entries.length - entries.length
  if (page.entries.length === page.total) return { ...page, entries, total: entries.length }
  if (hidden === 0) return isTotalSure ? page : { ...page, caveats: [...page.caveats, MAY_COUNT_HIDDEN] }
  const caveat = `${hidden} paths of this page are hidden by the workspace's rules, and still counted in the total.`
  return { ...page, entries, hidden, caveats: [...page.caveats, caveat] }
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
  const setup = setupFor(root, settings, engine)
  const rules = { ...setup.rules, guessedFolders: [], quietFolders: [], hide: [], ignoresNothing: true }
  return engines.thread.call(
    'findProjectFiles',
    { setup: args.isWhole ? { ...setup, rules, holds: 'nothing' } : setup, scope, query, question },
    signal,
  )
}
