import { posix } from 'node:path'
import { runInNewContext } from 'node:vm'
import { describe, expect, it } from 'vitest'
import { bestAnswer } from '../../src/core/best-answer.ts'
import { isNamedBy } from '../../src/core/held-text.ts'
import { readingsOf } from '../../src/core/readings.ts'

const workspace = { roots: ['/home/Shop', '/mnt/store'], flavour: posix }
const read = (typed: string, mayGuess: boolean) =>
  readingsOf(typed, workspace, mayGuess)
    .filter(({ hasTypos }) => !hasTypos)
    .map(({ folders = [], fragment }) => [...folders, fragment].join('/'))

it.each([
  ['  File "src/a.py", line 3, in main', 'src/a.py'],
  ['    at run (src/a.ts:42:7)', 'src/a.ts'],
  ['at src/a.ts:42:7 ', 'src/a.ts'],
  ['at Shop.Run() in src/A.cs:line 6', 'src/A.cs'],
  ['![the cart](src/cart.png)', 'src/cart.png'],
  ['--> src/a.rs:1:2', 'src/a.rs'],
  ['  modified:   src/a.ts', 'src/a.ts'],
  ['("src/a.ts"),', 'src/a.ts'],
  ['「设计.md」，', '设计.md'],
  ['(src/a.ts', 'src/a.ts'],
  ['src/a.ts)', 'src/a.ts'],
  ['docs/\\350\\256\\276.md', 'docs/设.md'],
  ['docs/\\xe8\\xae\\xbe.md', 'docs/设.md'],
  ['"docs\\\\\\u8bbe\\u8BA1.md"', 'docs/设计.md'],
  ['release%20notes.md', 'release notes.md'],
  ['release\\ notes\\(1\\).md', 'release notes(1).md'],
  ['src、a。ts：４２', 'src/a.ts'],
  ['src\\\\a.ts', 'src/a.ts'],
  ['src/ui/../a.ts', 'src/a.ts'],
  ['/home/shop/src/a.ts', 'src/a.ts'],
])('reads %j as %s in the end, without guessing', (typed, meant) => {
  expect(read(typed, false).at(-1)).toBe(meant)
})

it.each([
  ['src/a.ts。', 'src/a.ts'],
  ['https://example.com/o/r/blob/main/src/a.ts?plain=1', 'src/a.ts'],
  ['http://example.com/o/r/tree/v1/src', 'src'],
  ['/src/a.ts', 'src/a.ts'],
  ['../../lib/a', 'lib/a'],
  ['@/lib/a', 'lib/a'],
  ['./shop/src/a.ts', 'src/a.ts'],
  ['store/src/a.ts', 'src/a.ts'],
  ['~/home/shop/src/a.ts', 'src/a.ts'],
  ['--- a/mnt/store/src/a.ts', 'src/a.ts'],
  ['+++ b/src/a.ts', 'src/a.ts'],
  ['..billing.invoice', 'billing/invoice'],
  ['crate::billing::invoice', 'billing/invoice'],
  ['app.billing.invoice.total', 'app/billing/invoice'],
  ['部暑说明', 'bushushuoming'],
])('guesses that %j means %s', (typed, meant) => {
  expect(read(typed, true)).toContain(meant)
  expect(read(typed, false)).not.toContain(meant)
})

it('reads two Chinese characters as they stand, and by their sound only as a last resort', () => {
  expect(readingsOf('设计', workspace, true)).toMatchObject([
    { fragment: '设计' },
    { fragment: 'sheji', isLastResort: true, isCutOut: true },
  ])
})

it.each(['', 'cart', 'shop', 'src/ui/cart', 'lib/b/a', 'app/(shop)', 'f(x)', '设', 'a b.c d', 'v1.', '%zz'])(
  'reads %j only as it stands',
  (typed) => {
    expect(read(typed, true)).toEqual([typed])
  },
)

it('puts the literal text first, and never takes a wrapping for the bare @', () => {
  expect(read('[id]', true)).toEqual(['[id]', 'id'])
  expect(read('(', true)).toEqual(['('])
})

it('knows a path that holds a reading as it is spelled', () => {
  const readings = [{ fragment: 'RT' }, { folders: ['src'], fragment: 'ca' }, { folders: ['rc'], fragment: 'ca' }]
  expect(readings.map((reading) => isNamedBy('src/Cart.ts', reading))).toEqual([true, true, false])
  expect(isNamedBy('src/cart.ts', { folders: [], fragment: 'art' })).toBe(true)
})

describe('of the answers to several readings', () => {
  const row = (path: string, match: number) => ({ path, match })
  const readings = ['one', 'two', 'three'].map((fragment) => ({ fragment }))

  it.each([
    ['the first that names something wins', [[row('x', 900)], [row('y', 9), row('two', 5)], [row('three', 999)]], 1],
    ['else the best match', [[], [row('y', 300)], [row('z', 500)]], 2],
    ['and of equal ones the first', [[row('x', 300)], [row('y', 300)], []], 0],
  ])('%s', async (_, rows, winner) => {
    const answers = rows.map((each) => ({ rows: each, isListing: false }))
    expect(await bestAnswer(readings, async (reading) => answers[readings.indexOf(reading)])).toBe(answers[winner])
  })

  it.each([
    [700, 0],
    [500, 1],
  ])('after a match of %i, the winner with a last resort is answer %i', async (match, winner) => {
    const tried = [{ fragment: 'one' }, { fragment: 'two', isLastResort: true }]
    const answers = [[row('x', match)], [row('y', 900)]].map((rows) => ({ rows, isListing: false }))
    expect(await bestAnswer(tried, async (reading) => answers[tried.indexOf(reading)])).toBe(answers[winner])
  })

  it("a folder's listing wins, though it is empty", async () => {
    const answers = [{ rows: [], isListing: true }, { rows: [row('two', 900)] }, { rows: [] }]
    const listing = readings.with(0, { fragment: '' })
    expect(await bestAnswer(listing, async (reading) => answers[listing.indexOf(reading)])).toBe(answers[0])
  })
})

it('comes to an end on any repeated text, where a nested repeat in a regex would not', () => {
  const characters = [..."aA1./\\: -_(['*中$,"]
  const runs = characters.flatMap((first) => characters.map((second) => (first + second).repeat(60)))
  const texts = ['', "x '", 'at ', 'a(', 'import ', 'a.ts:', 'A.'].flatMap((start) =>
    runs.map((run) => `${start}${run}!`),
  )
  // Only a context of its own can be stopped inside a regex.
  const readAll = () => texts.map((text) => read(text, true))
  expect(runInNewContext('readAll()', { readAll }, { timeout: 50_000 })).toHaveLength(texts.length)
})
