// What the system refuses for a moment is said while it lasts, and leaves nothing behind.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { Threads } from '../../src/runtime/threads.ts'
import { commitAll, git } from '../disk/support.ts'
import { makeTree, scratchFolder } from '../support/tree.ts'
import { filled, toolsForSuite } from '../tools/support.ts'
import { searchIn, soon } from './search-under-test.ts'

const folder = scratchFolder('fault')
const refuse = (what: string) => writeFileSync(join(folder, 'fault'), what)
vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(join(import.meta.dirname, 'passing-faults.cjs'))}`)
vi.stubEnv('FAULT_FILE', join(folder, 'fault'))
beforeEach(() => refuse(''))
const fff = toolsForSuite()

it.each([
  ['.gitignore', ['src/a.ts', 'src/kept.log', 'src/run.log']],
  ['.git/index', ['src/a.ts']],
])('names a locked %s, and follows it as soon as it is free', async (file, meanwhile) => {
  const root = commitAll(makeTree({ '.gitignore': '*.log', ...filled(['src/a.ts', 'src/kept.log', 'src/run.log']) }))
  git(root, 'add', '-f', 'src/kept.log')
  // Until then a folder's stamp is too new to be kept.
  await sleep(100)
  const placesOf = (paths) => paths.map((path) => `${path}:1`)

  refuse(join(root, file))
  expect(await fff.places(root, 'needle')).toEqual(placesOf(meanwhile))
  expect(await fff.paths(root, 'src/')).toHaveLength(meanwhile.length)
  const calls = [fff.grep(root, 'needle', { path: 'src' }), fff.glob(root, '*.ts'), fff.find(root, 'a.ts')]
  for (const { notes } of await Promise.all(calls))
    expect(notes).toEqual([expect.stringContaining(`unreadable: ${join(root, file)}`)])

  refuse('')
  expect(await fff.places(root, 'needle')).toEqual(placesOf(['src/a.ts', 'src/kept.log']))
  expect((await fff.paths(root, 'src/')).sort()).toEqual(['src/a.ts', 'src/kept.log'])
  expect((await fff.glob(root, '*.ts')).notes).toEqual([])
})

it('answers from the thread that runs while no other can be started', async () => {
  const [disk, root] = [new Threads('the disk reader', 'reader.cjs'), makeTree()]
  onTestFinished(() => disk.dispose())
  await disk.ready()
  refuse('threads')
  const workers = []
  const track = (worker) => workers.push(worker)
  process.on('worker', track)
  onTestFinished(() => void process.off('worker', track))

  const busy = () => Array.from({ length: 4 }, () => disk.call(root, 'statuses', Array(20_000).fill(root)))
  do expect(await Promise.all(busy())).toHaveLength(4)
  while (workers.length < 2)
})

it('says why @ has no rows while no reader can be started', async () => {
  refuse('threads')
  const { at, warnings } = searchIn(['a.ts'])
  await soon(async () => expect([await at('a'), warnings[0]]).toEqual([[], expect.stringContaining('no room for')]))
  refuse('')
  await soon(async () => expect(await at('a')).toEqual(['a.ts']))
})

it('searches a folder once a reader starts, with no keystroke in between', async () => {
  refuse('threads')
  const { at, found, warnings } = searchIn(['src/a.ts'])
  await soon(async () => expect([await at('a'), warnings[0]]).toEqual([[], expect.stringContaining('no room for')]))
  refuse('')
  await soon(async () => expect(await found({ query: 'a.ts', path: 'src' })).toEqual(['src/a.ts']))
})
