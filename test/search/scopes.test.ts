import path from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { projectRules } from '../../src/core/project.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { readBatch } from '../../src/engines/embedded/page-reader.ts'
import { abortable } from '../../src/runtime/abortable.ts'
import { Scopes } from '../../src/search/scopes.ts'
import { Workspaces } from '../../src/search/workspaces.ts'
import { makeTree } from '../support/tree.ts'

it.each([
  ['all', 60],
  ['nothing', 15],
])('holding %s, gives up on a folder that never answers after %i seconds, and says so', async (holds, seconds) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const root = makeTree(['src/a.ts', 'dist/a.js'])
  const readers = {
    call: async (_lane, _method, batch, signal) =>
      batch.prefixes.includes('dist/') ? abortable(new Promise(() => {}), signal) : readBatch(batch),
  }
  const setup = { rules: projectRules(root, DEFAULT_SETTINGS, path), maxEntries: 100, holds }
  const scopes = new Scopes(new Workspaces(readers), readers)
  const reading = scopes.read({ setup, scope: root, withRest: true }, new AbortController().signal)
  await vi.advanceTimersByTimeAsync(seconds * 1000)
  const { index, caveats } = await reading
  expect([index.tree.entries, caveats]).toEqual([3, [expect.stringContaining(`cut at ${seconds} seconds`)]])
})

it('holds a folder both as a workspace and as the basePath of another, whose rules it then has', async () => {
  const rules = projectRules(makeTree(['a.ts']), DEFAULT_SETTINGS, path)
  const alone = { rules, maxEntries: 100, holds: 'all' }
  const nested = { ...alone, rules: { ...rules, inWorkspace: 'api', hide: ['*.meta'] } }
  const workspaces = new Workspaces({ call: async (_lane, _method, batch) => readBatch(batch) })
  const used = []
  for (const setup of [alone, nested, alone, nested]) await workspaces.use(setup, (each) => used.push(each))
  expect(used.map((each) => used.indexOf(each))).toEqual([0, 1, 0, 1])
  expect(workspaces.peek(nested.rules)).toBe(used[1])
})

describe('a workspace that is typed in', () => {
  async function typedIn() {
    vi.useFakeTimers()
    onTestFinished(() => void vi.useRealTimers())
    const setup = { rules: projectRules(makeTree(['a.ts']), DEFAULT_SETTINGS, path), maxEntries: 100, holds: 'all' }
    const call = vi.fn(async (_lane, _method, batch) => readBatch(batch))
    const workspaces = new Workspaces({ call })
    await workspaces.use(setup, (workspace) => workspace.wake(false))
    async function isReadWithin(ms: number) {
      call.mockClear()
      await vi.advanceTimersByTimeAsync(ms)
      return call.mock.calls.length > 0
    }
    return { setup, workspaces, isReadWithin }
  }

  it('leaves the disk alone from five seconds after the last key', async () => {
    const { isReadWithin } = await typedIn()
    expect([await isReadWithin(5000), await isReadWithin(60_000)]).toEqual([true, false])
  })

  it('leaves the disk alone once other settings have replaced it', async () => {
    const { isReadWithin, setup, workspaces } = await typedIn()
    await isReadWithin(1000)
    await workspaces.use({ ...setup, maxEntries: 200 }, () => {})
    expect(await isReadWithin(3000)).toBe(false)
  })
})
