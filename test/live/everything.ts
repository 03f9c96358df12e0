// The engine against the Everything of this machine: npm run test:live [-- FOLDER_OF_ES_EXE]
// It uses Node's own runner, so that it needs no build tool for Windows and runs under Wine as it is.
import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { after, describe, it } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { DEFAULT_SETTINGS, type Settings } from '../../src/core/settings.ts'
import { Everything } from '../../src/engines/everything/engine.ts'
import { createIpcService } from '../../src/engines/everything/ipc-service.ts'
import { type Machine, thisMachine } from '../../src/engines/everything/machine.ts'
import { createFileSearch } from '../../src/search/index.ts'
import { BEHAVIOUR } from '../engines/everything/support/behaviour.ts'
import { PROPERTIES } from '../engines/everything/support/properties.ts'
import { completion, finding, NEVER, rowsOf } from '../engines/everything/support/requests.ts'
import { disk, indexedFixture } from './fixture.ts'

const { folder, root, client } = await indexedFixture(process.argv.slice(2))
after(() => client.dispose())

async function start(given: Partial<Settings>, machine: Machine = thisMachine(disk)) {
  let settings = { ...DEFAULT_SETTINGS, engine: 'everything', extraPathDirectories: process.argv.slice(2), ...given }
  const engine = new Everything({ settings: () => settings, warn: console.warn }, machine)
  after(() => engine.dispose())
  // A first look that is slow counts as loading.
  for (let tries = 0; tries < 100 && (await engine.obstacle(root, NEVER))?.reason === 'loading'; tries++)
    await sleep(200)
  const configure = (change: Partial<Settings>) => {
    settings = { ...settings, ...change }
  }
  return { engine, root, configure }
}

async function firstRow(engine: Everything, typed: string) {
  return (await rowsOf(engine, completion(root, typed)))[0]
}

for (const everythingTransport of ['ipc', 'es'] as const) {
  describe(`through ${everythingTransport}`, () => {
    for (const [name, check] of Object.entries(BEHAVIOUR))
      it(name, async () => check(await start({ everythingTransport })))

    it('reports its version and transport, and an instance that is not running', async () => {
      const { engine, configure } = await start({ everythingTransport })
      const status = await engine.status(true)
      assert.equal(status.transport, everythingTransport)
      assert.match(status.version ?? '', /^1\.\d+\.\d+\.\d+/)
      configure({ everythingInstance: 'no such instance' })
      assert.equal((await engine.status(false)).obstacle?.cause, 'wrong-instance')
    })
  })
}

