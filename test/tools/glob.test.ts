import { spawnSync } from 'node:child_process'
import { existsSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { buildGlobCommand, toWorkdirRelative } from '@deepseek-ai/dsh-tool-fs-search'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { git } from '../support/cases.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import {
  filled,
  isWindows,
  makeRepository,
  makeUnreadableFolder,
  RIPGREP,
  toolsForSuite,
  withSlashes,
} from './support.ts'

const tools = toolsForSuite()

function search(workspace, { pattern, ...args }, settings = {}, signal = undefined) {
  tools.configure(settings)
  return tools.glob(workspace, pattern, args, { signal, isProgram: true })
}

async function found(workspace, args, options = {}) {
  return withSlashes((await search(workspace, args, options)).paths).sort()
}

/** What the built-in tool lists, from its own command line; `undefined` when it fails. */
function builtIn(workspace, args) {
  const { status, stdout } = spawnSync(RIPGREP, ['--no-config', ...buildGlobCommand(args)], {
    cwd: workspace,
    encoding: 'utf8',
  })
  const paths = stdout.split('\n').filter(Boolean)
  return status === 2 ? undefined : withSlashes(paths.map((path) => toWorkdirRelative(path, workspace))).sort()
}

describe('beside the built-in glob', () => {
  const folders = ['src', 'dist', 'a b', '.git', 'node_modules']
  const names = ['a.ts', 'B.js', '.env', '文.md', 'dist']
  const nested = folders.flatMap((top) => [top, ...folders.flatMap((next) => [`${top}/${next}`, `${top}/${next}/src`])])
  const files = nested.flatMap((folder) => names.slice(0, -1).map((name) => `${folder}/${name}`))
  const root = makeTree([...files, 'a.ts', 'lib/dist', 'lib/.git', '-x/a.ts'])
  writeFiles(dirname(root), ['outside/src/a.ts', 'outside/B.js'])
  symlinkSync(join(root, 'src'), join(root, 'link'), 'junction')

  const segment = fc.constantFrom(...folders, '*', '**', '{src,dist}', 's?c', '[a-s]*', '.', '..', '{src/src,lib}')
  const last = fc.constantFrom(...names, '*', '**', '*.ts', '*.{ts,js}', '', '[', '[!a]*')
  const pattern = fc
    .tuple(fc.constantFrom('', '', '', '', '/', '!'), fc.array(segment, { maxLength: 3 }), last)
    .map(([start, segments, name]) => start + [...segments, name].join('/'))
    .filter((text) => text.trim() !== '')
  const inside = ['.', 'src', './src/', 'src/dist', 'a b', '-x', '.git', 'a.ts', 'link']
  const path = fc.option(fc.constantFrom(...inside, root, join(root, 'src')), {
    nil: undefined,
    freq: 2,
  })

  it('lists the same files with include ["**"], whenever that finds any', async () => {
    let answers = 0
    const property = fc.asyncProperty(pattern, path, async (pattern, path) => {
      const wanted = builtIn(root, { pattern, path })
      if (!wanted?.length) return
      expect(await found(root, { pattern, path, include: ['**'] })).toEqual(wanted)
      answers++
    })
    await fc.assert(property, { seed: 6, numRuns: 400 })
    expect(answers).toBeGreaterThan(100)
  })
})

