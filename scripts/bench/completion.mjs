// `npm run bench`: types queries into our embedded index, fff and DSH's own provider, each in a new process.
//
//   --files N[,N]   standard trees to make or reuse (150000,1500000)
//   --trees DIR     where they are kept (.dsh/bench)
//   --real DIR      a real tree (the pinned DSH's node_modules)
//   --only A[,B]    contenders: ours, fff, dsh, dsh-uncapped
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { availableParallelism, cpus } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { DSH_FOLDER, ROOT } from '../toolchain.mjs'
import { printTable, round, standardTree } from './shared.mjs'
import { unseenQueries } from './unseen-queries.mjs'

const { values: options } = parseArgs({
  options: {
    files: { type: 'string', default: '150000,1500000' },
    trees: { type: 'string', default: join(ROOT, '.dsh', 'bench') },
    real: { type: 'string', default: join(DSH_FOLDER, 'node_modules') },
    only: { type: 'string', default: 'ours,fff,dsh,dsh-uncapped' },
  },
})
const here = (name) => join(import.meta.dirname, name)
const { rgPath } = createRequire(join(DSH_FOLDER, 'package.json'))('@vscode/ripgrep')
const STANDARD = JSON.parse(readFileSync(here('standard-queries.json'), 'utf8')).queries
// Hex digits pass the letter masks of every hashed name, so that one is the index's worst case.
const NO_MATCH = ['zzqxjzzq', 'qqzzxxjjkkqq', 'fedcba9876543210fedcba9876543210ff', 'setanimeronetsetanimeronetset']

function ripgrep(root, stdout) {
  const started = performance.now()
  const run = spawnSync(rgPath, ['--files', '--no-ignore', '--hidden', '--path-separator=/'], {
    cwd: root,
    stdio: ['ignore', stdout, 'inherit'],
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  })
  return { ms: performance.now() - started, text: run.stdout }
}

function measure(contender, job) {
  const output = execFileSync(process.execPath, ['--expose-gc', here('contender.mjs'), contender], {
    input: JSON.stringify(job),
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  return JSON.parse(output)
}

function compare(title, root, standard) {
  // This first listing also warms the disk cache, for everyone.
  const paths = ripgrep(root, 'pipe').text.trimEnd().split('\n').sort()
  const sets = { standard, unseen: unseenQueries(paths), 'no match': NO_MATCH.map((query) => ({ query })) }
  const ripgrepMs = [1, 2, 3].map(() => ripgrep(root, 'ignore').ms).sort((left, right) => left - right)[1]
  const names = options.only.split(',')
  const results = Object.fromEntries(names.map((name) => [name, measure(name, { root, sets })]))
  const { ours, fff } = results

  console.log(`\n${title}: ${paths.length} files; rg --files takes ${round(ripgrepMs)} ms\n`)
  const row = (label, pick) => {
    const ratio = ours && fff && pick(ours) ? `${round(pick(fff) / pick(ours))}x` : ''
    return [label, ...names.map((name) => round(pick(results[name]))), ratio]
  }
  const rows = [['', ...names, 'fff / ours']]
  for (const set of Object.keys(sets).filter((name) => sets[name].length > 0)) {
    for (const figure of ['p50', 'p95', 'max'])
      rows.push(row(`${set} ${figure}, ms`, (result) => result.sets[set]?.[figure]))
    if (set !== 'no match')
      rows.push([`${set} answers right`, ...names.map((name) => results[name].sets[set]?.right ?? ''), ''])
  }
  rows.push(
    row('cold start, ms', (result) => result.coldMs),
    row('memory added, MB', (result) => result.memoryMb),
  )
  printTable(rows)
  if (!ours) return

  console.log(`\nOurs: cold start is ${(ours.coldMs / ripgrepMs).toFixed(2)}x rg`)
  for (const [label, value] of Object.entries(ours.extras)) console.log(`  ${label}: ${value}`)
  for (const [set, { slowest, wrong }] of Object.entries(ours.sets)) {
    console.log(`  slowest ${set} keystroke: ${JSON.stringify(slowest)}`)
    for (const query of wrong) console.error(`  WRONG ANSWER for ${JSON.stringify(query)}`)
    if (wrong.length > 0) process.exitCode = 1
  }
}

console.log(`Node ${process.version}, ${process.platform}, ${availableParallelism()} cores of ${cpus()[0].model}`)
for (const files of options.files.split(',').filter(Boolean))
  compare('Standard tree', standardTree(options.trees, files), STANDARD)
if (options.real) compare('Real tree', resolve(options.real), [])
