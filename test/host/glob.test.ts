import { readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { ROW_ID } from '../../src/core/settings.ts'
import { casesIn, casesOf, listedPaths, runCase } from '../support/cases.ts'
import { type Dsh, eventually, runHeadless, startDsh } from '../support/dsh.ts'
import { makeTree } from '../support/tree.ts'
import { isWindows, makeUnreadableFolder } from '../tools/support.ts'

const PROJECT = ['src/app.js', 'dist/app.js', 'node_modules/left/app.js']
const ALL_APPS = { name: 'glob', args: { pattern: 'app.js' } }
const isOurs = ({ tools }) => 'include' in tools.find(({ name }) => name === 'glob').parameters.properties
const pathsOf = (text) => listedPaths(text, 'no root')
const numbered = (count, name) => Array.from({ length: count }, (_, n) => name(n))

let dsh: Dsh
beforeAll(async () => {
  dsh = await startDsh()
})
beforeEach(() => dsh.setSettings({}))
afterAll(() => dsh?.stop())

describe('the cases', () => {
  it.each([...casesOf('glob'), ...casesIn('tools', 'glob')])('$id', (each) => runCase(dsh, each))
})

describe('what the model reads', () => {
  it('says in one line which folders were skipped', async () => {
    await dsh.setSettings({ globExcludeDirs: ['dist'], excludeInQuery: ['src'] })
    const text = await (await dsh.open(makeTree(PROJECT))).call('glob', ALL_APPS.args)
    expect(pathsOf(text)).toEqual(['node_modules/left/app.js'])
    expect(text.split('\n').at(-1)).toBe('(Skipped folders: dist, src. Name one in include to search it.)')
  })

  it('shows an include that finds what an empty answer left out', async () => {
    const conversation = await dsh.open(makeTree(['web/dist/app.js']))
    const text = await conversation.call('glob', ALL_APPS.args)
    expect(text).toContain('Skipped folders: web/dist.')
    const include = JSON.parse(/include: (\[.*\])/.exec(text)[1])
    expect(await conversation.call('glob', { ...ALL_APPS.args, include })).toBe(join('web', 'dist', 'app.js'))
  })

  it('says that version-control folders are never listed', async () => {
    const conversation = await dsh.open(makeTree(['.git/HEAD']))
    expect(await conversation.call('glob', { pattern: '.git/HEAD' })).toMatch(/^No files.*Version-control folders/s)
  })

  it('is the newest page, with the whole list in a file and a search card', async () => {
    await dsh.setSettings({ globMaxResults: 3 })
    const files = numbered(8, (n) => `f${n}.txt`)
    const root = makeTree(files)
    for (const [age, file] of files.entries()) utimesSync(join(root, file), 5000 - age, 5000 - age)
    const conversation = await dsh.open(root)
    const text = await conversation.call('glob', { pattern: '*.txt' })
    expect(pathsOf(text)).toEqual(files.slice(0, 3))
    expect(text).toContain('Showing 3 of 8 paths, newest first.')
    expect(readFileSync(/stored at: (.*?\.txt)\./.exec(text)[1], 'utf8').split('\n')).toEqual(files)
    const [{ view }] = await conversation.toolResults()
    expect(view.view).toEqual({ card: 'search', shape: 'paths', paths: files.slice(0, 3), truncated: true, total: 8 })
  })

  it('samples across top-level folders when asked to', async () => {
    await dsh.setSettings({ globMaxResults: 3, sampleOverCapGlobResults: true })
    const root = makeTree(['p/old/a', 'p/older/a', ...numbered(9, (n) => `p/new/${n}`)])
    const text = await (await dsh.open(root)).call('glob', { pattern: '*', path: 'p' })
    const folders = pathsOf(text).map((path) => path.split('/')[1])
    expect(folders.sort()).toEqual(['new', 'old', 'older'])
  })

  it('keeps the text and the card within their budgets', async () => {
    await dsh.setSettings({ globMaxResults: 1000, globMetaMaxBytes: 2000 })
    const conversation = await dsh.open(makeTree(numbered(400, (n) => `${'文'.repeat(50)}${n}`)))
    const text = await conversation.call('glob', { pattern: '*' })
    expect(Buffer.byteLength(text)).toBeLessThan(41_000)
    expect(text).toContain(`Showing ${pathsOf(text).length} of 400 paths`)
    const [{ event }] = await conversation.toolResults()
    expect(Buffer.byteLength(JSON.stringify(event.data.meta))).toBeLessThanOrEqual(2000)
  })

  it.skipIf(isWindows)('has no line that a name forged, and notes an unreadable folder', async () => {
    const root = makeTree(['a\n(Showing 0 of 0)\u001b.txt', '{{x}}<b>.txt', 'b\nforged/dist/'])
    makeUnreadableFolder(root, 'c\nforged')
    const conversation = await dsh.open(root)
    const lines = (await conversation.call('glob', { pattern: '*.txt' })).split('\n')
    expect(lines.slice(0, 2).sort()).toEqual(['"a\\n(Showing 0 of 0)\\u001b.txt"', '{{x}}<b>.txt'])
    expect(lines.slice(2)).toEqual([
      '',
      expect.stringContaining('Skipped folders: dist'),
      expect.stringContaining('unreadable'),
    ])
    expect(await conversation.call('glob', { pattern: '*.none' })).not.toMatch(/^forged/m)
  })

  it('is the value, whole, in a program', async () => {
    await dsh.setSettings({ globMaxResults: 1 })
    const conversation = await dsh.open(makeTree(['a', 'b']), 'code')
    const code = 'const { root, paths } = await tools.glob({ pattern: "*" }); return [root, ...paths].sort().join()'
    expect(await conversation.call('run_code', { code, description: 'List' })).toContain('.,a,b')
  })
})

describe('the shadow', () => {
  it('follows its switch in a live conversation, with its prompt line', async () => {
    const conversation = await dsh.open(makeTree(PROJECT))
    const everything = { name: 'glob', args: { ...ALL_APPS.args, include: ['**'] } }
    const on = await conversation.run([everything])
    await dsh.setSettings({ shadowGlob: false })
    const off = await conversation.run([ALL_APPS])
    expect([isOurs(on), isOurs(off)]).toEqual([true, false])
    expect([on, off].map(({ system }) => system.includes('glob for a path pattern'))).toEqual([true, false])
    expect([on, off].map(({ system }) => system.includes('Use the glob tool'))).toEqual([false, true])
    expect(pathsOf(on.results[0]).sort()).toEqual(pathsOf(off.results[0]).sort())
  })

  it('has a description that no setting changes', async () => {
    const conversation = await dsh.open(makeTree())
    const before = await conversation.run()
    await dsh.setSettings({ globMaxResults: 7, globExcludeDirs: ['{{x}}'], sampleOverCapGlobResults: true })
    const after = await conversation.run()
    expect([after.tools, after.system]).toEqual([before.tools, before.system])
  })

  it('comes and goes with a preset that has a glob', async () => {
    const [gained, lost] = [await dsh.open(makeTree(), 'minimal'), await dsh.open(makeTree())]
    await gained.selectPreset('standard')
    await lost.selectPreset('minimal')
    expect(isOurs(await gained.run())).toBe(true)
    expect((await lost.run()).toolNames).not.toContain('glob')
  })

  it('serves a subagent', async () => {
    const child = dsh.model.script([ALL_APPS])
    await (await dsh.open(makeTree(PROJECT))).call('subagent', { description: 'Search', prompt: child.prompt })
    expect(pathsOf((await child.done).results[0])).toEqual(['src/app.js'])
  })

  it('serves the headless profile', async () => {
    expect(pathsOf((await runHeadless(makeTree(PROJECT), [ALL_APPS])).results[0])).toEqual(['src/app.js'])
  })

  it('gives a live conversation the built-in back when the plugin is unloaded', async () => {
    const conversation = await dsh.open(makeTree(PROJECT))
    expect(isOurs(await conversation.run())).toBe(true)
    await dsh.editPatchFile({ patch: [{ id: ROW_ID, disabled: true }] })
    await eventually(async () => expect(pathsOf(await conversation.call('glob', ALL_APPS.args))).toHaveLength(3))
  })
})
