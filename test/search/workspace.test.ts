import { symlinkSync, utimesSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { commitAll, git } from '../disk/support.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { numbered, searchIn, soon } from './search-under-test.ts'

it('follows an edit of .gitignore, and a file that is force-added', async () => {
  const { at, root } = searchIn({ '.gitignore': '', 'a/cart.ts': '', 'b/c/cart.ts': '' }, { rankRecent: false })
  git(root, 'init', '-q')
  await soon(async () => expect(await at('cart')).toEqual(['a/cart.ts', 'b/c/cart.ts']))
  writeFiles(root, { '.gitignore': 'a/' })
  await soon(async () => expect(await at('cart')).toEqual(['b/c/cart.ts', 'a/cart.ts']))
  git(root, 'add', '-f', 'a/cart.ts')
  await soon(async () => expect(await at('cart')).toEqual(['a/cart.ts', 'b/c/cart.ts']))
})

it('gives the project the room of a folder that is ignored after the index was cut', async () => {
  const data = numbered(300, (number) => `data/${number % 10}/${number}.csv`)
  const { root, search } = searchIn([...data, ...numbered(50, (number) => `src/a/b/tax${number}.ts`)], {
    maxIndexEntries: 200,
  })
  const paths = async () => (await search.findProjectFiles(root, { query: 'tax49', limit: 1 })).paths
  expect(await paths()).toEqual([])
  writeFiles(root, { '.gitignore': 'data/' })
  await soon(async () => expect(await paths()).toEqual(['src/a/b/tax49.ts']))
})

it('takes the default of a setting that is given as undefined', async () => {
  const { at } = searchIn(['src/cart.ts'], { excludeInQuery: undefined, maxResults: undefined })
  await soon(async () => expect(await at('cart')).toEqual(['src/cart.ts']))
})

describe('warm', () => {
  it('reads the project alone', async () => {
    const { search, root } = searchIn(['src/a.ts', 'node_modules/x/y.js'])
    await search.warm(root)
    await soon(async () =>
      expect((await search.workspaceStatus(root)).index).toMatchObject({ state: 'ready', entries: 3 }),
    )
  })

  it('leaves a home folder and what holds it alone', async () => {
    const { search, root } = searchIn(['a.ts'])
    vi.stubEnv('HOME', root).stubEnv('USERPROFILE', root)
    onTestFinished(() => void vi.unstubAllEnvs())
    for (const folder of [root, dirname(root)]) {
      await search.warm(folder)
      expect((await search.workspaceStatus(folder)).index).toBeUndefined()
    }
  })
})

it('says when a listing has more entries than rows', async () => {
  const { at, search, root } = searchIn([...numbered(21, (n) => `many/${n}`), ...numbered(20, (n) => `fits/${n}`)])
  const isCut = async (text) =>
    (await at(text)).length === 20 && (await search.workspaceStatus(root)).lastAnswer.isListingCut
  expect([await isCut('many/'), await isCut('fits/')]).toEqual([true, false])
})

it('counts what is hidden behind a followed link, and ends in a circle', async () => {
  const { search, root } = searchIn(['a.psd'], { followLinks: true })
  const shared = makeTree(['art/b.psd', 'art/c.psd'])
  symlinkSync(shared, join(root, 'shared'), 'junction')
  symlinkSync(shared, join(shared, 'art/back'), 'junction')
  symlinkSync(shared, join(root, 'again'), 'junction')
  symlinkSync(root, join(root, 'self'), 'junction')
  expect(await search.countHidden(root, { files: ['*.psd'] })).toMatchObject({ files: [5], isLowerBound: false })
})

it('keeps a cut index, and its warning, when the folders of all workspaces are counted', async () => {
  const { search, root } = searchIn(numbered(150, String), { maxIndexEntries: 100 })
  const roots = [root, makeTree(numbered(40, String))]
  await search.status({ roots, weigh: true })
  expect((await search.workspaceStatus(root)).index?.isCut).toBe(true)
})

it('counts what each entry hides, saved or not', async () => {
  const files = ['Library/a/b.meta', 'src/Library.txt', 'src/x.meta', 'dist/a.log', 'keep.log', '.git/HEAD']
  const { search, root } = searchIn(files, { excludeInQuery: ['Library'] })
  const entries = { folders: ['library', 'a, b'], files: ['*.meta'], rules: ['/dist', '*.log', '!keep.log', '# note'] }
  expect(await search.countHidden(root, entries)).toEqual({
    folders: [3, 0],
    files: [2],
    rules: [2, 1, 1, 0],
    total: 9,
    isLowerBound: false,
  })
})

it.each([
  ['/src/gen/', 2],
  ['src/*', 4],
  ['src/**', 4],
  ['**/gen/*.ts', 1],
  ['gen/ ', 2],
  ['!src/a.ts', 1],
  ['src/#b', 1],
  ['/[Ss]rc/?.ts', 1],
  ['a.ts/', 0],
  ['src/gen/[^/]*', 1],
])('counts %j, by a rule of any form, as %i', async (rule, count) => {
  const { search, root } = searchIn(['src/gen/x.ts', 'src/a.ts', 'src/#b', 'a.ts'])
  const { rules } = await search.countHidden(root, { rules: [rule] })
  expect(rules).toEqual([count])
})

it('hides and counts by a rule that was pasted as a path', async () => {
  const others = ['src/.cache/e.txt', 'café/f.txt'.normalize('NFD')]
  const root = makeTree(['Library/a.txt', 'Art/Raw/b.txt', 'Logs/c.txt', 'src/Library/d.txt', ...others])
  const hide = ['./Library', 'Art\\Raw', join(root, 'Logs'), 'src\\.cache', 'café/']
  const { search } = searchIn([], { workspaceRules: [{ workspace: root, hide }] })
  expect((await search.find(root, { query: '*.txt' })).entries).toMatchObject([
    { path: join(root, 'src/Library/d.txt') },
  ])
  expect((await search.countHidden(root, { rules: hide })).rules).toEqual([2, 2, 2, 2, 2])
})

it('sorts what it finds by time or size, page by page', async () => {
  const { search, root } = searchIn({ 'a.log': '22', 'd/b.log': '333', 'c.log': '1' })
  for (const [age, name] of ['c.log', 'a.log', 'd/b.log'].entries()) utimesSync(join(root, name), 0, 1000 - age)
  expect((await search.find(root, { query: '*.log', sort: 'newest', limit: 2 })).entries).toEqual([
    { path: join(root, 'c.log'), kind: 'file', modified: 1_000_000, size: 1 },
    { path: join(root, 'a.log'), kind: 'file', modified: 999_000, size: 2 },
  ])
  expect(await search.find(root, { sort: 'largest', offset: 1 })).toMatchObject({
    total: 3,
    entries: [{ size: 2 }, { size: 1 }],
  })
})

it('sorts thousands of matches as one list', async () => {
  const { found, root } = searchIn([...numbered(4100, (n) => `${n}.log`), 'deep/last.log'])
  writeFiles(root, { 'deep/last.log': 'largest' })
  expect(await found({ query: '*.log', sort: 'largest', limit: 1 })).toEqual(['deep/last.log'])
})

it.each([
  ['src/*.ts', ['src/a.ts', 'pkg/src/d.ts']],
  ['src/**/*.ts', ['src/a.ts', 'pkg/src/d.ts', 'src/deep/b.ts']],
  ['*src/*.ts', ['src/a.ts', 'websrc/c.ts', 'pkg/src/d.ts']],
])('keeps the segments of %s', async (query, paths) => {
  expect(await searchIn(['src/a.ts', 'src/deep/b.ts', 'websrc/c.ts', 'pkg/src/d.ts']).found({ query })).toEqual(paths)
})

it("ranks the project's files alone for a tool, and says which folders it left out", async () => {
  const { search, root } = searchIn({
    '.gitignore': '*.log\ngen/',
    'src/invoice.ts': '',
    'invoice/x': '',
    'invoice.log': '',
    'gen/invoice.ts': '',
  })
  git(commitAll(root), 'worktree', 'add', '-q', 'wt')
  expect(await search.findProjectFiles(root, { query: 'invioce', limit: 5 })).toMatchObject({
    paths: ['src/invoice.ts'],
    totalFiles: 3,
    isExact: false,
    otherFolders: ['wt', 'gen'],
  })
  expect((await search.findProjectFiles(root, { query: 'invoice', scope: 'gen', limit: 5 })).paths).toEqual([
    'gen/invoice.ts',
  ])
})

it('gives a settled first row before a huge ignored folder, and the rest when asked again', async () => {
  const cache = Array.from({ length: 250_100 }, (_, at) => `cache/${at % 50}/${at}`)
  const { at, root, search } = searchIn([
    'src/cart.ts',
    'src/descartes.ts',
    'cache/cart.js',
    'cache/artes.js',
    ...cache,
  ])
  writeFiles(root, { '.gitignore': 'cache/' })
  await search.find(root, { query: 'cart', path: '.' })

  expect(await at('cart')).toEqual(['src/cart.ts'])
  expect((await search.workspaceStatus(root)).lastAnswer.isPartial).toBe(true)
  expect(await at('cart')).toEqual(['src/cart.ts', 'cache/cart.js'])
  expect(await at('artes')).toEqual(['cache/artes.js', 'src/descartes.ts'])
}, 180_000)

it("ranks a tool's files with typos and current work, whatever the order of @", async () => {
  const { search, root } = searchIn(['a/invoice.ts', 'b/invoice.ts'], { ranking: 'dsh', fuzzyFallback: false })
  const paths = async () => (await search.findProjectFiles(root, { query: 'invioce', limit: 5 })).paths
  expect(await paths()).toEqual(['a/invoice.ts', 'b/invoice.ts'])
  await soon(async () => {
    await search.noteUse(root, 'b/invoice.ts')
    expect(await paths()).toEqual(['b/invoice.ts', 'a/invoice.ts'])
  })
})

it.each([0, 1])('weighs the workspace at place %i alone, and reads no other', async (only) => {
  const { search, root } = searchIn(['a/1'])
  const { workspaces } = await search.status({ roots: [root, makeTree(['b/1'])], weigh: true, only })
  expect(workspaces[only]).toMatchObject({ weights: { total: 2 } })
  expect(workspaces[1 - only]).toMatchObject({ weights: undefined, index: undefined })
})

it('weighs the heaviest folder first', async () => {
  const { search, root } = searchIn(['a/1', 'b/1', 'b/deep/2', 'c/1', 'c/2'])
  const { workspaces } = await search.status({ roots: [root], weigh: true })
  expect(workspaces[0].weights.folders.map(({ name }) => name)).toEqual(['b', 'c', 'a'])
})

it("leaves most rows of a bare @ to the root's entries, however much is worked on", async () => {
  const used = numbered(25, (n) => `src/${n}.ts`)
  const { at, search, root } = searchIn([...used, 'README.md'])
  for (const path of used) await search.noteUse(root, path)
  await soon(async () => expect((await at('')).slice(8)).toEqual(['src', 'README.md']))
})
