import { basename, resolve } from 'node:path'
import { expect, it } from 'vitest'
import { attemptsFor } from '../../src/core/finding.ts'
import { withoutLag } from '../../src/search/lag.ts'

const workspace = resolve('/shop')
const attempts = attemptsFor('tax')
const [byName, loosely] = attempts
const page = (paths: string[], attempt = byName) => ({
  entries: paths.map((path) => ({ path: resolve(workspace, path), kind: 'file' })),
  total: paths.length,
  caveats: [],
  attempt: structuredClone(attempt),
})

/** A disk on which case does not count. */
const lookAt = async (entries) =>
  entries.map(({ path }) => (path.includes('gone') ? undefined : { kind: 'file', id: path.toLowerCase() }))

async function merged(found, own) {
  const { entries, total, attempt } = await withoutLag(
    found,
    own,
    { workspace, attempts, offset: 0, limit: 50 },
    lookAt,
  )
  return { names: entries.map(({ path }) => basename(path)), total, reading: attempt.reading }
}

it("adds the project's new files, and drops what is gone from the workspace", async () => {
  const found = page(['../other/tax', 'tax-gone.ts', 'Tax.ts', '../other/tax-gone.md', 'dist/syntax.js'])
  expect(await merged(found, page(['tax.ts', 'tax-new.ts', 'dist/tax-gone.js']))).toMatchObject({
    names: ['tax-new.ts', 'tax', 'tax.ts', 'tax-gone.md', 'syntax.js'],
    total: 5,
  })
})

it.each([
  [page(['塔线.md'], loosely), page(['tax.ts']), ['tax.ts'], 'name'],
  [page(['dist/tax.js']), page(['塔线.md'], loosely), ['tax.js'], 'name'],
  [page(['tax-gone.ts']), page(['塔线.md'], loosely), ['塔线.md'], 'loose'],
  [page(['tax-gone.ts']), page([]), [], 'name'],
])('keeps to the first reading that finds something (%#)', async (found, own, names, reading) => {
  expect(await merged(found, own)).toEqual({ names, total: names.length, reading })
})

it.each([
  [['gone/tax.ts'], 0],
  [['gone/tax.ts', 'dist/gone/tax.js'], 1],
])('says that Everything is behind when the project cannot account for %j', async (paths, count) => {
  const { caveats } = await withoutLag(
    page(paths),
    page(['new/tax.ts']),
    { workspace, attempts, offset: 0, limit: 50 },
    lookAt,
  )
  expect(caveats).toHaveLength(count)
})

it.each([
  [['tax.ts', 'Tax.ts'], ['Tax.ts'], ['Tax.ts']],
  [
    ['tax.ts', 'Tax.ts'],
    ['Tax.ts', 'tax.ts'],
    ['tax.ts', 'Tax.ts'],
  ],
])('lists %j as the project has them: %j', async (found, own, names) => {
  expect(await merged(page(found), page(own))).toMatchObject({ names, total: names.length })
})
