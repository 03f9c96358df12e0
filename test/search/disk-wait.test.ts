// What a keystroke waits for, by a clock that the test moves.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { readSettings } from '../../src/core/settings.ts'
import { diskMethods } from '../../src/disk/disk-methods.ts'
import { readBatch } from '../../src/engines/embedded/page-reader.ts'
import { complete } from '../../src/search/completion.ts'
import { setupFor } from '../../src/search/engines.ts'
import { Keystroke } from '../../src/search/keystroke.ts'
import { DISK_WAIT_MS, Workspace } from '../../src/search/workspace.ts'
import { makeTree, writeFiles } from '../support/tree.ts'

function stopClock() {
  vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
}

/** `call` stands in for the reader threads. */
function workspaceOf(root: string, call) {
  const workspace = new Workspace(setupFor(root, readSettings({}).settings, 'embedded'), { call })
  onTestFinished(() => workspace.close())
  return workspace
}

const callTo = (methods) => async (_, method, argument) => methods[method](argument)

async function waitFor(text: string): Promise<number> {
  const root = makeTree([])
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const settings = readSettings({ engine: 'embedded' }).settings
  const workspace = new Workspace(setupFor(root, settings, 'embedded'), { call: () => new Promise(() => {}) })
  onTestFinished(() => workspace.close())
  const engines = {
    choose: async () => ({ engine: 'embedded' }),
    thread: { call: (_, { question }, signal) => new Keystroke(workspace, question, signal).answer() },
  }
  const parts = { engines, visits: { use: () => ({ root, used: new Map() }) }, settings: () => settings }

  async function type(typed: string): Promise<number> {
    const start = performance.now()
    const ended = complete(parts, root, typed, new AbortController().signal).then(() => performance.now())
    await vi.advanceTimersByTimeAsync(5000)
    return (await ended) - start
  }
  // A workspace's first keystroke may wait longer.
  await type('a')
  return type(text)
}

it.each(['src/a.ts', 'src/a.ts:4:2', '    at run (src/a.ts:4:2)', '[ERROR] src\\a.ts:[12,5] cannot find'])(
  'gives all the readings of %j one wait for the disk',
  async (text) => {
    const waited = await waitFor(text)
    expect(waited).toBeGreaterThanOrEqual(DISK_WAIT_MS)
    expect(waited).toBeLessThan(2 * DISK_WAIT_MS)
  },
)

it.each([
  { typed: { fragment: 'cart' } },
  { typed: { folders: ['src'], fragment: 'c' } },
  { typed: { folders: ['src'], fragment: '' } },
  { typed: { folders: [], fragment: '' }, isBare: true },
])('answers %j after a pause without queuing behind the history, and says that more may come', async (asked) => {
  const root = makeTree(['src/cart.ts'])
  stopClock()
  const HISTORY_MS = 100
  const readHistory = () => new Promise((resolve) => setTimeout(resolve, HISTORY_MS, { changed: ['src/cart.ts'] }))
  const methods = { ...diskMethods, readBatch, readHistory }
  let oneThread = Promise.resolve()
  const call = (_, method, argument) => (oneThread = oneThread.then(() => methods[method](argument)))
  const workspace = workspaceOf(root, call)
  workspace.warm(true)
  await vi.advanceTimersByTimeAsync(HISTORY_MS)
  await workspace.index.catchUp(workspace.index.tree.root, true, new AbortController().signal)
  await vi.advanceTimersByTimeAsync(60_000)

  const question = { ...asked, ranking: 'best', limit: 5, isFuzzy: true, quietFolders: [], used: [] }
  const start = performance.now()
  const answering = new Keystroke(workspace, question, new AbortController().signal).answer()
  const ended = answering.then(() => performance.now())
  await vi.advanceTimersByTimeAsync(5000)
  expect(await ended).toBe(start)
  expect(await answering).toMatchObject({
    isPartial: true,
    rows: expect.arrayContaining([expect.objectContaining({ path: 'src/cart.ts' })]),
  })
})

it("offers no deleted file that was ignored in a project's folder, though the rest has just been checked", async () => {
  const root = makeTree({ '.gitignore': '*.log', 'gone.log': '' })
  const methods = { ...diskMethods, readBatch }
  const workspace = workspaceOf(root, callTo(methods))
  const { index } = workspace
  await index.catchUp(index.tree.root, true, new AbortController().signal)
  vi.useFakeTimers({ toFake: ['performance'], now: 0 })
  onTestFinished(() => void vi.useRealTimers())
  // The project's check is too dear to wait for.
  Object.assign(index.project, { startedAt: -60_000, expectedMs: 5000 })
  Object.assign(index.rest, { startedAt: performance.now() })
  rmSync(join(root, 'gone.log'))
  const question = { typed: { fragment: 'gone' }, ranking: 'best', limit: 5, quietFolders: [] }
  expect((await new Keystroke(workspace, question, new AbortController().signal).answer()).rows).toEqual([])
})

