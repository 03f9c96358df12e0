// Chooses the candidates of an order from a tree. It computes no score: it skips the folders and names that the order
// says cannot get a row, so its rows are those of `offerAll` on every path.
import { Name } from '../../core/ranking/name.ts'
import type { Candidate, Order } from '../../core/ranking/order.ts'
import type { Place } from '../../core/ranking/place.ts'
import { ANY_NAME, allOf, Sieve, type Sieves } from '../../core/ranking/sieve.ts'
import type { Way } from '../../core/ranking/ways/way.ts'
import type { Work } from '../../core/ranking/work.ts'
import { fold } from '../../core/text.ts'
import { Cursor } from './cursor.ts'
import { Descent } from './descent.ts'
import type { Folder } from './folder.ts'
import { FLAG, FolderSieve, type Outline } from './outline.ts'
import type { Tree } from './tree.ts'

export interface Reach {
  /** Its entries are searched, even if it is shut. */
  top: Folder
  below: 'nothing' | 'project' | 'all'
  /** Only files of the project, for a tool. */
  isProjectFiles?: boolean
  /** An earlier scan has offered its files. */
  searched?: Folder
  work?: Work
  /** Asked once the project has been searched. */
  skipsRest?(): boolean
}

/** Most folders share theirs with their siblings and cousins. */
interface Level extends Place {
  spot: unknown
  lift: number
  /** What its names must pass, while the order has this floor. */
  floor: number
  sieves: Sieves | undefined
  /** The same, for a name that would lose a tie. */
  stricter: Sieves | undefined
  ofSidecars: Sieves | undefined
  /** The subfolders that may be rows, and those whose names matter to the way. */
  rows: FolderSieve | undefined | null
  telling: FolderSieve | undefined
  /** That of the other subfolders, and that of the telling one entered last. */
  plainBelow: Level | undefined
  lastBelow: Level | undefined
}

const NAMELESS = Name.of('')
/** V8 drops the fast code of classes with no live object, which would make the first keys after a pause slow. */
const latest = new WeakMap<Outline, Scan[]>()

export async function scan(tree: Tree, order: Order, reach: Reach, signal: AbortSignal): Promise<void> {
  const ways = order.ways.filter(({ keyFolder }) => !keyFolder || hasFolder(tree.outline(), keyFolder))
  const scans = ways.map((way) => new Scan(tree.outline(), order, way, reach))
  latest.set(tree.outline(), scans)
  // The project's rows leave little room, which spares most of the search of the rest.
  for (const one of scans) await one.searchProject(signal)
  if (reach.skipsRest?.()) return
  for (const one of scans) await one.searchRest(signal)
}

function hasFolder({ labelPage }: Outline, { term, least }: NonNullable<Way['keyFolder']>): boolean {
  const names = new Cursor()
  names.start(labelPage, 0, labelPage.heads.length, term.sievesFor(least))
  while (names.next()) if (term.score(names.name(), least) >= least) return true
  return false
}

class Scan {
  private readonly outline: Outline
  private readonly order: Order
  private readonly way: Way
  private readonly reach: Reach
  private readonly files = new Cursor()
  private readonly folderSieves = new Map<Sieves, FolderSieve>()
  private readonly searched: number
  private readonly rest: Descent<Level>
  private descent: Descent<Level>
  private spelled = { place: -1, prefix: '' }

  constructor(outline: Outline, order: Order, way: Way, reach: Reach) {
    this.outline = outline
    this.order = order
    this.way = way
    this.reach = reach
    this.searched = (reach.searched && outline.placeOf(reach.searched)) ?? -1
    this.rest = new Descent(outline)
    this.descent = new Descent(outline)
  }

  async searchProject(signal: AbortSignal): Promise<void> {
    const { top, work } = this.reach
    const place = this.outline.placeOf(top)
    if (place === undefined) return
    let level = this.levelOf(this.way.top, { depth: 0, isOther: false, marks: 0, work })
    for (const { spelled, isProject, place: at } of top.route())
      level = this.enter(level, Name.of(spelled), level.isOther || !isProject, this.outline.marks[at])
    this.search(place, place + 1, level)
    await this.descent.run(this.visit, signal)
  }

