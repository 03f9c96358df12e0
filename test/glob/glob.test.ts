import { spawnSync } from 'node:child_process'
import { rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { buildGlobCommand, toWorkdirRelative } from '@deepseek-ai/dsh-tool-fs-search'
import fc from 'fast-check'
import { afterAll, describe, expect, it } from 'vitest'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { DiskThreads } from '../../src/glob/disk-threads.ts'
import { glob } from '../../src/glob/glob.ts'
import { readOpenings, SkipRules } from '../../src/glob/skip-rules.ts'
import { searchNotes } from '../../src/tools/glob-text.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { isWindows, makeUnreadableFolder, RIPGREP, withSlashes } from './support.ts'

const SKIPPED = DEFAULT_SETTINGS.globExcludeDirs
const threads = new DiskThreads()
afterAll(() => threads.dispose())

function search(workspace, args, options = {}, signal = new AbortController().signal) {
  return glob(args, { ripgrep: RIPGREP, threads, workspace, skipped: SKIPPED, maxOutputBytes: 1e6, ...options }, signal)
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
  const last = fc.constantFrom(...names, '*', '**', '*.ts', '*.{ts,js}', '', '[', '[!a]*', 'src[!x]a.ts', ' ')
  const pattern = fc
    .tuple(fc.constantFrom('', '', '', '', '/', '!', '#'), fc.array(segment, { maxLength: 3 }), last)
    .map(([start, segments, name]) => start + [...segments, name].join('/'))
    .filter((text) => text.trim() !== '')
  const inside = ['.', 'src', './src/', 'src/dist', 'a b', '-x', '.git', 'a.ts', 'link', 'src/../dist']
  const path = fc.option(fc.constantFrom(...inside, '../outside', root, join(root, 'src'), dirname(root)), {
    nil: undefined,
    freq: 2,
  })

  it('lists the same files with include ["**"], for any pattern and path', async () => {
    let answers = 0
    const property = fc.asyncProperty(pattern, path, async (pattern, path) => {
      const wanted = builtIn(root, { pattern, path })
      const ours = found(root, { pattern, path, include: ['**'] })
      if (wanted) expect(await ours).toEqual(wanted)
      else await expect(ours).rejects.toThrow('not a valid glob')
      if (wanted?.length) answers++
    })
    await fc.assert(property, { seed: 6, numRuns: 400 })
    expect(answers).toBeGreaterThan(100)
  })

  it('gives the same answer without ripgrep, once it knows that a tree is small', async () => {
    let answers = 0
    const plainName = fc.constantFrom('*.ts', '*', '**', '*.{ts,js}', '文.md', '.*', 'dist', '*.', '{a,B}.*', '*s*')
    const plainFolder = fc.constantFrom('src', 'lib', '-x', '.git', '*', '**', '{src,lib}', '*c', '.')
    const plain = fc.tuple(fc.array(plainFolder, { maxLength: 3 }), plainName).map((parts) => parts.flat().join('/'))
    const property = fc.asyncProperty(fc.oneof(pattern, plain, plainName), path, async (pattern, path) => {
      threads.of(root).smallSearches.clear()
      const ask = (options) => search(root, { pattern, path }, options).catch(() => undefined)
      const first = await ask({})
      const second = await ask({ ripgrep: join(root, 'no-ripgrep') })
      if (second) expect(second).toEqual(first)
      if (second?.paths.length) answers++
    })
    await fc.assert(property, { seed: 6, numRuns: 300 })
    expect(answers).toBeGreaterThan(50)
  })

  it('prunes nothing that its rules would list', async () => {
    const opening = fc.array(fc.constantFrom('src', 'DIST', 'node_modules', 'a b', '**', '*', 'd?st', 'a.ts'), {
      minLength: 1,
      maxLength: 3,
    })
    const include = fc.array(
      opening.map((segments) => segments.join('/')),
      { maxLength: 2 },
    )
    const property = fc.asyncProperty(
      fc.constantFrom('*.ts', '!*.js', 'src/**', '*/*/*'),
      include,
      async (pattern, include) => {
        const rules = new SkipRules(SKIPPED, readOpenings(include, []))
        expect(await found(root, { pattern, include })).toEqual(
          builtIn(root, { pattern })?.filter((path) => rules.shows(path)),
        )
      },
    )
    await fc.assert(property, { seed: 6, numRuns: 120 })
  })
})

