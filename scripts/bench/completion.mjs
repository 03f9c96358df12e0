// `npm run bench`: `@` on the embedded index beside its peers, each in a new process.
//
//   --rows A[,B]    standard     1.5 M files: typing, a key after a pause, awkward texts; also through DSH
//                   repository   the same tree as a repository that ignores Library and Output
//                   small        the standard tree with a tenth of the files; only when named
//                   real         a real node_modules
//                   chinese      pinyin over 100,000 Chinese names
//                   flat         a folder of 500,000 files
//                   slow         a disk that takes 2 ms a call (Linux, with cc)
//                   workspaces   the memory of DSH and its children after work in 40 workspaces (not on Windows)
//   --only A[,B]    of each row's contenders: ours, ours-in-dsh, fff, dsh. Only when named: dsh-uncapped, and dsh on
//                   the slow disk
//   --trees DIR     where the trees are made and kept (.dsh/bench)
//   --files N       the size of the standard tree (1500000)
//   --real DIR      the real tree (the pinned DSH's node_modules)
//   --settle S      seconds of quiet before memory is read (60)
//   --soak          also types 20,000 keys into ours, and shows how its memory moves
import { fork, spawnSync } from 'node:child_process'
import { on } from 'node:events'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { availableParallelism, cpus } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { DSH_FOLDER, ROOT } from '../toolchain.mjs'
import { percentile, printTable, round, slowDisk } from './shared.mjs'
import { chineseTree, flatTree, repositoryTree, slowTree, standardTree } from './trees.mjs'
import { unseenQueries } from './unseen-queries.mjs'

const { values: options } = parseArgs({
  options: {
    rows: { type: 'string' },
    only: { type: 'string' },
    trees: { type: 'string', default: join(ROOT, '.dsh', 'bench') },
    files: { type: 'string', default: '1500000' },
    real: { type: 'string', default: join(DSH_FOLDER, 'node_modules') },
    settle: { type: 'string', default: '60' },
    soak: { type: 'boolean' },
  },
})
const { trees, files } = options
const only = options.only?.split(',')
const here = (name) => join(import.meta.dirname, name)
const { rgPath } = createRequire(join(DSH_FOLDER, 'package.json'))('@vscode/ripgrep')
const asQueries = (texts) => texts.map((query) => ({ query }))

const STANDARD = JSON.parse(readFileSync(here('standard-queries.json'), 'utf8')).queries
// Hex digits pass the letter masks of every hashed name, so that one is the index's worst case.
const NO_MATCH = ['zzqxjzzq', 'qqzzxxjjkkqq', 'fedcba9876543210fedcba9876543210ff', 'setanimeronetsetanimeronetset']
const AWKWARD = ['a b c', '?'.repeat(32), '*a*b*c*', 'e e e e e e', 'a/b/c', '*', 'aaaaaaaaaaaaaaaa']
const AFTER_A_PAUSE = ['Playa', 'Archi', 'packa']
const PINYIN = [
  ...['shejiwendang', '设计文档'].map((query) => ({ query, first: '资料/设计文档.md' })),
  ...asQueries(['sjwd', 'xiangmubaogao', 'xmbg', 'chongqingyinhang', 'ceshi yongli', '项目baogao', 'zhzhzhzhzhzh']),
]
/** Keystrokes that a peer is spared, for each million files. Its percentiles and ours are over the same ones. */
const STRIDES = { fff: 3, 'dsh-uncapped': 12 }

/** fff's p95 on the standard tree, once that has run: a tenth of it is the aim for any text. */
let fffP95

const chosen = (usual, whenNamed = []) =>
  only ? [...usual, ...whenNamed].filter((name) => only.includes(name)) : usual

/** Runs the contenders in turn. Each one's `late` figures come after a quiet spell, while others run. */
async function run(names, jobOf, env = {}) {
  const results = {}
  const late = []
  for (const name of names) {
    const child = fork(here('measure.mjs'), { execArgv: ['--expose-gc'], env: { ...process.env, ...env } })
    const messages = on(child, 'message', { close: ['disconnect'] })
    const next = async () => (await messages.next()).value?.[0] ?? fail(`${name} ended without its figures`)
    child.send({ name, settleMs: options.settle * 1000, ...jobOf(name) })
    results[name] = await next()
    late.push(next().then((figures) => Object.assign(results[name], figures)))
  }
  return { results, settled: Promise.all(late) }
}

