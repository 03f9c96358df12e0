import fc from 'fast-check'
import { expect, it } from 'vitest'
import { syllablesOf } from '../../src/core/pinyin.ts'
import { PinyinSpeller } from '../../src/core/pinyin-spelling.ts'
import { KeyMatcher } from '../../src/core/ranking/key-matcher.ts'
import { Name } from '../../src/core/ranking/name.ts'
import { SoundFilter } from '../../src/core/ranking/sound-filter.ts'
import { FILTER_AFTER_NAMES, Term } from '../../src/core/ranking/term.ts'

const PIECES = [...'重庆银行长单额啊设计会調数-_. 1（', 'API', 'logo', 'Doc', '.md', 'é']
const piece = fc.record({
  text: fc.constantFrom(...PIECES),
  reading: fc.nat(),
  typed: fc.constantFrom(0, 1, 2, 9, 9, 9, 9, 9),
})
const slip = fc.record({ at: fc.nat(), kind: fc.nat(5), letter: fc.constantFrom(...'aghinz-.计') })

/** A start of some reading of each piece, and perhaps one slip. */
function textFor(pieces, { at, kind, letter }) {
  const starts = pieces.map(({ text, reading, typed }) => {
    const readings = [...syllablesOf(text.charCodeAt(0)), text]
    return readings[reading % readings.length].slice(0, typed)
  })
  const letters = [...starts.join('')]
  const place = at % (letters.length || 1)
  const edits = [[1], [1, letter], [0, letter], [2, letters[place + 1], letters[place]], [0], [0]]
  return letters.toSpliced(place, ...edits[kind]).join('')
}

it('passes every name whose spelling matches', () => {
  let matches = 0
  const property = fc.property(
    fc.array(piece, { minLength: 1, maxLength: 14, size: 'max' }),
    fc.record({ from: fc.constantFrom(0, 0, 1, 2), count: fc.integer({ min: 1, max: 14 }), laterTypos: fc.boolean() }),
    slip,
    (pieces, { from, count, laterTypos }, edit) => {
      const name = Name.of(pieces.map(({ text }) => text).join(''))
      const text = textFor(pieces.slice(from, from + count), edit) || 'a'
      const matcher = new KeyMatcher(text, { abbreviations: true, typos: true, laterTypos })
      const spelling = new PinyinSpeller(matcher.letters).spell(name)
      const score = spelling && /[a-z]/.test(text) ? matcher.score(spelling, 1, false) : 0
      if (score <= 0) return
      matches++
      const filter = new SoundFilter(matcher.letters, matcher.typoStartFor(score))
      expect(filter.passes(name), `${text} in ${name.spelled}`).toBe(true)
    },
  )
  fc.assert(property, { seed: 20261231, numRuns: 5000 })
  expect(matches).toBeGreaterThan(1500)
})

it.each([
  ['cqyh', 'none', true],
  ['zhongqing', 'none', true],
  ['yhcq', 'none', false],
  ['cqo', 'none', false],
  ['chnogqing', 'none', false],
  ['chnogqing', 'first', true],
  ['yinhnag', 'first', false],
  ['yinhnag', 'any', true],
  ['yihnnag', 'any', false],
] as const)('%s with a typo from %s word on passes for 重庆银行.docx: %s', (text, typoStart, passes) => {
  expect(new SoundFilter(text, typoStart).passes(Name.of('重庆银行.docx'))).toBe(passes)
})

it.each(['cqyh', 'chnogqing', 'yinhnag'])('leaves the score of %s as it is once a term uses it', (text) => {
  const term = new Term(text, { abbreviations: true, typos: true, laterTypos: true })
  const name = Name.of('重庆银行.docx')
  const scores = new Set(Array.from({ length: FILTER_AFTER_NAMES + 1 }, () => term.score(name)))
  expect([...scores].map(Math.sign)).toEqual([1])
})
