import { DOT, isMark, keyOf } from './ranking/name.ts'
import { scriptTable } from './script-tables.ts'

/** The characters that have readings: the CJK unified ideographs and their extension A. */
const CHINESE = /[\u3400-\u9fff]/
const NO_READINGS: readonly string[] = []

let table: ReturnType<typeof scriptTable<'pinyin'>> | undefined
let splitReadings: (readonly string[])[] | undefined

export function hasChinese(text: string): boolean {
  return CHINESE.test(text)
}

/** A number that the characters with the same readings share; 0 for a UTF-16 unit that has none. */
export function soundOf(unit: number): number {
  if (unit < 0x3400 || unit > 0x9fff) return 0
  table ??= scriptTable('pinyin')
  return table.characters[unit - table.first]
}

/** The toneless readings of each sound, the commonest first. */
export function sounds(): readonly (readonly string[])[] {
  splitReadings ??= scriptTable('pinyin').readings.map((readings) => readings.split(' '))
  return splitReadings
}

export function syllablesOf(unit: number): readonly string[] {
  const sound = soundOf(unit)
  return sound === 0 ? NO_READINGS : sounds()[sound]
}

/**
 * Where in `name` the first run of characters spelled by `typed` starts, or -1. Each character is typed as itself,
 * as any of its readings, or as a reading's initial; the last may be half typed, and a mark inside the run may be
 * left out. Both texts are folded.
 */
export function pinyinMatchStart(name: string, typed: string): number {
  if (!hasChinese(name)) return -1
  for (let start = 0; start < name.length; start++) {
    // Every offset in `typed` that the run can have reached, so that no choice of readings is tried twice.
    let reached = [0]
    for (let at = start; at < name.length && reached.length > 0; at++) {
      const next = at > start && mayBeLeftOut(name[at]) ? [...reached] : []
      for (const offset of reached) spell(name.charCodeAt(at), typed, offset, next)
      if (next.includes(typed.length)) return start
      reached = next
    }
  }
  return -1
}

/** Past a dot, initials would run on into the extension. */
function mayBeLeftOut(character: string): boolean {
  if (soundOf(character.charCodeAt(0)) > 0) return false
  const key = keyOf(character).charCodeAt(0)
  return key !== DOT && isMark(key)
}

function spell(unit: number, typed: string, offset: number, reached: number[]): void {
  if (typed.charCodeAt(offset) === unit) reach(reached, offset + 1)
  for (const reading of syllablesOf(unit)) {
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
