// Cheap rejections: a text's demands, tested for a block of 32 names at once. A sieve only ever lets too much through,
// so it changes no answer.
import { type Demands, demandsOf, SLIPS } from './demands.ts'
import { keyOf } from './name.ts'
import {
  first,
  HAS_SEPARATOR,
  has,
  hasNoLetters,
  IS_HASH,
  IS_NUMBERED,
  IS_WIDE,
  initial,
  LETTER_BITS,
  SIZE_SHIFT,
  type Traits,
} from './traits.ts'

/** What a match may do, at the score that is needed. With nothing set, the text goes along the name from its start. */
export interface Reach {
  /** It may be all that follows the name's number. */
  title?: boolean
  /** It may start at a later word than the first. */
  laterWord?: boolean
  /** It may lie anywhere, as a run or as scattered letters. Words may overlap, so one letter can serve twice. */
  anywhere?: 'run' | 'letters'
  /** It may hold a typo: if it is the whole stem, or also if it is only a prefix. */
  typo?: 'stem' | 'prefix'
  /** It may hold a typo and start at a later word. */
  laterTypo?: boolean
  /** In the whole stem, that may be a wrong first letter. */
  wrongFirst?: boolean
  /** Unless it is the whole stem, it leaves no more characters untyped than this. */
  untyped?: number
  /** The same, when it starts at a later word. */
  untypedLater?: number
  /** The same, when it drops letters inside the first word. */
  untypedDropping?: number
}

export function isSameReach(left: Reach, right: Reach): boolean {
  for (const key in left) if (left[key as keyof Reach] !== right[key as keyof Reach]) return false
  return true
}

const ALL = -1
const LONGEST = 2 ** 20

/** The place of the lowest bit that is set. */
export const lowestOf = (names: number) => 31 - Math.clz32(names & (-names | 0))

export class Sieve {
  private readonly reach: Reach & Required<Pick<Reach, 'untyped' | 'untypedLater' | 'untypedDropping'>>
  private readonly demands: Demands
  private readonly held: number[]
  private readonly others: readonly Sieve[]
  /** Neighbouring folders share a block. */
  private lastTraits: Traits | undefined
  private lastBlock = 0
  private lastPassed = 0

  /** What passes one of the `others` passes this too. */
  constructor(typed: string, reach: Reach, others: readonly Sieve[] = []) {
    this.others = others
    const { title, laterWord, anywhere, typo, laterTypo, wrongFirst } = reach
    const { untyped = LONGEST, untypedLater = LONGEST, untypedDropping = LONGEST } = reach
    this.reach = { title, laterWord, anywhere, typo, laterTypo, wrongFirst, untyped, untypedLater, untypedDropping }
    this.demands = demandsOf(anywhere === 'letters' ? [...new Set(keyOf(typed).toLowerCase())].join('') : typed)
    const { held, wide } = this.demands
    this.held = wide > (typo ? 1 : 0) ? [...held, IS_WIDE] : held
  }

  /** A bit for each name of the block that passes. */
  sift(traits: Traits, block: number): number {
    if (block !== this.lastBlock || traits !== this.lastTraits) {
      this.lastTraits = traits
      this.lastBlock = block
      this.lastPassed = this.passed(traits, block)
      for (let at = 0; at < this.others.length; at++) this.lastPassed |= this.others[at].sift(traits, block)
    }
    return this.lastPassed
  }

  private passed(traits: Traits, block: number): number {
    const { bits, blocks } = traits
    const { held, reach } = this
    const { steps } = this.demands
    const maySlip = reach.typo ? ~bits[IS_HASH * blocks + block] : 0
    let holdAll = ALL
    let lackOne = 0
    for (let at = 0; at < held.length; at++) {
      const hold = bits[held[at] * blocks + block]
      lackOne = (lackOne & hold) | (holdAll & maySlip)
      holdAll &= hold
      if ((holdAll | lackOne) === 0) return 0
    }
    if (reach.anywhere === 'letters') return holdAll

    // A slip breaks three steps in a row at most, so a name is before one, one or two steps into it, or past it.
    let whole = holdAll | lackOne
    let oneIn = 0
    let twoIn = 0
    let past = 0
    for (let at = 0; at < steps.length; at += 2) {
      const take = bits[steps[at] * blocks + block] | bits[steps[at + 1] * blocks + block]
      past = (past & take) | twoIn
      twoIn = oneIn
      oneIn = whole & maySlip
      whole &= take
      if ((whole | oneIn | twoIn | past) === 0) return 0
    }
    const slipped = (whole | oneIn | twoIn | past) & maySlip
    const exact = this.startingWell(traits, block, whole & holdAll)
    return (slipped & ~exact) === 0 ? exact : exact | this.slippingWell(traits, block, slipped & ~exact)
  }

