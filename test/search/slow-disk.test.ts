import { existsSync, rmSync, symlinkSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it, onTestFinished, vi } from 'vitest'
import { makeTree, writeFiles } from '../support/tree.ts'
import { numbered, searchIn, settledRows } from './search-under-test.ts'

const preload = (name) => `--require ${JSON.stringify(join(import.meta.dirname, name))}`
vi.stubEnv('NODE_OPTIONS', `${preload('slow-disk.cjs')} ${preload('frozen-times.cjs')}`)

const soon = (check) => vi.waitFor(check, { timeout: 40_000, interval: 50 })

/** The folder `slow` in this one does not answer until the returned function is called. */
function stall(folder: string) {
  writeFiles(folder, ['stalled'])
  const resume = () => rmSync(join(folder, 'stalled'), { force: true })
  onTestFinished(resume)
  return resume
}

function stalledTree(files: string[]) {
  const root = makeTree(files)
  const resume = stall(root)
  return { root, resume, reached: () => soon(() => expect(existsSync(join(root, '../reached'))).toBe(true)) }
}

it('answers from the project, and keeps it fresh, while an ignored folder does not answer', async () => {
  const { at, found, search } = searchIn([])
  const { root, resume, reached } = stalledTree(['src/cart.ts', 'slow/cart.js'])
  writeFiles(root, { '.gitignore': 'slow/' })
  await soon(async () => expect(await at('cart', root)).toEqual(['src/cart.ts']))
  await reached()
  expect(await at('nothing', root)).toEqual([])
  expect(await search.workspaceStatus(root)).toMatchObject({
    index: { state: 'building' },
    lastAnswer: { isPartial: true },
  })

  writeFiles(root, ['src/new.ts'])
  expect(await found({ query: 'new', path: 'src' }, root)).toHaveLength(1)
  writeFiles(root, ['src/newer.ts'])
  expect((await search.findProjectFiles(root, { query: 'newer', limit: 5 })).paths).toEqual(['src/newer.ts'])
  writeFiles(root, ['src/typed.ts'])
  await soon(async () => expect(await at('typed', root)).toEqual(['src/typed.ts']))

  resume()
  await soon(async () => expect(await at('cart', root)).toEqual(['src/cart.ts', 'slow/cart.js']))
  await soon(async () => expect((await search.workspaceStatus(root)).index.state).toBe('ready'))
})

it("answers one workspace, and leaves libuv's threads free, while folders of others do not answer", async () => {
  const { at, found, search, root } = searchIn(['src/quick.ts'])
  // More than the four threads that Node reads files with.
  const stalled = numbered(5, () => stalledTree(['slow/late.ts']))
  const answered = []
  const waiting = stalled.map((tree) =>
    search.find(tree.root, { query: 'late' }).then(({ total }) => answered.push(total)),
  )
  await Promise.all(stalled.map((tree) => tree.reached()))

  expect(await found({ query: 'quick' })).toEqual(['src/quick.ts'])
  await soon(async () => expect([await at('quick'), await at('src/')]).toEqual([['src/quick.ts'], ['src/quick.ts']]))
  expect(await readFile(join(root, 'src/quick.ts'), 'utf8')).toBe('')
  expect([await at('slow/', stalled[0].root), answered]).toEqual([[], []])
  expect((await search.workspaceStatus(stalled[0].root)).lastAnswer.isPartial).toBe(true)

  for (const tree of stalled) tree.resume()
  await Promise.all(waiting)
  expect(answered).toEqual([1, 1, 1, 1, 1])
})

it('calls an answer partial when any reading of the text met a folder that does not answer', async () => {
  const { at, root, search } = searchIn(['slow/old.ts'])
  await search.find(root, {})
  await soon(async () => {
    await at('old')
    expect((await search.workspaceStatus(root)).lastAnswer.isPartial).toBe(false)
  })
  const resume = stall(root)
  writeFiles(root, ['slow/new.ts'])
  expect(await at('"slow/new.ts:4",')).toEqual([])
  expect((await search.workspaceStatus(root)).lastAnswer.isPartial).toBe(true)

  resume()
  await soon(async () => expect(await at('"slow/new.ts:4",')).toEqual(['slow/new.ts']))
})

it("calls an answer partial when a folder that pinyin spells does not answer, in DSH's order", async () => {
  const { at, root, search } = searchIn(['项目/slow/old.ts'], { ranking: 'dsh' })
  await search.find(root, {})
  await settledRows(search, root, 'old')
  const resume = stall(join(root, '项目'))
  writeFiles(root, ['项目/slow/new.ts'])
  expect(await at('xiangmu/slow/new')).toEqual([])
  expect((await search.workspaceStatus(root)).lastAnswer.isPartial).toBe(true)

  resume()
  expect(await settledRows(search, root, 'xiangmu/slow/new')).toMatchObject([{ path: '项目/slow/new.ts' }])
})

it("asks to be asked again when another machine's path could not be looked for in time", async () => {
  const { at, root, search } = searchIn(['src/cart.ts'])
  await settledRows(search, root, 'cart')
  const other = stalledTree(['dead/a'])
  const pasted = join(other.root, 'dead/ci/workspace/src/cart.ts')
  const ask = async () => [await at(pasted), (await search.workspaceStatus(root)).lastAnswer.isPartial]
  expect(await ask()).toEqual([[], true])
  // A share that is gone must not keep the menu asking.
  await soon(async () => expect(await ask()).toEqual([[], false]))

  other.resume()
  await soon(async () => expect(await ask()).toEqual([['src/cart.ts'], false]))
})