describe('skipped folders', () => {
  const [own, dist, webDist, a, aDist, b, top] = [
    'web/own.js',
    'dist/x.js',
    'web/dist/x.js',
    'node_modules/a/x.js',
    'node_modules/a/dist/x.js',
    'node_modules/b/x.js',
    'node_modules/x.js',
  ]
  const root = makeTree([own, dist, webDist, a, aDist, b, top, '.git/x.js'])

  it.each([
    [undefined, []],
    [['**'], [dist, webDist, a, aDist, b, top]],
    [['dist'], [dist, webDist]],
    [['**/dist/**'], [dist, webDist]],
    [['dist/**'], [dist]],
    [['node_modules/a/**'], [a, aDist]],
    [
      [' ".\\Node_Modules\\a\\" ', ''],
      [a, aDist],
    ],
    [[join(root, 'node_modules', 'b')], [b]],
    [['{dist,node_modules/b}/**'], [dist, b]],
    [['node_modules/*/dist'], [aDist]],
    [['.git', '*.ts', 'nowhere/**'], []],
  ])('include %j opens only what it names', async (include, opened) => {
    expect(await found(root, { pattern: '*.js', include })).toEqual([own, ...opened].sort())
  })

  it.each([
    [{ pattern: 'node_modules/a/**' }, [aDist, a]],
    [{ pattern: '{web,dist}/*.js' }, [dist, own]],
    [{ pattern: '*.js', path: 'node_modules/a' }, [aDist, a]],
    [{ pattern: '*.js', path: 'web', include: ['web/dist/**'] }, [webDist, own]],
    [{ pattern: '*.js', path: 'web', include: ['dist/**'] }, [webDist, own]],
    [{ pattern: '*.js', path: '.git' }, []],
  ])('%j opens the folder that it names', async (args, paths) => {
    expect(await found(root, args)).toEqual(paths)
  })

  it('are folders below the searched root, and never files', async () => {
    const workspace = join(makeTree(['build/app/build', 'build/app/dist.js', 'build/app/out/x']), 'build', 'app')
    expect(await found(workspace, { pattern: '*' })).toEqual(['build', 'dist.js'])
    expect(await found(workspace, { pattern: '*', path: workspace })).toEqual(['build', 'dist.js'])
  })

  it('take names and patterns in any case and script, with all else literal', async () => {
    const workspace = makeTree(['ÉTÉ/x', 'cmake-build/x', '[a]/x', '{b,c}/x', 'a/x', 'b/x', 'vé/x', 'wé/x'])
    const skipped = ['été', 'CMAKE-*', '[a]', '{b,c}', 'v?', 'w??']
    expect(await found(workspace, { pattern: 'x' }, { globExcludeDirs: skipped })).toEqual(['a/x', 'b/x', 'wé/x'])
    expect(await found(workspace, { pattern: 'É*/x', include: ['été'] }, { globExcludeDirs: skipped })).toEqual([
      'ÉTÉ/x',
    ])
  })

  it('are none that git ignores either, when the list is empty', async () => {
    const root = makeTree({ '.gitignore': 'dist/\ngen/', 'a.js': '', 'dist/b.js': '', 'gen/c.js': '', 'tmp/d.js': '' })
    const among = (globExcludeDirs) => found(root, { pattern: '*.js' }, { globExcludeDirs, excludeInQuery: ['tmp'] })
    expect(await among(['out'])).toEqual(['a.js'])
    expect(await among([])).toEqual(['a.js', 'dist/b.js', 'gen/c.js'])
    expect(await among(['out'])).toEqual(['a.js'])
  })

  it('follow the disk and the settings when a search is repeated', async () => {
    const root = makeTree(['a.js', 'dist/b.js'])
    const args = { pattern: '*.js' }
    expect(await found(root, args, { globExcludeDirs: ['dist', 'out'] })).toEqual(['a.js'])
    writeFiles(root, ['out/c.js'])
    expect(await found(root, args, { globExcludeDirs: ['dist', 'out'] })).toEqual(['a.js'])
    expect(await found(root, args, { globExcludeDirs: ['obj', 'out'] })).toEqual(['a.js', 'dist/b.js'])
  })

  it.each([
    [
      '*.none',
      [
        'Skipped folders: dist, node_modules, web/dist. To search them, call again with include: ["dist","node_modules"].',
      ],
    ],
    ['web/**', ['Skipped folders: dist. Name one in include to search it.']],
    ['web/*.js', []],
  ])('are reported where %s could match', async (pattern, notes) => {
    expect((await search(root, { pattern })).notes).toEqual(notes)
  })

  it('are not the sources about vendors, which share a name with copied libraries', async () => {
    const parents = ['app/Http/Controllers', 'app/views', 'pages/api', 'src/main/java/shop', 'web/src/pages/admin']
    const own = parents.map((parent) => `${parent}/vendor/a`)
    const copied = ['vendor', 'src/vendor', 'api/vendor', 'src/services/pay/vendor', 'src/modules/js/map/vendor']
    const root = makeRepository([...own, ...copied.map((folder) => `${folder}/a`), 'src/services/pay/go.mod'])
    git(root, 'add', '.')
    writeFiles(root, ['src/api/vendor/a'])
    expect(await found(root, { pattern: 'a' })).toEqual(own)
  })

  it("follow the project's rules, while ignored files in its folders are listed", async () => {
    const root = makeRepository({
      '.gitignore': '/data\n*.log\nnode_modules',
      'build/a': '',
      'vendor/a': '',
      'data/a': '',
      'gen/a': '',
      'a.log': '',
    })
    git(root, 'add', 'build', 'vendor', '.gitignore')
    git(root, 'commit', '-m', 'First')
    git(root, 'worktree', 'add', '--detach', 'wt')
    writeFiles(root, ['wt/node_modules/a'])
    const settings = { workspaceRules: [{ workspace: root, hide: ['/gen'] }] }
    expect(await found(root, { pattern: 'a*' }, settings)).toEqual(['a.log', 'build/a'])
    expect((await search(root, { pattern: 'a*' }, settings)).notes[0]).toContain('data, gen, vendor, wt')
    expect(await found(root, { pattern: '{data,gen}/*' }, settings)).toEqual(['data/a', 'gen/a'])
    expect(await found(root, { pattern: 'wt/build/*' })).toEqual(['wt/build/a'])
    expect(await found(root, { pattern: 'a', path: 'wt' })).toEqual(['wt/build/a'])
  })

  it('open by 256 entries of include', async () => {
    const include = [...Array.from({ length: 255 }, (_, n) => `**/p${n}/*/x*`), 'dist']
    expect(await found(root, { pattern: '*.js', include })).toEqual([dist, webDist, own])
  })
})

