// A tree, and the rounds that keep it equal to the disk: the project first, then the rest, which nothing waits for.
import { SearchError } from '../../core/errors.ts'
import { pinyinMatchStart } from '../../core/pinyin.ts'
import type { ProjectRules } from '../../core/project.ts'
import type { IndexStatus } from '../../core/status.ts'
import { fold, oneLine } from '../../core/text.ts'
import { abortable, within } from '../../runtime/abortable.ts'
import { Rounds } from '../../runtime/rounds.ts'
import { type Folder, isOpen, isOpenProject } from './folder.ts'
import { FLAG } from './outline.ts'
import { type Pass, type Readers, refresh } from './refresh.ts'
import { fileLike } from './scan.ts'
import { Tree } from './tree.ts'

/** A few shares have fine times, and still leave a folder's as it is, so the project is also read anew this often. */
const REREAD = { everyMs: 5000, restsPerRun: 30 }
/** A tool waits for that reading where it is this quick. */
const QUICK_REREAD_MS = 100
/** And in a subfolder no longer than this, since another one may have stalled. */
const REREAD_WAIT_MS = 500

export class LiveIndex {
  readonly tree = new Tree()
  readonly rules: ProjectRules
  readonly readers: Readers
  readonly maxEntries: number
  readonly project: Rounds
  readonly rest: Rounds
  urgent: Promise<unknown> | undefined
  private readonly rereads: Rounds
  private readonly life = new AbortController()
  private toolPasses = 0
  private passes = 0
  private entriesBeforePasses = 0
  private wasSearched = false

  constructor(rules: ProjectRules, readers: Readers, maxEntries: number) {
    this.rules = rules
    this.readers = readers
    this.maxEntries = maxEntries
    const { signal } = this.life
    const { root } = this.tree
    this.project = new Rounds(() => this.pass([root], { enters: isOpenProject, signal }), { restsPerRun: 3 })
    this.rest = new Rounds(() => this.pass(this.otherTops(root), { enters: isOpen, signal }), { restsPerRun: 10 })
    const reread = async () => void (await this.pass([root], { enters: isOpenProject, rereads: true, signal }))
    this.rereads = new Rounds(reread, REREAD)
  }

  /** Starts the rounds that are due. */
  tick(withRest: boolean): void {
    if (!this.project.hasRun && !this.project.running) {
      void this.project.start().then(() => this.project.hasRun && this.tick(withRest))
    } else if (this.project.hasRun) {
      if (!this.rereads.hasRun) this.rereads.record(this.project.startedAt, this.project.tookMs)
      if (withRest) this.rest.startIfDue()
      if (!this.project.running && !this.rest.running) this.rereads.startIfDue()
      this.project.startIfDue()
    }
  }

  /** The folder that these names lead to, as far as the tree knows. */
  known(names: readonly string[]): Folder | undefined {
    return names.reduce<Folder | undefined>((folder, name) => folder && this.tree.childOf(folder, name), this.tree.root)
  }

  /** A file's path in the case that the tree has, or as it is if the tree lacks it. */
  spellingOf(path: string): string {
    const names = path.split('/')
    const name = names.pop() ?? ''
    const folder = this.known(names)
    const own = folder && fileLike(folder, name)
    return own ? folder.prefix() + own : path
  }

  /** As `known`, with every folder on the way as it is on disk now. `byPinyin`: a name may spell a Chinese one's start. */
  async open(
    names: readonly string[],
    { byPinyin = false, readsLast = true, signal = this.life.signal } = {},
  ): Promise<Folder | undefined> {
    let folder: Folder | undefined = this.tree.root
    for (let at = 0; folder && (readsLast || at < names.length); at++) {
      // What a person has typed is read whole, whatever the limit.
      await refresh(this, [folder], { enters: () => false, maxEntries: Number.POSITIVE_INFINITY, signal })
      if (at === names.length) break
      const isSpelled = ({ spelled }: Folder) => byPinyin && pinyinMatchStart(fold(spelled), fold(names[at])) === 0
      folder = this.tree.childOf(folder, names[at]) ?? folder.children.find(isSpelled)
    }
    return folder
  }

