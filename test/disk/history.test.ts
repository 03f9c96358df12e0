import { cpSync, readFileSync, renameSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it, onTestFinished, vi } from 'vitest'
import { readHistory } from '../../src/disk/history.ts'
import { STALE } from '../../src/disk/stamp.ts'
import { numbered, soon } from '../search/search-under-test.ts'
import { makeTree, scratchFolder, writeFiles } from '../support/tree.ts'
import { commit, commitAll, git, historyOf, rulesFor } from './support.ts'

const FILES = ['a/list.go', 'b/list.go', 'c/深/list.go']

it.each([
  ['stash', 'stash pop'],
  ['commit -am draft', 'reset HEAD~'],
  ['add -u', 'restore --staged .'],
])('keeps edits as work through git %s and git %s', async (...commands) => {
  const root = commitAll(makeTree(Object.fromEntries([...FILES, 'a.md', 'b.md'].map((path) => [path, 'text']))))
  writeFiles(root, Object.fromEntries(FILES.map((path) => [path, 'longer text'])))
  for (const command of commands) git(root, ...command.split(' '))
  expect((await historyOf(root)).changed.sort()).toEqual(FILES)
})

it('keeps the edit of an only file through a stash, and takes no flood of unseen files for work', async () => {
  const small = commitAll(makeTree({ a: 'text' }))
  writeFiles(small, { a: 'longer text' })
  for (const command of ['push', 'pop']) git(small, 'stash', command)
  const large = commitAll(makeTree(['lib', 'src'].flatMap((top) => numbered(60, (number) => `${top}/${number}`))))
  git(large, 'rm', '-rq', '--cached', 'lib')
  git(large, 'restore', '--staged', 'lib')
  expect([(await historyOf(small)).changed, (await historyOf(large)).changed]).toEqual([['a'], []])
})

it('takes only later edits for work in an index that was written with no look at the disk', async () => {
  const root = commitAll(makeTree(FILES))
  git(root, 'read-tree', 'HEAD')
  expect((await historyOf(root)).changed).toEqual([])
  const later = Date.now() / 1000 + 60
  utimesSync(join(root, 'b/list.go'), later, later)
  expect((await historyOf(root)).changed).toEqual(['b/list.go'])
})

it('takes new, staged and edited files, and no ignored one', async () => {
  const root = commitAll(makeTree({ '.gitignore': '*.i', 'same.c': '1', 'staged.c': '', 'size.c': '', 'rest.c': '' }))
  writeFiles(root, { 'staged.c': 'x' })
  git(root, 'add', 'staged.c')
  await new Promise((resolve) => setTimeout(resolve, 20))
  writeFiles(root, { 'same.c': '2', 'size.c': 'x', 'new/new.c': '', 'a.i': '' })
  expect((await historyOf(root)).changed.sort()).toEqual(['new/new.c', 'same.c', 'size.c', 'staged.c'])
})

it('sees an edit in the second whose first millisecond the index recorded', async () => {
  const root = makeTree({ 'a.c': '1', 'b.c': '', 'c.c': '' })
  const second = Math.floor(Date.now() / 1000) - 5
  utimesSync(join(root, 'a.c'), second, second + 0.0005)
  writeFiles(commitAll(root), { 'a.c': '2' })
  utimesSync(join(root, 'a.c'), second, second + 0.5)
  expect((await historyOf(root)).changed).toEqual(['a.c'])
})

it("takes neither an editor's litter nor a flood of new files for work", async () => {
  const root = commitAll(makeTree(['src/order.ts', 'shots/a.png']))
  const flood = Array.from({ length: 60 }, (_, at) => [`venv/lib/${at % 6}/${at}.py`, `shots/${at}.png`]).flat()
  const litter = ['.DS_Store', 'src/.order.ts.swp', 'src/order.ts~', '~$plan.docx', '.idea/a.xml', 'a.orig', 'a.bak']
  writeFiles(root, { 'src/order.ts': 'edited', 'shots/a.png': 'edited' })
  writeFiles(root, [...flood, ...litter, '.prettierrc', 'Samples~/a.cs', 'src/tax/rates/eu.ts'])
  const work = ['.prettierrc', 'Samples~/a.cs', 'shots/a.png', 'src/order.ts', 'src/tax/rates/eu.ts']
  expect((await historyOf(root)).changed.sort()).toEqual(work)
})

