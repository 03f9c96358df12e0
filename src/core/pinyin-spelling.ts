// A Chinese name spelled in Latin words, so that the ranker scores it as it does any name. Many characters have several
// readings, and the typed text tells which is meant: in `chanpinqingdan`, 单 is dan by its place, though it can be chan.
import { soundOf, sounds, syllablesOf } from './pinyin.ts'
import { Name, SYLLABLE } from './ranking/name.ts'
import { isAscii } from './text.ts'

const TO_CAPITAL = 0x20
const APOSTROPHE = 0x27
/** Only zh, ch and sh hold it after their start. */
const H = 0x68
/** In place of a reading. */
const ITSELF = ''
/** They only choose among readings, in the order in which the ranker minds these things. */
const COST = { halfTyped: 1, laterStart: 4, skippedLetter: 8, skippedCharacter: 64, strayLetter: 256 }

/** Joined strings would have to be flattened before each is read. */
const units: number[] = []
const syllables: number[] = []
let size = 0
const spelling = Object.assign(new Name(), { syllables, hasRareReading: false })

export class PinyinSpeller {
  private readonly typed: string
  private readonly isAscii: boolean
  /** The reading for each sound that has been met; `null` where its place in a name decides. */
  private choices: (string | null | undefined)[] | undefined

  /** `typed` is in lower case, with no separators. */
  constructor(typed: string) {
    this.typed = typed
    this.isAscii = isAscii(typed)
  }

  /**
   * The name with its Chinese characters spelled as capitalised words, as `SheJi.md` for `设计.md`; nothing if it has
   * none. A character that was typed as itself stays. The spelling holds until any speller is used again.
   */
  spell({ text, start, end }: Name): typeof spelling | undefined {
    size = 0
    spelling.hasRareReading = false
    let spelledTo = -1
    let meant: string[] | undefined
    for (let at = start; at < end; at++) {
      const unit = text.charCodeAt(at)
      const sound = soundOf(unit)
      let reading = sound === 0 ? ITSELF : this.plainChoice(sound)
      if (sound > 0 && !this.isAscii && this.typed.includes(text[at]))
        reading = asTyped(text.slice(start, end), text[at])
      if (reading === null) {
        meant ??= readingsMeant(text.slice(start, end), this.typed)
        reading = meant[at - start] ?? syllablesOf(unit)[0]
      }
      if (reading.length === 0) {
        // `logo` in 公司logo is a word too.
        write(at === spelledTo && unit >= 0x61 && unit <= 0x7a ? unit - TO_CAPITAL : unit, SYLLABLE.none)
      } else {
        writeSyllable(reading)
        spelling.hasRareReading ||= reading !== sounds()[sound][0]
        spelledTo = at + 1
      }
    }
    if (spelledTo < 0) return undefined
    spelling.text = String.fromCharCode.apply(null, units.slice(0, size))
    spelling.end = size
    return spelling
  }

  /** Mostly the text can mean a character in one way at most, and then places need no thought. */
  private plainChoice(sound: number): string | null {
    this.choices ??= new Array(sounds().length)
    let choice = this.choices[sound]
    if (choice === undefined) {
      const readings = sounds()[sound]
      const possible = readings.filter((reading) => this.typed.includes(reading[0]))
      const isContested = readings.some((_, at) => at > 0 && this.tellsApart(readings, at))
      choice = !isContested ? readings[0] : possible.length > 1 ? null : possible[0]
      this.choices[sound] = choice
    }
    return choice
  }

  /** The text holds a start of this reading that fits no commoner one as well. */
  private tellsApart(readings: readonly string[], at: number): boolean {
    const reading = readings[at]
    let held = reading
    while (!this.typed.includes(held)) held = held.slice(0, -1)
    return held === reading || (held !== '' && !readings.slice(0, at).some((other) => other.startsWith(held)))
  }
}

function write(unit: number, part: number): void {
  syllables[size] = part
  units[size++] = unit
}

function writeSyllable(reading: string): void {
  // A lone capital would join the capitals before it: API额度 is not `APIEDu`.
  if (reading.length === 1 && size > 0 && isCapital(units[size - 1])) write(APOSTROPHE, SYLLABLE.none)
  write(reading.charCodeAt(0) - TO_CAPITAL, SYLLABLE.initial)
  for (let at = 1; at < reading.length; at++) {
    const letter = reading.charCodeAt(at)
    write(letter, letter === H ? SYLLABLE.initial : SYLLABLE.half)
  }
  syllables[size - 1] = SYLLABLE.whole
}

const isCapital = (unit: number) => unit >= 0x41 && unit <= 0x5a

/** Of two like characters, only one may be the one that was typed. */
function asTyped(name: string, character: string): string | null {
  return name.indexOf(character) === name.lastIndexOf(character) ? ITSELF : null
}

/** For each place in the name and in the text: what the rest of the text costs, and the step that is cheapest. */
let costs = new Int32Array(0)
let steps = new Int32Array(0)

/** A step takes `letters` of the text with a character's `reading`; with neither, it passes over the character. */
const stepOf = (reading: number, letters: number) => (reading << 3) | letters
const STRAY = -1
/** No character has this many readings. */
const UNSPELLED = 31

/** The readings, by place, along the cheapest way to lay the text over the name. It costs name × text. */
function readingsMeant(name: string, typed: string): string[] {
  const width = typed.length + 1
  const size = (name.length + 1) * width
  if (costs.length < size) [costs, steps] = [new Int32Array(2 * size), new Int32Array(2 * size)]
  for (let from = 0; from < width; from++) costs[size - width + from] = (typed.length - from) * COST.strayLetter
  for (let at = name.length - 1; at >= 0; at--) {
    const unit = name.charCodeAt(at)
    const readings = syllablesOf(unit)
    const skipped = readings.length > 0 ? COST.skippedCharacter : COST.skippedLetter
    costs[at * width + typed.length] = 0
    for (let from = typed.length - 1, cell = at * width + from; from >= 0; from--, cell--) {
      const wanted = typed.charCodeAt(from)
      let cost = costs[cell + width] + (from === 0 ? COST.laterStart : skipped)
      let step = 0
      if (costs[cell + 1] + COST.strayLetter < cost) {
        cost = costs[cell + 1] + COST.strayLetter
        step = STRAY
      }
      if ((unit | TO_CAPITAL) === (wanted | TO_CAPITAL) && costs[cell + width + 1] <= cost) {
        cost = costs[cell + width + 1]
        step = stepOf(UNSPELLED, 1)
      }
      // From the last to the first, so that a tie goes to the commonest.
      for (let choice = readings.length - 1; choice >= 0; choice--) {
        const reading = readings[choice]
        for (let letters = 1; letters <= reading.length && from + letters < width; letters++) {
          if (reading.charCodeAt(letters - 1) !== typed.charCodeAt(from + letters - 1)) break
          const through = costs[cell + width + letters] + (letters < reading.length ? COST.halfTyped : 0)
          if (through > cost) continue
          cost = through
          step = stepOf(choice, letters)
        }
      }
      costs[cell] = cost
      steps[cell] = step
    }
  }
  const meant: string[] = []
  for (let at = 0, from = 0; at < name.length && from < typed.length; ) {
    const step = steps[at * width + from]
    if (step !== STRAY) meant[at] = syllablesOf(name.charCodeAt(at++))[step >> 3] ?? ITSELF
    from += step === STRAY ? 1 : step & 7
  }
  return meant
}
