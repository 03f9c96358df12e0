import { globSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { readIndex } from '../../src/disk/git-index.ts'
import { trackedIn } from '../../src/disk/tracked.ts'
import { git } from '../support/cases.ts'
import { makeTree, writeFiles } from '../support/tree.ts'

const named = (folder: string, count: number) => Array.from({ length: count }, (_, at) => `${folder}/${at}.ts`)

it.each([
  ['2', 'index.threads=1'],
  ['4', 'index.threads=2'],
])('reads a split index of version %s with %s as git does', (version, setting) => {
  const root = makeTree([...named('a', 70), ...named('gone', 200), ...named('m', 150), ...named('z', 70)])
  const run = (...args: string[]) => git(root, '-c', 'splitIndex.maxPercentChange=100', '-c', setting, ...args)
  run('init', '-q')
  run('add', '.')
  run('update-index', '--index-version', version)
  run('update-index', '--split-index')
  const edited = [...named('m', 150), 'z/7.ts', 'b/new.ts']
  writeFiles(root, Object.fromEntries(edited.map((path) => [path, path])))
  run('add', '.')
  run('rm', '-rq', '--cached', 'gone', 'a/3.ts')

  const gitFolder = join(root, '.git')
  const { paths, seen } = readIndex(gitFolder, gitFolder)
  expect(String(run('rev-parse', '--shared-index-path'))).toContain('sharedindex')
  expect(paths).toEqual(String(run('ls-files')).trim().split('\n'))
  expect(paths.map((_, at) => seen[3 * at + 2])).toEqual(paths.map((path) => statSync(join(root, path)).size))
})

it('tells a split index that lacks its shared half from no index', () => {
  const root = makeTree(['a.ts'])
  const gitFolder = join(root, '.git')
  const isUnread = () => trackedIn({ gitFolder, commonFolder: gitFolder, ignoresCase: false, composes: false }).isUnread
  git(root, 'init', '--quiet')
  expect(isUnread()).toBe(false)
  git(root, 'add', '.')
  git(root, 'update-index', '--split-index')
  for (const name of globSync('sharedindex.*', { cwd: gitFolder })) rmSync(join(gitFolder, name))
  expect(isUnread()).toBe(true)
})
