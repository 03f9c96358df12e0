import { existsSync, readFileSync, rmSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { commitAll, git } from '../disk/support.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { filled, toolsForSuite } from '../tools/support.ts'

vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(join(import.meta.dirname, '../search/slow-disk.cjs'))}`)

const tools = toolsForSuite()

it('globs one workspace while a folder of another does not answer', async () => {
  const globIn = (workspace) => tools.glob(workspace, '*.ts')
  const stalled = makeTree(['stalled', 'slow/dist/', 'late.ts'])
  const waiting = globIn(stalled)
  await vi.waitFor(() => expect(existsSync(join(stalled, '../reached'))).toBe(true), 30_000)
  expect((await globIn(makeTree(['quick.ts']))).paths).toEqual(['quick.ts'])
  rmSync(join(stalled, 'stalled'))
  expect(await waiting).toMatchObject({ paths: ['late.ts'], notes: [expect.stringContaining('dist')] })
})

it('globs a workspace whose calls are stuck on a path outside it', async () => {
  const [root, stalled] = [makeTree(['quick.ts']), makeTree(['stalled', 'slow/late.ts'])]
  onTestFinished(() => rmSync(join(stalled, 'stalled')))
  for (let turn = 0; turn < 5; turn++) {
    const stopped = tools.glob(root, '*.ts', { path: stalled }, { signal: AbortSignal.timeout(400) })
    await expect(stopped).rejects.toThrow()
  }
  expect((await tools.glob(root, '*.ts')).paths).toEqual(['quick.ts'])
})

describe('on a slow disk', () => {
  const tools = toolsForSuite()
  /** How many calls each thread made. */
  const callsIn = (top) =>
    [...Map.groupBy(readFileSync(join(top, 'calls'), 'utf8').trim().split('\n'), String).values()].map(
      ({ length }) => length,
    )

  it('shares the calls to a slow disk among threads, and answers as on a fast one, before and after edits', async () => {
    const sources = Array.from({ length: 400 }, (_, at) => `src/a${at % 20}/b${at >> 1}/${at}.ts`)
    const files = { ...filled([...sources, 'src/a7/b3/gen/x.ts', 'src/a9/b4/y.log']), 'src/a7/.gitignore': 'gen/' }
    const top = makeTree(['laggy/', 'quick/'])
    const roots = [join(top, 'laggy'), join(top, 'quick')]
    for (const root of roots) {
      writeFiles(root, { ...files, '.gitignore': '*.log' })
      git(commitAll(root), 'worktree', 'add', '-q', '--no-checkout', 'src/a3/b1/tree')
      symlinkSync(join(root, 'src/a1'), join(root, 'src/a5/b2/link'), 'junction')
      for (const [age, path] of sources.entries()) utimesSync(join(root, path), 0, 1000 + ((age * 7) % sources.length))
    }
    const answersIn = async (root) => [
      (await tools.glob(root, '**/*.ts', {}, { isProgram: true })).paths,
      (await tools.glob(root, '**/x.ts', { include: ['**'] })).paths,
      (await tools.glob(root, '**/x.ts')).notes,
      (await tools.grep(root, 'needle', { output: 'files', pageSize: 500 })).text.replace(root, ''),
      await tools.paths(root, '**/3*.ts'),
    ]
    const expectSameAnswers = async (count) => {
      const [slow, quick] = [await answersIn(roots[0]), await answersIn(roots[1])]
      expect(slow).toEqual(quick)
      expect(slow[0]).toHaveLength(count)
    }

    await tools.glob(roots[0], '**/*.ts')
    const calls = callsIn(top)
    expect(Math.max(...calls)).toBeLessThan(0.6 * calls.reduce((sum, count) => sum + count))
    await expectSameAnswers(400)
    for (const root of roots) {
      writeFiles(root, { 'src/a7/.gitignore': '', 'src/a19/b199/new.ts': 'needle', 'src/a18/.gitignore': '398.ts' })
      for (const [age, path] of ['src/a19/b199/new.ts', 'src/a7/b3/gen/x.ts'].entries())
        utimesSync(join(root, path), 0, age)
      rmSync(join(root, 'src/a17/b198'), { recursive: true })
    }
    await expectSameAnswers(401)
  }, 120_000)

  it('gives helpers to one of several calls at once', async () => {
    const top = makeTree(Array.from({ length: 300 }, (_, at) => `laggy/${at}/a.ts`))
    const found = await Promise.all(
      [1, 2, 3, 4].map(() => tools.glob(join(top, 'laggy'), '**/a.ts', {}, { isProgram: true })),
    )
    expect(found.map(({ paths }) => paths.length)).toEqual([300, 300, 300, 300])
    // Eight, and a few that may end and start again. With helpers for each call there are twenty.
    expect(callsIn(top).length).toBeLessThanOrEqual(12)
  })

  it('globs a healthy folder while the helpers are stuck in a call that was stopped', async () => {
    const healthy = Array.from({ length: 30 }, (_, at) => `good/${at}/a.ts`)
    // Each is dealt to another helper, once the folders above have shown that the disk is slow.
    const deep = `bad/${'x/'.repeat(12)}`
    const stalls = [1, 2, 3, 4].map((at) => `${deep}${at}`)
    const files = [...healthy, ...stalls.flatMap((each) => [`${each}/stalled`, `${each}/slow/a.ts`])]
    const root = join(makeTree(files.map((path) => `laggy/${path}`)), 'laggy')
    onTestFinished(() => {
      for (const each of stalls) rmSync(join(root, each, 'stalled'))
    })
    const stop = new AbortController()
    const stopped = tools.glob(root, '**/*.ts', { path: 'bad' }, stop)
    await vi.waitFor(() => expect(existsSync(join(root, deep, 'reached'))).toBe(true), 30_000)
    await sleep(500)
    stop.abort()
    await expect(stopped).rejects.toThrow()
    await sleep(100)
    const { paths } = await tools.glob(root, '**/*.ts', { path: 'good' }, { signal: AbortSignal.timeout(20_000) })
    expect(paths).toHaveLength(healthy.length)
  }, 60_000)
})
