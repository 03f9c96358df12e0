import { expect, test } from 'vitest'
import { FEW_FILES, Targets } from '../../src/ripgrep/targets.ts'

/** Each folder as `prefix: [files, subfolders, more]`. */
function targetsOf(folders) {
  const targets = new Targets(() => false)
  for (const [prefix, [files, below = [], more]] of Object.entries(folders)) {
    targets.addFolder({ prefix, listing: { files, folders: below.map((name) => ({ name })), ...more } })
  }
  return targets
}

const deep = (...paths) => [{ paths, isShallow: false }]

test('a tree that is wanted whole takes one argument', () => {
  const targets = targetsOf({ '': [['a'], ['src']], 'src/': [[], ['ui']], 'src/ui/': [['b', 'c']] })
  expect(targets.take()).toEqual(deep(''))
  expect(targets.take()).toEqual([])
})

test('no folder above one that is left out is given as a tree', () => {
  const targets = targetsOf({
    '': [['a'], ['app', 'empty']],
    'app/': [['b'], ['src', 'node_modules']],
    'empty/': [[]],
    'app/src/': [['c']],
  })
  expect(targets.take()).toEqual(deep('app/src/', 'app/b', 'a'))
})

test('nor is one that holds a link, which may be a cloud folder', () => {
  const targets = targetsOf({ '': [['a'], ['cloud'], { links: new Map([['cloud', {}]]) }], 'cloud/': [['b']] })
  expect(targets.take()).toEqual(deep('cloud/', 'a'))
})

test('many files beside a folder that is left out go by their folder', () => {
  const files = Array.from({ length: FEW_FILES }, (_, at) => `${at}.py`)
  expect(targetsOf({ 'shop/': [files, ['__pycache__']] }).take()).toEqual([{ paths: ['shop/'], isShallow: true }])
})

test('so do many beside excluded files, which never count, and a folder of those alone is not read', () => {
  const files = Array.from({ length: FEW_FILES }, (_, at) => `${at}.png`)
  const more = { excludedFiles: ['0.png.meta'] }
  const targets = targetsOf({ '': [[], ['art', 'logs']], 'art/': [files, [], more], 'logs/': [[], [], more] })
  expect(targets.take()).toEqual([{ paths: ['art/'], isShallow: true }])
  expect(['art/0.png.meta', 'art/0.png'].map((path) => targets.isText(path))).toEqual([undefined, true])
})

test('a walk that is still under way has no file read twice', () => {
  const targets = targetsOf({ '': [['a'], ['src']] })
  expect(targets.take()).toEqual(deep('a'))
  targets.addFolder({ prefix: 'src/', listing: { files: ['b'], folders: [] } })
  expect(targets.take()).toEqual(deep('src/'))
})

test('only a listed file counts, and one that was given by name may be binary', () => {
  const targets = targetsOf({ '': [['a'], ['src', 'dist']], 'src/': [['b']] })
  targets.take()
  const paths = ['a', 'src/b', 'src/new.log', 'src/new/c', 'new.log']
  expect(paths.map((path) => targets.isText(path))).toEqual([false, true, undefined, undefined, undefined])
})