it('takes no flood for work once it is staged, but for a file of it that was edited since', async () => {
  const root = commitAll(makeTree(['src/order.ts']))
  writeFiles(root, { 'src/order.ts': 'edited', 'src/new.ts': 'new' })
  git(root, 'add', '.')
  expect((await historyOf(root)).changed.sort()).toEqual(['src/new.ts', 'src/order.ts'])
  writeFiles(
    root,
    numbered(60, (n) => `gen/${n}/index.ts`),
  )
  git(root, 'add', '.')
  writeFiles(root, { 'src/new.ts': 'edited' })
  expect((await historyOf(root)).changed.sort()).toEqual(['src/new.ts', 'src/order.ts'])
})

it('keeps an edit as work when a committed build of hundreds of files is written after it', async () => {
  const pages = numbered(600, (number) => `dist/${number}.html`)
  const root = commitAll(makeTree(Object.fromEntries(['src/page.pug', ...pages].map((path) => [path, 'old']))))
  writeFiles(root, { 'src/page.pug': 'edit' })
  utimesSync(join(root, 'src/page.pug'), Date.now() / 1000 - 5, Date.now() / 1000 - 5)
  writeFiles(root, Object.fromEntries(pages.map((page) => [page, 'built'])))
  expect((await historyOf(root)).changed).toEqual(['src/page.pug'])
})

it('reads the commits again once a broken config is mended', async () => {
  const root = commitAll(makeTree(FILES))
  commit(root, 'a/list.go')
  const config = readFileSync(join(root, '.git/config'), 'utf8')
  writeFiles(root, { '.git/config': `${config}[oops` })
  await soon(async () => expect((await historyOf(root)).log.stamp).not.toBe(STALE))
  const { log: known } = await historyOf(root)
  expect(known.commits).toEqual([])
  writeFiles(root, { '.git/config': config })
  const { log } = await readHistory({ rules: rulesFor(root), known }, new AbortController().signal)
  expect(log?.commits).toEqual([{ age: 0, paths: ['a/list.go'] }])
})

it('reads the commits again when the branch is moved from another worktree', async () => {
  const root = commitAll(makeTree(FILES))
  git(root, 'checkout', '-qb', 'feature/cart')
  const other = join(scratchFolder(), 'other')
  git(root, 'worktree', 'add', '-q', '--detach', other)
  commit(other, 'a/list.go')
  await soon(async () => expect((await historyOf(root)).log.stamp).not.toBe(STALE))
  const { log: known } = await historyOf(root)
  git(other, 'update-ref', 'refs/heads/feature/cart', 'HEAD')
  const { log } = await readHistory({ rules: rulesFor(root), known }, new AbortController().signal)
  expect(log?.commits).toEqual([{ age: 0, paths: ['a/list.go'] }])
})

it('puts a conflict before what merged cleanly', async () => {
  const root = commitAll(makeTree(FILES))
  git(root, 'checkout', '-qb', 'theirs')
  git(commit(root, ...FILES), 'checkout', '-q', '-')
  expect(() => git(commit(root, 'b/list.go'), 'merge', 'theirs')).toThrow()
  utimesSync(join(root, 'b/list.go'), 1000, 1000)
  const [first, ...merged] = (await historyOf(root)).changed
  expect([first, merged.sort()]).toEqual(['b/list.go', ['a/list.go', 'c/深/list.go']])
})

it('takes the edits of every repository in a folder of many', async () => {
  const names = Array.from({ length: 10 }, (_, at) => `r${at}`)
  const root = makeTree(names.map((name) => `${name}/a.ts`))
  for (const name of names) writeFiles(commitAll(join(root, name)), { 'a.ts': 'edited' })
  expect((await historyOf(root)).changed.sort()).toEqual(names.map((name) => `${name}/a.ts`))
})

it.each(['', '..'])('reads the clones in a folder whose repository at %j tracks nothing there', async (top) => {
  const root = join(makeTree(['code/shop/a.go', 'code/shop/b.go']), 'code')
  commit(commitAll(join(root, 'shop')), 'a.go')
  writeFiles(root, { 'shop/b.go': 'edited' })
  git(join(root, top), 'init', '-q')
  expect(await historyOf(root)).toMatchObject({
    changed: ['shop/b.go'],
    log: { commits: [{ paths: ['shop/a.go'] }] },
  })
})

