import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { git } from '../support/cases.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { allPages, filled, isWindows, makeRepository, toolsForSuite } from './support.ts'

const fff = toolsForSuite()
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
  ['bushu', '文档/部署说明.md'],
  ['[sku]', 'pages/[sku].vue'],
  ['!important', '!important.md'],
  ['photo(2)', 'img/photo(2)'],
  ['cart/ index', 'src/cart/index.ts'],
])('puts first the file meant by %j', async (query, path) => {
  expect((await fff.paths(root, query))[0]).toBe(path)
})

it.each([
  ['cart', false],
  ['cart index', false],
  ['INDEX  cart', false],
  ['cart/ index', false],
  ['src/cart index', false],
  ['文档 部署', false],
  ['my docs/plan', false],
  ['typescropt', true],
  ['src typscript', true],
  ['src typescropt', true],
  ['文档 bushu', true],
  ['typescript.js', true],
  ['typescript_src', true],
])('calls the matches of %j near only if a word is spelled otherwise', async (query, isNear) => {
  const { text, totalMatched } = await fff.find(root, query)
  expect(totalMatched).toBeGreaterThan(0)
  expect(text.includes('near matches')).toBe(isNear)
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
  ['!*.js', 'src/typescript.ts', ['src/typescript.ts']],
  ['!*.ts', 'src/typescript.ts', []],
  ['src/*.ts', 'src/typescript.ts', ['src/typescript.ts']],
])('matches the glob %s below %s', async (query, path, paths) => {
  expect(await fff.paths(root, query, { path, useGlob: true })).toEqual(paths)
})

it.each([
  ['*/package.json', 'packages', 'packages/api/package.json', 1],
  ['*Test.java', '.', 'ATest.java', 1],
  ['a\\+b.md', '.', 'a+b.md', 0],
  ['*.JSON', 'packages/api', 'packages/api/package.json', 0],
  ['packages/*.json', 'packages', 'packages/package.json', 0],
])('with useGlob, reads %s below %s as written if that finds any', async (query, path, found, more) => {
  const root = makeTree(['packages/package.json', 'packages/api/package.json', 'ATest.java', 'Latest.java', 'a+b.md'])
  const { items, notes } = await fff.find(root, query, { path, useGlob: true })
  expect([items, notes]).toEqual([[{ path: join(found) }], more ? [expect.stringContaining('1 more file')] : []])
})

it('reads a glob from any folder, and says so, when it finds nothing from the top', async () => {
  const root = makeTree(['app/server/hmr.ts', 'app/docs/a.md', 'docs/b.md'])
  const { items, text } = await fff.find(root, 'server/hmr*')
  expect([items, text]).toEqual([[{ path: join('app/server/hmr.ts') }], expect.stringContaining('from any folder')])
  expect([await fff.paths(root, 'docs/*.md'), await fff.paths(root, './server/*')]).toEqual([['docs/b.md'], []])
})

it.each([
  ['Plugin*Dlg', 'ui/PluginInfoDlg.cpp', 'without its extension'],
  ['docs/*.txt', 'ui/docs/a.txt', 'Nothing matched from the top'],
  ['Shop*Tests', 'Shop.Tests/cart.cs', "a folder's name"],
  ['ui/*.txt', 'ui/docs/a.txt', 'at any depth below it'],
  ['ui\\*.txt', 'ui/docs/a.txt', 'at any depth below it'],
  ['Info*Dl', 'ui/PluginInfoDlg.cpp', 'a part of a name'],
  ['info.*dlg', 'ui/PluginInfoDlg.cpp', 'a part of a name'],
])('reads the glob %s, which matches nothing, as meant for %s', async (query, path, hint) => {
  const root = makeTree(['ui/PluginInfoDlg.cpp', 'Shop.Tests/cart.cs', 'UnitTests.md', 'docs/a.md', 'ui/docs/a.txt'])
  const { items, notes } = await fff.find(root, query)
  expect([items, notes]).toEqual([[{ path: join(path) }], [expect.stringContaining(hint)]])
})

it.each(['ui/*.txt', 'Info*Dl'])('reads %s no deeper and as no part, with useGlob', async (query) => {
  const root = makeTree(['ui/PluginInfoDlg.cpp', 'ui/docs/a.txt'])
  expect(await fff.paths(root, query, { useGlob: true })).toEqual([])
})

