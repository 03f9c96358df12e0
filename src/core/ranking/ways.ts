// The ways in which a query can match a path: by name, with folders before it, as words, as a pattern, or across
// folders. Each goes down the path a folder at a time, so that an index does a folder's work once for all its files.
import { type Typed, textOf } from '../pasted-path.ts'
import { type Pattern, prepareQuery } from '../query.ts'
import { fold } from '../text.ts'
import { matchesWildcard } from '../wildcard.ts'
import { AS_SPELLED, BAND, holdsInOrder, type Leniency, sharedLength } from './key-matcher.ts'
import { isMark, type Name } from './name.ts'
import { ANY_NAME, allOf, anyOf, Sieve, type Sieves } from './sieve.ts'
import { Term } from './term.ts'

/** `Spot` is what the folders so far have matched. */
export interface Way<Spot = unknown> {
  /** The most that any path can score. */
  readonly ceiling: number
  readonly top: Spot
  enter(spot: Spot, folder: Name): Spot
  /** What a subfolder's name must pass to lead elsewhere than an empty name; `undefined` when none does. */
  telling(spot: Spot): Sieves | undefined
  /** What every name here that scores `need` or more passes; `undefined` when there can be none. */
  sieves(spot: Spot, need: number): Sieves | undefined
  /** 0 for no match. A score under `need` may be given as lower than it is. */
  score(spot: Spot, name: Name, need: number): number
}

const COST = {
  /** People name the parent most often, then the top folder. */
  topFolder: 25,
  higherFolder: 50,
  /** Nobody names `src`, so the folder above it is as good as a parent. */
  sourceFolder: 5,
  /** Between two typed folders. */
  skippedFolders: 15,
  /** Of a loose start. More than the weakest match of a folder costs. */
  droppedFolder: 200,
  /** Words in any order are a looser reading than the same words as one name. */
  words: 40,
  /** The name tends to be typed first. */
  laterWord: 10,
} as const
/** The path from the root, folder for folder: more than current work can add to another path. */
const FROM_ROOT = 150
/** Several folders and a stem that spell the end of a path are no guess: with the least cost, more than work can add. */
const AS_TYPED = 125
/** `billrefgrid`: level with the middle of a word. */
const ACROSS = { base: 300, divisor: 5, leastPiece: 2 }
/** More words than this are prose, not a query. */
const MAX_WORDS = 8
/** A loose start is cut to this many folders, so that dropping all but the last still leaves a score. */
const LOOSE_FOLDERS = 4
/** Only a whole name or stem scores this much. */
export const SPELLED_OUT = BAND.prefix + 1
const NO = Number.POSITIVE_INFINITY

/** A folder is a filter, so how well it matches counts a quarter as much as for the name. */
function costOf(score: number): number {
  return score > 0 ? Math.max(0, BAND.bareName - score) >> 2 : NO
}

const SOURCE_FOLDER = 'src'
const orSourceFolder = ({ any }: Sieves) => anyOf([...any, new Sieve(SOURCE_FOLDER, {})])

function matchingAny(terms: readonly Term[]): Sieves {
  return anyOf(terms.flatMap((term) => term.sievesFor(1).all))
}

/** In the order in which they are likely to fill the list. With `isExhaustive`, `src/` also finds what its subfolders hold. */
export function waysFor(typed: Typed, isFuzzy: boolean, isExhaustive = false): Way[] {
  const { folders, hasTypos = false, hasLaterTypos: laterTypos, isCutOut, isReworded, hasLooseStart } = typed
  if ((isReworded || hasTypos) && !isFuzzy) return []
  const [text, name] = [textOf(typed), typed.fragment.trim()]
  const { pattern } = prepareQuery(text)
  if (pattern) return hasTypos ? [] : [new PatternWay(pattern)]
  if (isCutOut) {
    const kept = hasLooseStart ? folders?.slice(-LOOSE_FOLDERS) : folders
    return [new PathWay(kept, name, AS_SPELLED, { least: SPELLED_OUT, hasLooseStart })]
  }
  const hasWords = /\S\s+\S/.test(text)
  // Several words are abbreviated one by one, not as one name. A weak match of a guess is chance.
  const asOne = { abbreviations: isFuzzy && !hasWords, typos: isFuzzy, laterTypos, isExhaustive }
  const asName = isReworded
    ? new PathWay(folders, name, AS_SPELLED, { least: BAND.inFolder })
    : new PathWay(folders, name, asOne)
  const words = hasWords ? text.split(/[\s/]+/).filter(Boolean) : []
  const leniency = { abbreviations: isFuzzy && !isReworded, typos: hasTypos, laterTypos, isExhaustive }
  const asWords = words.length === 0 || words.length > MAX_WORDS ? [] : [new WordsWay(words, leniency)]
  if (isExhaustive && name === '' && folders?.length) {
    const below = new InsideWay(folders.slice(0, -1), folders[folders.length - 1], { ...AS_SPELLED, isExhaustive })
    return [asName, below, ...asWords]
  }
  if (!hasWords)
    return name === '' || isReworded || hasTypos ? [asName] : [asName, new InsideWay(folders ?? [], name, asOne)]
  // The reading without typos came first, and has tried all else.
  return hasTypos ? asWords : [asName, ...asWords]
}

