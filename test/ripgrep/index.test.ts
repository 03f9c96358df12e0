import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { searchContents } from '../../src/ripgrep/contents.ts'
import { emptyIndex, Filters } from '../../src/ripgrep/filters.ts'
import { indexFiles } from '../../src/ripgrep/indexing.ts'
import { Searcher } from '../../src/ripgrep/searcher.ts'
import { Targets } from '../../src/ripgrep/targets.ts'
import { startedThreads } from '../support/threads.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import {
  filled,
  grepRequest,
  makeRepository,
  placeOf,
  RIPGREP,
  ripgrepPlaces,
  toolsForSuite,
} from '../tools/support.ts'

const never = new AbortController().signal
/** A file that has only just changed is not indexed. */
const settled = () => sleep(60)

describe.each([false, true])('with the index, and watching %s,', (watches) => {
  // All have five bytes, so that swapping them keeps a file's size.
  const word = fc.constantFrom('alpha', 'Bravo', 'DELTA', 'gamma', '文ab', 'éric', 'Éric', '\u212aap', 'a\0b\0c')
  const text = fc.array(word, { maxLength: 3 }).map((words) => words.join('\n'))
  const folder = fc.constantFrom('a', 'b', 'a/x', 'b/x')
  const file = fc.tuple(fc.oneof(folder, fc.constant('.')), fc.constantFrom('f', 'g')).map((parts) => join(...parts))
  const change = fc.oneof(
    fc.tuple(fc.constant('write'), file, text),
    fc.tuple(fc.constant('writeUtf16'), file, text),
    { weight: 3, arbitrary: fc.tuple(fc.constant('keepSizeAndTime'), file, word) },
    fc.tuple(fc.constant('rename'), file, file),
    fc.tuple(fc.constant('swapFolders')),
    fc.tuple(fc.constant('remove'), fc.oneof(file, folder)),
    fc.tuple(fc.constant('ignore'), fc.constantFrom('', 'f', 'x/', '/a')),
    fc.tuple(fc.constant('index')),
  )
  const query = fc.constantFrom(
    ...['alpha', 'bravo', 'DELTA', 'gamma', '文ab', 'éric', 'Éric', 'kap'].map((each) => ['plain', each]),
    ...['alp?ha|delta', 'gam+a', 'x?Bra(vo|zz)'].map((each) => ['regex', each]),
  )

  it('a search finds what ripgrep finds without it, across edits, renames and deletions', {
    timeout: 300_000,
  }, async () => {
    const verdicts = vi.spyOn(Filters.prototype, 'verdict')
    const filters = emptyIndex()
    const steps = fc.array(fc.tuple(change, query), { minLength: 6, maxLength: 10 })
    const property = fc.asyncProperty(fc.array(text, { minLength: 8, maxLength: 8 }), steps, async (texts, steps) => {
      const paths = ['f', 'g', 'a/f', 'a/g', 'b/f', 'a/x/f', 'b/x/f', 'b/x/g']
      const root = makeRepository(Object.fromEntries(paths.map((path, at) => [path, texts[at]])))
      const at = (path) => join(root, path)
      const actions = {
        write: (path, text) => writeFiles(root, { [path]: text }),
        writeUtf16: (path, text) =>
          writeFiles(root, { [path]: Buffer.from(`\ufeff${text.replaceAll('\0', '')}`, 'utf16le') }),
        keepSizeAndTime(path, word) {
          const old = existsSync(at(path)) && statSync(at(path))
          if (!old || old.size < 5) return
          writeFileSync(at(path), Buffer.concat([Buffer.from(word), readFileSync(at(path)).subarray(5)]))
          utimesSync(at(path), old.atime, old.mtimeMs / 1000)
        },
        rename(from, to) {
          mkdirSync(dirname(at(to)), { recursive: true })
          if (existsSync(at(from))) renameSync(at(from), at(to))
        },
        swapFolders() {
          for (const [from, to] of ['at', 'ba', 'tb']) if (existsSync(at(from))) renameSync(at(from), at(to))
        },
        remove: (path) => rmSync(at(path), { recursive: true, force: true }),
        ignore: (rule) => writeFiles(root, { '.gitignore': rule }),
        index: () => settled().then(() => indexFiles({ ...grepRequest(root, ''), filters }, never)),
      }
      for (const [[action, ...args], [mode, query]] of [[['index'], ['plain', 'alpha']], ...steps]) {
        await actions[action](...args)
        const { items } = await searchContents(grepRequest(root, query, { mode, filters, watches }), never)
        expect(items.map(placeOf).sort()).toEqual(ripgrepPlaces(root, query, mode))
      }
    })
    await fc.assert(property, { seed: 12, endOnFailure: true, numRuns: Number(process.env.RUNS ?? 25) })
    expect(verdicts.mock.results.filter(({ value }) => value === 'no').length).toBeGreaterThan(200)
    verdicts.mockRestore()
  })

  it('a search follows the folders below two that swapped their names', async () => {
    const root = makeTree({ 'a/x/f': 'alpha', 'b/x/f': 'bravo' })
    const request = grepRequest(root, 'alpha', { filters: emptyIndex(), watches })
    await settled()
    await indexFiles(request, never)
    expect((await searchContents(request, never)).items.map(placeOf)).toEqual(['a/x/f:1'])
    for (const [from, to] of ['at', 'ba', 'tb']) renameSync(join(root, from), join(root, to))
    expect((await searchContents(request, never)).items.map(placeOf)).toEqual(['b/x/f:1'])
  })
})

