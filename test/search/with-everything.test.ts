// The search as it runs on Windows: a real workspace, which the stand-in for Everything knows by another path.
import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import path, { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { WideNames } from '../../src/engines/everything/wide-names.ts'
import { complete } from '../../src/search/completion.ts'
import { Engines } from '../../src/search/engines.ts'
import { find } from '../../src/search/find.ts'
import { Visits } from '../../src/search/visits.ts'
import { findFilesTool } from '../../src/tools/find-files.ts'
import { NEVER } from '../engines/everything/support/requests.ts'
import { StandIn } from '../engines/everything/support/stand-in.ts'
import { hitsOf } from '../engines/everything/support/tree.ts'
import { ROOT, stopClock, World } from '../engines/everything/support/world.ts'
import { git } from '../support/cases.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { numbered, soon } from './search-under-test.ts'

/** The ignored folder makes Everything needed. `unwritten` are rows that only it has. */
function workspaceOf(files: string[], { hide = [], unwritten = [], ignored = ['node_modules/x.js'] } = {}) {
  const all = [...files, ...ignored]
  const root = makeTree(all)
  const hits = [...hitsOf('W:', []), ...hitsOf(ROOT, [...all, ...unwritten])]
  const world = new World({ workspaceRules: [{ workspace: root, hide }] }, hits, { path })
  world.realPaths[root] = ROOT
  return searchOf(root, world)
}

function searchOf(root: string, world: World) {
  const engines = new Engines(world.engine, (text) => world.warnings.push(text))
  onTestFinished(() => engines.dispose())
  const parts = { engines, visits: new Visits(), settings: () => world.settings, isOnDisk: true, asksAgain: false }
  const tool = findFilesTool({ settings: parts.settings, search: { find: (...args) => find(parts, ...args) } })
  return { root, world, parts, ask: (args) => tool.run(args, { workspace: async () => root, signal: NEVER }) }
}

it('finds the newest file before Everything has, among hundreds', async () => {
  const { root, ask } = workspaceOf(numbered(600, (number) => `src/f${number}.ts`))
  await ask({ path: '.' })
  writeFiles(root, ['src/z/new.ts'])
  const { total, paths } = await ask({ path: '.', query: '*.ts', sort: 'newest', limit: 500 })
  expect([total, paths.includes(join(root, 'src/z/new.ts'))]).toEqual([601, true])
})

it('names a submodule that is not checked out, when Everything finds nothing', async () => {
  const { root, ask } = workspaceOf(['a.ts'], { ignored: ['node_modules/x.js'] })
  mkdirSync(join(root, 'common'))
  git(root, 'init', '--quiet')
  git(root, 'update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},common`)
  expect((await ask({ path: '.', query: 'config' })).notes).toContainEqual(expect.stringContaining('checked out'))
})

it('gives the case and kind that a file of the project has now, before Everything does', async () => {
  const { root, ask } = workspaceOf(['src/cart.ts', 'src/carts'])
  await ask({ path: '.' })
  renameSync(join(root, 'src/cart.ts'), join(root, 'src/moved'))
  renameSync(join(root, 'src/moved'), join(root, 'src/Cart.ts'))
  rmSync(join(root, 'src/carts'))
  writeFiles(root, ['src/carts/a.ts'])
  const [file, folder] = [join(root, 'src/Cart.ts'), join(root, 'src/carts/')]
  expect((await ask({ path: '.', query: 'cart' })).paths).toEqual([folder, file])
  expect((await ask({ path: '.', query: 'cart', filesOnly: true })).paths).toEqual([file])
})

it.each(['.', 'node_modules'])('drops a deleted ignored file that @ has listed, in a search of %s', async (path) => {
  const { root, world, parts, ask } = workspaceOf(['a.ts'], { ignored: ['node_modules/x.js', 'node_modules/y.js'] })
  world.realPaths[join(root, 'node_modules')] = `${ROOT}\\node_modules`
  await ask({ path })
  await soon(async () => expect(await complete(parts, root, 'node_modules/', NEVER)).toHaveLength(2))
  rmSync(join(root, 'node_modules/x.js'))
  expect(await ask({ path, query: '*.js' })).toMatchObject({
    paths: [join(root, 'node_modules/y.js')],
    notes: [expect.stringContaining('has not seen the latest changes')],
  })
})

it('keeps a broken link and a link to a folder, whatever kind Everything gives them', async () => {
  const { root, ask } = workspaceOf(['pad/a.ts'], { unwritten: ['node_modules/pad-left/', 'node_modules/pad-right'] })
  symlinkSync(join(root, 'nowhere'), join(root, 'node_modules/pad-left'), 'junction')
  symlinkSync(join(root, 'pad'), join(root, 'node_modules/pad-right'), 'junction')
  expect(await ask({ path: '.', query: 'pad-' })).toMatchObject({ total: 2, notes: [] })
})

it.runIf(process.platform === 'linux')('keeps entries apart that differ only in case, ignored or new', async () => {
  const { root, world, ask } = workspaceOf(['.gitignore', 'src/cart.ts'])
  writeFiles(root, { '.gitignore': '/gen/' })
  await ask({ path: '.' })
  const seen = ['Gen/cart.js', 'gen/cart.js']
  writeFiles(root, [...seen, 'src/Cart.ts'])
  world.everything.add(hitsOf(ROOT, seen).slice(1))
  const wanted = [...seen, 'src/Cart.ts', 'src/cart.ts'].map((path) => join(root, path))
  expect((await ask({ path: '.', query: 'cart' })).paths).toEqual(wanted)
})

it('gives the kind that an ignored entry has now', async () => {
  const { root, ask } = workspaceOf(['a.ts'], { ignored: ['node_modules/thing'] })
  await ask({ path: '.' })
  rmSync(join(root, 'node_modules/thing'))
  writeFiles(root, ['node_modules/thing/a'])
  const paths = [join(root, 'node_modules/thing/')]
  expect(await ask({ path: '.', query: 'thing' })).toMatchObject({ paths, notes: [] })
  expect((await ask({ path: '.', query: 'thing', filesOnly: true })).paths).toEqual([])
})

it.each([{ offset: 519 }, { sort: 'newest' }])('drops a deleted file behind many ignored ones: %j', async (asked) => {
  const ignored = numbered(520, (number) => `node_modules/${number}.js`)
  const { root, ask } = workspaceOf(['src/z.js'], { ignored })
  await ask({ path: '.' })
  rmSync(join(root, 'src/z.js'))
  expect((await ask({ path: '.', query: '*.js', ...asked })).total).toBe(520)
})

it('asks for the next reading when the only match by name has just been deleted', async () => {
  const { root, ask } = workspaceOf(['hetong.txt', 'docs/合同.md'], { ignored: ['node_modules/合同.pdf'] })
  await ask({ path: '.' })
  rmSync(join(root, 'hetong.txt'))
  expect((await ask({ path: '.', query: 'hetong' })).total).toBe(2)
})

it.each(['auto', 'everything'])('lists a linked workspace once from above, under its rules: %s', async (engine) => {
  const files = ['real/src/cart.ts', 'real/node_modules/cart.js', 'real/secret/cart.txt', 'other/cart.md']
  const top = makeTree(files)
  const root = join(top, 'shop')
  symlinkSync(join(top, 'real'), root, 'junction')
  const settings = { engine, workspaceRules: [{ workspace: root, hide: ['/secret'] }] }
  const world = new World(settings, [...hitsOf('W:', []), ...hitsOf(ROOT, files)], { path })
  Object.assign(world.realPaths, { [top]: ROOT, [root]: `${ROOT}\\real` })
  const { paths } = await searchOf(root, world).ask({ query: 'cart', path: '..' })
  expect(paths).toEqual(['shop/node_modules/cart.js', 'shop/src/cart.ts', 'other/cart.md'].map((end) => join(top, end)))
})

it.each([
  ['hetong', {}, 'node_modules/合同管理办法（修订版）.docx', 'node_modules/销售合同#.pdf'],
  ['zhangsan/weixin', {}, 'node_modules/张三/微信图片_20240305.jpg', 'node_modules/旧/微信图片#.pdf'],
  ['shuoming', {}, 'node_modules/说明.md', 'node_modules/a/#/说明.md'],
  ['invioce.html', {}, 'node_modules/some-package/templates/invoice.html', 'node_modules/标签#/index.html'],
  ['hetong', { engine: 'everything' }, 'docs/合同管理办法.docx', 'node_modules/合同#.pdf'],
  ['hetong', { engine: 'everything', ranking: 'dsh' }, 'docs/合同管理办法.docx', 'node_modules/合同#.pdf'],
  ['hetong', { engine: 'everything', ranking: 'dsh' }, 'docs/合同管理办法.docx', 'docs/新合同#.pdf'],
])('puts the best match of %s before thousands of other rows, with %j', async (text, settings, wanted, other) => {
  const ignored = numbered(2100, (number) => other.replace('#', number))
  const { root, world, parts } = workspaceOf([wanted], { ignored })
  world.configure(settings)
  await soon(async () => expect((await complete(parts, root, text, NEVER))[0]?.path).toBe(wanted))
})

it.each([
  ['bzzx.html', 'node_modules/帮助中心/index.html'],
  ['报表月度汇总', 'node_modules/报表/月度汇总.xlsx'],
])('finds an ignored file by its Chinese folder: %s', async (text, wanted) => {
  const { root, parts } = workspaceOf(['a.ts'], { ignored: [wanted] })
  await soon(async () => expect((await complete(parts, root, text, NEVER))[0]?.path).toBe(wanted))
})

it.each([
  ['/api/posts/clx', 'app/api/posts/[id]/route.ts'],
  ['http://localhost:3000', 'app/(site)/page.tsx'],
  ['https://shop.dev/商品/7', 'apps/web/src/routes/商品/[id]/+page.svelte'],
  ['/de/Orders/a%22b', 'pages/[lang]/orders/[id].vue'],
])("finds the file that serves %s with no index, among the dependencies' routes", async (text, wanted) => {
  const ignored = numbered(2100, (number) => `node_modules/app/api/posts/${number}/page.js`)
  const { root, world, parts } = workspaceOf([wanted], { ignored })
  world.configure({ engine: 'everything' })
  await soon(async () => expect((await complete(parts, root, text, NEVER))[0]?.path).toBe(wanted))
})

it('has the menu ask again when the names outside ASCII are slow to come', async () => {
  const { root, parts } = workspaceOf(['a.ts'], { ignored: ['node_modules/合同.pdf'] })
  const answerTo = async (text) => ({
    rows: await complete(parts, root, text, NEVER),
    ...parts.visits.use(root).lastAnswer,
  })
  const whole = { rows: [{ path: 'node_modules/合同.pdf' }], isPartial: false }
  await soon(async () => expect(await answerTo('hetong')).toMatchObject(whole))
  const refresh = vi.spyOn(WideNames.prototype, 'refresh').mockReturnValue(new Promise(() => {}))
  onTestFinished(() => refresh.mockRestore())
  expect(await answerTo('hetong')).toMatchObject({ isPartial: true })
})

it('has the menu say that one search failed, and not what held for the text before', async () => {
  const { root, world, parts } = workspaceOf(numbered(30, (number) => `f${number}.ts`))
  const lastAnswer = () => parts.visits.use(root).lastAnswer
  world.configure({ engine: 'everything' })
  await soon(async () => {
    await complete(parts, root, '', NEVER)
    expect(lastAnswer().isListingCut).toBe(true)
  })
  vi.spyOn(world.engine, 'complete').mockRejectedValueOnce(new Error('no reply'))
  await expect(complete(parts, root, 'f1', NEVER)).rejects.toThrow('no reply')
  expect(lastAnswer()).toEqual({ isPartial: false, isListingCut: false, isFailed: true })
  await complete(parts, root, 'f12', NEVER)
  expect(lastAnswer().isFailed).toBeUndefined()
})

it('pages through files that Everything has yet to see, and says when they are too many to count', async () => {
  const { root, ask } = workspaceOf(numbered(60, (number) => `old/${number}.md`))
  await ask({ path: '.' })
  writeFiles(
    root,
    numbered(640, (number) => `new/${number}.md`),
  )
  // Long paths end a page before its limit.
  const pageAt = (offset) => ask({ path: '.', query: '*.md', limit: 500, offset })
  const first = await pageAt(0)
  const pages = [first, await pageAt(first.nextOffset)]
  expect([pages.map(({ total }) => total), new Set(pages.flatMap(({ paths }) => paths)).size]).toEqual([
    [700, 700],
    700,
  ])
  writeFiles(
    root,
    numbered(2000, (number) => `more/${number}.md`),
  )
  expect((await ask({ path: '.', query: '*.md' })).notes.join()).toContain('the total may be too low')
})

it('counts the files of a folder that was just renamed once', async () => {
  const { root, ask } = workspaceOf(numbered(700, (number) => `old/${number}.md`))
  await ask({ path: '.' })
  renameSync(join(root, 'old'), join(root, 'new'))
  expect((await ask({ path: '.', query: '*.md', limit: 2 })).total).toBe(700)
})

it('numbers a later page as the first did, after files of the first were deleted', async () => {
  const files = numbered(100, (number) => `tax${100 + number}`)
  const { root, ask } = workspaceOf(files)
  await ask({ path: '.' })
  for (const file of files.slice(0, 10)) rmSync(join(root, file))
  const { total, paths } = await ask({ path: '.', query: 'tax', offset: 50 })
  expect([total, paths[0]]).toEqual([90, join(root, 'tax160')])
})

it('counts new and renamed files from above a workspace that ignores nothing', async () => {
  const { root, ask } = workspaceOf(
    numbered(100, (number) => `old/${number}.md`),
    { ignored: [] },
  )
  await ask({ path: '.' })
  renameSync(join(root, 'old'), join(root, 'new'))
  writeFiles(root, ['new/z.md'])
  for (const sort of ['name', 'newest'])
    expect(await ask({ query: '*.md', sort })).toMatchObject({ total: 101, notes: [] })
})

it('gives each file once, by group, when Everything sees a new one between two pages', async () => {
  const files = ['a/syntax.ts', ...numbered(80, (number) => `src/tax${100 + number}.ts`), 'z/tax']
  const { root, world, ask } = workspaceOf(files)
  await ask({ path: '.' })
  writeFiles(root, ['src/tax999.ts'])
  const first = await ask({ path: '.', query: 'tax' })
  world.everything.rows = new StandIn(hitsOf(ROOT, [...files, 'src/tax999.ts'])).rows
  const second = await ask({ path: '.', query: 'tax', offset: 50 })
  const inOrder = ['z/tax', ...files.slice(1, -1), 'src/tax999.ts', 'a/syntax.ts']
  expect([...first.paths, ...second.paths]).toEqual(inOrder.map((file) => join(root, file)))
})

it('orders equal names by their folders in any case, as the pages of a long answer are', async () => {
  const { root, ask } = workspaceOf(['Zeta/index.ts', 'alpha/index.ts'])
  const { paths } = await ask({ path: '.', query: 'index.ts' })
  expect(paths).toEqual([join(root, 'alpha/index.ts'), join(root, 'Zeta/index.ts')])
})

it("says that a long answer's total may count a file that a rule hides by its path", async () => {
  const unwritten = numbered(2100, (number) => `node_modules/${number}.js`)
  const notesFor = async (rule) =>
    (await workspaceOf(['z/z.js'], { hide: [rule], unwritten }).ask({ query: '*.js', path: '.' })).notes.join()
  expect(await notesFor('/z/z.js')).toContain('total may count')
  expect(await notesFor('/z')).not.toContain('total may count')
})

it('has a later page for new files that are found by pinyin', async () => {
  const { root, ask } = workspaceOf(['文档1.md', '文档2.md'])
  await ask({ path: '.' })
  writeFiles(root, ['文档3.md'])
  expect(await ask({ path: '.', query: 'wd', offset: 2 })).toMatchObject({ total: 3, paths: [expect.any(String)] })
})

it("does not take a looser reading's many matches for a lag", async () => {
  const { ask } = workspaceOf([...numbered(2600, (number) => `main/java/${number}`), 'node_modules/main java.txt'])
  expect(await ask({ path: '.', query: 'main java' })).toMatchObject({ total: 1, notes: [] })
})

it("gives each of the workspace's files once, by the caller's spelling and rules, in a search of every drive", async () => {
  const { root, ask } = workspaceOf(['src/cart.ts', 'Library/cart.ts'], { hide: ['/Library/'] })
  expect(await ask({ query: 'cart.ts' })).toMatchObject({ total: 1, paths: [join(root, 'src/cart.ts')] })
})

it('reads the query loosely when every name that holds it is hidden', async () => {
  const files = ['dist/PlayerController.cs', 'Library/Player Controller.asset']
  const { root, ask } = workspaceOf(files, { hide: ['/[Ll]ibrary/'] })
  expect((await ask({ query: 'player controller', path: '.' })).paths).toEqual([join(root, files[0])])
})

it('does not count a hidden file of a later page', async () => {
  const { ask } = workspaceOf([...numbered(60, (number) => `a${number}.json`), 'z/z.json'], { hide: ['/z/z.json'] })
  expect((await ask({ query: '*.json', path: '.' })).total).toBe(60)
})

it('claims no rules for a walk from above the workspace', async () => {
  const { world, ask } = workspaceOf(['Library/cart.ts'], { hide: ['/Library/'] })
  world.configure({ engine: 'embedded' })
  const { total, notes } = await ask({ query: 'cart.ts', path: '..' })
  expect([total, notes]).toEqual([1, []])
})

it('does not take it for no match that Everything has dropped the workspace since the last call', async () => {
  const { world, ask } = workspaceOf([])
  await ask({ query: 'x.js', path: '.' })
  stopClock()(3600_000)
  world.everything.rows = world.everything.rows.filter((row) => !row.path.startsWith(ROOT))
  expect((await ask({ query: 'x.js', path: '.' })).total).toBe(1)
})

it('looks for es.exe again after a look that failed', async () => {
  const world = new World()
  const { disk } = world.machine
  world.machine.disk = { call: () => Promise.reject(new Error('the disk reader stopped')) }
  await expect(world.engine.status(false)).rejects.toThrow('stopped')
  world.machine.disk = disk
  expect((await world.engine.status(false)).candidates).not.toEqual([])
})

it('sorts more matches than a call can take arguments', async () => {
  const { world, ask } = workspaceOf([], { unwritten: numbered(130_000, (number) => `node_modules/${number}.js`) })
  // The stand-in would search anew for each page.
  const search = world.everything.search.bind(world.everything)
  const answers = {}
  world.everything.search = (text, offset = 0, limit = Number.POSITIVE_INFINITY) => {
    answers[text] ??= search(text)
    return { ...answers[text], hits: answers[text].hits.slice(offset, offset + limit) }
  }
  world.configure({ engine: 'everything', timeoutMs: 100_000, deadlineMs: 110_000 })
  expect((await ask({ path: '.', query: '*.js', sort: 'largest' })).total).toBe(130_001)
}, 120_000)

it('offers an ignored file that the conversation used, among more namesakes than a page', async () => {
  const used = 'node_modules/react-dom/lib/client/index.js'
  const ignored = [...numbered(1600, (number) => `node_modules/p${number}/index.js`), used]
  const { root, parts } = workspaceOf(['src/a.ts'], { ignored })
  const first = async () => (await complete(parts, root, 'index.js', NEVER))[0]?.path
  await soon(async () => expect(await first()).toMatch(/^node_modules\/p\d\//))
  parts.visits.use(root).used.set(used, true)
  expect(await first()).toBe(used)
})
