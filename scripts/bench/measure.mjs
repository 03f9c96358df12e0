// A process that measures one contender on the job in its first message. It sends its figures in two messages: the
// timed ones, and then those that need a quiet spell, during which the next contender may run.
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { CONTENDERS } from './contenders.mjs'
import { percentile, timed, watched } from './shared.mjs'

/** Between keystrokes, so that work in the background falls inside the measurement. */
const KEY_GAP_MS = 10
/** Long enough for the checks that run while a user types to have stopped. */
const PAUSE_MS = 8000
const GIVE_UP_MS = 15_000
const SOAK_KEYSTROKES = 20_000
const FLAT_CALLS = {
  glob: { pattern: '*', path: 'big' },
  find_files: { path: 'big' },
  fffind: { query: 'frame', path: 'big' },
}

const [job] = await once(process, 'message')
const { name, root, settleMs } = job
const send = (figures) => new Promise((resolve) => process.send(figures, resolve))
const prefixesOf = (query) => [...query].map((_, last, characters) => characters.slice(0, last + 1).join(''))

function ownMb() {
  globalThis.gc()
  return process.memoryUsage.rss() / 1e6
}

/** Every prefix of each query. One that keeps nothing between keys may be given only every `stride`th, and the last. */
async function typeAll({ type }, queries, stride) {
  const keystrokes = []
  const wrong = []
  for (const { query, first, shownName } of queries) {
    let rows
    for (const text of prefixesOf(query)) {
      const isSampled = keystrokes.length % stride === 0
      const typed = isSampled || text === query ? await timed(() => type(text)) : undefined
      keystrokes.push({ text, ms: isSampled ? typed.ms : undefined })
      rows = typed?.value
      if (typed) await sleep(KEY_GAP_MS)
    }
    const isRightName = !shownName || rows.some((row) => row.split('/').pop().toLowerCase() === shownName.toLowerCase())
    if (!isRightName || (first && rows[0] !== first)) wrong.push(query)
  }
  return { keystrokes, wrong, checked: queries.filter(({ first, shownName }) => first ?? shownName).length }
}

/** Each text after an unrelated one, so that nothing is left over from the last key. */
async function medianMs({ type }, texts, pauseMs) {
  const times = []
  for (const text of texts) {
    await type('q')
    await sleep(pauseMs)
    times.push((await timed(() => type(text))).ms)
  }
  return percentile(times, 0.5)
}

/** How long a user who keeps asking waits for that row; `null` for too long. */
async function msUntilShown({ type }, text, path) {
  const started = performance.now()
  while (performance.now() - started < GIVE_UP_MS) {
    if ((await type(text)).includes(path)) return performance.now() - started
    await sleep(20)
  }
  return null
}

async function withNewFile(path, work) {
  writeFileSync(join(root, path), '', { flag: 'wx' })
  try {
    return await work()
  } finally {
    rmSync(join(root, path))
  }
}

