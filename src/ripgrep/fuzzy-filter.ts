// What ripgrep and the index let through in fuzzy mode: every line within the allowed typos, and few others.
import { escapeRegex } from '../core/text.ts'
import { typosAllowed } from './fuzzy.ts'

/** A regex for more is too long for a command line, and slower than weighing what two halves let through. */
const MOST_SPELLED_TYPOS = 2
/** A part this long is rare enough, and keeps the regex small. */
const MAX_PART_LETTERS = 32

interface Part {
  letters: readonly string[]
  typos: number
}

export function fuzzyRegex(query: string, typos = typosAllowed(query)): string {
  return partsOf(query, typos)
    .map((part) => regexOf(part.letters.map(escapeRegex), part.typos))
    .join('|')
}

/** A line can match only if it holds every text of one of these lists. */
export function fuzzyTexts(query: string): string[][] {
  return partsOf(query, typosAllowed(query)).flatMap(({ letters, typos }) => intactTextsOf(letters, typos))
}

/** A line holds one of these. Of three typos, one half of the query has at most one. */
function partsOf(query: string, typos: number): Part[] {
  const letters = [...query]
  if (typos === 0) return [{ letters, typos }]
  if (typos <= MOST_SPELLED_TYPOS) return [{ letters: letters.slice(0, MAX_PART_LETTERS), typos }]
  // The letter between the halves is left out, so that no swap of two letters touches both.
  const middle = letters.length >> 1
  return [letters.slice(0, middle), letters.slice(middle + 1)].map((half) => ({
    letters: half.slice(0, MAX_PART_LETTERS),
    typos: 1,
  }))
}

/** The typos are shared between the two halves in every way, or one swaps the letters at which they meet. */
function regexOf(letters: readonly string[], typos: number): string {
  if (typos === 0 || letters.length === 0) return letters.join('')
  // An added letter counts for the one before it.
  if (letters.length === 1) return `${letters[0]}?.{0,${typos}}`
  const middle = letters.length >> 1
  const shared = (count: number, left: readonly string[], between: string, right: readonly string[]) =>
    Array.from({ length: count + 1 }, (_, own) => regexOf(left, own) + between + regexOf(right, count - own))
  const swapped = letters[middle] + letters[middle - 1] + (typos > 1 ? '.?' : '')
  return `(?:${[
    ...shared(typos, letters.slice(0, middle), '', letters.slice(middle)),
    ...shared(typos - 1, letters.slice(0, middle - 1), swapped, letters.slice(middle + 1)),
  ].join('|')})`
}

/** What is left for each way to place the typos. One spoils two letters at most. */
function intactTextsOf(letters: readonly string[], typos: number): string[][] {
  if (typos === 0 || letters.length === 0) return [[letters.join('')]]
  return Array.from({ length: Math.max(1, letters.length - 1) }).flatMap((_, at) =>
    intactTextsOf(letters.slice(at + 2), typos - 1).map((rest) => [letters.slice(0, at).join(''), ...rest]),
  )
}

/**
 * For a name of ASCII letters, digits and `_`. People leave out the end of a word, a whole word, or a few letters before
 * a consonant: `invTot`, `createSearch`, `usrMgr`. With any letters left out, `invoice` would find `interactiveChoice`.
 */
export function abbreviationRegex(name: string): string {
  const [first, ...rest] = name.replaceAll('_', '').toLowerCase()
  const startingWord = (letter: string) => `(?:_${letter}|(?-i:${letter.toUpperCase()}))`
  const step = (letter: string) =>
    `(?:${/[aeiou]/.test(letter) ? '' : '[a-z]{0,3}?'}${letter}|(?-i:[a-z]*(?:[A-Z_][a-z]+)?)${startingWord(letter)})`
  return `(?i)(?:(?-u:\\b)${first}|${startingWord(first)})${rest.map(step).join('')}`
}
