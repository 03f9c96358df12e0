// One reading of a keystroke, in the search thread: wait a moment for the disk, gather candidates, rank them.
import type { Entry } from '../core/engine.ts'
import { exclusionTest } from '../core/exclusions.ts'
import { isNamedBy } from '../core/held-text.ts'
import { hidingTest } from '../core/hiding.ts'
import { listBest } from '../core/ranking/best-order.ts'
import { DSH_BAND } from '../core/ranking/dsh-order.ts'
import { offerAll, type Row } from '../core/ranking/order.ts'
import { fold } from '../core/text.ts'
import { restLane } from '../disk/lanes.ts'
import { type Folder, isOpenProject } from '../engines/embedded/folder.ts'
import { entriesOf, scan } from '../engines/embedded/scan.ts'
import { abortable, within } from '../runtime/abortable.ts'
import { dshOrder, isSettled, orderFor, type Question, withGuessedStanding } from './orders.ts'
import { DISK_WAIT_MS, type Workspace } from './workspace.ts'

/** A bare `@` gives current work this share of its rows at most, so that the root's entries still show. */
const CURRENT_SHARE = 0.4
/** This many paths of current work are candidates for a bare `@`, and with no index, beside Everything's. */
const WORK_CANDIDATES = 300
/** When some of Everything's best candidates are gone or ignored, this many times the rows are looked up on disk. */
const SHORTLIST = 4
const OTHER_FOLDERS_NAMED = 64
/** Fewer entries outside the project take too little time to be worth a second question. */
const LARGE_REST = 250_000
/** A later reading's folder, and rows that may be gone, are looked for this long even when the time is up. */
const LEAST_LOOK_MS = 30

export interface Answer {
  rows: Row[]
  /** It lists a folder, so nothing is left to search. */
  isListing: boolean
  isListingCut?: boolean
  isPartial: boolean
  /** For Everything: what is known of the project. */
  holdsProject?: boolean
  isReadable?: boolean
  otherFolders?: string[]
}

export class Keystroke {
  private readonly workspace: Workspace
  private readonly question: Question
  private readonly signal: AbortSignal
  private hasSkippedRest = false
  /** The answer rests on something that the disk has yet to tell. */
  private isLate = false
  private until: number

  constructor(workspace: Workspace, question: Question, signal: AbortSignal) {
    this.workspace = workspace
    this.question = question
    this.signal = signal
    // The folder of a piece has been looked for by the reading that it was cut from.
    const least = question.typed.isCutOut ? 0 : LEAST_LOOK_MS
    this.until = performance.now() + Math.max(least, DISK_WAIT_MS - (question.spentMs ?? 0))
  }

  /** From what the workspace holds. */
  async answer(): Promise<Answer> {
    const { workspace, question } = this
    const { folders, fragment } = question.typed
    const fresh = workspace.wake(question.used !== undefined && question.ranking === 'best')
    // With no index, the root's entries tell which folders are not the project's.
    const typed = folders ?? (workspace.holds === 'nothing' ? [] : undefined)
    if (question.startsAfresh) workspace.lookups.forget()
    let isOpen = typed === undefined
    const opened =
      typed &&
      workspace.open(typed).then(() => {
        isOpen = true
        return true
      })
    const lists = folders && (fragment === '' || question.ranking === 'dsh')
    await this.wait(opened)
    // A slow disk never opens a deep folder within one wait, but it may have since the last asking.
    const earlier =
      opened && !isOpen ? await workspace.lookups.ask(['open', typed], 0, () => opened, { isNeeded: true }) : undefined
    if (!(lists && isOpen && workspace.index.known(folders))) await this.wait(fresh)

    for (;;) {
      // Everything may know a folder that cannot be read just now.
      if (workspace.holds === 'all') workspace.index.checkFirstRound()
      const isTooEarly = !question.asksAgain && workspace.isReadingProject()
      const folder = typed && workspace.index.known(typed)
      // What arrives during the search, or while its rows are looked for, is not in them.
      const before = { isOpen, building: workspace.building }
      const hasMissedRound = workspace.watchForMissedRounds()
      const isTypedRead = isOpen || earlier?.value
      const answering = lists && folder ? this.list(folder) : this.search(folder)
      workspace.index.urgent = answering.catch(() => {})
      const answer = await answering
      workspace.tick()
      const more = before.isOpen ? (answer.isListing ? undefined : (before.building ?? workspace.building)) : opened
      const isEnough = answer.rows.some(({ path }) => isNamedBy(path, question.typed))
      // A subfolder has just been read for its listing, whose order still comes from the history.
      const isBehind = hasMissedRound(answer.isListing && folder !== workspace.index.tree.root)
      const mayWait = (more && workspace.isNew) || (isTooEarly && !answer.isListing)
      if (isEnough || !mayWait)
        return { ...answer, isPartial: !isTypedRead || isBehind || this.hasSkippedRest || this.isLate }
      this.isLate = false
      this.until = performance.now() + DISK_WAIT_MS
      await this.wait(more)
    }
  }

