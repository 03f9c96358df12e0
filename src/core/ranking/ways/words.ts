import { EXTENSION } from '../../paths.ts'
import { BAND, type Leniency } from '../key-matcher.ts'
import type { Name } from '../name.ts'
import { ANY_NAME, type Sieves } from '../sieve.ts'
import { Term } from '../term.ts'
import {
  costOf,
  HIGHER_FOLDER,
  matchingAny,
  NO,
  orSourceFolder,
  PART_OF_FOLDER,
  SOURCE_FOLDER,
  type Way,
} from './way.ts'

const COST = {
  /** Words in any order are a looser reading than the same words as one name. */
  words: 40,
  /** The name tends to be typed first. */
  laterWord: 10,
  /** `input props` is in `input` sooner than in `input-number`, unless far more work is there. */
  looseFolder: 40,
} as const
/** More words than this are prose, not a query. */
export const MAX_WORDS = 8
/** So many may together cost more than a match scores, and are no chance. */
const COSTLY_WORDS = 7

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
  /** Where each step leads, by its number. */
  below: WordsSpot[]
}

/** How a folder's own name matches each word. */
interface Step {
  number: number
  costs: readonly number[]
  isSource: boolean
}

/** `index cart`: one word leads as the name, and each of the others is in the name or in a folder. */
export class WordsWay implements Way<WordsSpot> {
  readonly ceiling: number
  readonly top: WordsSpot
  private readonly words: Term[]
  private readonly anyWord: Sieves
  private readonly anyOrSource: Sieves
  private readonly known = new Map<number, Sieves>()
  private readonly steps = new Map<Name, Step>()
  private readonly distinctSteps = new Map<string, Step>()
  private readonly scores = new Int32Array(MAX_WORDS)
  /** What a path that has every word scores, however much they cost. */
  private readonly weakest: number

  constructor(words: readonly string[], leniency: Leniency) {
    // A word may be meant twice, as a name and as its folder.
    const distinct = words.filter((word, at) => words.slice(0, at).filter((other) => other === word).length < 2)
    // In `album ts` it is short for `tests` only as a last resort, which is when typos count.
    const isExtension = (word: string, at: number) => at > 0 && !leniency.typos && EXTENSION.test(`.${word}`)
    this.words = distinct.map(
      (word, at) =>
        new Term(word, {
          ...leniency,
          abbreviations: leniency.abbreviations && !isExtension(word, at),
          isFilter: true,
        }),
    )
    this.ceiling = Math.max(...this.words.map(({ ceiling }) => ceiling)) - COST.words
    this.weakest = leniency.isExhaustive || this.words.length >= COSTLY_WORDS ? 1 : 0
    this.anyWord = matchingAny(this.words)
    this.anyOrSource = orSourceFolder(this.anyWord)
    const none = this.words.map(() => NO)
    this.top = wordsSpot(none, none, 2 ** none.length - 1)
  }

  /** A short word matches thousands of folders in a few ways, so each step is worked out once. */
  enter(spot: WordsSpot, folder: Name): WordsSpot {
    const step = this.steps.get(folder) ?? this.stepInto(folder)
    spot.below[step.number] ??= spotAfter(spot, step)
    return spot.below[step.number]
  }

  private stepInto(folder: Name): Step {
    const own = this.words.map((word) => costOf(word.scoreFolder(folder)))
    const costs = own.map((cost) => (cost >= PART_OF_FOLDER ? cost + COST.looseFolder : cost))
    const isSource = folder.spelled === SOURCE_FOLDER
    const key = `${isSource} ${costs}`
    const step = this.distinctSteps.get(key) ?? { number: this.distinctSteps.size, costs, isSource }
    this.distinctSteps.set(key, step)
    this.steps.set(folder, step)
    return step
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

function spotAfter(spot: WordsSpot, step: Step): WordsSpot {
  let { above, missing } = spot
  let costs = step.isSource ? spot.costs : above
  for (const [at, cost] of step.costs.entries()) {
    if (cost !== NO) missing &= ~(1 << at)
    if (cost < costs[at]) costs = costs.with(at, cost)
    if (cost + HIGHER_FOLDER < above[at]) above = above.with(at, cost + HIGHER_FOLDER)
  }
  return costs === spot.costs && above === spot.above ? spot : wordsSpot(above, costs, missing)
}

function wordsSpot(above: readonly number[], costs: readonly number[], missing: number): WordsSpot {
  const inside = Math.max(
    0,
    costs.reduce((score, cost) => score - cost, BAND.middle as number),
  )
  return {
    above,
    costs,
    missing,
    inside,
    others: costs.toSorted((left, right) => left - right || 0).slice(0, -1),
    below: [],
  }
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
