// Everything's rows, held to the disk.
import { expect, it, onTestFinished } from 'vitest'
import { readSettings } from '../../src/core/settings.ts'
import { diskMethods } from '../../src/disk/disk-methods.ts'
import { setupFor } from '../../src/search/engines.ts'
import { Keystroke } from '../../src/search/keystroke.ts'
import { Workspace } from '../../src/search/workspace.ts'
import { makeTree } from '../support/tree.ts'

async function joined(text: string, found: string[], { methods = diskMethods, used = [] } = {}) {
  const root = makeTree({ '.gitignore': 'dist\n*.log', 'report.log': '', 'dist/report_2024.pdf': '' })
  const call = async (_, method, argument) => methods[method](argument)
  const { settings } = readSettings({ engine: 'everything' })
  const workspace = new Workspace(setupFor(root, settings, 'everything'), { call })
  onTestFinished(() => workspace.close())
  const question = { typed: { fragment: text }, ranking: 'best', limit: 5, quietFolders: [], mayHurry: true, used }
  const own = { rows: [], isPartial: false, isReadable: true, otherFolders: ['dist'] }
  const entries = found.map((path) => ({ path, kind: 'file' }))
  const { rows, isPartial } = await new Keystroke(workspace, question, new AbortController().signal).join(
    own,
    entries,
    true,
  )
  return { paths: rows.map(({ path }) => path), isPartial }
}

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
