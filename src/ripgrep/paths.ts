// `glob`: one walk, which goes only where the pattern can match. It tries every reading of the pattern at once, and
// drops the freer ones, but for its rivals, as soon as a stricter one has matched.
import { posix, sep } from 'node:path'
import { refuse } from '../core/errors.ts'
import { VERSION_CONTROL_FOLDERS } from '../core/exclusions.ts'
import { MAX_LIST_ENTRIES } from '../core/lists.ts'
import { cleanPath } from '../core/pasted-path.ts'
import { lastName } from '../core/paths.ts'
import { compareCodeUnits, oneLine } from '../core/text.ts'
import {
  bracketSpellingsOf,
  Glob,
  type GlobState,
  withDeepStars,
  withNamesInBrackets,
  withPlainBrackets,
} from '../core/wildcard.ts'
import { type Listing, placeBelow, type Subfolder } from '../disk/folder-reader.ts'
import { meantPath } from '../disk/meant-path.ts'
import type { Place } from '../disk/project.ts'
import { inSlices } from '../disk/walk.ts'
import { modifiedTimes } from './helpers.ts'
import { KeepingReader } from './listings.ts'
import { type GlobReading, globReadingsOf, insideFolder, splitAbsolute } from './readings.ts'
import { displayBelow, displayPath, KEPT_PATHS, leaveOut, noteGapsOf, type Scope, scopeOf } from './scope.ts'
import type { GlobRequest, GlobResult, LeftOut, Reason } from './types.ts'

/** One reading, in one folder. */
interface Trail {
  reading: GlobReading
  state: GlobState
  /** Lower is stricter. A reading ranks one lower beyond a link. */
  rank: number
  /** The pattern named the skipped folder that this lies in. */
  isNamed: boolean
}

interface Folder {
  place: Place
  trails: Trail[]
  /** `skipped` and `open` hold for all below; a skipped folder is entered only on the way to what is opened. */
  access: 'project' | 'skipped' | 'open'
  openings: GlobState
  negated: GlobState
  /** How to come here again, once it shows that this is a nested worktree. */
  asSkipped?(): Folder[]
}

export async function findPaths(request: GlobRequest, signal: AbortSignal): Promise<GlobResult> {
  let search = new PathSearch(request, false)
  await search.run(signal)
  const absolute = search.hits.length === 0 && splitAbsolute(request.pattern, search.scope.folder)
  if (absolute) {
    search = new PathSearch({ ...request, ...absolute }, true)
    await search.run(signal)
  }
  if (search.hits.length === 0 && search.refusal) throw search.refusal
  return search.result(signal)
}

class PathSearch {
  readonly scope: Scope
  readonly refusal: unknown
  /** Relative to the scope. */
  hits: string[] = []
  private readonly request: GlobRequest
  private readonly isAbsolute: boolean
  private readonly top: Folder
  private readonly openings: Glob
  private readonly negated: Glob
  private readonly readers: Record<'ruled' | 'bare', KeepingReader>
  private readonly display: (path: string) => string
  /** `namedBy` are the ranks of the readings that went in all the same. */
  private readonly skipped: { path: string; rank: number; namedBy: number[] }[] = []
  /** Each has the ranks of the readings that it fits. As to ripgrep, a link is no match beside an ordinary file. */
  private readonly passedOver: { path: string; reason: Reason; ranks: number[] }[] = []
  private readonly leftOut: LeftOut = {}
  /** By the index of a reading: what only its rivals match. */
  private readonly missedBy: Record<number, LeftOut> = {}
  private best: Trail | undefined
  private bytes = 0
  private isStuckAtTop = true

