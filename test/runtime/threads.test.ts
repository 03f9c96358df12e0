import { fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { processPeer } from '../../src/runtime/peers.ts'
import { PING } from '../../src/runtime/protocol.ts'
import { Resident } from '../../src/runtime/resident.ts'
import { Rounds } from '../../src/runtime/rounds.ts'
import { Threads } from '../../src/runtime/threads.ts'
import { makeTree } from '../support/tree.ts'

it('answers 2,000 calls at once on a few threads, lets the spare ones end, and refuses calls once disposed', async () => {
  const running = new Set()
  let most = 0
  const track = (worker) => {
    most = Math.max(most, running.add(worker).size)
    worker.once('exit', () => running.delete(worker))
  }
  process.on('worker', track)
  onTestFinished(() => void process.off('worker', track))

  const [disk, root] = [new Threads('the disk reader', 'reader.cjs'), makeTree()]
  const answers = await Promise.all(Array.from({ length: 2000 }, () => disk.call(root, 'realPath', root)))
  expect(new Set(answers)).toEqual(new Set([root]))
  expect(most).toBeLessThanOrEqual(4)
  await vi.waitFor(() => expect(running.size).toBe(1), 20_000)
  await disk.dispose()
  await expect(disk.call(root, 'realPath', root)).rejects.toMatchObject({ code: 'ENGINE_UNAVAILABLE' })
  await vi.waitFor(() => expect(running.size).toBe(0), 20_000)
})

it('hands a helper process no secret', async () => {
  vi.stubEnv('DEEPSEEK_API_KEY', 'hunter2').stubEnv('LANGUAGE', 'zh')
  onTestFinished(() => void vi.unstubAllEnvs())
  const script = "process.on('message', ({ id, argument }) => process.send({ id, value: process.env[argument] }))"
  const start = processPeer(join(makeTree({ 'helper.cjs': script }), 'helper.cjs'))
  const helper = new Resident({ name: 'the helper', start })
  onTestFinished(() => helper.stop())
  expect([await helper.call('read', 'DEEPSEEK_API_KEY'), await helper.call('read', 'LANGUAGE')]).toEqual([
    undefined,
    'zh',
  ])
})

it('does not back off a helper whose deaths are far apart', async () => {
  onTestFinished(() => void vi.useRealTimers())
  const helper = new Resident({ name: 'the helper', start: ({ end }) => ({ send: () => end('killed'), hold() {} }) })
  for (const hour of [1, 2, 3, 4]) {
    vi.setSystemTime(hour * 3_600_000)
    await expect(helper.start()).rejects.toThrow('stopped (killed)')
    expect(helper.pause).toBeUndefined()
  }
})

it('starts a helper that keeps dying again within a minute', async () => {
  onTestFinished(() => void vi.useRealTimers())
  const helper = new Resident({ name: 'the helper', start: ({ end }) => ({ send: () => end('killed'), hold() {} }) })
  for (let minute = 1; minute <= 12; minute++) {
    vi.setSystemTime(minute * 60_000)
    await expect(helper.start()).rejects.toThrow('stopped (killed)')
  }
  expect(helper.pause).toContain('keeps stopping')
})

it('lets a helper keep Node running only during a call', async () => {
  const hold = vi.fn()
  const helper = new Resident({ name: 'the helper', start: ({ reply }) => ({ send: ({ id }) => reply({ id }), hold }) })
  await helper.start()
  expect(hold.mock.calls).toEqual([[true], [false]])
})

describe('a helper process', () => {
  /** It is never idle, and its one method waits until it is cancelled. */
  function busyHelper() {
    const script = `import { serve } from '${pathToFileURL(join(import.meta.dirname, '../../src/runtime/serve.ts'))}'
      setInterval(() => {}, 1000)
      serve({ wait: (_, signal) => new Promise((resolve) => signal.addEventListener('abort', () => resolve('told'))) })`
    return join(makeTree({ 'helper.mjs': script }), 'helper.mjs')
  }

  it('is told when a call is cancelled', async () => {
    const helper = new Resident({ name: 'the helper', start: processPeer(busyHelper()) })
    onTestFinished(() => helper.stop())
    await helper.start()
    const stop = new AbortController()
    const call = helper.run('wait', undefined, stop.signal)
    stop.abort()
    expect(await call).toBe('told')
  })

  it('ends when its parent has gone', async () => {
    const child = fork(busyHelper(), { execArgv: [] })
    onTestFinished(() => void child.kill())
    child.send({ id: 1, method: PING })
    await once(child, 'message')
    child.disconnect()
    await once(child, 'exit')
  })
})

it('repeats dear work less often, and failed work after a pause', async () => {
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const run = vi.fn().mockRejectedValueOnce(new Error('once')).mockResolvedValue(400)
  const rounds = new Rounds(run, { restsPerRun: 10 })
  const runsAfter = async (ms) => {
    vi.advanceTimersByTime(ms)
    await rounds.startIfDue()
    return run.mock.calls.length
  }
  expect([await runsAfter(0), rounds.hasRun, await runsAfter(400), await runsAfter(100)]).toEqual([1, false, 1, 2])
  expect([rounds.isFresh, await runsAfter(3900), rounds.isFresh, await runsAfter(100)]).toEqual([true, 2, false, 3])
})

it.each([
  ['one round that waited for the disk', [10, 600_000], 500],
  ['rounds that are always long', [600_000, 600_000], 60_000],
])('goes on soon after %s', async (_, lengths, restMs) => {
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const run = vi.fn(async () => void vi.advanceTimersByTime(lengths.shift() ?? 0))
  const rounds = new Rounds(run, { restsPerRun: 10 })
  await rounds.start()
  await rounds.start()
  vi.advanceTimersByTime(restMs)
  await rounds.startIfDue()
  expect(run).toHaveBeenCalledTimes(3)
})
