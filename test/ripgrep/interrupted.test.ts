// Searches that cannot run to their end.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { searchContents } from '../../src/ripgrep/contents.ts'
import { emptyIndex } from '../../src/ripgrep/filters.ts'
import { ProjectFiles } from '../../src/ripgrep/project-files.ts'
import { runRipgrep } from '../../src/ripgrep/run.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { filled, grepRequest } from '../tools/support.ts'

vi.mock('../../src/ripgrep/run.ts', { spy: true })

const never = new AbortController().signal
const { walk } = ProjectFiles.prototype

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  vi.clearAllMocks()
})

it.each([false, true])('gives what was found when the walk does not end in time (index: %s)', async (hasIndex) => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] })
  const filters = hasIndex ? emptyIndex() : undefined
  const request = grepRequest(makeTree(filled(['a.ts'])), 'needle', { filters, output: 'files' })
  vi.spyOn(ProjectFiles.prototype, 'walk').mockImplementation(async function (take, signal) {
    vi.advanceTimersByTime(40_000)
    await walk.call(this, take, signal)
    await Promise.all(runRipgrep.mock.results.map(({ value }) => value))
    vi.advanceTimersByTime(40_000)
    signal.throwIfAborted()
  })
  expect(await searchContents(request, never)).toMatchObject({ items: [{ path: 'a.ts' }], isLowerBound: true })
})

it.each([[[]], [['src']]])(
  'says that its folder has gone, and does not blame ripgrep (new files: %j)',
  async (files) => {
    const root = makeTree(filled(['src/a.ts']))
    vi.spyOn(ProjectFiles.prototype, 'walk').mockImplementation(async function (take, signal) {
      await walk.call(this, take, signal)
      rmSync(join(root, 'src'), { recursive: true })
      writeFiles(root, files)
    })
    await expect(searchContents(grepRequest(root, 'needle', { path: 'src' }), never)).rejects.toMatchObject({
      code: 'NOT_FOUND',
      message: expect.stringContaining('moved or deleted'),
    })
  },
)