it('takes the files of a new package for work, beside the commits of a clone in it', async () => {
  const top = commitAll(makeTree(FILES))
  writeFiles(top, ['new/index.ts', 'new/ref/a.go'])
  commit(commitAll(join(top, 'new/ref')), 'a.go')
  const { changed, log } = await historyOf(join(top, 'new'))
  expect([changed, log.commits]).toEqual([['index.ts'], [{ age: 0, paths: ['ref/a.go'] }]])
})

it.each([
  [10, 11],
  [60, 1],
])('puts an edit before %i files that were written again as they were', async (count, changes) => {
  const files = numbered(200, (at) => `gen/${at}.go`)
  const root = commitAll(makeTree(Object.fromEntries(['a.go', ...files].map((path) => [path, 'text']))))
  writeFiles(root, { 'a.go': 'edited' })
  const later = Date.now() / 1000 + 60
  for (const path of files.slice(0, count)) utimesSync(join(root, path), later, later)
  const { changed } = await historyOf(root)
  expect([changed[0], changed.length]).toEqual(['a.go', changes])
})

it.each(['logs/HEAD', 'reftable/'])(
  'takes a file with an old time for work, until %s is a month newer',
  async (log) => {
    const root = commitAll(makeTree(FILES))
    writeFiles(root, { 'a/list.go': 'edited', 'notes.txt': '' })
    utimesSync(join(root, 'notes.txt'), 0, 0)
    expect((await historyOf(root)).changed).toEqual(['a/list.go', 'notes.txt'])
    const later = Date.now() / 1000 + 40 * 24 * 3600
    if (log.endsWith('/')) writeFiles(root, [`.git/${log}`])
    utimesSync(join(root, '.git', log), later, later)
    vi.setSystemTime(later * 1000)
    onTestFinished(() => void vi.useRealTimers())
    expect((await historyOf(root)).changed).toEqual([])
  },
)

it('takes no tracked name that the disk has decomposed for a new one', async () => {
  const root = commitAll(makeTree(['ガイド.md']))
  git(root, 'config', 'core.precomposeunicode', 'true')
  renameSync(join(root, 'ガイド.md'), join(root, 'ガイド.md'.normalize('NFD')))
  expect((await historyOf(root)).changed).toEqual([])
})

it('does not take a copied repository for work', async () => {
  const copy = scratchFolder()
  const root = commitAll(makeTree(FILES))
  await new Promise((resolve) => setTimeout(resolve, 20))
  cpSync(root, copy, { recursive: true })
  expect((await historyOf(copy)).changed).toEqual([])
})

it('takes an edit in a copied repository for work', async () => {
  const paths = [...FILES, 'main.go']
  const root = commitAll(makeTree(Object.fromEntries(paths.map((path) => [path, 'text']))))
  writeFiles(root, { 'b/list.go': 'longer text' })
  for (const path of paths) utimesSync(join(root, path), 1000, 1000)
  expect((await historyOf(root)).changed).toEqual(['b/list.go'])
})

it.each([
  ['new', FILES],
  ['edited', { 'a.ts': 'a', 'b.ts': 'b', 'c.ts': 'c' }],
])('puts the latest change first, of %s files', async (_, committed) => {
  const root = commitAll(makeTree(committed))
  writeFiles(root, { 'a.ts': 'edit', 'b.ts': 'edit', 'c.ts': 'edit' })
  for (const [time, name] of ['c', 'a', 'b'].entries()) utimesSync(join(root, `${name}.ts`), 0, 1000 + time)
  expect((await historyOf(root)).changed).toEqual(['b.ts', 'a.ts', 'c.ts'])
})

it.each([true, false])('takes a moved file for a fresh change only once it is staged: %s', async (isStaged) => {
  const root = makeTree({ 'old.ts': 'text', 'edited.ts': '' })
  utimesSync(join(root, 'old.ts'), 0, 1000)
  writeFiles(commitAll(root), { 'edited.ts': 'edit' })
  utimesSync(join(root, 'edited.ts'), 0, 2000)
  renameSync(join(root, 'old.ts'), join(root, 'new.ts'))
  if (isStaged) git(root, 'add', '--all')
  expect((await historyOf(root)).changed).toEqual(isStaged ? ['new.ts', 'edited.ts'] : ['edited.ts', 'new.ts'])
})

