// The project's files in a scope, folder by folder, and what that leaves out.
import flavour from 'node:path'
import { VERSION_CONTROL_FOLDERS } from '../core/exclusions.ts'
import { lastName, relativeInside } from '../core/paths.ts'
import { compareCodeUnits, fold } from '../core/text.ts'
import type { Glob, GlobState } from '../core/wildcard.ts'
import type { Listing, Subfolder } from '../disk/folder-reader.ts'
import { Project, ROOT_PLACE } from '../disk/project.ts'
import { statusOf } from '../disk/stamp.ts'
import { walkHere } from '../disk/walk.ts'
import { KeepingReader } from './listings.ts'
import { displayBelow, displayPath, leaveOut, noteGapsOf, type Scope, scopeOf } from './scope.ts'
import { globsOf } from './selection.ts'
import type { Found, LeftOut, PageRequest, Selection, Where } from './types.ts'

export interface ProjectFolder {
  listing: Listing
  /** Its path below the scope, ending in `/`; empty for the scope itself. */
  prefix: string
  /** Whether a file of the listing passes `include` and `exclude`. */
  isSelected(name: string): boolean
  /** It is also no link, whose lines would show twice. */
  wants(name: string): boolean
  /** It wants each of `files`, and each can be opened. */
  wantsAll: boolean
}

/** A folder that `include` spells out. It asks for the ignored files in it only when it selects no other there. */
interface NamedFolder {
  hasSources: boolean
  ignored: string[]
}

const ANY_NAME = 'any name'

type FolderState = [included: GlobState, excluded: GlobState, named?: NamedFolder]

export class ProjectFiles {
  readonly scope: Scope
  readonly reader: KeepingReader
  readonly leftOut: LeftOut = {}
  /** From a path below the scope to the one that the caller sees. */
  readonly display: (path: string) => string
  private readonly include: Glob
  private readonly exclude: Glob
  private readonly isAsWritten: boolean
  /** The project as it would be if no folder were left out by its name. */
  private readonly unguessed: Project

  constructor(selection: Selection, watches = false) {
    const { root } = selection.rules
    // In a repository git says what is left out, as it does for grep: a new `build` counts, and so do quiet folders.
    const isRepository = new Project(selection.rules).entering(ROOT_PLACE).context?.repository
    const rules = isRepository ? { ...selection.rules, guessedFolders: [], quietFolders: [] } : selection.rules
    this.scope = scopeOf({ rules, path: selection.path })
    this.reader = new KeepingReader(this.scope.rules, watches)
    const { include, exclude, absent } = globsOf(selection, [this.scope.folder, root], (name) => this.isAtTop(name))
    this.include = include
    this.exclude = exclude
    this.isAsWritten = selection.isAsWritten ?? false
    for (const name of absent) leaveOut(this.leftOut, 'absentFolder', name)
    this.display = displayBelow(this.scope.route?.length === 0 ? '' : displayPath(root, this.scope.folder))
    this.unguessed = new Project({ ...this.scope.rules, guessedFolders: [], quietFolders: [] })
  }

