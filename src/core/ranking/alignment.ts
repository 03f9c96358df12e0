// The cheapest way to spell a text with the starts of a name's words, in order: `InpBar`, `mli`, and, with letters
// dropped inside the words, `MsgItem`. A depth-first search that gives up on a path once it is no cheaper than one seen
// before, so it costs text × name at worst, and far less for most names.
import { DOT, findWords, isDigit, isIdeograph, isMark, lower, type Name, SYLLABLE, stemEnd } from './name.ts'

export const COST = {
  /** People start at a name's first word far more often than at a later one. */
  laterStart: 50,
  /** When they do, it is mostly to type the name's last words in full: `FactoryTest`. */
  laterUnfinished: 50,
  /** A long text seldom starts a name by chance: `bookcontr` is `BookController` sooner than `BookshelfController`. */
  longText: 25,
  /** Once, for dropping any letter inside a word. */
  abbreviation: 80,
  /** Leaving a word before its end. */
  jump: 6,
  /** Leaving a number so makes another of it: `2024-11` is not the 1 of 10 and the 1 of 11. */
  jumpInNumber: 50,
  skippedWord: 75,
  /** One after a dot is hardly part of the name: `invite.php` is `invite.blade.php`. Nor is a number's unit, as in 3月. */
  skippedEnding: 20,
  /** The most that the words before a typed extension cost: `teach.md` still finds what `teach` did. */
  skippedToExtension: 300,
  /** A word after the last one typed, up to three: initials tend to cover the whole name. */
  untypedWord: 35,
  /** Reaching the extension with no dot typed is mostly chance. */
  intoExtension: 120,
  /** An abbreviation drops vowels and doubled letters freely, and other consonants seldom. */
  gap: 8,
  droppedConsonant: 40,
  /** People type a syllable's initial or all of it, so `shuzi` is 数字 and hardly 顺子. */
  halfSyllable: 150,
  /** The last may be unfinished, but `chaofan` is 炒饭 sooner than 炒方便面. */
  halfLastSyllable: 90,
  /** A Chinese word has several characters, so after more than an initial, they count less than words: `tanxinwenti`. */
  furtherSkippedCharacter: 15,
  untypedCharacter: 10,
} as const

const MAX_UNTYPED_WORDS = 3
const LONG_TEXT = /^[a-z]{8}/
const isVowel = (code: number) => code === 0x61 || code === 0x65 || code === 0x69 || code === 0x6f || code === 0x75

export class Aligner {
  private readonly letters: string
  private readonly firstStart: number
  /** For each place in the text and the name, with or without a dropped letter: the least cost at which it was reached. */
  private readonly reached = new Map<number, number>()
  private name!: Name
  /** Where the name's words start, and after the last of them, where it ends. */
  private starts = new Int32Array(0)
  private words = 0
  private extension = 0
  private mayDrop = false
  private cheapest = 0
  private steps = 0
  /** Not part of `reached`: the first word is tried first, and a later one never ends cheaper from the same place. */
  private isLater = false

  /** In lower case, with no separators. */
  constructor(letters: string) {
    this.letters = letters
    this.firstStart = LONG_TEXT.test(letters) ? COST.longText : 0
  }

  /** `budget` or more when there is no cheaper way. A start after `firstWord` is a later one. */
  cost(name: Name, firstWord: number, mayDrop: boolean, budget: number): number {
    if (this.starts.length <= name.end - name.start) this.starts = new Int32Array(2 * (name.end - name.start + 1))
    const { starts } = this
    this.name = name
    this.words = findWords(name, starts)
    this.extension = stemEnd(name)
    this.mayDrop = mayDrop
    this.cheapest = budget
    this.steps = 0
    if (this.reached.size > 0) this.reached.clear()
    // Pinyin is long for any name.
    const firstStart = name.syllables ? 0 : this.firstStart
    for (let word = 0; word < this.words; word++) {
      const at = starts[word]
      if (lower(name.text.charCodeAt(at)) !== this.letters.charCodeAt(0)) continue
      this.isLater = at > firstWord
      const start = this.isLater ? COST.laterStart : firstStart
      // `.g` starts `.github` sooner than it ends `help.go`.
      const isEnding = at > this.extension || (this.isLater && name.text.charCodeAt(at) === DOT)
      this.extend(1, at, word, start + (isEnding ? COST.intoExtension : 0), false)
    }
    return this.cheapest
  }

