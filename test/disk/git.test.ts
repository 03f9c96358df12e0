// How git is run: whatever the repository's config says, and with nothing started, fetched or written.
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it, onTestFinished, vi } from 'vitest'
import { readHistory } from '../../src/disk/history.ts'
import { STALE } from '../../src/disk/stamp.ts'
import { soon } from '../search/search-under-test.ts'
import { makeTree, scratchFolder, writeFiles } from '../support/tree.ts'
import { commit, commitAll, git, historyOf, rulesFor } from './support.ts'

const FILES = ['a/list.go', 'b/list.go', 'c/深/list.go']

it("reads commits and staged files whatever the repository's diff.orderFile is", async () => {
  const root = commit(commitAll(makeTree({ 'order.txt': '*.go\n', 'a.go': '', 'b.go': '' })), 'a.go')
  git(root, 'config', 'diff.orderFile', 'order.txt')
  writeFiles(root, { 'b.go': 'edited' })
  git(root, 'add', 'b.go')
  expect((await historyOf(root)).log).toMatchObject({ commits: [{ paths: ['a.go'] }], staged: [['b.go', 'edited']] })
})

it.skipIf(process.platform === 'win32').each([
  ['again when it was killed', 'kill -9 $$', [{ age: 0, paths: ['a.c'] }]],
  ['not again when it refused', 'exit 128', undefined],
])('asks git %s', async (_, script, commits) => {
  const root = commit(commitAll(makeTree(['a.c'])), 'a.c')
  await soon(async () => expect((await historyOf(root)).log.stamp).not.toBe(STALE))
  const bin = scratchFolder()
  writeFiles(bin, { git: `#!/bin/sh\n${script}\n` })
  chmodSync(join(bin, 'git'), 0o755)
  onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv('PATH', bin)
  const { log: known } = await historyOf(root)
  vi.unstubAllEnvs()
  const { log } = await readHistory({ rules: rulesFor(root), known }, new AbortController().signal)
  expect([known.commits, log?.commits]).toEqual([[], commits])
})

it.each([['--depth=2'], ['--filter=blob:none'], ['--filter=tree:0']])(
  'fetches nothing in a clone with %s',
  async (option) => {
    const origin = commit(commit(commitAll(makeTree(FILES)), 'b/list.go'), 'a/list.go')
    git(origin, 'config', 'uploadpack.allowFilter', 'true')
    const clone = scratchFolder()
    git(clone, 'clone', '-q', option, pathToFileURL(origin).href, '.')
    const objects = () => readdirSync(join(clone, '.git/objects'), { recursive: true })
    const before = objects()
    const { log } = await historyOf(clone)
    expect(log.commits[0]).toEqual(option.includes('tree') ? undefined : { age: 0, paths: ['a/list.go'] })
    expect(objects()).toEqual(before)
  },
)

it.skipIf(process.platform === 'win32')(
  "starts nothing that the repository's config names, and writes nothing",
  async () => {
    const root = commit(commitAll(makeTree({ '.gitattributes': '* filter=own diff=own', 'a.c': '' })), 'a.c')
    const [program, mark] = [join(root, '../program'), join(root, '../ran')]
    writeFiles(join(root, '..'), { program: `#!/bin/sh\ntouch '${mark}'\ncat\n` })
    chmodSync(program, 0o755)
    const keys = ['core.fsmonitor', 'core.pager', 'pager.log', 'diff.external', 'diff.own.textconv', 'filter.own.clean']
    for (const key of [...keys, 'gpg.program']) git(root, 'config', key, program)
    git(root, 'config', 'log.showSignature', 'true')
    writeFiles(root, { 'a.c': 'edited' })
    const changedAt = () => statSync(join(root, '.git')).mtimeMs
    const before = changedAt()
    expect(await historyOf(root)).toMatchObject({ changed: ['a.c'], log: { commits: [{ paths: ['a.c'] }] } })
    expect([existsSync(mark), changedAt()]).toEqual([false, before])
    git(root, 'diff')
    expect(existsSync(mark)).toBe(true)
  },
)

it.skipIf(process.platform === 'win32')('checks no signature, which would start a program', async () => {
  const root = commit(commitAll(makeTree(['a.c'])), 'a.c')
  const [program, mark, signed] = ['program', 'ran', 'signed'].map((name) => join(root, '..', name))
  const signature = 'gpgsig -----BEGIN PGP SIGNATURE-----\n -----END PGP SIGNATURE-----'
  writeFiles(join(root, '..'), {
    program: `#!/bin/sh\ntouch '${mark}'\ncat\n`,
    signed: git(root, 'cat-file', 'commit', 'HEAD').replace('\n\n', `\n${signature}\n\n`),
  })
  chmodSync(program, 0o755)
  git(root, 'update-ref', 'HEAD', git(root, 'hash-object', '-w', '-t', 'commit', signed).trim())
  git(root, 'config', 'gpg.program', program)
  git(root, 'config', 'log.showSignature', 'true')
  const { log } = await historyOf(root)
  expect([existsSync(mark), log.commits]).toEqual([false, [{ age: 0, paths: ['a.c'] }]])
  git(root, 'log')
  expect(existsSync(mark)).toBe(true)
})

it.skipIf(process.platform === 'win32')(
  "starts git outside the workspace, with no secret and none of git's own variables",
  async () => {
    const [root, bin] = [commitAll(makeTree(FILES)), scratchFolder()]
    writeFiles(bin, { git: `#!/bin/sh\n{ pwd; export -p; } >> '${bin}/seen'\n` })
    chmodSync(join(bin, 'git'), 0o755)
    onTestFinished(() => void vi.unstubAllEnvs())
    vi.stubEnv('PATH', bin).stubEnv('DEEPSEEK_API_KEY', 'hunter2').stubEnv('GIT_INDEX_FILE', 'other-index')
    await historyOf(root)
    const seen = readFileSync(join(bin, 'seen'), 'utf8')
    expect([bin, root, 'hunter2', 'other-index'].filter((text) => seen.includes(text))).toEqual([bin])
  },
)

it.skipIf(process.platform === 'win32')('runs no merge driver, however merges are to be shown', async () => {
  const root = commitAll(makeTree(['a.c']))
  git(root, 'branch', 'side')
  commit(root, 'a.c')
  git(root, 'checkout', '-q', 'side')
  git(commit(root, 'a.c'), 'merge', '-q', '--no-edit', '-Xtheirs', '@{-1}')
  const mark = join(root, '../merged')
  const config = { 'log.diffMerges': 'remerge', 'merge.default': 'own', 'merge.own.driver': `touch '${mark}'` }
  for (const setting of Object.entries(config)) git(root, 'config', ...setting)
  expect((await historyOf(root)).log.commits.map(({ paths }) => paths)).toEqual([['a.c'], ['a.c']])
  expect(existsSync(mark)).toBe(false)
})

it('reads the log of a repository that asks for it in another encoding', async () => {
  const root = commit(commitAll(makeTree(FILES)), 'c/深/list.go')
  git(root, 'config', 'i18n.logOutputEncoding', 'UTF-16')
  expect((await historyOf(root)).log.commits).toEqual([{ age: 0, paths: ['c/深/list.go'] }])
})