export interface PathSpot {
  /** For each count of typed folders: the cheapest match that ends above this folder, and in this one. */
  above: readonly number[]
  here: readonly number[]
  /** How many typed folders spell the path from the root exactly; -1 once it has left them. */
  fromRoot: number
  /** What the folders add to the score of a name here. */
  gain: number
  /** What they add besides, if the name is spelled out too. */
  bonus: number
}

/** `name`, or `folder/folder/name`: the folders match in order, and may skip some. */
export class PathWay implements Way<PathSpot> {
  readonly ceiling: number
  readonly top: PathSpot
  private readonly folders: Term[]
  private readonly name: Term | undefined
  private readonly anyFolder: Sieves | undefined
  private readonly anyOrSource: Sieves
  private readonly least: number
  private readonly bonus: number
  /** Of a loose start: each folder with those before it, as in `Shop.Api`. */
  private readonly joined: string[] | undefined

  /** `least` is what the name must score. */
  constructor(
    folders: readonly string[] | undefined,
    name: string,
    leniency: Leniency,
    { least = 1, hasLooseStart = false } = {},
  ) {
    this.least = least
    this.joined = hasLooseStart ? folders?.map((_, at) => fold(folders.slice(0, at + 1).join('.'))) : undefined
    // Beside a later typo in the name, one in a folder is chance: `qwen3/fastpai` is not in `qwen`.
    const typos = leniency.typos && !leniency.laterTypos
    this.folders = (folders ?? []).map((folder) => new Term(folder, { ...leniency, typos, isFilter: true }))
    this.name = name === '' ? undefined : new Term(name, leniency)
    this.bonus = this.name && this.folders.length > 1 ? AS_TYPED : 0
    this.ceiling = (this.name?.ceiling ?? BAND.prefix) + (folders ? FROM_ROOT : 0) + this.bonus
    this.anyFolder = this.folders.length > 0 ? matchingAny(this.folders) : undefined
    this.anyOrSource = orSourceFolder(this.anyFolder ?? ANY_NAME)
    const none = this.folders.map(() => NO)
    this.top = {
      above: none,
      here: none,
      fromRoot: folders ? 0 : -1,
      gain: !folders ? 0 : folders.length ? -NO : FROM_ROOT,
      bonus: 0,
    }
  }

  get terms(): Term[] {
    return this.name ? [...this.folders, this.name] : this.folders
  }

