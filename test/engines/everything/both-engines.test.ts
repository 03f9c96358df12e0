import { basename, join } from 'node:path'
import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { attemptsFor } from '../../../src/core/finding.ts'
import { exclusionsOf } from '../../../src/core/settings.ts'
import { BULK_ROWS } from '../../../src/engines/everything/es-client.ts'
import { createFileSearch } from '../../../src/search/index.ts'
import { slipsOf, wideQueries, wideTrees } from '../../search/arbitrary-trees.ts'
import { settledRows } from '../../search/search-under-test.ts'
import { writeFiles } from '../../support/tree.ts'
import { hitsOf } from './support/tree.ts'
import { searchWithEverything } from './support/whole-search.ts'
import { ROOT, World } from './support/world.ts'

const exclusions = fc.record({
  excludeInQuery: fc.subarray(['library', 'a?', '部*', 'É'], { maxLength: 2 }),
  excludeFilePatterns: fc.subarray(['*.ts', 'b', '?1*'], { maxLength: 1 }),
  excludedDirectories: fc.subarray(['src', 'x y'], { maxLength: 1 }),
})
const sorted = ({ total, reading, entries }) => ({ total, reading, entries: entries.map(JSON.stringify).sort() })

it.each(['ipc', 'es'] as const)(
  'gives through %s the first row and the finds of the embedded index',
  async (everythingTransport) => {
    const compared = { rows: 0, found: 0 }
    const queries = fc.array(wideQueries, { minLength: 25, maxLength: 25 })
    const property = fc.asyncProperty(wideTrees, exclusions, queries, async (tree, lists, any) => {
      // The rows of a stand-in are not looked up on disk, where such a file turns out not to be the project's.
      const files = tree.filter((file) => !file.endsWith('/.git') && file !== '.git')
      const texts = [...any.filter((text) => /[^\s/]/.test(text)), ...files.slice(0, 3).flatMap(slipsOf)]
      const { root, world, search } = searchWithEverything(files, {
        engine: 'everything',
        everythingTransport,
        ...lists,
      })
      const embedded = createFileSearch({ settings: () => ({ ...world.settings, engine: 'embedded' }) })
      try {
        for (const text of texts) {
          world.configure({ ranking: text.length % 3 === 0 ? 'dsh' : 'best', fuzzyFallback: false })
          const rows = await settledRows(embedded, root, text)
          expect((await settledRows(search, root, text))[0], `${text} in ${world.settings.ranking}`).toEqual(rows[0])
          const args = { query: text, path: root, limit: 500 }
          const found = await embedded.find(root, args).then(sorted, String)
          expect(await search.find(root, args).then(sorted, String), text).toEqual(found)
          compared.rows += rows.length
          compared.found += found.total ?? 0
        }
        expect(world.warnings).toEqual([])
      } finally {
        await embedded.dispose()
      }
    })
    await fc.assert(property, {
      seed: everythingTransport.length,
      numRuns: Number(process.env.RUNS ?? 10),
      endOnFailure: true,
    })
    expect(Math.min(compared.rows, compared.found)).toBeGreaterThan(300)
  },
  240_000,
)

it.each(['-', '·', '—', '＿'])('does not answer a later key from the search for %j alone', async (separator) => {
  const { at } = searchWithEverything(['_sync.ts', 'index-src.ts'], { engine: 'everything', fuzzyFallback: false })
  await at(separator)
  expect((await at(`${separator}s`)).toSorted()).toEqual(['_sync.ts', 'index-src.ts'])
})

// The wanted files lie in folders, since the top folder is read from the disk.
it.each([
  ['wd/plan', '文档/plan.md', 'pwd/plan.md'],
  ['ui/Modal.js', 'ui/Modal/index.js', 'ui/Modal/Modal-test.js'],
  ['main_activity.xml', 'a/activity_main.xml', 'a/MainActivity.kt'],
  ['Java范型.md', 'a/Java泛型.md', 'java/A.java'],
  ['categories', 'a/category.py', 'a/cats.py'],
  ['api下的user.js', 'src/api/user.js', 'src/user.js'],
  ['Button.test', 'src/Button.spec.tsx', 'src/Button.tsx'],
  ['city.ts', 'a/cities.ts', 'a/cite.md'],
  ['board.hpp', 'a/board.h', 'a/board.cpp'],
  ['day1', 'a/day01.py', 'a/day10.py'],
  ['day1/', 'data/day01/input.txt', 'data/day10/input.txt'],
  ['qwen2.5/', 'data/qwen2_5/config.json', 'data/qwen3/config.json'],
  ['2024.3.5/', 'data/2024-03-05/a.txt', 'data/2024-03-06/a.txt'],
  ['day1/main', 'day01/main.py', 'day10/main.py'],
  ['main day1', 'day01/main.py', 'day10/main.py'],
  ['第1章', 'a/第一章.md', 'a/第10章.md'],
  ['2024.03.05', 'a/2024-03-05.md', 'a/预算_20240305.xlsx'],
  ['2024年3月5日', 'a/app-2024-03-05.log', '2024.md'],
  ['20240406', 'a/2024-4-6.log', '2024.md'],
  ['qwen2.5/config', 'qwen2_5/config.json', 'qwen2/config.json'],
])('finds by %s the row %s, though %s is found sooner', async (text, wanted, other) => {
  const { at } = searchWithEverything([wanted, other], { engine: 'everything' })
  expect((await at(text))[0]).toBe(wanted)
})

