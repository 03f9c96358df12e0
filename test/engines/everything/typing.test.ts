import { describe, expect, it, vi } from 'vitest'
import { asksFor, completion, excluding, finding, NEVER, plainRows, rowsOf } from './support/requests.ts'
import { ENTRIES, hitsOf } from './support/tree.ts'
import { ROOT, stopClock, World } from './support/world.ts'

describe.each(['ipc', 'es'] as const)('typing, through %s,', (everythingTransport) => {
  it('narrows a complete answer in memory, for under a second', async () => {
    const advance = stopClock()
    const world = new World({ everythingTransport })
    await world.at('pla')
    const searches = world.everything.searches.length
    world.everything.add([{ path: `${ROOT}\\playbutton`, kind: 'file' }])
    for (const typed of ['play', 'playb', 'PlayBu', 'playbut']) {
      advance(200)
      expect(await world.at(typed)).toEqual(plainRows(ENTRIES, completion(ROOT, typed, { subsequences: false })))
    }
    expect(world.everything.searches).toHaveLength(searches)
    // A tool call is never answered from memory.
    expect((await world.engine.find(finding(ROOT, 'playbut'), NEVER)).total).toBe(4)
    advance(199)
    expect((await world.at('playbutt'))[0]).toBe('playbutton')
  })

  it('takes one search for a rare name', async () => {
    stopClock()
    const world = new World({ everythingTransport })
    await world.at('readme')
    for (const [typed, first] of [
      ['reindex.ts', 'src/reindex.ts'],
      ['InpBar', 'ui/ChatInputBar.tsx'],
      ['部署', '文档/部署说明.md'],
    ]) {
      world.everything.searches = []
      expect([(await world.at(typed))[0], world.everything.searches.length]).toEqual([first, 1])
    }
  })

  it('never loses a whole name or a stem behind a full page, nor the project behind its dependencies', async () => {
    const many = (path: (index: number) => string) => Array.from({ length: 400 }, (_, index) => path(index))
    const [stem, own] = ['a/very/long/way/down/the/tree/Order_Sync.ts', 'packages/shop/source/zone/index.js']
    const paths = [
      stem,
      own,
      ...many((n) => `OrderSync${n}/`),
      ...many((n) => `order-sync${n}.ts`),
      ...many((n) => `node_modules/${n}/index.js`),
    ]
    const world = new World({ everythingTransport, maxCandidates: 100 }, hitsOf(ROOT, paths))
    expect([(await world.at('ordersync'))[0], (await world.at('index.js'))[0]]).toEqual([stem, own])
  })

  it('does not backtrack for ever on a run of one character', async () => {
    stopClock()
    for (const unit of ['0', 'A', '-', '.']) {
      const name = `f${unit.repeat(60)}xb.png`
      const world = new World({ everythingTransport }, hitsOf(ROOT, [name, name.slice(1)]))
      expect(await world.at(unit.repeat(30))).toContain(name)
      expect(await world.at(`${unit.repeat(30)}1`)).toEqual([])
    }
  })

  it('starts no es.exe for a keystroke that the project has answered', async () => {
    stopClock()
    const world = new World({ everythingTransport })
    const optional = (typed: string) => rowsOf(world.engine, completion(ROOT, typed, { isOptional: true }))
    expect([await optional('reindex'), world.commandLines]).toEqual([[], []])
    await rowsOf(world.engine, completion(ROOT, 'playb'))
    world.commandLines.length = 0
    expect((await optional('playbutton.cs'))[0]).toBe('src/PlayButton.cs')
    expect(await optional('reindex')).toEqual(everythingTransport === 'ipc' ? ['src/reindex.ts'] : [])
    expect(world.commandLines).toEqual([])
  })

  it('asks again when the text shrinks, or the last page was full', async () => {
    stopClock()
    const world = new World({ everythingTransport, maxCandidates: 20 })
    await world.at('reindex')
    expect(await world.at('re')).toContain('README.md')
    await world.at('shot0')
    expect(await world.at('shot029')).toEqual(['gen/d970/shot029.png'])
  })
})

it('keeps one search in flight, and never sends a superseded one', async () => {
  const world = new World({ everythingTransport: 'es' })
  await world.at('readme')
  const { runEs } = world.machine
  const held = Promise.withResolvers<void>()
  const flights = { now: 0, most: 0 }
  world.machine.runEs = async (path, line, signal) => {
    flights.most = Math.max(flights.most, ++flights.now)
    await held.promise
    return runEs(path, line, signal).finally(() => flights.now--)
  }
  const first = world.at('package')
  await vi.waitUntil(() => flights.now === 1)
  const controller = new AbortController()
  const superseded = world.at('dropped', controller.signal)
  const others = ['reindex', 'deep', 'tp.txt'].map((typed) => world.at(typed))
  await new Promise(setImmediate)
  controller.abort(new Error('superseded'))
  await expect(superseded).rejects.toThrow('superseded')
  held.resolve()

  expect((await Promise.all([first, ...others])).flat()).toEqual([
    'package.json',
    'src/reindex.ts',
    'src/cart/index/deep.ts',
    'Tem/p/tp.txt',
  ])
  expect(flights.most).toBe(1)
  expect(['dropped', 'deep'].map((word) => asksFor(world.commandLines.join(), word))).toEqual([false, true])
})

it('does not wait for the reply to a superseded IPC search', async () => {
  const world = new World()
  await world.at('readme')
  world.isStalled = true
  const controller = new AbortController()
  const superseded = world.at('package', controller.signal)
  await vi.waitUntil(() => asksFor(world.everything.searches.at(-1), 'package'))
  controller.abort(new Error('superseded'))
  await expect(superseded).rejects.toThrow('superseded')
  const next = world.at('reindex')
  await vi.waitUntil(() => asksFor(world.everything.searches.at(-1), 'reindex'))
  world.isStalled = false
  expect([await next, world.warnings]).toEqual([['src/reindex.ts'], []])
})

it('shows at the next key what is no longer excluded', async () => {
  const world = new World({}, hitsOf(ROOT, ['Library/cart.ts']))
  const without = (...prunedFolders) =>
    rowsOf(world.engine, completion(ROOT, 'cart', { exclusions: excluding({ prunedFolders }) }))
  expect([await without('Library'), await without()]).toEqual([[], ['Library/cart.ts']])
})

it('finds a new name by its pinyin a second later', async () => {
  const advance = stopClock()
  const world = new World({}, hitsOf(ROOT, ['a.ts']))
  expect(await world.at('fapiao')).toEqual([])
  world.everything.add([{ path: `${ROOT}\\发票.md`, kind: 'file' }])
  advance(1000)
  await expect.poll(() => world.at('fapiao'), { timeout: 30_000 }).toEqual(['发票.md'])
})
