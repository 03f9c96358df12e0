import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, watch } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { FffSearch } from '../../src/fff/fff-search.ts'
import { IDLE_MS } from '../../src/fff/types.ts'
import { libPath } from '../../src/runtime/lib-path.ts'
import { eventually } from '../support/dsh.ts'
import { makeTree, scratchFolder, writeFiles } from '../support/tree.ts'
import { fffForSuite, makeRepository } from './support.ts'

const isLinux = process.platform === 'linux'
const fff = fffForSuite()
const never = new AbortController().signal

afterEach(() => {
  vi.unstubAllEnvs()
  vi.useRealTimers()
})

describe.each([false, true])('with enableWatch %s, a call sees', (enableWatch) => {
  async function warmRepository() {
    fff.configure({ enableWatch })
    const root = makeRepository({ 'src/a.txt': 'alpha', 'empty/deep/': '', 'b.txt': 'omega' })
    // Long enough for the files to stop counting as just written, and for the watcher to start.
    for (let calls = 0; calls < 3; calls++) await sleep(40).then(() => fff.grep(root, 'alpha'))
    return root
  }

  it.each([
    ['a new file', (root) => writeFiles(root, { 'empty/deep/new.txt': 'omega' }), ['b.txt', 'empty/deep/new.txt']],
    ['a new folder', (root) => writeFiles(root, { 'x/y/new.txt': 'omega' }), ['b.txt', 'x/y/new.txt']],
    ['a removed file', (root) => rmSync(join(root, 'b.txt')), []],
    ['a renamed file', (root) => renameSync(join(root, 'b.txt'), join(root, 'src/c.txt')), ['src/c.txt']],
    [
      'a folder in place of a file',
      (root) => [rmSync(join(root, 'b.txt')), writeFiles(root, { 'b.txt/c.txt': 'omega' })],
      ['b.txt/c.txt'],
    ],
    ['a new ignore rule', (root) => writeFiles(root, { '.gitignore': 'b.txt' }), []],
  ])('%s', async (_what, change, paths) => {
    const root = await warmRepository()
    change(root)
    expect((await fff.paths(root, '*.txt', { useGlob: true })).sort()).toEqual([...paths, 'src/a.txt'].sort())
    expect(await fff.places(root, 'omega')).toEqual(paths.map((path) => `${path}:1`))
  })

  it('an edit that keeps the size and the modification time', async () => {
    const root = await warmRepository()
    const { atime, mtime } = statSync(join(root, 'src/a.txt'))
    writeFiles(root, { 'src/a.txt': 'gamma' })
    utimesSync(join(root, 'src/a.txt'), atime, mtime)
    expect(await fff.places(root, 'gamma', { path: 'src' })).toEqual(['src/a.txt:1'])
  })

  it('that the workspace is gone, and then the one made in its place', async () => {
    const root = await warmRepository()
    rmSync(root, { recursive: true })
    await expect(fff.grep(root, 'alpha')).rejects.toThrow('workspace folder does not exist')
    mkdirSync(root)
    writeFiles(root, { new: 'alpha' })
    expect(await fff.places(root, 'alpha')).toEqual(['new:1'])
  })
})

it('never mixes the answers of many workspaces that are searched at once', async () => {
  const roots = Array.from({ length: 10 }, (_, n) => makeTree({ [`file${n}`]: 'needle' }))
  const calls = Array.from({ length: 300 }, (_, n) =>
    n % 3 ? fff.grep(roots[n % 10], 'needle') : fff.find(roots[n % 10], 'file'),
  )
  const answers = (await Promise.all(calls)).map(({ items }) => items.map(({ path }) => path).join())
  expect(answers).toEqual(calls.map((_, n) => `file${n % 10}`))
})

describe.runIf(isLinux)('reading', () => {
  const TREE_BYTES = 3000 * 10_000
  const bigTree = () =>
    makeTree(Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`d${n % 30}/f${n}`, `${n % 7} `.repeat(5000)])))
  const counter = (file, pattern) => Number(pattern.exec(readFileSync(`/proc/${fff.search.pid}/${file}`, 'utf8'))[1])
  const bytesRead = () => counter('io', /rchar: (\d+)/)

  async function untilQuiet(measure) {
    let last = Number.NaN
    while (last !== measure()) {
      last = measure()
      await sleep(300)
    }
    return last
  }

  it('is not done again when two unchanged workspaces take turns', async () => {
    const roots = [bigTree(), makeTree({ f: 'needle' })]
    await sleep(50)
    for (const root of roots) await fff.grep(root, 'needle')
    const before = await untilQuiet(bytesRead)
    for (const root of [...roots, ...roots])
      await fff
        .find(root, 'f12')
        .then(() => fff.grep(root, 'needle', { path: 'd1' }).catch(() => fff.grep(root, 'needle')))
    expect((await untilQuiet(bytesRead)) - before).toBeLessThan(TREE_BYTES / 4)
  })

  it('stops, and so does all work, when nobody calls', async () => {
    await fff.grep(makeTree({ f: 'needle' }), 'needle')
    const cpuTicks = () =>
      readFileSync(`/proc/${fff.search.pid}/stat`, 'utf8')
        .split(' ')
        .slice(13, 15)
        .reduce((sum, ticks) => sum + Number(ticks), 0)
    // V8 collects its garbage a few seconds after the last work.
    await eventually(async () => {
      const before = cpuTicks()
      await sleep(1500)
      expect(cpuTicks() - before).toBeLessThanOrEqual(2)
    })
  })
})

