// How well one typed word matches one name: as it is written, spelled in pinyin, or with its numbers written otherwise.
import { PinyinSpeller } from '../pinyin-spelling.ts'
import { AS_SPELLED, BAND, KeyMatcher, type Leniency } from './key-matcher.ts'
import type { Name } from './name.ts'
import { holdsNumbers, numbersIn, withOtherNumerals } from './numerals.ts'
import { allOf, isSameReach, type Reach, Sieve, type Sieves } from './sieve.ts'
import { SoundFilter, type TypoStart } from './sound-filter.ts'

const COST = {
  /** Pinyin loses to a Latin name that matches as well. */
  pinyin: 20,
  /** Dictionaries know readings that few people do: 无骨 is `wugu` far sooner than `mogu`. */
  rareReading: 80,
  /** A part of a number is another file's: `issue-12` is hardly `issue-123`, however long the title after 12. */
  partOfNumber: 30,
  /** `day1` for `day01`. */
  otherNumerals: 10,
  /** Zeros that were typed are meant, so `02-setup` beats `2-setup` at any length. */
  otherZeros: 45,
  /** In a whole name, either is more than work adds: `1.jpg` is no `01.jpg` where there is both. */
  otherWholeName: 140,
} as const
/** The filter learns each character's step, which costs more than spelling this many names. */
export const FILTER_AFTER_NAMES = 2000

export class Term {
  /** The most that any name can score. */
  readonly ceiling: number
  private readonly matcher: KeyMatcher
  private readonly spellers: Record<'meant' | 'usual', PinyinSpeller> | undefined
  private readonly soundFilters: Partial<Record<TypoStart, SoundFilter>> = {}
  private wideNames = 0
  private readonly numbers: readonly string[]
  private readonly renumbered: readonly Term[]
  private readonly renumberedCost: number
  private readonly sieves = new Map<number, Sieves>()
  private readonly reaches: { reach: Reach; sieves: Sieves }[] = []
  private readonly folderScores = new Map<Name, number>()

  constructor(typed: string, leniency: Leniency, mayRenumber = true) {
    this.matcher = new KeyMatcher(typed, leniency)
    const { text, letters, ceiling } = this.matcher
    this.ceiling = ceiling
    this.spellers = /[a-z]/.test(text)
      ? { meant: new PinyinSpeller(letters), usual: new PinyinSpeller(letters.replace(/[a-z]/g, '')) }
      : undefined
    this.numbers = numbersIn(text)
    this.renumberedCost = this.numbers.some((each) => /^0./.test(each)) ? COST.otherZeros : COST.otherNumerals
    this.renumbered = mayRenumber ? withOtherNumerals(text).map((each) => new Term(each, AS_SPELLED, false)) : []
  }

  /** What every name that scores `need` or more passes. */
  sievesFor(need: number): Sieves {
    let sieves = this.sieves.get(need)
    if (!sieves) {
      // Many needs have the same reach, and a sieve that they share sifts each block once.
      const reach = this.matcher.reachFor(need)
      const known = this.reaches.find((each) => isSameReach(each.reach, reach))
      sieves = known?.sieves ?? allOf(this.sieveFor(reach))
      if (!known) this.reaches.push({ reach, sieves })
      this.sieves.set(need, sieves)
    }
    return sieves
  }

  private sieveFor(reach: Reach): Sieve {
    const others = this.renumbered.map(({ matcher }) => new Sieve(matcher.text, { ...reach, typo: undefined }))
    return new Sieve(this.matcher.text, reach, others)
  }

  /** 0 for no match. A score under `need` may be given as lower than it is. */
  score(name: Name, need = 1): number {
    let best = this.scoreText(name, need)
    if (name.isHash) return best
    if (best >= need && !holdsNumbers(name, this.numbers)) best -= COST.partOfNumber
    for (let at = 0; at < this.renumbered.length; at++) {
      const term = this.renumbered[at]
      // A weak match of another text is chance.
      const least = Math.max(need, best + 1, BAND.typoInPrefix) + this.renumberedCost
      const score = term.scoreText(name, least)
      if (score < least || !holdsNumbers(name, term.numbers)) continue
      best = Math.max(best, score - (score > BAND.prefix ? COST.otherWholeName : this.renumberedCost))
    }
    return best
  }

  private scoreText(name: Name, need: number): number {
    const literal = this.matcher.score(name, need, true)
    if (name.wide === undefined || !this.spellers) return literal
    if (++this.wideNames > FILTER_AFTER_NAMES && !this.soundFilterFor(need).passes(name)) return literal
    const spelling = this.spellers.meant.spell(name)
    const meant = this.scoreSpelling(spelling, need)
    if (meant < need) return literal
    if (!spelling?.hasRareReading) return Math.max(literal, meant)
    const usual = this.scoreSpelling(this.spellers.usual.spell(name), need)
    return Math.max(literal, meant - COST.rareReading, Math.min(meant, usual))
  }

  private soundFilterFor(need: number): SoundFilter {
    const typoStart = this.matcher.typoStartFor(need + COST.pinyin)
    this.soundFilters[typoStart] ??= new SoundFilter(this.matcher.letters, typoStart)
    return this.soundFilters[typoStart]
  }

  /** Folders of one name are many, and an index hands over the same `Name` for them. */
  scoreFolder(folder: Name): number {
    let score = this.folderScores.get(folder)
    if (score === undefined) {
      score = this.score(folder, 1)
      this.folderScores.set(folder, score)
    }
    return score
  }

  private scoreSpelling(spelling: Name | undefined, need: number): number {
    return spelling ? this.matcher.score(spelling, need + COST.pinyin, false) - COST.pinyin : 0
  }
}