function fail(message) {
  console.error(`WRONG: ${message}`)
  process.exitCode = 1
  return {}
}

/** One line for each figure that some contender has. `null` is an answer that never came right. */
function printFigures(title, results, figures) {
  const names = Object.keys(results)
  const ourNames = results.fff ? names.filter((name) => name.startsWith('ours')) : []
  const cell = (value) => (value === null ? 'never' : typeof value === 'number' ? round(value) : (value ?? ''))
  const lines = Object.entries(figures).map(([label, pick]) => {
    const figureOf = (name) => (typeof pick === 'string' ? results[name][pick] : pick(results[name]))
    if (names.some((name) => name.startsWith('ours') && figureOf(name) === null)) fail(`${title}: ${label}`)
    const ratios = ourNames.map((name) => figureOf('fff') / figureOf(name))
    return [
      label,
      ...names.map(figureOf),
      ...ratios.map((ratio) => (ratio > 0 ? `${Number(ratio.toPrecision(2))}x` : '')),
    ].map(cell)
  })
  console.log(`\n${title}\n`)
  const header = ['', ...names, ...ourNames.map((name) => `fff / ${name}`)]
  printTable([header, ...lines.filter((line) => line.slice(1).some(Boolean))])
}

function listFiles(root, ...flags) {
  const started = performance.now()
  const settings = { cwd: root, stdio: ['ignore', 'pipe', 'inherit'], encoding: 'utf8', maxBuffer: 2 ** 30 }
  const { stdout } = spawnSync(rgPath, ['--files', '--path-separator=/', ...flags], settings)
  return { ms: performance.now() - started, paths: stdout.trimEnd().split('\n') }
}

async function typing(title, root, { names = ['ours', 'fff', 'dsh'], sets, ignores, ...job }) {
  // The first listing warms the disk cache, for everyone.
  const [, all] = [1, 2].map(() => listFiles(root, '--no-ignore', '--hidden'))
  const paths = (ignores ? listFiles(root) : all).paths.sort()
  sets = { ...sets, unseen: unseenQueries(paths), 'no match': asQueries(NO_MATCH) }
  const strideOf = (name) => Math.ceil(((STRIDES[name] ?? 0) * paths.length) / 1e6) || 1
  const jobOf = (name) => ({ measure: 'typing', root, sets, stride: strideOf(name), soaks: options.soak, ...job })
  const { results, settled } = await run(chosen(names, ['dsh-uncapped']), jobOf)

  const stride = results.fff ? strideOf('fff') : 1
  const timesOf = (result, set, every) =>
    (result.sets?.[set].keystrokes ?? []).flatMap(({ ms }, index) => (index % every === 0 ? (ms ?? []) : []))
  const figures = {}
  for (const set of Object.keys(sets)) {
    figures[`${set} p50, ms`] = (result) => percentile(timesOf(result, set, stride), 0.5)
    figures[`${set} p95, ms`] = (result) => percentile(timesOf(result, set, stride), 0.95)
    figures[`${set} worst, ms`] = (result) => percentile(timesOf(result, set, 1), 1)
    figures[`${set} answers right`] = (result) => {
      const { checked, wrong } = result.sets?.[set] ?? {}
      return checked ? `${checked - wrong.length} of ${checked}` : ''
    }
  }
  if (job.texts && results.fff) fffP95 = figures['standard p95, ms'](results.fff)

  return async () => {
    await settled
    printFigures(`${title}: ${all.paths.length} files; rg --files takes ${round(all.ms)} ms`, results, {
      ...figures,
      'a key after a pause, ms': 'afterPauseMs',
      'the same key with no pause, ms': 'withoutPauseMs',
      'cold start, ms': 'coldMs',
      'memory added, MB': 'memoryMb',
      'main thread held while building, ms': 'heldInBuildMs',
      'main thread held while typing, ms': 'heldInTypingMs',
      'CPU when idle, % of a core': 'idleCpuPercent',
      'find_files, nothing changed, ms': 'findMs',
      'find_files, one file changed, ms': 'findChangedMs',
      'memory after each 5,000 keys, MB': (result) => result.soakMb?.join(', '),
    })
    const versus = (ms) => `${round(ms)} ms${fffP95 ? `; fff's standard p95 is ${round(fffP95 / ms)}x that` : ''}`
    for (const [text, ms] of Object.entries(results.ours?.texts ?? {})) console.log(`  "${text}": ${versus(ms)}`)
    for (const [name, result] of Object.entries(results).filter(([each]) => each.startsWith('ours'))) {
      const typed = Object.values(result.sets ?? {})
      const [slowest] = typed.flatMap(({ keystrokes }) => keystrokes).sort((left, right) => right.ms - left.ms)
      if (slowest) console.log(`  slowest key of ${name}, "${slowest.text}": ${versus(slowest.ms)}`)
      for (const query of typed.flatMap(({ wrong }) => wrong)) fail(`${title}: the answer of ${name} for "${query}"`)
    }
  }
}