  constructor(request: GlobRequest, isAbsolute: boolean) {
    const scope = scopeOf(request)
    const { rules, place, folder, spelling, file } = scope
    const shown = spelling === undefined ? '' : displayPath(request.rules.root, spelling)
    const isRoot = shown === '' || (shown === '.' && spelling !== '.')
    const route = scope.route ?? folder.split(sep).filter(Boolean)
    // As to ripgrep, `!x` means every file but those.
    const isNegated = request.pattern.startsWith('!')
    const { readings, refusal } = globReadingsOf(isNegated ? '*' : request.pattern, isAbsolute ? [] : route)
    this.scope = scope
    this.request = request
    this.isAbsolute = isAbsolute
    this.refusal = refusal
    this.display = file === undefined ? displayBelow(isRoot ? '' : shown) : () => shown
    this.negated = new Glob(isNegated ? negatedOf(request.pattern) : [])
    this.openings = openingsOf(request.include)
    const bare = { ...rules, excludedFolders: [], hide: [] }
    this.readers = { ruled: new KeepingReader(rules), bare: new KeepingReader(bare) }
    // An entry may count from the folder searched, from the workspace or from the top of the disk.
    const routes = [[], route, folder.split(sep).filter(Boolean)]
    const isOpened = route.some((_, at) => this.openings.matches(route.slice(0, at + 1).join('/')))
    const opensAll = isOpened || place.standing !== 'project' || request.include.some((entry) => /^[*/ ]+$/.test(entry))
    this.top = {
      place: opensAll ? { prefix: place.prefix, standing: 'other' } : place,
      trails: readings.map((reading, at) => ({ reading, state: reading.start, rank: 2 * at, isNamed: false })),
      access: opensAll ? 'open' : 'project',
      openings: routes.flatMap((each) => this.openings.after(each)),
      negated: this.negated.after(route),
    }
  }

  async run(signal: AbortSignal): Promise<void> {
    const { file, folder, route } = this.scope
    if (file !== undefined) return void this.hits.push(file)
    if ((route ?? folder.split(sep)).some((name) => VERSION_CONTROL_FOLDERS.includes(name))) return
    await inSlices(
      [this.top],
      (each) => this.read(each),
      signal,
      (batch) => this.fetch(batch, signal),
    )
    this.checkSize()
  }

  async result(signal: AbortSignal): Promise<GlobResult> {
    const { scope, best, request } = this
    const times = await modifiedTimes(scope.rules.root, scope.folder + sep, this.hits, signal)
    const files = this.hits.map((path) => ({ path, modified: times.get(path) ?? 0 }))
    files.sort((left, right) => right.modified - left.modified || compareCodeUnits(left.path, right.path))
    const sorted = files.map(({ path }) => path)
    const paths = sorted.map(this.display)
    const isSampled = request.isSampled && paths.length > request.pageSize
    const won = best?.rank ?? Infinity
    const skipped = this.skipped.flatMap(({ path, rank, namedBy }) =>
      rank <= won && !namedBy.includes(won) ? path : [],
    )
    for (const { path, reason, ranks } of this.passedOver) {
      const wouldShow = reason === 'excludedFile' ? Math.min(...ranks) <= won : won % 2 === 0 && ranks.includes(won)
      if (wouldShow) leaveOut(this.leftOut, reason, this.display(path))
    }
    const names = [...new Set(skipped.map(lastName))]
    return {
      root: displayPath(request.rules.root, scope.spelling ?? '.'),
      paths: paths.slice(0, request.maxPaths),
      total: paths.length,
      page: (isSampled ? inTurns(sorted) : sorted).slice(0, request.pageSize).map(this.display),
      text: paths.map(oneLine).join('\n'),
      liberties: best
        ? [
            this.isAbsolute ? 'as a path on the disk' : [],
            best.reading.liberties,
            best.rank % 2 ? 'through a link' : [],
          ].flat()
        : [],
      isStuckAtTop: this.isStuckAtTop && skipped.length === 0,
      skipped: { paths: skipped.slice(0, KEPT_PATHS), count: skipped.length, names: names.slice(0, 100) },
      leftOut: { ...this.leftOut, ...(best && this.missedBy[best.rank >> 1]) },
    }
  }

  private readerOf({ access }: Folder): KeepingReader {
    return this.readers[access === 'project' ? 'ruled' : 'bare']
  }

  private trailsIn({ trails }: Folder): Trail[] {
    const won = this.best?.rank ?? Infinity
    return trails.filter(({ rank, reading: { rival } }) => (rival ? 2 * rival.of + (rank % 2) : rank) <= won)
  }

  private async fetch(batch: readonly Folder[], signal: AbortSignal): Promise<void> {
    for (const reader of Object.values(this.readers).filter(({ speed }) => speed.wantsHelp)) {
      const own = batch.filter((folder) => this.readerOf(folder) === reader && this.trailsIn(folder).length > 0)
      await reader.fetch(
        own.map(({ place }) => place),
        signal,
      )
    }
  }