describe('a pattern that matches nothing as written', () => {
  const root = makeTree(['src/ui/a.ts', 'docs/README.MD', 'app/[id]/page.tsx', 'pkg/api/src/b.ts', 'x/dist/c.js'])
  const outside = join(dirname(root), 'out[side]')
  writeFiles(outside, ['guide.md'])
  symlinkSync(outside, join(root, 'shared'), 'junction')
  symlinkSync(root, join(root, 'src', 'up'), 'junction')

  it.each([
    [{ pattern: '**/readme.md' }, 'docs/README.MD', 'in any case'],
    [{ pattern: '.\\SRC\\**\\*.ts' }, 'src/ui/a.ts', 'as "/", and without "./", and in any case'],
    [{ pattern: ' "src/ui/*" ' }, 'src/ui/a.ts', 'without its quotes'],
    [{ pattern: 'app/[id]/*.tsx' }, 'app/[id]/page.tsx', 'brackets as text'],
    [{ pattern: 'src/*.ts', path: 'pkg/api' }, 'pkg/api/src/b.ts', 'from path'],
    [{ pattern: '{./src,./lib}/ui/*' }, 'src/ui/a.ts', 'without "./"'],
    [{ pattern: 'src//ui/./*.ts' }, 'src/ui/a.ts', 'without "//"'],
    [{ pattern: 'docs/../src/ui/*.ts' }, 'src/ui/a.ts', '"/../"'],
    ...['@(tsx|jsx)', '+(tsx|jsx)', '(tsx|jsx)', '[jt]s?(x)'].map((ending) => [
      { pattern: `app/**/*.${ending}` },
      'app/[id]/page.tsx',
      '(a|b) as {a,b}',
    ]),
    [{ pattern: 'docs/' }, 'docs/README.MD', "folder's name"],
    [{ pattern: 'dist' }, 'x/dist/c.js', "folder's name"],
    [{ pattern: 'shared/*.md' }, 'shared/guide.md', 'through a link'],
    [{ pattern: '**/up/**/a.ts' }, 'src/up/src/ui/a.ts', 'through a link'],
    [{ pattern: join(root, 'app', '[id]', '*') }, 'app/[id]/page.tsx', 'on the disk'],
    [{ pattern: join(outside, '*.md') }, withSlashes([join(outside, 'guide.md')])[0], 'on the disk'],
    [{ pattern: `${join(root, 'docs')}/` }, 'docs/README.MD', 'on the disk'],
    [{ pattern: '../ui/*.ts', path: 'src/ui' }, 'src/ui/a.ts', 'on the disk'],
  ])('%j is read as it was meant, and says so', async (args, path, how) => {
    const { paths, notes } = await search(root, args)
    expect([withSlashes(paths), notes[0]]).toEqual([[path], expect.stringContaining(how)])
  })

  it('gives way to the strict reading, wherever that matches', async () => {
    const root = makeTree(['README', 'a/readme/x', 'z/z/readme'])
    expect(await search(root, { pattern: 'readme' })).toMatchObject({
      paths: [join('z', 'z', 'readme')],
      notes: [expect.stringContaining('another case: README.')],
    })
  })

  it.each(['src/**/!(*.test).ts', '!(*.test).ts'])('says that %s has no negated group', async (pattern) => {
    expect((await search(root, { pattern })).text).toContain('A glob has no "!(…)"')
  })

  it('names the links that it did not follow', async () => {
    expect((await search(root, { pattern: 'guide.md' })).text).toMatch(/Linked folders were not followed: shared/)
  })
})