describe('in the whole search', () => {
  async function searchIn(name: string, engine: string, files: string[]) {
    const workspace = join(root, name)
    for (const file of ['.gitignore', ...files]) {
      mkdirSync(dirname(join(workspace, file)), { recursive: true })
      writeFileSync(join(workspace, file), 'dist')
    }
    const search = createFileSearch({ settings: () => ({ engine }) })
    after(() => search.dispose().then(() => rmSync(workspace, { recursive: true, maxRetries: 5 })))
    const find = (path = '.') => search.find(workspace, { query: 'zebra', path }).catch(() => undefined)
    const isReady = (found) => found?.engine === 'everything' && found.total === files.length
    for (let tries = 0; tries < 100 && !isReady(await find()); tries++) await sleep(200)
    return { workspace, search, find }
  }

  it('lists a file once when its case has just changed', async () => {
    const { workspace, find } = await searchIn('case', 'auto', ['src/zebra.ts', 'dist/zebra.js'])
    const names = ['zebra.ts', 'Zebra.ts', 'ZEBRA.ts', 'zebra.ts']
    for (let turn = 1; turn < names.length; turn++) {
      // In two steps, since Wine takes one that changes only the case for no change.
      renameSync(join(workspace, 'src', names[turn - 1]), join(workspace, 'moved'))
      renameSync(join(workspace, 'moved'), join(workspace, 'src', names[turn]))
      assert.deepEqual(
        (await find()).entries.map(({ path }) => basename(path)),
        ['zebra.js', names[turn]],
      )
    }
  })

  it('finds each file of the project at once, and no deleted one', async () => {
    const { workspace, find } = await searchIn('lag', 'auto', ['src/zebra0.ts', 'dist/zebra.js'])
    for (let turn = 1; turn <= 20; turn++) {
      renameSync(join(workspace, `src/zebra${turn - 1}.ts`), join(workspace, `src/zebra${turn}.ts`))
      const { engine, entries } = await find(turn % 2 ? '.' : '..')
      assert.equal(engine, 'everything')
      assert.deepEqual(entries.map(({ path }) => basename(path)).sort(), ['zebra.js', `zebra${turn}.ts`])
    }
  })

  for (const engine of ['auto', 'everything'])
    it(`finds an ignored file whose numbers are written otherwise, under ${engine}`, async () => {
      const wanted = {
        'day1/': 'dist/day01/zebra.txt',
        'day10/': 'dist/day10/zebra.txt',
        '2024.03.05': 'dist/2024-03-05 zebra.md',
        '20240406': 'dist/2024-4-6 zebra.log',
        'qwen2.5/zebra': 'dist/qwen2_5/zebra.json',
      }
      const { workspace, search } = await searchIn(`numbers-${engine}`, engine, Object.values(wanted))
      for (const [text, path] of Object.entries(wanted))
        assert.equal((await search.complete(workspace, text))[0]?.path, path)
    })

  it('finds the file that serves an address, with no index', async () => {
    const wanted = {
      '/posts/12': 'app/(site)/posts/[zebra].tsx',
      'GET /斑马/7 200': 'apps/web/src/pages/斑马/[zebra].vue',
    }
    const { workspace, search } = await searchIn('routes', 'everything', Object.values(wanted))
    for (const [text, path] of Object.entries(wanted))
      assert.equal((await search.complete(workspace, text))[0]?.path, path)
  })

  it('offers a like file in place of one that was used and deleted', async () => {
    const { workspace, search } = await searchIn('gone', 'everything', ['src/zebra.ts', 'dist/zebra.ts'])
    await search.noteUse(workspace, 'src/zebra.ts')
    rmSync(join(workspace, 'src/zebra.ts'))
    const rows = () => search.complete(workspace, 'zebra.ts')
    for (let tries = 0; tries < 50 && (await rows()).length === 0; tries++) await sleep(200)
    assert.deepEqual(await rows(), [{ path: 'dist/zebra.ts', kind: 'file' }])
  })
})

it('hears a reply that comes at once, after a pause that makes its window count as hung', async () => {
  const win32 = await import('../../src/engines/everything/ipc-window.ts')
  const holdThread = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)
  const service = createIpcService({
    ...win32,
    sendQuery: (...given) => win32.sendQuery(...given) && !!holdThread(100),
  })
  await sleep(6000)
  const search = { text: `path:"${root}"`, offset: 0, limit: 1 }
  assert.ok('value' in (await service.search({ instance: client.route?.instance ?? '', search, timeoutMs: 2000 })))
})

describe('on random questions', () => {
  for (const [name, property] of Object.entries(PROPERTIES)) {
    it(name, () => fc.assert(property(client, root), { seed: 1, numRuns: Number(process.env.RUNS ?? 200) }))
  }
})

