// What glob, fffind and ffgrep must agree on.
import { existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, describe, expect, it } from 'vitest'
import { commitAll } from '../disk/support.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { filled, isWindows, makeRepository, toolsForSuite, withSlashes } from './support.ts'

const fff = toolsForSuite()

describe.skipIf(isWindows)('a link to a file', () => {
  const root = makeTree(filled(['AGENTS.md', 'a.json']))
  beforeAll(() => {
    symlinkSync('AGENTS.md', join(root, 'GUIDE.md'))
    symlinkSync(join(makeTree(filled(['b.json'])), 'b.json'), join(root, 'conf.json'))
  })
  const leftOut = (name) => [`Links to files were left out: ${name}. To search one, pass it as path.`]

  it('is named by glob where an ordinary file takes its place', async () => {
    expect(await fff.glob(root, '*.md')).toMatchObject({ paths: ['AGENTS.md'], notes: leftOut('GUIDE.md') })
    expect(await fff.glob(root, 'a.*')).toMatchObject({ paths: ['a.json'], notes: [] })
    expect((await fff.glob(root, 'GUIDE.md')).text).toMatch(/^GUIDE.md\n\n[^\n]*through a link\.\)$/)
  })

  it.each([{ path: 'app' }, { include: 'app/*.json' }, { exclude: 'shared' }])(
    'is named by ffgrep when %j leaves its file out',
    async (args) => {
      const other = makeTree(filled(['app/a.json', 'shared/conf.json']))
      symlinkSync('../shared/conf.json', join(other, 'app/conf.json'))
      expect((await fff.grep(other, 'needle', args)).notes).toEqual(leftOut('app/conf.json'))
      expect((await fff.grep(other, 'needle')).notes).toEqual([])
    },
  )

  it('is named by ffgrep and fffind unless its file is searched', async () => {
    expect((await fff.grep(root, 'needle')).notes).toEqual(leftOut('conf.json'))
    expect((await fff.grep(root, 'needle', { include: 'GUIDE.md' })).notes).toContain(leftOut('GUIDE.md')[0])
    expect((await fff.find(root, '*.json')).notes).toEqual(leftOut('conf.json'))
    expect((await fff.find(root, 'GUIDE.*')).notes).toEqual([])
    expect(await fff.places(root, 'needle', { path: 'conf.json' })).toEqual(['conf.json:1'])
  })
})

describe('a list of patterns', () => {
  const root = makeTree(filled(['a.ts', 'b.tsx', 'c.md']))

  it('may have a space after a comma in braces', async () => {
    expect(withSlashes((await fff.glob(root, '*.{ts, tsx}')).paths).sort()).toEqual(['a.ts', 'b.tsx'])
    expect(await fff.places(root, 'needle', { include: '*.{ts, tsx}' })).toEqual(['a.ts:1', 'b.tsx:1'])
  })

  it.each(['glob', 'find'])('without braces gets a hint from %s', async (tool) => {
    expect((await fff[tool](root, '*.ts,*.md')).text).toContain('use braces')
    expect((await fff[tool](root, '*.{py,rb}')).text).not.toContain('use braces')
  })
})

describe('a path in another case or form', () => {
  const root = makeTree(filled(['Src/Café/a.ts', 'docs/a.md', 'DOCS/b.md']))
  const path = 'src\\CAFE\u0301'

  it("is found by every tool, and shown in the disk's own", async () => {
    expect(withSlashes((await fff.glob(root, '*.ts', { path })).paths)).toEqual(['Src/Café/a.ts'])
    expect(await fff.paths(root, 'a.ts', { path })).toEqual(['Src/Café/a.ts'])
    expect(await fff.places(root, 'needle', { path: `${path}/A.TS` })).toEqual(['Src/Café/a.ts:1'])
  })

  // Where case counts, a link stands for the second spelling.
  it("is shown in the disk's own where the system opens both", async () => {
    const top = makeTree(filled(['src/Cart.ts']))
    if (!existsSync(join(top, 'SRC'))) symlinkSync('src', join(top, 'SRC'))
    const found = async (args) => (await fff.search.find(top, args)).entries.map((entry) => entry.path)
    expect(await fff.places(top, 'needle', { path: 'SRC' })).toEqual(['src/Cart.ts:1'])
    expect(await fff.paths(top, '*.ts', { path: join(top, 'SRC') })).toEqual(['src/Cart.ts'])
    expect((await fff.glob(top, join(top, 'SRC/*.ts'))).paths).toEqual([join('src/Cart.ts')])
    expect(await found({ query: 'cart', path: 'SRC' })).toEqual([join(top, 'src/Cart.ts')])
    expect(await found({ query: join(top, 'SRC/cart') })).toEqual([join(top, 'src/Cart.ts')])
  })

  it.skipIf(existsSync(join(root, 'Docs')))('is refused where it may mean two folders', async () => {
    await expect(fff.grep(root, 'needle', { path: 'Docs' })).rejects.toThrow(/may mean (docs, DOCS|DOCS, docs)/)
    expect(await fff.places(root, 'needle', { path: 'Docs/b.md' })).toEqual(['DOCS/b.md:1'])
  })
})

