import { join } from 'node:path'
import { expect, it } from 'vitest'
import { makeTree } from '../support/tree.ts'
import { allPages, fffForSuite } from './support.ts'

const fff = fffForSuite()
const report = '보고서.md'
const root = makeTree([
  ...['src/typescript.ts', 'src/cart/index.ts', 'src/auth/index.ts', 'pages/[sku].vue', 'pages/sku.vue'],
  ...['!important.md', 'notes/other.md', '文档/部署说明.md', '文档/会议记录.md', 'img/photo(2)', 'img/photo'],
  ...[`a/${report}`, `b/${report.normalize('NFD')}`, 'my docs/plan.md'],
])

it.each([
  ['typescropt', 'src/typescript.ts'],
  ['TypeScript.TS', 'src/typescript.ts'],
  ['index cart', 'src/cart/index.ts'],
  ['"src\\auth\\index.ts:42:7"\r\n', 'src/auth/index.ts'],
  [join(root, 'src', 'cart', 'index.ts'), 'src/cart/index.ts'],
  ['部暑说明', '文档/部署说明.md'],
  ['[sku]', 'pages/[sku].vue'],
  ['!important', '!important.md'],
  ['photo(2)', 'img/photo(2)'],
  ['cart/ index', 'src/cart/index.ts'],
])('puts first the file meant by %j', async (query, path) => {
  expect((await fff.paths(root, query))[0]).toBe(path)
})

it.each([
  ['部署', 1],
  ['zq', 0],
  ['sku', 2],
])('forgives no typo in the short word %s, which would match everything', async (query, total) => {
  expect((await fff.find(root, query)).totalMatched).toBe(total)
})

it.each([
  [report, false],
  [report.normalize('NFD'), true],
])('matches composed and decomposed names: %#', async (query, useGlob) => {
  expect(
    (await fff.paths(root, query, { useGlob }))
      .slice(0, 2)
      .map((path) => path[0])
      .sort(),
  ).toEqual(['a', 'b'])
})

it.each([
  ['*.ts', 'src/cart', ['src/cart/index.ts']],
  ['./*.ts', 'src', ['src/typescript.ts']],
  ['my docs/*', '.', ['my docs/plan.md']],
  ['pages/\\[sku\\].vue', '.', ['pages/[sku].vue']],
  [join(root, 'src', '*.ts'), '.', ['src/typescript.ts']],
  ['notes/', '.', ['notes/other.md']],
])('matches the glob %s below %s', async (query, path, paths) => {
  expect(await fff.paths(root, query, { path, useGlob: true })).toEqual(paths)
})

it('refuses an empty query and a broken glob', async () => {
  await expect(fff.find(root, ' ')).rejects.toThrow('must not be empty')
  await expect(fff.find(root, '*.{ts', { useGlob: true })).rejects.toThrow('not a valid glob')
})

it('pages through every match once, 50 at a time', async () => {
  const shots = makeTree(Array.from({ length: 120 }, (_, n) => `shot${n}.png`))
  expect(await fff.find(shots, 'shot')).toMatchObject({ totalMatched: 120, totalFiles: 120, items: { length: 50 } })
  const paths = (await allPages((cursor) => fff.find(shots, 'shot', { cursor }))).map(({ path }) => path)
  expect([paths.length, new Set(paths).size]).toEqual([120, 120])
})