describe('skipped folders', () => {
  const [own, dist, webDist, a, aDist, b, top] = [
    'web/own.js',
    'dist/x.js',
    'web/Dist/x.js',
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
    expect(await found(workspace, { pattern: 'x' }, { skipped })).toEqual(['a/x', 'b/x', 'wé/x'])
    expect(await found(workspace, { pattern: 'É*/x', include: ['été'] }, { skipped })).toEqual(['ÉTÉ/x'])
  })

  it('follow the disk and the settings when a search is repeated', async () => {
    const root = makeTree(['a.js', 'dist/b.js'])
    const args = { pattern: '*.js' }
    expect(await found(root, args, { skipped: ['dist', 'out'] })).toEqual(['a.js'])
    writeFiles(root, ['out/c.js'])
    expect(await found(root, args, { skipped: ['dist', 'out'] })).toEqual(['a.js'])
    expect(await found(root, args, { skipped: ['obj', 'out'] })).toEqual(['a.js', 'dist/b.js'])
  })

  it('hold when their list is too long for a command line', async () => {
    const skipped = ['dist', ...Array.from({ length: 255 }, (_, n) => `${'name'.repeat(60)}${n}`)]
    expect(await found(root, { pattern: 'web/**' }, { skipped })).toEqual([own])
  })

  it.each([
    ['*.none', ['dist', 'node_modules', 'web/Dist']],
    ['web/**', ['web/Dist']],
    ['web/*.js', []],
  ])('are reported where %s could match', async (pattern, paths) => {
    const { skipped } = await search(root, { pattern })
    expect({ ...skipped, paths: skipped.paths.sort() }).toEqual({ paths, isComplete: true })
  })

  it('are all named by an empty answer in a large tree, and some by a list', async () => {
    const workspace = makeTree([
      ...Array.from({ length: 3100 }, (_, n) => `p${n}/`),
      'out/',
      'p1/deep/dist/app.js',
      'a',
    ])
    const notes = async (args) => searchNotes(args, await search(workspace, args))
    expect(await notes({ pattern: 'app.js' })).toEqual([
      'Skipped folders: out, p1/deep/dist. To search them, call again with include: ["out","dist"].',
    ])
    expect(await notes({ pattern: 'a' })).toEqual([
      'Skipped folders: out, and any like them deeper down. Name one in include to search it.',
    ])
  })
})

describe('glob', () => {
  it('lists the newest first', async () => {
    const root = makeTree(['a', 'b/c', 'd'])
    for (const [at, path] of ['d', 'a', 'b/c'].entries()) utimesSync(join(root, path), 1000 + at, 1000 + at)
    expect(withSlashes((await search(root, { pattern: '*' })).paths)).toEqual(['b/c', 'a', 'd'])
  })

  it('tells how to match a name with brackets', async () => {
    const root = makeTree(['app/[id]/page.tsx'])
    const args = { pattern: 'app/[id]/page.tsx' }
    expect(searchNotes(args, await search(root, args))).toEqual([expect.stringContaining('"[[]id]"')])
    expect(await found(root, { pattern: 'app/[[]id]/page.tsx' })).toEqual(['app/[id]/page.tsx'])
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
        unreadable: [expect.stringContaining('deep/')],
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

  it('lists all of a small tree that has grown large', async () => {
    const root = makeTree(['a.ts'])
    await search(root, { pattern: '*.ts' })
    writeFiles(
      root,
      Array.from({ length: 150 }, (_, n) => `d${n}/a.ts`),
    )
    expect(await found(root, { pattern: '*.ts' })).toHaveLength(151)
  })

  it('refuses more paths than it may hold', async () => {
    const searching = search(makeTree(['first', 'second']), { pattern: '*' }, { maxOutputBytes: 10 })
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
