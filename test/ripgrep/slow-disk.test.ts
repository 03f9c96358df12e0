import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { makeTree } from '../support/tree.ts'
import { toolsForSuite } from '../tools/support.ts'

vi.mock('../../src/runtime/peers.ts', async (original) => {
  const peers = await original()
  const execArgv = ['--require', join(import.meta.dirname, '../search/slow-disk.cjs')]
  return { ...peers, threadPeer: (file, options) => peers.threadPeer(file, { ...options, execArgv }) }
})

const tools = toolsForSuite()

it('globs one workspace while a folder of another does not answer', async () => {
  const globIn = (workspace) => tools.glob(workspace, '*.ts')
  const stalled = makeTree(['stalled', 'slow/dist/', 'late.ts'])
  const waiting = globIn(stalled)
  await vi.waitFor(() => expect(existsSync(join(stalled, '../reached'))).toBe(true), 30_000)
  expect((await globIn(makeTree(['quick.ts']))).paths).toEqual(['quick.ts'])
  rmSync(join(stalled, 'stalled'))
  expect(await waiting).toMatchObject({ paths: ['late.ts'], notes: [expect.stringContaining('dist')] })
})

it('globs a workspace whose calls are stuck on a path outside it', async () => {
  const [root, stalled] = [makeTree(['quick.ts']), makeTree(['stalled', 'slow/late.ts'])]
  onTestFinished(() => rmSync(join(stalled, 'stalled')))
  for (let turn = 0; turn < 5; turn++) {
    const stopped = tools.glob(root, '*.ts', { path: stalled }, { signal: AbortSignal.timeout(400) })
    await expect(stopped).rejects.toThrow()
  }
  expect((await tools.glob(root, '*.ts')).paths).toEqual(['quick.ts'])
})
