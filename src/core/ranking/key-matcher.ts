// How well one typed word matches the key of one name, letter by letter. The bands lie far apart, so that no small cost
// makes a worse kind of match beat a better one. A call costs one pass over the name, and word × name for the few names
// that hold its letters.
import { COST as ALIGNMENT, Aligner } from './alignment.ts'
import {
  DOT,
  endsInAny,
  endsStem,
  firstLetterOf,
  isDigit,
  isIdeograph,
  isMark,
  isSeparator,
  keyOf,
  lower,
  Name,
  SYLLABLE,
  sharedLength,
  startsExtension,
  startsWord,
  stemEnd,
  titleStart,
  withoutSeparators,
} from './name.ts'
import type { Reach } from './sieve.ts'
import type { TypoStart } from './sound-filter.ts'

export const BAND = {
  /** `cart.ts`: with its extension, a name is hardly ever a guess. */
  whole: 1200,
  /** `Makefile`, or a folder: the same text is as likely the stem of a file. */
  bareName: 1020,
  /** Also with a part of the extension, so that `cart.t` does not lose what `cart` had. */
  stem: 1000,
  /** `deploy` for `03-deploy.md`: above any prefix, which pays for what is not typed. */
  title: 800,
  /** `Inp` for `InputBar`. */
  prefix: 800,
  /** `InpBar` and `mli`. An abbreviation such as `MsgItem` costs more: see alignment.ts. */
  words: 800,
  /** One slip in a whole stem. Just under a prefix of a long name. */
  typo: 750,
  /** `Bar`. A later word that is not the last costs more. */
  laterWord: 800 - ALIGNMENT.laterStart,
  /** What lies in a folder of that name. Under every good match by name, but not cut. */
  inFolder: 610,
  /** One slip in what has been typed so far. */
  typoInPrefix: 560,
  /** `putB`. */
  middle: 450,
} as const

const COST = {
  /** Other separators than the name has. Small, but the exact spelling comes first. */
  otherSeparators: 30,
  /** A prefix that stops inside a word is less likely finished. */
  insideWord: 4,
  /** Each letter under six makes a slip likelier to be another word altogether. */
  shortTypo: 45,
  /** `cart_i` is on the way to `cart_item.rb`, and hardly a slip in `cart`, whatever the work. */
  nextWord: 110,
  /** `sha265` is a slip, but `chapter21` is likelier another file, even an ignored one. */
  swappedDigits: 200,
  /** A slip from a later word on stays under every match of that word as it is spelled. */
  laterTypo: 100,
  /** Many words sound nearly alike, so a slip in pinyin stays under a character's rarer reading: 印章 under 银行. */
  spelledTypo: 70,
  /** A separator at an end of the text is meant: `__in` is no `info.py`, nor `use-` a `user.ts`. More than work adds. */
  lostSeparator: 140,
} as const

/** One for each letter not typed, so that the shorter name wins. Past this many, length says nothing more. */
const MAX_UNTYPED = 30
/** Letters that are spread more thinly than this over a name are chance. */
const LEAST_ALIGNED = 300
/** `002_order.sql` is history, and `order` likelier the start of `OrderService.java`. */
const MIGRATIONS = ['.sql']
/** Kana and Hangul have no spaces to show where a short word starts. */
const SYLLABIC = /[\u1100-\u11ff\u3040-\u30ff]/
export const TYPO_FROM_LENGTH = { stem: 4, prefix: 5, sure: 6 }

export interface Leniency {
  abbreviations: boolean
  typos: boolean
  /** A typo counts in a later word too. Most names must then be read, so it is for a last resort. */
  laterTypos?: boolean
  /** One or two letters from the middle of a word do not count, where they would only be a filter that all pass. */
  isFilter?: boolean
  /** They count all the same: every path that holds the text is wanted. */
  isExhaustive?: boolean
}

export const AS_SPELLED: Leniency = { abbreviations: false, typos: false }

