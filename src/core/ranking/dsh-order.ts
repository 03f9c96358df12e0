// `ranking: dsh`: DSH's own scores and tie-breaks, in bands. It knows folder names, and neither ignore files nor git.
import type { Entry, Tier } from '../engine.ts'
import { nameTest, touchesFolder } from '../exclusions.ts'
import { pinyinMatchStart } from '../pinyin.ts'
import { matchesPattern, type Query } from '../query.ts'
import { DSH_QUIET_FOLDERS } from '../settings.ts'
import { fold } from '../text.ts'
import { Name, sharedLength } from './name.ts'
import { BestRows, byScoreThenName, type Candidate, type Order, type Row } from './order.ts'
import { ANY_NAME, allOf, Sieve, type Sieves } from './sieve.ts'
import type { Way } from './ways/way.ts'

const SCORE = { equal: 1000, prefix: 900, inName: 700, inPath: 500, subsequence: 300, folder: 25 } as const
/** A subsequence scores this much more, less one for each character that it skips. */
const SUBSEQUENCE_BONUS = 100
/** Further apart than any two scores. A quiet contiguous match follows an ordinary loose one. */
export const DSH_BAND = { contiguous: 60_000, loose: 50_000, subsequence: 20_000 } as const
const QUIET_COST = { strong: 20_000, subsequence: 10_000 }
/** Ties go to the path used last, then to a folder. Together these stay under one point. */
const TIE = { lastUsed: 0.5, folder: 0.000_001 }

export interface DshOptions {
  limit: number
  isFuzzy: boolean
  quietFolders: readonly string[]
  /** The latest first. */
  used: readonly string[]
}

export class DshOrder implements Order, Way<string> {
  readonly ways = [this]
  readonly ceiling = DSH_BAND.contiguous + SCORE.equal
  readonly top = ''
  readonly sidecarCost = 0
  readonly folderCost = 0
  readonly best: BestRows
  private readonly query: Query
  private readonly options: DshOptions
  private readonly isQuietFolder: (name: string) => boolean
  private readonly known = new Map<string, Sieves>()
  private readonly atStart: Sieves

  constructor(query: Query, options: DshOptions) {
    this.query = query
    this.options = options
    // With nothing typed, DSH lists by name and not by length.
    this.best = new BestRows(options.limit, undefined, query.text === '' ? byScoreThenName : undefined)
    // DSH's own names match in their exact case, as they do there; a name that the user adds matches in any.
    const exact = options.quietFolders.filter((name) => DSH_QUIET_FOLDERS.includes(name))
    const isAdded = nameTest(options.quietFolders.filter((name) => !exact.includes(name)))
    this.isQuietFolder = (name) => exact.includes(name) || isAdded(name)
    this.atStart = allOf(new Sieve(query.text, {}))
  }

  enter(prefix: string, folder: Name): string {
    return `${prefix}${fold(folder.spelled)}/`
  }

  telling(): Sieves {
    return ANY_NAME
  }

  sieves(prefix: string, need: number): Sieves {
    if (need > DSH_BAND.contiguous + SCORE.inName) return this.atStart
    const missing = [...this.query.text].filter(
      (character) => !prefix.includes(character) && !"*?/'".includes(character),
    )
    const letters = missing.join('').replace(/\s/g, '')
    if (!this.known.has(letters)) this.known.set(letters, allOf(new Sieve(letters, { anywhere: 'letters' })))
    return this.known.get(letters) as Sieves
  }

  score(prefix: string, name: Name, need: number): number {
    const { text } = this.query
    const needsStart = need > DSH_BAND.contiguous + SCORE.inName && !name.wide
    if (needsStart && sharedLength(name, name.start, text) < text.length) return 0
    const folded = fold(name.spelled)
    const path = prefix + folded
    const contiguous = nameScore(folded, text) || (path.includes(text) ? SCORE.inPath : 0)
    if (contiguous) return DSH_BAND.contiguous + contiguous
    const loose = looseScore(path, folded, this.query)
    if (loose) return DSH_BAND.loose + loose
    return this.options.isFuzzy ? subsequenceScore(path, text) : 0
  }

  lift(): number {
    return SCORE.folder + 1
  }

  ceilingOf(tier: Tier): number {
    const scores = { whole: SCORE.equal, prefix: SCORE.prefix, within: SCORE.inName, path: SCORE.inPath }
    const subsequence = DSH_BAND.subsequence + SCORE.subsequence + SUBSEQUENCE_BONUS
    return this.lift() + (tier === 'fuzzy' ? subsequence : DSH_BAND.contiguous + scores[tier])
  }

  mostFor(match: number): number {
    return match + this.lift()
  }

  offer(candidate: Candidate, match: number): void {
    this.place(candidate, match, this.isQuiet(candidate))
  }

  isQuiet(entry: Entry): boolean {
    const hasDotSegment = entry.path.startsWith('.') || entry.path.includes('/.')
    return (hasDotSegment && !this.showsDotNames) || touchesFolder(entry, this.isQuietFolder)
  }

  /** One folder's entries, ranked by the text after the last slash. Only their own names make them quiet. */
  list(entries: Iterable<Candidate>): Row[] {
    for (const entry of entries) {
      const cut = entry.path.lastIndexOf('/') + 1
      const name = entry.path.slice(cut)
      if (name.startsWith('.') && !this.showsDotNames) continue
      const match = this.score(fold(entry.path.slice(0, cut)), Name.of(name), 1)
      if (match > 0) this.place(entry, match, entry.kind === 'directory' && this.isQuietFolder(name))
    }
    return this.best.rows
  }

  private get showsDotNames(): boolean {
    return this.query.text.startsWith('.')
  }

  private place({ path, kind, isOther }: Candidate, match: number, isQuiet: boolean): void {
    const quietCost = isQuiet ? QUIET_COST[match > DSH_BAND.loose ? 'strong' : 'subsequence'] : 0
    const score = match - quietCost + (kind === 'directory' ? SCORE.folder + TIE.folder : 0)
    if (score + 1 < this.best.floor) return
    const age = this.options.used.indexOf(path)
    this.best.offer({ path, kind, isOther, match, score: score + (age < 0 ? 0 : TIE.lastUsed / (1 + age)) })
  }
}

function nameScore(name: string, text: string): number {
  if (name === text) return SCORE.equal
  if (name.startsWith(text)) return SCORE.prefix
  return name.includes(text) ? SCORE.inName : 0
}

function looseScore(path: string, name: string, query: Query): number {
  const { text, words } = query
  let best = 0
  if (words.length > 0 && words.every((word) => path.includes(word))) {
    const inName = words.filter((word) => name.includes(word)).length
    best = SCORE.inPath + Math.floor(((SCORE.prefix - SCORE.inPath) * inName) / words.length)
  }
  if (matchesPattern(path, name, query)) best = Math.max(best, SCORE.inName)
  const start = query.maySpellPinyin ? pinyinMatchStart(name, text) : -1
  return start < 0 ? best : Math.max(best, start === 0 ? SCORE.prefix : SCORE.inName)
}

function subsequenceScore(path: string, text: string): number {
  let end = 0
  for (const character of text) {
    const found = path.indexOf(character, end)
    if (found < 0) return 0
    end = found + character.length
  }
  return DSH_BAND.subsequence + SCORE.subsequence + Math.max(0, SUBSEQUENCE_BONUS - (end - text.length))
}
