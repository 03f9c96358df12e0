// Folders such as `(shop)` and `[id]`, whose signs are syntax to a shell or a glob.
import { expect, it } from 'vitest'
import { makeTree } from '../support/tree.ts'
import { filled, toolsForSuite, withSlashes } from './support.ts'

const fff = toolsForSuite()
const PAGE = 'app/(shop)/cart/[cartId]/page.tsx'
const root = makeTree(filled([PAGE, 'app/docs/page.tsx', 'app/(shop)/docs/old.tsx', 'all.ts']))

it.each(['app/\\(shop\\)/CART', 'app/(shop)/cart/\\[cartId\\]'])('takes the escaped path %s', async (path) => {
  expect(await fff.places(root, 'needle', { path })).toEqual([`${PAGE}:1`])
})

it.each([
  ['app/cart/**/*.tsx', [PAGE], [expect.stringContaining('with a route group')]],
  ['app/docs/*.tsx', ['app/docs/page.tsx'], []],
])('reads %s with a group only if it finds nothing without', async (pattern, paths, notes) => {
  const found = await fff.glob(root, pattern)
  expect([withSlashes(found.paths), found.notes]).toEqual([paths, notes])
})

it.each([
  ['**/[cartId]*', true],
  ['**/\\[cartId\\]*/*', false],
  ['**/[cartId]/*', false],
  ['**/[a-zA-Z]*', false],
])('says whether %s has a class that looks like a name', async (pattern, isSaid) => {
  for (const tool of [fff.glob, fff.find])
    expect((await tool(root, pattern)).text.includes('write \\[cartId\\]')).toBe(isSaid)
})

it('says nothing of a class once the brackets were read as text', async () => {
  const { notes } = await fff.glob(root, 'app/(shop)/cart/[cartId]*/page.tsx')
  expect(notes).toEqual([expect.stringContaining('brackets as text')])
})

it('finds the file of an address', async () => {
  expect(await fff.paths(root, '/cart/42')).toEqual([PAGE])
})
