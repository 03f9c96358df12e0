import { rmSync, symlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { makeTree, writeFiles } from '../support/tree.ts'
import { numbered, searchIn, soon } from './search-under-test.ts'

const files = [
  'a/reuser.ts',
  'a/user.ts',
  'b/user/x.md',
  'dist/user',
  'z/USER',
  '.git/user',
  'src/cart/index.ts',
  '部署.md',
]

it('lists exact names, prefixes, then the rest, with quiet paths last in each', async () => {
  const { found } = searchIn(files)
  expect(await found({ query: 'User' })).toEqual(['z/USER', 'b/user', 'dist/user', 'a/user.ts', 'a/reuser.ts'])
  expect(await found({ query: 'user', foldersOnly: true })).toEqual(['b/user'])
  expect(await found({ query: 'user/' })).toEqual(['b/user'])
  expect(await found({ query: 'user.??' })).toEqual(['a/user.ts'])
  expect(await found({ query: '**/user.ts' })).toEqual(['a/user.ts', 'a/reuser.ts'])
})

it('reads arguments that are no plain object', async () => {
  const { found } = searchIn(files)
  const given = [new Proxy({ query: 'reuser' }, {}), Object.create({ query: 'reuser' }), { query: 'reuser', log() {} }]
  for (const args of given) expect(await found(args)).toEqual(['a/reuser.ts'])
})

it.each([[undefined], ['*'], [' ']])('lists the whole scope for the query %j', async (query) => {
  expect(await searchIn(files).found({ query, path: 'src' })).toEqual(['src/cart', 'src/cart/index.ts'])
})

it.each([
  ['index cart', 'loose', 'src/cart/index.ts'],
  ['cart\\index', 'loose', 'src/cart/index.ts'],
  ['src//cart/./index.ts', 'loose', 'src/cart/index.ts'],
  ['bushu', 'loose', '部署.md'],
  ['index.ts:42:7', 'name', 'src/cart/index.ts'],
  ['"index.ts"', 'name', 'src/cart/index.ts'],
  ['ROOT/src/cart/index.ts#L4', 'name', 'src/cart/index.ts'],
])('reads %s, and says how', async (query, reading, path) => {
  const { search, root } = searchIn(files)
  const result = await search.find(root, { query: query.replace('ROOT', root) })
  expect(result).toMatchObject({ reading, total: 1, entries: [{ path: join(root, path) }] })
})

it.each([
  [{ query: 'src/**', filesOnly: true }],
  [{ query: 'src/**.ts' }],
  [{ query: 'ROOT/src/**/*.ts' }],
  [{ query: 'ROOT/**/index.t?' }],
  [{ query: 'ROOT/s*/cart/*.ts' }],
  [{ query: 'ROOT/src/**/*.ts', path: 'src' }],
  [{ query: '/src/cart/index.ts' }],
  [{ query: 'src/cart/index.ts', path: 'src' }],
  [{ query: 'src\\**\\*.ts', path: 'src' }],
  [{ query: 'cart/index.ts', path: 'src' }],
  [{ query: 'cart/index.ts', path: '..' }],
  [{ query: '../workspace/src/cart/index.ts' }],
])('follows the folders that %j spells', async (args) => {
  const { found, root } = searchIn(files)
  expect(await found({ ...args, query: args.query.replace('ROOT', root) })).toEqual(['src/cart/index.ts'])
})

it('never tries a subsequence', async () => {
  const { search, root } = searchIn(files)
  expect(await search.find(root, { query: 'idx' })).toMatchObject({
    total: 0,
    reading: 'name',
    caveats: [],
    scope: root,
  })
})

describe('path', () => {
  it.each([['src\\cart'], ['"src/cart/"'], ['SRC/Cart'], ['./src/cart\n']])('reads %j', async (path) => {
    expect(await searchIn(files).found({ query: 'index', path })).toEqual(['src/cart/index.ts'])
  })

  it('reaches into a version-control or excluded folder that it names', async () => {
    const { found } = searchIn(files, { excludeInQuery: ['a'], excludedDirectories: ['b'] })
    expect(await found({ query: 'user' })).toEqual(['z/USER', 'dist/user'])
    expect(await found({ query: 'user', path: '.git' })).toEqual(['.git/user'])
    expect(await found({ query: 'user.ts', path: 'a' })).toEqual(['a/user.ts', 'a/reuser.ts'])
    expect(await found({ query: 'user', path: 'b' })).toEqual(['b/user'])
  })

  it('walks a folder outside the workspace, and keeps no index of it', async () => {
    const { search, root } = searchIn(files)
    const outside = makeTree(['far/user.ts'])
    expect((await search.find(root, { query: 'user', path: outside })).entries).toEqual([
      { path: join(outside, 'far/user.ts'), kind: 'file' },
    ])
    expect((await search.workspaceStatus(outside)).index).toBeUndefined()
  })

  it("leaves the workspace's rules behind in a folder outside it", async () => {
    const { found, root, settings } = searchIn(['../outside/a.log', 'b.log'])
    settings.workspaceRules = [{ workspace: root, hide: ['*.log'] }]
    expect(await found({ query: 'log', path: '../outside' })).toEqual(['../outside/a.log'])
  })

  it('is confined by findScope, through links and absolute queries too', async () => {
    const { search, root } = searchIn(files, { findScope: 'workspace' })
    const outside = makeTree(['secret.txt'])
    symlinkSync(outside, join(root, 'link'), 'junction')
    for (const args of [{ path: outside }, { path: '..' }, { path: 'link' }, { query: join(outside, 'secret.txt') }]) {
      await expect(search.find(root, args)).rejects.toMatchObject({ code: 'OUTSIDE_WORKSPACE' })
    }
  })
})

it.each([
  [{ path: 'nowhere' }, /nowhere does not exist/],
  [{ path: 'a/user.ts' }, /is a file/],
  [{ foldersOnly: true, filesOnly: true }, /foldersOnly and filesOnly/],
  [{ limit: 0 }, /limit/],
  [{ limit: 501 }, /limit .* 500/],
  [{ limit: 1.5 }, /limit/],
  [{ offset: -1 }, /offset/],
  [{ query: 'a'.repeat(1025) }, /1024/],
  [{ path: './'.repeat(513) }, /1024/],
])('refuses %j', async (args, cause) => {
  await expect(searchIn(files).found(args)).rejects.toThrow(cause)
})

it('sees a file written just before each call', async () => {
  const { found, root } = searchIn(['src/app.ts'])
  for (const name of numbered(25, (n) => `src/${n % 3 ? '' : `new${n}/`}made${n}.ts`)) {
    writeFiles(root, [name])
    expect(await found({ query: name.split('/').pop() })).toEqual([name])
  }
})

it("keeps a workspace's rules in a folder that is walked because the index is cut", async () => {
  const files = ['pkg/hidden/token.txt', 'pkg/token.md', 'pkg/token.log', ...numbered(40, (at) => `a${at}.ts`)]
  const { root, settings, search, found } = searchIn(files, { maxIndexEntries: 20 })
  settings.workspaceRules = [{ workspace: root, hide: ['/pkg/hidden/', '*.log', '/token.md'] }]
  expect(await found({ query: 'token', path: 'pkg' })).toEqual(['pkg/token.md'])
  const { paths } = await search.findProjectFiles(root, { query: 'token', scope: 'pkg', limit: 5 })
  expect(paths).toEqual(['pkg/token.md'])
  expect(await found({ query: 'token', path: 'pkg/hidden' })).toEqual(['pkg/hidden/token.txt'])
})

it('cuts the ignored files of a project folder before the project', async () => {
  const logs = numbered(60, (at) => `logs/${at}.log`)
  const { root, search, found } = searchIn([...logs, 'src/app/invoice.ts'], { maxIndexEntries: 50 })
  writeFiles(root, { '.gitignore': '*.log' })
  expect(await found({ query: 'invoice' })).toEqual(['src/app/invoice.ts'])
  const { index } = await search.workspaceStatus(root)
  expect([index.isCut, index.entries < 60]).toEqual([true, true])
})

it("keeps an ignored file of the project's folders, and the project whole, when the rest is cut", async () => {
  const files = ['src/a.ts', 'src/conf.local', ...numbered(60, (at) => `node_modules/${at}.js`)]
  const { root, search, found } = searchIn(files, { maxIndexEntries: 50 })
  writeFiles(root, { '.gitignore': '*.local' })
  await found({})
  writeFiles(root, ['src/b.ts'])
  expect(await found({ query: 'conf' })).toEqual(['src/conf.local'])
  expect((await search.findProjectFiles(root, { query: 'b', limit: 5 })).caveats).toEqual([])
})

it.each(['data/*', '/data/**'])('searches a folder whose entries %s hides, when it is named', async (rule) => {
  const { root, settings, found } = searchIn(['data/report.csv'])
  settings.workspaceRules = [{ workspace: root, hide: [rule] }]
  expect([await found({ query: 'rep' }), await found({ query: 'rep', path: 'data' })]).toEqual([
    [],
    ['data/report.csv'],
  ])
})

it.runIf(process.platform === 'linux')(
  'takes a path for the folder that it may mean, and null for no query',
  async () => {
    const { found } = searchIn(['BUILD', 'build/a.ts'])
    expect(await found({ path: 'Build', query: null })).toEqual(['build/a.ts'])
    expect(await found({ query: null })).toHaveLength(3)
  },
)

it.skipIf(process.platform === 'win32')(
  'finds a link to a file of the workspace by way of a linked parent',
  async () => {
    const { root, found } = searchIn(['AGENTS.md'])
    const alias = join(makeTree(), 'home')
    symlinkSync(dirname(root), alias)
    symlinkSync(join(alias, basename(root), 'AGENTS.md'), join(root, 'CLAUDE.md'))
    expect(await found({ query: 'claude' })).toEqual(['CLAUDE.md'])
  },
)

it('keeps what a folder held when it changes after the project has filled the index', async () => {
  const files = [
    ...numbered(30, (at) => `node_modules/${at}.js`),
    ...numbered(5, (at) => `dist/want${at}.js`),
    'src/a.ts',
  ]
  const { root, found } = searchIn(files, { maxIndexEntries: 50 })
  expect(await found({ query: 'want' })).toHaveLength(5)
  writeFiles(
    root,
    numbered(30, (at) => `src/${at}.ts`),
  )
  await found({})
  writeFiles(root, ['dist/want9.js'])
  expect(await found({ query: 'want' })).toHaveLength(5)
})

it.skipIf(process.platform === 'win32')('recovers when the folder that Node was started in is made anew', async () => {
  const { root, found } = searchIn(['a.ts'])
  const before = process.cwd()
  onTestFinished(() => process.chdir(before))
  process.chdir(root)
  process.cwd()
  rmSync(root, { recursive: true })
  writeFiles(root, ['b.ts'])
  await soon(async () => expect(await found({})).toEqual(['b.ts']))
})

it.each(['R', 'c'])('takes /%s/ for a folder, and for no drive', async (name) => {
  expect(await searchIn([`${name}/plot.txt`]).found({ query: `/${name}/` })).toEqual([name])
})