it.each([
  ['*_key', 'secret_key'],
  ['conf/*.local', 'a.local'],
])('still names the ignored file that %s matches, after its other readings', async (query, name) => {
  const root = makeTree({ '.gitignore': '*_key\n*.local', secret_key: '', 'a/conf/a.local': '', 'conf/b.md': '' })
  expect((await fff.find(root, query)).notes).toEqual([expect.stringMatching(`git-ignored.*${name}`)])
})

it('lets no folder hide the file of its name, and no file the folder', async () => {
  const files = ['images/spring-transaction/a.png', 'spring-transaction.md']
  expect(await fff.paths(makeTree(files), 'spring*transaction')).toEqual(files)
})

it.each([
  ['[A-Z]*.tsx', ['Cart.TSX']],
  ['[!a-z]*.tsx', ['Cart.TSX']],
  ['[!A-Z]*.tsx', ['cell.tsx']],
  ['[!c]*', ['Cart.TSX']],
  ['[a-z]*.tsx', ['cell.tsx']],
  ['[a-z]art.*', ['Cart.TSX']],
  ['[bc]*', ['Cart.TSX', 'cell.tsx']],
])('keeps the case of a range or a negated class, and of nothing else in %s', async (query, paths) => {
  expect(await fff.paths(makeTree(['Cart.TSX', 'cell.tsx']), query)).toEqual(paths)
})

it.each(['server/', 'app/server/', './app/server/...', '.\\app\\server\\'])(
  "gives all below %s, the folder's own files first",
  async (query) => {
    const root = makeTree(['app/server/ws.ts', 'app/server/a/b/deep.ts', 'app/server.ts'])
    expect(await fff.paths(root, query)).toEqual(['app/server/ws.ts', 'app/server/a/b/deep.ts'])
  },
)

it.each([
  ['index', 'best first'],
  ['index*', 'by path'],
  ['src/{cart,auth}/index.ts', 'by path'],
  ['{sku,other}.{vue,md}', 'by path'],
  ['cart *.ts', 'best first'],
])('says in which order %j is answered', async (query, order) => {
  expect((await fff.find(root, query)).text).toContain(`, ${order}:`)
})

it.each([
  [
    'auth validation',
    ['src/auth/forms/email-validation-rules.ts', 'src/auth/cache/invalidation.ts'],
    'src/auth/valid.ts',
  ],
  ['docs sliding', ['docs/a/b/two-pointers-and-sliding-window.md'], 'docs/slicing-database.png'],
  ['button test', ['test/fixtures/radiobutton.html'], 'src/Button.spec.tsx'],
  ['sts/Test Data/Htt', ['a/Api.Tests/Test Data/HttpServer/b/c.json'], 'src/a.cs'],
  ['user src/', ['src/api/user.ts'], 'lib/a.ts'],
  ['erv ntrol andl acto', ['x/server/controller/handler/refactoring.ts'], 'src/a.cs'],
  ['ages/api-clien', ['ui/packages/api-client/src/models/role.ts'], 'ui/pages/api/client.ts'],
])('gives the paths that hold %j, whatever another wording finds', async (query, holding, other) => {
  const { items, text } = await fff.find(makeTree([...holding, other]), query)
  expect(items.map(({ path }) => path)).toEqual(expect.arrayContaining(holding.map((path) => join(path))))
  expect(text).not.toContain('near matches')
})

it("reads a glob as a folder's name, and says so, when it names no file", async () => {
  const { items, text } = await fff.find(root, '*aut*')
  expect([items, text]).toEqual([[{ path: join('src/auth/index.ts') }], expect.stringContaining("a folder's name")])
})

it('says that it follows no link, when it finds nothing by name', async () => {
  expect((await fff.find(root, 'zqzq')).text).toContain('Linked folders')
})

