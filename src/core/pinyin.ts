import { scriptTable } from './script-tables.ts'

/** The characters that have readings: the CJK unified ideographs and their extension A. */
const CHINESE = /[\u3400-\u9fff]/
const NO_READINGS: readonly string[] = []
const TO_CAPITAL = 0x20

let table: ReturnType<typeof scriptTable<'pinyin'>> | undefined
let splitReadings: (readonly string[])[] | undefined

export function hasChinese(text: string): boolean {
  return CHINESE.test(text)
}

/** The toneless readings of one UTF-16 unit. */
export function readingsOf(unit: number): readonly string[] {
  if (unit < 0x3400 || unit > 0x9fff) return NO_READINGS
  table ??= scriptTable('pinyin')
  splitReadings ??= table.readings.map((readings, number) => (number > 0 ? readings.split(' ') : NO_READINGS))
  return splitReadings[table.characters[unit - table.first]]
}

/**
 * Where in `name` the first run of characters spelled by `typed` starts, or -1. Each character is typed as itself,
 * as any of its readings, or as a reading's initial; the last may be half typed. Both texts are folded.
 */
export function pinyinMatchStart(name: string, typed: string): number {
  if (!hasChinese(name)) return -1
  for (let start = 0; start < name.length; start++) {
    // Every offset in `typed` that the run can have reached, so that no choice of readings is tried twice.
    let reached = [0]
    for (let at = start; at < name.length && reached.length > 0; at++) {
      const next: number[] = []
      for (const offset of reached) spell(name.charCodeAt(at), typed, offset, next)
      if (next.includes(typed.length)) return start
      reached = next
    }
  }
  return -1
}

function spell(unit: number, typed: string, offset: number, reached: number[]): void {
  if (typed.charCodeAt(offset) === unit) reach(reached, offset + 1)
  for (const reading of readingsOf(unit)) {
    for (let length = 1; length <= reading.length; length++) {
      const end = offset + length
      if (reading[length - 1] !== typed[end - 1]) break
      const isInitial = length === 1 || (length === 2 && reading[1] === 'h')
      if (!isInitial && length < reading.length && end < typed.length) continue
      reach(reached, end)
      // Input methods part syllables with a space or an apostrophe.
      if (typed[end] === ' ' || typed[end] === "'") reach(reached, end + 1)
    }
  }
}

function reach(reached: number[], offset: number): void {
  if (!reached.includes(offset)) reached.push(offset)
}

/**
 * The name with its Chinese characters spelled as capitalised words, as `SheJi.md` for `设计.md`; empty if it has none.
 * A character that was typed as itself stays. Of several readings, it takes the one that `typed` seems to mean.
 */
export function spellInPinyin(name: string, typed: string): string {
  // Joined strings would have to be flattened before each is read.
  const units: number[] = []
  let isSpelled = false
  // How far the characters so far would have come in `typed`, were it their initials.
  let initials = 0
  for (let at = 0; at < name.length; at++) {
    const unit = name.charCodeAt(at)
    const readings = readingsOf(unit)
    if (readings.length === 0 || holds(typed, unit)) {
      units.push(unit)
      continue
    }
    const chosen = readings.length > 1 ? likeliest(readings, typed, initials) : readings[0]
    if (initials < typed.length && chosen.charCodeAt(0) === typed.charCodeAt(initials)) initials++
    units.push(chosen.charCodeAt(0) - TO_CAPITAL)
    for (let letter = 1; letter < chosen.length; letter++) units.push(chosen.charCodeAt(letter))
    isSpelled = true
  }
  return isSpelled ? String.fromCharCode(...units) : ''
}

function holds(text: string, unit: number): boolean {
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) === unit) return true
  return false
}

function likeliest(readings: readonly string[], typed: string, initials: number): string {
  let chosen = readings[0]
  let bestFit = 0
  for (const reading of readings) {
    if (!holds(typed, reading.charCodeAt(0))) continue
    const isTyped = reading.length > 1 && typed.includes(reading)
    const fit = isTyped ? 2 + reading.length : typed.startsWith(reading[0], initials) ? 2 : 1
    if (fit > bestFit) chosen = reading
    bestFit = Math.max(bestFit, fit)
  }
  return chosen
}