it.each([
  ['waits for the first reading of the project, for a caller who asks once', { asksAgain: false }, 1],
  ['does not wait for it, for a menu', { asksAgain: true }, 0],
  ['gives up on a first reading that has stalled', { asksAgain: false, batches: 3 }, 0],
])('%s', async (_, { asksAgain, batches = Infinity }, rowCount) => {
  const root = makeTree([`${'a/'.repeat(8)}zebra.ts`])
  stopClock()
  const BATCH_MS = 500
  const slowBatch = (batch) =>
    new Promise((resolve) => batches-- > 0 && setTimeout(() => resolve(readBatch(batch)), BATCH_MS))
  const methods = { ...diskMethods, readBatch: slowBatch }
  const workspace = workspaceOf(root, callTo(methods))

  const question = { typed: { fragment: 'zebra' }, ranking: 'best', limit: 5, quietFolders: [], asksAgain }
  const answering = new Keystroke(workspace, question, new AbortController().signal).answer()
  await vi.advanceTimersByTimeAsync(20 * BATCH_MS)
  expect((await answering).rows).toHaveLength(rowCount)
})

it.each([
  ['says that more may come', 'tax', { isPartial: true, rows: [{ path: 'src/taxonomy.ts' }] }],
  ['searches again if nothing is named', 'tax.ts', { isPartial: false, rows: [{ path: 'lib/rules/tax.ts' }, {}] }],
])('%s, when the first reading ends while the rows are looked for', async (_, fragment, expected) => {
  const root = makeTree(['src/taxonomy.ts', 'lib/rules/tax.ts'])
  stopClock()
  const looking = Promise.withResolvers()
  const methods = {
    async readBatch(batch) {
      if (batch.prefixes.includes('lib/rules/')) await looking.promise
      return readBatch(batch)
    },
    async exist(request) {
      looking.resolve()
      await new Promise((resolve) => setTimeout(resolve, 10))
      return diskMethods.exist(request)
    },
  }
  const workspace = workspaceOf(root, callTo(methods))

  const question = { typed: { fragment }, ranking: 'best', limit: 5, isFuzzy: true, quietFolders: [], asksAgain: true }
  const answering = new Keystroke(workspace, question, new AbortController().signal).answer()
  await vi.advanceTimersByTimeAsync(5000)
  expect(await answering).toMatchObject(expected)
})

it.each([
  ['best', ['项目', 'b', 'c', 'd'], DISK_WAIT_MS / 3],
  ['best', ['项目', 'b', 'c', 'd'], 1300],
  ['dsh', ['xiangmu', 'b', 'c', 'd'], DISK_WAIT_MS / 3],
])('ends the asking for a typed folder that outlasts the wait: %s, %j, %d ms', async (ranking, folders, callMs) => {
  const root = makeTree(['项目/b/c/d/cart.ts'])
  stopClock()
  const methods = { ...diskMethods, readBatch }
  const call = (_, method, argument) =>
    new Promise((resolve) => setTimeout(() => resolve(methods[method](argument)), callMs))
  const workspace = workspaceOf(root, call)

  const question = { typed: { folders, fragment: '' }, ranking, limit: 5, quietFolders: [], asksAgain: true }
  async function ask(mayHurry) {
    const answering = new Keystroke(
      workspace,
      { ...question, mayHurry, startsAfresh: mayHurry },
      new AbortController().signal,
    ).answer()
    // Everything's part of an answer and the menu's pause may take this long together.
    await vi.advanceTimersByTimeAsync(2000 + 5 * callMs)
    return answering
  }
  workspace.warm(false)
  await vi.advanceTimersByTimeAsync(10_000)
  expect(await ask(true)).toMatchObject({ isPartial: true })
  expect(await ask(false)).toMatchObject({ isPartial: false, rows: [{ path: '项目/b/c/d/cart.ts' }] })
  expect(await ask(true)).toMatchObject({ isPartial: true })
})

it.each([
  ['the project', 'src/moved'],
  ['an ignored folder', 'node_modules/moved'],
])('says that more may come while a tree that was moved into %s is read', async (_, top) => {
  const root = makeTree(['src/a.ts', 'node_modules/a.js'])
  stopClock()
  const slowPart = Promise.withResolvers()
  const methods = {
    ...diskMethods,
    async readBatch(batch) {
      if (batch.prefixes.includes(`${top}/deep/`)) await slowPart.promise
      return readBatch(batch)
    },
  }
  const workspace = workspaceOf(root, callTo(methods))
  const question = { typed: { fragment: 'zebra' }, ranking: 'best', limit: 5, quietFolders: [], asksAgain: true }
  async function ask() {
    const answering = new Keystroke(workspace, question, new AbortController().signal).answer()
    await vi.advanceTimersByTimeAsync(2000)
    return answering
  }
  await ask()
  expect(await ask()).toMatchObject({ isPartial: false, rows: [] })
  writeFiles(root, { [`${top}/deep/zebra.ts`]: '' })
  await vi.advanceTimersByTimeAsync(1000)
  expect(await ask()).toMatchObject({ isPartial: true, rows: [] })
  slowPart.resolve()
  await vi.advanceTimersByTimeAsync(100)
  expect(await ask()).toMatchObject({ isPartial: false, rows: [{ path: `${top}/deep/zebra.ts` }] })
})

