import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { finding, NEVER } from './support/requests.ts'
import { StandIn } from './support/stand-in.ts'
import { hitsOf } from './support/tree.ts'
import { BUNDLED, ROOT, stopClock, World } from './support/world.ts'

async function reasonOf(world: World, root = ROOT) {
  const obstacle = await world.engine.obstacle(root, NEVER)
  return obstacle?.cause ?? obstacle?.reason
}

describe.each([
  ['ipc', 30],
  ['es', 30],
  ['es', 37],
] as const)('through %s, with ES 1.1.0.%i', (everythingTransport, build) => {
  function start(hits = undefined) {
    const world = new World({ everythingTransport }, hits)
    world.clients[BUNDLED] = build
    return world
  }

  it('takes the default instance, then 1.5a, or the one that is set', async () => {
    const world = start()
    const instance = async () => (await world.engine.status(true)).instance
    world.instances = { '': world.everything, '1.5a': world.everything, 'my own': world.everything }
    expect(await instance()).toBe('')
    delete world.instances['']
    expect(await instance()).toBe('1.5a')
    expect(await world.at('readme')).toEqual(['README.md'])
    world.configure({ everythingInstance: 'my own' })
    expect(await instance()).toBe('my own')
    world.configure({ everythingInstance: 'other' })
    expect(await world.engine.obstacle(ROOT, NEVER)).toEqual({
      reason: 'not-running',
      cause: 'wrong-instance',
      message: expect.stringContaining('instance "other" is not running'),
    })
  })

  it.each([
    ['not-running', { instances: {} }, /start it/],
    // An old client cannot tell the two apart, and the advice covers both.
    everythingTransport === 'es' && build < 33
      ? ['empty-index', { isLoading: true }, /unless it has only just started/]
      : ['loading', { isLoading: true }, /try again/],
    ['empty-index', { instances: { '': new StandIn() } }, /add a folder under Tools > Options > Indexes/],
    ['ipc-off', { isIpcOff: true }, /set ipc=1 in Everything.ini/],
  ])('says %s with its cure, answers keystrokes from that, and sees the return', async (reason, state, cure) => {
    const advance = stopClock()
    const world = Object.assign(start(), state)
    expect(await reasonOf(world)).toBe(reason)
    expect((await world.engine.status(false)).obstacle?.message).toMatch(cure)
    // Only once Everything has answered is es.exe told to wait for it.
    if (reason === 'not-running') expect(world.commandLines.join()).not.toMatch(/-timeout [1-9]/)

    Object.assign(world, { instances: { '': world.everything }, isLoading: false, isIpcOff: false })
    const runs = world.commandLines.length
    expect([await reasonOf(world), world.commandLines.length]).toEqual([reason, runs])
    advance(3001)
    expect(await reasonOf(world)).toBe(reason)
    await vi.waitFor(async () => expect(await reasonOf(world)).toBeUndefined())
  })

  it.each(['U:\\work', '\\\\nas\\share\\proj', '\\\\wsl.localhost\\Ubuntu\\home', 'W:\\pro', 'W:\\prój'])(
    'says that %s is not indexed',
    async (root) => {
      const world = start()
      expect([await reasonOf(world, root), await reasonOf(world)]).toEqual(['not-indexed', undefined])
    },
  )

  it.each([
    ['another case', 'w:\\PROJ', ROOT, undefined],
    ['the other slash', 'W:/proj/', ROOT, undefined],
    ['a long-path prefix', '\\\\?\\W:\\proj', ROOT, undefined],
    ['a junction', 'W:\\link', ROOT, ROOT],
    ['a subst drive', 'S:\\', ROOT, ROOT],
    ['a drive root', 'X:\\', 'X:', undefined],
    ['a share', '\\\\nas\\share\\', '\\\\nas\\share', '\\\\?\\UNC\\nas\\share\\'],
    ['a mapped drive that Everything knows by its letter', 'M:\\proj', 'M:\\proj', '\\\\nas\\share\\proj'],
  ])("serves a root given as %s, in the user's spelling", async (_kind, root, indexed, real) => {
    const world = start([...hitsOf('W:', ['link/']), ...hitsOf(indexed, ['src/a.ts'])])
    world.realPaths[root] = real
    expect(await world.at('a.ts', NEVER, root)).toEqual(['src/a.ts'])
    const { entries } = await world.engine.find(finding(root, 'a.ts'), NEVER)
    expect(entries).toEqual([{ path: `${root.replaceAll('/', '\\').replace(/\\$/, '')}\\src\\a.ts`, kind: 'file' }])
  })

  it('does not take a junction to an unindexed folder for an empty workspace', async () => {
    const world = start(hitsOf('W:', ['link/', 'empty/']))
    world.realPaths['W:\\link'] = 'U:\\work'
    expect([await reasonOf(world, 'W:\\link'), await reasonOf(world, 'W:\\empty')]).toEqual(['not-indexed', undefined])
  })
})

