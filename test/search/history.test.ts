import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { Work } from '../../src/core/ranking/work.ts'
import { commit, commitAll, git } from '../disk/support.ts'
import { writeFiles } from '../support/tree.ts'
import { numbered, searchIn, soon } from './search-under-test.ts'

const FILES = ['a/list.go', 'b/list.go', 'c/深/list.go']

it('follows commits, a checkout and edits, and forgets them all with rankRecent off', async () => {
  const { at, root, settings } = searchIn(FILES)
  git(commitAll(root), 'branch', 'start')
  const expectFirst = (path) => soon(async () => expect((await at('list'))[0]).toBe(path))
  await expectFirst('a/list.go')
  commit(root, 'c/深/list.go')
  await expectFirst('c/深/list.go')
  git(root, 'checkout', '-q', 'start')
  await expectFirst('a/list.go')
  writeFiles(root, { 'b/list.go': 'edited' })
  await expectFirst('b/list.go')
  expect(await at('')).toEqual(['b/list.go', 'a', 'b', 'c'])
  settings.rankRecent = false
  expect([(await at('list'))[0], await at('')]).toEqual(['a/list.go', ['a', 'b', 'c']])
})

it('puts an edit before any run of commits', async () => {
  const commits = Array.from({ length: 100 }, (_, age) => ({ age, paths: ['often.ts'] }))
  expect(Work.of({ used: [], changed: ['edited.ts'], commits }).paths()).toEqual(['edited.ts', 'often.ts'])
})

it('shows no deleted or excluded path as current work', async () => {
  const { at, root, settings } = searchIn(FILES)
  commit(commitAll(root), 'a/list.go')
  commit(commit(root, 'b/list.go'), 'c/深/list.go')
  await soon(async () => expect((await at('')).slice(0, 3)).toEqual(FILES.toReversed()))
  rmSync(join(root, 'c/深'), { recursive: true })
  expect(await at('')).toEqual(['b/list.go', 'a/list.go', 'a', 'b', 'c'])
  settings.workspaceRules = [{ workspace: root, hide: ['/b'] }]
  await soon(async () => expect(await at('')).toEqual(['a/list.go', 'a', 'c']))
})

it('keeps the commits in a bare @ after many files of the conversation have gone', async () => {
  const scratch = numbered(20, (number) => `tmp/${number}.py`)
  const { at, root, search } = searchIn(FILES)
  writeFiles(commit(commitAll(root), 'b/list.go'), scratch)
  for (const path of scratch) await search.noteUse(root, path)
  rmSync(join(root, 'tmp'), { recursive: true })
  await soon(async () => expect((await at(''))[0]).toBe('b/list.go'))
})

it('follows edits for a tool, with nobody typing', async () => {
  const { root, search } = searchIn(FILES)
  const first = async () => (await search.findProjectFiles(root, { query: 'list.go', limit: 5 })).paths[0]
  commit(commitAll(root), 'b/list.go')
  await soon(async () => expect(await first()).toBe('b/list.go'))
  writeFiles(root, { 'c/深/list.go': 'edited' })
  await soon(async () => expect(await first()).toBe('c/深/list.go'))
})
