import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { globTool } from '../../src/tools/glob.ts'
import { diskThreads, RIPGREP } from '../glob/support.ts'
import { makeTree } from '../support/tree.ts'

const workspace = makeTree(['a', 'b'])
const exec = { signal: new AbortController().signal }

function setUp(ripgrep, settings = {}) {
  const builtIn = { execute: vi.fn(async () => ({ root: '.', paths: ['old', 'new'] })) }
  const host = {
    builtIn,
    ripgrep,
    threads: diskThreads(),
    workspace: async () => workspace,
    spill: async () => undefined,
    warn: vi.fn(),
  }
  return { host, tool: globTool({ ...DEFAULT_SETTINGS, ...settings }, host) }
}

it.each([
  ['cannot be found', () => Promise.reject(new Error('no such package'))],
  ['cannot be started', async () => join(workspace, 'missing')],
  ['fails', async () => process.execPath],
])('lets the built-in answer when ripgrep %s', async (_how, ripgrep) => {
  const { tool, host } = setUp(ripgrep)
  const value = await tool.execute({ pattern: '*', path: '', include: ['dist'] }, exec)
  expect(value).toEqual({
    root: '.',
    paths: ['new', 'old'],
    notes: [expect.stringContaining('built-in glob answered')],
  })
  expect(host.builtIn.execute).toHaveBeenCalledWith({ pattern: '*' }, exec)
  expect(host.warn).toHaveBeenCalledOnce()
})

it('refuses bad input itself', async () => {
  const { tool, host } = setUp(async () => RIPGREP)
  await expect(tool.execute({ pattern: '{a' }, exec)).rejects.toThrow('not a valid glob')
  expect(host.builtIn.execute).not.toHaveBeenCalled()
})

it('says so when the rest of a long result could not be saved', async () => {
  const { tool } = setUp(async () => RIPGREP, { globMaxResults: 1 })
  expect((await tool.execute({ pattern: '*' }, exec)).notes).toEqual([
    expect.stringMatching(/1 of 2 .* could not be saved/),
  ])
})