it.each([
  ['in another encoding', Buffer.from('b6a9b5a5', 'hex'), { encoding: 'gbk' }],
  ['past the part of a large file that is read', `${'x\n'.repeat(9_000_000)}订单`, {}],
])('the index hides no text %s', async (_, contents, options) => {
  const request = grepRequest(makeTree({ f: contents }), '订单', { filters: emptyIndex(), ...options })
  await vi.waitFor(async () => {
    await indexFiles(request, never)
    expect(new Filters(request.filters).count).toBe(1)
  }, 30_000)
  expect((await searchContents(request, never)).total).toBe(1)
})

it.each([5, 400])('counts each of %i files once, when time runs short and ripgrep starts early', async (count) => {
  const root = makeTree(filled(Array.from({ length: count }, (_, n) => `${'d/'.repeat(n % 20)}f${n}`)))
  const request = grepRequest(root, 'needle', { filters: emptyIndex(), pageSize: 500 })
  const started = vi.spyOn(Targets.prototype, 'take')
  // The clock runs ahead of the timers, so that half of the minute is soon over and the search still ends.
  let now = Date.now()
  vi.spyOn(Date, 'now').mockImplementation(() => (now += 10_000))
  onTestFinished(() => void vi.restoreAllMocks())
  expect(await searchContents(request, never)).toMatchObject({
    total: count,
    items: { length: count },
    isLowerBound: false,
  })
  expect(started.mock.calls.length).toBeGreaterThan(1)
})

describe('a searcher with enableWatch', () => {
  /** Searches before and after the index is built. */
  async function searched(root) {
    const settings = () => ({ ...DEFAULT_SETTINGS, enableWatch: true })
    const searcher = new Searcher({ settings, ripgrep: async () => RIPGREP, warn: expect.unreachable })
    onTestFinished(() => searcher.dispose())
    const search = () => searcher.searchContents(grepRequest(root, 'needle'), never)
    await settled()
    await search()
    await searcher.indexed()
    return { searcher, again: await search() }
  }
  const largeTree = () => makeTree(Array.from({ length: 400 }, (_, n) => `f${n}`))

  it('indexes a large project, unless it is the home folder', async () => {
    const [project, home] = [largeTree(), largeTree()]
    vi.stubEnv('HOME', home).stubEnv('USERPROFILE', home)
    onTestFinished(() => void vi.unstubAllEnvs())
    expect((await searched(project)).again.wantsIndex).toBe(false)
    expect((await searched(home)).again.wantsIndex).toBe(true)
  })

  it('leaves no thread once it is disposed', async () => {
    const threads = startedThreads()
    await (await searched(largeTree())).searcher.dispose()
    await vi.waitFor(() => expect(new Set(threads.map(({ threadId }) => threadId))).toEqual(new Set([-1])), 20_000)
  })
})

describe('through its threads', () => {
  const tools = toolsForSuite()
  const files = Array.from({ length: 5200 }, (_, n) => `d${n % 50}/f${n}`)

  it.skipIf(process.platform === 'win32').each([false, true])(
    'the index spares ripgrep all but the files that may match, with enableWatch %s',
    async (enableWatch) => {
      const root = makeTree({ ...filled(files, 'filler text\n'), 'd1/rare': 'needle' })
      const [spy, log] = ['spy', 'log'].map((name) => join(dirname(root), name))
      const { ripgrep } = grepRequest(root, '')
      writeFileSync(spy, `#!/bin/sh\necho "$@" >> '${log}'\nexec '${ripgrep}' "$@"`, { mode: 0o755 })
      tools.configure({ enableWatch }, spy)
      // One workspace is indexed at a time.
      await Promise.all([settled(), tools.searcher.indexed()])
      expect(await tools.places(root, 'needle')).toEqual(['d1/rare:1'])
      await tools.searcher.indexed()
      expect(await tools.places(root, 'needle')).toEqual(['d1/rare:1'])

      rmSync(log)
      // The first and the last folder: other threads take the stamps at the far end.
      writeFiles(root, filled(['d0/f0', 'd9/f9'], 'needle text\n'))
      expect(await tools.places(root, 'needle')).toEqual(['d0/f0:1', 'd1/rare:1', 'd9/f9:1'])
      expect([...new Set(readFileSync(log, 'utf8').match(/\.\/\S*/g))].sort()).toEqual([
        './d0/f0',
        './d1/rare',
        './d9/f9',
      ])

      rmSync(log)
      // Text that most files hold is searched for in the whole tree, and not file by file.
      writeFiles(root, { 'd1/rare': 'needle filler' })
      expect((await tools.grep(root, 'filler', { output: 'files' })).totalMatched).toBe(5199)
      expect(readFileSync(log, 'utf8').match(/\.\/\S*/g)).toEqual(['./'])

      // More changes than a watcher is trusted with.
      writeFiles(root, filled(files))
      expect((await tools.grep(root, 'needle')).totalMatched).toBe(5201)
    },
  )
})