/** Each row measures, and gives a function that prints. */
const ROWS = {
  standard: () =>
    typing('Standard tree', standardTree(trees, files), {
      names: ['ours', 'ours-in-dsh', 'fff', 'dsh'],
      sets: { standard: STANDARD },
      pauses: AFTER_A_PAUSE,
      texts: AWKWARD,
    }),
  repository: () =>
    typing('Standard tree as a repository that ignores Library and Output', repositoryTree(trees, files), {
      names: ['ours', 'fff'],
      sets: { standard: STANDARD },
      pauses: AFTER_A_PAUSE,
      ignores: true,
    }),
  small: () => typing('Small tree', standardTree(trees, String(files / 10)), { sets: { standard: STANDARD } }),
  real: () => typing('Real tree', resolve(options.real), {}),
  chinese: () => typing('Chinese names', chineseTree(trees), { names: ['ours', 'fff'], sets: { pinyin: PINYIN } }),

  async flat() {
    const root = flatTree(trees)
    listFiles(root, '--no-ignore')
    const { results } = await run(chosen(['ours', 'fff', 'dsh']), () => ({ measure: 'flat', root }))
    return () =>
      printFigures('A folder of 500,000 files', results, {
        'first @big/frame499999 until it shows, ms': 'firstMs',
        'main thread held meanwhile, ms': 'heldInFirstMs',
        'worst of five texts in that folder, ms': 'worstMs',
        'main thread held while typing, ms': 'heldInTypingMs',
        'main thread held by glob, ms': 'glob',
        'main thread held by find_files, ms': 'find_files',
        'main thread held by fffind, ms': 'fffind',
      })
  },

  async slow() {
    if (process.platform !== 'linux') return () => console.log('\nThe slow disk needs Linux.')
    const root = slowTree(trees)
    const env = slowDisk(trees, root)
    const { results } = await run(chosen(['ours', 'fff'], ['dsh']), () => ({ measure: 'slow', root }), env)
    return () =>
      printFigures('60 project folders beside 5,000 ignored, 2 ms a disk call; the worse of two rounds', results, {
        'first @ until the right row shows, ms': 'firstMs',
        'a new file shows, ms': 'newFileMs',
        'a key after a pause, ms': 'afterPauseMs',
        'find_files in src, ms': 'findMs',
      })
  },

  async workspaces() {
    if (process.platform === 'win32') return () => console.log('\nThe memory of 40 workspaces needs ps.')
    const { results, settled } = await run(chosen(['ours-in-dsh', 'dsh']), () => ({ measure: 'workspaces' }))
    const moments = { 'after boot': 'bootedMb', 'at its peak': 'peakMb', 'at the end': 'doneMb', settled: 'settledMb' }
    return async () => {
      await settled
      const { 'ours-in-dsh': ours, dsh } = results
      const added = ours && dsh && Object.fromEntries(Object.keys(ours).map((key) => [key, ours[key] - dsh[key]]))
      const title = 'MB of DSH and its children: @ and every search tool once in each of 40 one-file workspaces'
      printFigures(title, added ? { ...results, added } : results, moments)
    }
  },
}

// The rows that need no quiet spell go last, and fill that of the others.
const rows = options.rows?.split(',') ?? ['workspaces', 'standard', 'repository', 'real', 'chinese', 'flat', 'slow']
const unknown = rows.find((row) => !Object.hasOwn(ROWS, row))
if (unknown) throw new Error(`There is no row "${unknown}". The rows are ${Object.keys(ROWS).join(', ')}.`)

console.log(`Node ${process.version}, ${process.platform}, ${availableParallelism()} cores of ${cpus()[0].model}`)
let printed = Promise.resolve()
for (const row of rows) printed = printed.then(await ROWS[row]())
await printed
