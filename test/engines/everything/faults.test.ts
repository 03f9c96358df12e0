// After each fault, that keystroke and the next are right, and no process or temp file is left.
import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { DEFAULT_SETTINGS } from '../../../src/core/settings.ts'
import { IpcTransport } from '../../../src/engines/everything/ipc-transport.ts'
import * as machines from '../../../src/engines/everything/machine.ts'
import { processPeer } from '../../../src/runtime/peers.ts'
import { createFileSearch } from '../../../src/search/index.ts'
import { startedThreads } from '../../support/threads.ts'
import { scratchFolder } from '../../support/tree.ts'
import { isRunning, runScript } from './support/real-children.ts'
import { asksFor } from './support/requests.ts'
import { searchWithEverything } from './support/whole-search.ts'
import { BUNDLED, ROOT, stopClock, World } from './support/world.ts'

/** Outside the project, so that they are Everything's to find. */
const FILES = ['dist/fatal.ts', 'dist/next.ts']
const HEADER = 'Filename,Attributes\\r\\n'

/** An index that has just taken over answers from what it has read so far, so the text may be typed again. */
const finds = (at, name: string) =>
  vi.waitFor(async () => expect(await at(name)).toEqual([`dist/${name}.ts`]), { timeout: 30_000 })

let temp: string
beforeEach(() => {
  temp = scratchFolder('temp')
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, temp)
})
afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
  vi.useRealTimers()
  expect(readdirSync(temp)).toEqual([])
})

