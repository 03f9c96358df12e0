// `npm run bench:tools`: our `glob` beside DSH's, and `ffgrep` beside DSH's `grep`. Each is timed from the call to its
// text in DSH's own tool runtime, in turns, and their answers are compared.
//
//   --files N     the standard tree to make or reuse (150000)
//   --trees DIR   where it is kept (.dsh/bench)
//   --real DIR    a git repository (by default one made of the pinned DSH's packages)
//   --runs N      timed calls of each tool; the median is shown (7)
//   --only A      glob or ffgrep
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join, resolve, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { nameTest } from '../../src/core/exclusions.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { hostPackage, startNextHost } from '../../test/support/next-host.ts'
import { DSH_FOLDER, ROOT } from '../toolchain.mjs'
import { printTable, round, standardTree } from './shared.mjs'

const { values: options } = parseArgs({
  options: {
    files: { type: 'string', default: '150000' },
    trees: { type: 'string', default: join(ROOT, '.dsh', 'bench') },
    real: { type: 'string' },
    runs: { type: 'string', default: '7' },
    only: { type: 'string', default: 'glob,ffgrep' },
  },
})
const STANDARD_PATTERNS = ['**/*.cs', '**/PlayablePrefab.cs', 'Assets/**/*.prefab', '*.nothing']
const REAL_PATTERNS = ['**/*.md', '**/package.json', '**/*.js', '*.nothing']
const TEXTS = ['resolveRgPath', 'AbortController', 'TODO', 'throw new TypeError(', 'Zzqxjzzq']
const REGEXES = ['class \\w+Error extends', 'Symbol\\.(asyncIterator|dispose)']
/** Time for fff to build its content index and start its watcher. */
const WARM_UP_MS = 5000
const scratch = mkdtempSync(join(tmpdir(), 'dsh-bench-'))

/** Runs `work` with the built-in tools, and with the plugin under these settings, in one workspace. */
async function withHosts(root, config, work) {
  async function prepare(ctx) {
    await ctx.plugin(hostPackage('dsh-subprocess-local').default)
    await ctx.plugin(hostPackage('dsh-spill-local').default, { root: scratch })
    await ctx.plugin(hostPackage('dsh-tool-fs-search'), { sampleOverCapGlobResults: false })
  }
  const configs = [{ shadowGlob: false, fffTools: false }, config]
  const hosts = await Promise.all(configs.map((each) => startNextHost({ config: each, prepare })))
  const [builtIn, ours] = hosts.map((host) => {
    const { agent } = host.open(root, [])
    agent.session.header.id = agent.id
    return async (name, args) => {
      const { signal } = new AbortController()
      const started = performance.now()
      const result = await host.ctx.tools.execute({ callId: 'call', name, arguments: args, agent, signal })
      if (result.isError) throw new Error(`${name} ${JSON.stringify(args)}: ${result.content[0].text}`)
      return { ms: performance.now() - started, value: result.value }
    }
  })
  try {
    await work(builtIn, ours)
  } finally {
    for (const host of hosts) await host.stop()
  }
}

/** The median time of each call, after one run that is not timed, and its value. */
async function race(...calls) {
  const results = calls.map(() => [])
  for (let run = 0; run <= Number(options.runs); run++) {
    for (const [at, call] of calls.entries()) results[at].push(await call())
  }
  return results.map(([{ value }, ...timed]) => {
    const times = timed.map(({ ms }) => ms).sort((left, right) => left - right)
    return { value, ms: times[times.length >> 1] }
  })
}

function verdict(found, wanted) {
  if (found.toSorted().join('\n') === wanted.toSorted().join('\n')) return 'same'
  process.exitCode = 1
  return 'DIFFERENT'
}

const timeCells = (theirs, ours) => [round(theirs.ms), round(ours.ms), `${(theirs.ms / ours.ms).toFixed(1)}x`]

