// What an index records of each name, so that a sieve need not read it. A trait is one bit, and the bits of 32 names
// share a word, so that one operation tests them all.
import { hasChinese, syllablesOf } from '../pinyin.ts'
import {
  DOT,
  endsInAny,
  firstLetterOf,
  isMark,
  isSeparator,
  lower,
  type Name,
  SIDECARS,
  startsWord,
  stemEnd,
  titleStart,
} from './name.ts'

/** Plain data, so that it crosses threads. */
export interface Traits {
  /** For each trait, `blocks` words, with a bit for each name. */
  bits: Int32Array<ArrayBuffer>
  blocks: number
  /** Where each name's key starts, and after the last, where it ends. */
  offsets: Int32Array
  /** Each name's first letters, as `inHead` packs them, and above those its stem's size without separators and dots. */
  heads: Int32Array
}

/** Symbols are the 26 letters, the ten digits, whose places other scripts share, and then the marks. */
const [FIRST_DIGIT, DOT_SYMBOL, SEPARATOR_SYMBOL, MARK_SYMBOL, SYMBOLS] = [26, 36, 37, 38, 39]
/** Symbols share these few traits, and pairs those. More would stop few more names, at an eighth of a byte each. */
const FIRSTS = 8
const PAIRS = 96
export const HEAD_LETTERS = 5
export const LETTER_BITS = 5
export const SIZE_SHIFT = HEAD_LETTERS * LETTER_BITS
const MAX_SIZE = 2 ** (32 - SIZE_SHIFT) - 1
/** A Chinese character has a reading of six letters at most. */
export const LONGER_WHEN_SPELLED = 5

/** The name holds the character. Those that are not ASCII share the traits of the pairs. */
const holding = (code: number) => (code < 128 ? ASCII_SYMBOLS[code] : hashed(code))
/** It holds the letter this often. Twice is too common to be worth a trait. */
const repeating = (symbol: number, times: number) => hashed(-SYMBOLS * times - symbol)
const REPEATS_FROM = 3
/** One of its words starts with the symbol. */
export const initial = (symbol: number) => SYMBOLS + symbol
/** The name starts with it. */
export const first = (symbol: number) => initial(DOT_SYMBOL) + (symbol % FIRSTS)
export const HAS_SEPARATOR = SEPARATOR_SYMBOL
export const IS_HASH = first(0) + FIRSTS
export const IS_SIDECAR = IS_HASH + 1
export const IS_NUMBERED = IS_SIDECAR + 1
export const IS_WIDE = IS_NUMBERED + 1
const TRAITS = IS_WIDE + 1 + PAIRS
/** One word holds the two in this order; in a hash, they are neighbours. */
export const pair = (left: number, right: number) => PAIR_TRAITS[left * SYMBOLS + right]

const hashed = (value: number) => IS_WIDE + 1 + ((Math.imul(value, 0x9e3779b1) >>> 16) % PAIRS)
const PAIR_TRAITS = Uint8Array.from({ length: SYMBOLS * SYMBOLS }, (_, at) => hashed(at + 1))

const ASCII_SYMBOLS = Uint8Array.from({ length: 128 }, (_, code) => {
  if (lower(code) >= 0x61 && lower(code) <= 0x7a) return lower(code) - 0x61
  if (code >= 0x30 && code <= 0x39) return FIRST_DIGIT + code - 0x30
  return code === DOT ? DOT_SYMBOL : isSeparator(code) ? SEPARATOR_SYMBOL : MARK_SYMBOL
})

export function symbolOf(code: number): number {
  return code < 128 ? ASCII_SYMBOLS[code] : isMark(code) ? MARK_SYMBOL : FIRST_DIGIT + (code % 10)
}

export const isLetter = (symbol: number) => symbol < DOT_SYMBOL

/** The letter at this place of a head. */
export const inHead = (symbol: number, at: number) => ((symbol % 31) + 1) << (LETTER_BITS * at)

/** A name that can be spelled in pinyin, or is very long, has no letters in its head, and its size is only the least. */
export const hasNoLetters = (head: number) => head << (32 - SIZE_SHIFT) === 0

export function traitsFor(count: number): Traits {
  const blocks = (count + 31) >> 5
  const buffer = new ArrayBuffer(4 * TRAITS * blocks + 8 * count + 4)
  const bits = new Int32Array(buffer, 0, TRAITS * blocks)
  const offsets = new Int32Array(buffer, bits.byteLength, count + 1)
  return { bits, blocks, offsets, heads: new Int32Array(buffer, bits.byteLength + offsets.byteLength) }
}