  enter(spot: PathSpot, folder: Name): PathSpot {
    const { folders } = this
    const last = folders.length - 1
    if (last < 0) return spot.gain === 0 ? spot : { ...spot, gain: 0 }
    const isTop = spot === this.top
    let here = this.top.here
    for (let at = 0; at <= last; at++) {
      const dropped = this.joined ? at * COST.droppedFolder : NO
      const before = at === 0 ? 0 : Math.min(spot.here[at - 1], spot.above[at - 1] + COST.skippedFolders, dropped)
      // Before a closing slash, the last folder is what is looked for, and counts in full.
      const weight = at === last && !this.name ? 4 : 1
      const cost = before === NO ? NO : before + weight * costOf(folders[at].scoreFolder(folder))
      if (cost !== NO) here = here.with(at, this.joined && this.joined[at] === fold(folder.spelled) ? 0 : cost)
    }
    const carried = this.name && folder.spelled === SOURCE_FOLDER ? spot.here[last] + COST.sourceFolder : NO
    if (carried < here[last]) here = here.with(last, carried)
    if (!isTop && here === this.top.here && spot.here === here) return spot

    const isExact = spot.fromRoot >= 0 && here[spot.fromRoot] === 0 && (isTop || spot.here[spot.fromRoot - 1] === 0)
    const fromRoot = isExact ? spot.fromRoot + 1 : -1
    // A match that started in the top folder is cheaper to leave.
    const leaving = spot.fromRoot > 0 ? COST.topFolder - COST.higherFolder : 0
    const above = spot.above.map((cost, at) => Math.min(cost, spot.here[at] + (at === last ? leaving : 0)))
    const cost = this.name ? Math.min(here[last], above[last] + COST.higherFolder) : here[last]
    const gain = fromRoot === folders.length ? FROM_ROOT : -cost
    return { above, here, fromRoot, gain, bonus: cost === 0 ? this.bonus : 0 }
  }

  telling({ here }: PathSpot): Sieves | undefined {
    return (here.at(-1) ?? NO) === NO ? this.anyFolder : this.anyOrSource
  }

  sieves(spot: PathSpot, need: number): Sieves | undefined {
    const ofName = this.neededOfName(spot, need)
    if (ofName > (this.name?.ceiling ?? BAND.prefix)) return undefined
    return this.name?.sievesFor(ofName) ?? ANY_NAME
  }

  score(spot: PathSpot, name: Name, need: number): number {
    if (spot.gain === -NO) return 0
    const score = this.name ? this.name.score(name, this.neededOfName(spot, need)) : BAND.prefix
    return score >= this.least ? score + spot.gain + (score >= SPELLED_OUT ? spot.bonus : 0) : 0
  }

  private neededOfName({ gain, bonus }: PathSpot, need: number): number {
    return Math.max(this.least, Math.min(need - gain, Math.max(SPELLED_OUT, need - gain - bonus)))
  }

  scoreFolder({ gain }: PathSpot, folder: Name): number {
    const score = gain === -NO ? 0 : (this.name?.scoreFolder(folder) ?? 0)
    return score > 0 ? score + gain : 0
  }
}

interface WordsSpot {
  /** For each word: its cheapest match among the folders above this one, and with this one counted. */
  above: readonly number[]
  costs: readonly number[]
  /** A bit for each word that no folder has matched. */
  missing: number
  /** What any name scores here, since the folders hold every word. */
  inside: number
  /** The costs but for the highest, in rising order. */
  others: readonly number[]
}

/** `index cart`: one word leads as the name, and each of the others is in the name or in a folder. */
class WordsWay implements Way<WordsSpot> {
  readonly ceiling: number
  readonly top: WordsSpot
  private readonly words: Term[]
  private readonly anyWord: Sieves
  private readonly anyOrSource: Sieves
  private readonly known = new Map<number, Sieves>()
  private readonly scores = new Int32Array(MAX_WORDS)
  /** What a path that has every word scores, however much they cost. */
  private readonly weakest: number

  constructor(words: readonly string[], leniency: Leniency) {
    // A word may be meant twice, as a name and as its folder.
    const distinct = words.filter((word, at) => words.slice(0, at).filter((other) => other === word).length < 2)
    this.words = distinct.map((word) => new Term(word, { ...leniency, isFilter: true }))
    this.ceiling = Math.max(...this.words.map(({ ceiling }) => ceiling)) - COST.words
    this.weakest = leniency.isExhaustive ? 1 : 0
    this.anyWord = matchingAny(this.words)
    this.anyOrSource = orSourceFolder(this.anyWord)
    const none = this.words.map(() => NO)
    this.top = wordsSpot(none, none, 2 ** none.length - 1)
  }

  enter(spot: WordsSpot, folder: Name): WordsSpot {
    let { above, missing } = spot
    let costs = folder.spelled === SOURCE_FOLDER ? spot.costs : above
    for (let at = 0; at < this.words.length; at++) {
      const cost = costOf(this.words[at].scoreFolder(folder))
      if (cost !== NO) missing &= ~(1 << at)
      if (cost < costs[at]) costs = costs.with(at, cost)
      if (cost + COST.higherFolder < above[at]) above = above.with(at, cost + COST.higherFolder)
    }
    return costs === spot.costs && above === spot.above ? spot : wordsSpot(above, costs, missing)
  }

