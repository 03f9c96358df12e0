import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { glob } from '../../src/glob/glob.ts'
import { diskThreads, RIPGREP } from '../glob/support.ts'
import { makeTree } from '../support/tree.ts'
import { numbered, searchIn } from './search-under-test.ts'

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

it('globs one workspace while a folder of another does not answer', async () => {
  const options = { ripgrep: RIPGREP, threads: diskThreads(), skipped: ['dist'], maxOutputBytes: 1000 }
  const globIn = (workspace) => glob({ pattern: '*.ts' }, { ...options, workspace }, new AbortController().signal)
  const stalled = makeTree(['stalled', 'slow/dist/', 'late.ts'])
  const waiting = globIn(stalled)
  await vi.waitFor(() => expect(existsSync(join(stalled, '../reached'))).toBe(true), 30_000)
  expect((await globIn(makeTree(['quick.ts']))).paths).toEqual(['quick.ts'])
  rmSync(join(stalled, 'stalled'))
  expect(await waiting).toMatchObject({ paths: ['late.ts'], skipped: { paths: ['slow/dist'] } })
})
