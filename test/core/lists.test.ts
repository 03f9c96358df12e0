import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readRuleList } from '../../src/core/lists.ts'
import { readSettings } from '../../src/core/settings.ts'

const many = (count: number) => Array.from({ length: count }, (_, at) => `f${at}`)
const GAME = { workspace: 'D:\\Game', hide: ['/Library/'] }

it.each([
  ['excludeInQuery', ['Temp', 'a/b', 'obj'], ['Temp', 'obj'], '"a/b"'],
  ['excludeFilePatterns', ['a|b', '*.meta', 'c<d'], ['*.meta'], /"a\|b".*"c<d"/],
  ['excludeInQuery', ['Temp', { a: 'b' }, null], ['Temp'], '{"a":"b"}'],
  ['quietDirectories', ['x'.repeat(256), 'gen'], ['gen'], 'over 255 characters'],
  ['excludedDirectories', many(257), many(256), '257 entries'],
  ['excludeInQuery', [...many(300).map((name) => `${name}/`), 'a'], ['a'], '295 more bad lines'],
  ['extraPathDirectories', ['C:\\bin', true], ['C:\\bin'], 'true'],
  ['workspaceRules', [{ workspace: 'Game', hide: ['a'] }, GAME], [GAME], /"Game".*absolute path/],
  ['workspaceRules', ['/dist', GAME], [GAME], '"/dist"'],
  ['workspaceRules', [{ workspace: '/a', hides: ['b'] }, GAME], [GAME], 'hides'],
  ['workspaceRules', [{ ...GAME, hide: ['a\tb', '/Library/'] }], [GAME], '"a\\tb"'],
  ['workspaceRules', [{ ...GAME, hide: many(300) }], [{ ...GAME, hide: many(256) }], '300 entries'],
  ['workspaceRules', Array(257).fill(GAME), Array(256).fill(GAME), '257 entries'],
])('keeps the good lines of %s, and names the bad one (%#)', (field, given, kept, named) => {
  const { settings, problems } = readSettings({ [field]: given })
  expect(settings[field]).toEqual(kept)
  expect(problems).toMatchObject([{ field, isPartial: true }])
  expect(problems[0].message).toMatch(named)
})

it('takes the default for a list that has only bad lines, but not for an empty one', () => {
  const { settings, problems } = readSettings({ globExcludeDirs: ['a/b'], quietDirectories: [] })
  expect([settings.globExcludeDirs.includes('node_modules'), settings.quietDirectories]).toEqual([true, []])
  expect(problems).toEqual([{ field: 'globExcludeDirs', message: expect.stringContaining('a/b') }])
})

it('reads workspace rules as people write them', () => {
  const workspaceRules = { workspace: ' "D:\\Game" ', hide: ' # art \r\n\r\n*.psd\r\n!logo.psd\r\n*.psd\nend\\  ' }
  expect(readSettings({ workspaceRules })).toMatchObject({
    settings: { workspaceRules: [{ workspace: 'D:\\Game', hide: ['# art', '*.psd', '!logo.psd', '*.psd', 'end\\ '] }] },
    problems: [],
  })
})

it('reads any lines into rules that read the same again', () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom(...'a! \t\r\n/\\#*中') }))
  const property = fc.property(lines, (typed) => {
    const { entries } = readRuleList(typed)
    expect(readRuleList(entries)).toEqual({ entries, refusals: [] })
  })
  fc.assert(property, { seed: 20261227, numRuns: 500 })
})
