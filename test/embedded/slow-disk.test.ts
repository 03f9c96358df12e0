import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { numbered, searchIn } from '../search/search-under-test.ts'
import { makeTree } from '../support/tree.ts'

vi.mock('../../src/runtime/peers.ts', async (original) => {
  const peers = await original()
  const execArgv = ['--require', join(import.meta.dirname, 'slow-disk.cjs')]
  return { ...peers, threadPeer: (file, options) => peers.threadPeer(file, { ...options, execArgv }) }
})

it('answers one workspace while a folder of others does not', async () => {
  const { at, found } = searchIn(['src/quick.ts'])
  // More than the four threads that Node reads files with.
  const stalled = numbered(5, () => makeTree(['stalled', 'slow/late.ts']))
  const answered = []
  const waiting = stalled.map((root) => at('late.ts', root).then((rows) => answered.push(rows)))
  await vi.waitFor(() => expect(stalled.every((root) => existsSync(join(root, '../reached')))).toBe(true), 30_000)

  expect([await at('quick'), await at('src/'), await found({ query: 'quick' })]).toEqual(
    numbered(3, () => ['src/quick.ts']),
  )
  expect(answered).toEqual([])

  for (const root of stalled) rmSync(join(root, 'stalled'))
  await Promise.all(waiting)
  expect(answered).toEqual(numbered(5, () => ['slow/late.ts']))
})
