// Calls whose answer would pass for all there is.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, relative, sep } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { findFilesTool } from '../../src/tools/find-files.ts'
import { commitAll } from '../disk/support.ts'
import { git } from '../support/cases.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { filled, makeRepository, toolsForSuite } from './support.ts'

const fff = toolsForSuite()

function findFiles(root: string, args: object) {
  const tool = findFilesTool({ settings: () => DEFAULT_SETTINGS, search: fff.search })
  return tool.run(args, { workspace: async () => root, signal: new AbortController().signal })
}

it.each([
  ['Issue #13', 'Issue #7.md', '"#13"'],
  ['会议 10：15', '会议 10：30.md', '"：15"'],
  ['app.log-2025-03-04', 'app.log', '"-2025-03-04"'],
  ['db.prod-2024-03-05\\dump.sql', 'db.prod-2024-03-05/dump.sql', undefined],
  ['db.prod-2024-03-05/', 'db.prod-2024-03-05/dump.sql', undefined],
  ['db.prod-2024-03-05 dump', 'db.prod-2024-03-05/dump.sql', undefined],
  ['cart.ts:3', 'cart.ts', undefined],
  ['Issue #7', 'Issue #7.md', undefined],
  ['app.log-2025-03-0?', 'app.log-2025-03-04', undefined],
])('says when the end of %j was left out as a position', async (query, name, end) => {
  const root = makeTree([name])
  for (const { notes } of [await fff.find(root, query), await findFiles(root, { query })])
    expect(notes.filter((note) => note.includes('position'))).toEqual(end ? [expect.stringContaining(end)] : [])
})

it('says that Chinese in GBK was not matched, also when some in UTF-8 was', async () => {
  const root = makeTree({ 'README.md': '订单 order', 'a.md': '订单' })
  writeFileSync(join(root, 'old.c'), Buffer.from('// \xb6\xa9\xb5\xa5', 'latin1'))
  const isTold = ({ notes }) => notes.some((note) => note.includes('UTF-8'))
  const first = await fff.grep(root, '订单', { pageSize: 1 })
  expect(isTold(first)).toBe(true)
  expect(isTold(await fff.grep(root, '订单', { cursor: first.cursor }))).toBe(false)
  expect(isTold(await fff.grep(root, 'order'))).toBe(false)
  expect(await fff.grep(root, '订单', { encoding: 'gbk' })).toMatchObject({ items: [{ path: 'old.c' }], notes: [] })
})

it('says that an empty answer holds nothing of the text inside documents', async () => {
  const root = makeTree({ 'data/plan.XLSX': 'PK\0', 'data/plan.csv': 'total', 'logo.png': '\0' })
  const told = [expect.stringMatching(/Office and PDF.*data.plan\.XLSX$/)]
  for (const args of [{}, { include: '*.xlsx' }, { path: 'data' }, { path: 'data/plan.XLSX' }])
    expect((await fff.grep(root, 'budget', args)).notes).toEqual(told)
  expect((await fff.grep(root, 'budget', { include: '*.csv' })).notes).toEqual([])
  expect((await fff.grep(root, 'total')).notes).toEqual([])
})

it('names what a class of glob matches in another case, unless it is a range of letters', async () => {
  const root = makeTree(['main.c', 'LED.C'])
  expect((await fff.glob(root, '*.[ch]')).notes).toEqual([expect.stringContaining('another case: LED.C')])
  expect((await fff.glob(root, '[!0-9]*.c')).notes).toEqual([expect.stringContaining('another case: LED.C')])
  expect((await fff.glob(root, '[a-z]*')).notes).toEqual([])
})

it('says when a path with a space was found only as words', async () => {
  const root = makeTree(['scans/Scan 12.pdf'])
  expect((await findFiles(root, { query: 'scans/Scan 2.pdf', path: '.' })).notes).toEqual([
    expect.stringMatching(/loosely/),
  ])
  expect((await findFiles(root, { query: 'scans/Scan 12.pdf', path: '.' })).notes).toEqual([])
})