  /** For a tool: resolves when all below `scope`, or its project alone, holds every change made before the call. */
  async catchUp(scope: Folder, withRest: boolean, signal: AbortSignal): Promise<void> {
    const isWhole = scope === this.tree.root
    const catchUpWith = async (rounds: Rounds, tops: () => Folder[], enters: Pass['enters']) => {
      if (isWhole && !rounds.hasRun && rounds.running) await abortable(rounds.running, signal)
      const startedAt = performance.now()
      const checkMs = await this.pass(tops(), { enters, isAwaited: true, signal })
      if (isWhole) rounds.record(startedAt, performance.now() - startedAt, checkMs)
    }
    this.wasSearched = true
    this.toolPasses++
    try {
      if (this.rereads.hasRun && this.rereads.tookMs < QUICK_REREAD_MS) {
        const reading = this.rereads.startIfDue()
        await abortable(isWhole ? reading : within(REREAD_WAIT_MS, reading), signal)
      }
      await catchUpWith(this.project, () => [scope], isOpenProject)
      if (withRest) await catchUpWith(this.rest, () => this.otherTops(scope), isOpen)
      if (isWhole && !this.rereads.hasRun) this.rereads.record(this.project.startedAt, this.project.tookMs)
    } finally {
      this.toolPasses--
    }
    this.checkRoot()
  }

  /** The topmost folders below `scope` that are not the project's, shallowest first. */
  otherTops(scope: Folder): Folder[] {
    const outline = this.tree.outline()
    const { folders, flags, firstChildren } = outline
    const tops: Folder[] = []
    const parents = outline.placeOf(scope) === undefined ? [] : [scope.place]
    for (const parent of parents) {
      for (let place = firstChildren[parent]; place < firstChildren[parent + 1]; place++) {
        if (flags[place] & FLAG.shut) continue
        if (flags[place] & FLAG.other && folders[place].standing === 'other') tops.push(folders[place])
        else if (firstChildren[place] < firstChildren[place + 1]) parents.push(place)
      }
    }
    return tops
  }

  /** A pass has met a change and is not through: most of a tree that was just moved in may be unread. */
  get isChanging(): boolean {
    return this.passes > 0 && this.tree.entries !== this.entriesBeforePasses
  }

  get failure(): string | undefined {
    const { error } = this.tree.root.rare
    return error && `the folder ${oneLine(this.rules.root)} cannot be read (${error})`
  }

  /** For a keystroke. With no reader, no rows would pass for a reading that is under way. */
  checkFirstRound(): void {
    if (!this.project.hasRun && this.project.error) throw this.project.error
    this.checkRoot()
  }

  private checkRoot(): void {
    if (this.failure) throw new SearchError('NOT_FOUND', this.failure)
  }

  /** Absent while only typed folders have been read. */
  status(withRest: boolean): IndexStatus | undefined {
    const { project, rest } = this
    if (!project.hasRun && !project.running && !this.wasSearched) return undefined
    const isBuilding = [project, rest].some(({ hasRun, running }) => !hasRun && (running || this.toolPasses > 0))
    return { state: isBuilding ? 'building' : 'ready', ...this.tree.status(withRest ? isOpen : isOpenProject) }
  }

  close(): void {
    this.life.abort()
  }

  private async pass(tops: readonly Folder[], pass: Omit<Pass, 'maxEntries'>): Promise<number> {
    if (this.passes++ === 0) this.entriesBeforePasses = this.tree.entries
    const refreshing = refresh(this, tops, { ...pass, maxEntries: this.maxEntries, givesWay: true })
    const checkMs = await refreshing.finally(() => this.passes--)
    // So that no keystroke has to make it.
    this.tree.outline()
    return checkMs
  }
}