  private read(folder: Folder): Folder[] {
    const trails = this.trailsIn(folder)
    if (trails.length === 0) return []
    const listing = this.readerOf(folder).read(folder.place)
    const prefix = listing.prefix.slice(this.top.place.prefix.length)
    if (listing.error) leaveOut(this.leftOut, 'unreadable', this.display(prefix.slice(0, -1)) || '.')
    noteGapsOf(this.leftOut, this.readers.ruled.project, listing, { prefix, display: this.display })
    if (folder.access === 'project' && listing.standing !== 'project') return folder.asSkipped?.() ?? []

    const ending = trails.filter(({ state }) => state.some(({ isLast }) => isLast))
    // An ignored `target` at the top is no sign that the pattern means no module's.
    if (folder === this.top ? ending.length > 0 : folder.access !== 'skipped') this.isStuckAtTop = false
    const links = [...(listing.links ?? [])].filter(([, { target }]) => target)
    if (ending.length > 0) {
      for (const names of [listing.files, listing.otherFiles]) {
        for (const name of names) if (!listing.links?.get(name)?.target) this.test(folder, ending, prefix, name)
      }
      const passOver = (name: string, reason: Reason) => {
        const ranks = ending.flatMap((trail) => (this.fits(folder, trail, name) ? trail.rank : []))
        if (ranks.length > 0) this.passedOver.push({ path: prefix + name, reason, ranks })
      }
      for (const name of listing.excludedFiles ?? []) passOver(name, 'excludedFile')
      const beyond = ending.map((trail) => ({ ...trail, rank: trail.rank | 1 }))
      for (const [name] of links.filter(([, { leadsToFolder }]) => !leadsToFolder)) {
        this.test(folder, beyond, prefix, name)
        passOver(name, 'linkedFile')
      }
    }
    const here = { ...folder, trails }
    const linked = links.flatMap(([name, { leadsToFolder, target }]) =>
      leadsToFolder ? { name, target, standing: 'other' as const } : [],
    )
    return [...listing.folders, ...linked].flatMap((each) => this.enter(here, listing, each))
  }

  private test(folder: Folder, trails: readonly Trail[], prefix: string, name: string): void {
    if (name === '.git') return
    const fits = (each: Trail) => this.fits(folder, each, name)
    const trail = trails.find(fits)
    if (!trail) return
    const shown = this.display(prefix + name)
    if (trail.rank > 1) this.noteMissed(trails.filter(fits), shown)
    if (this.best && trail.rank > this.best.rank) return
    if (trail.rank !== this.best?.rank) [this.best, this.hits, this.bytes] = [trail, [], 0]
    this.bytes += Buffer.byteLength(shown) + 1
    // A stricter reading may yet take the place of one that finds too much.
    if (this.bytes <= this.request.maxBytes) this.hits.push(prefix + name)
    else if (trail.rank === 0) this.checkSize()
  }

  /** Once for each stricter reading whose rival fits, since any of those may yet win. */
  private noteMissed(fitting: readonly Trail[], shown: string): void {
    const rivals = fitting.flatMap(({ reading: { rival } }) => (rival && rival.of < fitting[0].rank >> 1 ? rival : []))
    for (const [of, [{ reason }]] of Map.groupBy(rivals, (rival) => rival.of)) {
      this.missedBy[of] ??= {}
      leaveOut(this.missedBy[of], reason, shown)
    }
  }

  private fits(folder: Folder, { reading, state, isNamed }: Trail, name: string): boolean {
    if (!reading.glob.accepts(state, name)) return false
    if (folder.access === 'skipped' && !isNamed && !this.openings.accepts(folder.openings, name)) return false
    return folder.negated.length === 0 || !this.negated.accepts(folder.negated, name)
  }