  searchRest(signal: AbortSignal): Promise<void> {
    this.descent = this.rest
    return this.rest.run(this.visit, signal)
  }

  /** Takes the folders in runs that differ in nothing that matters. */
  private readonly visit = (from: number, to: number, above: Level): void => {
    const { flags, marks } = this.outline
    const known = above.isOther ? FLAG.other : 0
    for (let place = from, end = from; place < to; place = end) {
      const own = flags[place] | known
      while (end < to && (flags[end] | known) === own && marks[end] === marks[place]) end++
      if (own & FLAG.versionControl) continue
      const isOther = (own & FLAG.other) !== 0
      if (isOther !== above.isOther && this.descent !== this.rest) {
        this.rest.add(place, end, above)
        continue
      }
      const { below, isProjectFiles } = this.reach
      if (!isProjectFiles) this.offerFolders(place, end, above, isOther)
      if (!(own & FLAG.shut || below === 'nothing' || (isOther && below === 'project')))
        this.enterAll(place, end, above, isOther)
    }
  }

  private enterAll(from: number, to: number, above: Level, isOther: boolean): void {
    const { telling, work } = above
    const marks = this.outline.marks[from]
    const isLikeAbove = isOther === above.isOther && marks === above.marks
    for (let place = from; place < to; place++) {
      const end = work || !isLikeAbove ? place : (telling?.next(place, to) ?? to)
      if (end > place) {
        above.plainBelow ??= this.enter(above, NAMELESS, isOther, marks)
        this.search(place, end, above.plainBelow)
      }
      place = end
      if (place < to) this.search(place, place + 1, this.enter(above, this.outline.nameAt(place), isOther, marks))
    }
  }

  /** The files of these folders now, and their subfolders later. */
  private search(from: number, to: number, level: Level): void {
    if (this.order.best.floor - level.lift > this.way.ceiling && !level.work) return
    this.descent.addBelow(from, to, level)
    for (let place = from; place < to; ) {
      const { sieves, stricter } = this.raised(level)
      if (!sieves) return
      // Generated names tie by the thousand, and most of their folders lose a tie by length alone.
      const losesTies = this.losesEveryTie(place)
      let end = place + 1
      while (end < to && this.losesEveryTie(end) === losesTies) end++
      const needed = losesTies ? stricter : sieves
      if (needed) this.offerFiles(place, end, level, needed)
      place = end
    }
  }

  private offerFiles(from: number, to: number, level: Level, sieves: Sieves): void {
    this.files.ofSidecars = level.ofSidecars
    for (let place = from; place < to; ) {
      const end = this.outline.startOnFiles(this.files, place, to, sieves)
      while (this.files.next()) {
        place = this.outline.holderOf(this.files.file, place)
        if (place !== this.searched) this.offerFile(place, level)
      }
      place = end
    }
  }

  private enter(above: Level, folder: Name, isOther: boolean, marks: number): Level {
    const spot = this.way.enter(above.spot, folder)
    const work = above.work?.folders.get(folder.spelled)
    const last = above.lastBelow
    if (last && last.spot === spot && last.isOther === isOther && last.marks === marks && last.work === work)
      return last
    above.lastBelow = this.levelOf(spot, { depth: above.depth + 1, isOther, marks, work })
    return above.lastBelow
  }

  private levelOf(spot: unknown, place: Place): Level {
    const { depth, isOther, marks, work } = place
    return {
      spot,
      depth,
      isOther,
      marks,
      work,
      lift: this.order.lift(place),
      floor: Number.NaN,
      sieves: undefined,
      stricter: undefined,
      ofSidecars: undefined,
      rows: null,
      telling: this.forFolders(this.way.telling(spot)),
      plainBelow: undefined,
      lastBelow: undefined,
    }
  }

  private raised(level: Level): Level {
    const { floor } = this.order.best
    if (level.floor === floor) return level
    level.floor = floor
    level.sieves = this.way.sieves(level.spot, needAt(floor, level.lift))
    level.stricter = this.way.sieves(level.spot, needAt(floor + 1, level.lift))
    level.ofSidecars = this.way.sieves(level.spot, needAt(floor + this.order.sidecarCost, level.lift))
    level.rows = null
    return level
  }

