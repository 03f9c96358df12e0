// A Chinese name spelled in Latin words, so that the ranker scores it as it does any name. Many characters have several
// readings, and the typed text tells which is meant: in `chanpinqingdan`, 单 is dan by its place, though it can be chan.
import { readingsOf } from './pinyin.ts'

const TO_CAPITAL = 0x20
const APOSTROPHE = 0x27
/** In place of a reading. */
const ITSELF = ''
/** They only choose among readings, in the order in which the ranker minds these things. */
const COST = { halfTyped: 1, laterStart: 4, skippedLetter: 8, skippedCharacter: 64, strayLetter: 256 }

/**
 * The name with its Chinese characters spelled as capitalised words, as `SheJi.md` for `设计.md`; empty if it has none.
 * A character that was typed as itself stays. `typed` is in lower case, with no separators.
 */
export function spellInPinyin(name: string, typed: string): string {
  // Joined strings would have to be flattened before each is read.
  const units: number[] = []
  let spelledTo = -1
  let meant: string[] | undefined
  for (let at = 0; at < name.length; at++) {
    const unit = name.charCodeAt(at)
    const readings = readingsOf(unit)
    let chosen = readings.length > 0 ? plainChoice(name, at, readings, typed) : ITSELF
    if (chosen === undefined) {
      meant ??= readingsMeant(name, typed)
      chosen = meant[at] ?? readings[0]
    }
    if (chosen === ITSELF) {
      // `logo` in 公司logo is a word too.
      units.push(at === spelledTo && unit >= 0x61 && unit <= 0x7a ? unit - TO_CAPITAL : unit)
      continue
    }
    // A lone capital would join the capitals before it: API额度 is not `APIEDu`.
    if (chosen.length === 1 && isCapital(units.at(-1))) units.push(APOSTROPHE)
    units.push(chosen.charCodeAt(0) - TO_CAPITAL)
    for (let letter = 1; letter < chosen.length; letter++) units.push(chosen.charCodeAt(letter))
    spelledTo = at + 1
  }
  return spelledTo > 0 ? String.fromCharCode(...units) : ''
}

const isCapital = (unit = 0) => unit >= 0x41 && unit <= 0x5a

function holds(text: string, unit: number): boolean {
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) === unit) return true
  return false
}

/** Mostly the text can mean a character in one way at most, and then places need no thought. */
function plainChoice(name: string, at: number, readings: readonly string[], typed: string): string | undefined {
  if (holds(typed, name.charCodeAt(at)))
    return name.indexOf(name[at]) === name.lastIndexOf(name[at]) ? ITSELF : undefined
  if (readings.length === 1) return readings[0]
  let possible: string | undefined
  for (const reading of readings) {
    if (!holds(typed, reading.charCodeAt(0))) continue
    if (possible) return undefined
    possible = reading
  }
  return possible ?? readings[0]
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
    const readings = readingsOf(unit)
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
    if (step !== STRAY) meant[at] = readingsOf(name.charCodeAt(at++))[step >> 3] ?? ITSELF
    from += step === STRAY ? 1 : step & 7
  }
  return meant
}
