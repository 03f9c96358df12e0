import fc from 'fast-check'
import { expect, it } from 'vitest'
import { withSlashes } from '../glob/support.ts'
import { allPages, fffForSuite, makeRepository, ripgrep } from './support.ts'

const fff = fffForSuite()
const folders = ['', 'a/', 'b/', 'a/a/', 'a/b/', 'b/a/', 'a/b/a/', 'a/a/b/b/']
const root = makeRepository([
  ...folders.flatMap((folder) => ['x.ts', 'y.md', 'ab.ts'].map((name) => folder + name)),
  'c/{x,y}.ts',
  'c/x,y.ts',
  '文/甲,乙',
  '文/甲',
])

async function ours(query, pageSize = 500) {
  const items = await allPages((cursor) => fff.find(root, query, { useGlob: true, pageSize, cursor }))
  return withSlashes(items.map(({ path }) => path)).sort()
}

function ripgreps(query) {
  return withSlashes(ripgrep(root, ['--files', `--glob=${query}`])).sort()
}

it.each([
  ['{b/*.md,a/b/x*}', ['a/b/x.ts', 'b/y.md']],
  ['{a/*.md,b/**/x.ts}', ['a/y.md', 'b/a/x.ts', 'b/x.ts']],
  ['{{a,b}/*.md,x.*}', ['a/y.md', 'b/y.md', 'x.ts']],
  ['{c/\\{x\\,y\\}.ts,b/*.md}', ['b/y.md', 'c/{x,y}.ts']],
  ['c/x,y.ts', ['c/x,y.ts']],
  ['文/甲,乙', ['文/甲,乙']],
  ['文/甲', ['文/甲']],
  ['b/**.md', ['b/y.md']],
])('lists just what %s spells', async (query, paths) => {
  expect(await ours(query)).toEqual(paths)
})

it('pages once through alternatives that overlap', async () => {
  const query = '{a/**/*.ts,**/x.ts}'
  expect(await ours(query, 2)).toEqual(ripgreps(query))
})

it.each(['{a/,b/}', '{a,b}'])('refuses %s a hundred times over', async (group) => {
  await expect(ours(group.repeat(100))).rejects.toThrow('at most 256')
})

it('lists what ripgrep lists for generated globs', async () => {
  const folder = fc.constantFrom('a', 'b', '*', '**', '?', 'a*', '[ab]', '**b')
  const name = fc.constantFrom('x.ts', '*.ts', '*.md', '*', '**', 'a*', '?.*', '**.ts')
  const path = fc.tuple(fc.array(folder, { maxLength: 3 }), name).map((parts) => parts.flat().join('/'))
  const start = fc.constantFrom('', '', 'a/', '*/', '**/', '{a,b}/', '{a,a/b}/')
  const spelled = path.filter((text) => !/^\*\*|\*\*$/.test(text))
  const group = fc.array(spelled, { minLength: 2, maxLength: 3 }).map((paths) => `{${paths}}`)
  const globs = fc.tuple(start, fc.oneof(path, group)).map((parts) => parts.join(''))
  let answers = 0
  const property = fc.asyncProperty(globs, async (query) => {
    const wanted = ripgreps(query)
    expect(await ours(query)).toEqual(wanted)
    if (wanted.length > 0) answers++
  })
  await fc.assert(property, { seed: 6, numRuns: Number(process.env.RUNS ?? 150) })
  expect(answers).toBeGreaterThan(75)
})