it('keeps a staged file as work while git need not be asked again', async () => {
  const root = commitAll(makeTree(FILES))
  writeFiles(root, { 'b/list.go': 'edited' })
  utimesSync(join(root, 'b/list.go'), 1000, 1000)
  git(root, 'add', '.')
  await soon(async () => {
    const { log: known } = await historyOf(root)
    const again = await readHistory({ rules: rulesFor(root), known }, new AbortController().signal)
    expect(again).toEqual({ log: undefined, changed: ['b/list.go'] })
  })
})

it.each([
  ['its folder is renamed', (top) => renameSync(join(top, 'api'), join(top, 'backend')), ['backend/a/list.go']],
  ['it is deepened', (top) => git(join(top, 'api'), 'fetch', '-q', '--unshallow'), ['api/a/list.go', 'api/b/list.go']],
])("reads a repository's commits again when %s", async (_, change, paths) => {
  const origin = commit(commit(commitAll(makeTree(FILES)), 'b/list.go'), 'a/list.go')
  const top = scratchFolder()
  git(top, 'clone', '-q', '--depth=2', pathToFileURL(origin).href, 'api')
  const known = await soon(async () => {
    const { log } = await historyOf(top)
    expect(log.stamp).not.toBe(STALE)
    return log
  })
  change(top)
  const { log } = await readHistory({ rules: rulesFor(top), known }, new AbortController().signal)
  expect(log?.commits.flatMap((each) => each.paths)).toEqual(paths)
})

it('leaves out a commit of hundreds of files', async () => {
  const root = commit(commitAll(makeTree(FILES)), 'a/list.go')
  writeFiles(
    root,
    numbered(201, (n) => `formatted/${n}.go`),
  )
  expect((await historyOf(commitAll(root))).log.commits).toEqual([{ age: 1, paths: ['a/list.go'] }])
})

it('reads the commits of the eight repositories that were used last', async () => {
  const names = numbered(9, (n) => `r${n}`)
  const root = makeTree(names.map((name) => `${name}/a.ts`))
  for (const name of names) commit(commitAll(join(root, name)), 'a.ts')
  utimesSync(join(root, 'r4/.git/index'), 1000, 1000)
  const { log } = await historyOf(root)
  expect(log.commits.map(({ paths }) => paths[0].split('/')[0]).sort()).toEqual(names.toSpliced(4, 1))
})

it('keeps to a workspace inside a repository, and reads each of a folder of repositories', async () => {
  const root = commit(commit(commitAll(makeTree(FILES)), 'c/深/list.go'), 'a/list.go')
  expect((await historyOf(join(root, 'c'))).log.commits).toEqual([{ age: 0, paths: ['深/list.go'] }])
  const { log } = await historyOf(join(root, '..'))
  expect(log.commits.flatMap(({ paths }) => paths)).toEqual(['workspace/a/list.go', 'workspace/c/深/list.go'])
})

it('gives nothing for a repository with no commit, and only changes with no git installed', async () => {
  const root = makeTree(FILES)
  git(root, 'init', '-q')
  expect(await historyOf(root)).toMatchObject({ changed: [], log: { commits: [] } })
  commit(commitAll(root), 'a/list.go')
  writeFiles(root, { 'b/list.go': 'edited' })
  vi.stubEnv('PATH', scratchFolder())
  onTestFinished(() => void vi.unstubAllEnvs())
  expect(await historyOf(root)).toMatchObject({
    changed: expect.arrayContaining(['b/list.go']),
    log: { commits: [] },
  })
})

it('takes no time that lies far ahead for the latest', async () => {
  const root = commitAll(makeTree(FILES))
  writeFiles(root, { 'a/list.go': 'unpacked' })
  const nextYear = Date.now() / 1000 + 365 * 24 * 3600
  for (const path of ['.git/HEAD', 'a/list.go']) utimesSync(join(root, path), nextYear, nextYear)
  await new Promise((resolve) => setTimeout(resolve, 20))
  writeFiles(root, { 'b/list.go': 'edited' })
  expect((await historyOf(root)).changed).toEqual(['b/list.go', 'a/list.go'])
})
