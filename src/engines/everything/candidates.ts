// The candidates of `@`, from an engine that sorts only by name and gives one page at a time.
//
// A rare name takes one search: the widest, whose answer also serves the next keystrokes. Otherwise the sources are
// asked from the best tier down, first inside the project, and only while the ranker has room for their matches. A
// full page is never trusted: Everything is asked again for just the shorter names and paths, until a page is short.
import type { CompletionRequest, Entry, Tier } from '../../core/engine.ts'
import { lastName } from '../../core/paths.ts'
import { otherGuess } from '../../core/project.ts'
import { AS_SPELLED } from '../../core/ranking/key-matcher.ts'
import { Name } from '../../core/ranking/name.ts'
import { holdsNumbers, numbersIn } from '../../core/ranking/numerals.ts'
import { roughDshRank, roughRank } from '../../core/ranking/rough.ts'
import { Term } from '../../core/ranking/term.ts'
import { compareCodeUnits, fold } from '../../core/text.ts'
import { abortable, withDeadline, within } from '../../runtime/abortable.ts'
import { projectTerms } from './exclusion-terms.ts'
import { routeSource } from './routes.ts'
import { isRead, type Plan, planFor, type Source } from './sources.ts'
import { allOf, anyOf, isPlain } from './terms.ts'
import type { Answer, Question, View } from './view.ts'

/** In a large scope, a shorter text matches more than a page. */
const RARE_FROM_LENGTH = 3
/** Each round leaves less than a tenth, so this many settle any workspace. */
const MAX_ROUNDS = 8
/** The contents of this many matching folders are asked for. */
const MAX_FOLDERS = 8
const WIDE_NAMES = { most: 1000, waitMs: 2000 }

export class Candidates {
  private readonly view: View
  private readonly request: CompletionRequest
  private readonly signal: AbortSignal
  private readonly ask: (about: Question) => Promise<Answer>
  private readonly plan: Plan
  private readonly found = new Map<string, Entry>()
  /** Those of the last second and those of this keystroke, however long it takes. */
  private readonly answers: Answer[]

  constructor(view: View, request: CompletionRequest, signal: AbortSignal, patienceMs: number) {
    this.ask = (about) => withDeadline('Everything', patienceMs, [signal], (limited) => view.ask(about, limited))
    this.view = view
    this.request = request
    this.signal = signal
    this.plan = planFor(request, view.scope)
    this.answers = [...view.answers.values()]
  }

  /** All of them if that is quick and starts no process; otherwise only a whole answer that is remembered. */
  async cheap(): Promise<Entry[]> {
    const { client, scope } = this.view
    if (client.route?.transport.name === 'ipc' && scope.isSmall) return this.all()
    const widest = this.plan.ladder.at(-1)
    return (widest && this.recall(widest, [])?.entries) ?? []
  }

  async all(): Promise<Entry[]> {
    const { ladder, guesses, readings } = this.plan
    const { route, holdsProject, order } = this.request
    const routes = route && !holdsProject && routeSource(route, this.view.scope)
    if (routes) await this.climb([routes])
    if (ladder.length === 0) return [...this.found.values()]
    await this.climb(ladder)
    if (readings.length > 0 && this.hasRoom('whole', holdsProject)) this.add(await this.wideMatches())
    await this.openFolders()
    // In DSH's order the letters fill any list that has room.
    const fillsUp = order === 'dsh' && this.view.scope.isSmall
    if (guesses.length > 0 && (fillsUp || ![...this.found.values()].some((entry) => this.isTypedRight(entry)))) {
      for (const guess of guesses) await this.climb([guess])
      // With no new folder among its matches, this asks nothing again.
      await this.openFolders()
    }
    return [...this.found.values()]
  }

  private async climb(sources: readonly Source[]): Promise<void> {
    const { holdsProject } = this.request
    const { scope } = this.view
    const [, prefix] = sources
    const widest = sources[sources.length - 1]
    const project = holdsProject ? [] : projectTerms(scope, this.request)
    // What is remembered only orders the searches, so that no row depends on the speed of typing.
    const common = prefix && !scope.isSmall ? await this.commonStart(prefix, project) : undefined
    if (common?.isComplete) this.add(common.entries)
    if (common?.isComplete !== false && this.hasRoom(widest.tier, holdsProject)) {
      const all = await this.page(widest, [])
      if (all.isComplete && (scope.isSmall || !widest.finds)) return this.add(all.entries)
    }
    for (const region of project.length > 0 ? [project, []] : [[]]) {
      const isOther = holdsProject || (project.length > 0 && region.length === 0)
      // A short page of prefixes holds the whole names too, and those of the next keystrokes.
      if (prefix && this.hasRoom((holdsProject ? sources[0] : prefix).tier, isOther)) await this.page(prefix, region)
      for (const source of sources) {
        // Below a crowd of better matches, the dearer searches would add little.
        if (this.hasRoom(source.tier, isOther) && (await this.narrow(source, region)) === 'crowd') break
      }
    }
  }

  /** The first page of prefixes, if it is remembered or the text is likely to start many names. */
  private async commonStart(prefix: Source, region: string[]): Promise<Answer | undefined> {
    const { text } = this.request.query
    const wasCommon = this.answers.some((answer) => answer.family === prefix.family && text.startsWith(answer.text))
    const isShort = text.length < RARE_FROM_LENGTH && isPlain(text)
    return isShort || (wasCommon && prefix.family) ? this.page(prefix, region) : undefined
  }

