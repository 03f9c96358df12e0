import { renameSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { Folder } from '../../src/engines/embedded/folder.ts'
import { pack } from '../../src/engines/embedded/page.ts'
import { fileLike } from '../../src/engines/embedded/scan.ts'
import { commit, commitAll, git } from '../disk/support.ts'
import { searchIn, soon } from './search-under-test.ts'

vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(join(import.meta.dirname, 'any-case.cjs'))}`)

it.each([
  ['SRC/http', 'src/Http/Headers.py'],
  ['src/Http', 'src/Http/Headers.py'],
  ['2024/文档/DOCS', '2024/文档/docs/README.md'],
])("answers for the path %s in the disk's own case", async (path, file) => {
  const { found, root } = searchIn(['drive/src/Http/Headers.py', 'drive/2024/文档/docs/README.md'])
  const drive = join(root, 'drive')
  for (const each of [path, join(drive, path)]) expect(await found({ path: each }, drive)).toEqual([`drive/${file}`])
})

it.runIf(process.platform === 'linux')('keeps two folders apart that differ in case alone', async () => {
  const { found } = searchIn(['docs/a.md', 'DOCS/b.md'])
  expect([await found({ path: 'docs' }), await found({ path: 'DOCS' })]).toEqual([['docs/a.md'], ['DOCS/b.md']])
})

it('offers current work once, and as it is spelled now, after a rename in case alone', async () => {
  const { at, root } = searchIn(['drive/keep'])
  const drive = commitAll(join(root, 'drive'))
  for (const path of ['docs/guide.md', 'src/Button.tsx']) commit(drive, path)
  git(drive, 'mv', 'src/Button.tsx', 'src/button.tsx')
  git(drive, 'commit', '-qm', 'rename')
  renameSync(join(drive, 'docs'), join(drive, 'Docs'))
  git(drive, 'config', 'core.ignorecase', 'true')
  await soon(async () =>
    expect(await at('', drive)).toEqual(['src/button.tsx', 'Docs/guide.md', 'Docs', 'src', 'keep']),
  )
})

it('finds every file of a folder by its own name, and by that in capitals', () => {
  const unit = fc.constantFrom(...'abcdefAB019 ._-#é设計ガ한★😀')
  const names = fc.uniqueArray(fc.string({ unit, minLength: 1, maxLength: 40 }), {
    selector: (name) => name.toUpperCase(),
  })
  const findsAll = (all) => {
    const folder = Object.assign(new Folder(undefined, '', 'project'), { page: pack(all), endFile: all.length })
    for (const name of all) expect([fileLike(folder, name), fileLike(folder, name.toUpperCase())]).toEqual([name, name])
  }
  fc.assert(fc.property(names, findsAll), { seed: 1, numRuns: 300 })
})
