// On Windows one watcher serves a whole tree. Here the system's is replaced, and reports only what a test tells it.
import { EventEmitter } from 'node:events'
import { watch } from 'node:fs'
import { expect, it, onTestFinished, vi } from 'vitest'
import { ROOT_PLACE } from '../../src/disk/project.ts'
import { catchUp, KeepingReader } from '../../src/ripgrep/listings.ts'
import { makeTree } from '../support/tree.ts'
import { grepRequest } from '../tools/support.ts'

vi.mock('node:fs', async (original) => ({
  ...(await original()),
  watch: vi.fn(() => Object.assign(new EventEmitter(), { close: vi.fn() })),
}))

const open = () => watch.mock.results.map(({ value }) => value).filter(({ close }) => close.mock.calls.length === 0)

it('keeps few trees watched, and trusts no listing that has lost its watcher', async () => {
  const roots = Array.from({ length: 10 }, () => makeTree(['a.ts']))
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
  onTestFinished(() => platform.mockRestore())
  const list = (root) => new KeepingReader(grepRequest(root, '').rules, true).read(ROOT_PLACE)
  // A folder that has only just changed is read again in any case.
  await vi.waitFor(() => expect(list(roots[0])).toBe(list(roots[0])), 5000)
  const first = list(roots[0])

  for (const root of roots) list(root)
  expect(open()).toHaveLength(4)
  expect(list(roots[0])).not.toBe(first)

  open()[0].emit('error', new Error('the share is gone'))
  expect(open()).toEqual([])
})

it('trusts nothing below a folder that was away under another name', async () => {
  await catchUp()
  const root = makeTree(['a/sub/f.ts'])
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
  onTestFinished(() => platform.mockRestore())
  const list = (prefix) => new KeepingReader(grepRequest(root, '').rules, true).read({ ...ROOT_PLACE, prefix })
  list('a/')
  await vi.waitFor(() => expect(list('a/sub/')).toBe(list('a/sub/')), 5000)
  const before = list('a/sub/')
  const tell = watch.mock.lastCall[2]

  tell('rename', 'other.ts')
  await catchUp()
  expect(list('a/sub/')).toBe(before)
  tell('rename', 'a')
  await catchUp()
  expect(list('a/sub/')).not.toBe(before)
})