  private enter(parent: Folder, listing: Listing, subfolder: Subfolder): Folder[] {
    const { name, standing, target, isClosed } = subfolder
    if (VERSION_CONTROL_FOLDERS.includes(name) || this.negated.accepts(parent.negated, name)) return []
    const isSkippedHere = parent.access === 'project' && (standing !== 'project' || isClosed === true)
    const isOpen = parent.access === 'open' || this.openings.accepts(parent.openings, name)
    const access = isOpen ? 'open' : isSkippedHere ? 'skipped' : parent.access
    // `**` alone leads into no skipped folder, or opening `dist` would open every package's `dist` too.
    const openings = isOpen ? [] : this.openings.enter(parent.openings, name, isSkippedHere ? 'segment' : 'any')
    const path = (listing.prefix + name).slice(this.top.place.prefix.length)

    const inReach = parent.trails.flatMap(({ reading, state, rank, isNamed }): Trail | [] => {
      // Only its name leads through a link, so no cycle is endless.
      const inside = reading.glob.enter(state, name, target ? 'name' : 'any')
      if (inside.length === 0) return []
      const names = access === 'skipped' && !isNamed && isSkippedHere && reading.glob.names(state, name)
      // The choice that names a skipped folder does not open it for the others.
      const own = names && reading.rival?.reason === 'ofChoice' ? reading.glob.enter(state, name, 'name') : inside
      return { reading, state: own, rank: target ? rank | 1 : rank, isNamed: isNamed || names }
    })
    const [barred] = isSkippedHere && !isOpen ? inReach.filter(({ isNamed }) => !isNamed) : []
    if (barred)
      this.skipped.push({
        path,
        rank: barred.rank,
        namedBy: inReach.flatMap(({ isNamed, rank }) => (isNamed ? rank : [])),
      })
    if (target) this.noteLink(parent, name, path)
    const trails = access === 'skipped' && openings.length === 0 ? inReach.filter(({ isNamed }) => isNamed) : inReach
    if (trails.length === 0) return []
    const other = { ...subfolder, standing: 'other' as const }
    const place = placeBelow(listing, access === 'project' ? subfolder : other)
    const asSkipped = () => this.enter(parent, listing, other)
    return [{ place, trails, access, openings, negated: this.negated.enter(parent.negated, name), asSkipped }]
  }

  private noteLink({ trails }: Folder, name: string, path: string): void {
    const ranks = trails.flatMap(({ reading, state, rank }) => (reading.glob.names(state, name) ? rank : []))
    if (ranks.length > 0) this.passedOver.push({ path, reason: 'namedLink', ranks })
    else if (trails.some(({ reading, state }) => reading.glob.enter(state, name).length > 0))
      leaveOut(this.leftOut, 'link', this.display(path))
  }

  private checkSize(): void {
    const { maxBytes } = this.request
    if (this.bytes <= maxBytes) return
    refuse(`The matching paths pass ${maxBytes} bytes; narrow pattern or path`)
  }
}

/** One that closes, or that nothing closes. In `app\[id]` the backslash is a slash. */
const ESCAPED_BRACKET = /\\[\])}]|\\[[{][^\]}]*$/

/** What is left out finds nothing that could choose between readings, so the likely ones are taken. */
function negatedOf(pattern: string): string[] {
  const hasEscapes = pattern.includes('/') ? !/\\[\p{L}\p{N}]/u.test(pattern) : ESCAPED_BRACKET.test(pattern)
  const slashed = hasEscapes ? pattern : pattern.replace(/\\+/g, '/')
  const glob = withDeepStars(withNamesInBrackets(slashed.slice(1).replace(/^\.\//, '/')))
  return bracketSpellingsOf(glob).map((each) => (each.endsWith('/') ? insideFolder(each) : each))
}

/** Reads `include`. A bare name counts at any depth, and brackets and backslashes are no syntax. */
function openingsOf(include: readonly string[]): Glob {
  // On Windows `/r/out` may start at a folder or at a drive.
  const spellings = new Set(include.flatMap((entry) => [cleanPath(entry, posix), meantPath(entry)]))
  const patterns = [...spellings].flatMap((entry) => {
    const path = withPlainBrackets(entry.replace(/\/+/g, '/')).replace(/\/$/, '')
    const anchored = path.includes('/') ? `/${path.replace(/^\.?\/+/, '').replace(/(\/\*\*)+$/, '')}` : path
    return path === '' ? [] : anchored
  })
  let segments = 0
  for (const pattern of patterns) {
    segments += new Glob(pattern).start.filter(({ isDeep }) => !isDeep).length
    if (segments <= MAX_LIST_ENTRIES) continue
    refuse(`include takes at most ${MAX_LIST_ENTRIES} entries; ["**"] opens every folder`)
  }
  return new Glob(patterns, { anyCase: true })
}

/** The newest path of each top-level entry, then the second newest of each, and so on. */
function inTurns(paths: readonly string[]): string[] {
  const groups = [...Map.groupBy(paths, (path) => path.split('/', 1)[0]).values()]
  const turns = groups.flatMap((group) => group.map((path, turn) => ({ path, turn })))
  return turns.sort((left, right) => left.turn - right.turn).map(({ path }) => path)
}