  private async narrow(source: Source, region: string[]): Promise<'few' | 'crowd'> {
    let kept: Entry[] = []
    let page = await this.page(source, region)
    for (let round = 0; round < MAX_ROUNDS && !page.isComplete; round++) {
      const seen = [...new Map([...kept, ...page.entries].map((entry) => [entry.path, entry])).values()]
      // Folders come first and have shorter names, so each kind has a bound of its own.
      const kinds = (['directory', 'file'] as const).map((kind) => this.shortest(seen, kind))
      kept = kinds.flatMap(({ entries }) => entries)
      const bound = anyOf(kinds.map(({ shorter }) => shorter))
      page = await this.page({ tier: source.tier, terms: source.terms.toSpliced(1, 0, bound) }, region)
    }
    this.add([...kept, ...page.entries])
    return kept.length > 0 ? 'crowd' : 'few'
  }

  /** A list's worth of the shortest names and of the shortest paths, and a term for all that are shorter still. */
  private shortest(seen: Entry[], kind: Entry['kind']): { entries: Entry[]; shorter: string } {
    const own = seen.filter((entry) => entry.kind === kind)
    const ofKind = kind === 'file' ? 'file:' : 'folder:'
    const place = Math.min(this.request.limit, this.view.pageSize) - 1
    if (own.length <= place) return { entries: own, shorter: ofKind }
    const atPlace = (lengths: number[]) => Uint32Array.from(lengths).sort()[place]
    const name = atPlace(own.map((entry) => lastName(entry.path).length))
    const path = atPlace(own.map((entry) => entry.path.length))
    return {
      entries: own.filter((entry) => lastName(entry.path).length <= name || entry.path.length <= path),
      shorter: allOf([ofKind, anyOf([`len:0..${name - 1}`, this.view.scope.pathNoLongerThan(path - 1)])]),
    }
  }

  /** Adds what lies in the folders whose names match the text best. */
  private async openFolders(): Promise<void> {
    const terms = this.plan.readings.map(({ name }) => new Term(name, AS_SPELLED))
    const scoreOf = ({ path }: Entry) => Math.max(...terms.map((term) => term.score(Name.of(lastName(path)))))
    const folders = [...this.found.values()]
      .filter(({ kind }) => kind === 'directory')
      .map((entry) => ({ path: entry.path, score: scoreOf(entry) }))
      .filter(({ score }) => score > 0)
      .sort(
        (left, right) =>
          right.score - left.score || left.path.length - right.path.length || compareCodeUnits(left.path, right.path),
      )
      .slice(0, MAX_FOLDERS)
    const { scope } = this.view
    // In a large scope, one such folder can hold most of it.
    const places = folders.map(({ path }) => (scope.isSmall ? scope.below(path) : scope.directlyIn(path)))
    if (places.length > 0) await this.climb([{ tier: 'path', terms: [anyOf(places)] }])
  }

  /** A part of a folder is chance: `pwd` must not end the search for `wd/a` in 文档, nor `day10` that for `day1/a`. */
  private isTypedRight(entry: Entry): boolean {
    const { readings } = this.plan
    if (!readings.some((reading) => isRead(entry, reading, (name) => fold(name).startsWith(reading.name)))) return false
    const path = `/${fold(entry.path)}`
    const key = Name.of(path)
    return (
      readings[0].others.every((folder) => path.includes(`/${folder}`)) &&
      readings.every(({ others }) => others.every((other) => holdsNumbers(key, numbersIn(other))))
    )
  }

  private async wideMatches(): Promise<Entry[]> {
    const { query, order, subsequences, otherFolders, quietFolders } = this.request
    const { wideNames } = this.view
    const leniency = { abbreviations: subsequences, typos: subsequences }
    const rank =
      order === 'dsh'
        ? roughDshRank(query, quietFolders)
        : roughRank(this.plan.readings, leniency, otherGuess(otherFolders, quietFolders))
    const refreshed = wideNames.refresh().then(() => true)
    if (!(await abortable(within(WIDE_NAMES.waitMs, refreshed), this.signal))) this.request.noteLate?.()
    return wideNames.best(rank, WIDE_NAMES.most, this.signal)
  }

  /** The source's part of a whole answer that contains it. */
  private recall(source: Source, region: string[]): Answer | undefined {
    const { ladder } = this.plan
    const wider = ladder.includes(source) ? ladder.slice(ladder.indexOf(source)) : [source]
    const known = this.answers.find(
      (answer) =>
        answer.isComplete &&
        (answer.region === '' || answer.region === region.join(' ')) &&
        this.request.query.text.startsWith(answer.text) &&
        wider.some(({ family }) => family && family === answer.family),
    )
    return known && { ...known, entries: known.entries.filter((entry) => source.finds?.(entry) ?? true) }
  }

  private async page(source: Source, region: string[]): Promise<Answer> {
    const search = this.view.scope.search(source.terms, [...region, ...this.view.excluded]).text
    const about = { search, family: source.family, text: this.request.query.text, region: region.join(' ') }
    let answer = this.recall(source, region) ?? this.answers.find((known) => known.search === search)
    if (!answer) {
      answer = await this.ask(about)
      this.answers.push(answer)
    }
    return answer
  }

  private add(entries: readonly Entry[]): void {
    for (const entry of entries) this.found.set(entry.path, entry)
  }

  private hasRoom(tier: Tier, isOther: boolean): boolean {
    return this.request.hasRoom([...this.found.values()], tier, isOther)
  }
}
