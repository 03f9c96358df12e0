// Which files ffgrep searches.
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { runRipgrep } from '../../src/ripgrep/run.ts'
import { commitAll } from '../disk/support.ts'
import { git } from '../support/cases.ts'
import { makeTree, withoutRoot, writeFiles } from '../support/tree.ts'
import { filled, isWindows, makeRepository, placeOf, RIPGREP, toolsForSuite, withSlashes } from './support.ts'

const fff = toolsForSuite()

describe('path', () => {
  const folders = ['a b', 'axb', '[id]', 'i', '文\u3000档', '{a,i}', '!(x)', 'src', 'x/src', 'src2']
  const ignored = ['node_modules/left/dist/f', 'src/debug.log', 'src/dist/f', '.env']
  const root = makeRepository({
    ...filled([...folders.map((folder) => `${folder}/f`), ...ignored]),
    '.gitignore': 'node_modules/\ndist/\n*.log\n.env\n',
  })

  it.each(folders)('keeps to the folder %j', async (path) => {
    expect(await fff.grep(root, 'needle', { path })).toMatchObject({
      totalFiles: 1,
      items: [{ path: join(path, 'f') }],
    })
  })

  it.each([
    ['node_modules/left', 'node_modules/left/dist/f'],
    ['src/dist', 'src/dist/f'],
    ['src/debug.log', 'src/debug.log'],
    ['.env', '.env'],
    ['"src\\f"', 'src/f'],
    [join(root, 'src'), 'src/f'],
  ])('reaches %j', async (path, file) => {
    expect(await fff.places(root, 'needle', { path })).toEqual([`${file}:1`])
    expect(await fff.paths(root, '*', { path, useGlob: true })).toEqual([file])
  })

  it("obeys the repository's ignore file in a workspace below its top", async () => {
    expect(await fff.places(join(root, 'src'), 'needle')).toEqual(['f:1'])
  })

  it('gives absolute paths outside the workspace, and keeps the spelling of a link', async () => {
    writeFiles(dirname(root), filled(['outside/f']))
    symlinkSync(join(dirname(root), 'outside'), join(root, 'link'), 'junction')
    expect((await fff.grep(root, 'needle', { path: '../outside' })).items[0].path).toBe(
      join(dirname(root), 'outside', 'f'),
    )
    expect(await fff.places(root, 'needle', { path: 'link' })).toEqual(['link/f:1'])
  })

  it.each([false, true])(
    'alone leads through a linked folder, which is named, with followLinks %s',
    async (followLinks) => {
      const root = makeTree()
      symlinkSync(makeTree(filled(['f'])), join(root, 'link'), 'junction')
      fff.configure({ followLinks })
      expect((await fff.grep(root, 'needle')).text).toMatch(/^Found no .*Linked folders were not followed: link\./s)
    },
  )

  it("keeps the workspace's rules below basePath, as fffind does", async () => {
    const workspace = makeTree(filled(['src/a.ts', 'src/a.meta', 'src/gen/a.ts', 'a.md']))
    fff.configure({ basePath: 'src', workspaceRules: [{ workspace, hide: ['/src/gen/', '*.meta'] }] })
    expect(await fff.places(workspace, 'needle')).toEqual(['a.ts:1'])
    for (const query of ['a', 'a.*']) expect(await fff.paths(workspace, query)).toEqual(['a.ts'])
    expect(await fff.paths(workspace, 'a', { path: 'gen' })).toEqual(['gen/a.ts'])
  })

  it.each([
    ['no rules of its own', [], ['api_client.ts', 'db.snap', 'db.ts']],
    ['rules of its own', ['/db.snap'], ['api_client.ts', 'db.ts']],
  ])("has the workspace's rules in and beside a basePath with %s", async (_, own, shown) => {
    const inside = ['api_client.ts', 'db.ts', 'db.snap', 'db.meta', 'gen/db.ts'].map((name) => `x/api/${name}`)
    const workspace = makeTree(filled([...inside, 'x/lib/b.ts', 'x/lib/b.meta', 'x/lib/out/b.ts']))
    const workspaceRules = [
      { workspace, hide: ['*.meta', '/x/api/gen/', '/x/lib/out/'] },
      { workspace: join(workspace, 'x', 'api'), hide: own },
    ]
    fff.configure({ basePath: 'x/api', workspaceRules })
    const [beside] = withSlashes([join(workspace, 'x', 'lib', 'b.ts')])
    expect(await fff.places(workspace, 'needle')).toEqual(shown.map((name) => `${name}:1`))
    expect((await fff.paths(workspace, 'db')).sort()).toEqual(shown.slice(1))
    expect(await fff.paths(workspace, 'api')).toEqual(['api_client.ts'])
    expect(await fff.places(workspace, 'needle', { path: '../lib' })).toEqual([`${beside}:1`])
    for (const query of ['b', 'b.*']) expect(await fff.paths(workspace, query, { path: '../lib' })).toEqual([beside])
    expect(await fff.paths(workspace, 'b', { path: '../lib/out' })).toHaveLength(1)
  })

  it('starts from basePath when that is set', async () => {
    fff.configure({ basePath: join(root, 'x') })
    expect(await fff.grep(makeTree(), 'needle')).toMatchObject({
      base: join(root, 'x'),
      items: [{ path: join('src', 'f') }],
    })
    fff.configure({ basePath: 'nowhere' })
    await expect(fff.grep(root, 'needle')).rejects.toThrow('basePath is not a folder')
  })

  it("opens a folder of the user's exclusions, which is otherwise left out and named", async () => {
    const unity = makeTree(filled(['Library/a/f', 'x/LIBRARY/f', 'Library.txt', 'LibraryBeta/f', 'cmake-out/f']))
    fff.configure({ excludeInQuery: ['library', 'cmake-*'] })
    expect(await fff.places(unity, 'needle')).toEqual(['Library.txt:1', 'LibraryBeta/f:1'])
    expect((await fff.grep(unity, 'needle')).text).toMatch(/excluded by the user's settings: .*Library.*LIBRARY/)
    expect(await fff.places(unity, 'needle', { path: 'Library' })).toEqual(['Library/a/f:1'])
  })

  it('leaves out an excluded folder in any script, case and Unicode form, however long its name', async () => {
    const long = 'сгенерированные_промежуточные_файлы_сборки'
    const hidden = [
      `${long.toUpperCase()}/a/f`,
      `x/${long}/f`,
      'CAFÉ 1/f'.normalize('NFD'),
      '보고서/f'.normalize('NFD'),
    ]
    const root = makeTree(filled([...hidden, `${long}2/f`, 'cafe 1/f']))
    fff.configure({ excludeInQuery: [long, 'café*', '보고서'] })
    expect(await fff.places(root, 'needle')).toEqual(['cafe 1/f:1', `${long}2/f:1`])
  })
})

describe('the project', () => {
  it('holds force-added files and tracked build folders, and says which folders it left out', async () => {
    const tracked = ['.github/ci', 'out/kept', 'src/build/plan', 'x.ini']
    const root = makeRepository({ ...filled([...tracked, 'out/made', 'y.ini']), '.gitignore': '/out\n*.ini' })
    git(root, 'add', '-f', '.gitignore', ...tracked)
    git(root, 'commit', '-m', 'First')
    git(root, 'worktree', 'add', '--detach', 'wt')
    const { items, notes } = await fff.grep(root, 'needle', { output: 'files' })
    expect(withSlashes(items.map(({ path }) => path))).toEqual(tracked)
    expect(notes).toEqual([expect.stringContaining('worktrees were left out: wt.')])
    expect((await fff.grep(root, 'absent')).text).toMatch(/Git-ignored .*y\.ini/)
    writeFiles(root, filled(['wt/y.ini']))
    expect(await fff.places(root, 'needle', { path: 'wt' })).toEqual(tracked.map((path) => `wt/${path}:1`))
  })

  it('holds a new build folder in a repository; elsewhere the answer names it', async () => {
    const files = filled(['a', 'src/build/b'])
    expect(await fff.places(makeRepository(files), 'needle')).toEqual(['a:1', 'src/build/b:1'])
    expect((await fff.grep(makeTree(files), 'needle')).text).toMatch(
      /^Found 1 .*build folders were left out: src.build/s,
    )
  })

  it('holds all of a folder that ignores itself, when path names it', async () => {
    const root = makeRepository({ ...filled(['env/a', 'env/lib/b']), 'env/.gitignore': '*' })
    expect(await fff.places(root, 'needle')).toEqual([])
    expect(await fff.places(root, 'needle', { path: 'env' })).toEqual(['env/a:1', 'env/lib/b:1'])
    expect(await fff.places(root, 'needle', { path: 'env/lib' })).toEqual(['env/lib/b:1'])
  })

  it('lacks what workspaceRules hide', async () => {
    const root = makeTree(filled(['a', 'b', 'c.snap', 'gen/d']))
    fff.configure({ workspaceRules: [{ workspace: root, hide: ['*.snap', '/gen'] }] })
    expect(await fff.places(root, 'needle')).toEqual(['a:1', 'b:1'])
    expect(await fff.places(root, 'needle', { path: 'gen' })).toEqual(['gen/d:1'])
    expect((await fff.grep(root, 'needle', { path: makeTree(filled(['e.snap'])) })).totalMatched).toBe(1)
  })

  it('names what the settings hide, when nothing else matches', async () => {
    const root = makeTree(filled(['a.snap', 'b.meta']))
    fff.configure({ workspaceRules: [{ workspace: root, hide: ['*.snap'] }], excludeFilePatterns: ['*.meta'] })
    expect((await fff.grep(root, 'needle')).text).toMatch(/^Found no .*settings: a\.snap, b\.meta/s)
  })

  it('is searched whole when its paths are too long for one command', async () => {
    const paths = Array.from({ length: 2000 }, (_, n) => `${'x'.repeat(150)}${n}.ts`)
    const root = makeTree(filled([...paths, 'other.md']))
    expect((await fff.grep(root, 'needle', { include: '*.ts' })).totalMatched).toBe(2000)
  })
})

it.each([
  ['*\n!*/\n!*.py\n.venv/', 'src', ['src/a.py:1']],
  ['*\n!*/\n!*.py\ndata/*', 'data', ['data/b.csv:1']],
  ['data/**\n!data/**/', 'data', ['data/b.csv:1']],
])('under the rules %j, searches the path %s whole only if it is itself ignored', async (rules, path, places) => {
  const files = filled(['src/a.py', 'src/dump.csv', 'src/.venv/x.py', 'data/b.csv'])
  expect(await fff.places(makeRepository({ ...files, '.gitignore': rules }), 'needle', { path })).toEqual(places)
})

it("keeps to a repository's list of allowed names, and searches an ignored folder with exceptions whole", async () => {
  const root = makeTree({
    ...filled(['app/src/a.ts', 'app/node_modules/b.js', 'tmp/c.log', 'lib/d.ts', 'lib/e.log']),
    ...{ 'app/.gitignore': '/*\n!/src', '.gitignore': 'tmp/*\n!tmp/pids/', 'tmp/pids/.keep': '' },
    'lib/.gitignore': '*\n!*.*\n!*/\n*.log',
  })
  git(join(root, 'app'), 'init', '--quiet')
  const places = (path) => fff.places(root, 'needle', { path })
  expect(await Promise.all(['app', 'tmp', 'lib'].map(places))).toEqual([
    ['app/src/a.ts:1'],
    ['tmp/c.log:1'],
    ['lib/d.ts:1'],
  ])
})

it('searches a further workspace of jj only as path, and then by its own rules', async () => {
  const root = makeRepository({ 'a.ts': '' })
  git(root, 'add', '.')
  writeFiles(root, { ...filled(['second/.jj/repo', 'second/a.ts', 'second/a.log']), 'second/.gitignore': '*.log' })
  const found = async (path) => (await fff.grep(root, 'needle', { path })).items.map((item) => item.path)
  expect([await found('.'), await found('second')]).toEqual([[], [join('second', 'a.ts')]])
})

it('searches a workspace all of whose files a repository above it ignores', async () => {
  const home = commitAll(makeTree({ '.gitignore': '*\n!*/\n!.gitignore', 'shop/src/a.ts': 'needle' }))
  expect(await fff.places(join(home, 'shop'), 'needle')).toEqual(['src/a.ts:1'])
})

describe('files that git ignores by their ending', () => {
  const logs = [...'abcde'].map((name) => `logs/${name}.log`)
  const root = makeRepository({
    ...filled([
      ...logs,
      'logs/rotate.conf',
      'node_modules/x/d.log',
      'src/a.ts',
      'src/b.ts',
      'src/env.d.ts',
      'dist/a.js',
    ]),
    '.gitignore': '*.log\nnode_modules\nenv.d.ts\ndist',
  })

  it.each([{ include: '*.log' }, { include: '*.LOG', path: 'logs' }])('are named, not shown, for %j', async (args) => {
    const { items, text } = await fff.grep(root, 'needle', args)
    expect([items, text]).toEqual([[], expect.stringMatching(/use grep with include.*left out: .*a\.log/s)])
    expect(text).not.toContain('No file passed')
  })

  it('get no note as what a compiler leaves beside each source', async () => {
    const built = makeRepository({
      ...filled(['src/a.ts', 'src/a.js', 'src/a.js.map', 'src/a.d.ts']),
      '.gitignore': '*.js*\n*.d.ts',
    })
    expect(await fff.grep(built, 'needle', { path: 'src' })).toMatchObject({ matchedLines: 1, notes: [] })
  })

  it('are named beside a match, when they are most of the scope', async () => {
    const { items, text } = await fff.grep(root, 'needle', { path: 'logs' })
    expect(items.map(placeOf)).toEqual(['logs/rotate.conf:1'])
    expect(text).toMatch(/use grep with include.*left out: .*a\.log/s)
  })

  it.each([
    ['*.ts', 2],
    ['a.ts', 1],
  ])('get no note beside the matches in %s, and nor do ignored folders', async (include, matchedLines) => {
    expect(await fff.grep(root, 'needle', { include })).toMatchObject({ matchedLines, notes: [] })
  })
})

describe('what is not searched', () => {
  it('is a binary file, even on the first call', async () => {
    const root = makeTree({ 'data.bin2': `${'needle\n'.repeat(3000)}\0`, text: 'needle' })
    expect(await fff.grep(root, 'needle')).toMatchObject({ totalMatched: 1, isLowerBound: false })
    expect(await fff.places(root, 'needle', { include: 'data.*' })).toEqual([])
    expect((await fff.grep(root, 'needle', { path: 'data.bin2' })).text).toContain('is binary')
  })

  it('is no text file, however large', async () => {
    expect(await fff.places(makeTree({ big: `${'x\n'.repeat(9_000_000)}needle\n` }), 'needle')).toEqual(['big:9000001'])
  })

  it.skipIf(isWindows)('is reported for what cannot be opened', async () => {
    const root = makeTree({ good: 'needle' })
    writeFileSync(Buffer.concat([Buffer.from(`${root}/bad`), Buffer.from([0xff])]), 'needle')
    mkdirSync(Buffer.concat([Buffer.from(`${root}/gbk`), Buffer.from('b6a9', 'hex')]))
    expect(await fff.grep(root, 'needle')).toMatchObject({
      items: [{ path: 'good' }],
      notes: ['Not searched, because unreadable: bad\ufffd, gbk\ufffd\ufffd'],
    })
  })

  it.skipIf(isWindows)('names a folder that may not be entered, and does not blame ripgrep', async () => {
    const root = makeTree({ 'locked/a': 'needle', 'locked/sub/': '' })
    const locked = join(root, 'locked')
    const search = (workspace, path) => withoutRoot(() => fff.grep(workspace, 'ne+dle', { mode: 'regex', path }))
    for (const above of ['..', '../..']) chmodSync(join(root, above), 0o755)
    await fff.grep(root, 'needle')
    chmodSync(locked, 0o444)
    await expect(search(root, 'locked')).rejects.toThrow(`path cannot be read: ${locked}`)
    await expect(search(root, 'gone')).rejects.toThrow(`path was not found: ${join(root, 'gone')}`)
    await expect(search(locked, '')).rejects.toThrow(`The workspace folder cannot be read: ${locked}`)
    await expect(search(root, 'locked/a')).rejects.toThrow(`path cannot be read: ${join(locked, 'a')}`)
    await expect(search(join(locked, 'sub'), '')).rejects.toThrow('The workspace folder cannot be read')
    chmodSync(locked, 0o755)
    for (const path of ['locked/a/b', 'x'.repeat(300)])
      await expect(search(root, path)).rejects.toThrow('was not found')
  })

  it.runIf(process.getuid?.() > 0)('is reported for what may not be read', async () => {
    const root = makeTree({ 'locked/': '', secret: 'needle' })
    for (const name of ['locked', 'secret']) chmodSync(join(root, name), 0)
    expect((await fff.grep(root, 'needle')).text).toContain('unreadable: locked, secret')
    chmodSync(join(root, 'locked'), 0o700)
  })
})

it('takes a file for gone, and not for unreadable, when its folder has become a file', async () => {
  const onUnreadable = vi.fn()
  const run = { ripgrep: RIPGREP, folder: makeTree(['a']), args: ['--regexp=needle'], read: () => '', onUnreadable }
  await runRipgrep(run, ['a/b.ts'], new AbortController().signal)
  expect(onUnreadable).not.toHaveBeenCalled()
})

it.skipIf(isWindows).each([
  ['once', 'echo needle > a.ts', './a.ts:needle\n', []],
  ['once, as a folder', 'mkdir -p a.ts; echo needle > a.ts/b', './a.ts/b:needle\n', []],
  ['twice', 'echo needle > a.ts; touch again', '', ['a.ts']],
])('searches once more for a file that ripgrep has missed %s', async (_, write, found, named) => {
  // The real ripgrep, beside a writer that is always just too late.
  const script = `#!/bin/sh\n[ -e again ] && rm a.ts\n"${RIPGREP}" "$@"; code=$?\n${write}\nexit $code\n`
  const folder = makeTree({ rg: script })
  chmodSync(join(folder, 'rg'), 0o755)
  const [output, unreadable] = [[], []]
  const read = (text) => output.push(text) && ''
  const onUnreadable = (path) => unreadable.push(path)
  const run = { ripgrep: join(folder, 'rg'), folder, args: ['--regexp=needle'], read, onUnreadable }
  await runRipgrep(run, ['a.ts'], new AbortController().signal)
  expect([output.join(''), unreadable]).toEqual([found, named])
})

it('names an ignore file that is too large to follow', async () => {
  const root = makeTree({ '.gitignore': `*.log\n#${'x'.repeat(2 ** 20)}`, 'a.log': 'needle' })
  expect((await fff.grep(root, 'needle')).notes).toEqual([expect.stringContaining(join(root, '.gitignore'))])
})