it.each(['Acme, Inc', 'Acme, Inc/Doe, Jo'])('takes a full path in %s for one entry of a list', async (folder) => {
  const root = join(makeTree(filled(['src/a.ts', 'b.ts', 'dist/c.js'].map((path) => `${folder}/${path}`))), folder)
  expect(await fff.places(root, 'needle', { include: join(root, 'src/*.ts') })).toEqual(['src/a.ts:1'])
  expect(await fff.places(root, 'needle', { exclude: join(root, 'src') })).toEqual(['b.ts:1'])
  expect((await fff.glob(root, '*.js', { include: join(root, 'dist') })).paths).toEqual([join('dist/c.js')])
})

it.each(['file:///', 'file:/'])('reads a URL that starts with %s wherever it takes a path', async (start) => {
  const root = makeTree(filled(['my src/a.ts', 'b.ts', 'dist/c.js']))
  const url = (path) => pathToFileURL(join(root, path)).href.replace('file:///', start)
  expect(await fff.places(root, 'needle', { path: url('my src') })).toEqual(['my src/a.ts:1'])
  expect(await fff.places(root, 'needle', { exclude: url('my src') })).toEqual(['b.ts:1'])
  expect(await fff.paths(root, url('my src/a.ts'))).toEqual(['my src/a.ts'])
  expect(await fff.search.complete(root, url('my src/a.ts'))).toEqual([{ path: 'my src/a.ts', kind: 'file' }])
  expect((await fff.glob(root, '*.js', { include: [url('dist')] })).paths).toEqual([join('dist/c.js')])
})

it("searches a repository's quiet folders, as grep does", async () => {
  const root = makeRepository(filled(['generated/api.ts']))
  fff.configure({ quietDirectories: ['generated'] })
  expect(await fff.places(root, 'needle')).toEqual(['generated/api.ts:1'])
  expect(await fff.paths(root, 'api*')).toEqual(['generated/api.ts'])
  expect((await fff.find(root, 'api')).text).toMatch(/left out, such as generated\. To search one, pass it as path/)
})

it("keeps the workspace's rules when path reaches it under another name", async () => {
  const root = makeTree(filled(['src/tax.ts', 'private/tax.ts']))
  const path = join(root, '../alias')
  symlinkSync(root, path, 'junction')
  fff.configure({ workspaceRules: [{ workspace: root, hide: ['/private/'] }] })
  expect(await fff.places(root, 'needle', { path })).toEqual(['src/tax.ts:1'])
  expect(await fff.paths(root, 'tax', { path })).toEqual(['src/tax.ts'])
  expect(withSlashes((await fff.glob(root, '*.ts', { path })).paths)).toEqual(['src/tax.ts'])
})

it('searches an ignored clone that path names as a project of its own', async () => {
  const inner = { '.gitignore': 'gen/', 'src/util.ts': 'needle', 'gen/util.ts': 'needle' }
  const root = makeTree({ '.gitignore': 'repos/' })
  writeFiles(join(root, 'repos/api'), inner)
  commitAll(join(root, 'repos/api'))
  const [path, own] = ['repos/api', 'repos/api/src/util.ts']
  expect(await fff.places(root, 'needle', { path })).toEqual([`${own}:1`])
  expect(await fff.paths(root, 'util', { path })).toEqual([own])
  expect((await fff.glob(root, '*.ts', { path })).paths).toEqual([join(own)])
  expect(await fff.places(root, 'needle', { path: `${path}/gen` })).toEqual(['repos/api/gen/util.ts:1'])
  writeFiles(root, { 'repos/cache/.git': '', 'repos/cache/.gitignore': '*', 'repos/cache/a.py': 'needle' })
  expect(await fff.places(root, 'needle', { path: 'repos/cache' })).toEqual(['repos/cache/a.py:1'])
})