  /** Ranks Everything's candidates with the rows that the workspace gave. */
  async join(own: Answer, found: readonly Entry[], isOnDisk: boolean): Promise<Answer> {
    const { question, work } = this
    // Of the work, only a conversation's reaches outside the project.
    const current = own.holdsProject ? question.used : work?.paths()
    const worked = isOnDisk ? (current?.slice(0, WORK_CANDIDATES) ?? []) : []
    // After a rename, Everything or the work may have a path in its old case.
    const known = new Set(own.rows.map(({ path }) => fold(path)))
    const isNew = ({ path }: Entry) => !known.has(fold(path)) && known.add(fold(path))
    // Apart, or paths of the work that are gone would take the places of those that are there.
    const lists = [[...found], worked.map((path): Entry => ({ path, kind: 'file' }))].map((entries) =>
      withGuessedStanding(this.unhidden(entries).filter(isNew), own.otherFolders, question.quietFolders),
    )
    const limit = SHORTLIST * question.limit
    // A row that is taken for ignored may turn out to be the project's, and rise.
    const mayShow = (row: Row, at: number) => at < question.limit || row.isOther
    const shortlist = (isUncut: boolean) =>
      lists
        .map((guessed) => offerAll(orderFor({ ...question, limit, isUncut }, work), [...own.rows, ...guessed]))
        .flatMap((rows) => (isUncut ? rows : rows.filter(mayShow)))
        .filter(({ path }) => !own.rows.some((row) => row.path === path))
    const judge = async (rows: Row[]) => (isOnDisk && own.isReadable ? this.judged(rows) : rows)
    const first = shortlist(false)
    const added = await judge(first)
    // A row that is gone, or is ignored after all, has taken another's place, and a best one has cut rows.
    const hasFallen = first.some((row, at) => added[at]?.path !== row.path || added[at].isOther > row.isOther)
    const isUnjudged = ({ path }: Row) => !first.some((row) => row.path === path)
    const further = hasFallen ? await judge(shortlist(true).filter(isUnjudged)) : []
    const rows = offerAll(orderFor(question, work), [...own.rows, ...added, ...further])
    const spelled = this.workspace.holds === 'nothing' && (await this.listByPinyin(rows))
    return { ...(spelled || { ...own, rows }), isPartial: own.isPartial || this.isLate }
  }

  private get work() {
    const { used, ranking } = this.question
    return used && ranking === 'best' ? this.workspace.work(used) : undefined
  }

  private async wait(work: Promise<unknown> | undefined): Promise<void> {
    if (work) await abortable(within(this.until - performance.now(), work), this.signal)
  }

  private async search(typedFolder: Folder | undefined): Promise<Omit<Answer, 'isPartial'>> {
    const { workspace, question, work, signal } = this
    const { index, holds } = workspace
    const { root } = index.tree
    const order = orderFor(question, work)
    // A typed folder may be one that the index leaves shut, or does not hold.
    if (typedFolder) await scan(index.tree, order, { top: typedFolder, below: 'nothing', work }, signal)
    const isInShut = typedFolder?.route().some(({ rare }) => rare.isVersionControl)
    const skipsRest = () => {
      this.hasSkippedRest = index.tree.otherEntries > LARGE_REST && isSettled(order, question)
      return this.hasSkippedRest
    }
    // A guess at another wording is not worth a search of what is ignored.
    const below = question.typed.isReworded || question.typed.hasLaterTypos ? 'project' : holds
    if (holds !== 'nothing' && !isInShut)
      await scan(index.tree, order, { top: root, below, searched: typedFolder, work, skipsRest }, signal)
    // With no index, only Everything's rows tell whether a path holds the text.
    const spelled = holds !== 'nothing' && (await this.listByPinyin(order.best.rows))
    if (spelled) return spelled

    const isStale = ({ isOther, isBeside }: Row) =>
      holds !== 'nothing' && !(isOther && !isBeside && holds === 'all' ? index.rest : index.project).isFresh
    const gone = await this.goneOf(order.best.rows.filter(isStale))
    const rows = order.best.rows.filter((row) => !gone.includes(row))
    if (holds === 'all' || isInShut) return { rows, isListing: Boolean(isInShut) && rows.length > 0 }
    const isReadable = !index.failure
    const holdsProject =
      isReadable && index.project.hasRun && !root.subtree(isOpenProject).some(({ rare }) => rare.isCut)
    const otherFolders = index
      .otherTops(root)
      .slice(0, OTHER_FOLDERS_NAMED)
      .map((folder) => folder.path())
    return { rows, isListing: false, holdsProject, isReadable, otherFolders }
  }

