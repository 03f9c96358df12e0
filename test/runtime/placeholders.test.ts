// Windows lists every reparse point as a link, and OneDrive makes one of each file and folder that it keeps.
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, vi } from 'vitest'
import { Survey } from '../../src/fff/survey.ts'
import { EVERYWHERE } from '../../src/glob/pattern.ts'
import { findSkippedFolders } from '../../src/glob/skipped-folders.ts'
import { listSmallTree } from '../../src/glob/small-tree.ts'
import { makeTree, writeFiles } from '../support/tree.ts'

vi.mock('node:fs', async (original) => {
  const fs = await original()
  const asLink = (name) => ({ name, isFile: () => false, isDirectory: () => false, isSymbolicLink: () => true })
  return { ...fs, readdirSync: (folder) => fs.readdirSync(folder).map(asLink) }
})

describe('among cloud placeholders', () => {
  it('glob lists the files and the skipped folders, and follows no real link', async () => {
    const root = makeTree(['src/a.ts', 'src/dist/b.ts'])
    symlinkSync(join(root, 'src'), join(root, 'link'), 'junction')
    const listing = { pattern: '*.ts', reach: EVERYWHERE, skipped: ['dist'], openings: [] }
    expect(listSmallTree({ root, listing })).toEqual([['src', 'a.ts']])
    const { skipped } = await findSkippedFolders(
      { root, route: [], listing, maxFolders: 9 },
      new AbortController().signal,
    )
    expect(skipped.paths).toEqual(['src/dist'])
  })

  it('ffgrep notices an edited file', async () => {
    const root = makeTree({ 'a.ts': 'old' })
    await sleep(100)
    const survey = new Survey(root, [''], Date.now())
    expect(survey.holds('', 'contents')).toBe(true)
    writeFiles(root, { 'a.ts': 'edited' })
    expect(survey.holds('', 'contents')).toBe(false)
  })
})
