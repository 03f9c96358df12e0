// `npm run bench:tools`: `ffgrep` beside DSH's `grep`, and our `glob` beside DSH's. Each is timed from the call to its
// text in DSH's own tool runtime, in turns, and their answers are compared.
//
//   --files N     the standard tree to make or reuse, for glob and stop (150000)
//   --trees DIR   where the trees are kept (.dsh/bench)
//   --real DIR    a git repository (by default one made of the pinned DSH's packages). A file is written into it.
//   --runs N      timed calls of each tool; the median is shown (5)
//   --only A,B    first, edit, watch, fff, glob or stop
//   --slow RG     instead, times the tools on a disk that takes 2 ms a call (Linux, with cc). That does not slow DSH's
//                 static ripgrep, so both sides run RG, a dynamically linked one.
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { basename, join, resolve, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { hostPackage, startNextHost } from '../../test/support/next-host.ts'
import { DSH_FOLDER, ROOT } from '../toolchain.mjs'
import { printTable, round, slowDisk, standardTree } from './shared.mjs'
import { sourceTree } from './trees.mjs'

const { values: options } = parseArgs({
  options: {
    files: { type: 'string', default: '150000' },
    trees: { type: 'string', default: join(ROOT, '.dsh', 'bench') },
    real: { type: 'string' },
    slow: { type: 'string' },
    runs: { type: 'string', default: '5' },
    only: { type: 'string', default: 'first,edit,watch,fff,glob,stop' },
  },
})
const STANDARD_PATTERNS = ['**/*.cs', '**/PlayablePrefab.cs', 'Assets/**/*.prefab', '*.nothing']
const REAL_PATTERNS = ['**/*.md', '**/package.json', '**/*.js', '*.nothing']
const RARE = ['resolveRgPath', 'Zzqxjzzq', 'function (resolve|run)Ripgrep\\(']
const QUERIES = [...RARE, 'AbortController', 'TODO', 'throw new TypeError(', 'class \\w+Error extends']
const EDITED = 'edited-by-the-benchmark.txt'
/** A conversation is open at least this long before the model's first call. */
const FIRST_REPLY_MS = 1000
const QUIET_MS = 300
/** Indexing a slow disk keeps no core busy, so its end does not show. */
const SLOW_INDEXING_MS = 20_000
const IDLE_WINDOW_MS = 100
const scratch = mkdtempSync(join(tmpdir(), 'dsh-bench-'))

const isRegex = (query) => query.includes('\\')
const grepArguments = (query) => ({ pattern: isRegex(query) ? query : RegExp.escape(query) })
const ffgrepArguments = (query) => ({ query, mode: isRegex(query) ? 'regex' : 'plain' })
const median = (numbers) => numbers.toSorted((left, right) => left - right)[numbers.length >> 1]
const timeCells = (theirs, ours) => [round(theirs.ms), round(ours.ms), `${(theirs.ms / ours.ms).toFixed(1)}x`]

/** Runs `work` with a host that has the plugin under these settings, and one conversation in `root`. */
async function withHost(root, config, work, openMs = FIRST_REPLY_MS) {
  async function prepare(ctx) {
    await ctx.plugin(hostPackage('dsh-subprocess-local').default)
    await ctx.plugin(hostPackage('dsh-spill-local').default, { root: scratch })
    await ctx.plugin(hostPackage('dsh-tool-fs-search'), { sampleOverCapGlobResults: false })
  }
  const host = await startNextHost({ config, prepare })
  const { agent } = host.open(root, [])
  agent.session.header.id = agent.id
  async function call(name, args, { signal } = new AbortController()) {
    const started = performance.now()
    const result = await host.ctx.tools.execute({ callId: 'call', name, arguments: args, agent, signal })
    if (result.isError) throw new Error(`${name} ${JSON.stringify(args)}: ${result.content[0].text}`)
    return { ms: performance.now() - started, value: result.value }
  }
  try {
    await sleep(openMs)
    return await work(call)
  } finally {
    await host.stop()
  }
}

/** The median time of each call, after one run that is not timed, and its last value. */
async function race(...calls) {
  const results = calls.map(() => [])
  for (let run = 0; run <= Number(options.runs); run++) {
    for (const [at, call] of calls.entries()) results[at].push(await call())
  }
  return results.map(([, ...timed]) => ({ value: timed.at(-1).value, ms: median(timed.map(({ ms }) => ms)) }))
}

/** Waits until the process has done its background work. */
async function quiet() {
  for (let usage = process.cpuUsage(); ; usage = process.cpuUsage()) {
    await sleep(QUIET_MS)
    const { user, system } = process.cpuUsage(usage)
    if (user + system < 30_000) return
  }
}

function verdict(found, wanted) {
  if (found.toSorted().join('\n') === wanted.toSorted().join('\n')) return 'same'
  process.exitCode = 1
  return 'DIFFERENT'
}

/** Compares every page with `grep`, which leaves hidden files out. */
async function compareLines(call, query, { matches }) {
  const placeOf = ({ path, lineNumber }) => `${path}:${lineNumber}`
  const items = []
  for (let page = {}; page.cursor || !page.items; items.push(...page.items)) {
    page = (await call('ffgrep', { ...ffgrepArguments(query), pageSize: 500, cursor: page.cursor ?? null })).value
  }
  const visible = items.filter(({ path }) => !path.split(sep).some((name) => name.startsWith('.')))
  return [matches.length, verdict(visible.map(placeOf), matches.map(placeOf))]
}

function show(title, heading, rows) {
  console.log(`\n${title}\n`)
  printTable([heading, ...rows])
}

const GREP_HEADING = ['query', 'grep, ms', 'ffgrep, ms', 'ratio', 'lines', 'over all pages']

async function firstCall(root) {
  const rows = []
  for (const [query, openMs] of [
    [RARE[0], FIRST_REPLY_MS],
    ['TODO', FIRST_REPLY_MS],
    [RARE[0], 0],
  ]) {
    const [theirs, ours] = await race(
      () =>
        withHost(root, { fffTools: false, shadowGlob: false }, (call) => call('grep', grepArguments(query)), openMs),
      () => withHost(root, {}, (call) => call('ffgrep', ffgrepArguments(query)), openMs),
    )
    const compared = await withHost(root, {}, (call) => compareLines(call, query, theirs.value))
    rows.push([`${query}, ${openMs} ms after opening`, ...timeCells(theirs, ours), ...compared])
  }
  show('ffgrep, the first call of a new host', GREP_HEADING, rows)
}

/** Each call has to find a line that was written just before it. */
function afterEdits(root, config, queries, indexed = quiet) {
  let edits = 0
  const edited = (call) => () => {
    writeFileSync(join(root, EDITED), `${'\n'.repeat(++edits % 9)}resolveRgPath AbortController TODO Symbol.dispose\n`)
    return call()
  }
  return withHost(root, config, async (call) => {
    const { totalFiles } = (await call('ffgrep', { query: RARE[0] })).value
    const started = performance.now()
    await indexed()
    const index = `${round(performance.now() - started - QUIET_MS)} ms for the index`
    const rows = []
    for (const query of queries) {
      const [ours, theirs] = await race(
        edited(() => call('ffgrep', ffgrepArguments(query))),
        () => call('grep', grepArguments(query)),
      )
      rows.push([query, ...timeCells(theirs, ours), ...(await compareLines(call, query, theirs.value))])
    }
    show(
      `ffgrep, an edit before every call, ${totalFiles} files, ${JSON.stringify(config)}; ${index}`,
      GREP_HEADING,
      rows,
    )
  })
}

/** The other way to narrow: fff's index. Without its watcher, only a new scan shows it an edit. */
async function fffAlone(root) {
  const { FileFinder } = await import('@ff-labs/fff-node')
  const before = process.memoryUsage.rss()
  const timed = async (work) => {
    const started = performance.now()
    await work()
    return { ms: performance.now() - started }
  }
  let finder
  const search = async () => {
    while (finder.isScanning()) await sleep(1)
    finder.grep(RARE[0], { mode: 'plain', pageSize: 1000 })
  }
  const first = await timed(() => {
    finder = FileFinder.create({ basePath: root, disableWatch: true }).value
    return search()
  })
  await quiet()
  const megabytes = (process.memoryUsage.rss() - before) / 1e6
  const [untouched] = await race(() => timed(search))
  const [rescanned] = await race(() => timed(() => finder.scanFiles() && search()))
  finder.destroy()
  const row = [first.ms, untouched.ms, rescanned.ms, megabytes].map(round)
  show(`fff alone, ${RARE[0]}`, ['first call, ms', 'nothing edited, ms', 'after a new scan, ms', 'memory, MB'], [row])
}

async function compareGlob(title, root, patterns, { config = {}, args = {} }) {
  const rows = []
  await withHost(root, { shadowGlob: false }, (builtIn) =>
    withHost(root, config, async (plugin) => {
      for (const pattern of patterns) {
        const [theirs, ours] = await race(
          () => builtIn('glob', { pattern }),
          () => plugin('glob', { pattern, ...args }),
        )
        const { paths, notes } = ours.value
        const saved = /stored at: (.*?\.txt)\./.exec(notes.join())?.[1]
        const found = saved ? readFileSync(saved, 'utf8').split('\n') : paths
        const skipped = /Skipped folders: (.*?)\. (Name|To)/.exec(notes.join())?.[1].split(', ') ?? []
        const isListed = (path) =>
          !path.split(sep).some((name, at, all) => at < all.length - 1 && skipped.includes(name))
        const wanted = theirs.value.paths.filter(isListed)
        const counts = [theirs.value.paths.length, found.length]
        rows.push([pattern, ...timeCells(theirs, ours), ...counts, verdict(found.filter(isListed), wanted)])
      }
    }),
  )
  const heading = ['pattern', 'built-in, ms', 'ours, ms', 'ratio', 'its files', 'our files', 'outside skipped folders']
  show(`glob, ${title}`, heading, rows)
}

/** Until the machine is idle, which counts our child processes too. */
async function msUntilIdle() {
  const busyMs = () => cpus().reduce((sum, { times }) => sum + times.user + times.sys, 0)
  for (const started = performance.now(); ; ) {
    const [waited, before] = [performance.now() - started, busyMs()]
    await sleep(IDLE_WINDOW_MS)
    if (busyMs() - before < IDLE_WINDOW_MS / 4) return waited
  }
}

/** Each tool's first call, run to its end and then, in a new host, stopped on its way. */
async function stopping(root) {
  const calls = { ffgrep: { query: 'needle' }, fffind: { query: 'needle' }, glob: { pattern: '*.nothing' } }
  const rows = []
  for (const [name, args] of Object.entries({ ...calls, find_files: { query: 'needle' } })) {
    const inNewHost = (work) => withHost(root, {}, (call) => msUntilIdle().then(() => work(call)))
    const whole = await inNewHost((call) => call(name, args))
    const times = await inNewHost(async (call) => {
      const stop = new AbortController()
      const outcome = call(name, args, stop).then(
        () => 'not stopped',
        () => 'stopped',
      )
      await sleep(whole.ms / 4)
      const stoppedAt = performance.now()
      stop.abort()
      const ended = await outcome
      const callMs = performance.now() - stoppedAt
      return [round(callMs), round(callMs + (await msUntilIdle())), ended]
    })
    rows.push([name, round(whole.ms), ...times])
  }
  show(
    'A call that is stopped after a quarter of its time',
    ['tool', 'whole, ms', 'call ends, ms', 'work ends, ms', ''],
    rows,
  )
}

async function onSlowDisk(root) {
  const url = `data:text/javascript,export const rgPath = ${encodeURIComponent(JSON.stringify(resolve(options.slow)))}`
  registerHooks({
    resolve: (name, context, next) => (name === '@vscode/ripgrep' ? { url, shortCircuit: true } : next(name, context)),
  })
  const [first, ours] = await race(
    () => withHost(root, { fffTools: false, shadowGlob: false }, (call) => call('grep', grepArguments(RARE[0]))),
    () => withHost(root, {}, (call) => call('ffgrep', ffgrepArguments(RARE[0]))),
  )
  show('ffgrep, the first call of a new host', GREP_HEADING.slice(0, 4), [[RARE[0], ...timeCells(first, ours)]])
  await afterEdits(root, {}, RARE.slice(0, 1), () => sleep(SLOW_INDEXING_MS))
  await compareGlob('default settings', root, ['*.nothing', '**/*.ts'], {})
}

/** Copies of the pinned DSH's packages, all tracked by git, under a common ignore file. */
function repositoryOfPackages(copies) {
  const root = resolve(options.trees, `packages-${copies}`)
  if (existsSync(`${root}.complete`)) return root
  console.log(`Making ${root}`)
  const packages = join(DSH_FOLDER, 'node_modules')
  const filter = (path) => path === packages || !/^(node_modules|\.(git)?ignore)$/.test(basename(path))
  for (let copy = 0; copy < copies; copy++) {
    cpSync(packages, join(root, `copy${copy}`), { recursive: true, verbatimSymlinks: true, filter })
  }
  writeFileSync(join(root, '.gitignore'), 'node_modules/\n/coverage/\n*.log\n*.tmp\n.env\n.DS_Store\n')
  execFileSync('git', ['init', '--quiet'], { cwd: root })
  // Only the paths matter, so the contents need not be stored.
  execFileSync('git', ['add', '--intent-to-add', '.'], { cwd: root })
  writeFileSync(`${root}.complete`, '')
  return root
}

if (!process.env.SLOW_UNDER)
  console.log(`Node ${process.version}, ${process.platform}, ${availableParallelism()} cores of ${cpus()[0].model}`)
const wants = (part) => !options.slow && options.only.split(',').includes(part)
const real = options.real ? resolve(options.real) : options.slow ? sourceTree(options.trees) : repositoryOfPackages(1)
try {
  if (options.slow && process.env.SLOW_UNDER) await onSlowDisk(real)
  else if (options.slow) {
    const env = { ...process.env, ...slowDisk(options.trees, real) }
    execFileSync(process.execPath, process.argv.slice(1), { env, stdio: 'inherit' })
  }
  // First, while nothing else frees memory.
  if (wants('fff')) await fffAlone(real)
  if (wants('first')) await firstCall(real)
  if (wants('edit')) await afterEdits(real, {}, QUERIES)
  if (wants('watch')) await afterEdits(repositoryOfPackages(2), { enableWatch: true }, RARE)
  if (wants('stop')) await stopping(standardTree(options.trees, options.files))
  if (wants('glob')) {
    const standard = standardTree(options.trees, options.files)
    const title = `standard tree of ${options.files}`
    await compareGlob(`${title}, Library excluded`, standard, STANDARD_PATTERNS, {
      config: { excludeInQuery: ['Library'] },
    })
    await compareGlob(`${title}, default settings`, standard, STANDARD_PATTERNS, {})
    await compareGlob('real tree, default settings', real, REAL_PATTERNS, {})
    await compareGlob('real tree, include ["**"]', real, REAL_PATTERNS, { args: { include: ['**'] } })
    await compareGlob('a small project', join(ROOT, 'src'), ['**/*.ts', '*.nothing'], {})
  }
} finally {
  rmSync(join(real, EDITED), { force: true })
  rmSync(scratch, { recursive: true, force: true })
}