  /** `typed` letters are placed, the last of them at `from`, in this word. */
  private extend(typed: number, from: number, word: number, cost: number, hasDropped: boolean): void {
    if (cost >= this.cheapest || this.wasReached(typed, from, cost, hasDropped)) return
    const { starts, extension } = this
    const { text, syllables } = this.name
    const isHalf = syllables?.[from] === SYLLABLE.half
    const isCharacter = isHalf || syllables?.[from] === SYLLABLE.whole || isIdeograph(text.charCodeAt(from))
    if (typed === this.letters.length) {
      const unfinished = this.isLater && from + 1 < extension ? COST.laterUnfinished : 0
      const untyped = (isCharacter ? COST.untypedCharacter : COST.untypedWord) * this.wordsAfter(word)
      this.cheapest = Math.min(this.cheapest, cost + unfinished + untyped + (isHalf ? COST.halfLastSyllable : 0))
      return
    }
    const wanted = this.letters.charCodeAt(typed)
    let step = 0
    for (let at = from + 1; at < starts[word + 1] && cost + step < this.cheapest; at++) {
      const code = lower(text.charCodeAt(at))
      if (code === wanted) this.extend(typed + 1, at, word, cost + step, hasDropped || step > 0)
      if (!this.mayDrop) break
      step ||= COST.gap + (hasDropped ? 0 : COST.abbreviation)
      if (!isVowel(code) && code !== lower(text.charCodeAt(at - 1))) step += COST.droppedConsonant
    }
    const jump = isHalf ? COST.halfSyllable : isDigit(text.charCodeAt(from)) ? COST.jumpInNumber : COST.jump
    step = from + 1 < starts[word + 1] ? jump : 0
    if (wanted === DOT && from < extension && extension < this.name.end)
      this.extend(typed + 1, extension, starts.indexOf(extension), cost + COST.skippedToExtension, hasDropped)
    const isLatinWord = step === 0 && from > starts[word] && !isCharacter
    let skipped: number = COST.skippedWord
    for (let next = word + 1; next < this.words && cost + step < this.cheapest; next++) {
      const at = starts[next]
      const code = lower(text.charCodeAt(at))
      const intoExtension = at > extension && from < extension ? COST.intoExtension : 0
      if (code === wanted) this.extend(typed + 1, at, next, cost + step + intoExtension, hasDropped)
      if (isMark(code)) continue
      const before = text.charCodeAt(at - 1)
      const isEnding = before === DOT && !this.isLater && !isDigit(code)
      const isUnit = isDigit(before) && isIdeograph(code)
      step = (step || COST.jump) + (isEnding || isUnit ? COST.skippedEnding : skipped)
      if (isCharacter || (isLatinWord && (syllables?.[at] || isIdeograph(code)))) skipped = COST.furtherSkippedCharacter
    }
  }

  private wordsAfter(word: number): number {
    const { starts, name } = this
    let count = 0
    for (let next = word + 1; starts[next] < this.extension && count < MAX_UNTYPED_WORDS; next++) {
      if (!isMark(name.text.charCodeAt(starts[next]))) count++
    }
    return count
  }

  /** Most searches end within a few steps, and only the others are worth remembering. */
  private wasReached(typed: number, at: number, cost: number, hasDropped: boolean): boolean {
    if (++this.steps < 64) return false
    const key = 2 * (2048 * (at - this.name.start) + typed) + Number(hasDropped)
    if ((this.reached.get(key) ?? Number.POSITIVE_INFINITY) <= cost) return true
    this.reached.set(key, cost)
    return false
  }
}