export function has({ bits, blocks }: Traits, row: number, trait: number): boolean {
  return (bits[trait * blocks + (row >> 5)] & (1 << row)) !== 0
}

function set({ bits, blocks }: Traits, row: number, trait: number): void {
  bits[trait * blocks + (row >> 5)] |= 1 << row
}

/** The traits of every name that holds these characters. */
export function heldBy(codes: readonly number[]): number[] {
  counts.fill(0)
  const traits = codes.flatMap((code) => {
    const symbol = symbolOf(code)
    // Other scripts share symbols, so one slip among them would lack two traits.
    const isRepeated = code < 128 && isLetter(symbol) && ++counts[symbol] >= REPEATS_FROM
    return isRepeated ? repeating(symbol, counts[symbol]) : holding(code)
  })
  return [...new Set(traits)]
}

/** How often the name that is being recorded has had each symbol. */
const counts = new Int32Array(SYMBOLS)

function recordLetter(traits: Traits, row: number, symbol: number): void {
  if (++counts[symbol] >= REPEATS_FROM) set(traits, row, repeating(symbol, counts[symbol]))
}

/** The different symbols so far of the word that is being recorded. */
const word = new Uint8Array(SYMBOLS)

export function record(traits: Traits, row: number, name: Name): void {
  const { text, start, end, isHash } = name
  const extension = stemEnd(name)
  let size = 0
  let head = 0
  let headSize = 0
  let wordSize = 0
  counts.fill(0)
  for (let at = start, followsLetter = false; at < end; at++) {
    const code = text.charCodeAt(at)
    const symbol = symbolOf(code)
    set(traits, row, holding(code))
    if (at < extension && symbol !== DOT_SYMBOL && symbol !== SEPARATOR_SYMBOL) size++
    // Most characters are small letters after a letter, which start no word.
    const isInWord = followsLetter && code >= 0x61 && code <= 0x7a
    followsLetter = symbol < FIRST_DIGIT
    if (!isLetter(symbol)) continue
    recordLetter(traits, row, symbol)
    if (headSize === 0) set(traits, row, first(symbol))
    if (headSize < HEAD_LETTERS) head |= inHead(symbol, headSize++)
    if (isHash ? at === start : !isInWord && startsWord(name, at)) {
      set(traits, row, initial(symbol))
      wordSize = 0
    }
    let isNew = true
    for (let earlier = 0; earlier < wordSize; earlier++) {
      set(traits, row, pair(word[earlier], symbol))
      isNew &&= word[earlier] !== symbol
    }
    if (isHash) wordSize = 0
    if (isHash || isNew) word[wordSize++] = symbol
  }
  if (isHash) set(traits, row, IS_HASH)
  else if (titleStart(name) > start) set(traits, row, IS_NUMBERED)
  if (endsInAny(name, SIDECARS)) set(traits, row, IS_SIDECAR)
  if (name.wide !== undefined) set(traits, row, IS_WIDE)
  const isSpelled = name.wide !== undefined && hasChinese(name.wide + text.slice(start, end))
  if (isSpelled) size += recordReadings(traits, row, name)
  traits.heads[row] = (isSpelled || size > MAX_SIZE ? 0 : head) | (Math.min(size, MAX_SIZE) << SIZE_SHIFT)
}

/** Each reading of a Chinese character is a word of the name. Returns how much longer the stem is when spelled. */
function recordReadings(traits: Traits, row: number, name: Name): number {
  const key = name.text.slice(name.start, name.end)
  const [firstAt, extension] = [firstLetterOf(name) - name.start, stemEnd(name) - name.start]
  // The key may have lost a reading of a traditional character.
  const characters = key === name.wide ? key : key + name.wide
  let longer = 0
  for (let at = 0; at < characters.length; at++) {
    let shortest = 0
    for (const reading of syllablesOf(characters.charCodeAt(at))) {
      shortest = Math.min(shortest || reading.length, reading.length)
      for (let letter = 0, before = 0; letter < reading.length; letter++) {
        const symbol = symbolOf(reading.charCodeAt(letter))
        set(traits, row, holding(reading.charCodeAt(letter)))
        recordLetter(traits, row, symbol)
        // Pinyin drops no letter inside a word.
        set(traits, row, letter === 0 ? initial(symbol) : pair(before, symbol))
        if (at === firstAt && letter === 0) set(traits, row, first(symbol))
        before = symbol
      }
    }
    if (at < extension && shortest > 0) longer += shortest - 1
  }
  // One character may be the slip of a typo, and is then not spelled.
  return Math.max(0, longer - LONGER_WHEN_SPELLED)
}