it('carries lookups over only to the asking that follows a partial answer to the same text', async () => {
  const settings = readSettings({ engine: 'embedded' }).settings
  const visit = { root: makeTree([]), used: new Map() }
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => void vi.useRealTimers())
  async function freshReadingsOf(text: string, isPartial: boolean) {
    const fresh = []
    const call = async (_, { question }) => fresh.push(question.startsAfresh) && { rows: [], isPartial }
    const engines = { choose: async () => ({ engine: 'embedded' }), thread: { call } }
    const parts = { engines, visits: { use: () => visit }, settings: () => settings }
    await complete(parts, visit.root, text, new AbortController().signal)
    expect(fresh.length).toBeGreaterThan(1)
    return [...fresh.keys()].filter((at) => fresh[at])
  }
  expect(await freshReadingsOf('a.ts:1', true)).toEqual([0])
  expect(await freshReadingsOf('a.ts:2', true)).toEqual([0])
  expect(await freshReadingsOf('a.ts:2', false)).toEqual([])
  expect(await freshReadingsOf('a.ts:2', true)).toEqual([0])
  // That menu was closed.
  vi.advanceTimersByTime(10_000)
  expect(await freshReadingsOf('a.ts:2', false)).toEqual([0])
})

describe('rows of an index that is out of date', () => {
  const BARE = { typed: { folders: [], fragment: '' }, isBare: true }
  const GONE = { typed: { fragment: 'gone' } }
  const UNSURE = { offersGone: true, isPartial: true }

  /** `src/gone.ts` has been deleted, and looking for rows takes `lookMs`. */
  async function askerAfterDeletion(lookMs: number) {
    const root = makeTree(['src/gone.ts'])
    const exist = (request) => new Promise((resolve) => setTimeout(() => resolve(diskMethods.exist(request)), lookMs))
    const methods = { ...diskMethods, readBatch, exist, readHistory: () => ({ changed: [] }) }
    const workspace = workspaceOf(root, callTo(methods))
    workspace.warm(true)
    await workspace.index.catchUp(workspace.index.tree.root, true, new AbortController().signal)
    stopClock()
    // The project's check is too dear to wait for, and is not due.
    Object.assign(workspace.index.project, { startedAt: -60_000, expectedMs: 5000, dueAt: Infinity })
    Object.assign(workspace.index.rereads, { dueAt: Infinity })
    rmSync(join(root, 'src/gone.ts'))

    return async (asked, { mayHurry = false, pauseMs = 500 } = {}) => {
      const question = { ...asked, ranking: 'best', limit: 5, quietFolders: [], used: ['src/gone.ts'], mayHurry }
      const answering = new Keystroke(
        workspace,
        { ...question, startsAfresh: mayHurry },
        new AbortController().signal,
      ).answer()
      await vi.advanceTimersByTimeAsync(DISK_WAIT_MS)
      const { rows, isPartial } = await Promise.race([answering, { rows: [], isPartial: 'no answer yet' }])
      await vi.advanceTimersByTimeAsync(pauseMs)
      return { offersGone: rows.some(({ path }) => path === 'src/gone.ts'), isPartial }
    }
  }

  it.each([GONE, BARE])('lose a deleted file on a disk that never tells within a wait: %j', async (asked) => {
    const ask = await askerAfterDeletion(1000)
    expect(await ask(asked, { mayHurry: true })).toEqual(UNSURE)
    expect(await ask(asked)).toEqual(UNSURE)
    expect(await ask(asked)).toEqual({ offersGone: false, isPartial: false })
  })

  it('are still in doubt at the next key, which does not wait for them', async () => {
    const ask = await askerAfterDeletion(1000)
    await ask({ typed: { fragment: 'gon' } }, { mayHurry: true, pauseMs: 0 })
    expect(await ask(GONE, { mayHurry: true })).toEqual(UNSURE)
  })

  it('stay, and end the asking, when the disk has gone', async () => {
    const ask = await askerAfterDeletion(600_000)
    expect(await ask(GONE, { mayHurry: true, pauseMs: 5000 })).toEqual(UNSURE)
    expect(await ask(GONE)).toEqual({ offersGone: true, isPartial: false })
  })
})

it.each([
  [DISK_WAIT_MS - 10, 'second.ts'],
  [DISK_WAIT_MS + 10, 'first.ts'],
])('ranks for a tool by the latest edit only if reading the work takes no long wait: %i ms', async (ms, path) => {
  stopClock()
  const edits = ['first.ts', 'second.ts']
  const read = () => new Promise((resolve) => setTimeout(resolve, ms, { changed: [edits.shift()] }))
  const workspace = workspaceOf(makeTree([]), read)
  await workspace.workForTool([])
  await vi.advanceTimersByTimeAsync(10_000)
  const work = workspace.workForTool([])
  await vi.advanceTimersByTimeAsync(10_000)
  expect((await work).current).toEqual([path])
})
