// The true best rows of `@` from an engine that sorts only by name.
//
// Sources are asked from the best grade down, and only while one could still place a row. A full page is never
// trusted: it is ranked, and Everything is asked again for just the rows that would beat the last one kept. Each
// round shrinks the set about fifteenfold, so a hundred thousand matches take three or four.
import type { CompletionRequest, Entry } from '../core/engine.ts'
import { BAND, BestRows, grader, type Row, SCORE, wordsScore } from '../core/ranking.ts'
import { fold, isAscii } from '../core/text.ts'
import { ordinaryTerms } from './exclusion-terms.ts'
import {
  belowSource,
  nameSources,
  partialPathSource,
  patternSource,
  type Source,
  subsequenceSource,
  wordSources,
} from './sources.ts'
import { anyOf, canBeInPath } from './terms.ts'
import type { View } from './view.ts'

/** Up to this many folders, asking for the contents of each is faster than reading every path. */
const MAX_NAMED_FOLDERS = 8

type Band = 'ordinary' | 'quiet'
type Ceiling = Pick<Source, 'match' | 'score'>

export class Completion {
  private readonly view: View
  private readonly request: CompletionRequest
  private readonly signal: AbortSignal
  private readonly best: BestRows
  private readonly grade: (entry: Entry) => Row | undefined
  /** The sets whose first page was ranked, and whether that was all of them. */
  private readonly opened = new Map<string, boolean>()

  constructor(view: View, request: CompletionRequest, signal: AbortSignal) {
    this.view = view
    this.request = request
    this.signal = signal
    this.best = new BestRows(request.limit)
    this.grade = grader(request.query, request)
  }

  async run(): Promise<Row[]> {
    const { query, subsequences } = this.request
    const isLiteral = canBeInPath(query.text)
    for (const band of ['ordinary', 'quiet'] as const) {
      if (isLiteral) await this.addContiguous(band)
      if (query.words.length > 0 && query.words.every(canBeInPath)) await this.addWords(band)
      if (query.isPattern && canBeInPath(query.text.replace(/[*?]/g, ''))) {
        await this.add(patternSource(this.view.scope, query), band)
      }
      if (query.maySpellPinyin && band === 'ordinary') await this.addPinyin()
    }
    if (isLiteral && subsequences && (this.view.scope.isSmall || !query.isPath)) await this.addSubsequences()
    return this.best.rows
  }

  private async addContiguous(band: Band): Promise<void> {
    const { text, isPath } = this.request.query
    const { equal, prefix, inName } = nameSources(text)
    const ending = isPath ? partialPathSource(this.view.scope, text) : inName
    if (!isPath) {
      // The widest search settles a rare name at once; it goes first unless a narrower one is much cheaper.
      if (this.view.scope.isSmall || this.view.startsProcesses || !isAscii(text)) await this.open(inName)
      await this.add(prefix, band)
      await this.add(equal, band)
    }
    await this.add(ending, band)
    const like = { match: 'contiguous', score: SCORE.inPath, isUniform: true } as const
    if (text.endsWith('/') || !this.hasRoomFor(like, band)) return
    const below = await this.belowFoldersOf(ending, text)
    if (below) await this.add(belowSource(like, below), band)
  }

  private async addWords(band: Band): Promise<void> {
    const { query } = this.request
    const { scope } = this.view
    const inPaths = (words: string[]) => words.flatMap((word) => scope.pathHolds(word, 'superset'))
    const like = {
      match: 'loose',
      score: wordsScore(query.words.length - 1, query.words.length),
      isUniform: false,
    } as const
    // The longest word is likely the rarest. It is in the entry's own name, or in that of a folder above it.
    const [word] = query.words.filter((text) => !text.includes('/')).sort((left, right) => right.length - left.length)
    if (!word) return this.add(belowSource(like, inPaths(query.words)), band)
    const { some, all } = wordSources(scope, query, word)
    await this.add(some, band)
    await this.add(all, band)
    if (!this.hasRoomFor(like, band)) return
    const below = await this.belowFoldersOf(nameSources(word).inName, word)
    const others = query.words.filter((other) => other !== word)
    if (below) await this.add(belowSource(like, [...below, ...inPaths(others)]), band)
  }

  private async addPinyin(): Promise<void> {
    if (!this.hasRoomFor({ match: 'loose', score: SCORE.prefix }, 'ordinary')) return
    const { entries } = await this.view.chineseNames.spelledBy(this.request.query.text, this.signal)
    this.offer(this.view.shown(entries))
  }

