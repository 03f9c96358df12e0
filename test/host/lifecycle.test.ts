import { readdirSync } from 'node:fs'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { ROW_ID } from '../../src/core/settings.ts'
import { eventually, startDsh } from '../support/dsh.ts'
import { processes, watchResources } from '../support/leftovers.ts'
import { startNextHost } from '../support/next-host.ts'
import { makeTree, scratchFolder } from '../support/tree.ts'

const LIB = new URL('../../lib/', import.meta.url).href
const FILES = ['src/invoice.ts']
const childrenOf = (pid: number) => processes().filter(({ parent }) => parent === pid)

describe('unloading', () => {
  it('leaves no thread, process, timer, listener or temp file after 50 loads', { timeout: 300_000 }, async () => {
    const root = makeTree(FILES)
    const temp = scratchFolder('temp')
    for (const name of ['TMPDIR', 'TEMP', 'TMP']) vi.stubEnv(name, temp)
    const warn = vi.spyOn(console, 'warn')
    const resources = watchResources(LIB)
    const host = await startNextHost()
    onTestFinished(async () => {
      await host.stop()
      resources.stop()
      vi.unstubAllEnvs()
    })
    const conversation = host.open(root)
    const registrations = async () => ({
      tools: await conversation.toolNames(),
      system: await conversation.system(),
      routes: [...host.routes.keys()],
      plugins: host.ctx.registry.size,
      effects: conversation.agent.ctx.fiber.getEffects().length,
      listeners: Object.values(host.ctx.events._hooks).flat().length,
      processListeners: process.eventNames().map((name) => process.listenerCount(name)),
    })
    await host.editRow({ disabled: true })
    const unloaded = await registrations()
    expect(unloaded).toMatchObject({ tools: ['glob', 'grep', 'read'], routes: [] })

    for (let load = 0; load < 50; load++) {
      await host.editRow({ disabled: false })
      expect(await conversation.completePaths('invoice')).toEqual(FILES)
      if (load % 5 === 0) expect(await conversation.call('fffind', { query: 'invoice' })).toContain('invoice.ts')
      if (load % 5 === 2) expect(await conversation.call('ffgrep', { query: 'invoice' })).toContain('Found no')
      if (load % 5 === 1) expect(await conversation.call('glob', { pattern: '*.ts' })).toContain('invoice.ts')
      // Calls that are under way at the unload must end too, and start nothing anew.
      const tools = load % 2 === 0 ? [] : ['find_files', 'fffind', 'ffgrep']
      const underWay = [
        conversation.completePaths('inv'),
        ...tools.map((tool) => conversation.call(tool, { query: 'inv' })),
      ]
      await host.editRow({ disabled: true })
      await Promise.all(underWay)
    }

    expect(resources.started.thread).toBeGreaterThanOrEqual(50)
    // ripgrep is started by threads, where only the system's own list shows it.
    await eventually(() => expect(childrenOf(process.pid)).toEqual([]))
    await eventually(() => expect(resources.live()).toEqual([]))
    expect(await registrations()).toEqual(unloaded)
    expect(readdirSync(temp)).toEqual([])
    expect(warn.mock.calls).toEqual([])
  })

  it("gives a live conversation DSH's own @ and tools back, and takes over again", async () => {
    const dsh = await startDsh()
    onTestFinished(() => dsh.stop())
    const conversation = await dsh.open(makeTree(FILES))
    await conversation.call('fffind', { query: 'invoice' })

    const swapped = [
      { id: ROW_ID, disabled: true },
      { id: 'file-reference-local', disabled: false },
    ]
    await dsh.editPatchFile({ patch: swapped })
    // DSH's own provider knows no wildcards.
    await eventually(async () => expect(await conversation.completePaths('*.ts')).toEqual([]))
    await eventually(async () => expect(await conversation.completePaths('invoice')).toEqual(FILES))
    await eventually(async () => expect((await conversation.run()).toolNames).not.toContain('find_files'))
    await eventually(() => expect(childrenOf(dsh.process.pid)).toEqual([]))

    await dsh.editPatchFile({})
    await eventually(async () => expect(await conversation.completePaths('*.ts')).toEqual(FILES))
    expect(await conversation.call('find_files', { query: 'invoice' })).toContain('invoice.ts')
  })
})

describe('DSH', () => {
  it('boots with a second @ provider enabled, which then answers', async () => {
    const dsh = await startDsh({ patch: [{ id: 'file-reference-local', disabled: false }] })
    onTestFinished(() => dsh.stop())
    const conversation = await dsh.open(makeTree(FILES))
    expect(await conversation.completePaths('invoice')).toEqual(FILES)
    expect(await conversation.call('find_files', { query: 'invoice' })).toContain('invoice.ts')
    expect(dsh.process.output()).toContain('@ is answered by LocalFileReferenceService')
  })
})