  telling({ above, costs }: WordsSpot): Sieves {
    return costs === above ? this.anyWord : this.anyOrSource
  }

  sieves(spot: WordsSpot, need: number): Sieves {
    const { missing } = spot
    if (this.insideAt(spot) >= need) return ANY_NAME
    const lead = this.leadAt(spot, need)
    const key = lead * 2 ** MAX_WORDS + missing
    if (!this.known.has(key)) {
      const any = this.words.flatMap((word) => word.sievesFor(lead).all)
      const all = this.words.flatMap((word, at) => (missing & (1 << at) ? word.sievesFor(1).all : []))
      this.known.set(key, { all, any })
    }
    return this.known.get(key) as Sieves
  }

  score(spot: WordsSpot, name: Name, need: number): number {
    const { words, scores } = this
    const { costs } = spot
    const inside = this.insideAt(spot)
    const least = this.leadAt(spot, need)
    let best = 0
    for (let at = 0; at < words.length; at++) {
      scores[at] = words[at].score(name, least)
      best = Math.max(best, scores[at])
    }
    if (best < least) return inside
    let all = 0
    for (let at = 0; at < words.length; at++) {
      if (scores[at] < least) scores[at] = words[at].score(name, 1)
      all += Math.min(costs[at], costOf(scores[at]))
      if (all === NO) return 0
    }
    best = Math.max(inside, this.weakest)
    for (let lead = 0; lead < words.length; lead++) {
      const others = all - Math.min(costs[lead], costOf(scores[lead]))
      best = Math.max(best, scores[lead] - COST.words - (lead > 0 ? COST.laterWord : 0) - others)
    }
    return best
  }

  private insideAt({ inside, missing }: WordsSpot): number {
    return missing === 0 ? Math.max(inside, this.weakest) : inside
  }

  private leadAt(spot: WordsSpot, need: number): number {
    return need <= this.weakest ? 1 : leadNeed(spot, need)
  }
}

function wordsSpot(above: readonly number[], costs: readonly number[], missing: number): WordsSpot {
  const inside = Math.max(
    0,
    costs.reduce((score, cost) => score - cost, BAND.middle as number),
  )
  return { above, costs, missing, inside, others: costs.toSorted((left, right) => left - right || 0).slice(0, -1) }
}

/** What the best word must score. Each other word costs what its folder does, or else it scores no more, and so costs. */
function leadNeed({ others }: WordsSpot, need: number): number {
  let least = NO
  for (let inName = others.length, sum = need + COST.words; inName >= 0 && sum < NO; inName--) {
    least = Math.min(least, Math.floor((4 * sum + inName * (BAND.bareName - 3)) / (4 + inName)))
    if (inName > 0) sum += others[others.length - inName]
  }
  return Math.max(need + COST.words, least) | 0
}

interface InsideSpot {
  path: PathSpot
  /** The score of all that lies here, because a folder above matches the whole query. */
  inside: number
  /** How many letters of the query the starts of folders have spelled. */
  spelled: number
}

/** `lint` for `lint/css.lua`, and `billrefgrid` for `billing/refunds/grid.tsx`. */
class InsideWay implements Way<InsideSpot> {
  readonly ceiling = BAND.inFolder
  readonly top: InsideSpot
  private readonly path: PathWay
  private readonly text: string
  /** The name takes at least a piece of the text before its extension. */
  private readonly forFolders: number
  private readonly rests: Term[] = []
  private readonly tellings: Sieves[] = []

  constructor(folders: readonly string[], name: string, { abbreviations, isExhaustive }: Leniency) {
    this.path = new PathWay(folders.length > 0 ? folders : undefined, name, { ...AS_SPELLED, isExhaustive })
    this.text = abbreviations && folders.length === 0 ? fold(name) : ''
    this.forFolders = this.text.replace(/\.[^.]*$/, '').length - ACROSS.leastPiece
    this.top = { path: this.path.top, inside: 0, spelled: 0 }
  }