describe('es.exe', () => {
  /** Node runs `script` in the client's place for every search for "fatal". */
  function withFaultyClient(script: string, settings = {}) {
    const subject = searchWithEverything(FILES, { everythingTransport: 'es', ...settings })
    const { machine } = subject.world
    const healthy = machine.runEs
    const running = new Set<Promise<unknown>>()
    machine.runEs = (path, line, signal) => {
      if (!asksFor(line, 'fatal')) return healthy(path, line, signal)
      const run = runScript(script, signal).finally(() => running.delete(run))
      running.add(run)
      return run
    }
    return { ...subject, running }
  }

  it.each([
    ['hangs', 'setInterval(() => {}, 1000)', /no answer in 1500 ms/],
    ['is killed', 'process.kill(process.pid, "SIGKILL")', /was killed|exited with code 1/],
    ['prints garbage', 'process.stdout.write(Buffer.from([255, 0, 34, 10]))', /something other than/],
    ['prints nothing', '', /something other than/],
    ['prints half a row', `process.stdout.write('${HEADER}"W:\\\\\\\\proj\\\\\\\\fatal')`, /something other than/],
    ...[1, 2, 3, 4, 5, 6, 7, 9, 77].map((code) => [`exits with ${code}`, `process.exit(${code})`, `code ${code}: `]),
    ['exits with 8', 'process.exit(8)', 'not running'],
  ])('%s', async (fault, script, cause) => {
    const { at, world, search, root, running } = withFaultyClient(
      script,
      fault === 'hangs' ? { timeoutMs: 1, deadlineMs: 1500 } : {},
    )
    await finds(at, 'fatal')
    expect(world.warnings.at(-1)).toMatch(cause)
    await finds(at, 'next')
    expect((await search.status({ recheck: true })).workspaces).toMatchObject([{ root, engine: 'everything' }])

    world.configure({ engine: 'everything' })
    await expect(search.find(root, { query: 'fatal' })).rejects.toThrow(cause)
    await search.dispose()
    expect(running.size).toBe(0)
  })

  it('passes its check and fails every search: it is left alone for longer each time', async () => {
    const advance = stopClock()
    const { at, world, search, root } = withFaultyClient('process.exit(7)')
    const runEs = vi.spyOn(world.machine, 'runEs')
    const tries = () => runEs.mock.calls.filter(([, line]) => asksFor(line, 'fatal')).length
    for (const heldMs of [30_000, 60_000, 120_000, 240_000, 480_000, 600_000, 600_000]) {
      await finds(at, 'fatal')
      expect(tries()).toBeGreaterThan(0)
      runEs.mockClear()
      advance(heldMs - 1)
      expect([await at('fatal'), tries()]).toEqual([['dist/fatal.ts'], 0])
      const obstacle = { reason: 'failed', message: expect.stringContaining('code 7') }
      expect(await search.status()).toMatchObject({ everything: { obstacle }, workspaces: [{ root, obstacle }] })
      advance(2)
    }
  })

  it('is tried again at once when it becomes the only engine', async () => {
    stopClock()
    const { at, world } = withFaultyClient('process.exit(7)')
    await finds(at, 'fatal')
    world.configure({ engine: 'everything' })
    expect(await at('next')).toEqual(['dist/next.ts'])
  })

  it('fails twice running as the only engine, and is not tried on each key', async () => {
    const advance = stopClock()
    const { at, search, root } = withFaultyClient('process.exit(7)', { engine: 'everything' })
    expect([await at('fatal'), await at('next')]).toEqual([[], ['dist/next.ts']])
    expect([await at('fatal'), await at('fatal'), await at('next')]).toEqual([[], [], []])
    expect(await search.workspaceStatus(root)).toMatchObject({ engine: 'none', obstacle: { reason: 'failed' } })
    advance(3001)
    await finds(at, 'next')
  })

  it('is killed when the plugin is unloaded during a search', async () => {
    const { at, search, running } = withFaultyClient('setInterval(() => {}, 1000)')
    const rows = at('fatal', new AbortController().signal)
    await vi.waitUntil(() => running.size > 0, 30_000)
    await search.dispose()
    expect([running.size, await rows]).toEqual([0, []])
  })

  it('leaves no export file when an old one fails', async () => {
    const { at, world } = withFaultyClient('process.exit(5)')
    world.clients[BUNDLED] = 26
    await finds(at, 'fatal')
    await finds(at, 'next')
    expect(world.commandLines.join()).toContain(`-export-efu "${temp}`)
  })

  it('is removed, and the next client or the embedded index takes over', async () => {
    const extra = join(scratchFolder(), 'es.exe')
    const { at, world, search, root } = searchWithEverything(FILES, {
      everythingTransport: 'es',
      extraPathDirectories: [join(extra, '..')],
    })
    world.clients[extra] = 37
    await at('dist')
    delete world.clients[extra]
    await finds(at, 'next')
    expect(await search.workspaceStatus(root)).toMatchObject({ root, engine: 'everything' })
    delete world.clients[BUNDLED]
    await finds(at, 'fatal')
    expect(await search.workspaceStatus(root)).toMatchObject({ engine: 'embedded', obstacle: { reason: 'no-client' } })
  })
})

