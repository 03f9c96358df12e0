// An answer is whole, or says what it left out in words that can be followed.
import { existsSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { fold } from '../../src/core/text.ts'
import { runRipgrep } from '../../src/ripgrep/run.ts'
import { commitAll } from '../disk/support.ts'
import { git } from '../support/cases.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { filled, isWindows, makeRepository, placeOf, RIPGREP, toolsForSuite, withSlashes } from './support.ts'

const fff = toolsForSuite()

describe('fffind', () => {
  it('lists every file that holds the query, however good the first is', async () => {
    const root = makeTree(['config.ts', 'tsconfig.json', '.editorconfig', 'vite.config.ts'])
    expect(await fff.paths(root, 'config')).toEqual(['config.ts', 'vite.config.ts', '.editorconfig', 'tsconfig.json'])
    expect(await fff.paths(root, 'config.ts')).toEqual(['config.ts', 'vite.config.ts'])
  })

  it.each([
    ['db/user.ts', ['db/user.ts', 'mongodb/user.ts']],
    ['user db', ['db/user.ts', 'mongodb/user.ts']],
    ['24/no', ['2024/notes/a.md']],
    ['user.{ts,js}', ['db/user.ts', 'mongodb/user.ts']],
  ])('lists every file for %j, however short its pieces', async (query, paths) => {
    expect(await fff.paths(makeTree(['db/user.ts', 'mongodb/user.ts', '2024/notes/a.md']), query)).toEqual(paths)
  })

  it.each([
    ['{a,b}.txt', 'x/{a,b}.txt'],
    ["import { a, b } from './src/a'", 'src/a.ts'],
  ])('takes the braces of %j for text', async (query, path) => {
    expect(await fff.paths(makeTree(['x/{a,b}.txt', 'src/a.ts', 'b.txt']), query)).toEqual([path])
  })

  it("calls a build's source a near match, and names the folder that was left out", async () => {
    const { text } = await fff.find(makeTree(['dist/index.js', 'src/index.js']), 'dist/index.js')
    expect(text).toMatch(/near matches.*such as dist/s)
  })

  it('says that a glob does not lead up', async () => {
    expect((await fff.find(makeTree(['a.ts']), '../lib/*.ts')).text).toContain('pass that folder as path')
  })

  it("names the workspace's rules beside near matches", async () => {
    const root = makeTree(['hero.cs', 'hero.cs.meta'])
    fff.configure({ workspaceRules: [{ workspace: root, hide: ['*.meta'] }] })
    const { items, notes } = await fff.find(root, 'hero.cs.meta')
    expect([items, notes.filter((note) => note.includes('*.meta')).length]).toEqual([[{ path: 'hero.cs' }], 1])
  })

  it('names a folder that was left out as path takes it', async () => {
    const root = makeTree(['web/dist/only.js', 'web/a.ts', 'dist/other.js'])
    expect((await fff.find(root, 'only', { path: 'web' })).text).toContain(`such as ${join('web', 'dist')}.`)
  })

  it.skipIf(isWindows)('lists a link to a file by a pattern too, and ffgrep shows its lines once', async () => {
    const root = makeTree(filled(['AGENTS.md']))
    symlinkSync('AGENTS.md', join(root, 'GUIDE.md'))
    expect(await fff.paths(root, '*.md')).toEqual(['AGENTS.md', 'GUIDE.md'])
    expect(await fff.places(root, 'needle')).toEqual(['AGENTS.md:1'])
  })

  it('searches a nested worktree as a project of its own', async () => {
    const root = makeRepository({ 'cart.ts': '', '.gitignore': '*.log' })
    git(root, 'add', '.')
    git(root, 'commit', '-qm', 'Start')
    git(root, 'worktree', 'add', '-q', 'second')
    writeFileSync(join(root, 'second/cart.log'), '')
    const { items, totalFiles } = await fff.find(root, 'cart', { path: 'second' })
    expect([items, totalFiles]).toEqual([[{ path: join('second', 'cart.ts') }], 2])
  })

  it('says that a path to one file leaves the query unused', async () => {
    expect((await fff.find(makeTree(['a.ts']), 'zebra', { path: 'a.ts' })).text).toContain('query was not used')
  })
})

describe('ffgrep', () => {
  const root = makeTree({ 'a.ts': 'class Bar {\nimport { colour } from "x"\n' })

  it.each([
    [{ pattern: 'class \\w+ {' }, 'not a valid regex'],
    [{ pattern: 'import\\s+(?!type)' }, 'look-around'],
    [{ pattern: 'Bar.*\\nimport' }, 'within one line'],
    [{ pattern: 'Foo\\|Bar' }, 'write "a|b"'],
    [{ query: 'Foo\\|Bar', mode: 'regex' }, 'write "a|b"'],
    [{ query: 'colou?r' }, 'mode "regex"'],
  ])('says why %j finds nothing', async (args, cause) => {
    const { totalMatched, text } = await fff.grep(root, undefined, args)
    expect([totalMatched, text]).toEqual([0, expect.stringContaining(cause)])
  })

  it.skipIf(isWindows)('stops ahead of toolCallTimeoutMs, so that it still answers', async () => {
    const stuck = join(makeTree(), 'stuck')
    writeFileSync(stuck, '#!/bin/sh\nexec sleep 600', { mode: 0o755 })
    fff.configure({ toolCallTimeoutMs: 600_000 }, stuck)
    // By the clock of the thread that searches, the call began nearly that long ago.
    vi.setSystemTime(Date.now() - 590_000)
    onTestFinished(() => void vi.useRealTimers())
    expect((await fff.grep(root, 'Bar')).text).toContain('ended before it had weighed every line')
  })

  it('names the encoding when a line that it shows is garbled', async () => {
    const mixed = makeTree(filled(['new.c'], '// 订单 needle\n'))
    expect((await fff.grep(mixed, 'needle')).notes).toEqual([])
    writeFileSync(join(mixed, 'old.c'), Buffer.from('// \xb6\xa9\xb5\xa5 needle\n', 'latin1'))
    expect((await fff.grep(mixed, 'needle')).text).toContain('encoding: "gbk"')
  })

  it.each([
    ['*\n!*/\n!*.py\n.venv/', 'src', ['src/a.py:1']],
    ['*\n!*/\n!*.py\ndata/*', 'data', ['data/b.csv:1']],
    ['data/**\n!data/**/', 'data', ['data/b.csv:1']],
  ])('under the rules %j, searches the path %s whole only if it is itself ignored', async (rules, path, places) => {
    const files = filled(['src/a.py', 'src/dump.csv', 'src/.venv/x.py', 'data/b.csv'])
    expect(await fff.places(makeRepository({ ...files, '.gitignore': rules }), 'needle', { path })).toEqual(places)
  })
})

describe.skipIf(isWindows)('a link to a file', () => {
  const root = makeTree(filled(['AGENTS.md', 'a.json']))
  symlinkSync('AGENTS.md', join(root, 'GUIDE.md'))
  symlinkSync(join(makeTree(filled(['b.json'])), 'b.json'), join(root, 'conf.json'))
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

describe('glob', () => {
  const root = makeRepository({
    '.gitignore': 'dist\n{{*',
    ...filled(['dist/a.js', '{{slug}}/b.js', 'node_modules/c']),
  })

  it.each(['dist', '**/dist'])('does not call the folder skipped that %j lists', async (pattern) => {
    const { paths, notes } = await fff.glob(root, pattern)
    expect(withSlashes(paths)).toEqual(['dist/a.js'])
    expect(notes.at(-1)).toMatch(/^Skipped folders: node_modules, {{slug}}\./)
  })

  it("opens a template's folder by the name that it advised", async () => {
    const include = JSON.parse(/include: (.*)\.\)/.exec((await fff.glob(root, 'b.js')).text)[1])
    expect(withSlashes((await fff.glob(root, 'b.js', { include })).paths)).toEqual(['{{slug}}/b.js'])
  })
})

it.each(['src,*.md', '{src,*.md}', '{src/**,*.md}'])(
  'reads each choice of the include %j by itself',
  async (include) => {
    const root = makeTree(filled(['src/a.ts', 'docs/x.md', 'b.ts']))
    expect(await fff.places(root, 'needle', { include })).toEqual(['docs/x.md:1', 'src/a.ts:1'])
  },
)

// Where case counts, a link stands for the second spelling.
it('knows what git tracks below a path in another case', async () => {
  const root = makeRepository(['src/build/tool.ts'])
  git(root, 'add', '.')
  if (!existsSync(join(root, 'SRC'))) symlinkSync('src', join(root, 'SRC'))
  expect(withSlashes((await fff.glob(root, '*.ts', { path: 'SRC' })).paths)).toEqual(['SRC/build/tool.ts'])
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

  it('is found by every tool', async () => {
    expect(withSlashes((await fff.glob(root, '*.ts', { path })).paths).map(fold)).toEqual(['src/café/a.ts'])
    expect((await fff.paths(root, 'a.ts', { path })).map(fold)).toEqual(['src/café/a.ts'])
    expect((await fff.places(root, 'needle', { path: `${path}/A.TS` })).map(fold)).toEqual(['src/café/a.ts:1'])
  })

  it.skipIf(existsSync(join(root, 'Docs')))('is refused where it may mean two folders', async () => {
    await expect(fff.grep(root, 'needle', { path: 'Docs' })).rejects.toThrow(/may mean (docs, DOCS|DOCS, docs)/)
    expect(await fff.places(root, 'needle', { path: 'Docs/b.md' })).toEqual(['DOCS/b.md:1'])
  })
})

it("searches a repository's quiet folders, as grep does", async () => {
  const root = makeRepository(filled(['generated/api.ts']))
  fff.configure({ quietDirectories: ['generated'] })
  expect(await fff.places(root, 'needle')).toEqual(['generated/api.ts:1'])
  expect(await fff.paths(root, 'api*')).toEqual(['generated/api.ts'])
  expect((await fff.find(root, 'api')).text).toMatch(/left out, such as generated\. To search one, pass it as path/)
})

it('says that a secret matched in fuzzy mode only when it did', async () => {
  const root = makeTree({ '.env': 'invoiceTotal=hunter2\n' })
  const textFor = async (query) => (await fff.grep(root, query, { mode: 'fuzzy' })).text
  expect(await textFor('export invoiceTotal')).not.toContain('.env')
  expect(await textFor('invioceTotal')).toContain('may hold secrets: .env')
  expect(await textFor('invioceTotal')).not.toContain('hunter2')
  expect(await textFor('invTot')).toContain('no abbreviation')
})

it('follows a repository that is made above the workspace', async () => {
  const top = makeTree(['app/gen/a.ts', 'app/b.ts'])
  const pathsNow = async () => withSlashes((await fff.glob(join(top, 'app'), '*.ts')).paths).sort()
  // A folder that has just changed is read anew in any case.
  await sleep(100)
  expect(await pathsNow()).toEqual(['b.ts', 'gen/a.ts'])
  git(top, 'init', '--quiet')
  writeFiles(top, { '.gitignore': 'gen/' })
  expect(await pathsNow()).toEqual(['b.ts'])
})

it("finds by name in a folder that the workspace's rules hide, when path names it", async () => {
  const root = makeTree(['data/report.csv'])
  fff.configure({ workspaceRules: [{ workspace: root, hide: ['/data/**'] }] })
  expect(await fff.paths(root, 'report', { path: 'data' })).toEqual(['data/report.csv'])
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

it('finds by name in a folder outside, without making a workspace of it', async () => {
  const [root, path] = [makeTree(), makeTree(['lib/tax.ts'])]
  expect((await fff.find(root, 'tax', { path })).items).toEqual([{ path: join(path, 'lib/tax.ts') }])
  expect((await fff.search.status()).workspaces.map((each) => each.root)).not.toContain(path)
})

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
  ['*\\_utils.py', 'a/log_utils.py'],
])('tells a slash from an escape in %j', async (pattern, path) => {
  const root = makeTree(['a/utils.py', 'a/log_utils.py', 'a/__init__.py', 'a/test__init__.py'])
  expect((await fff.glob(root, pattern)).paths).toEqual([join(path)])
})

it('takes a backslash before braces for a slash', async () => {
  const root = makeTree({ 'src/a/x.py': 'needle', 'src/b/x.py': 'needle', 'src/c/x.py': 'needle' })
  expect(await fff.places(root, 'needle', { include: 'src\\{a,b}\\*.py' })).toEqual(['src/a/x.py:1', 'src/b/x.py:1'])
})

it('opens the folder that include names with doubled backslashes', async () => {
  const { paths } = await fff.glob(makeTree(['dist/lib/a.js']), '*.js', { include: ['dist\\\\lib'] })
  expect(paths).toEqual([join('dist/lib/a.js')])
})

it('keeps the escapes of a negated glob that has slashes', async () => {
  expect((await fff.glob(makeTree(['app/(shop)/a.ts', 'b.ts']), '!app/\\(shop\\)/**')).paths).toEqual(['b.ts'])
})

it("does not find the workspace's absolute path in a folder outside", async () => {
  const [root, path] = [makeTree(['src/a.ts']), makeTree(['src/a.ts'])]
  expect((await fff.find(root, join(root, 'src/a.ts'), { path })).items).toEqual([])
})

it('marks the near match after a letter that is longer in lower case', async () => {
  const [{ line, ranges }] = (await fff.grep(makeTree({ f: 'İİİİ needle x' }), 'neadle', { mode: 'fuzzy' })).items
  expect(line.slice(...ranges[0])).toBe('needle')
})

it('takes an anchored glob with a one-letter folder for no drive', async () => {
  const root = makeTree(filled(['R/model.R', 'lib/R/other.R']))
  expect(await fff.places(root, 'needle', { include: '/R/*.R' })).toEqual(['R/model.R:1'])
})

it.each(['log\\.error.*timeout', 'error\\("[^"]+", timeout', '"\\S+", timeout'])(
  'lets the regex %s pass over text that is not UTF-8',
  async (query) => {
    const root = makeTree({ 'New.java': 'log.error("x", timeout)' })
    writeFileSync(join(root, 'Old.java'), Buffer.from('log.error("\xc1\xac\xbd\xd3", timeout)', 'latin1'))
    const { items, text } = await fff.grep(root, query, { mode: 'regex' })
    expect(items.map(({ path }) => path)).toEqual(['New.java', 'Old.java'])
    expect(text).toContain('encoding: "gbk"')
  },
)

it('marks the first matches of a line that has very many, some of them like the marks of ripgrep', async () => {
  const root = makeTree({ a: `x${'{"match":中},'.repeat(40_000)}\n中`, b: '中' })
  const { items } = await fff.grep(root, '\\p{Han}', { mode: 'regex' })
  expect(items.map(placeOf)).toEqual(['a:1', 'a:2', 'b:1'])
  expect(items[0].ranges).toEqual(Array.from({ length: 10 }, (_, at) => [10 + 12 * at, 11 + 12 * at]))
})

it('cuts a long line between characters', async () => {
  const { text } = await fff.grep(makeTree({ f: `${'😀'.repeat(200)} needle` }), 'needle')
  expect(text).toMatch(/…😀+ needle$/u)
})

it('takes a dot in pattern for any character, when no line holds the text', async () => {
  const root = makeTree({ a: 'rate_limit', b: 'x.y', c: 'x_y' })
  const places = (pattern) => fff.places(root, undefined, { pattern })
  expect([await places('rate.limit'), await places('x.y')]).toEqual([['a:1'], ['b:1']])
})

it('takes a word beside a pattern for two words', async () => {
  expect(await fff.paths(makeTree(['tests/locker.py', 'locker.md', 'a.py']), 'locker *.py')).toEqual([
    'tests/locker.py',
  ])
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

it('leaves the bytes of a file to a regex that asks for bytes', async () => {
  const root = makeTree()
  writeFileSync(join(root, 'a'), Buffer.from('\xd6\xd0 beta', 'latin1'))
  expect(await fff.places(root, '(?-u:\\xD6\\xD0).*beta', { mode: 'regex' })).toEqual(['a:1'])
})

it('takes a file for gone, and not for unreadable, when its folder has become a file', async () => {
  const onUnreadable = vi.fn()
  const run = { ripgrep: RIPGREP, folder: makeTree(['a']), args: ['--regexp=needle'], read: () => '', onUnreadable }
  await runRipgrep(run, ['a/b.ts'], new AbortController().signal)
  expect(onUnreadable).not.toHaveBeenCalled()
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

it("shows every path that glob's page has room for", async () => {
  fff.configure({ globMaxResults: 3000 })
  const { text } = await fff.glob(makeTree(Array.from({ length: 2100 }, (_, at) => `f${at}`)), '*')
  expect(text.split('\n')).toHaveLength(2100)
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

it('searches a workspace all of whose files a repository above it ignores', async () => {
  const home = commitAll(makeTree({ '.gitignore': '*\n!*/\n!.gitignore', 'shop/src/a.ts': 'needle' }))
  expect(await fff.places(join(home, 'shop'), 'needle')).toEqual(['src/a.ts:1'])
})
