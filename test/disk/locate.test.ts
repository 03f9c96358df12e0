import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { locate } from '../../src/disk/locate.ts'
import { makeTree } from '../support/tree.ts'

// As exFAT does on Linux: below a folder named `drive`, any case finds a name, and the real path keeps the typed one.
vi.mock('node:fs', async (original) => {
  const fs = await original()
  const step = (folder, name) =>
    join(folder, fs.readdirSync(folder).find((each) => each.toLowerCase() === name.toLowerCase()) ?? name)
  const onDisk = (path) => {
    const [, drive, below] = /^(.*\/drive)\/(.+)$/.exec(path) ?? []
    return drive ? below.split('/').reduce(step, drive) : path
  }
  const inAnyCase = (name) => vi.fn((path, options) => fs[name](onDisk(path), options))
  const realpathSync = { native: (path) => (fs.existsSync(onDisk(path)) ? path : fs.realpathSync.native(path)) }
  const calls = ['statSync', 'lstatSync', 'readdirSync'].map((name) => [name, inAnyCase(name)])
  return { ...fs, ...Object.fromEntries(calls), realpathSync }
})

describe.runIf(process.platform === 'linux')('on Linux', () => {
  it.each([
    ['SRC/http', 'src/Http'],
    ['src/Http/headers.PY', 'src/Http/Headers.py'],
    ['2024/文档/readme.md', '2024/文档/README.md'],
    ['src/Http', 'src/Http'],
  ])('spells %s as a disk that ignores case lists it', (typed, spelling) => {
    const root = join(makeTree(['drive/src/Http/Headers.py', 'drive/2024/文档/README.md']), 'drive')
    expect(locate(root, typed)).toMatchObject({ spelling, absolute: join(root, spelling) })
    expect(locate(root, join(root, typed)).spelling).toBe(join(root, spelling))
  })

  it('keeps two names apart that differ in case, and lists no other folder', async () => {
    const root = makeTree(['src/docs/a.md', 'src/DOCS/a.md'])
    const { readdirSync } = await import('node:fs')
    readdirSync.mockClear()
    expect(['src/docs/a.md', 'src/DOCS/a.md'].map((typed) => locate(root, typed).spelling)).toEqual([
      'src/docs/a.md',
      'src/DOCS/a.md',
    ])
    expect(new Set(readdirSync.mock.calls.map(([folder]) => folder))).toEqual(new Set([join(root, 'src')]))
  })
})
