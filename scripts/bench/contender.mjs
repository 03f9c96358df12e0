// Measures one contender on the job given on standard input, and prints the figures as JSON.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'

const ROWS = 20
/** Between keystrokes, so that work in the background falls inside the measurement. */
const KEY_GAP_MS = 10
/** Threads give memory back only after a quiet spell. DSH's provider has none, and is collected by force. */
const SETTLE_MS = 60_000
const SOAK_KEYSTROKES = 20_000

const { root, sets } = JSON.parse(readFileSync(0, 'utf8'))
const { signal } = new AbortController()
const pathsOf = (rows) => rows.map((row) => row.path)

async function dsh(maxEntries) {
  const { WorkspaceFileSearch } = await import('../dsh/node_modules/@deepseek-ai/dsh-file-reference-local/lib/index.js')
  const search = new WorkspaceFileSearch(root, {
    maxResults: ROWS,
    maxEntries,
    excludedDirectories: ['.git', 'node_modules'],
  })
  return {
    build: () => search.list('zzqxjzzq', signal),
    type: async (text) => pathsOf(await search.list(text, signal)),
  }
}

const CONTENDERS = {
  async ours() {
    const { createFileSearch } = await import('../../lib/pure.js')
    const settings = { engine: 'embedded', followLinks: true, rankRecent: true, fuzzyFallback: true }
    const search = createFileSearch({ settings: () => settings, warn: console.error })
    return {
      search,
      build: () => search.find(root, { query: 'zzqxjzzq' }),
      type: async (text) => pathsOf(await search.complete(root, text)),
    }
  },
  async fff() {
    const { FileFinder } = await import('@ff-labs/fff-node')
    let finder
    return {
      async build() {
        finder = FileFinder.create({
          basePath: root,
          disableMmapCache: true,
          disableContentIndexing: true,
          disableWatch: true,
        }).value
        await finder.waitForScan(600_000)
      },
      type: (text) =>
        finder
          .mixedSearch(text, { pageSize: ROWS })
          .value.items.map(({ item }) => item.relativePath.replace(/\/$/, '')),
    }
  },
  dsh: () => dsh(10_000),
  'dsh-uncapped': () => dsh(Number.MAX_SAFE_INTEGER),
}

async function timed(work) {
  const started = performance.now()
  const value = await work()
  return { ms: performance.now() - started, value }
}

const prefixesOf = (query) => [...query].map((_, last, characters) => characters.slice(0, last + 1).join(''))

async function typeAll(contender, queries) {
  const keystrokes = []
  const wrong = []
  for (const { query, first, shownName } of queries) {
    let rows
    for (const text of prefixesOf(query)) {
      const { ms, value } = await timed(() => contender.type(text))
      keystrokes.push({ ms, text })
      rows = value
      await sleep(KEY_GAP_MS)
    }
    const isRightName = !shownName || rows.some((row) => row.split('/').pop().toLowerCase() === shownName.toLowerCase())
    if (!isRightName || (first && rows[0] !== first)) wrong.push(query)
  }
  keystrokes.sort((left, right) => left.ms - right.ms)
  const at = (share) => keystrokes[Math.ceil(share * keystrokes.length) - 1]
  const checked = queries.filter(({ first, shownName }) => first ?? shownName).length
  const right = `${checked - wrong.length}/${checked}`
  return { p50: at(0.5).ms, p95: at(0.95).ms, max: at(1).ms, slowest: at(1).text, right, wrong }
}

function residentMb() {
  globalThis.gc()
  return process.memoryUsage.rss() / 1e6
}

/** What only our index promises. It runs after the pause in which memory settled. */
async function extrasOf({ search, type }) {
  const cpuBefore = process.cpuUsage()
  await sleep(10_000)
  const { user, system } = process.cpuUsage(cpuBefore)
  const afterPause = await timed(() => type('zzqxjzzq'))

  const unchanged = await timed(() => search.find(root, { query: 'just-written' }))
  const written = join(root, 'just-written.txt')
  writeFileSync(written, '', { flag: 'wx' })
  const changed = await timed(() => search.find(root, { query: 'just-written' })).finally(() => rmSync(written))
  if (changed.value.total !== 1) throw new Error('the new file was not found')

  const texts = sets.unseen.flatMap(({ query }) => prefixesOf(query))
  const soak = []
  for (let keystroke = 1; keystroke <= SOAK_KEYSTROKES; keystroke++) {
    await type(texts[keystroke % texts.length])
    if (keystroke % (SOAK_KEYSTROKES / 4) === 0) soak.push(residentMb().toFixed(0))
  }
  return {
    'CPU in 10 seconds, after an idle minute': `${((user + system) / 1000).toFixed(1)} ms`,
    'first keystroke after a pause': `${afterPause.ms.toFixed(0)} ms`,
    'find_files, nothing changed and one file changed': `${unchanged.ms.toFixed(0)} and ${changed.ms.toFixed(0)} ms`,
    [`process memory after each quarter of ${SOAK_KEYSTROKES} keystrokes`]: `${soak.join(', ')} MB`,
  }
}

const name = process.argv[2]
const before = residentMb()
const contender = await CONTENDERS[name]()
const loop = monitorEventLoopDelay({ resolution: 1 })
loop.enable()
const { ms: coldMs } = await timed(contender.build)
const heldInBuildMs = loop.max / 1e6

if (contender.search) {
  // A full history, as after a long conversation.
  const { entries } = await contender.search.find(root, { filesOnly: true, limit: 200, offset: 5000 })
  for (const { path } of entries) await contender.search.noteUse(root, path)
}
loop.reset()
const results = {}
for (const [set, queries] of Object.entries(sets)) {
  // At a second a keystroke, one set is enough.
  if (queries.length > 0 && (name !== 'dsh-uncapped' || Object.keys(results).length === 0))
    results[set] = await typeAll(contender, queries)
}
const heldInTypingMs = loop.max / 1e6
loop.disable()

if (!name.startsWith('dsh')) await sleep(SETTLE_MS)
const memoryMb = residentMb() - before
const extras = contender.search && {
  'longest event loop delay, building and typing': `${heldInBuildMs.toFixed(1)} and ${heldInTypingMs.toFixed(1)} ms`,
  ...(await extrasOf(contender)),
}
process.stdout.write(JSON.stringify({ coldMs, memoryMb, sets: results, extras }), () => process.exit())