  /** In DSH's order pinyin comes last, so that a folder 技术 does not take `js/app` from `web/js/app.js`. */
  private async listByPinyin(found: readonly Row[]): Promise<Omit<Answer, 'isPartial'> | undefined> {
    const { ranking, typed } = this.question
    if (ranking !== 'dsh' || !typed.folders || found.some(({ match }) => match > DSH_BAND.loose)) return undefined
    const { folders } = typed
    const folder = await this.lookUp(['pinyin', folders], () => this.workspace.open(folders, true))
    const listing = folder && (await this.list(folder))
    return listing?.rows.length ? listing : undefined
  }

  private async list(folder: Folder): Promise<Omit<Answer, 'isPartial'>> {
    const { question, work } = this
    const { limit, ranking, typed } = question
    const oneMore = { ...question, limit: limit + 1, work }
    const entries = entriesOf(folder)
    const listed = ranking === 'dsh' ? dshOrder(oneMore, typed.fragment).list(entries) : listBest(entries, oneMore)
    const current = question.isBare ? await this.currentWork() : []
    const rows = [...current, ...listed.filter(({ path }) => !current.some((row) => row.path === path))]
    return { rows: rows.slice(0, limit), isListing: true, isListingCut: typed.fragment === '' && rows.length > limit }
  }

  private async currentWork(): Promise<Row[]> {
    const room = Math.floor(this.question.limit * CURRENT_SHARE)
    const paths = this.work?.current.slice(0, WORK_CANDIDATES) ?? []
    const rowFor = (path: string): Row => ({ path, kind: 'file', isOther: false, match: 0, score: 0 })
    const shown = this.unhidden(paths.map(rowFor))
    const first = await this.existing(shown.slice(0, 2 * room))
    // An agent's scratch files may all be gone.
    const later = first.length < room ? await this.existing(shown.slice(2 * room)) : []
    // On a disk that ignores case, a path of the history is still there after a rename in case alone.
    const spelled = new Set([...first, ...later].map(({ path }) => this.workspace.index.spellingOf(path)))
    return [...spelled].slice(0, room).map(rowFor)
  }

  /** Applied before a list is cut, or what the settings hide would take its places. */
  private unhidden<Item extends Entry>(entries: Item[]): Item[] {
    const { excludedFolders, excludedFiles, hide } = this.workspace.index.rules
    const isExcluded = exclusionTest({
      prunedFolders: excludedFolders,
      prunedFiles: excludedFiles,
      filteredFolders: [],
    })
    const isHidden = hidingTest(hide)
    return entries.filter((entry) => !isExcluded(entry) && !isHidden(entry))
  }

  /** Rows that come from no index: those that exist, each with its true standing. */
  private async judged(rows: Row[]): Promise<Row[]> {
    const { standings } = this.workspace
    const entries = await this.existing(rows)
    const known = new Map(entries.map((row) => [row, this.question.mayHurry ? standings.get(row.path) : undefined]))
    const doubted = entries.filter((row) => !known.get(row))
    const start = performance.now()
    for (const [at, standing] of (await this.lookAt(doubted, 'standings'))?.entries() ?? []) {
      known.set(doubted[at], standing)
      standings.set(doubted[at].path, standing, { start })
    }
    return entries.map((row) => ({ ...row, ...known.get(row) }))
  }

  /** Those that are on disk; all of them, when the disk does not answer in time. */
  private async existing(rows: Row[]): Promise<Row[]> {
    const gone = await this.goneOf(rows)
    return rows.filter((row) => !gone.includes(row))
  }

  /** A new text does not wait for the rows that the keys before it have looked for. */
  private async goneOf(rows: Row[]): Promise<Row[]> {
    const { seen } = this.workspace
    const seenAs = ({ path }: Row) => this.question.mayHurry && seen.get(path)
    this.isLate ||= rows.some((row) => seenAs(row) === 'late')
    const doubted = rows.filter((row) => seenAs(row) !== row.kind && seenAs(row) !== 'late')
    const start = performance.now()
    const exist = await this.lookAt(doubted, 'exist')
    const gone = doubted.filter((_, at) => exist?.[at] === false)
    for (const row of doubted) {
      if (gone.includes(row)) seen.delete(row.path)
      else seen.set(row.path, exist ? row.kind : 'late', { start })
    }
    return gone
  }

  private async lookAt<Method extends 'exist' | 'standings'>(rows: Row[], method: Method) {
    if (rows.length === 0) return undefined
    const { readers, index } = this.workspace
    const request = { rules: index.rules, entries: rows.map(({ path, kind }) => ({ path, kind })) }
    return this.lookUp([method, request.entries], (signal) =>
      readers.call(restLane(index.rules.root), method, request, AbortSignal.any([signal, this.signal])),
    )
  }

  private async lookUp<Value>(question: unknown[], work: (signal: AbortSignal) => Promise<Value>) {
    const waitMs = Math.max(this.until - performance.now(), LEAST_LOOK_MS)
    const found = await this.workspace.lookups.ask(question, waitMs, work)
    this.isLate ||= !found
    return found?.value
  }
}