it('is back for every root once it is back for one', async () => {
  const advance = stopClock()
  const world = Object.assign(new World(), { isLoading: true })
  await Promise.all([world.engine.obstacle(undefined, NEVER), reasonOf(world)])
  world.isLoading = false
  advance(3001)
  await vi.waitFor(async () => expect(await reasonOf(world)).toBeUndefined())
  expect((await world.engine.find(finding(undefined, 'sibling'), NEVER)).total).toBe(1)
})

it('does not give an old cause when it is the only engine', async () => {
  const advance = stopClock()
  const world = Object.assign(new World({ engine: 'everything' }), { instances: {} })
  expect(await reasonOf(world)).toBe('not-running')
  world.instances = { '': world.everything }
  advance(3001)
  expect(await reasonOf(world)).toBeUndefined()
})

it('says that there is no client when neither transport can ask', async () => {
  expect(await reasonOf(Object.assign(new World(), { hasIpc: false, clients: {} }))).toBe('no-client')
})

it('does not keep a keystroke for timeoutMs while Everything is silent', async () => {
  const world = Object.assign(new World({ timeoutMs: 3_600_000, deadlineMs: 7_200_000 }), { isStalled: true })
  onTestFinished(() => {
    world.isStalled = false
  })
  expect([await reasonOf(world), await reasonOf(world)]).toEqual(['loading', 'loading'])
})

it('lets a find wait out a slow first look', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const world = Object.assign(new World(), { isStalled: true })
  const page = world.engine.find(finding(undefined, 'sibling'), NEVER)
  await vi.waitUntil(() => world.everything.searches.length > 0)
  await vi.advanceTimersByTimeAsync(3000)
  world.isStalled = false
  expect((await page).total).toBe(1)
})

it('waits out a slow first look when it is the only engine', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const world = Object.assign(new World({ engine: 'everything', timeoutMs: 60_000, deadlineMs: 90_000 }), {
    isStalled: true,
  })
  const reason = reasonOf(world)
  await vi.waitUntil(() => world.everything.searches.length > 0)
  await vi.advanceTimersByTimeAsync(3000)
  world.isStalled = false
  expect(await reason).toBeUndefined()
})

it('starts nothing off Windows', async () => {
  const world = new World({}, undefined, { isWindows: false })
  expect(await reasonOf(world)).toBe('not-windows')
  expect((await world.engine.status(true)).candidates).toEqual([])
  expect([world.helpers.started, world.commandLines]).toEqual([0, []])
})

it('says in the status that Everything has stopped, with no re-check', async () => {
  const world = new World()
  expect((await world.engine.status(false)).obstacle).toBeUndefined()
  world.instances = {}
  expect((await world.engine.status(false)).obstacle?.reason).toBe('not-running')
})

it('notices at a pause in typing that a root has left the index', async () => {
  const advance = stopClock()
  const world = new World()
  await world.engine.find(finding(ROOT, 'readme'), NEVER)
  world.instances = { '': new StandIn(hitsOf('W:', [])) }
  advance(30_001)
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  expect(await reasonOf(world)).toBeUndefined()
  vi.advanceTimersByTime(1500)
  await vi.waitFor(async () => expect(await reasonOf(world)).toBe('not-indexed'), 30_000)
})

it('does not take a search that was stopped for a failure', async () => {
  const world = new World()
  await world.at('readme')
  await expect(world.at('package', AbortSignal.abort(new Error('superseded')))).rejects.toThrow('superseded')
  expect(await reasonOf(world)).toBeUndefined()
})