it('says that a pattern of find_files must fit the extension too', async () => {
  const root = makeTree(['PluginInfoDlg.cpp'])
  expect((await findFiles(root, { query: 'Plugin*Dlg', path: '.' })).notes[0]).toContain('end it with *')
  expect((await findFiles(root, { query: 'Plugin*Dlg*', path: '.' })).total).toBe(1)
})

it('lists the files of a folder that the query names, or says how to', async () => {
  const root = makeTree(['文档/合同/a.md', '文档/b.md', '旧文档/c.md'])
  for (const query of ['文档/', `${root}/文档/`])
    expect((await findFiles(root, { query, filesOnly: true })).total).toBe(2)
  const { notes } = await findFiles(root, { query: `${root}/文档`, sort: 'largest' })
  expect(notes).toContain('For the files of a folder, pass it as path.')
})

it("takes the folder of find_files' absolute query in any case", async () => {
  const root = makeTree(['Docs/Guide/a.md', 'b.md'])
  expect((await findFiles(root, { query: `${root}/docs/guide/*.md` })).paths).toEqual([join(root, 'Docs/Guide/a.md')])
})

it.runIf(process.platform === 'linux')(
  "takes no folder of the system for the workspace's in another case",
  async () => {
    const root = makeTree(['Tmp/a.md'])
    expect((await findFiles(root, { query: '/Tmp/a.md' })).paths).toEqual([join(root, 'Tmp/a.md')])
  },
)

it('reads a query of find_files from the home folder, but a lone ~ as text', async () => {
  const papers = makeTree(['a.pdf'])
  const query = `~/${relative(homedir(), papers)}/*.pdf`
  expect((await findFiles(makeTree(), { query })).paths).toEqual([join(papers, 'a.pdf')])
  expect((await findFiles(makeTree(['~$plan.docx']), { query: '~' })).paths).toEqual([
    expect.stringContaining('~$plan'),
  ])
})

it.each([
  ['src,logs', 'logs/a.log'],
  ['src/**,logs/**', 'logs/a.log'],
  ['src,data', 'data/2024/b.csv'],
  ['src,data/**/*.csv', 'data/2024/b.csv'],
  ['a.ts,a.local.json', 'src/a.local.json'],
  ['src', undefined],
  ['*.ts,*.log', 'logs/a.log'],
])('names the ignored files that include %j spells out, and no others', async (include, named) => {
  const root = makeRepository({
    ...filled(['src/a.ts', 'src/a.local.json', 'src/cache/a.pyc', 'logs/a.log', 'data/2024/b.csv']),
    'logs/.gitkeep': '',
    '.gitignore': 'logs/*\n!.gitkeep\n*.local.json\n*.pyc\n*.csv',
  })
  const { matchedLines, notes } = await fff.grep(root, 'needle', { include })
  expect([matchedLines, notes]).toEqual([1, named ? [expect.stringContaining(`so left out: ${join(named)}.`)] : []])
})

it('names a linked folder that is asked for beside a match, and no other', async () => {
  const root = makeRepository(filled(['src/a.md']))
  for (const name of ['docs', 'other']) symlinkSync(makeTree(filled(['b.md'])), join(root, name), 'junction')
  const answers = [
    await fff.grep(root, 'needle', { include: 'src,docs' }),
    await fff.find(root, '{src,docs}/*.md'),
    await fff.glob(root, '{src,docs}/*.md'),
  ]
  for (const { notes } of answers) expect(notes).toEqual([expect.stringMatching(/a link .*: docs\./)])
  expect((await fff.glob(root, '*.md')).notes).toEqual([])
  expect((await fff.glob(root, 'docs/*.md')).text).not.toContain('not followed')
})

it.each(['src/**,generated/**', '{src,generated}/**/*.ts', 'src,generated'])(
  'names the ignored folder that include %j asks for, beside a match',
  async (include) => {
    const root = makeRepository({
      ...filled(['src/a.ts', 'generated/b.ts', 'tmp/c.ts']),
      '.gitignore': 'generated\ntmp',
    })
    const { matchedLines, notes } = await fff.grep(root, 'needle', { include })
    expect([matchedLines, notes]).toEqual([1, [expect.stringMatching(/git-ignored and so left out: generated\./)]])
  },
)