const MEASURES = {
  async typing() {
    const ownBefore = ownMb()
    const contender = await CONTENDERS[name](root, {})
    const before = contender.residentMb?.() ?? ownBefore
    const built = await watched(contender.build)
    const { search } = contender
    // A full history, as after a long conversation.
    const used = await search?.find(root, { filesOnly: true, limit: 200, offset: 5000 })
    for (const { path } of used?.entries ?? []) await search.noteUse(root, path)

    const sets = {}
    const typing = await watched(async () => {
      for (const [set, queries] of Object.entries(job.sets)) sets[set] = await typeAll(contender, queries, job.stride)
    })
    const figures = { coldMs: built.ms, sets, texts: {} }
    // In DSH, the thread that could be held is another process's.
    if (!contender.residentMb) Object.assign(figures, { heldInBuildMs: built.heldMs, heldInTypingMs: typing.heldMs })
    if (job.pauses && name.startsWith('ours')) {
      figures.afterPauseMs = await medianMs(contender, job.pauses, PAUSE_MS)
      figures.withoutPauseMs = await medianMs(contender, job.pauses, KEY_GAP_MS)
    }
    for (const text of search ? (job.texts ?? []) : [])
      figures.texts[text] = await medianMs(contender, [text, text, text], KEY_GAP_MS)
    if (search) {
      const path = `just-written-${process.pid}.txt`
      figures.findMs = (await timed(() => contender.find(path))).ms
      const changed = await withNewFile(path, () => timed(() => contender.find(path)))
      if (changed.value.length !== 1) throw new Error('find_files did not find a new file')
      figures.findChangedMs = changed.ms
    }
    if (search && job.soaks) figures.soakMb = await soak(contender)
    await send(figures)

    await sleep(settleMs / 2)
    const cpuBefore = process.cpuUsage()
    await sleep(settleMs / 2)
    const { user, system } = process.cpuUsage(cpuBefore)
    if (search && !(await search.workspaceStatus(root)).index) throw new Error('the index was dropped while idle')
    const idleCpuPercent = contender.residentMb ? undefined : (user + system) / 10 / (settleMs / 2)
    return { memoryMb: (contender.residentMb ?? ownMb)() - before, idleCpuPercent }
  },

  async slow() {
    const contender = await CONTENDERS[name](root, { watches: true })
    const firstMs = await msUntilShown(contender, 'Widget123', 'src/module24/Widget123.ts')
    const whileReading = await workInSource(contender, 1)
    await contender.build()
    const onceRead = await workInSource(contender, 2)
    const worse = (one, other) => (one === null || other === null ? null : one && Math.max(one, other))
    const figures = Object.entries(whileReading).map(([figure, ms]) => [figure, worse(ms, onceRead[figure])])
    await send({ firstMs, ...Object.fromEntries(figures) })
  },

  async flat() {
    const contender = await CONTENDERS[name](root, {})
    const listed = await watched(async () => {
      // fff reads no folder on demand.
      if (name === 'fff') await contender.build()
      return msUntilShown(contender, 'big/frame499999', 'big/frame499999.png')
    })
    const times = []
    const typed = await watched(async () => {
      for (const text of ['big/', 'big/f', 'big/frm99', 'BIG/*9.png', 'big/nothing/x'])
        times.push(await medianMs(contender, [text], KEY_GAP_MS))
    })
    const heldByTool = {}
    const call = name === 'fff' ? undefined : await toolCaller()
    for (const [tool, args] of call ? Object.entries(FLAT_CALLS).slice(0, name === 'ours' ? undefined : 1) : []) {
      const { heldMs, value } = await watched(() => call(tool, args))
      if (!value.includes('frame')) throw new Error(`${tool} listed nothing: ${value}`)
      heldByTool[tool] = heldMs
    }
    await send({
      firstMs: listed.value && listed.ms,
      heldInFirstMs: listed.heldMs,
      worstMs: Math.max(...times),
      heldInTypingMs: typed.heldMs,
      ...heldByTool,
    })
  },

  async workspaces() {
    const hasPlugin = name === 'ours-in-dsh'
    const dsh = await (await import('./hosted.mjs')).startHosted({ hasPlugin })
    const calls = [
      { name: 'glob', args: { pattern: '*.ts' } },
      { name: 'grep', args: { pattern: 'needle' } },
      { name: 'find_files', args: { query: 'only' } },
      { name: 'fffind', args: { query: 'only' } },
      { name: 'ffgrep', args: { query: 'needle' } },
    ].slice(0, hasPlugin ? undefined : 2)
    const bootedMb = dsh.residentMb()
    let peakMb = 0
    for (let index = 0; index < 40; index++) {
      const workspace = join(dsh.home, `workspace${index}`)
      mkdirSync(workspace)
      writeFileSync(join(workspace, 'only.ts'), 'needle\n')
      const conversation = await dsh.open(workspace)
      const type = async (text) => (await conversation.complete(text)).map(({ path }) => path)
      if ((await msUntilShown({ type }, 'only', 'only.ts')) === null) throw new Error('@ did not show the file')
      for (const text of await conversation.run(calls))
        if (!text.includes('only.ts')) throw new Error(`A tool did not find the file: ${text}`)
      peakMb = Math.max(peakMb, dsh.residentMb())
    }
    await send({ bootedMb, peakMb, doneMb: dsh.residentMb() })
    await sleep(settleMs)
    return { settledMb: dsh.residentMb() }
  },
}

/** Calls tools in DSH's own tool runtime, in this process: ours, or for `dsh` its own. */
async function toolCaller() {
  const { hostPackage, startNextHost } = await import('../../test/support/next-host.ts')
  const spills = mkdtempSync(join(tmpdir(), 'dsh-bench-'))
  process.on('exit', () => rmSync(spills, { recursive: true, force: true }))
  async function prepare(ctx) {
    await ctx.plugin(hostPackage('dsh-subprocess-local').default)
    await ctx.plugin(hostPackage('dsh-spill-local').default, { root: spills })
    await ctx.plugin(hostPackage('dsh-tool-fs-search'), { sampleOverCapGlobResults: false })
  }
  const host = await startNextHost({ config: { engine: 'embedded', shadowGlob: name === 'ours' }, prepare })
  const { agent, call } = host.open(root, [])
  agent.session.header.id = agent.id
  return call
}

async function workInSource(contender, round) {
  await sleep(PAUSE_MS)
  const afterPauseMs = await msUntilShown(contender, 'Widget42', 'src/module8/Widget42.ts')
  const fresh = `Fresh${round}of${process.pid}`
  const newFileMs = await withNewFile(`src/module7/${fresh}.ts`, () => {
    contender.afterToolCall?.()
    return msUntilShown(contender, fresh, `src/module7/${fresh}.ts`)
  })
  const found = contender.find && (await timed(() => contender.find('Widget299', 'src')))
  const isFound = found?.value.some((path) => path.endsWith('Widget299.ts'))
  return { afterPauseMs, newFileMs, findMs: found && (isFound ? found.ms : null) }
}

/** The process's size after each quarter of many keystrokes. */
async function soak({ type }) {
  const texts = job.sets.unseen.flatMap(({ query }) => prefixesOf(query))
  const sizes = []
  for (let keystroke = 1; keystroke <= SOAK_KEYSTROKES; keystroke++) {
    await type(texts[keystroke % texts.length])
    if (keystroke % (SOAK_KEYSTROKES / 4) === 0) sizes.push(ownMb().toFixed(0))
  }
  return sizes
}

await send((await MEASURES[job.measure]()) ?? {})
process.exit()
