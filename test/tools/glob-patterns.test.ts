import { join } from 'node:path'
import { expect, it } from 'vitest'
import { globReadingsOf } from '../../src/ripgrep/readings.ts'
import { makeTree } from '../support/tree.ts'
import { toolsForSuite } from './support.ts'

const fff = toolsForSuite()

it.each(['!src\\**', '!./src/**', '!.\\src\\'])('leaves out what the glob %j negates', async (pattern) => {
  expect((await fff.glob(makeTree(['src/a.ts', 'b.ts']), pattern)).paths).toEqual(['b.ts'])
})

it.each(['!**/app\\[id]\\page.ts', '!app\\[id]\\**', '!app/[id]/**', '!\\[*'])(
  'leaves out the route that %j negates',
  async (pattern) => {
    expect((await fff.glob(makeTree(['app/[id]/page.ts', 'b.ts']), pattern)).paths).toEqual(['b.ts'])
  },
)

it.each([
  ['**\\utils.py', 'a/utils.py'],
  ['*\\utils.py', 'a/utils.py'],
  ['**\\__init__.py', 'a/__init__.py'],
  ['**\\.env', 'a/x.env'],
  ['*\\_utils.py', 'a/log_utils.py'],
])('tells a slash from an escape in %j', async (pattern, path) => {
  const root = makeTree(['a/utils.py', 'a/log_utils.py', 'a/__init__.py', 'a/test__init__.py', 'a/x.env'])
  expect((await fff.glob(root, pattern)).paths).toEqual([join(path)])
})

it('opens the folder that include names with doubled backslashes', async () => {
  const { paths } = await fff.glob(makeTree(['dist/lib/a.js']), '*.js', { include: ['dist\\\\lib'] })
  expect(paths).toEqual([join('dist/lib/a.js')])
})

it('keeps the escapes of a negated glob that has slashes', async () => {
  expect((await fff.glob(makeTree(['app/(shop)/a.ts', 'b.ts']), '!app/\\(shop\\)/**')).paths).toEqual(['b.ts'])
})

it.each([
  ['v{8..10}.sql', ['v10.sql', 'v8.sql']],
  ['v{10..08}.sql', ['v09.sql', 'v10.sql']],
  ['v{1..7}.sql', ['v1..7.sql']],
])('counts through the range of %j', async (pattern, paths) => {
  const root = makeTree(['v8.sql', 'v09.sql', 'v10.sql', 'v11.sql', 'v1..7.sql'])
  expect((await fff.glob(root, pattern)).paths.sort()).toEqual(paths)
  expect(await fff.paths(root, pattern.replace('v', './v'), { useGlob: true })).toEqual(paths)
})

it("takes a range in fffind's query for a glob", async () => {
  expect(await fff.paths(makeTree(['logs/a2.log', 'logs/a4.log']), 'logs/a{1..3}.log')).toEqual(['logs/a2.log'])
})

it('refuses a range of too many numbers', async () => {
  await expect(fff.glob(makeTree(['a']), '{1..999999999999}')).rejects.toThrow('at most 256')
})

it.each(['app/\\(shop\\)/**', 'app/\\(shop\\)/', 'app/\\(shop\\)'])('finds the route that %j escapes', async (glob) => {
  expect(await fff.paths(makeTree(['app/(shop)/a.ts', 'b.ts']), glob, { useGlob: true })).toEqual(['app/(shop)/a.ts'])
})

it('tries a reading once, though several liberties give it', () => {
  const alone = globReadingsOf('app/[id]/*.tsx', []).readings.filter(({ liberties }) => liberties.length === 1)
  expect(alone.flatMap(({ liberties }) => liberties)).toEqual([
    'with brackets as text',
    'in any case',
    "as a folder's name",
  ])
})