it('names the matching files that a setting hides, beside a match and without one, and no others', async () => {
  const root = makeTree(filled(['app.toml', 'app.lock', 'art/a.psd']))
  const naming = (paths: string) => [`Files excluded by the user's settings: ${paths}. To search one, pass it as path.`]
  fff.configure({ workspaceRules: [{ workspace: root, hide: ['*.lock', '*.psd'] }] })
  for (const ask of [fff.glob, fff.find, (_, include) => fff.grep(root, 'needle', { include })]) {
    expect((await ask(root, 'app.*')).notes).toEqual(naming('app.lock'))
    expect((await ask(root, '*.psd')).notes).toContain(naming(join('art/a.psd'))[0])
    expect((await ask(root, '*.toml')).notes).toEqual([])
  }
  expect((await fff.glob(root, '*.lock', { path: 'app.lock' })).paths).toEqual(['app.lock'])
  expect(await fff.places(root, 'needle', { path: 'app.lock' })).toEqual(['app.lock:1'])
  fff.configure({ excludeFilePatterns: ['*.lock'] })
  // With no pattern, every search leaves them out, so only an empty answer says so.
  expect((await fff.grep(root, 'needle')).notes).toEqual([])
  expect((await fff.grep(root, 'absent')).notes).toContain(naming('app.lock')[0])
})

it('gives the total of a cut search as a lower bound', async () => {
  const root = makeTree(Array.from({ length: 60 }, (_, at) => `d${at}/deep/page.py`))
  const tool = findFilesTool({ search: fff.search, settings: () => DEFAULT_SETTINGS })
  const shown = async () => {
    const value = await tool.run({ query: 'd' }, { workspace: async () => root })
    return { text: tool.text(value, {}), meta: tool.meta(value, {}) }
  }
  for (const isCut of [false, true]) {
    fff.configure(isCut ? { maxIndexEntries: 150 } : {})
    for (const { text, meta } of [await shown(), await fff.find(root, 'page')])
      expect([text.startsWith('Found at least '), meta.isLowerBound ?? false]).toEqual([isCut, isCut])
  }
})

it('does not take the lack of a text for the answer, when the time runs out on it as a regex', async () => {
  const root = makeTree({ 'a.ts': 'rate_limit' })
  const search = fff.searcher.searchContents.bind(fff.searcher)
  vi.spyOn(fff.searcher, 'searchContents').mockImplementation((request, signal) =>
    search(request.mode === 'regex' ? { ...request, deadline: 0 } : request, signal),
  )
  onTestFinished(() => void vi.restoreAllMocks())
  const { isLowerBound, text } = await fff.grep(root, undefined, { pattern: 'rate.limit' })
  expect([isLowerBound, text]).toEqual([true, expect.stringContaining('ended before it had weighed every line')])
})

it.each(['auto', 'none', 'utf-8', 'UTF8'])('offers GBK when encoding %j finds nothing', async (encoding) => {
  const root = makeTree()
  writeFileSync(join(root, 'old.c'), Buffer.from('b6a9b5a5', 'hex'))
  expect((await fff.grep(root, '订单', { encoding })).text).toContain('pass encoding: "gbk"')
  expect(await fff.grep(root, '订单', { encoding: 'gbk' })).toMatchObject({ matchedLines: 1, notes: [] })
})

it.each(['[\\u4e00-\\u9fa5]', '\\p{Han}', '\\x{8ba2}'])('offers GBK when the regex %s finds nothing', async (query) => {
  const root = makeTree()
  writeFileSync(join(root, 'old.c'), Buffer.from('b6a9b5a5', 'hex'))
  expect((await fff.grep(root, query, { mode: 'regex' })).text).toContain('pass encoding: "gbk"')
})

it('offers UTF-8 when another encoding finds nothing, or garbles a line', async () => {
  const root = makeTree({ 'new.c': 'order 订单号;' })
  for (const query of ['订单', 'order'])
    expect((await fff.grep(root, query, { encoding: 'gbk' })).text).toContain('For text in UTF-8')
})