  private forFolders(sieves: Sieves | undefined): FolderSieve | undefined {
    if (sieves && !this.folderSieves.has(sieves)) this.folderSieves.set(sieves, new FolderSieve(this.outline, sieves))
    return sieves && this.folderSieves.get(sieves)
  }

  private offerFolders(from: number, to: number, above: Level, isOther: boolean): void {
    const { order, way, outline } = this
    const { spot, lift } = above
    for (let place = from; place < to; place++) {
      const { floor } = order.best
      const need = needAt(floor + order.folderCost, lift)
      if (this.raised(above).rows === null) above.rows = this.forFolders(way.sieves(spot, need))
      place = above.rows?.next(place, to) ?? to
      if (place === to) return
      const name = outline.nameAt(place)
      const match = way.score(spot, name, need)
      if (match < need || order.mostFor(match, name, 'directory', above, floor) < floor) continue
      const isBeside = isOther && !above.isOther
      order.offer({ path: outline.folders[place].path(), kind: 'directory', isOther, isBeside }, match)
    }
  }

  /** The file that the cursor is on. */
  private offerFile(place: number, level: Level): void {
    const { order, files, outline } = this
    const { floor, rival } = order.best
    const isOtherFile = files.file >= outline.firstOtherFiles[place]
    if (isOtherFile && this.reach.isProjectFiles) return
    // A name that would lose a tie must do better.
    const name = files.name()
    const room = (rival?.path.length ?? 0) - outline.prefixLengths[place]
    const longer = rival ? (name.wide?.length ?? name.end - name.start) - room : -1
    const losesTie = longer > 0 || (longer === 0 && this.prefixAt(place) > (rival?.path ?? ''))
    if (losesTie && !(level.stricter && files.passes(level.stricter))) return
    const least = floor + Number(losesTie)
    const need = needAt(least, level.lift)
    const match = this.way.score(level.spot, name, need)
    if (match < need || order.mostFor(match, name, 'file', level, least) < least) return
    const path = this.prefixAt(place) + name.spelled
    order.offer({ path, kind: 'file', isOther: level.isOther || isOtherFile, isBeside: isOtherFile }, match)
    files.sieves = this.raised(level).sieves ?? files.sieves
    files.ofSidecars = level.ofSidecars
  }

  private losesEveryTie(place: number): boolean {
    const { rival } = this.order.best
    const { prefixLengths, shortestNames } = this.outline
    return rival !== undefined && prefixLengths[place] + shortestNames[place] > rival.path.length
  }

  private prefixAt(place: number): string {
    if (this.spelled.place !== place) this.spelled = { place, prefix: this.outline.folders[place].prefix() }
    return this.spelled.prefix
  }
}

/** The least match that reaches a floor. */
function needAt(floor: number, lift: number): number {
  return Math.max(1, floor - lift) | 0
}

/** The name of a folder's file, in any case and Unicode form. The exact name wins. */
export function fileLike({ page, firstFile, endFile }: Folder, name: string): string | undefined {
  const files = new Cursor()
  const key = fold(name)
  let alike: string | undefined
  for (files.start(page, firstFile, endFile, allOf(new Sieve(name, {}))); files.next(); ) {
    const { spelled } = files.name()
    if (spelled === name) return name
    if (fold(spelled) === key) alike ??= spelled
  }
  return alike
}

/** A folder's own entries. */
export function* entriesOf(folder: Folder): Generator<Candidate> {
  const prefix = folder.prefix()
  const files = new Cursor()
  for (const child of folder.children) {
    const isOther = !child.isProject && folder.isProject
    if (!child.rare.isVersionControl) yield { path: prefix + child.spelled, kind: 'directory', isOther }
  }
  for (files.start(folder.page, folder.firstFile, folder.endFile, ANY_NAME); files.next(); ) {
    yield { path: prefix + files.name().spelled, kind: 'file', isOther: files.file >= folder.firstOtherFile }
  }
}
