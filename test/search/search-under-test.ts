import { relative, sep } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { createFileSearch } from '../../src/search/index.ts'
import { makeTree } from '../support/tree.ts'

export const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 50 })

/** Asks again while more is to come, as the menu does. On a busy machine a first answer may not wait for the disk. */
export const settledRows = (search, root, typed) =>
  soon(async () => {
    const rows = await search.complete(root, typed)
    if ((await search.workspaceStatus(root)).lastAnswer.isPartial) throw new Error('The answer is partial')
    return rows
  })

/** A search over a new tree, on the embedded index, disposed with the test. `settings` can be changed in place. */
export function searchIn(files, overrides = {}, options = {}) {
  const root = makeTree(files)
  const settings = { engine: 'embedded', ...overrides }
  const warnings: string[] = []
  const search = createFileSearch({ settings: () => settings, warn: (message) => warnings.push(message), ...options })
  onTestFinished(() => search.dispose())
  return {
    root,
    settings,
    warnings,
    search,
    at: async (typed, workspace = root) => (await search.complete(workspace, typed)).map((row) => row.path),
    found: async (args, workspace = root) =>
      (await search.find(workspace, args)).entries.map((entry) => relative(root, entry.path).replaceAll(sep, '/')),
  }
}

export const numbered = (count: number, name: (number: number) => string) =>
  Array.from({ length: count }, (_, number) => name(number))
