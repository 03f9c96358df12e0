// What a text demands of a name's traits, whatever score is needed. The sieves of one text share it.
import { LRUCache } from 'lru-cache'
import { keyOf, withoutSeparators } from './name.ts'
import {
  HEAD_LETTERS,
  heldBy,
  inHead,
  initial,
  isLetter,
  LETTER_BITS,
  LONGER_WHEN_SPELLED,
  pair,
  symbolOf,
} from './traits.ts'

export interface Demands {
  /** The traits for the text's symbols. */
  held: number[]
  /** How many of its characters are not ASCII. */
  wide: number
  /** Its letters and digits, in order. */
  letters: number[]
  /** Two traits for each letter after the first: it follows the one before it inside a word, or it starts a word. */
  steps: number[]
  /** The heads that it may start: as typed, and then with each of the slips at each letter. */
  heads: Head[]
  length: number
  /** A name that holds it as a run holds a separator too. */
  isSeparated: boolean
  /** Of a stem that it may spell in full. With a dot, it may be more than the stem. */
  sizes: { least: number; most: number }
}

/** The letters that a name must start with, in the places of `mask`. */
interface Head {
  letters: number
  mask: number
}

export const SLIPS = 4

/** A keystroke has dozens of sieves for each word, and the next one has most of the same words. */
const known = new LRUCache<string, Demands>({ max: 64, memoMethod: (typed) => read(typed) })

export const demandsOf = (typed: string) => known.memo(typed)

function read(typed: string): Demands {
  const key = keyOf(typed).toLowerCase()
  const text = withoutSeparators(key)
  const codes = text.split('').map((unit) => unit.charCodeAt(0))
  const wide = codes.filter((code) => code >= 128).length
  const letters = codes.map(symbolOf).filter(isLetter)
  const size = text.replace(/[-_ '.]/g, '').length
  return {
    held: heldBy(codes),
    wide,
    letters,
    steps: letters.slice(1).flatMap((letter, at) => [pair(letters[at], letter), initial(letter)]),
    heads: headsFor(letters.slice(0, HEAD_LETTERS + 1)),
    length: text.length,
    isSeparated: text !== key,
    sizes: { least: text.includes('.') ? 0 : size, most: size + wide * LONGER_WHEN_SPELLED },
  }
}

function headsFor(typed: readonly (number | undefined)[]): Head[] {
  const slipped = typed.flatMap((letter, at) => [
    typed.toSpliced(at, 1, undefined),
    typed.toSpliced(at, 0, undefined),
    typed.toSpliced(at, 1),
    typed.toSpliced(at, 2, typed[at + 1], letter),
  ])
  return [typed, ...slipped].map((symbols) => {
    const head = { letters: 0, mask: 0 }
    for (let at = 0; at < HEAD_LETTERS; at++) {
      const symbol = symbols[at]
      if (symbol === undefined) continue
      head.letters |= inHead(symbol, at)
      head.mask |= (2 ** LETTER_BITS - 1) << (LETTER_BITS * at)
    }
    return head
  })
}
