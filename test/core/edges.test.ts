// Rules that one changed character would break without any other test noticing.
import { posix } from 'node:path'
import { expect, it } from 'vitest'
import { cleanPath, readTyped } from '../../src/core/pasted-path.ts'
import { PinyinSpeller } from '../../src/core/pinyin-spelling.ts'
import { BestOrder } from '../../src/core/ranking/best-order.ts'
import { BAND } from '../../src/core/ranking/key-matcher.ts'
import { Name } from '../../src/core/ranking/name.ts'
import { offerAll } from '../../src/core/ranking/order.ts'
import { FIELDS, readSettings } from '../../src/core/settings.ts'

/** How well the text matches that path in the default order; 0 for not at all. */
function matchOf(text: string, path: string): number {
  const order = new BestOrder(readTyped(text, ['/ws'], posix), { limit: 1, isFuzzy: true })
  return offerAll(order, [{ path, kind: 'file', isOther: false }])[0]?.match ?? 0
}

it.each([
  ['initials from the first word', 'mli', 'MessageListItem.ts', 'aMapListItem.ts'],
  ['initials in the stem', 'mlt', 'MessageListTab.cs', 'MapList.ts'],
  ['the last word', 'view', 'LongListView.ts', 'aViewer.ts'],
  ['a later word in the stem', 'json', 'LongPackageJson.c', 'a.json'],
  ['a swap in a short word', 'mian', 'main.go', 'moan.go'],
  ['the folder spelled whole, from the root', 'db/pool', 'a/db/pool.ts', 'dbms/pool.ts'],
  ['every folder spelled whole, from the root', 'a/db/pool', 'x/a/db/pool.ts', 'a/dbms/pool.ts'],
  ['the whole path from the root', 'a/b/pool', 'a/b/pool.ts', 'x/a/b/pool.ts'],
  ['the nearer of two folders that hold a word', 'x cart', 'carts/cart/a/x.ts', 'carts/b/a/x.ts'],
  ['the better of two folders that hold a word', 'x cart', 'cart/carts/a/b/x.ts', 'c/carts/a/b/x.ts'],
])('prefers %s', (_, text, better, worse) => {
  expect(matchOf(text, worse)).toBeGreaterThan(0)
  expect(matchOf(text, better)).toBeGreaterThan(matchOf(text, worse))
})

it('passes over a dot inside the stem like any separator, and over a space at the end of the text', () => {
  expect(matchOf('carttest', 'cart.test.ts')).toBe(matchOf('carttest', 'cart-test.ts'))
  expect(matchOf('cart ', 'cart.ts')).toBe(matchOf('cart', 'cart.ts'))
})

it('forgives a wrong first letter from six letters on', () => {
  expect([matchOf('xrder', 'order.ts') > 0, matchOf('xrders', 'orders.ts') > 0]).toEqual([false, true])
})

it.each([
  ['usea-attachment', 'use-attachment.ts'],
  ['scratcht_test', 'scratch_test.go'],
  ['indexx.worker', 'index.worker.js'],
  ['tags.spec', 'Tag.spec.ts'],
  ['__rinit__', '__init__.py'],
])('forgives a stray letter beside a separator: %s', (text, name) => {
  expect(matchOf(text, name)).toBeGreaterThan(BAND.inFolder)
})

it.each(['set-state-type.ts', 'test_tree_edit.py', 'app.page.error.js'])('forgives any one slip in %s', (name) => {
  const stem = name.replace(/\.\w+$/, '')
  const slips = [...stem].flatMap((_, at) =>
    ['', ...'aepst'].flatMap((letter) => [at, at + 1].map((rest) => stem.slice(0, at) + letter + stem.slice(rest))),
  )
  expect(slips.filter((text) => matchOf(text, name) <= BAND.inFolder)).toEqual([])
})

it('picks each reading by the initial that was typed for that character', () => {
  const spelled = ['zc', 'cz'].map((typed) => new PinyinSpeller(typed).spell(Name.of('重长'))?.text)
  expect(spelled).toEqual(['ZhongChang', 'ChongZhang'])
})

it('reads a path behind an open quote, or with a doubled slash', () => {
  for (const text of ['"src/my file', 'src//my file'])
    expect(readTyped(text, ['/ws'], posix)).toEqual({ folders: ['src'], fragment: 'my file' })
})

it('takes a folder of one letter for a drive only on Windows', () => {
  expect(cleanPath('/c/src', posix)).toBe('/c/src')
})

it('takes for a count the whole numbers from 1 to its limit, and no other', () => {
  const { max } = FIELDS.maxResults
  const isTaken = (maxResults: unknown) => readSettings({ maxResults }).problems.length === 0
  expect([0, 1, 1.5, max, max + 1, true].filter(isTaken)).toEqual([1, max])
})