it.each([
  ['\\r$', ['dos:1']],
  ['\\x0D', ['dos:1']],
  ['\\x{d}', ['dos:1']],
  ['[\\u000D]', ['dos:1']],
  ['end\\r?$', ['dos:1', 'unix:1']],
  ['end[\\r\\n]*', ['dos:1', 'unix:1']],
  ['end(?:[\\r\\n]|$)', ['dos:1', 'unix:1']],
  ['end[,\\r]', ['dos:1']],
  ['^[ \\t\\r\\n]*end$', ['dos:1', 'unix:1']],
  ['end\\z', ['unix:1']],
  ['end$', ['dos:1', 'unix:1']],
  ['e[^\\r\\n]*$', ['dos:1', 'unix:1']],
  ['C:\\\\rd$', ['dos:2']],
])('finds the ends of lines by the regex %s', async (query, places) => {
  const root = makeTree({ dos: query.startsWith('C:') ? 'a\r\nC:\\rd\r\n' : 'end\r\n', unix: 'end\n' })
  expect(await fff.places(root, query, { mode: 'regex' })).toEqual(places)
})

it.each(
  String.raw`src\routes src\routes.* C:\repo .\run.ps1 ..\routes\app src\build C:\temp C:\Windows web\dist 文档\readme`.split(
    ' ',
  ),
)('says how to write the Windows path %s, which is a valid regex', async (query) => {
  const { text } = await fff.grep(makeTree({ 'a.txt': query }), query, { mode: 'regex' })
  expect(text).toContain('write each \\ twice')
})

it.each(String.raw`\bcart\b cart\s+total cart\d def\sfoo src\\build`.split(' '))(
  'takes %s for no Windows path',
  async (query) => {
    expect((await fff.grep(makeTree(['a.txt']), query, { mode: 'regex' })).notes).toEqual([])
  },
)

it('offers a regex when a few lines hold one as text', async () => {
  const root = makeTree({ Makefile: 'grep -E "TODO|FIXME"', 'a.ts': 'TODO: string | null' })
  expect((await fff.grep(root, 'TODO|FIXME')).notes).toEqual([expect.stringContaining('mode "regex"')])
  expect((await fff.grep(root, 'TODO|FIXME', { mode: 'plain' })).notes).toEqual([])
  expect((await fff.grep(root, 'string | null')).notes).toEqual([])
})

it.each(['^\\x{FEFF}', '\\uFEFF.*', '(?-u)\\xEF\\xBB\\xBF'])('finds a byte order mark by %s', async (query) => {
  const root = makeTree({ marked: '\ufeffusing A;\n', plain: 'using A;\n' })
  expect(await fff.places(root, query, { mode: 'regex' })).toEqual(['marked:1'])
})

it.each(['\\rDone', '10\\rDone', '\\d\\rdone'])('finds the carriage return of %s', async (query) => {
  expect(await fff.places(makeTree({ log: '10\rDone\n' }), query, { mode: 'regex' })).toEqual(['log:1'])
})