it.each([
  ['*.{ts,vue}', ['lib/b.vue', 'src/a.ts']],
  ['*.{ts, VUE}', ['lib/b.vue', 'src/a.ts']],
  ['{src,doc}/*.{ts,md}', ['doc/c.md', 'src/a.ts']],
  ['*.{ts,', ['src/a.ts', 'src/a.tsx']],
  ['*.{md,v', ['doc/c.md', 'lib/b.vue']],
  ['*{{name}}*', ['lib/{{name}}.txt', 'lib/name.txt']],
  ['*}}*', ['lib/{{name}}.txt']],
])('lists for %s the files %j, on both engines', async (text, wanted) => {
  const files = ['src/a.ts', 'src/a.tsx', 'lib/b.vue', 'doc/c.md', 'lib/{{name}}.txt', 'lib/name.txt']
  for (const engine of ['embedded', 'everything']) {
    const { search, root } = searchWithEverything(files, { engine })
    const rows = await settledRows(search, root, text)
    expect(rows.map(({ path }) => path).sort(), engine).toEqual(wanted.toSorted())
  }
})

it('does not let an exclusion hide the whole workspace from a search of every drive', async () => {
  const excludeInQuery = ['WORKSP*', 'Library']
  const { search, root } = searchWithEverything(['a.ts', 'Library/a.ts'], { excludeInQuery })
  expect(basename(root)).toBe('workspace')
  expect(await search.find(root, { query: 'a.ts' })).toMatchObject({
    scope: undefined,
    total: 1,
    exclusions: { prunedFolders: ['Library'] },
  })
  expect((await search.find(root, { path: '.' })).exclusions.prunedFolders).toEqual(excludeInQuery)
})

it.each([3, BULK_ROWS + 1])("starts each group with the workspace's own, among %i other matches", async (count) => {
  const others = Array.from({ length: count }, (_, at) => `p${at}/cart.ts`)
  const world = new World({}, [
    ...hitsOf('A:', others),
    ...hitsOf('W:', []),
    ...hitsOf(ROOT, ['cart.ts', 'my-cart.ts']),
  ])
  const call = { workspace: ROOT, attempts: attemptsFor('cart.ts'), exclusions: exclusionsOf(world.settings) }
  const pageAt = (offset) => world.engine.findFirst({ ...call, offset, limit: 2 }, new AbortController().signal)
  expect(await pageAt(0)).toMatchObject({
    total: count + 2,
    entries: [{ path: `${ROOT}\\cart.ts` }, { path: expect.stringMatching(/^A:/) }],
  })
  expect((await pageAt(count + 1)).entries).toMatchObject([{ path: `${ROOT}\\my-cart.ts` }])
})

it.each(['auto', 'everything', 'embedded'])(
  'shows what lies in an ignored folder that is typed: %s',
  async (engine) => {
    const files = ['web/node_modules/react/index.js', 'docs/08-refactor-editor/plan.md', 'src/reactive/a.ts']
    const { at } = searchWithEverything(files, { engine })
    await vi.waitFor(async () => expect((await at('react/')).slice(0, 2)).toEqual([files[2], files[0]]), 20_000)
  },
)

it("counts and pages around what a workspace's rules hide, and searches it by name", async () => {
  const { search, root, world } = searchWithEverything(['dist/a1.ts', 'dist/a2.ts', 'src/a3.ts'], {
    engine: 'everything',
  })
  world.realPaths[join(root, 'dist')] = `${ROOT}\\dist`
  const found = (args) => search.find(root, { query: '*.ts', path: '.', ...args })
  world.configure({ workspaceRules: [{ workspace: root, hide: ['/dist'] }] })
  expect(await found({ limit: 2 })).toMatchObject({ total: 1, entries: [{}], caveats: [] })
  expect(await found({ path: 'dist' })).toMatchObject({ total: 2, entries: [{}, {}] })

  world.configure({ workspaceRules: [{ workspace: root, hide: ['/d[i]st'] }] })
  expect(await found({})).toMatchObject({ total: 1, entries: [{}], caveats: [] })
  expect(await found({ limit: 2 })).toMatchObject({ total: 1, entries: [{}], caveats: [] })
  expect(await found({ path: 'dist' })).toMatchObject({ total: 2, entries: [{}, {}] })
})