export class KeyMatcher {
  /** The key, in lower case. */
  readonly text: string
  /** The most that any name can score. */
  readonly ceiling: number
  readonly letters: string
  /** Where a short extension starts. A slip there is as unsure as in a short word: `auth.mod` is hardly `auth.md`. */
  private readonly endingAt: number
  private readonly firstAt: number
  private readonly firstLetter: number
  private readonly mayDrop: boolean
  private readonly maySlip: boolean
  private readonly maySlipInPrefix: boolean
  private readonly maySlipLater: boolean
  /** In the last reading of several words, the others make a slip in a short one sure. */
  private readonly isAmongWords: boolean
  private readonly mayBeInMiddle: boolean
  private readonly lostSeparator: number
  private readonly aligner: Aligner
  /** Where `follow` stopped, in the text and in the name, and where it last passed over a separator of the name. */
  private readonly stop = { typed: 0, at: 0, cost: 0, skipTyped: -1, skipAt: -1 }

  constructor(typed: string, { abbreviations, typos, laterTypos = false, isFilter, isExhaustive = false }: Leniency) {
    this.text = keyOf(typed).toLowerCase()
    this.ceiling = this.text.includes('.') ? BAND.whole : BAND.bareName
    this.letters = withoutSeparators(this.text)
    this.endingAt = /(?<=.\.)\w{1,3}$/.exec(this.text)?.index ?? this.text.length
    this.firstAt = firstLetterOf(Name.of(this.text))
    this.firstLetter = this.text.charCodeAt(this.firstAt) || 0
    // Numbers and hashes are not abbreviated.
    this.mayDrop = abbreviations && !/^\d[\da-f.-]*$/.test(this.text)
    this.maySlip = typos && this.letters.length >= TYPO_FROM_LENGTH.stem
    this.isAmongWords = laterTypos && Boolean(isFilter)
    this.maySlipInPrefix = this.isAmongWords || this.letters.length >= TYPO_FROM_LENGTH.prefix
    this.maySlipLater = this.maySlip && laterTypos && this.firstAt === 0
    this.mayBeInMiddle = !isFilter || isExhaustive || this.text.length > 2 || SYLLABIC.test(this.text)
    this.lostSeparator = this.letters !== this.text && /^[-_]|[-_]$/.test(this.text) ? COST.lostSeparator : 0
    this.aligner = new Aligner(this.letters)
  }

  /** What a name that scores `need` or more may do. */
  reachFor(need: number): Reach {
    // Names with a separator pass as runs, so the others can be held to a higher score.
    const lost = need <= BAND.laterWord ? this.lostSeparator : 0
    const typoStart = this.typoStartFor(need)
    const untypedIn = (band: number) =>
      band - lost - need < MAX_UNTYPED ? Math.max(-1, band - lost - need) : undefined
    return {
      title: need <= BAND.title,
      laterWord: need + lost <= BAND.laterWord,
      anywhere: lost > 0 || (need <= BAND.middle && this.mayBeInMiddle) ? 'run' : undefined,
      typo: typoStart === 'none' ? undefined : need <= BAND.typoInPrefix ? 'prefix' : 'stem',
      laterTypo: typoStart === 'any',
      wrongFirst: this.text.length >= TYPO_FROM_LENGTH.sure,
      untyped: this.text.includes('.') ? undefined : untypedIn(BAND.prefix),
      untypedLater: untypedIn(BAND.laterWord),
      // A leading mark lets the letters start at any word.
      untypedDropping:
        this.firstAt > 0 ? undefined : this.mayDrop ? untypedIn(BAND.words - ALIGNMENT.abbreviation) : -1,
    }
  }

  typoStartFor(need: number): TypoStart {
    if (!this.maySlip || need > BAND.typo) return 'none'
    return this.maySlipLater && need <= BAND.typo - COST.laterTypo ? 'any' : 'first'
  }