  /** A listing shows links to files, and names each ignored file that it would have shown. */
  async walk(take: (folder: ProjectFolder) => void, signal: AbortSignal, { isListing = false } = {}): Promise<void> {
    const { include, exclude, leftOut, scope } = this
    const includesAll = include.start.length === 0
    const top = scope.place.prefix
    const states = new Map<string, FolderState>([[top, [this.startOf(include), this.excludedAtStart]]])
    const namedFolders: NamedFolder[] = []
    // Nobody greps `*.js` for all of `next.js`. But `*.xcodeproj`, which selects no file, means such a folder.
    const byEnding: string[] = []
    const ignoredByEnding: string[] = []
    const searched: { files: readonly string[]; isSelected(name: string): boolean }[] = []

    const read = (listing: Listing): Subfolder[] => {
      const prefix = listing.prefix.slice(top.length)
      const [included, excluded, named] = states.get(listing.prefix) ?? [[], []]
      states.delete(listing.prefix)
      if (listing.error || listing.standing !== scope.place.standing) {
        leaveOut(leftOut, listing.error ? 'unreadable' : 'worktree', this.display(prefix.slice(0, -1)) || '.')
        return []
      }
      noteGapsOf(leftOut, this.reader.project, listing, { prefix, display: this.display })
      const isSelected = (name: string) => name !== '.git' && this.selects(name, included, excluded)
      const reaches = (name: string) =>
        (includesAll || include.enter(included, name).length > 0) && !this.excludesAllIn(name, excluded)
      const wants = (name: string) => !listing.links?.get(name)?.target && isSelected(name)
      take({
        listing,
        prefix,
        isSelected,
        wants,
        wantsAll: includesAll && excluded.length === 0 && isOrdinary(listing),
      })

      for (const { name, standing } of includesAll ? [] : listing.folders) {
        const isMatched = standing === listing.standing && this.selects(name, included, excluded)
        if (!isMatched || include.accepts(include.enter(included, name), ANY_NAME)) continue
        if (!isListing && this.takesEndingOf(name, included)) byEnding.push(this.display(prefix + name))
        else leaveOut(leftOut, 'matchedFolder', this.display(prefix + name))
      }
      if (!includesAll) searched.push({ files: listing.files, isSelected })
      const below = listing.folders.filter(
        (folder) => reaches(folder.name) && this.admits(listing, prefix, folder, included),
      )
      for (const { name } of below) {
        if (includesAll && excluded.length === 0) break
        const own = include.names(included, name) ? { hasSources: false, ignored: [] } : undefined
        if (own) namedFolders.push(own)
        states.set(`${listing.prefix}${name}/`, [
          include.enter(included, name),
          exclude.enter(excluded, name),
          own ?? named,
        ])
      }
      // A `.gitkeep` is no source.
      if (named) named.hasSources ||= listing.files.some((name) => !name.startsWith('.') && isSelected(name))
      for (const name of listing.otherFiles.filter(wants)) {
        const path = this.display(prefix + name)
        if (isListing || include.accepts(included, name, 'name')) leaveOut(leftOut, 'named', path)
        else if (named) named.ignored.push(path)
        else if (!includesAll && this.takesEndingOf(name, included)) ignoredByEnding.push(path)
        else leaveOut(leftOut, 'ignored', path)
      }
      for (const name of listing.excludedFiles ?? [])
        if (isSelected(name))
          leaveOut(leftOut, includesAll ? 'anyExcludedFile' : 'excludedFile', this.display(prefix + name))
      for (const [name, { kind, target, leadsToFolder }] of listing.links ?? []) {
        if (leadsToFolder && reaches(name))
          leaveOut(leftOut, include.names(included, name) ? 'namedLink' : 'link', this.display(prefix + name))
        if (leadsToFolder || !target || !isSelected(name)) continue
        if (!kind || !(isListing || this.surelyHolds(target)))
          leaveOut(leftOut, 'linkedFile', this.display(prefix + name))
      }
      return below
    }
    await walkHere(this.reader, scope.place, read, signal)
    const selectsAny = (fits: (name: string) => boolean) =>
      searched.some(({ files, isSelected }) => files.some((name) => fits(name) && isSelected(name)))
    if (byEnding.length > 0 && !selectsAny(() => true))
      for (const path of byEnding) leaveOut(leftOut, 'matchedFolder', path)
    const endings = [...new Set(ignoredByEnding.map(endingOf))]
    const alsoSearched = endings.filter((ending) => selectsAny((name) => endingOf(name) === ending))
    // `*.{tf,tfvars}` asks for the ignored files of a kind that has no other.
    for (const path of ignoredByEnding)
      leaveOut(leftOut, alsoSearched.includes(endingOf(path)) ? 'ignored' : 'named', path)
    for (const { hasSources, ignored } of namedFolders)
      for (const path of ignored) leaveOut(leftOut, hasSources ? 'ignored' : 'named', path)
  }

  /** Whether a file passes `include` and `exclude`, given their states in its folder: by default, the scope's own. */
  selects(name: string, included = this.startOf(this.include), excluded = this.excludedAtStart): boolean {
    return (this.include.start.length === 0 || this.include.accepts(included, name)) && !this.excludes(name, excluded)
  }

  /** A name that is not valid UTF-8 was changed by reading it, and opens nothing. */
  canOpen({ listing, prefix }: ProjectFolder, name: string): boolean {
    if (!name.includes('\ufffd') || statusOf(this.reader.project.absolute(listing.prefix + name))) return true
    leaveOut(this.leftOut, 'unreadable', this.display(prefix + name))
    return false
  }

  /** Whether a glob that starts with this folder can match, counted from the scope or from the root. */
  private isAtTop(folder: string): boolean {
    if (this.scope.file !== undefined) return true
    const { folders, links } = this.reader.read(this.scope.place)
    const names = [this.scope.route?.[0] ?? '', ...folders.map(({ name }) => name), ...(links?.keys() ?? [])]
    return names.map(fold).includes(fold(folder))
  }