it('says that hidden paths are counted in an answer that is too long to be read whole', async () => {
  const files = ['dist/a1.ts', 'dist/a2.ts', ...Array.from({ length: 2000 }, (_, at) => `src/b${at}.ts`)]
  const { search, root, world } = searchWithEverything(files, { engine: 'everything' })
  world.configure({ workspaceRules: [{ workspace: root, hide: ['/d[i]st'] }] })
  const found = (args) => search.find(root, { query: '*.ts', path: '.', limit: 2, ...args })
  const caveats = [expect.stringMatching(/^2 paths .* still counted in the total/)]
  expect(await found({})).toMatchObject({ total: 2002, entries: [], hidden: 2, caveats })
  const mayCount = [expect.stringMatching(/^The total may count paths/)]
  expect(await found({ offset: 2 })).toMatchObject({ total: 2002, entries: [{}, {}], caveats: mayCount })
})

it.each(['/Library/', 'library', '/Lib*/', '/Library/**'])(
  'gives the places of what %s hides to others',
  async (rule) => {
    const hidden = Array.from({ length: 100 }, (_, at) => `Library/p${at}/Player.cs`)
    const { at, root, world } = searchWithEverything([...hidden, 'Assets/PlayerController.cs'], {
      engine: 'everything',
    })
    world.configure({ workspaceRules: [{ workspace: root, hide: [rule] }] })
    expect(await at('player')).toEqual(['Assets/PlayerController.cs'])
  },
)

it.each(['everything', 'embedded'])('weighs no folder that is excluded: %s', async (engine) => {
  const files = ['Library/a', 'Library/b', 'Temp/a', 'Assets/Library/a']
  const { search, root, world } = searchWithEverything(files, { engine, excludedDirectories: ['Temp'] })
  world.configure({ workspaceRules: [{ workspace: root, hide: ['/Library/'] }] })
  const { workspaces } = await search.status({ roots: [root], weigh: true })
  expect(workspaces[0].weights).toEqual({ total: 3, folders: [{ name: 'Assets', entries: 3 }] })
})

it("sorts all of Everything's matches before it takes a page", async () => {
  const { search, root } = searchWithEverything(['a.log', 'b.log', 'c.log'], { engine: 'everything' })
  writeFiles(root, { 'c.log': 'largest' })
  const { entries, caveats } = await search.find(root, { query: '*.log', path: '.', sort: 'largest', limit: 1 })
  expect([entries, caveats]).toMatchObject([[{ path: join(root, 'c.log') }], []])
})

it('says of an empty find that Everything may lag', async () => {
  const { search, root } = searchWithEverything(['a.ts'], { engine: 'everything' })
  expect((await search.find(root, { query: 'zebra' })).caveats).toEqual([expect.stringContaining('can lag')])
})

it('weighs the heaviest folder among more than are counted', async () => {
  const files = [...Array.from({ length: 30 }, (_, at) => `a${at}/x`), 'zoo/1', 'zoo/2', 'zoo/3']
  const { search, root } = searchWithEverything(files, { engine: 'everything' })
  const { workspaces } = await search.status({ roots: [root], weigh: true })
  expect(workspaces[0].weights.folders[0]).toEqual({ name: 'zoo', entries: 4 })
})

it.each([
  [['web/js/app.js', '技术/app.md'], 'web/js/app.js'],
  [['技术/app.md'], '技术/app.md'],
])("lists a folder by its pinyin in DSH's order only when no path holds the text, among %j", async (files, first) => {
  const { root, search } = searchWithEverything(files, { engine: 'everything', ranking: 'dsh' })
  expect((await settledRows(search, root, 'js/app'))[0].path).toBe(first)
})

it.each(['everything', 'auto'])("fills a list in DSH's order with the letters in order, under %s", async (engine) => {
  const files = ['src/Button.tsx', 'node_modules/btn.js', 'node_modules/button.js']
  const { root, search } = searchWithEverything(files, { engine, ranking: 'dsh' })
  expect((await settledRows(search, root, 'btn')).map(({ path }) => path).sort()).toEqual(files.toSorted())
})
