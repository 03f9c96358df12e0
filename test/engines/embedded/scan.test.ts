import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { findGroup } from '../../../src/core/finding.ts'
import { prepareQuery } from '../../../src/core/query.ts'
import { offerAll } from '../../../src/core/ranking/order.ts'
import { Work } from '../../../src/core/ranking/work.ts'
import { DSH_QUIET_FOLDERS } from '../../../src/core/settings.ts'
import { fold } from '../../../src/core/text.ts'
import { diskMethods } from '../../../src/disk/disk-methods.ts'
import { Project } from '../../../src/disk/project.ts'
import { find } from '../../../src/engines/embedded/find.ts'
import { LiveIndex } from '../../../src/engines/embedded/live-index.ts'
import { readBatch } from '../../../src/engines/embedded/page-reader.ts'
import { scan } from '../../../src/engines/embedded/scan.ts'
import { orderFor } from '../../../src/search/orders.ts'
import { rulesFor } from '../../disk/support.ts'
import { plainQueries, slipsOf, wideQueries, wideTrees } from '../../search/arbitrary-trees.ts'
import { makeTree, writeFiles } from '../../support/tree.ts'

const { signal } = new AbortController()
const RUNS = { seed: Number(process.env.PROPERTY_SEED ?? 20261225), numRuns: Number(process.env.PROPERTY_RUNS ?? 20) }
const queries = fc.array(fc.oneof(plainQueries, wideQueries), { minLength: 100, maxLength: 100 })
const settings = fc.record({
  excludeInQuery: fc.subarray(['library', 'a?']),
  excludeFilePatterns: fc.subarray(['*.ts', 'É']),
  excludedDirectories: fc.subarray(['SRC', '*1']),
})
const ignored = fc.subarray(['b*', '*2', '!ab', '/c*/', '*.ts']).map((lines) => ({ '.gitignore': lines.join('\n') }))
const readers = { call: async (_lane, _method, batch) => structuredClone(readBatch(structuredClone(batch))) }

async function indexOf(rules) {
  const index = new LiveIndex(rules, readers, 1e6)
  await index.catchUp(index.tree.root, true, signal)
  return index
}

function entriesOf(rules, scope = '') {
  const project = new Project(rules)
  const entries = readdirSync(join(rules.root, scope), { withFileTypes: true, recursive: true })
    .map((entry) => ({
      path: join(entry.parentPath, entry.name)
        .slice(rules.root.length + 1)
        .replaceAll('\\', '/'),
      kind: entry.isDirectory() ? 'directory' : 'file',
    }))
    .filter((entry) => project.standingOf(entry) !== 'excluded')
  return diskMethods.standings({ rules, entries }).map((standing, at) => ({ ...entries[at], ...standing }))
}

async function expectPlainRanking(index, entries, texts) {
  const paths = entries.map(({ path }) => path)
  const some = (step) => paths.filter((_, at) => at % step === 0)
  const history = { used: some(17), changed: some(13), commits: [{ age: 3, paths: some(7) }] }
  const atSeparators = some(5).flatMap((path) => path.match(/[-_][^/]{1,2}|[^/]{1,3}[-_]/g) ?? [])
  let rows = 0
  for (const [turn, text] of [...texts, ...some(3).flatMap(slipsOf), ...atSeparators].entries()) {
    const folders = text.split('/').filter(Boolean)
    const fragment = text.endsWith('/') ? '' : (folders.pop() ?? '')
    const question = {
      typed: {
        folders: text.includes('/') ? folders : undefined,
        fragment,
        hasTypos: turn % 11 < 5,
        hasLaterTypos: turn % 11 < 2,
        isCutOut: turn % 13 < 2,
        hasLooseStart: turn % 13 < 1,
        isReworded: turn % 13 === 2,
      },
      ranking: turn % 4 === 0 ? 'dsh' : 'best',
      limit: [1, 3, 20][turn % 3],
      isFuzzy: turn % 5 > 0,
      isUncut: turn % 17 < 3,
      quietFolders: DSH_QUIET_FOLDERS,
      used: history.used,
    }
    const work = turn % 7 < 3 ? Work.of(history) : undefined
    const order = orderFor(question, work)
    // As for a typed folder.
    const searched = turn % 2 === 0 ? index.known(folders) : undefined
    if (searched) await scan(index.tree, order, { top: searched, below: 'nothing', work }, signal)
    await scan(index.tree, order, { top: index.tree.root, below: 'all', searched, work }, signal)
    expect(order.best.rows, `${question.ranking}: ${text}`).toEqual(offerAll(orderFor(question, work), entries))
    rows += order.best.rows.length
  }
  return rows
}