function compareGlob(title, root, patterns, { config = {}, args = {} }) {
  const { globExcludeDirs } = DEFAULT_SETTINGS
  const skipped = args.include ? [] : [...globExcludeDirs, ...(config.excludeInQuery ?? [])]
  const isSkipped = nameTest(skipped)
  const isListed = (path) => !path.split(sep).slice(0, -1).some(isSkipped)
  return withHosts(root, config, async (builtIn, plugin) => {
    const rows = [['pattern', 'built-in, ms', 'ours, ms', 'ratio', 'its files', 'our files', 'outside skipped folders']]
    for (const pattern of patterns) {
      const [theirs, ours] = await race(
        () => builtIn('glob', { pattern }),
        () => plugin('glob', { pattern, ...args }),
      )
      const [all, found] = [theirs.value.paths, ours.value.paths]
      rows.push([pattern, ...timeCells(theirs, ours), all.length, found.length, verdict(found, all.filter(isListed))])
    }
    console.log(`\nglob, ${title}\n`)
    printTable(rows)
  })
}

function compareGrep(root, config) {
  const placeOf = ({ path, lineNumber }) => `${path}:${lineNumber}`
  // DSH's grep leaves hidden files out.
  const isVisible = ({ path }) => !path.split(sep).some((name) => name.startsWith('.'))
  return withHosts(root, config, async (builtIn, plugin) => {
    const first = await plugin('ffgrep', { query: TEXTS[0] })
    await sleep(WARM_UP_MS)
    const rows = [['query', 'grep, ms', 'ffgrep, ms', 'ratio', 'lines', 'over all pages']]
    for (const query of [...TEXTS, ...REGEXES]) {
      const args = { query, mode: REGEXES.includes(query) ? 'regex' : 'plain' }
      const [theirs, ours] = await race(
        () => builtIn('grep', { pattern: args.mode === 'regex' ? query : RegExp.escape(query) }),
        () => plugin('ffgrep', args),
      )
      const items = [...ours.value.items]
      for (let { cursor } = (await plugin('ffgrep', args)).value; cursor; ) {
        const { value } = await plugin('ffgrep', { ...args, cursor, pageSize: 500 })
        items.push(...value.items)
        cursor = value.cursor
      }
      const wanted = theirs.value.matches.map(placeOf)
      rows.push([
        query,
        ...timeCells(theirs, ours),
        wanted.length,
        verdict(items.filter(isVisible).map(placeOf), wanted),
      ])
    }
    const { totalFiles } = first.value
    console.log(`\nffgrep, ${totalFiles} files, ${JSON.stringify(config)}; the first call took ${round(first.ms)} ms\n`)
    printTable(rows)
  })
}

function repositoryOfPackages() {
  const root = resolve(options.trees, 'source')
  if (!existsSync(`${root}.complete`)) {
    console.log(`Making ${root}`)
    cpSync(join(DSH_FOLDER, 'node_modules'), root, { recursive: true, verbatimSymlinks: true })
    execFileSync('git', ['init', '--quiet'], { cwd: root })
    writeFileSync(`${root}.complete`, '')
  }
  return root
}

console.log(`Node ${process.version}, ${process.platform}, ${availableParallelism()} cores of ${cpus()[0].model}`)
try {
  const real = options.real ? resolve(options.real) : repositoryOfPackages()
  if (options.only.includes('glob')) {
    const standard = standardTree(options.trees, options.files)
    const everything = { args: { include: ['**'] } }
    const withoutLibrary = { config: { excludeInQuery: ['Library'] } }
    await compareGlob(
      `standard tree of ${options.files}, Library excluded`,
      standard,
      STANDARD_PATTERNS,
      withoutLibrary,
    )
    await compareGlob(`standard tree of ${options.files}, default settings`, standard, STANDARD_PATTERNS, {})
    await compareGlob('real tree, default settings', real, REAL_PATTERNS, {})
    await compareGlob('real tree, include ["**"]', real, REAL_PATTERNS, everything)
    await compareGlob('a small project', join(ROOT, 'src'), ['**/*.ts', '*.nothing'], {})
  }
  if (options.only.includes('ffgrep')) for (const enableWatch of [false, true]) await compareGrep(real, { enableWatch })
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