  /** 0 for no match. A spelling in pinyin is not literal: it has no abbreviations, and no middle of a word. */
  score(name: Name, need: number, isLiteral: boolean): number {
    const untyped = Math.min(MAX_UNTYPED, name.end - name.start - this.letters.length)
    if (untyped < -1) return 0
    if (this.follow(name, 0, name.start)) return this.scoreStart(name, untyped)
    if (need > BAND.words) return 0

    const isWorded = !name.isHash
    let best = isWorded && this.maySlip && need <= BAND.typo ? this.scoreTypo(name, untyped) : 0
    if (isWorded && this.maySlipLater && need <= BAND.typo - COST.laterTypo)
      best = Math.max(best, this.scoreLaterTypo(name, untyped))
    if (!isLiteral && best > BAND.typoInPrefix) best -= COST.spelledTypo
    if (!holdsInOrder(name, this.letters)) return best
    const title = isWorded ? titleStart(name) : name.start
    if (title > name.start && this.follow(name, 0, title)) best = Math.max(best, this.scoreTitle(name, title, untyped))
    const first = firstLetterOf(name)
    const startsAlike = first < name.end && lower(name.text.charCodeAt(first)) === this.firstLetter
    const top = BAND.words - Math.max(0, untyped) - this.separatorCost(name)
    const budget = top - Math.max(need - 1, best, LEAST_ALIGNED)
    if (isWorded && budget > (startsAlike ? 0 : ALIGNMENT.laterStart)) {
      const cost = this.aligner.cost(name, startsAlike ? first : -1, isLiteral && this.mayDrop, budget)
      if (cost < budget) best = top - cost
    }
    const middle = BAND.middle - untyped
    const isWanted = isLiteral && this.mayBeInMiddle && middle >= need && middle > best
    return isWanted && holdsRun(name, this.text) ? middle : best
  }

  private separatorCost(name: Name): number {
    if (this.lostSeparator === 0) return 0
    const startsAlike = isSeparator(this.text.charCodeAt(0)) && isSeparator(name.text.charCodeAt(name.start))
    return startsAlike || holdsRun(name, this.text) ? 0 : this.lostSeparator
  }

  /** Follows the text along the name, through separators of any style. True when the text is used up. */
  private follow(name: Name, typed: number, at: number): boolean {
    const { text, stop } = this
    stop.cost = 0
    stop.skipAt = -1
    while (typed < text.length && at < name.end) {
      const wanted = text.charCodeAt(typed)
      const found = lower(name.text.charCodeAt(at))
      if (wanted === found) {
        typed++
        at++
        continue
      }
      if (isSeparator(found) || (found === DOT && !startsExtension(name, at))) {
        stop.skipTyped = typed
        stop.skipAt = at++
      } else if (isSeparator(wanted) && typed > 0 && typed + 1 < text.length && startsWord(name, at)) typed++
      else break
      stop.cost = COST.otherSeparators
    }
    stop.typed = typed
    stop.at = at
    return typed === text.length
  }

  private scoreStart(name: Name, untyped: number): number {
    const { at, cost } = this.stop
    if (at === name.end) return this.ceiling - cost
    if (endsStem(name, at)) return BAND.stem - cost
    const band = this.ceiling === BAND.whole && at > stemEnd(name) ? BAND.stem : BAND.prefix
    const inside = name.syllables?.[at - 1] === SYLLABLE.half ? ALIGNMENT.halfLastSyllable : COST.insideWord
    return band - cost - untyped - (startsWord(name, at) ? 0 : inside)
  }

  /** Nobody types the number before a title. Typed in part, the rest costs no more than a later start. */
  private scoreTitle(name: Name, title: number, untyped: number): number {
    const { at, cost } = this.stop
    // The digit of `2fa` and `3dview` belongs to the word.
    const isApart = isMark(name.text.charCodeAt(title - 1)) || isIdeograph(name.text.charCodeAt(title))
    const isWhole = isApart && (at === name.end || endsStem(name, at))
    if (isWhole && !endsInAny(name, MIGRATIONS)) return BAND.title - cost
    return Math.min(this.scoreStart(name, untyped), BAND.prefix - untyped) - ALIGNMENT.laterStart
  }