describe('the IPC helper', () => {
  function withDyingHelper(settings = {}) {
    const fuse = join(scratchFolder(), 'fuse')
    writeFileSync(fuse, '')
    const start = processPeer(fileURLToPath(new URL('support/stand-in-helper.ts', import.meta.url)), [
      fuse,
      ROOT,
      ...FILES,
    ])
    const pids: number[] = []
    function startIpcHelper(events) {
      const peer = start(events)
      pids.push(peer.id)
      return peer
    }
    return { ...searchWithEverything(FILES, settings, { startIpcHelper }), pids, mend: () => rmSync(fuse) }
  }

  /** On a busy machine, starting the helper can outlast the first look. */
  const untilServed = ({ search, root }) =>
    vi.waitUntil(async () => (await search.workspaceStatus(root)).engine === 'everything', 30_000)

  it('is ended when it gives no answer by the deadline', async () => {
    const silent = { send() {}, hold() {}, stop: vi.fn(async () => {}) }
    const transport = new IpcTransport(
      () => silent,
      () => ({ ...DEFAULT_SETTINGS, deadlineMs: 1 }),
    )
    await expect(transport.probe('')).rejects.toMatchObject({ code: 'TIMED_OUT' })
    expect(silent.stop).toHaveBeenCalledOnce()
  })

  it('is killed during a query, which es.exe then answers', async () => {
    const subject = withDyingHelper()
    const { at, world, search, pids } = subject
    await untilServed(subject)
    await finds(at, 'fatal')
    expect(world.warnings).toEqual([expect.stringContaining('the IPC helper stopped')])
    expect(world.commandLines.some((line) => asksFor(line, 'fatal'))).toBe(true)
    await vi.waitUntil(async () => (await search.status({ recheck: true })).everything.transport === 'ipc', 30_000)
    await finds(at, 'next')
    await search.dispose()
    expect(pids.map(isRunning)).toEqual([false, false])
  })

  it('is backed off while it keeps dying, and started again after the pause', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const subject = withDyingHelper({ everythingTransport: 'ipc' })
    const { at, search, root, pids, mend } = subject
    const recheck = () => search.status({ recheck: true })
    await untilServed(subject)
    for (let keystroke = 0; keystroke < 8; keystroke++) {
      await finds(at, 'fatal')
      await recheck()
    }
    expect(pids).toHaveLength(3)
    expect((await search.workspaceStatus(root)).obstacle?.message).toContain('keeps stopping')

    mend()
    vi.setSystemTime(Date.now() + 60_000)
    await recheck()
    await untilServed(subject)
    expect(await search.find(root, { query: 'fatal' })).toMatchObject({ engine: 'everything', total: 1 })
    await search.dispose()
    expect(pids.map(isRunning)).toEqual([false, false, false, false])
  })
})

describe.each(['ipc', 'es'] as const)('Everything, through %s,', (everythingTransport) => {
  it('stops and starts again, and the embedded index stands in meanwhile', async () => {
    const advance = stopClock()
    const { at, world, search, root } = searchWithEverything(FILES, { everythingTransport })
    await finds(at, 'next')

    world.instances = {}
    await finds(at, 'fatal')
    await finds(at, 'next')
    const away = { engine: 'embedded', obstacle: { reason: 'not-running' }, index: { entries: 3 } }
    expect(await search.workspaceStatus(root)).toMatchObject(away)

    // Only Everything has this row.
    world.everything.add([{ path: `${ROOT}\\dist\\back.ts`, kind: 'file' }])
    world.instances = { '': world.everything }
    advance(3001)
    await vi.waitFor(async () => expect(await at('back')).toEqual(['dist/back.ts']))
    expect(await search.workspaceStatus(root)).toMatchObject({ engine: 'everything' })
  })
})

describe('a search that Everything has taken', () => {
  it('is answered by the embedded index when Everything stops', async () => {
    const { at, world } = searchWithEverything(FILES)
    await at('next')
    world.isStalled = true
    const rows = at('fatal')
    await vi.waitUntil(() => asksFor(world.everything.searches.at(-1), 'fatal'))
    world.instances = {}
    await rows
    await finds(at, 'fatal')
  })

  it('is given up after timeoutMs, as during a rebuild, and its late reply is not taken for the next', async () => {
    const { at, world, search, root } = searchWithEverything(FILES, { engine: 'everything', timeoutMs: 300 })
    await at('dist')
    world.isStalled = true
    await expect(search.find(root, { query: 'fatal' })).rejects.toThrow('still loading or rebuilding')
    world.isStalled = false
    await finds(at, 'next')
  })
})

it('leaves no thread that has read the disk for Everything', async () => {
  const { machine } = new World()
  vi.spyOn(machines, 'thisMachine').mockImplementation((disk) => ({ ...machine, disk }))
  const started = startedThreads()
  const search = createFileSearch()
  await search.status()
  await search.dispose()
  expect(started.length).toBeGreaterThan(0)
  await vi.waitFor(() => expect(started.filter(({ threadId }) => threadId !== -1)).toHaveLength(0), 20_000)
})
