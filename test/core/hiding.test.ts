import fc from 'fast-check'
import { expect, it } from 'vitest'
import { exclusionTest } from '../../src/core/exclusions.ts'
import { hidingTest, withPlainRules } from '../../src/core/hiding.ts'

const NONE = { prunedFolders: [], prunedFiles: [], filteredFolders: [] }

it.each([
  [['/Library/', 'a/b'], '', { prunedPaths: ['Library', 'a/b'] }],
  [['/Library/', 'a/b'], 'A', { prunedPaths: ['b'] }],
  [['obj/', '**/*.meta'], 'a', { prunedFolders: ['obj', '*.meta'], prunedFiles: ['*.meta'] }],
  [['*.psd', '!logo.psd', '*.tmp', '# art', '*.[oa]'], '', { prunedFiles: ['*.tmp'] }],
  [['/a/', '*.meta'], 'a/b', NONE],
])('tells Everything of %j, below "%s"', (lines, top, told) => {
  expect(withPlainRules(NONE, lines, top)).toMatchObject(told)
})

it('never tells Everything to leave out what the rules show', () => {
  const pieces = fc.constantFrom('a', 'B', 'ab', '/', '/', '*', '?', '**', '!', '#', '[ab]', '\\', ' ', '.')
  const lines = fc.array(fc.string({ unit: pieces, minLength: 1, maxLength: 4 }), { maxLength: 3 })
  const paths = (minLength) =>
    fc.array(fc.constantFrom('a', 'b', 'AB', 'a b', '#a'), { minLength, maxLength: 2 }).map((names) => names.join('/'))
  const entries = fc.record({ path: paths(1), kind: fc.constantFrom('file', 'directory') })
  let told = 0
  const property = fc.property(lines, paths(0), entries, (hide, top, entry) => {
    if (!exclusionTest(withPlainRules(NONE, hide, top))(entry)) return true
    told++
    return hidingTest(hide, top)(entry)
  })
  fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 5000) })
  expect(told).toBeGreaterThan(100)
})
