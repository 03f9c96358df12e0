// Whether a path is project, other or excluded: the one answer for every surface. Synchronous, so for worker threads.
//
// The project is what git tracks, and what no ignore file hides. Each folder hands a `Context` down to the next, so a
// walk can stop anywhere and go on in another thread.
import { readFileSync } from 'node:fs'
import path, { basename, dirname, join, resolve, sep } from 'node:path'
import { crc32 } from 'node:zlib'
import ignore, { type Ignore } from 'ignore'
import { LRUCache } from 'lru-cache'
import type { Entry } from '../core/engine.ts'
import { type NameTest, nameTest, VERSION_CONTROL_FOLDERS } from '../core/exclusions.ts'
import { holdsDependencies, isJvmPackage } from '../core/guessed-folders.ts'
import { hidingTest } from '../core/hiding.ts'
import { cleanPath } from '../core/pasted-path.ts'
import { relativeInside } from '../core/paths.ts'
import type { ProjectRules, Standing } from '../core/project.ts'
import { spelledFromTop } from '../core/rule-escapes.ts'
import { realPathOf } from './links.ts'
import { saysNotThere, statusOf } from './stamp.ts'
import { type Repository, type Tracked, trackedIn } from './tracked.ts'

/** The later file wins. */
const IGNORE_FILES = ['.gitignore', '.ignore']
/** Git knows its own folder by these. */
const BARE_REPOSITORY = ['HEAD', 'objects', 'refs']
/** As an ignore file there, so that the worktrees in it stay the project's. */
const GITS_OWN = [
  ...['/*HEAD', '/config', '/description', '/packed-refs', '/shallow'],
  ...['/hooks/', '/info/', '/lfs/', '/logs/', '/modules/', '/objects/', '/refs/', '/reftable/'],
  // People also check out below `worktrees`.
  ...['*HEAD', 'COMMIT_EDITMSG', 'commondir', 'gitdir', 'index', 'locked', 'logs/', 'refs/', 'reftable/'].map(
    (name) => `/worktrees/*/${name}`,
  ),
].join('\n')
const MAX_RULE_FILE_BYTES = 1024 * 1024
/** Outside a repository: as git would decide for a new one. */
const IGNORES_CASE = process.platform !== 'linux'

/** What ignore files and git say in a folder. Plain data. */
export interface Context {
  /** Equal for contexts that give equal answers. */
  key: number
  /** A path below the root is spelled from the top of the rules as `lead + path.slice(strip)`. */
  lead: string
  strip: number
  /** The rules of each ignore file, spelled from that top. */
  layers: readonly string[]
  repository?: Repository
  /** The digest of the tracked paths that `key` stands for. */
  trackedDigest?: number
  /** Files that would have had a say, and could not be read. */
  unread?: readonly string[]
}

/** Is told of each file that an answer depends on before that is read, and again if the reading fails. */
type Watch = (file: string, hasFailed?: true) => void

/** A folder, and what its parent says of it. */
export interface Place {
  /** Relative to the root, ending in `/`; empty for the root. */
  prefix: string
  standing: Standing
  /** Absent for the root, and outside the project. */
  context?: Context
}

export const ROOT_PLACE: Place = { prefix: '', standing: 'project' }
const NO_RULES: Context = { key: 0, lead: '', strip: 0, layers: [] }

const matcher = (ignorecase: boolean) => ignore({ ignorecase, allowRelativePaths: true })
const compiler = (ignoresCase: boolean) =>
  new LRUCache<string, Ignore>({ max: 512, memoMethod: (rules) => matcher(ignoresCase).add(rules) })
const compilers = { anyCase: compiler(true), exact: compiler(false) }

/** Remembers what it has read, so make one for each piece of work. */
export class Project {
  readonly rules: ProjectRules
  private readonly base: string
  private readonly isExcludedFolder: NameTest
  private readonly isExcludedFile: NameTest
  private readonly isQuietFolder: NameTest
  private readonly isHidden: (entry: Entry) => boolean
  private readonly matchers = new Map<readonly string[], Ignore>()
  private readonly tracked = new Map<string, Tracked>()
  private readonly entered = new Map<string, Place>()

