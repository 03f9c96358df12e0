// Types the standard queries against a real Everything, beside one es.exe process and 300 rows for each keystroke.
//
//   npm run bench:everything -- ROOT [--engine everything|auto] [--es FOLDER] [--rounds 1] [--pause 100] [--verbose]
//
// ROOT is a tree from make-tree.mjs that Everything indexes. For `auto` its .gitignore names /Library/ and /Output/,
// and only the queries that the project answers are typed. FOLDER holds es.exe, if it is not on PATH or in bin/.
import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual, parseArgs, promisify } from 'node:util'
import { createFileSearch } from '../../lib/pure.js'
import { offerAll } from '../../src/core/ranking/order.ts'
import { readRows } from '../../src/engines/everything/es-output.ts'
import { orderFor, withGuessedStanding } from '../../src/search/orders.ts'
import { percentile, printTable, round, watched } from './shared.mjs'

/** Longer than any answer is remembered, so that no word gains from the one before. */
const BETWEEN_WORDS_MS = 1100
/** The least speed-up at p50 and p95, for each engine and transport. */
const REQUIRED = { everything: { ipc: [4, 1], es: [1, 0] }, auto: { ipc: [10, 10], es: [10, 10] } }

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    engine: { type: 'string', default: 'everything' },
    es: { type: 'string' },
    rounds: { type: 'string', default: '1' },
    pause: { type: 'string', default: '100' },
    verbose: { type: 'boolean' },
  },
})
const [root] = positionals
const { engine } = values
if (!root) throw new Error('Name the root of a standard tree that Everything indexes.')
if (!REQUIRED[engine]) throw new Error('--engine is everything or auto.')
const standard = JSON.parse(readFileSync(new URL('standard-queries.json', import.meta.url), 'utf8')).queries
const queries = standard.filter(({ first }) => first || engine !== 'auto')

const contender = (name, complete) => ({ name, complete, keys: [], wrong: new Set(), idleSince: 0 })

/** Ready as after a conversation has been open for a moment: Everything is found, and the project is read. */
async function plugin(everythingTransport) {
  const settings = { engine, everythingTransport, extraPathDirectories: values.es ? [values.es] : [] }
  const search = createFileSearch({ settings: () => settings, asksAgain: true, warn: console.warn })
  await search.warm(root)
  await search.find(root, { query: 'package.json', path: '.' })
  const { engine: answering, obstacle } = await search.workspaceStatus(root)
  if (answering !== 'everything') throw new Error(obstacle?.message)
  return { ...contender(everythingTransport, (typed) => search.complete(root, typed)), search }
}

function baseline(client) {
  return contender('one es.exe, 300 rows', async (typed) => {
    const line = `-cp 65001 -efu -max-results 300 "${typed.replaceAll('/', '\\')}" path:"${root}\\"`
    const { stdout } = await promisify(execFile)(client, [line], { windowsVerbatimArguments: true, encoding: 'buffer' })
    const entries = readRows(stdout).map(({ path, kind }) => ({
      path: path.slice(root.length + 1).replaceAll('\\', '/'),
      kind,
    }))
    const folders = typed.split('/')
    const reading = { fragment: folders.pop(), folders: folders.length > 0 ? folders : undefined }
    return offerAll(orderFor({ typed: reading, ranking: 'best', limit: 20 }), withGuessedStanding(entries))
  })
}

async function type(one, { query, first }) {
  await sleep(Math.max(0, one.idleSince + BETWEEN_WORDS_MS - performance.now()))
  const keys = []
  for (let length = 1; length <= query.length; length++) {
    const text = query.slice(0, length)
    const { ms, heldMs, value: rows } = await watched(() => one.complete(text))
    keys.push({ text, ms, heldMs, rows: rows.map(({ path }) => path) })
    await sleep(Number(values.pause))
  }
  one.keys.push(...keys)
  one.idleSince = performance.now()
  if (first && keys.at(-1).rows[0] !== first) one.wrong.add(query)
  if (values.verbose) console.log(one.name.padEnd(22), query.padEnd(22), keys.map(({ ms }) => Math.round(ms)).join(' '))
}

const [ipc, es] = [await plugin('ipc'), await plugin('es')]
const { everything } = await es.search.status()
const client = everything.candidates.find(({ state }) => state === 'in-effect')
const peer = baseline(client.path)
for (let turn = 0; turn < Number(values.rounds); turn++) {
  for (const query of queries) for (const one of [peer, ipc, es]) await type(one, query)
}
await Promise.all([ipc.search.dispose(), es.search.dispose()])

const msAt = ({ keys }, share, figure = 'ms') =>
  percentile(
    keys.map((key) => key[figure]),
    share,
  )
const speedUps = (one) => [0.5, 0.95].map((share) => msAt(peer, share) / msAt(one, share))
const judged = queries.filter(({ first }) => first).length
const differing = es.keys.filter(({ rows }, at) => !isDeepStrictEqual(rows, ipc.keys[at].rows))
console.log(
  `engine: ${engine}; Everything ${everything.version}, ES ${client.version}, Node ${process.version}, ` +
    `${cpus().length} cores; ${peer.keys.length} keystrokes, ${values.pause} ms apart`,
)
printTable([
  ['Contender', 'p50', 'p95', 'Worst', 'Baseline ÷ it, p50 / p95', 'Main thread held, p95 / worst', 'First rows right'],
  ...[peer, ipc, es].map((one) => [
    one.name,
    ...[0.5, 0.95, 1].map((share) => round(msAt(one, share))),
    one === peer ? '' : speedUps(one).map(round).join(' / '),
    [0.95, 1].map((share) => round(msAt(one, share, 'heldMs'))).join(' / '),
    `${judged - one.wrong.size} of ${judged}`,
  ]),
])
console.log(
  `The transports gave the same rows for ${es.keys.length - differing.length} of ${es.keys.length} keystrokes.`,
)

const misses = [
  ...[...ipc.wrong, ...es.wrong].map((query) => `the first row for ${query} is wrong`),
  ...differing.map(({ text }) => `the transports differ on ${text}`),
  ...[ipc, es]
    .filter((one) => speedUps(one).some((speedUp, at) => speedUp < REQUIRED[engine][one.name][at]))
    .map(({ name }) => `${name} is under ${REQUIRED[engine][name].join(' and ')} times the baseline's speed`),
]
for (const miss of misses) console.log(`Missed: ${miss}`)
process.exitCode = misses.length > 0 ? 1 : 0