  private excludes(name: string, excluded: GlobState): boolean {
    return excluded.length > 0 && this.exclude.accepts(excluded, name)
  }

  private takesEndingOf(name: string, included: GlobState): boolean {
    const takes = (ending: string) => this.include.accepts(included, ANY_NAME + ending)
    return takes(flavour.extname(name)) && !takes(`.${ANY_NAME}`)
  }

  private excludesAllIn(folder: string, excluded: GlobState): boolean {
    return (
      excluded.length > 0 && (this.excludes(folder, excluded) || this.exclude.enter(excluded, folder).some(takesAll))
    )
  }

  /** A glob with a slash may count from the scope or from the root. */
  private startOf(glob: Glob): GlobState {
    return this.isAsWritten ? glob.start : [...glob.start, ...glob.after(this.scope.route ?? [])]
  }

  /** What `path` names is wanted, though a habit excludes it or a folder above it, such as `node_modules`. */
  private get excludedAtStart(): GlobState {
    return [...this.exclude.start, ...this.exclude.after(this.scope.route ?? []).filter((step) => !takesAll(step))]
  }

  /** Whether a linked file is searched under its own name. */
  private surelyHolds(target: string): boolean {
    const { include, exclude, reader, scope } = this
    const path = relativeInside(reader.realRoot, target, flavour)
    if (!path?.startsWith(scope.place.prefix)) return false
    let [included, excluded] = [this.startOf(include), this.excludedAtStart]
    for (const folder of path.slice(scope.place.prefix.length).split('/').slice(0, -1)) {
      if (this.excludesAllIn(folder, excluded)) return false
      included = include.enter(included, folder)
      excluded = exclude.enter(excluded, folder)
    }
    return (
      this.selects(lastName(path), included, excluded) &&
      reader.project.standingOf({ path, kind: 'file' }) === 'project'
    )
  }

  private admits(
    listing: Listing,
    prefix: string,
    { name, standing, isClosed }: Subfolder,
    included: GlobState,
  ): boolean {
    if (standing === listing.standing && !isClosed) return true
    if (VERSION_CONTROL_FOLDERS.includes(name)) {
      if (this.include.names(included, name)) leaveOut(this.leftOut, 'versionControl', this.display(prefix + name))
      return false
    }
    const isGuess = () => isClosed || this.unguessed.standingIn(listing, name, 'directory') === 'project'
    const ignored = this.include.names(included, name) ? 'named' : 'ignored'
    const reason = standing === 'excluded' ? standing : isGuess() ? 'guessed' : ignored
    leaveOut(this.leftOut, reason, this.display(prefix + name))
    return false
  }
}

const endingOf = (path: string) => flavour.extname(path).toLowerCase()

const takesAll = ({ isDeep, isLast }: GlobState[number]) => isDeep && isLast

const ordinary = new WeakMap<Listing, boolean>()

/** Looking at each name on every search would take as long as asking the index. */
function isOrdinary(listing: Listing): boolean {
  if (!ordinary.has(listing))
    ordinary.set(listing, !listing.links && !listing.files.some((name) => name === '.git' || name.includes('\ufffd')))
  return ordinary.get(listing) === true
}

/** The project's files that the globs select, in the order of their paths. */
export async function listFiles(
  request: Selection & PageRequest,
  signal: AbortSignal,
): Promise<Found<{ path: string }>> {
  const files = new ProjectFiles(request)
  const { file } = files.scope
  const paths: string[] = []
  let totalFiles = 0
  const take = ({ listing, prefix, isSelected }: ProjectFolder) => {
    totalFiles += listing.files.length
    for (const name of listing.files) if (isSelected(name)) paths.push(prefix + name)
  }
  if (file === undefined) await files.walk(take, signal, { isListing: true })
  else if (files.selects(file)) paths.push(file)
  const delivered = new Set(request.delivered)
  const waiting = paths
    .sort(compareCodeUnits)
    .map(files.display)
    .filter((path) => !delivered.has(path))
  return {
    items: waiting.slice(0, request.pageSize + 1).map((path) => ({ path })),
    mayRepeat: paths.length - waiting.length < delivered.size,
    total: paths.length,
    isLowerBound: false,
    totalFiles: file === undefined ? totalFiles : 1,
    leftOut: files.leftOut,
  }
}

/** Lists the project, so that a first search finds most of it at hand. */
export function readAhead({ rules }: Where, signal: AbortSignal): Promise<void> {
  return new ProjectFiles({ rules, include: [], exclude: [] }).walk(() => {}, signal)
}