  constructor(rules: ProjectRules) {
    this.rules = rules
    this.base = rules.root.endsWith(sep) ? rules.root : rules.root + sep
    this.isExcludedFolder = nameTest([...VERSION_CONTROL_FOLDERS, ...rules.excludedFolders])
    this.isExcludedFile = nameTest(rules.excludedFiles)
    this.isQuietFolder = nameTest(rules.quietFolders)
    this.isHidden = hidingTest(rules.hide, rules.inWorkspace)
  }

  absolute(relative: string): string {
    return this.base + relative
  }

  /**
   * The place as its own entries see it: with the folder's ignore files and repository. `has` tells which names it
   * holds, and `watch` is given each file that the answer depends on, before that is read.
   */
  enter(place: Place, has: (name: string) => boolean, watch: (file: string) => void = () => {}): Place {
    const failed: string[] = []
    const inside = this.withOwnRules(place, has, (file, hasFailed) => (hasFailed ? failed.push(file) : watch(file)))
    const { context } = inside
    if (!context || failed.length === 0) return inside
    const unread = [...(context.unread ?? []), ...failed]
    return { ...inside, context: { ...context, key: crc32(failed.join('\0'), context.key), unread } }
  }

  private withOwnRules(place: Place, has: (name: string) => boolean, watch: Watch): Place {
    const { prefix, standing } = place
    if (standing !== 'project' || this.rules.ignoresNothing) return place
    const repository = has('.git') ? repositoryAt(this.absolute(prefix), watch) : undefined
    let context = place.context ?? NO_RULES
    if (repository) {
      const isWorktree = repository.gitFolder !== repository.commonFolder
      if (isWorktree && this.tracksRoot(context)) return { prefix, standing: 'other' }
      context = this.inRepository(repository, { strip: prefix.length, lead: '' }, watch)
    } else if (prefix === '') {
      context = this.aboveRoot(watch)
    }
    const base = fromTop(context, prefix)
    // `has` may ask the disk, which a folder with tracked files is spared.
    if (!repository && !this.trackedBy(context)?.hasBelow(base.slice(0, -1))) {
      const mayBeCopy = prefix !== '' && this.tracksRoot(context) && has('.jj')
      if (mayBeCopy && isFurtherJjWorkspace(this.absolute(prefix), watch)) return { prefix, standing: 'other' }
      if (BARE_REPOSITORY.every(has) && statusOf(this.absolute(`${prefix}HEAD`))?.isFile())
        context = withRules(context, [GITS_OWN], base)
    }
    const files = IGNORE_FILES.filter(has).map((name) => this.absolute(prefix + name))
    return { prefix, standing, context: withLayers(context, files, base, watch) }
  }

  /** The standing of an entry of a folder that was entered. */
  standingIn({ prefix, standing, context = NO_RULES }: Place, name: string, kind: Entry['kind']): Standing {
    const isFolder = kind === 'directory'
    if (isFolder ? this.isExcludedFolder(name) : this.isExcludedFile(name)) return 'excluded'
    if (this.rules.hide.length > 0 && this.isHidden({ path: prefix + name, kind })) return 'excluded'
    // A worktree or submodule has a file named `.git`.
    if (standing !== 'project' || name === '.git') return 'other'
    if (!isFolder && context.layers.length === 0) return 'project'

    const relative = fromTop(context, prefix + name)
    const tracked = this.trackedBy(context)
    const isTracked = tracked?.has(relative) || (isFolder && tracked?.hasBelow(relative))
    if (isFolder && this.isQuietFolder(name)) return 'other'
    if (isFolder && this.rules.guessedFolders.includes(name) && !isJvmPackage(relative)) {
      return tracked && isTracked && !holdsDependencies(relative, (file) => tracked.has(file)) ? 'project' : 'other'
    }
    return isTracked || !this.ignores(context, isFolder ? `${relative}/` : relative) ? 'project' : 'other'
  }

  /** The standing of any path below the root. It reads the ignore files on the way, and lists no folder. */
  standingOf({ path: relative, kind }: Entry): Standing {
    const place = this.placeOf(relative, kind)
    return kind === 'directory' ? this.entering(place).standing : place.standing
  }

