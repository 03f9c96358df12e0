// Fuzzy mode's fast steps, held to the plain table of distances.
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { nearMatcher, typosAllowed } from '../../src/ripgrep/fuzzy.ts'
import { fuzzyRegex, fuzzyTexts } from '../../src/ripgrep/fuzzy-filter.ts'

const RUNS = { seed: Number(process.env.PROPERTY_SEED ?? 20261225), numRuns: Number(process.env.PROPERTY_RUNS ?? 500) }

function fewestTypos(query: string, line: string): number {
  const [wanted, held] = [[...query], [...line]]
  const table = [Array(held.length + 1).fill(0)]
  for (let row = 1; row <= wanted.length; row++) {
    table[row] = [row]
    for (let at = 1; at <= held.length; at++) {
      const isSwap = row > 1 && at > 1 && wanted[row - 1] === held[at - 2] && wanted[row - 2] === held[at - 1]
      table[row][at] = Math.min(
        table[row - 1][at - 1] + Number(wanted[row - 1] !== held[at - 1]),
        table[row - 1][at] + 1,
        table[row][at - 1] + 1,
        isSwap ? table[row - 2][at - 2] + 1 : Infinity,
      )
    }
  }
  return Math.min(...table[wanted.length])
}

const letter = fc.constantFrom(...'abcdef.(部😀')
const letters = (minLength, maxLength) => fc.array(letter, { minLength, maxLength, size: 'max' })
const EDITS = [
  (text, at) => text.toSpliced(at, 1),
  (text, at, other) => text.toSpliced(at, 0, other),
  (text, at, other) => text.toSpliced(at, 1, other),
  (text, at) => text.toSpliced(at, 2, ...text.slice(at, at + 2).reverse()),
]
const edits = fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(), letter), { maxLength: 4 })
const queryAndLine = fc
  .tuple(fc.oneof(letters(1, 17), letters(16, 80)), edits, letters(0, 6), letters(0, 6))
  .map(([query, some, before, after]) => {
    const typed = some.reduce((text, [edit, at, other]) => edit(text, at % (text.length + 1), other), query)
    return [query.join(''), [...before, ...typed, ...after].join('')]
  })

it('counts the typos of the nearest match', () => {
  const holds = ([query, line]) => {
    const typos = fewestTypos(query, line)
    const nearestIn = nearMatcher(query)
    // It keeps nothing of the line before.
    nearestIn(query)
    expect(nearestIn(line)?.typos).toBe(typos <= typosAllowed(query) ? typos : undefined)
  }
  fc.assert(fc.property(queryAndLine, holds), RUNS)
})

it('lets every line within the allowed typos through ripgrep and the index', () => {
  const holds = ([query, line]) => {
    fc.pre(fewestTypos(query, line) <= typosAllowed(query))
    expect(line).toMatch(new RegExp(fuzzyRegex(query), 'u'))
    expect(fuzzyTexts(query).some((texts) => texts.every((text) => line.includes(text)))).toBe(true)
  }
  fc.assert(fc.property(queryAndLine, holds), RUNS)
})