it('gives the rows of ranking every path plainly, in both orders', async () => {
  let rows = 0
  const property = fc.asyncProperty(wideTrees, ignored, settings, queries, async (files, ignoreFile, lists, texts) => {
    const rules = rulesFor(makeTree(files), lists)
    writeFiles(rules.root, ignoreFile)
    rows += await expectPlainRanking(await indexOf(rules), entriesOf(rules), texts)
  })
  await fc.assert(property, { ...RUNS, endOnFailure: true })
  expect(rows).toBeGreaterThan(5000)
})

it('gives those rows for an address too', async () => {
  const folders = fc.constantFrom('app', 'pages', 'a', 'b', '(c)', '[d]', '[...e]', '[[...f]]', '.next')
  const files = fc
    .tuple(fc.array(folders, { maxLength: 5 }), fc.constantFrom('page.tsx', '+page.ts', 'a.vue', '[h].ts'))
    .map(([above, name]) => [...above, name].join('/'))
  const addresses = fc.array(fc.array(fc.constantFrom('a', 'b', 'z'), { maxLength: 3 }), { minLength: 10 })
  let rows = 0
  const property = fc.asyncProperty(fc.array(files, { minLength: 30 }), addresses, async (paths, routes) => {
    const rules = rulesFor(makeTree(paths))
    const index = await indexOf(rules)
    for (const [turn, route] of routes.entries()) {
      const question = { typed: { fragment: 'none', route }, ranking: 'best', limit: [1, 3, 20][turn % 3] }
      const order = orderFor(question)
      await scan(index.tree, order, { top: index.tree.root, below: 'all' }, signal)
      expect(order.best.rows).toEqual(offerAll(orderFor(question), entriesOf(rules)))
      rows += order.best.rows.length
    }
  })
  await fc.assert(property, { ...RUNS, endOnFailure: true })
  expect(rows).toBeGreaterThan(200)
})

it('gives a tie to the shorter path as it is spelled, however long its key is', async () => {
  const index = await indexOf(rulesFor(makeTree(['a/abcd.md', 'b/한글.md', 'c/abcde.md'])))
  const order = orderFor({ typed: { folders: ['*'], fragment: '*.md' }, ranking: 'best', limit: 1, isFuzzy: true })
  await scan(index.tree, order, { top: index.tree.root, below: 'all' }, signal)
  expect(order.best.rows.map(({ path }) => path)).toEqual(['b/한글.md'])
})

it.each([
  ['cart', 'cart-abcd.meta', []],
  ['cart-a.meta', 'cart-a.meta', ['f/cart-a.meta']],
])('finds a sidecar that only just beats the last row for %s', async (fragment, rival, used) => {
  const index = await indexOf(rulesFor(makeTree([rival, 'f/cart-a.meta'])))
  const work = Work.of({ used, changed: [], commits: [] })
  const order = orderFor({ typed: { fragment }, ranking: 'best', limit: 1, isFuzzy: true }, work)
  await scan(index.tree, order, { top: index.tree.root, below: 'all', work }, signal)
  expect(order.best.rows.map(({ path }) => path)).toEqual(['f/cart-a.meta'])
})

it.each(['node_modules/.pnpm/a/cart#.js', 'tests/cart#.py', 'de/cart#.md', 'a/cart#.o', 'a/cart#.test.ts'])(
  'offers few of the many names like %s, though each has a cost',
  async (like) => {
    const files = Array.from({ length: 200 }, (_, at) => like.replace('#', at < 3 ? `a${at}` : `x${100 + at}`))
    const index = await indexOf(rulesFor(makeTree(files)))
    const order = orderFor({ typed: { fragment: 'cart' }, ranking: 'best', limit: 3, isFuzzy: true })
    const offer = vi.spyOn(order, 'offer')
    await scan(index.tree, order, { top: index.tree.root, below: 'all' }, signal)
    expect(order.best.rows.map(({ path }) => path)).toEqual(files.slice(0, 3))
    expect(offer.mock.calls.length).toBeLessThan(50)
  },
)

