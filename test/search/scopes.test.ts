import path from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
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