  private async addSubsequences(): Promise<void> {
    const source = subsequenceSource(this.view.scope, this.request.query.text)
    if (!this.hasRoomFor(source, 'ordinary')) return
    if (this.best.rows.some(({ match }) => match !== 'subsequence')) {
      // Here they only fill the list, which an earlier keystroke's page may still do.
      this.offer(this.view.recent.recall(source.sets)?.entries ?? [])
      if (!this.isFullDownTo(source, 'ordinary')) await this.open(source)
      if (this.isFullDownTo(source, 'ordinary')) return
    }
    await this.add(source, 'ordinary')
  }

  /** Terms for the contents of the folders in `source`, whose paths hold `text`; none when there is no such folder. */
  private async belowFoldersOf(source: Source, text: string): Promise<string[] | undefined> {
    const { scope } = this.view
    const sets = [...source.sets.map((set) => ({ ...set, kind: `folder ${set.kind}` })), ...source.sets]
    const found = await this.view.firstPage({ sets, terms: () => ['folder:', ...source.terms()] }, this.signal)
    const paths = found.entries
      .filter(({ path, kind }) => kind === 'directory' && fold(path).includes(text))
      .map(({ path }) => path)
    const topmost = paths.filter((path) => !fold(path.slice(0, Math.max(0, path.lastIndexOf('/')))).includes(text))
    if (!found.isComplete || topmost.length > MAX_NAMED_FOLDERS) return scope.pathHolds(text, 'superset')
    return topmost.length > 0 ? [anyOf(topmost.map((path) => scope.below(path)))] : undefined
  }

  /** Ranks the rows of `source` that lie in `band`, as far as they can enter the list. */
  private async add(source: Source, band: Band): Promise<void> {
    if (!this.hasRoomFor(source, band) || (await this.open(source))) return
    const { query, quietFolders } = this.request
    const hidden = [
      ...(band === 'ordinary' ? ordinaryTerms(this.view.scope, query, quietFolders) : []),
      ...this.view.excluded,
    ]
    let asked = { text: '', offset: 0 }
    while (this.hasRoomFor(source, band)) {
      const { text } = this.view.scope.search(this.couldWin(source, band), hidden)
      // A page that moved nothing, as when its rows were all turned down here, is followed by the next.
      asked = { text, offset: text === asked.text ? asked.offset + this.view.pageSize : 0 }
      const page = await this.view.page(text, asked.offset, this.signal)
      this.offer(page.entries)
      if (page.isComplete || !source.isUniform) return
    }
  }

  /** Ranks the first page of `source`, once, and tells whether that was all of it. */
  private async open(source: Source): Promise<boolean> {
    const keys = source.sets.map(({ kind, text }) => `${kind}\n${text}`)
    if (keys.some((key) => this.opened.get(key))) return true
    if (this.opened.has(keys[0])) return false
    const { entries, isComplete } = await this.view.firstPage(source, this.signal)
    this.offer(entries)
    this.opened.set(keys[0], isComplete)
    return isComplete
  }

  /** The terms of `source`, narrowed to what could beat the last row. Unless it is uniform, that is a guess. */
  private couldWin(source: Source, band: Band): string[] {
    const { scope } = this.view
    const { last } = this.best
    const terms = source.terms()
    if (!last || !this.isFullDownTo(source, band)) return terms
    if (!source.isUniform) return [...terms, scope.pathNoLongerThan(last.path.length)]
    const lead = last.grade - BAND[source.match][band] - source.score
    if (lead < 0) return terms
    if (lead === 0) return [...terms, anyOf(['folder:', scope.pathWinsTie(last.path)])]
    return ['folder:', ...terms, ...(lead === SCORE.folder ? [scope.pathWinsTie(last.path)] : [])]
  }

  private hasRoomFor({ match, score }: Ceiling, band: Band): boolean {
    return (this.best.last?.grade ?? 0) <= BAND[match][band] + score + SCORE.folder
  }

  /** Whether the list is full of rows from this band and better ones. */
  private isFullDownTo({ match }: Ceiling, band: Band): boolean {
    return (this.best.last?.grade ?? 0) > BAND[match][band]
  }

  private offer(entries: readonly Entry[]): void {
    for (const entry of entries) if (!this.view.links.has(entry.path)) this.best.offer(this.grade(entry))
  }
}