  /** Where to start a walk of a folder, given by its relative path. */
  placeOf(relative: string, kind: Entry['kind'] = 'directory'): Place {
    if (relative === '') return ROOT_PLACE
    const cut = relative.lastIndexOf('/') + 1
    const parent =
      this.entered.get(relative.slice(0, cut)) ?? this.entering(this.placeOf(relative.slice(0, cut && cut - 1)))
    const standing = parent.standing === 'excluded' ? 'excluded' : this.standingIn(parent, relative.slice(cut), kind)
    return { prefix: `${relative}/`, standing, context: standing === 'project' ? parent.context : undefined }
  }

  /** `enter`, for a folder that is not listed. */
  entering(place: Place): Place {
    const has = (name: string) => statusOf(this.absolute(place.prefix + name)) !== undefined
    const entered = this.entered.get(place.prefix) ?? this.enter(place, has)
    this.entered.set(place.prefix, entered)
    return entered
  }

  trackedBy({ repository }: Pick<Context, 'repository'>): Tracked | undefined {
    if (!repository) return undefined
    const tracked = this.tracked.get(repository.gitFolder) ?? trackedIn(repository)
    this.tracked.set(repository.gitFolder, tracked)
    return tracked
  }

  /** Git tracks no folder but a submodule, and a clone leaves that empty unless it is asked for. */
  isEmptySubmodule(folder: Place & Record<'files' | 'folders', unknown[]>): boolean {
    const context = folder.files.length + folder.folders.length === 0 && this.contextIn(folder)
    return Boolean(context && this.trackedBy(context)?.has(fromTop(context, folder.prefix).slice(0, -1)))
  }

  /** Of a folder that was entered: a tracked path below it that a sparse checkout has left out. */
  sparsePathIn(folder: Place): string | undefined {
    const context = this.contextIn(folder)
    const skipped = context && this.trackedBy(context)?.skippedBelow(fromTop(context, folder.prefix))
    return skipped?.find((relative) => !statusOf(this.absolute(folder.prefix + relative)))
  }

  /** A folder of the project that is searched whole was read without one. */
  private contextIn({ prefix, context }: Place): Context | undefined {
    return context ?? this.entering(this.placeOf(prefix.slice(0, -1))).context
  }

  /** Git's index has changed since the walk began, so the answers are not those that the context's key stands for. */
  hasOutrun({ context }: Place): boolean {
    return context !== undefined && this.trackedBy(context)?.digest !== context.trackedDigest
  }

  /** Whether the repository tracks anything in the workspace. One of dot files, above it, need not. */
  private tracksRoot(context: Context): boolean {
    const tracked = this.trackedBy(context)
    return Boolean(context.lead ? tracked?.hasBelow(context.lead.slice(0, -1)) : tracked?.count)
  }

  private ignores({ layers, repository }: Context, relative: string): boolean {
    if (layers.length === 0) return false
    let all = this.matchers.get(layers)
    if (!all) {
      const ignoresCase = repository?.ignoresCase ?? IGNORES_CASE
      const compiled = compilers[ignoresCase ? 'anyCase' : 'exact']
      all = layers.reduce((sum, layer) => sum.add(compiled.memo(layer)), matcher(ignoresCase))
      this.matchers.set(layers, all)
    }
    return all.ignores(relative)
  }

  private inRepository(repository: Repository, top: Pick<Context, 'lead' | 'strip'>, watch: Watch) {
    watch(join(repository.gitFolder, 'index'))
    watch(join(repository.commonFolder, 'config'))
    const { digest: trackedDigest, isUnread } = this.trackedBy({ repository }) ?? {}
    if (isUnread) watch(join(repository.gitFolder, 'index'), true)
    const key = crc32(JSON.stringify([top, repository]), trackedDigest)
    const context: Context = { ...top, key, layers: [], repository, trackedDigest }
    return withLayers(context, [join(repository.commonFolder, 'info', 'exclude')], '', watch)
  }

  /** The rules of a repository that holds the root. A root that those ignore is a project of its own. */
  private aboveRoot(watch: Watch): Context {
    const root = realPathOf(this.rules.root) ?? this.rules.root
    const route: string[] = []
    for (let folder = root; folder !== dirname(folder); folder = dirname(folder)) {
      route.unshift(basename(folder))
      const top = dirname(folder)
      const repository = repositoryAt(top, watch)
      if (!repository) continue
      const relative = relativeInside(top, root, path) ?? ''
      let context = this.inRepository(repository, { strip: 0, lead: `${relative}/` }, watch)
      for (const depth of route.keys()) {
        const above = route.slice(0, depth)
        const files = IGNORE_FILES.map((name) => join(top, ...above, name))
        context = withLayers(context, files, above.map((name) => `${name}/`).join(''), watch)
      }
      // `*` and then `!*/` ignore every file, but no folder.
      const isTracked = this.tracksRoot(context)
      if (!this.ignores(context, `${relative}/${isTracked ? '' : 'any.name'}`)) return context
      return isTracked ? { ...context, layers: [] } : NO_RULES
    }
    return NO_RULES
  }
}

