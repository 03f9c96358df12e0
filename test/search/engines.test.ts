import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { writeFiles } from '../support/tree.ts'
import { searchIn, soon } from './search-under-test.ts'

const STOPPED = { reason: 'not-running', message: 'Everything is not running.' }

/** Only the choice of engine is under test, so this one has a single row. */
function withEverything(settings) {
  const state = { obstacle: undefined, error: undefined }
  const answer = (value) => (state.error ? Promise.reject(state.error) : Promise.resolve(value))
  const everything = {
    obstacle: async () => state.obstacle,
    status: async () => ({ obstacle: state.obstacle, candidates: [] }),
    complete: () => answer([{ path: 'a-everything.ts', kind: 'file', match: 'contiguous', grade: 1, recency: 0 }]),
    findFirst: ({ attempts }) => answer({ entries: [], total: 1, caveats: [], attempt: attempts[0] }),
    dispose: async () => {},
  }
  return { state, everything, ...searchIn(['a-disk.ts', 'dist/x.js'], settings, { everything }) }
}

it('falls to the embedded index while Everything is away, and keeps only the project on its return', async () => {
  const { state, at, search, root } = withEverything({ engine: 'auto' })
  state.obstacle = STOPPED
  expect(await at('a')).toEqual(['a-disk.ts'])
  expect(await search.find(root, {})).toMatchObject({ engine: 'embedded', scope: root })
  expect(await search.workspaceStatus(root)).toMatchObject({
    engine: 'embedded',
    obstacle: STOPPED,
    index: { entries: 3 },
  })

  state.obstacle = undefined
  expect(await at('a')).toEqual(['a-disk.ts', 'a-everything.ts'])
  expect(await search.find(root, {})).toMatchObject({ engine: 'everything', scope: undefined })
  expect(await search.workspaceStatus(root)).toMatchObject({ engine: 'everything', index: { entries: 2 } })
})

it('forgives typos in words from the project, and asks Everything for them only once', async () => {
  const { at, everything, root, search } = withEverything({ engine: 'auto' })
  writeFiles(root, ['billing/invoice.ts'])
  await search.findProjectFiles(root, { query: 'a', limit: 1 })
  const complete = vi.spyOn(everything, 'complete')
  expect(await at('invioce billing')).toEqual(['billing/invoice.ts'])
  expect(complete).toHaveBeenCalledTimes(1)
})

it('shows a file once while Everything still has it in its old case', async () => {
  const { at, everything, root, search } = withEverything({ engine: 'auto' })
  await search.findProjectFiles(root, { query: 'a', limit: 1 })
  everything.complete = async () => ['A-Disk.ts', 'dist/a-disk.js'].map((path) => ({ path, kind: 'file' }))
  await soon(async () => expect(await at('a-disk')).toEqual(['a-disk.ts', 'dist/a-disk.js']))
})

it("does not take an ignored file that it holds for the project's, when Everything offers it too", async () => {
  const { at, everything, root, search } = withEverything({ engine: 'auto' })
  writeFiles(root, { '.gitignore': '*.log', 'report.log': '' })
  await search.findProjectFiles(root, { query: 'a', limit: 1 })
  const [held, weaker] = ['report.log', 'dist/report_2024.pdf'].map((path) => ({ path, kind: 'file' }))
  everything.complete = async ({ hasRoom }) => (hasRoom([held], 'prefix', true) ? [held, weaker] : [held])
  await soon(async () => expect(await at('report')).toEqual([held.path, weaker.path]))
})

it('answers a call that Everything fails from the embedded index, and warns once', async () => {
  const { state, at, warnings } = withEverything({ engine: 'auto' })
  state.error = new Error('garbage')
  expect([await at('a'), await at('a-')]).toEqual([['a-disk.ts'], ['a-disk.ts']])
  expect(warnings).toEqual([expect.stringContaining('garbage')])
})

it('names the cause when Everything is forced and absent', async () => {
  const { state, at, found, warnings, search } = withEverything({ engine: 'everything' })
  state.obstacle = STOPPED
  expect([await at('a'), await at('ab')]).toEqual([[], []])
  expect(warnings).toEqual([expect.stringContaining(STOPPED.message)])
  await expect(found({})).rejects.toMatchObject({ code: 'ENGINE_UNAVAILABLE', message: STOPPED.message })
  expect(await search.status()).toMatchObject({ engine: 'none', workspaces: [{ engine: 'none' }] })
})