describe('glob', () => {
  it('lists the newest first', async () => {
    const root = makeTree(['a', 'b/c', 'd'])
    for (const [at, path] of ['d', 'a', 'b/c'].entries()) utimesSync(join(root, path), 1000 + at, 1000 + at)
    expect(withSlashes((await search(root, { pattern: '*' })).paths)).toEqual(['b/c', 'a', 'd'])
  })

  it.each(['NFC', 'NFD'])('matches composed, decomposed and mixed names from a pattern in %s', async (form) => {
    const files = [`a/${'été'.normalize('NFD')}/über.md`, `b/été/${'über.md'.normalize('NFD')}`, 'c/été/über.md']
    expect(await found(makeTree([...files, 'd/ete/uber.md']), { pattern: '*/été/über.md'.normalize(form) })).toEqual(
      files,
    )
  })

  it.each(['"my docs/sub"', 'my docs\\sub', ' my docs/sub\r\n'])('reads the path %j as it was meant', async (path) => {
    expect(await found(makeTree(['my docs/sub/a', 'b']), { pattern: '*', path })).toEqual(['my docs/sub/a'])
  })

  it.skipIf(isWindows)('keeps names with newlines and invalid UTF-8 whole', async () => {
    const root = makeTree(['a\nb.txt'])
    writeFileSync(Buffer.concat([Buffer.from(`${root}/c`), Buffer.from([0xff]), Buffer.from('.txt')]), '')
    for (const _call of ['first', 'repeated'])
      expect(await found(root, { pattern: '*.txt' })).toEqual(['a\nb.txt', 'c\ufffd.txt'])
  })

  it.skipIf(isWindows)('reports an unreadable folder, and lists the rest', async () => {
    const root = makeTree(['a.ts'])
    makeUnreadableFolder(root, 'deep')
    for (const _call of ['first', 'repeated'])
      expect(await search(root, { pattern: '*.ts' })).toMatchObject({
        paths: ['a.ts'],
        notes: [expect.stringContaining('unreadable: deep/')],
      })
  })

  it.each([
    [{ pattern: ' ' }, 'must not be empty'],
    [{ pattern: 'a'.repeat(1025) }, 'the limit is 1024'],
    [{ pattern: 'a\0' }, 'NUL'],
    [{ pattern: '{a' }, 'not a valid glob'],
    [{ pattern: '*', path: 'nowhere' }, 'nowhere'],
    [{ pattern: '*', include: ['{a,b}'.repeat(100)] }, 'at most 256'],
  ])('refuses bad input by its cause: %#', async (args, cause) => {
    await expect(search(makeTree(['a']), args)).rejects.toThrow(cause)
  })

  it('gives a model a bounded value, and says so when the rest could not be saved', async () => {
    const root = makeTree(Array.from({ length: 2010 }, (_, n) => `f${n}`))
    const { paths, total, notes } = await tools.glob(root, '*')
    expect([paths.length, total, notes]).toEqual([
      2000,
      2010,
      [expect.stringMatching(/100 of 2010 .* could not be saved/)],
    ])
    expect(await found(root, { pattern: '*' })).toHaveLength(2010)
  })

  it('refuses more paths than it may hold', async () => {
    const searching = search(makeTree(['first', 'second']), { pattern: '*' }, { rawOutputMaxBytes: 10 })
    await expect(searching).rejects.toThrow('narrow pattern or path')
  })

  it('stops when it is cancelled', async () => {
    await expect(
      search(makeTree(['a']), { pattern: '*' }, {}, AbortSignal.abort(new Error('cancelled'))),
    ).rejects.toThrow('cancelled')
  })

  it('says that the workspace is gone, and answers once it is back', async () => {
    const root = makeTree(['old'])
    rmSync(root, { recursive: true })
    await expect(search(root, { pattern: '*' })).rejects.toThrow('workspace folder does not exist')
    writeFiles(root, ['new'])
    expect(await found(root, { pattern: '*' })).toEqual(['new'])
  })
})