describe('the helper', () => {
  const root = makeTree({ f: 'needle' })

  async function withOwnHelper(settings, test) {
    const search = new FffSearch(() => ({ ...DEFAULT_SETTINGS, ...settings }))
    await test(search, (args = {}, signal = never) => search.grep(root, { query: 'needle', ...args }, signal)).finally(
      () => search.stop(),
    )
  }

  it('is not started by a call that is refused', () =>
    withOwnHelper({}, async (search, grep) => {
      await expect(grep({ query: 'a'.repeat(1e6) })).rejects.toThrow('the limit is 1024')
      expect(search.pid).toBeUndefined()
    }))

  it.each([
    ['the plugin is unloaded', (search) => search.close()],
    ['the tools are switched off', (_search, settings) => Object.assign(settings, { fffTools: false })],
  ])('is not started by a call that is under way when %s', (_when, end) => {
    const settings = {}
    return withOwnHelper(settings, async (search, grep) => {
      const underWay = grep()
      end(search, settings)
      await expect(underWay).rejects.toThrow('switched off')
      await expect(grep()).rejects.toThrow('switched off')
      expect(search.pid).toBeUndefined()
    })
  })

  it('fails the call that it dies in, leaves no file, and is backed off when it keeps dying', () =>
    withOwnHelper({}, async (search, grep) => {
      const temp = scratchFolder('temp')
      for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, temp)
      for (let deaths = 0; deaths < 3; deaths++) {
        const failing = expect(grep({ path: 'f' })).rejects.toThrow(/helper stopped .* try again/)
        while (search.pid === undefined) await sleep(0)
        process.kill(search.pid, 'SIGKILL')
        await failing
      }
      vi.useFakeTimers({ toFake: ['Date'] })
      await expect(grep()).rejects.toThrow('keeps stopping')
      vi.useRealTimers()
      await eventually(async () => expect((await grep({ path: 'f' })).totalMatched).toBe(1))
      expect(readdirSync(temp)).toEqual([])
    }))

  it.skipIf(process.platform === 'win32')(
    'is replaced when it hangs past toolCallTimeoutMs, and not when a call is cancelled',
    async () => {
      const settings = {}
      const search = new FffSearch(() => ({ ...DEFAULT_SETTINGS, ...settings }))
      const grep = (signal = never) => search.grep(root, { query: 'needle' }, signal)
      await grep()
      const { pid } = search
      process.kill(pid, 'SIGSTOP')
      await expect(grep(AbortSignal.timeout(20))).rejects.toThrow('aborted')
      expect(search.pid).toBe(pid)
      settings.toolCallTimeoutMs = 100
      await expect(grep()).rejects.toThrow('No answer within 100 ms')
      expect(() => process.kill(pid, 0)).toThrow('ESRCH')
      delete settings.toolCallTimeoutMs
      expect((await grep()).totalMatched).toBe(1)
      await search.stop()
    },
  )

  it('ends, and leaves no file, when DSH goes during a call', async () => {
    const scratch = join(scratchFolder('temp'), 'scratch')
    const helper = fork(libPath('fff-helper.js'), { execArgv: [], stdio: 'ignore' })
    onTestFinished(() => void helper.kill('SIGKILL'))
    const place = { base: root, target: join(root, 'f'), isFile: true, excluded: [], scratch }
    const limits = { pageSize: 1, scanTimeoutMs: 30_000, deadline: Date.now() + 30_000 }
    const made = watch(dirname(scratch))
    onTestFinished(() => made.close())
    helper.send({ id: 1, method: 'grep', argument: { query: 'needle', mode: 'plain', ...place, ...limits } })
    await once(made, 'change')
    helper.disconnect()
    await once(helper, 'exit')
    expect(readdirSync(dirname(scratch))).toEqual([])
  })

  it('says so when a scan outlasts scanTimeoutMs, and answers a later call', async () => {
    const large = makeTree(Array.from({ length: 3000 }, (_, n) => `d${n}/f`))
    fff.configure({ scanTimeoutMs: 1 })
    await expect(fff.grep(large, 'needle')).rejects.toThrow('takes too long')
    fff.configure({})
    expect((await fff.grep(large, 'needle')).totalFiles).toBe(3000)
  })

  it('ends when it has been idle', () =>
    withOwnHelper({}, async (search, grep) => {
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
      await grep()
      expect(search.pid).toBeDefined()
      vi.advanceTimersByTime(IDLE_MS + DEFAULT_SETTINGS.toolCallTimeoutMs)
      expect(search.pid).toBeUndefined()
    }))

  it.runIf(isLinux)('keeps no index or watch for a home folder or for fffind alone, and refuses /', () =>
    withOwnHelper({ enableWatch: true }, async (search, grep) => {
      vi.stubEnv('HOME', root)
      const watches = () =>
        readdirSync(`/proc/${search.pid}/fdinfo`).filter((fd) =>
          /inotify wd/.test(readFileSync(`/proc/${search.pid}/fdinfo/${fd}`, 'utf8')),
        )
      expect((await grep()).totalMatched).toBe(1)
      await search.find(makeTree(['f']), { query: 'f' }, never)
      await sleep(300)
      expect(watches()).toEqual([])
      await grep({ path: makeTree(['f']) })
      await eventually(() => expect(watches()).toHaveLength(1))
      await expect(grep({ path: '/' })).rejects.toThrow('too much to search')
    }),
  )
})