  private startingWell(traits: Traits, block: number, names: number): number {
    const { reach } = this
    const { letters, length, isSeparated } = this.demands
    if (names === 0 || letters.length === 0) return names
    const { bits, blocks, offsets, heads } = traits
    const asRun = reach.anywhere ? names & (isSeparated ? bits[HAS_SEPARATOR * blocks + block] : ALL) : 0
    const atStart = this.startingWith(0, traits, block)
    const atWord = bits[initial(letters[0]) * blocks + block]
    const asTitle = reach.title ? names & atWord & bits[IS_NUMBERED * blocks + block] : 0
    let kept = names & ~asRun & (reach.laterWord ? atWord : atStart)
    for (let left = kept; left !== 0; left &= left - 1) {
      const bit = lowestOf(left)
      const row = 32 * block + bit
      const untyped = offsets[row + 1] - offsets[row] - length
      if (untyped <= reach.untypedLater && reach.laterWord) continue
      const fits = atStart & (1 << bit) && (untyped <= reach.untyped || this.mayBeStem(heads[row], 0))
      if (!fits || (untyped > reach.untypedDropping && this.mustDrop(traits, row))) kept ^= 1 << bit
    }
    return kept | asRun | asTitle
  }

  /** The name's head parts from the text before any of the text's letters can start a later word. */
  private mustDrop(traits: Traits, row: number): boolean {
    const head = traits.heads[row]
    const partsAt = this.partingFrom(head)
    for (let at = 1; at <= partsAt; at++) if (has(traits, row, initial(this.demands.letters[at]))) return false
    return partsAt >= 0
  }

  /** The first letter in which a head differs from the text, or -1. */
  private partingFrom(head: number): number {
    const { letters, mask } = this.demands.heads[0]
    const differing = (head ^ letters) & mask
    return differing === 0 || hasNoLetters(head) ? -1 : (lowestOf(differing) / LETTER_BITS) | 0
  }

  private slippingWell(traits: Traits, block: number, names: number): number {
    const { typo, laterTypo, wrongFirst } = this.reach
    const { letters } = this.demands
    // A swap puts the second letter first.
    const starting = names & (this.startingWith(0, traits, block) | this.startingWith(1, traits, block))
    const withInitial = (at: number) =>
      at < letters.length ? traits.bits[initial(letters[at]) * traits.blocks + block] : ALL
    let kept = laterTypo ? names & (withInitial(0) | withInitial(1)) : 0
    for (let left = (wrongFirst ? names : starting) & ~kept; left !== 0; left &= left - 1) {
      const bit = lowestOf(left)
      const head = traits.heads[32 * block + bit]
      const mayBePrefix = typo === 'prefix' && (starting & (1 << bit)) !== 0
      if ((mayBePrefix || this.mayBeStem(head, 1)) && this.startsNearly(head)) kept |= 1 << bit
    }
    return kept
  }

  private startsNearly(head: number): boolean {
    const { heads } = this.demands
    const partsAt = this.partingFrom(head)
    if (partsAt < 0) return true
    const from = 1 + SLIPS * partsAt
    for (let at = from; at < from + SLIPS; at++) if ((head & heads[at].mask) === heads[at].letters) return true
    return false
  }

  private startingWith(at: number, { bits, blocks }: Traits, block: number): number {
    const { letters } = this.demands
    if (at >= letters.length) return ALL
    return bits[initial(letters[at]) * blocks + block] & bits[first(letters[at]) * blocks + block]
  }

  private mayBeStem(head: number, slack: number): boolean {
    const size = head >>> SIZE_SHIFT
    const { least, most } = this.demands.sizes
    return size <= most + slack && (size >= least - slack || hasNoLetters(head))
  }
}

/** What a name must pass: every one of `all`, and one of `any` if there are such. */
export interface Sieves {
  all: readonly Sieve[]
  any: readonly Sieve[]
}

export function allOf(...all: Sieve[]): Sieves {
  return { all, any: [] }
}

export function anyOf(any: readonly Sieve[]): Sieves {
  return { all: [], any }
}

export const ANY_NAME = allOf()

export function siftAll({ all, any }: Sieves, traits: Traits, block: number): number {
  let passed = any.length === 0 ? ALL : 0
  for (let at = 0; at < any.length; at++) passed |= any[at].sift(traits, block)
  for (let at = 0; at < all.length && passed !== 0; at++) passed &= all[at].sift(traits, block)
  return passed
}