describe('the note on skipped folders', () => {
  const root = makeRepository({
    '.gitignore': 'dist\n{{*',
    ...filled(['dist/a.js', '{{slug}}/b.js', 'node_modules/c']),
  })

  it.each(['dist', '**/dist'])('does not call the folder skipped that %j lists', async (pattern) => {
    const { paths, notes } = await tools.glob(root, pattern)
    expect(withSlashes(paths)).toEqual(['dist/a.js'])
    expect(notes.at(-1)).toMatch(/^Skipped folders: node_modules, {{slug}}\./)
  })

  it("opens a template's folder by the name that it advised", async () => {
    const include = JSON.parse(/include: (.*)\.\)/.exec((await tools.glob(root, 'b.js')).text)[1])
    expect(withSlashes((await tools.glob(root, 'b.js', { include })).paths)).toEqual(['{{slug}}/b.js'])
  })
})

// Where case counts, a link stands for the second spelling.
it('knows what git tracks below a path in another case', async () => {
  const root = makeRepository(['src/build/tool.ts'])
  git(root, 'add', '.')
  if (!existsSync(join(root, 'SRC'))) symlinkSync('src', join(root, 'SRC'))
  expect(withSlashes((await tools.glob(root, '*.ts', { path: 'SRC' })).paths)).toEqual(['src/build/tool.ts'])
})

it('follows a repository that is made above the workspace', async () => {
  const top = makeTree(['app/gen/a.ts', 'app/b.ts'])
  const pathsNow = async () => withSlashes((await tools.glob(join(top, 'app'), '*.ts')).paths).sort()
  // A folder that has just changed is read anew in any case.
  await sleep(100)
  expect(await pathsNow()).toEqual(['b.ts', 'gen/a.ts'])
  git(top, 'init', '--quiet')
  writeFiles(top, { '.gitignore': 'gen/' })
  expect(await pathsNow()).toEqual(['b.ts'])
})

it("shows every path that glob's page has room for", async () => {
  tools.configure({ globMaxResults: 3000 })
  const { text } = await tools.glob(makeTree(Array.from({ length: 2100 }, (_, at) => `f${at}`)), '*')
  expect(text.split('\n')).toHaveLength(2100)
})
