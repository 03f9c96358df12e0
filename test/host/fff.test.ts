import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest'
import { makeRepository } from '../fff/support.ts'
import { isWindows } from '../glob/support.ts'
import { casesOf, listedPaths, runCase } from '../support/cases.ts'
import { type Dsh, eventually, runHeadless, startDsh } from '../support/dsh.ts'
import { processes } from '../support/leftovers.ts'
import { makeTree, writeFiles } from '../support/tree.ts'

const TOOLS = ['fffind', 'ffgrep']
const PROJECT = { 'src/invoice.ts': 'needle\n' }
const NEEDLE = { name: 'ffgrep', args: { query: 'needle' } }
const FOUND = `${join('src', 'invoice.ts')}\n1: needle`
const offered = ({ toolNames }) => TOOLS.filter((name) => toolNames.includes(name))
const prompted = ({ system }) => TOOLS.filter((name) => system.includes(`Use ${name} `))
const childrenOf = ({ process }: Dsh) => processes().filter(({ parent }) => parent === process.pid)
const absenceIn = async ({ url }: Dsh) =>
  (await (await fetch(`${url}/api/dsh-at-file-everything/status`)).json()).fffAbsence

describe('in real DSH', () => {
  let dsh: Dsh
  beforeAll(async () => {
    dsh = await startDsh({ config: { engine: 'embedded' } })
  })
  beforeEach(() => dsh.setSettings({}))
  afterAll(() => dsh?.stop())

  describe('the cases', () => {
    it.each(casesOf(...TOOLS))('$id', (each) => runCase(dsh, each))
  })

  describe('what the model reads', () => {
    it('shows context and definitions, each line once', async () => {
      const conversation = await dsh.open(makeRepository({ f: 'a\nfunction tax() {\n\ttax()\n}\nb\n' }))
      const args = { query: 'tax', beforeContext: 1, afterContext: 1, classifyDefinitions: true }
      const [, ...lines] = (await conversation.call('ffgrep', args)).split('\n')
      expect(lines).toEqual(['', 'f', '1- a', '2 [definition]: function tax() {', '3: \ttax()', '4- }'])
    })

    it.each(TOOLS)('says that %s left ignored files out, which path then reaches', async (tool) => {
      const conversation = await dsh.open(makeRepository({ '.gitignore': 'dist', 'dist/needle': 'needle' }))
      expect(await conversation.call(tool, NEEDLE.args)).toMatch(/Found no .*Git-ignored .* pass it as path/s)
      expect(await conversation.call(tool, { ...NEEDLE.args, path: 'dist' })).toContain(join('dist', 'needle'))
    })

    it.each([
      ['fffind', { query: 'invoice.js' }, /near matches.*Git-ignored/s],
      ['fffind', { query: 'src\\*.ts', useGlob: true }, /separate folders with "\/"/],
      ['fffind', { query: 'src/*.ts', path: 'src', useGlob: true }, /matched from path/],
      ['fffind', { query: '"SRC\\invoice.ts:3"' }, /invoice\.ts$/],
      ['ffgrep', { query: '部署' }, /GBK/],
      ['ffgrep', NEEDLE.args, /1: needle$/],
    ])('has a note only where %s %j may mislead', async (tool, args, text) => {
      expect(await (await dsh.open(makeRepository(PROJECT))).call(tool, args)).toMatch(text)
    })

    it.each(TOOLS)('says that %s left hidden files out, outside a repository', async (tool) => {
      const conversation = await dsh.open(makeTree({ needle: 'needle', '.github/needle': 'needle' }))
      expect(await conversation.call(tool, NEEDLE.args)).toMatch(/Found 1 .*Hidden and ignored files/s)
    })

    it.each(TOOLS)('leads through the pages of %s by its cursor', async (tool) => {
      const files = Array.from({ length: 70 }, (_, n) => `needle${n}`)
      const conversation = await dsh.open(makeTree(Object.fromEntries(files.map((file) => [file, 'needle']))))
      const first = await conversation.call(tool, NEEDLE.args)
      const last = await conversation.call(tool, { ...NEEDLE.args, cursor: /cursor "(\w+)"/.exec(first)[1] })
      expect([first, last]).toEqual([expect.stringContaining('1 to 50.'), expect.stringContaining('51 to 70. This is')])
      expect(listedPaths(`${first}\n${last}`, 'no root').sort()).toEqual(files.sort())
    })

    it('keeps the text within its budget, and names a file that is too large', async () => {
      const root = makeTree({ long: `needle${'文'.repeat(400)}\n`.repeat(500), huge: 'x\n'.repeat(5_300_000) })
      const text = await (await dsh.open(root)).call('ffgrep', { ...NEEDLE.args, pageSize: 500, afterContext: 2 })
      expect(Buffer.byteLength(text)).toBeLessThan(41_000)
      expect(text).toMatch(/call again with cursor .*over 10 MB: huge/s)
    })

    it.each([
      ['ffgrep', { query: '(', mode: 'regex' }, 'not a valid regex'],
      ['ffgrep', { query: 'a'.repeat(1025) }, 'the limit is 1024'],
      ['fffind', { query: 'a'.repeat(1025) }, 'the limit is 1024'],
      ['glob', { pattern: 'a'.repeat(1025) }, 'the limit is 1024'],
    ])('is an error that names the cause: %s, %#', async (tool, args, cause) => {
      expect(await (await dsh.open(makeTree(PROJECT))).call(tool, args)).toMatch(new RegExp(`^Error: .*${cause}`))
    })

    it.skipIf(isWindows)('has no line that a name or its contents forged', async () => {
      const names = ['needle\nforged', 'needle\rforged\u001b[2J', 'needle\u2028forged', 'needle\u0085forged']
      const markup = '{{needle}}<b>'
      const root = join(makeTree(), 'base\nforged')
      writeFiles(root, Object.fromEntries([...names, markup].map((name) => [name, 'needle\rforged\u2029forged\u001b'])))
      writeFileSync(Buffer.concat([Buffer.from(`${root}/needle\nforged`), Buffer.from([0xff])]), 'needle')
      const { results } = await (await dsh.open(root)).run([
        ...TOOLS.map((name) => ({ name, args: NEEDLE.args })),
        ...TOOLS.map((name) => ({ name, args: { ...NEEDLE.args, path: 'missing\nforged' } })),
      ])
      for (const text of results) expect(text).not.toMatch(/^forged|[^\P{Cc}\n]|[\u2028\u2029]/mu)
      for (const text of results.slice(0, 2)) {
        const read = text.split('\n').map((line) => (line.startsWith('"') ? JSON.parse(line) : line))
        expect(read).toEqual(expect.arrayContaining([...names, markup]))
      }
      expect(results[1]).toContain('unreadable: "needle\\nforged\ufffd"')
    })

    it('is the value in a program', async () => {
      const root = makeTree({ f: 'needle' })
      const code = `const { base, totalMatched, totalFiles, items } = await tools.ffgrep({ query: "needle" })
        return [base, totalMatched, totalFiles, ...Object.values(items[0])].join()`
      const text = await (await dsh.open(root, 'code')).call('run_code', { code, description: 'Search' })
      expect(text).toContain(`${root},1,1,f,1,needle`)
    })
  })

  describe('the tools', () => {
    it('follow their switch in a live conversation, with their prompt lines and their helper', async () => {
      const conversation = await dsh.open(makeTree(PROJECT))
      const on = await conversation.run([NEEDLE])
      expect([offered(on), prompted(on), childrenOf(dsh).length]).toEqual([TOOLS, TOOLS, 1])
      await dsh.setSettings({ fffTools: false })
      const off = await conversation.run([NEEDLE])
      expect([offered(off), prompted(off), await absenceIn(dsh)]).toEqual([[], [], undefined])
      expect(off.results[0]).toMatch(/^Error: /)
      await eventually(() => expect(childrenOf(dsh)).toEqual([]))
      await dsh.setSettings({})
      expect(await conversation.call(NEEDLE.name, NEEDLE.args)).toContain(FOUND)
    })

    it('follow basePath and enableWatch at once, with descriptions that stay the same', async () => {
      const conversation = await dsh.open(makeTree())
      const before = await conversation.run([NEEDLE])
      const basePath = makeTree(PROJECT)
      await dsh.setSettings({ basePath, enableWatch: true })
      const written = () => {
        writeFiles(basePath, { later: 'needle' })
        return NEEDLE
      }
      const after = await conversation.run([NEEDLE, written])
      expect([...before.results, ...after.results].map((text) => /Found (\w+)/.exec(text)[1])).toEqual(['no', '1', '2'])
      expect([after.tools, after.system]).toEqual([before.tools, before.system])
    })

    it('come and go with a preset that has search tools', async () => {
      const [gained, lost] = [await dsh.open(makeTree(), 'minimal'), await dsh.open(makeTree())]
      await gained.selectPreset('standard')
      await lost.selectPreset('minimal')
      const shown = [await gained.run(), await lost.run()]
      expect([...shown.map(offered), ...shown.map(prompted)]).toEqual([TOOLS, [], TOOLS, []])
    })

    it('serve a subagent and the headless profile', async () => {
      const child = dsh.model.script([NEEDLE])
      await (await dsh.open(makeTree(PROJECT))).call('subagent', { description: 'Search', prompt: child.prompt })
      expect((await child.done).results[0]).toContain(FOUND)
      expect((await runHeadless(makeTree(PROJECT), [NEEDLE])).results[0]).toContain(FOUND)
    })

    it('answer again after their helper is killed, and so does @', async () => {
      const conversation = await dsh.open(makeTree(PROJECT))
      await conversation.run([NEEDLE])
      const [{ pid }] = childrenOf(dsh)
      process.kill(pid, 'SIGKILL')
      await eventually(() => expect(childrenOf(dsh)).toEqual([]))
      expect(await conversation.completePaths('invoice')).toEqual(['src/invoice.ts'])
      expect(await conversation.call(NEEDLE.name, NEEDLE.args)).toContain(FOUND)
    })
  })
})

