import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { StatusWatch } from '../../src/client/card/status-watch.ts'
import { fetchHiddenCounts, isHostReachable } from '../../src/client/status-request.ts'
import { abortable } from '../../src/runtime/abortable.ts'
import { index, windows, workspace } from './statuses.ts'

const A_MINUTE = 60_000
const WEIGH = 'weigh&only=0'
const WEIGHTS = { total: 10, folders: [{ name: 'Library', entries: 8 }] }

describe('watching the status', () => {
  let asked: string[]
  let host: { isUp: boolean; state: 'building' | 'ready'; isEmpty?: boolean }
  let watch: StatusWatch
  const dearRequests = () => asked.filter(Boolean)
  const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms)

  beforeEach(() => {
    vi.useFakeTimers()
    // The real one goes by a clock that a test cannot move.
    vi.spyOn(AbortSignal, 'timeout').mockImplementation((ms) => {
      const timeout = new AbortController()
      setTimeout(() => timeout.abort(new DOMException('', 'TimeoutError')), ms)
      return timeout.signal
    })
    asked = []
    host = { isUp: true, state: 'ready' }
    watch = new StatusWatch()
    vi.stubGlobal('fetch', async (url: string, { signal }) => {
      const query = url.split('?')[1] ?? ''
      asked.push(query)
      await new Promise((resolve) => setTimeout(resolve, 10))
      signal.throwIfAborted()
      if (!host.isUp) throw new TypeError('Failed to fetch')
      const weights = query === WEIGH ? WEIGHTS : undefined
      const workspaces = host.isEmpty ? [] : [workspace({ index: index({ state: host.state }), weights })]
      const status = windows({ workspaces })
      return { ok: true, json: async () => status }
    })
  })

  afterEach(() => {
    vi.useRealTimers()
    vi.restoreAllMocks()
    vi.unstubAllGlobals()
  })

  it('weighs once on opening, and keeps those weights through its polls', async () => {
    watch.check()
    await pass(A_MINUTE)
    expect(asked.length).toBeGreaterThan(10)
    expect(dearRequests()).toEqual([WEIGH])
    expect([...watch.getSnapshot().weights.values()]).toEqual([WEIGHTS])
  })

  it('weighs again after a re-check', async () => {
    watch.check()
    await pass(A_MINUTE)
    watch.check()
    expect(watch.getSnapshot().isChecking).toBe(true)
    await pass(A_MINUTE)
    expect(dearRequests()).toEqual([WEIGH, 'recheck', WEIGH])
  })

  it('weighs again when a build ends, and not during it', async () => {
    host.state = 'building'
    watch.check()
    await pass(A_MINUTE)
    expect(dearRequests()).toEqual([WEIGH])
    host.state = 'ready'
    await pass(A_MINUTE)
    expect(dearRequests()).toEqual([WEIGH, WEIGH])
  })

  it('weighs for the conversation on the screen', async () => {
    new StatusWatch('open').check()
    await pass(A_MINUTE)
    expect(new Set(asked)).toEqual(new Set(['current=open', `${WEIGH}&current=open`]))
  })

  it('counts the workspaces behind one that stalls, and a slow one too, with one request at a time', async () => {
    const countMs = { 'Z:\\stalled': 100 * A_MINUTE, 'Y:\\slow': 5000, 'C:\\quick': 10 }
    const counting = { now: 0, most: 0 }
    vi.stubGlobal('fetch', async (url: string, { signal }) => {
      const root = Object.keys(countMs)[url.split('only=')[1]]
      if (root) {
        counting.most = Math.max(counting.most, ++counting.now)
        await abortable(new Promise((end) => setTimeout(end, countMs[root])), signal).finally(() => counting.now--)
      }
      const workspaces = Object.keys(countMs).map((each) =>
        workspace({ root: each, weights: each === root ? WEIGHTS : undefined }),
      )
      return { ok: true, json: async () => windows({ workspaces }) }
    })
    const counted = () => [...watch.getSnapshot().weights].map(([root, { total }]) => [root, total])
    watch.check()
    await pass(5000)
    expect(counted()).toEqual([['C:\\quick', 10]])
    await pass(A_MINUTE)
    expect(counted()).toEqual([
      ['C:\\quick', 10],
      ['Y:\\slow', 10],
    ])
    expect(watch.getSnapshot().uncounted).toEqual(['Z:\\stalled'])
    expect(counting.most).toBe(1)
  })

  it('leaves the turn to an index that is growing', async () => {
    const places = []
    vi.stubGlobal('fetch', async (url: string, { signal }) => {
      const place = url.split('only=')[1]
      if (place) await abortable(new Promise(() => places.push(place)), signal)
      const growing = workspace({ index: index({ state: 'building', foldersRead: Date.now() }) })
      return { ok: true, json: async () => windows({ workspaces: [growing, workspace({ root: 'D:\\other' })] }) }
    })
    watch.check()
    await pass(10_000)
    expect(places).toEqual(['0', '0', '0'])
  })

  it('counts every workspace though a search changes their order', async () => {
    const roots = ['C:\\a', 'C:\\b', 'C:\\c']
    vi.stubGlobal('fetch', async (url: string) => {
      const place = Number(url.split('only=')[1])
      const workspaces = roots.map((root, at) => workspace({ root, weights: at === place ? WEIGHTS : undefined }))
      if (roots[place] === 'C:\\b') roots.splice(1, 2, 'C:\\c', 'C:\\b')
      return { ok: true, json: async () => windows({ workspaces }) }
    })
    watch.check()
    await pass(A_MINUTE)
    expect([...watch.getSnapshot().weights.values()]).toEqual([WEIGHTS, WEIGHTS, WEIGHTS])
  })

  it('drops the old weights when a new count fails', async () => {
    watch.check()
    await pass(A_MINUTE)
    watch.check()
    await pass(15)
    host.isUp = false
    await pass(A_MINUTE)
    expect(watch.getSnapshot().weights.size).toBe(0)
  })

  it('keeps the open workspace through a restart of the Host, and weighs it once it is back', async () => {
    watch = new StatusWatch('open')
    watch.check()
    await pass(A_MINUTE)
    host.isUp = false
    await pass(A_MINUTE)
    host = { ...host, isUp: true, isEmpty: true }
    await pass(A_MINUTE)
    expect(watch.getSnapshot().status.workspaces).toEqual([{ root: workspace().root, engine: 'everything' }])
    asked = []
    host.isEmpty = false
    await pass(A_MINUTE)
    expect(asked.filter((query) => query.startsWith(WEIGH))).toHaveLength(1)
  })

  it('asks nothing once stopped', async () => {
    watch.check()
    watch.stop()
    await pass(A_MINUTE)
    expect(asked).toEqual([''])
    expect(watch.getSnapshot().failure).toBeUndefined()
  })

  it('reports a Host that is down, and catches up when it is back', async () => {
    host.isUp = false
    watch.check()
    await pass(A_MINUTE)
    expect(watch.getSnapshot()).toMatchObject({ isChecking: false, failure: '' })
    host.isUp = true
    await pass(A_MINUTE)
    expect(watch.getSnapshot()).toMatchObject({ failure: undefined, status: { engine: 'everything' } })
    expect(dearRequests()).toEqual([WEIGH])
  })
})

describe('a request', () => {
  afterEach(() => void vi.unstubAllGlobals())

  it('passes on that counting was stopped', async () => {
    vi.stubGlobal('fetch', async () => Response.json({ folders: [7], isLowerBound: true }))
    expect(await fetchHiddenCounts('folders', ['Library'])).toEqual([{ paths: 7, isLowerBound: true }])
  })

  it.each([
    [404, true],
    [502, false],
  ])('tells from the status %i whether DSH is behind a proxy’s answer', async (status, isReachable) => {
    vi.stubGlobal('fetch', async () => new Response('', { status }))
    expect(await isHostReachable()).toBe(isReachable)
  })
})