// Further instances of the same Everything.exe, each with an ini of its own beside a copy of the program.
describe('with a misconfigured Everything', { skip: !process.env.EVERYTHING_EXE && 'set EVERYTHING_EXE' }, () => {
  const indexed = `folders="${folder.replaceAll('\\', '\\\\')}"`
  const CASES = {
    'empty-index': [],
    'ipc-off': [indexed, 'ipc=0'],
    'lacks-entries': [indexed, 'exclude_files=*.meta'],
  }
  const ALONE =
    'app_data=0 run_as_admin=0 check_for_updates_on_startup=0 show_tray_icon=0 auto_include_fixed_volumes=0 auto_include_fixed_refs_volumes=0'

  for (const [cause, lines] of Object.entries(CASES)) {
    it(`says ${cause}, through both transports`, async (test) => {
      const home = mkdtempSync(join(folder, 'instance-'))
      const everythingInstance = basename(home)
      copyFileSync(process.env.EVERYTHING_EXE, join(home, 'Everything.exe'))
      const ini = ['[Everything]', ...ALONE.split(' '), ...lines, ''].join('\r\n')
      for (const name of ['Everything.ini', `Everything-${everythingInstance}.ini`])
        writeFileSync(join(home, name), ini)
      const child = spawn(join(home, 'Everything.exe'), ['-instance', everythingInstance, '-startup'], {
        stdio: 'ignore',
      })
      test.after(() => child.kill() && once(child, 'exit'))
      for (const everythingTransport of ['ipc', 'es'] as const) {
        const { engine } = await start({ engine: 'auto', everythingTransport, everythingInstance })
        let obstacle = await engine.obstacle(root, NEVER)
        for (let tries = 0; tries < 100 && obstacle?.cause !== cause; tries++) {
          await sleep(300)
          obstacle = await engine.obstacle(root, NEVER)
        }
        assert.equal(obstacle?.cause, cause)
        assert.deepEqual(obstacle.lacking, cause === 'lacks-entries' ? ['src/PlayButton.cs.meta'] : undefined)
      }
    })
  }
})

it('answers after its IPC helper is killed', async () => {
  const machine = thisMachine(disk)
  const ids: (number | undefined)[] = []
  const startIpcHelper: Machine['startIpcHelper'] = (events) => {
    const peer = machine.startIpcHelper(events)
    ids.push(peer.id)
    return peer
  }
  const { engine } = await start({ everythingTransport: 'ipc' }, { ...machine, startIpcHelper })
  process.kill(Number(ids[0]), 'SIGKILL')
  assert.equal(await firstRow(engine, 'reindex'), 'src/reindex.ts')
  assert.equal(ids.length, 2)
})

it('is not swayed by a saved es.ini, or by a space in the path of es.exe', async () => {
  const { candidates } = await (await start({})).engine.status(false)
  const original = candidates.find(({ state }) => state === 'in-effect')
  assert.ok(original, 'es.exe was not found')
  const home = join(folder, 'my client')
  const esCommand = join(home, 'es.exe')
  mkdirSync(home)
  copyFileSync(original.path, esCommand)
  // Written, not saved by es.exe: newer ones would save it in the user's own profile.
  const saved = 'match_case=1 match_whole_word=1 match_path=1 match_diacritics=1 offset=1 max_results=1 count=1'
  // From 1.1.0.31 on, no switch leads from a saved instance back to the default one.
  const instance = Number.parseInt(original.version.split('.')[3], 10) <= 30 ? ['instance=other'] : []
  const more =
    'header=-1 footer=1 pause=1 highlight=1 digit_grouping=1 timeout=60000 argv_mode=2 newline_type=2 utf8_bom=1 sort_ascending=-1'
  writeFileSync(join(home, 'es.ini'), ['[ES]', ...`${saved} ${more}`.split(' '), ...instance, ''].join('\r\n'))
  const printed = (client: string) => String(spawnSync(client, ['-timeout', '0', '-path', root, 'EINDE']).stdout)
  assert.match(printed(original.path), /reindex/)
  assert.doesNotMatch(printed(esCommand), /reindex/)

  const [swayed, direct] = [await start({ esCommand }), await start({ everythingTransport: 'ipc' })]
  assert.equal((await swayed.engine.status(false)).candidates[0].state, 'in-effect')
  const request = finding(root, 'NDEX')
  assert.deepEqual(await swayed.engine.find(request, NEVER), await direct.engine.find(request, NEVER))
})