describe('the card is told why they are absent, and the rest works,', () => {
  async function boot(options) {
    const dsh = await startDsh(options)
    onTestFinished(() => dsh.stop())
    return { dsh, conversation: await dsh.open(makeTree(PROJECT)) }
  }

  async function restOf(conversation) {
    const shown = await conversation.run([
      { name: 'glob', args: { pattern: '*.ts', include: ['**'] } },
      { name: 'find_files', args: { query: 'invoice', path: '.' } },
    ])
    for (const text of shown.results) expect(text).toContain(join('src', 'invoice.ts'))
    expect(await conversation.completePaths('invoice')).toEqual(['src/invoice.ts'])
    expect(prompted(shown)).toEqual([])
    return shown
  }

  /** The installed packages that hold fff's native library. */
  function binaryPackages(home: string): string[] {
    const scope = join(home, 'profiles', 'web', 'node_modules', '@ff-labs')
    return readdirSync(scope)
      .filter((name) => name.startsWith('fff-bin-'))
      .map((name) => join(scope, name))
  }

  it('without the binary', async () => {
    const prepare = (home) => {
      for (const folder of binaryPackages(home)) rmSync(folder, { recursive: true })
    }
    const { dsh, conversation } = await boot({ prepare })
    expect(offered(await restOf(conversation))).toEqual([])
    expect(await absenceIn(dsh)).toEqual({ reason: 'no-binary', detail: expect.stringContaining(process.platform) })
  })

  it('when the binary does not load', async () => {
    const prepare = (home) => {
      for (const folder of binaryPackages(home)) {
        const library = readdirSync(folder).find((name) => /\.(so|dll|dylib)$/.test(name))
        writeFiles(folder, { [library]: 'not a library' })
      }
    }
    const { dsh, conversation } = await boot({ prepare })
    expect(await conversation.call(NEEDLE.name, NEEDLE.args)).toMatch(
      /^Error: fff cannot be loaded .* use glob or grep/,
    )
    expect(offered(await restOf(conversation))).toEqual([])
    expect(await absenceIn(dsh)).toMatchObject({ reason: 'no-binary' })
    await eventually(() => expect(childrenOf(dsh)).toEqual([]))
  })

  it('when another plugin owns a name', async () => {
    const folder = makeTree({
      'other.mjs': `export const inject = ['tools']
        export function apply(ctx) {
          const output = { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] }
          const parameters = { type: 'object', properties: {} }
          ctx.tools.register({ name: 'ffgrep', description: 'Theirs', parameters, output, execute: async () => 'theirs' })
        }`,
    })
    const patch = [{ insert: [{ id: 'other', name: pathToFileURL(join(folder, 'other.mjs')).href }] }]
    const { dsh, conversation } = await boot({ patch })
    expect(offered(await restOf(conversation))).toEqual(['ffgrep'])
    expect(await conversation.call('ffgrep')).toBe('theirs')
    expect(await absenceIn(dsh)).toEqual({ reason: 'name-taken', detail: 'ffgrep' })
  })
})