export function fromTop({ lead, strip }: Context, relative: string): string {
  return lead + relative.slice(strip)
}

/** Adds the rules of ignore files that lie in the folder `base`, counted from the top. */
function withLayers(context: Context, files: readonly string[], base: string, watch: Watch): Context {
  for (const file of files) watch(file)
  return withRules(
    context,
    files.map((file) => readText(file, watch)),
    base,
  )
}

/** One matcher holds the rules of all levels, so that a deeper `!build/` can take back a higher `build/`. */
function withRules(context: Context, texts: readonly string[], base: string): Context {
  const added = texts.map((rules) => spelledFromTop(rules.split(/\r?\n/), base).join('\n')).filter(Boolean)
  if (added.length === 0) return context
  return { ...context, key: crc32(added.join('\0'), context.key), layers: [...context.layers, ...added] }
}

export function repositoryAt(folder: string, watch: Watch = () => {}): Repository | undefined {
  const marker = join(folder, '.git')
  const status = statusOf(marker)
  if (status?.isDirectory()) {
    // Git too passes over a `.git` folder with no HEAD, as a sandbox or a half-done deletion leaves it.
    const head = join(marker, 'HEAD')
    watch(head)
    return statusOf(head) && repositoryIn(marker, marker, watch)
  }
  watch(marker)
  const named = status && /^gitdir: (.+)/.exec(readText(marker, watch))?.[1]
  if (!named) return undefined
  // WSL's git writes `/mnt/c/…`.
  const gitFolder = resolve(folder, sep === '/' ? named.trim() : cleanPath(named, path))
  // Once the repository has moved, a worktree's link leads nowhere, and only its spelling tells what it is.
  const usual = basename(dirname(gitFolder)) === 'worktrees' && !statusOf(gitFolder) ? '../..' : ''
  const common = readText(join(gitFolder, 'commondir'), watch).trim() || usual
  return repositoryIn(gitFolder, resolve(gitFolder, common), watch)
}

/** As a linked worktree does, it names its repository in a file. */
export function isFurtherJjWorkspace(folder: string, watch: Watch = () => {}): boolean {
  const marker = join(folder, '.jj', 'repo')
  watch(marker)
  return Boolean(statusOf(marker)?.isFile())
}

/** The file that git writes when the checked-out commit changes: the branch's, or `HEAD` if that is detached. */
export function tipFileOf(gitFolder: string, commonFolder: string): string {
  const head = join(gitFolder, 'HEAD')
  const [, branch] = /^ref: (refs\/\S+)/.exec(readText(head, () => {})) ?? []
  return branch ? join(commonFolder, branch) : head
}

function repositoryIn(gitFolder: string, commonFolder: string, watch: Watch): Repository {
  const config = readText(join(commonFolder, 'config'), watch)
  const isOn = (name: string) => {
    // The last one counts, and one with no value is true.
    const settings = config.matchAll(new RegExp(`^[ \\t]*${name}\\b(?:[ \\t]*=[ \\t"]*(\\w*))?`, 'gim'))
    const [, value = 'true'] = [...settings].at(-1) ?? ['', 'false']
    return /^(?:true|yes|on|1)$/i.test(value)
  }
  return { gitFolder, commonFolder, ignoresCase: isOn('ignorecase'), composes: isOn('precomposeunicode') }
}

/** Empty for what is absent, unreadable, too large or no ordinary file: reading a pipe would never end. */
function readText(file: string, watch: Watch): string {
  const status = statusOf(file)
  if (!status?.isFile()) return ''
  try {
    if (status.size <= MAX_RULE_FILE_BYTES) return new TextDecoder().decode(readFileSync(file))
  } catch (error) {
    if (saysNotThere(error)) return ''
  }
  watch(file, true)
  return ''
}
