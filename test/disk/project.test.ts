import { appendFileSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { closedFolders } from '../../src/disk/closed-folders.ts'
import { FolderReader, placeBelow } from '../../src/disk/folder-reader.ts'
import { Project, ROOT_PLACE } from '../../src/disk/project.ts'
import { isUnchanged, STALE, stampBeforeReading } from '../../src/disk/stamp.ts'
import { walkHere } from '../../src/disk/walk.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { commitAll, git, rulesFor } from './support.ts'

/** Every file by its standing, from a walk. Asking for each path alone must agree. */
async function standings(root: string, settings = {}) {
  const rules = rulesFor(root, settings)
  const found = { project: [], other: [] }
  await walkHere(new FolderReader(rules), ROOT_PLACE, ({ prefix, standing, files, otherFiles, folders }) => {
    found[standing].push(...files.map((name) => prefix + name))
    found.other.push(...otherFiles.map((name) => prefix + name))
    return folders.filter((folder) => folder.standing !== 'excluded')
  })
  for (const [standing, paths] of Object.entries(found)) {
    for (const path of paths) expect(new Project(rules).standingOf({ path, kind: 'file' }), path).toBe(standing)
  }
  return { project: found.project.sort(), other: found.other.sort() }
}

it('agrees with git on any tree, ignore files and force-added files', async () => {
  const name = fc.constantFrom('a', 'b', 'a.o', 'b.c', '[x]', 'x y', '文', '#h', '!n')
  const rule = fc.constantFrom(
    ...[
      'a',
      '/a',
      'a/',
      '*.o',
      '!a.o',
      '!a/',
      'a/b',
      '**/b.c',
      'a/**',
      '*',
      '!*/',
      '!b.c',
      '\\#h',
      '# a',
      '文',
      '[ab]',
    ],
  )
  const folder = fc.array(name, { maxLength: 2 }).map((names) => names.map((one) => `${one}/`).join(''))
  const files = fc.array(fc.tuple(folder, name), { minLength: 15, maxLength: 30 })
  const ignores = fc.array(fc.tuple(folder, fc.array(rule, { minLength: 1, maxLength: 4 })), { maxLength: 5 })
  const property = fc.asyncProperty(files, ignores, async (pairs, ignoreFiles) => {
    const contents = Object.fromEntries([
      ...pairs.map((pair) => [pair.join(''), '']),
      ...ignoreFiles.map(([at, lines]) => [`${at}.gitignore`, lines.join('\n')]),
    ])
    const all = Object.keys(contents)
    const paths = all.filter((path) => !all.some((other) => other.startsWith(`${path}/`)))
    const root = makeTree(Object.fromEntries(paths.map((path) => [path, contents[path]])))
    git(root, 'init', '-q')
    git(root, '--literal-pathspecs', 'add', '-f', ...paths.filter((_, at) => at % 5 === 0))
    const listed = git(root, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0').filter(Boolean)
    expect((await standings(root)).project).toEqual(listed.sort())
  })
  await fc.assert(property, { seed: 20261227, numRuns: 60, endOnFailure: true })
})

it.each(['/', '!', '!/', '/ '])('takes the rule %j for nothing, as git does', async (rule) => {
  const root = makeTree({ '.gitignore': 'out/', 'src/.gitignore': `${rule}\n`, 'src/a/b': '', 'src/out/c': '' })
  git(root, 'init', '-q')
  expect((await standings(root)).project).toEqual(
    git(root, 'ls-files', '--others', '--exclude-standard').trim().split('\n'),
  )
})

it('reads .gitignore and .ignore with no repository, as Windows saves them', async () => {
  const root = makeTree({
    '.gitignore': '\ufeff/[Tt]emp/\r\n*.log\r\n[z-a\r\nx\\',
    'src/.ignore': '!keep.log\r\ngen/\r\n',
    ...Object.fromEntries(['Temp/a', 'a.log', 'src/keep.log', 'src/gen/a', 'src/Temp/a'].map((path) => [path, ''])),
  })
  expect((await standings(root)).other).toEqual(['Temp/a', 'a.log', 'src/gen/a'])
})

it("follows the repository's core.ignorecase, for its rules and for a folder renamed only in case", async () => {
  const root = commitAll(makeTree(['Src/build/a.ts', 'Src/z.ts', 'b.ts']))
  renameSync(join(root, 'Src'), join(root, 'src'))
  writeFiles(root, { '.git/info/exclude': 'debug\nz.ts', Debug: '' })
  git(root, 'config', 'core.ignorecase', 'true')
  expect(await standings(root)).toEqual({ project: ['b.ts', 'src/build/a.ts', 'src/z.ts'], other: ['Debug'] })
  git(root, 'config', 'core.ignorecase', 'false')
  expect(await standings(root)).toEqual({ project: ['Debug', 'b.ts'], other: ['src/build/a.ts', 'src/z.ts'] })
})

it("reads a repository's top folder again when its config changes", async () => {
  const root = commitAll(makeTree(['a.ts']))
  const read = () => new FolderReader(rulesFor(root)).read(ROOT_PLACE, { isKept: true })
  const { stamp, watched } = await vi.waitUntil(() => read().stamp !== STALE && read(), { timeout: 10_000 })
  expect(isUnchanged(stamp, root, watched)).toBe(true)
  git(root, 'config', 'core.ignorecase', 'true')
  expect(isUnchanged(stamp, root, watched)).toBe(false)
})

it("keeps no listing that was read under another git index than its parent's", async () => {
  const root = commitAll(makeTree({ '.gitignore': '*.log', 'src/a.ts': '', 'src/b.log': '' }))
  const read = (place) => new FolderReader(rulesFor(root)).read(place, { isKept: true })
  const top = read(ROOT_PLACE)
  const src = placeBelow(
    top,
    top.folders.find(({ name }) => name === 'src'),
  )
  await vi.waitUntil(() => read(src).stamp !== STALE, { timeout: 10_000 })
  // After a `git reset` the parent's key is the old one again, and would vouch for this listing.
  git(root, 'add', '--force', 'src/b.log')
  expect(read(src)).toMatchObject({ files: ['a.ts', 'b.log'], stamp: STALE })
})

it.each(['ignorecase', 'IgnoreCase = "yes"', 'ignorecase =', 'ignorecase = true\nignorecase = off'])(
  'reads %j as git does',
  async (setting) => {
    const root = commitAll(makeTree({ '.gitignore': 'debug' }))
    appendFileSync(join(root, '.git/config'), `[core]\n${setting}\n`)
    writeFiles(root, ['Debug'])
    const isIgnored = git(root, 'status', '--porcelain').length === 0
    expect((await standings(root)).other).toEqual(isIgnored ? ['Debug'] : [])
  },
)

it('takes a folder that was deleted during a walk as empty, and one of a lost workspace as unreadable', () => {
  const root = makeTree(['now-a-file'])
  const reader = new FolderReader(rulesFor(root))
  const errorIn = (prefix) => reader.read({ ...ROOT_PLACE, prefix }).error
  expect([errorIn('deleted/'), errorIn('now-a-file/')]).toEqual([undefined, undefined])
  rmSync(root, { recursive: true })
  expect([errorIn(''), errorIn('deleted/')]).toEqual(['ENOENT', 'ENOENT'])
})

it('lets .ignore overrule the .gitignore beside it', async () => {
  const root = makeTree({ '.gitignore': '*.log', '.ignore': '!keep.log', 'a.log': '', 'keep.log': '' })
  expect((await standings(root)).other).toEqual(['a.log'])
})

it('reads no ignore file of over a megabyte', async () => {
  const root = makeTree({ '.gitignore': `*.log\n#${'x'.repeat(2 ** 20)}`, 'a.log': '' })
  expect((await standings(root)).other).toEqual([])
})

describe('folder names', () => {
  const files = ['src/build/plan.ts', 'node_modules/a.js', 'gen/a.ts', 'Build/a.ts']

  it('are guesses that tracked sources overrule, unless the user added them', async () => {
    const root = makeTree(files)
    expect((await standings(root)).other).toEqual(['node_modules/a.js', 'src/build/plan.ts'])
    commitAll(root)
    expect((await standings(root)).other).toEqual(['node_modules/a.js'])
    expect((await standings(root, { quietDirectories: ['GEN'] })).other).toEqual(['gen/a.ts'])
  })

  it('are no guess about a package of Java, which only an ignore file hides', async () => {
    const others = [
      'out/A.class',
      'src/main/java/build/A.java',
      'src/main/java/node_modules/a.js',
      'src/main/js/out/a.js',
    ]
    const packages = ['pay/src/test/kotlin/target/A.kt', 'src/main/java/shop/port/out/A.java']
    const root = makeTree([...others, ...packages])
    writeFiles(root, { '.gitignore': 'build/' })
    expect((await standings(root)).other).toEqual(others)
  })

  it.each([
    ['version 4', (root) => git(commitAll(root), 'update-index', '--index-version', '4')],
    ['with intent to add', (root) => git(root, 'init', '-q') + git(root, 'add', '-N', '.')],
    ['that is split', (root) => git(commitAll(root), 'update-index', '--split-index')],
    ['with SHA-256', (root) => commitAll(root, '--object-format=sha256')],
  ])('are overruled by an index %s', async (_, track) => {
    const root = makeTree([`${'long/'.repeat(40)}x`, ...files])
    track(root)
    expect((await standings(root)).other).toEqual(['node_modules/a.js'])
  })

  it('apply again when the index is damaged', async () => {
    const root = commitAll(makeTree(files))
    writeFileSync(join(root, '.git/index'), 'DIRC\0\0\0\x02\xff\xff\xff\xffjunk', 'latin1')
    expect((await standings(root)).other).toContain('src/build/plan.ts')
  })
})

it('takes submodules and nested clones for project, with their own rules, and a nested worktree for other', async () => {
  const root = commitAll(makeTree({ '.gitignore': '*.md\n', 'a.ts': '' }))
  git(root, 'worktree', 'add', '-q', 'wt')
  git(root, 'submodule', 'add', '-q', commitAll(makeTree(['doc.md'])), 'sub')
  writeFiles(root, ['clone/new.md', 'clone/secret'])
  git(join(root, 'clone'), 'init', '-q')
  writeFiles(root, { 'clone/.git/info/exclude': 'secret\n' })
  expect(await standings(root)).toEqual({
    project: ['.gitignore', '.gitmodules', 'a.ts', 'clone/new.md', 'sub/doc.md'],
    other: ['clone/secret', 'sub/.git', 'wt/.git', 'wt/.gitignore', 'wt/a.ts'],
  })
  expect((await standings(join(root, 'wt'))).other).toEqual(['.git'])
})

it("takes git's own files in a bare repository for other, and its worktrees and a tracked copy for project", async () => {
  const fixture = ['fixture.git/HEAD', 'fixture.git/objects/a', 'fixture.git/refs/a']
  const root = makeTree({ '.git': 'gitdir: ./.bare\n' })
  git(join(root, '..'), 'clone', '-q', '--bare', commitAll(makeTree(fixture)), join(root, '.bare'))
  git(root, 'worktree', 'add', '-q', 'work')
  git(root, 'worktree', 'add', '-q', '.bare/worktrees/topic/inner')
  const { project, other } = await standings(root)
  expect(project).toEqual(
    ['.bare/worktrees/topic/inner', 'work'].flatMap((top) => fixture.map((path) => `${top}/${path}`)),
  )
  expect(other).toContain('.bare/config')
  expect((await standings(join(root, '.bare'))).project).toEqual(fixture.map((path) => `worktrees/topic/inner/${path}`))
})

it('takes a further workspace of jj for other, and a repository of its own for project', async () => {
  const root = commitAll(makeTree(['a.ts']))
  writeFiles(root, ['second/.jj/repo', 'second/a.ts', 'own/.jj/repo/store/type', 'own/b.ts'])
  expect(await standings(root)).toEqual({ project: ['a.ts', 'own/b.ts'], other: ['second/a.ts'] })
})

it('reads a SHA-1 index in a repository that also keeps SHA-256 names', async () => {
  const root = commitAll(makeTree(['kept.log']))
  writeFiles(root, { '.gitignore': '*.log' })
  appendFileSync(join(root, '.git/config'), '[extensions]\n\tcompatObjectFormat = sha256\n')
  expect((await standings(root)).project).toEqual(['.gitignore', 'kept.log'])
})

it('takes a .git folder with no HEAD for no repository, below the workspace and at its top', async () => {
  const root = commitAll(makeTree({ '.gitignore': '*.o\n', 'pkg/build/plan.c': '' }))
  writeFiles(root, ['pkg/a.o'])
  mkdirSync(join(root, 'pkg/.git'))
  expect(await standings(root)).toEqual({ project: ['.gitignore', 'pkg/build/plan.c'], other: ['pkg/a.o'] })
  expect(await standings(join(root, 'pkg'))).toEqual({ project: ['build/plan.c'], other: ['a.o'] })
})

it('still takes a nested worktree for other once the repository has moved', async () => {
  const before = commitAll(makeTree(['a.ts']))
  git(before, 'worktree', 'add', '-q', 'wt')
  const root = join(before, '../moved')
  renameSync(before, root)
  expect(await standings(root)).toEqual({ project: ['a.ts'], other: ['wt/.git', 'wt/a.ts'] })
})

it('depends on the file that names a repository, which `git worktree repair` rewrites in place', () => {
  const project = new Project(rulesFor(makeTree({ 'wt/.git': 'gitdir: ../moved' })))
  const watched = []
  project.enter(
    project.placeOf('wt'),
    (name) => name === '.git',
    (file) => watched.push(file),
  )
  expect(watched).toContain(join(project.rules.root, 'wt', '.git'))
})

it("applies a repository's info/exclude in its linked worktree", async () => {
  const root = commitAll(makeTree(['a.ts']))
  git(root, 'worktree', 'add', '-q', '../second')
  writeFiles(root, { '.git/info/exclude': 'notes.txt\n', '../second/notes.txt': '' })
  expect((await standings(join(root, '../second'))).project).toEqual(['a.ts'])
})

it('applies the rules above a workspace, unless they ignore the workspace itself', async () => {
  const root = commitAll(
    makeTree({ '.gitignore': '*.o\n/tmp/\n', 'pkg/.gitignore': '/app/gen\n', 'pkg/app/build/a.c': '' }),
  )
  writeFiles(root, ['pkg/app/a.o', 'pkg/app/gen/a.c', 'tmp/ws/a.o'])
  expect(await standings(join(root, 'pkg/app'))).toEqual({ project: ['build/a.c'], other: ['a.o', 'gen/a.c'] })
  expect(await standings(join(root, 'tmp/ws'))).toEqual({ project: ['a.o'], other: [] })
})

it('keeps what git tracks in a workspace that the rules above it ignore', async () => {
  const root = commitAll(makeTree(['packages/app/build/plan.ts']))
  writeFiles(root, { '.gitignore': 'packages/*', 'packages/app/new.ts': '' })
  expect(await standings(join(root, 'packages/app'))).toEqual({ project: ['build/plan.ts', 'new.ts'], other: [] })
})

it('takes worktrees for the project, when the repository above tracks nothing in the workspace', async () => {
  const home = commitAll(makeTree(['.bashrc']))
  git(commitAll(makeTree(['a.ts'])), 'worktree', 'add', '-q', join(home, 'code/topic'))
  expect((await standings(join(home, 'code'))).project).toEqual(['topic/a.ts'])
})

it("excludes by the lists, and by this workspace's rules alone, whatever git tracks", async () => {
  const root = commitAll(makeTree(['a/x.meta', 'Lib/x', 'old/x', 'dist/x', 'src/dist/x', 'a.log', 'keep.log']))
  const workspaceRules = [
    { workspace: `${root}/`, hide: ['/dist', '*.LOG', '!keep.log'] },
    { workspace: join(root, 'src'), hide: ['*'] },
  ]
  const lists = { excludeInQuery: ['lib'], excludedDirectories: ['old'], excludeFilePatterns: ['*.meta'] }
  expect(await standings(root, { ...lists, workspaceRules })).toEqual({
    project: ['keep.log', 'src/dist/x'],
    other: [],
  })
})

// Windows makes a link to a file only for an administrator.
const makesLinks = process.platform !== 'win32'

it.each([
  ['an ignore file is edited in place', (root) => writeFiles(root, { '.gitignore': 'b\n' })],
  ['info/exclude is edited', (root) => writeFiles(root, { '.git/info/exclude': 'b\n' })],
  ['a file is force-added', (root) => git(root, 'add', '-f', 'sub/a')],
  ...(makesLinks ? [["a link's target appears", (root) => writeFiles(root, ['sub/target'])]] : []),
])("changes a folder's stamp when %s", async (_, change) => {
  const root = commitAll(makeTree({ '.gitignore': 'a\n', 'sub/a': '' }))
  if (makesLinks) symlinkSync(join(root, 'sub/target'), join(root, 'link'))
  await sleep(120)
  const { stamp, watched } = new FolderReader(rulesFor(root)).read(ROOT_PLACE, { isKept: true })
  expect(isUnchanged(stamp, root, watched)).toBe(true)
  change(root)
  expect(isUnchanged(stamp, root, watched)).toBe(false)
})

it.each([
  ['fine', 1_000_003.5, 40, 60],
  ['two-second', 1_000_000, 1900, 2200],
])('trusts no stamp that is taken within a tick of %s times', (_, time, within, after) => {
  onTestFinished(() => void vi.useRealTimers())
  const isStaleAt = (age) => {
    vi.setSystemTime(time + age)
    return stampBeforeReading({ mtimeMs: time, ctimeMs: time, ino: 1, size: 1, isDirectory: () => false }) === STALE
  }
  expect([isStaleAt(within), isStaleAt(after)]).toEqual([true, false])
})

it("leaves the kernel's folders shut, and on macOS those that raise a privacy prompt, unless one is the root", () => {
  expect([...closedFolders('/', 'linux', '/home/li')]).toEqual(['proc', 'sys', 'dev'])
  expect([...closedFolders('/', 'darwin', '/Users/li')]).toEqual(
    expect.arrayContaining(['Users/li/Desktop', 'Volumes', 'dev']),
  )
  expect([...closedFolders('/Users/li', 'darwin', '/Users/li')]).toEqual(
    expect.arrayContaining(['Documents', 'Library']),
  )
  expect([...closedFolders('/Users/li/Documents', 'darwin', '/Users/li')]).toEqual([])
  expect([...closedFolders('/home/li', 'linux', '/home/li')]).toEqual([])
})
