import { execFileSync, spawnSync } from 'node:child_process'
import { realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { Finder } from '../../src/fff/finder.ts'
import { eventually } from '../support/dsh.ts'
import { makeTree, writeFiles } from '../support/tree.ts'

describe('the watcher', () => {
  async function watchedTree() {
    const root = realpathSync.native(makeTree({ 'src/edited': 'alpha', 'src/removed': 'omega' }))
    // Long enough for the files to stop counting as just written.
    await sleep(50)
    const finder = await Finder.open(root, { indexesContent: true, watches: true })
    onTestFinished(() => finder.close())
    const { signal } = new AbortController()
    const isCurrent = () =>
      finder.isCurrent('', 'contents', { startedAt: Date.now(), scanTimeoutMs: 30_000, deadline: Infinity, signal })
    await eventually(() => expect(finder.watch).toBe('running'))
    expect(await isCurrent()).toBe(true)

    async function expectNoScanAfterChanges() {
      writeFiles(root, { 'src/edited': 'omega', 'src/added': 'omega' })
      rmSync(join(root, 'src', 'removed'))
      await eventually(async () => expect(await isCurrent()).toBe(true))
      const paths = finder.grep(['omega'], {}).items.map(({ relativePath }) => relativePath)
      expect(paths.sort()).toEqual(['src/added', 'src/edited'])
    }
    return { finder, isCurrent, expectNoScanAfterChanges }
  }

  it('applies changes to files without a new scan', async () => {
    await (await watchedTree()).expectNoScanAfterChanges()
  })

  it.each([
    ['darwin', 'names'],
    ['linux', 'contents'],
  ])('leaves, in a tree that is slow to check on %s, the %s to be checked', async (platform, depth) => {
    const { finder, isCurrent, expectNoScanAfterChanges } = await watchedTree()
    const real = process.platform
    Object.defineProperty(process, 'platform', { value: platform })
    onTestFinished(() => void Object.defineProperty(process, 'platform', { value: real }))
    const holds = vi.spyOn(finder.survey, 'holds')
    holds.mockImplementationOnce(
      () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200) === 'timed-out',
    )
    await isCurrent()
    await expectNoScanAfterChanges()
    expect(holds).toHaveBeenLastCalledWith('', depth)
  })
})

// A user namespace has limits of its own, so no other program goes short.
describe.runIf(spawnSync('unshare', ['-Ur', 'true']).status === 0)('with enableWatch, a call sees every change', () => {
  const source = (path) => JSON.stringify(new URL(`../../src/${path}`, import.meta.url).href)
  const script = `
    import { mkdirSync, writeFileSync } from 'node:fs'
    import { setTimeout as sleep } from 'node:timers/promises'
    import { DEFAULT_SETTINGS } from ${source('core/settings.ts')}
    import { FffSearch } from ${source('fff/fff-search.ts')}
    const search = new FffSearch(() => ({ ...DEFAULT_SETTINGS, enableWatch: true }))
    for (const [folders, file, query] of [[20, 'a', 'one'], [20, 'a', 'two'], [20, 'b', 'three'], [40, 'a', 'four'], [40, 'a', 'five']]) {
      for (let n = 0; n < folders; n++) {
        mkdirSync('d' + n, { recursive: true })
        writeFileSync('d' + n + '/' + file, query)
      }
      const count = async () => (await search.grep(process.cwd(), { query }, new AbortController().signal)).totalMatched
      console.log(await count(), await sleep(50).then(count))
      await sleep(100)
    }
    await search.close()`

  it.each([
    ['no watcher can be made', 'instances', 0],
    ['no watch is left', 'watches', 0],
    ['the watches run out in the first scan', 'watches', 5],
    ['the watches run out later', 'watches', 30],
  ])('when %s', (_when, kind, limit) => {
    const limited = `echo ${limit} > /proc/sys/user/max_inotify_${kind} && exec "$@"`
    const command = ['-Ur', 'sh', '-c', limited, 'sh', process.execPath, '--input-type=module', '-e', script]
    const counts = execFileSync('unshare', command, { cwd: makeTree(), encoding: 'utf8' })
    expect(counts.trim().split('\n')).toEqual(['20 20', '20 20', '20 20', '40 40', '40 40'])
  })
})
