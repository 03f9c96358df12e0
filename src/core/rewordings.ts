// How people misremember a name: a kindred word, another order of its words, or another ending of one.
import type { Typed } from './pasted-path.ts'

const reworded = (typed: Typed, fragment: string): Typed => ({ ...typed, fragment, isReworded: true })

/** Projects differ in these, and nobody remembers which one has which. */
const KINDRED_WORDS = [
  ['test', 'spec'],
  ['css', 'scss', 'less'],
]

/** `Button.test.tsx` for `Button.spec.tsx`. */
export function withKindredWord(typed: Typed): Typed[] {
  const parts = typed.fragment.split(/([\s._-]+)/)
  return KINDRED_WORDS.flatMap((words) => {
    const at = parts.findLastIndex((part) => words.includes(part))
    const others = at > 0 ? words.filter((word) => word !== parts[at]) : []
    return others.map((word) => reworded(typed, parts.with(at, word).join('')))
  })
}

/** `factory_test.py` for `test_factory.py`, and `AddCommand` for `commands/add.py`. */
export function asLooseWords(typed: Typed): Typed[] {
  const words = typed.fragment.split(/[-_]+|(?<=[a-z])(?=[A-Z])/)
  // Shorter pieces are an abbreviation, and are found in any path.
  const isName = words.length > 1 && words.every((word) => /^[a-z]{3}[\w.]*$/i.test(word))
  return isName ? [reworded(typed, words.join(' ').replace(/\.\w+$/, ' $&'))] : []
}

/** Before a consonant, `e` and `y` may end a word. */
const ENDING = /(?<=[a-z]{3})(?:(?:ur)?ation|ion|ing|ies|[ey](?=[^aeiou].{3}))/gi
/** Each is a search of its own. */
const MOST_ENDINGS = 2
/** What is left of a shorter text starts too many names. */
const MIN_LETTERS = 8

/** Without its ending, a word starts its other forms: `encodehelper` for `EncodingHelper.cs`. */
export function withShorterWord(typed: Typed): Typed[] {
  const { fragment } = typed
  const endings = fragment.length > MIN_LETTERS ? [...fragment.matchAll(ENDING)].slice(0, MOST_ENDINGS) : []
  return endings.map(({ 0: { length }, index }) =>
    reworded(typed, fragment.slice(0, index) + fragment.slice(index + length)),
  )
}