it.each([
  'src/cart/index.ts:1:{"exclude":["**/*.test.ts"]}',
  'src/cart/index.ts:12: * The total',
  "src/cart/index.ts(3,9): error TS2362: '*' needs a number",
])('takes no glob from the text of the line %j', async (line) => {
  expect((await fff.paths(root, line))[0]).toBe('src/cart/index.ts')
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

it('takes a query with * for a glob, unless told otherwise', async () => {
  expect(await fff.paths(root, 'src/*/index.ts')).toEqual(['src/auth/index.ts', 'src/cart/index.ts'])
})

it.each([
  ['node_modules/left', 'node_modules/left/dist/pad.js'],
  ['env', 'env/lib/pad.py'],
  ['pad.log', 'pad.log'],
])('leaves ignored files out, and reaches them in %s', async (path, file) => {
  const root = makeTree({ ...filled([file]), '.gitignore': 'node_modules\n*.log', 'env/.gitignore': '*' })
  expect((await fff.find(root, 'pad')).text).toMatch(/^Found no files.*Git-ignored.*pass it as path/s)
  expect(await fff.paths(root, 'pad', { path })).toEqual([file])
})

it.each(['embedded', 'everything'])('sees a file that was just written, under engine %s', async (engine) => {
  fff.configure({ engine })
  const root = makeTree(['a.ts'])
  await fff.find(root, 'invoice')
  writeFiles(root, ['src/invoice.ts'])
  expect(await fff.paths(root, 'invoice')).toEqual(['src/invoice.ts'])
})

it('says that it counted only the first thousand matches', async () => {
  const shots = makeTree(Array.from({ length: 1010 }, (_, n) => `shot${n}.png`))
  expect((await fff.find(shots, 'shot')).text).toMatch(/^Found at least 1000 files/)
})

it('says that the index was cut', async () => {
  fff.configure({ maxIndexEntries: 10 })
  expect((await fff.find(root, 'index')).text).toContain('cut at 10 entries (maxIndexEntries)')
})

it.each([{ fuzzyFallback: false }, { ranking: 'dsh' }])('forgives typos though @ is set to %j', async (settings) => {
  fff.configure(settings)
  expect(await fff.paths(root, 'typescropt')).toEqual(['src/typescript.ts'])
})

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

it('says that a glob does not lead out of the workspace', async () => {
  const root = makeTree(['a.ts'])
  for (const glob of ['../lib/*.ts', '~/lib/*.ts', `${makeTree(['b.ts'])}/*.ts`])
    expect((await fff.find(root, glob)).text).toContain('pass that folder as path')
  expect((await fff.find(root, `${root}/*.js`)).text).not.toContain('pass that folder as path')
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

it("finds by name in a folder that the workspace's rules hide, when path names it", async () => {
  const root = makeTree(['data/report.csv'])
  fff.configure({ workspaceRules: [{ workspace: root, hide: ['/data/**'] }] })
  expect(await fff.paths(root, 'report', { path: 'data' })).toEqual(['data/report.csv'])
})

it('finds by name in a folder outside, without making a workspace of it', async () => {
  const [root, path] = [makeTree(), makeTree(['lib/tax.ts'])]
  expect((await fff.find(root, 'tax', { path })).items).toEqual([{ path: join(path, 'lib/tax.ts') }])
  expect((await fff.search.status()).workspaces.map((each) => each.root)).not.toContain(path)
})

it("does not find the workspace's absolute path in a folder outside", async () => {
  const [root, path] = [makeTree(['src/a.ts']), makeTree(['src/a.ts'])]
  expect((await fff.find(root, join(root, 'src/a.ts'), { path })).items).toEqual([])
})

it('takes a word beside a pattern for two words', async () => {
  expect(await fff.paths(makeTree(['tests/locker.py', 'locker.md', 'a.py']), 'locker *.py')).toEqual([
    'tests/locker.py',
  ])
})

it('orders the files of a glob alike with either slash', async () => {
  expect(await fff.paths(makeTree(['ui2/a.ts', 'ui/b.ts']), '*.ts')).toEqual(['ui/b.ts', 'ui2/a.ts'])
})

it('names the ignored folder that a full path asks for', async () => {
  const root = makeRepository({ '.gitignore': 'dist', 'dist/a.js': '' })
  expect((await fff.find(root, join(root, 'dist/*.js'))).text).toContain('Asked for, but git-ignored')
})

it("gives a component's entry file first for the name of its folder", async () => {
  const root = makeTree(['memo-editor-cache.test.ts', 'ui/MemoEditor/README.md', 'ui/MemoEditor/index.tsx'])
  expect((await fff.paths(root, 'MemoEditor'))[0]).toBe('ui/MemoEditor/index.tsx')
})