  enter(spot: InsideSpot, folder: Name): InsideSpot {
    const own = Math.min(BAND.bareName, this.path.scoreFolder(spot.path, folder))
    const inside = Math.max(spot.inside, Math.round((own * BAND.inFolder) / BAND.bareName))
    const start = folder.start + Number(folder.end > folder.start && isMark(folder.text.charCodeAt(folder.start)))
    const piece = Math.min(sharedLength(folder, start, this.text, spot.spelled), this.forFolders - spot.spelled)
    const spelled = spot.spelled + (piece >= ACROSS.leastPiece ? piece : 0)
    const path = this.path.enter(spot.path, folder)
    return path === spot.path && inside === spot.inside && spelled === spot.spelled ? spot : { path, inside, spelled }
  }

  telling({ spelled }: InsideSpot): Sieves {
    this.tellings[spelled] ??= anyOf([
      ...matchingAny(this.path.terms).any,
      ...(this.path.terms.length > 1 ? [new Sieve(SOURCE_FOLDER, {})] : []),
      ...(this.forFolders - spelled >= ACROSS.leastPiece
        ? [new Sieve(this.text.slice(spelled, spelled + ACROSS.leastPiece), {})]
        : []),
    ])
    return this.tellings[spelled]
  }

  sieves({ inside, spelled }: InsideSpot, need: number): Sieves | undefined {
    if (inside >= need) return ANY_NAME
    const rest = spelled > 0 && this.restAfter(spelled)
    return rest && this.restNeed(need) <= rest.ceiling ? rest.sievesFor(this.restNeed(need)) : undefined
  }

  score({ inside, spelled }: InsideSpot, name: Name, need: number): number {
    const rest = spelled > 0 ? this.restAfter(spelled).score(name, this.restNeed(need)) : 0
    return Math.max(inside, rest >= BAND.laterWord ? ACROSS.base + Math.floor(rest / ACROSS.divisor) : 0)
  }

  private restNeed(need: number): number {
    return Math.max(BAND.laterWord, (need - ACROSS.base) * ACROSS.divisor)
  }

  private restAfter(spelled: number): Term {
    this.rests[spelled] ??= new Term(this.text.slice(spelled), AS_SPELLED)
    return this.rests[spelled]
  }
}

interface PatternSpot {
  /** Folded, as `/a/b/`. */
  path: string
  fits: boolean
}

/** `*.test.ts`: a match or none. */
class PatternWay implements Way<PatternSpot> {
  readonly ceiling = BAND.prefix
  readonly top: PatternSpot
  private readonly pattern: Pattern
  private readonly literals: string
  private readonly lengths: { least: number; most: number }
  private readonly runs: Sieves

  constructor(pattern: Pattern) {
    const { name } = pattern
    const least = name.replaceAll('*', '').length
    this.pattern = pattern
    this.top = this.spotAt('/')
    this.literals = name.replace(/[*?]/g, '')
    this.lengths = { least, most: name.includes('*') ? NO : least }
    const [first, ...later] = name.split(/[*?]+/)
    this.runs = allOf(
      ...(first ? [new Sieve(first, {})] : []),
      new Sieve(this.literals, { anywhere: 'letters' }),
      ...later.filter((run) => run.length > 1).map((run) => new Sieve(run, { anywhere: 'run' })),
    )
  }

  enter(spot: PatternSpot, folder: Name): PatternSpot {
    return this.pattern.folders ? this.spotAt(`${spot.path}${fold(folder.spelled)}/`) : spot
  }

  telling(): Sieves | undefined {
    return this.pattern.folders ? ANY_NAME : undefined
  }

  sieves({ fits }: PatternSpot, need: number): Sieves | undefined {
    return fits && need <= this.ceiling ? this.runs : undefined
  }

  score({ fits }: PatternSpot, name: Name, need: number): number {
    const length = name.end - name.start
    const mayFit = length >= this.lengths.least && length <= this.lengths.most
    if (!fits || need > this.ceiling || !(name.wide || (mayFit && holdsInOrder(name, this.literals)))) return 0
    return matchesWildcard(this.pattern.name, fold(name.spelled)) ? this.ceiling : 0
  }

  private spotAt(path: string): PatternSpot {
    return { path, fits: matchesWildcard(this.pattern.folders ?? '*', path) }
  }
}