it('finds the entry file of a folder whose dotted name is typed with a slash', async () => {
  const index = await indexOf(rulesFor(makeTree(['Shop.Api/index.ts'])))
  const order = orderFor({ typed: { folders: ['shop'], fragment: 'api' }, ranking: 'best', limit: 5, isFuzzy: true })
  await scan(index.tree, order, { top: index.tree.root, below: 'all' }, signal)
  expect(order.best.rows.map(({ path }) => path)).toEqual(['Shop.Api/index.ts'])
})

it('lets two words share the letters of a name', async () => {
  const index = await indexOf(rulesFor(makeTree(['longlong.md', 'long.md'])))
  const text = 'lon longlong'
  const order = orderFor({ typed: { fragment: text }, ranking: 'dsh', limit: 5, quietFolders: [], used: [] })
  await scan(index.tree, order, { top: index.tree.root, below: 'all' }, signal)
  const request = { query: prepareQuery(text), reading: 'loose', offset: 0, limit: 5 }
  const { entries } = await find(index.tree, index.tree.root, request, signal)
  expect(order.best.rows).toMatchObject([{ path: 'longlong.md' }])
  expect(entries).toMatchObject([{ path: 'longlong.md' }])
})

it('gives those rows after files, folders and ignore rules come and go, with several passes at once', async () => {
  const property = fc.asyncProperty(
    wideTrees,
    ignored,
    ignored,
    settings,
    queries,
    async (files, before, after, lists, texts) => {
      const rules = rulesFor(makeTree(files.filter((_, number) => number % 2 === 0)), lists)
      writeFiles(rules.root, before)
      const index = await indexOf(rules)
      const earlier = index.catchUp(index.tree.root, true, signal)
      writeFiles(rules.root, files)
      writeFiles(rules.root, after)
      for (const gone of files.filter((_, number) => number % 7 === 0)) {
        rmSync(join(rules.root, ...gone.split('/').slice(0, 2)), { recursive: true, force: true })
      }
      await Promise.all([earlier, ...[1, 2].map(() => index.catchUp(index.tree.root, true, signal))])
      const entries = entriesOf(rules)
      await expectPlainRanking(index, entries, texts.slice(0, 30))
      expect(index.tree.entries).toBe(entries.length)
    },
  )
  await fc.assert(property, { ...RUNS, endOnFailure: true })
})

it('finds what a plain filter finds, in its groups, on pages that neither repeat nor skip', async () => {
  const property = fc.asyncProperty(wideTrees, settings, queries, async (files, lists, texts) => {
    const rules = rulesFor(makeTree(files), lists)
    const index = await indexOf(rules)
    const topFolder = entriesOf(rules).find(({ path, kind }) => kind === 'directory' && !path.includes('/'))?.path
    for (const [turn, text] of ['', ...texts.slice(0, 60)].entries()) {
      const scope = turn % 4 === 3 && topFolder ? [topFolder] : []
      const request = {
        query: prepareQuery(text),
        reading: turn % 2 ? 'loose' : 'name',
        kind: [undefined, 'file', 'directory'][turn % 3],
      }
      const groupOf = (entry) => findGroup(fold(entry.path), request.query, request.reading)
      const wanted = entriesOf(rules, scope[0])
        .map((entry) => ({ ...entry, path: entry.path.split('/').slice(scope.length).join('/') }))
        .filter((entry) => groupOf(entry) !== undefined && entry.kind === (request.kind ?? entry.kind))
      const paged = []
      for (let offset = 0; offset <= wanted.length; offset += 7) {
        const page = await find(index.tree, index.known(scope), { ...request, offset, limit: 7 }, signal)
        expect(page.total, text).toBe(wanted.length)
        paged.push(...page.entries)
      }
      expect(paged.map((entry) => entry.path).sort(), text).toEqual(wanted.map((entry) => entry.path).sort())
      expect(paged.map(groupOf), text).toEqual(wanted.map(groupOf).sort())
    }
  })
  await fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 2), endOnFailure: true })
})