describe('what is not there to be searched', () => {
  it('names a submodule that is not checked out, when nothing is found', async () => {
    const root = makeRepository({ 'src/a.rs': 'needle' })
    for (const folder of ['libs/common', 'libs/empty']) mkdirSync(join(root, folder), { recursive: true })
    git(root, 'update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},libs/common`)
    const note = `Tracked by git but empty, as submodules are until they are checked out: ${join('libs', 'common')}`
    expect((await fff.grep(root, 'Config')).notes).toEqual([note])
    expect((await fff.grep(root, 'Config', { path: 'libs/common' })).text).toContain(note)
    for (const include of [[], ['libs'], ['**']])
      expect((await fff.glob(root, 'libs/**', { include })).notes).toEqual([note])
    expect((await fff.find(root, '*.h')).notes).toEqual([note])
    expect((await fff.grep(root, 'needle')).notes).toEqual([])
  })

  it('names it in a search by name too, until it is checked out', async () => {
    const root = makeRepository({ 'src/a.rs': '' })
    for (const folder of ['libs/common', 'libs/empty']) mkdirSync(join(root, folder), { recursive: true })
    const told = async (query: string, path?: string) => {
      const answers = [await fff.find(root, query, { path }), await findFiles(root, { query, path })]
      return answers.map(({ notes }) => /checked out: (.*)/.exec(notes.join('\n'))?.[1])
    }
    const none = [undefined, undefined]
    expect(await told('config')).toEqual(none)
    git(root, 'update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},libs/common`)
    expect(await told('config')).toEqual([join('libs', 'common'), join(root, 'libs', 'common')])
    expect([await told('a.rs'), await told('config', 'src')]).toEqual([none, none])
    writeFiles(root, ['libs/common/b.rs'])
    expect(await told('config')).toEqual(none)
  })

  it.each([
    ['--no-sparse-index', join('网页', 'a.ts')],
    ['--sparse-index', `网页${sep}`],
  ])('tells of a checkout that is sparse with %s, when nothing is found', async (flag, example) => {
    const root = commitAll(makeTree(filled(['config.ini', 'server/a.go', '网页/a.ts'])))
    git(root, 'update-index', '--skip-worktree', 'config.ini')
    expect((await fff.grep(root, 'Config')).notes).toEqual([])
    git(root, 'sparse-checkout', 'set', '--cone', flag, 'server')
    const note = `The checkout is sparse: git tracks more than is on disk, such as ${example}`
    expect((await fff.grep(root, 'Config')).notes).toEqual([note])
    for (const include of [[], ['**']]) expect((await fff.glob(root, '*.ts', { include })).notes).toEqual([note])
    expect((await fff.grep(root, 'Config', { path: 'server' })).notes).toEqual([])
    await expect(fff.grep(root, 'Config', { path: '网页' })).rejects.toThrow('was not found in this sparse checkout')
  })

  it('knows from a split index whether the checkout is sparse now', async () => {
    const root = commitAll(makeTree(filled(['docs/a.md', 'server/a.go'])))
    git(root, 'config', 'core.splitIndex', 'true')
    git(root, 'update-index', '--split-index')
    git(root, 'sparse-checkout', 'set', 'server')
    expect((await fff.grep(root, 'Config')).text).toContain('The checkout is sparse')
    git(root, 'update-index', '--split-index')
    git(root, 'sparse-checkout', 'disable')
    git(root, 'mv', 'docs/a.md', 'docs/b.md')
    expect((await fff.grep(root, 'Config')).notes).toEqual([])
  })

  it('names a version-control folder that a glob spells out', async () => {
    const root = makeRepository({ 'a.txt': '' })
    const note = 'Version-control folders were left out: .git. To search one, pass it as path.'
    expect((await fff.grep(root, 'core', { include: '.git/config' })).notes).toContain(note)
    expect((await fff.find(root, '.git/conf*')).notes).toContain(note)
    expect((await fff.grep(root, 'core')).notes).toEqual([])
    expect(await fff.places(root, '[core]', { path: '.git', include: 'config' })).toEqual(['.git/config:1'])
  })

  it.each(['node_modules', '**/node_modules/**', 'web/node_modules/'])(
    'searches what path names, though exclude has %s',
    async (exclude) => {
      const root = makeTree(filled(['web/node_modules/a/i.js', 'web/node_modules/a/i.map']))
      const args = { path: 'web/node_modules/a', exclude: [exclude, '*.map'] }
      expect(await fff.places(root, 'needle', args)).toEqual(['web/node_modules/a/i.js:1'])
      expect(await fff.places(root, 'needle', { ...args, path: `${args.path}/i.js` })).toHaveLength(1)
    },
  )

  it('still excludes a folder of that name below path', async () => {
    const root = makeTree(filled(['shop/a.cs', 'shop/shop/b.cs']))
    expect(await fff.places(root, 'needle', { path: 'shop', exclude: 'shop' })).toEqual(['shop/a.cs:1'])
  })
})
