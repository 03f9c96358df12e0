// Everything's rows, held to the disk.
import { expect, it, onTestFinished, vi } from 'vitest'
import { readSettings } from '../../src/core/settings.ts'
import { diskMethods } from '../../src/disk/disk-methods.ts'
import { setupFor } from '../../src/search/engines.ts'
import { Keystroke } from '../../src/search/keystroke.ts'
import { Workspace } from '../../src/search/workspace.ts'
import { makeTree, writeFiles } from '../support/tree.ts'

function joining({ methods = diskMethods, used = [], files = [] } = {}) {
  const root = makeTree({ '.gitignore': 'dist\n*.log', 'report.log': '', 'dist/report_2024.pdf': '' })
  writeFiles(root, files)
  const lookedAt: string[] = []
  const call = async (_, method, argument) => {
    lookedAt.push(...argument.entries.map(({ path }) => `${method} ${path}`))
    return methods[method](argument)
  }
  const { settings } = readSettings({ engine: 'everything' })
  const workspace = new Workspace(setupFor(root, settings, 'everything'), { call })
  onTestFinished(() => workspace.close())
  async function join(text: string, found: string[], mayHurry = true) {
    const question = { typed: { fragment: text }, ranking: 'best', limit: 5, quietFolders: [], mayHurry, used }
    const own = { rows: [], isPartial: false, isReadable: true, otherFolders: ['dist'] }
    const entries = found.map((path) => ({ path, kind: 'file' }))
    const keystroke = new Keystroke(workspace, question, new AbortController().signal)
    const { rows, isPartial } = await keystroke.join(own, entries, true)
    return { paths: rows.map(({ path }) => path), isPartial }
  }
  return { join, lookedAt }
}

const joined = (text: string, found: string[], options = {}) => joining(options).join(text, found)
const CARTS = [...'abcdefgh'].map((letter) => `src/cart-${letter}.ts`)

it.each([
  ['report.log', ['report.log', 'dist/report_2024.pdf']],
  ['report.gone', ['dist/report_2024.pdf']],
])('lets %s cut no row before it has been looked up', async (best, paths) => {
  expect(await joined('report', [best, 'dist/report_2024.pdf'])).toEqual({ paths, isPartial: false })
})

it('gives no place to current work that is gone', async () => {
  const used = Array.from({ length: 100 }, (_, at) => `moved/report${at}.ts`)
  expect((await joined('report', ['dist/report_2024.pdf'], { used })).paths).toEqual(['dist/report_2024.pdf'])
})

it('asks to be asked again when the disk is late', async () => {
  const methods = { ...diskMethods, standings: () => new Promise(() => {}) }
  expect(await joined('report', ['report.log'], { methods })).toEqual({ paths: ['report.log'], isPartial: true })
})

it('looks up only the rows that show, and for the next key only the new ones', async () => {
  vi.spyOn(performance, 'now').mockReturnValue(performance.now())
  onTestFinished(() => void vi.restoreAllMocks())
  const { join, lookedAt } = joining({ files: CARTS })
  const looksAt = (paths) => ['exist', 'standings'].flatMap((method) => paths.map((path) => `${method} ${path}`))
  await join('car', CARTS)
  expect(lookedAt.splice(0)).toEqual(looksAt(CARTS.slice(0, 5)))
  expect((await join('cart', CARTS.slice(1))).paths).toEqual(CARTS.slice(1, 6))
  expect(lookedAt.splice(0)).toEqual(looksAt([CARTS[5]]))
  await join('cart', CARTS.slice(1), false)
  expect(lookedAt).toEqual(looksAt(CARTS.slice(1, 6)))
})

it.each([
  ['gone', 'src/cart-0.ts'],
  ['ignored', 'src/cart-.log'],
])('fills the place of a later row that is %s, key after key', async (_, path) => {
  const { join } = joining({ files: [...CARTS, 'src/cart.ts', 'src/cart-.log'] })
  for (const text of ['car', 'cart'])
    expect((await join(text, [path, 'src/cart.ts', ...CARTS])).paths).toEqual(['src/cart.ts', ...CARTS.slice(0, 4)])
})

it('leaves out a row that is gone while the rows for its place are looked up', async () => {
  let calls = 0
  const exist = (request) => (calls++ === 0 ? diskMethods.exist(request) : new Promise(() => {}))
  const { join } = joining({ files: CARTS.toSpliced(1, 1), methods: { ...diskMethods, exist } })
  expect(await join('cart', CARTS)).toEqual({ paths: CARTS.toSpliced(1, 1).slice(0, 5), isPartial: true })
})