it('takes the embedded index to follow links', async () => {
  const { at, search } = withEverything({ engine: 'auto', followLinks: true })
  expect(await at('a')).toEqual(['a-disk.ts'])
  expect(await search.status()).toMatchObject({ engine: 'embedded', embeddedBy: 'followLinks' })
})

it('keeps the whole index when a tool asks of a folder that Everything has', async () => {
  const { at, everything, root, search } = withEverything({ engine: 'auto' })
  writeFiles(root, ['src/a.ts'])
  everything.obstacle = async (folder) => (folder === root ? STOPPED : undefined)
  await search.find(root, { path: '.' })
  await at('x')
  const { index } = await search.workspaceStatus(root)
  await search.find(root, { path: 'src' })
  expect((await search.workspaceStatus(root)).index).toMatchObject({ state: 'ready', entries: index.entries })
})

it('keeps Everything to the workspace under findScope, when no path is given', async () => {
  const { everything, root, search } = withEverything({ engine: 'everything', findScope: 'workspace' })
  const findFirst = vi.spyOn(everything, 'findFirst')
  await search.find(root, { query: 'a' })
  expect(findFirst.mock.calls.map(([{ scope }]) => scope)).toEqual([root])
})

it("says that the workspace was not searched, when Everything's drives lack it", async () => {
  const { everything, root, search } = withEverything({ engine: 'everything' })
  everything.obstacle = async (folder) =>
    folder === root ? { reason: 'not-indexed', message: 'It is on a share.' } : undefined
  expect((await search.find(root, { query: 'a' })).caveats).toEqual([
    'The workspace was not searched: It is on a share.',
  ])
})

it('says when it sorted only some of the matches', async () => {
  const { everything, root, search } = withEverything({ engine: 'everything' })
  const entries = [{ path: join(root, 'a-disk.ts'), kind: 'file' }]
  everything.findFirst = async ({ attempts }) => ({ entries, total: 20_000, caveats: [], attempt: attempts[0] })
  expect((await search.find(root, { sort: 'newest' })).caveats).toEqual([
    expect.stringMatching(/^Only 1 of the 20000 .*newest may be missing/),
  ])
})

it('answers a find in the project from memory, and one with an ignored folder from Everything', async () => {
  const { root, search } = withEverything({ engine: 'auto' })
  writeFiles(root, ['src/new.ts'])
  expect(await search.find(root, { path: 'src' })).toMatchObject({ engine: 'embedded', total: 1 })
  expect(await search.find(root, { path: '.' })).toMatchObject({ engine: 'everything' })
})

it('does not blame Everything for a call that was stopped', async () => {
  const { everything, root, search, warnings } = withEverything({ engine: 'auto' })
  const stop = new AbortController()
  everything.findFirst = async () => {
    stop.abort(new Error('stopped'))
    throw stop.signal.reason
  }
  await expect(search.find(root, {}, stop.signal)).rejects.toThrow('stopped')
  expect(warnings).toEqual([])
})

it('lets go of the ignored folders once a failing Everything answers again', async () => {
  const { at, root, search, state } = withEverything({ engine: 'auto' })
  const held = async () => (await at('x')) && (await search.workspaceStatus(root)).index.entries
  state.error = new Error('garbage')
  await soon(async () => expect(await held()).toBe(3))
  state.error = undefined
  await soon(async () => expect(await held()).toBe(2))
})

it.each(['obstacle', 'complete'])("calls a settled row partial while Everything's %s is awaited", async (method) => {
  const { at, everything, root, search } = withEverything({ engine: 'auto' })
  await soon(async () => {
    await at('x')
    expect((await search.workspaceStatus(root)).lastAnswer.isPartial).toBe(false)
  })
  vi.spyOn(everything, method).mockReturnValueOnce(new Promise(() => {}))
  expect(await at('a-disk.ts')).toEqual(['a-disk.ts'])
  expect((await search.workspaceStatus(root)).lastAnswer.isPartial).toBe(true)
})

it('tells Everything of a project that is cut, and that abbreviations are off', async () => {
  const { at, everything, root, search } = withEverything({ engine: 'auto', maxIndexEntries: 1, fuzzyFallback: false })
  await search.findProjectFiles(root, { query: 'a', limit: 1 })
  const complete = vi.spyOn(everything, 'complete')
  await at('zebra')
  expect(complete.mock.calls[0][0]).toMatchObject({ holdsProject: false, subsequences: false })
})