it('walks two folders outside the workspace at once, and ends a call that is stopped in line', async () => {
  const { search, root } = searchIn([])
  const trees = numbered(3, () => stalledTree(['slow/late.ts']))
  const walks = []
  for (const tree of trees.slice(0, 2)) {
    walks.push(search.find(root, { path: tree.root }))
    await tree.reached()
  }
  const stop = new AbortController()
  const third = search.find(root, { path: trees[2].root }, stop.signal)
  await sleep(300)
  expect(existsSync(join(trees[2].root, '../reached'))).toBe(false)
  stop.abort(new Error('stopped'))
  await expect(third).rejects.toThrow('stopped')
  for (const tree of trees) tree.resume()
  expect((await Promise.all(walks)).map(({ total }) => total)).toEqual([3, 3])
})

it("shows a new file in time, where a folder's time does not change", async () => {
  const { at, found, root } = searchIn(['share/old.ts'])
  await found({})
  await at('old')
  writeFiles(root, ['share/new.ts'])
  await soon(async () => expect(await at('new')).toEqual(['share/new.ts']))
  writeFiles(root, ['share/newer.ts'])
  await soon(async () => expect(await found({ query: 'newer' })).toEqual(['share/newer.ts']))
})

it('gives a tool and a listing every change at once on FAT, in ignored folders too', async () => {
  const { at, found, root } = searchIn(['fat/old.ts', 'dist/fat/old.js'])
  await found({})
  writeFiles(root, ['fat/new.ts', 'dist/fat/new.js'])
  rmSync(join(root, 'dist/fat/old.js'))
  expect((await found({ filesOnly: true })).sort()).toEqual(['dist/fat/new.js', 'fat/new.ts', 'fat/old.ts'])
  writeFiles(root, ['dist/fat/newer.js'])
  await soon(async () => expect(await at('dist/fat/')).toEqual(['dist/fat/new.js', 'dist/fat/newer.js']))
})

/** Calls that their user has stopped, each of which may have left a thread waiting for the disk. */
async function giveUpOn(call) {
  for (let turn = 0; turn < 6; turn++) await call(AbortSignal.timeout(200)).catch(() => {})
}

it('keeps the project fresh while keys and calls are stuck on an ignored folder', async () => {
  const { at, found, search } = searchIn([])
  const { root, resume } = stalledTree(['src/a.ts', 'dead/invoice.csv'])
  writeFiles(root, { '.gitignore': 'dead/' })
  resume()
  await search.find(root, {})
  writeFiles(root, ['stalled'])
  await sleep(1100)
  for (const typed of ['i', 'in', 'inv', 'invo', 'invoi', 'invoic']) await at(typed, root)
  await giveUpOn((signal) => search.find(root, {}, signal))

  writeFiles(root, ['src/new.ts'])
  expect(await found({ query: 'new', path: 'src' }, root)).toHaveLength(1)
})

it('shows a new file in a typed folder while another folder of the project has stalled', async () => {
  const { at, found } = searchIn([])
  const { root, resume } = stalledTree(['src/a.ts', 'dead/share/late.ts'])
  resume()
  await found({}, root)
  const resumeAgain = stall(root)
  await sleep(1100)
  await at('late', root)
  writeFiles(root, ['src/new.ts'])
  await soon(async () => expect(await at('src/new', root)).toEqual(['src/new.ts']))

  writeFiles(root, ['src/newer.ts'])
  resumeAgain()
  await soon(async () => expect(await at('newer', root)).toContain('src/newer.ts'))
})

it('searches one folder of the project after another has stalled', async () => {
  const { found } = searchIn([])
  const { root, resume } = stalledTree(['src/a.ts', 'slow/late.ts'])
  resume()
  await found({}, root)
  writeFiles(root, ['stalled'])
  // The whole project is then due to be read anew.
  await sleep(5100)
  expect(await found({ query: 'a.ts', path: 'src' }, root)).toHaveLength(1)
})

it('answers in a workspace whose calls are stuck on a path outside it', async () => {
  const { found, root, search } = searchIn(['quick.ts'])
  const path = join(stalledTree(['dead/share/late.ts']).root, 'dead/share')
  await giveUpOn((signal) => search.find(root, { path }, signal))
  expect(await found({ query: 'quick' })).toEqual(['quick.ts'])
})

it('does not look through a link to a share that does not answer', async () => {
  const { found, root } = searchIn(['quick.ts'])
  const top = dirname(root)
  writeFiles(top, ['stalled', 'dead/share/late.ts'])
  onTestFinished(() => rmSync(join(top, 'stalled')))
  symlinkSync(join(top, 'dead/share'), join(root, 'data'), 'junction')
  expect(await found({})).toEqual(['quick.ts'])
  await expect(found({ path: 'mistyped' })).rejects.toThrow('does not exist')
})

it("walks a folder for one workspace while another's walks are stuck", async () => {
  const { search, root } = searchIn([])
  for (const tree of numbered(2, () => stalledTree(['slow/late.ts']))) {
    search.find(root, { path: tree.root }).catch(() => {})
    await tree.reached()
  }
  const [other, path] = [makeTree(), makeTree(['quick.ts'])]
  expect((await search.find(other, { path }, AbortSignal.timeout(10_000))).total).toBe(1)
})
