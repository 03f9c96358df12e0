// Search terms for folded text. Each list finds just what `fold` makes a match, and puts a fast necessary term
// before a dear one: on 1.5 M names, a substring costs 30 ms with `diacritics:`, 85 without, and a regex up to 650.
// Users' text only ever stands inside double quotes, where Everything reads no operator.
import { spellingsOf, subsequenceRegex, textRegex, wildcardRegex } from './regex.ts'

/** Printable ASCII that stays literal inside quotes. */
const PLAIN = /^[^"*?\\\p{Cc}\P{ASCII}]+$/u
/** The characters of names in English, from the rarest on. */
const RARE_FIRST = 'zqjxkvbywgfpmuhcdlnsoirate.'
const SUBSEQUENCE_FILTERS = 3
export const HAS_NON_ASCII = nameRegex('^[ -~]*+.')

/** No Windows path holds the other characters, and a lone surrogate cannot be sent. */
export function canBeInPath(text: string): boolean {
  return !/["*?\p{Cs}]|(?=\p{ASCII})\p{Cc}/u.test(text)
}

export function isPlain(text: string): boolean {
  return PLAIN.test(text)
}

export function anyOf(alternatives: readonly string[]): string {
  return alternatives.length === 1 ? alternatives[0] : `<${alternatives.join('|')}>`
}

export function allOf(terms: readonly string[]): string {
  return terms.length === 1 ? terms[0] : `<${terms.join(' ')}>`
}

/** The terms for what passes any one of these lists. */
export function anyList(lists: string[][]): string[] {
  return lists.length > 1 ? [anyOf(lists.map(allOf))] : lists[0]
}

export function nameRegex(source: string): string {
  return `case:regex:"${source}"`
}

export function nameEquals(text: string): string[] {
  return [...startFilter(text), nameRegex(`^${textRegex(text)}$`)]
}

export function nameStarts(text: string): string[] {
  return [...startFilter(text), nameRegex(`^${textRegex(text)}`)]
}

export function nameHolds(text: string): string[] {
  return [...runFilter(text), nameRegex(textRegex(text))]
}

export function nameMatches(pattern: string): string[] {
  const pieces = pattern.split(/[*?]/)
  const [start, end] = [pieces[0], pieces.at(-1) ?? '']
  const ends = [...(isPlain(start) ? startFilter(start) : []), ...(isPlain(end) ? [`endwith:"${end}"`] : [])]
  return [...(ends.length > 0 ? ends : runFilter(pattern)), nameRegex(`^${wildcardRegex(pattern, 'path')}$`)]
}

export function nameHasSubsequence(text: string): string[] {
  // A digit or a Chinese character is rarer than any letter.
  const rarest = [...new Set(text)].sort((left, right) => RARE_FIRST.indexOf(left) - RARE_FIRST.indexOf(right))
  const filters = rarest.flatMap((character) =>
    isPlain(character) ? `diacritics:"${character}"` : runFilter(character),
  )
  return [...filters.slice(0, SUBSEQUENCE_FILTERS), nameRegex(`^${subsequenceRegex(text)}`)]
}

function startFilter(text: string): string[] {
  const start = /^[^"*?\\\p{Cc}\P{ASCII}]+/u.exec(text)?.[0]
  return start ? [`startwith:"${start}"`] : runFilter(text)
}

/** A fast term that every name holding `text` passes. */
function runFilter(text: string): string[] {
  const run = steadyRun(text)
  if (run) return [isPlain(run) ? `diacritics:"${run}"` : `case:diacritics:"${run}"`]
  return /\P{ASCII}/u.test(text) ? [HAS_NON_ASCII] : []
}

/** The longest run that Everything's fast comparisons cannot miss: all ASCII, or all without case or accent. */
function steadyRun(text: string): string {
  const keep = (isSteady: (character: string) => boolean) =>
    [...text]
      .map((character) => (isSteady(character) ? character : '*'))
      .join('')
      .split('*')
  const ascii = keep((character) => isPlain(character) && character !== '/' && spellingsOf(character).every(isPlain))
  const caseless = keep((character) => /[^\p{ASCII}\p{M}\p{C}]/u.test(character) && spellingsOf(character).length === 1)
  return [...caseless, ...ascii].reduce((longest, run) => (run.length > longest.length ? run : longest))
}