  /** One slip where `follow` stopped: two letters swapped, one missing, one wrong, or one too many. */
  private scoreTypo(name: Name, untyped: number): number {
    const { typed, at, skipTyped, skipAt } = this.stop
    // The two letters may stand on either side of a separator that was not typed.
    let next = at + 1
    while (next < name.end && isSeparator(name.text.charCodeAt(next)) && !isSeparator(this.text.charCodeAt(typed)))
      next++
    const isSwap =
      next < name.end &&
      typed + 1 < this.text.length &&
      lower(name.text.charCodeAt(at)) === this.text.charCodeAt(typed + 1) &&
      lower(name.text.charCodeAt(next)) === this.text.charCodeAt(typed)
    const length = typed < this.endingAt ? this.letters.length : TYPO_FROM_LENGTH.stem
    const short = COST.shortTypo * Math.max(0, TYPO_FROM_LENGTH.sure - length - Number(isSwap))
    const swapped = isSwap ? this.scoreAfterSlip(name, typed + 2, next + 1, untyped, true) - short : 0
    // With another first letter, a short word or a prefix is simply another word.
    const isFirst = typed <= this.firstAt
    if (isFirst && this.text.length < TYPO_FROM_LENGTH.sure) return Math.max(0, swapped)
    const asPrefix = isFirst ? undefined : untyped
    const missing = this.scoreAfterSlip(name, typed, at + 1, asPrefix) - short
    // A wrong digit is another version. A wrong Chinese character is a whole word, and is left to the reading by sound.
    const isOtherNumber = at < name.end && isDigit(this.text.charCodeAt(typed)) && isDigit(name.text.charCodeAt(at))
    if (isOtherNumber) return Math.max(0, swapped - COST.swappedDigits, missing)
    if (this.text.charCodeAt(typed) >= 0x3400) return Math.max(0, swapped, missing)
    const wrong = this.scoreAfterSlip(name, typed + 1, at + 1, asPrefix) - short
    const isNextWord = typed + 1 === this.text.length && isSeparator(this.text.charCodeAt(typed - 1))
    const extra = this.scoreAfterSlip(name, typed + 1, at, asPrefix) - (isNextWord ? COST.nextWord : short)
    // In `usea-attachment`, `follow` takes the stray letter for the start of the next word.
    const early = skipAt < 0 ? 0 : this.scoreAfterSlip(name, skipTyped + 1, skipAt, asPrefix) - short
    return Math.max(0, swapped, missing, wrong, extra, early)
  }

  /** `mainfest` for `AndroidManifest.xml`. A short text must be the name's last words in full. */
  private scoreLaterTypo(name: Name, untyped: number): number {
    let best = 0
    for (let at = name.start + 1, extension = stemEnd(name); at < extension; at++) {
      const code = lower(name.text.charCodeAt(at))
      // A swap puts the second letter first.
      if ((code !== this.firstLetter && code !== this.letters.charCodeAt(1)) || !startsWord(name, at)) continue
      if (!this.follow(name, 0, at)) best = Math.max(best, this.scoreTypo(name, 0))
    }
    const isSure = this.isAmongWords || best > BAND.typoInPrefix || this.letters.length >= TYPO_FROM_LENGTH.sure
    return isSure ? Math.max(0, best - COST.laterTypo - Math.max(0, untyped)) : 0
  }

  /** Without `untyped`, only the whole stem counts. */
  private scoreAfterSlip(name: Name, typed: number, from: number, untyped: number | undefined, isSwap = false): number {
    if (from > name.end || !this.follow(name, typed, from)) return 0
    const { at, cost } = this.stop
    if (endsStem(name, at) || (at === name.end && this.ceiling === BAND.whole)) return BAND.typo - cost
    // `edit` is all that people know of `edit.js.erb`. Any other slip makes another word: `lock` is no `look.test.js`.
    const endsPart = isSwap && at < name.end && name.text.charCodeAt(at) === DOT
    if (!(this.maySlipInPrefix || endsPart) || untyped === undefined) return 0
    // With a part of the extension, `pubilsh.p` keeps what `pubilsh` had.
    const isPastStem = this.ceiling === BAND.whole && at > stemEnd(name) && typed <= this.text.lastIndexOf('.')
    return (isPastStem ? BAND.typo : BAND.typoInPrefix) - cost - Math.max(0, untyped)
  }
}

const CASE_BIT = 0x20

/** A cheap rejection: it takes a few other characters for the wanted ones. */
export function holdsInOrder({ text, start, end }: Name, letters: string): boolean {
  let at = start
  for (let found = 0, last = end - letters.length; found < letters.length; found++, at++, last++) {
    const wanted = letters.charCodeAt(found) | CASE_BIT
    while (at <= last && (text.charCodeAt(at) | CASE_BIT) !== wanted) at++
    if (at > last) return false
  }
  return true
}

function holdsRun(name: Name, run: string): boolean {
  const { text } = name
  const first = run.charCodeAt(0) | CASE_BIT
  for (let at = name.start, last = name.end - run.length; at <= last; at++) {
    if ((text.charCodeAt(at) | CASE_BIT) === first && sharedLength(name, at, run) === run.length) return true
  }
  return false
}
