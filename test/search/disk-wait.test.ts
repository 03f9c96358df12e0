// A keystroke on a disk that never answers, by a clock that the test moves.
import { expect, it, onTestFinished, vi } from 'vitest'
import { readSettings } from '../../src/core/settings.ts'
import { complete } from '../../src/search/completion.ts'
import { setupFor } from '../../src/search/engines.ts'
import { Keystroke } from '../../src/search/keystroke.ts'
import { DISK_WAIT_MS, Workspace } from '../../src/search/workspace.ts'
import { makeTree } from '../support/tree.ts'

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
