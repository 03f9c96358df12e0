import { chmodSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { searchContents } from '../../src/ripgrep/contents.ts'
import { git } from '../support/cases.ts'
import { processes } from '../support/leftovers.ts'
import { makeTree, withoutRoot, writeFiles } from '../support/tree.ts'
import { filled, grepRequest, isWindows, makeRepository, placeOf, toolsForSuite, withSlashes } from './support.ts'

const fff = toolsForSuite()

describe('path', () => {
  const folders = ['a b', 'axb', '[id]', 'i', '文\u3000档', '{a,i}', '!(x)', 'src', 'x/src', 'src2']
  const ignored = ['node_modules/left/dist/f', 'src/debug.log', 'src/dist/f', '.env']
  const root = makeRepository({
    ...filled([...folders.map((folder) => `${folder}/f`), ...ignored]),
    '.gitignore': 'node_modules/\ndist/\n*.log\n.env\n',
  })

  it.each(folders)('keeps to the folder %j', async (path) => {
    expect(await fff.grep(root, 'needle', { path })).toMatchObject({
      totalFiles: 1,
      items: [{ path: join(path, 'f') }],
    })
  })

  it.each([
    ['node_modules/left', 'node_modules/left/dist/f'],
    ['src/dist', 'src/dist/f'],
    ['src/debug.log', 'src/debug.log'],
    ['.env', '.env'],
    ['"src\\f"', 'src/f'],
    [join(root, 'src'), 'src/f'],
  ])('reaches %j', async (path, file) => {
    expect(await fff.places(root, 'needle', { path })).toEqual([`${file}:1`])
    expect(await fff.paths(root, '*', { path, useGlob: true })).toEqual([file])
  })

  it("obeys the repository's ignore file in a workspace below its top", async () => {
    expect(await fff.places(join(root, 'src'), 'needle')).toEqual(['f:1'])
  })

  it('gives absolute paths outside the workspace, and keeps the spelling of a link', async () => {
    writeFiles(dirname(root), filled(['outside/f']))
    symlinkSync(join(dirname(root), 'outside'), join(root, 'link'), 'junction')
    expect((await fff.grep(root, 'needle', { path: '../outside' })).items[0].path).toBe(
      join(dirname(root), 'outside', 'f'),
    )
    expect(await fff.places(root, 'needle', { path: 'link' })).toEqual(['link/f:1'])
  })

  it.each([false, true])(
    'alone leads through a linked folder, which is named, with followLinks %s',
    async (followLinks) => {
      const root = makeTree()
      symlinkSync(makeTree(filled(['f'])), join(root, 'link'), 'junction')
      fff.configure({ followLinks })
      expect((await fff.grep(root, 'needle')).text).toMatch(/^Found no .*Linked folders were not followed: link\./s)
    },
  )

  it('starts from basePath when that is set', async () => {
    fff.configure({ basePath: join(root, 'x') })
    expect(await fff.grep(makeTree(), 'needle')).toMatchObject({
      base: join(root, 'x'),
      items: [{ path: join('src', 'f') }],
    })
    fff.configure({ basePath: 'nowhere' })
    await expect(fff.grep(root, 'needle')).rejects.toThrow('basePath is not a folder')
  })

  it("opens a folder of the user's exclusions, which is otherwise left out and named", async () => {
    const unity = makeTree(filled(['Library/a/f', 'x/LIBRARY/f', 'Library.txt', 'LibraryBeta/f', 'cmake-out/f']))
    fff.configure({ excludeInQuery: ['library', 'cmake-*'] })
    expect(await fff.places(unity, 'needle')).toEqual(['Library.txt:1', 'LibraryBeta/f:1'])
    expect((await fff.grep(unity, 'needle')).text).toMatch(/excluded by the user's settings: .*Library.*LIBRARY/)
    expect(await fff.places(unity, 'needle', { path: 'Library' })).toEqual(['Library/a/f:1'])
  })

  it('leaves out an excluded folder in any script, case and Unicode form, however long its name', async () => {
    const long = 'сгенерированные_промежуточные_файлы_сборки'
    const hidden = [
      `${long.toUpperCase()}/a/f`,
      `x/${long}/f`,
      'CAFÉ 1/f'.normalize('NFD'),
      '보고서/f'.normalize('NFD'),
    ]
    const root = makeTree(filled([...hidden, `${long}2/f`, 'cafe 1/f']))
    fff.configure({ excludeInQuery: [long, 'café*', '보고서'] })
    expect(await fff.places(root, 'needle')).toEqual(['cafe 1/f:1', `${long}2/f:1`])
  })
})

describe('lines', () => {
  it.each(['invoiceTotl', 'invoiiceTotal', 'invocieTotal', 'nvoiceTotal', 'inv😀iceTtal', 'invoiceTotal'])(
    'mark no more and no less than the near match %s',
    async (word) => {
      const { items } = await fff.grep(makeTree({ f: `😀 the ${word} x` }), 'invoiceTotal', { mode: 'fuzzy' })
      expect(items[0].line.slice(...items[0].ranges[0])).toBe(word)
    },
  )

  it('come with their context, at the edges of a CRLF file too', async () => {
    const { items } = await fff.grep(makeTree({ f: '\ufeffhit\r\n\r\nb\r\nhit\r\n' }), 'hit', {
      beforeContext: 2,
      afterContext: 2,
    })
    expect(items).toEqual([
      { path: 'f', lineNumber: 1, line: 'hit', ranges: [[0, 3]], before: [], after: ['', 'b'] },
      { path: 'f', lineNumber: 4, line: 'hit', ranges: [[0, 3]], before: ['', 'b'], after: [] },
    ])
  })

  it.each([
    ['plain', 'needle'],
    ['regex', 'ne+dle'],
  ])('are cut around a %s match when long', async (mode, query) => {
    const { items } = await fff.grep(makeTree({ f: `${'文'.repeat(900)}Needle${'😀'.repeat(900)}` }), query, { mode })
    expect(items[0].line).toMatch(/^…文{60}Needle(😀){50,150}…$/u)
    expect(items[0].line.slice(...items[0].ranges[0])).toBe('Needle')
  })

  it('are cut as context too', async () => {
    const { items } = await fff.grep(makeTree({ f: `hit\n${'x'.repeat(5000)}` }), 'hit', { afterContext: 1 })
    expect(items[0].after).toEqual([`${'x'.repeat(600)}…`])
  })

  it('are marked when they look like definitions', async () => {
    const definitions = [
      'class Tax {',
      'export async function tax() {',
      '  def tax(self):',
      'pub(crate) fn tax()',
      'func (r R) tax() {',
      '  public static List<int> Tax(int a)',
      'export const tax = 1',
    ]
    const uses = ['tax()', '  return new Tax()', '// the class tax', 'import { tax } from "x"', '  type: tax,']
    const { items } = await fff.grep(makeTree({ f: [...definitions, ...uses].join('\n') }), 'tax', {
      classifyDefinitions: true,
    })
    expect(items.map(({ isDefinition }) => isDefinition)).toEqual([
      ...definitions.map(() => true),
      ...uses.map(() => false),
    ])
  })
})

describe('the project', () => {
  it('holds force-added files and tracked build folders, and says which folders it left out', async () => {
    const tracked = ['.github/ci', 'out/kept', 'src/build/plan', 'x.ini']
    const root = makeRepository({ ...filled([...tracked, 'out/made', 'y.ini']), '.gitignore': '/out\n*.ini' })
    git(root, 'add', '-f', '.gitignore', ...tracked)
    git(root, 'commit', '-m', 'First')
    git(root, 'worktree', 'add', '--detach', 'wt')
    const { items, notes } = await fff.grep(root, 'needle', { output: 'files' })
    expect(withSlashes(items.map(({ path }) => path))).toEqual(tracked)
    expect(notes).toEqual([expect.stringContaining('worktrees were left out: wt.')])
    expect((await fff.grep(root, 'absent')).text).toMatch(/Git-ignored .*y\.ini/)
    writeFiles(root, filled(['wt/y.ini']))
    expect(await fff.places(root, 'needle', { path: 'wt' })).toEqual(tracked.map((path) => `wt/${path}:1`))
  })

  it('holds a new build folder in a repository; elsewhere the answer names it', async () => {
    const files = filled(['a', 'src/build/b'])
    expect(await fff.places(makeRepository(files), 'needle')).toEqual(['a:1', 'src/build/b:1'])
    expect((await fff.grep(makeTree(files), 'needle')).text).toMatch(
      /^Found 1 .*build folders were left out: src.build/s,
    )
  })

  it('holds all of a folder that ignores itself, when path names it', async () => {
    const root = makeRepository({ ...filled(['env/a', 'env/lib/b']), 'env/.gitignore': '*' })
    expect(await fff.places(root, 'needle')).toEqual([])
    expect(await fff.places(root, 'needle', { path: 'env' })).toEqual(['env/a:1', 'env/lib/b:1'])
    expect(await fff.places(root, 'needle', { path: 'env/lib' })).toEqual(['env/lib/b:1'])
  })

  it('lacks what workspaceRules hide', async () => {
    const root = makeTree(filled(['a', 'b', 'c.snap', 'gen/d']))
    fff.configure({ workspaceRules: [{ workspace: root, hide: ['*.snap', '/gen'] }] })
    expect(await fff.places(root, 'needle')).toEqual(['a:1', 'b:1'])
    expect(await fff.places(root, 'needle', { path: 'gen' })).toEqual(['gen/d:1'])
    expect((await fff.grep(root, 'needle', { path: makeTree(filled(['e.snap'])) })).totalMatched).toBe(1)
  })

  it('names what the settings hide, when nothing else matches', async () => {
    const root = makeTree(filled(['a.snap', 'b.meta']))
    fff.configure({ workspaceRules: [{ workspace: root, hide: ['*.snap'] }], excludeFilePatterns: ['*.meta'] })
    expect((await fff.grep(root, 'needle')).text).toMatch(/^Found no .*settings: a\.snap, b\.meta/s)
  })

  it('is searched whole when its paths are too long for one command', async () => {
    const paths = Array.from({ length: 2000 }, (_, n) => `${'x'.repeat(150)}${n}.ts`)
    const root = makeTree(filled([...paths, 'other.md']))
    expect((await fff.grep(root, 'needle', { include: '*.ts' })).totalMatched).toBe(2000)
  })
})

describe('include and exclude', () => {
  const [a, test, page, chart, md] = ['src/a.ts', 'src/test/a.ts', 'src/[id]/p.tsx', 'lib/chart.ts/x.css', 'R.MD']
  const root = makeTree(filled([a, test, page, chart, md]))

  it.each([
    [{ include: '*.ts' }, [a, test]],
    [{ include: '*.{tsx,md}' }, [page, md]],
    [{ include: 'src\\*.ts' }, [a]],
    [{ include: join(root, 'src', '*.ts') }, [a]],
    [{ include: 'src/[id]/*' }, [page]],
    [{ include: 'lib/' }, [chart]],
    [{ include: 'src/*/' }, [test, page]],
    [{ include: '*.ts/' }, [chart]],
    [{ include: '{l*/,src\\t*/}' }, [chart, test]],
    [{ exclude: '*.ts/' }, [a, test, page, md]],
    [{ include: '*.@(tsx|md)' }, [page, md]],
    [{ include: '{./lib,./src//test}' }, [chart, test]],
    [{ include: 'test/*.ts', path: 'src' }, [test]],
    [{ include: 'src/test/*.ts', path: 'src' }, [test]],
    [{ include: '*.ts', exclude: 'test' }, [a]],
    [{ include: ['*.ts', '!**/test/**'] }, [a]],
    [{ exclude: 'src/**,*.css' }, [md]],
    ...['.', './', '.\\', root, `${root}/`].map((include) => [{ include }, [a, test, page, chart, md]]),
    [{ include: join(root, 'src'), path: 'src' }, [a, test, page]],
  ])('%j keeps what it means', async (args, paths) => {
    expect(await fff.places(root, 'needle', args)).toEqual(paths.map((path) => `${path}:1`).sort())
  })

  it.each(['app/[user-id]/*.tsx', 'app/\\[user-id\\]/*.tsx', '**/[user-id]'])('take %s for a name', async (include) => {
    const root = makeTree(filled(['app/[user-id]/page.tsx', 'app/u/page.tsx']))
    expect(await fff.places(root, 'needle', { include })).toEqual(['app/[user-id]/page.tsx:1'])
    expect((await fff.glob(root, '!app/[user-id]/*.tsx')).paths).toEqual([join('app', 'u', 'page.tsx')])
  })

  it('say that they have no negated group', async () => {
    expect((await fff.grep(root, 'needle', { include: '!(*.test).ts' })).text).toContain('A glob has no "!(…)"')
  })

  it('say when they left no file', async () => {
    expect((await fff.grep(root, 'needle', { include: '*.py' })).text).toContain('No file passed include')
  })
})

describe('options', () => {
  const root = makeTree({ a: 'Hit\n', b: 'hit\nhit hit\n', c: 'f(x\n' })

  it.each([
    ['hit', undefined, 3],
    ['Hit', undefined, 1],
    ['Hit', true, 3],
    ['hit', false, 2],
  ])('%s with ignoreCase %s matches %i lines', async (query, ignoreCase, total) => {
    expect((await fff.grep(root, query, { ignoreCase })).totalMatched).toBe(total)
  })

  it('count the lines of each file, most first', async () => {
    const { text, meta } = await fff.grep(root, 'hit', { output: 'count' })
    expect(text).toMatch(/^Found 2 matching files .*with 3 matching lines:\nb: 2\na: 1$/)
    expect(meta).toEqual({
      shape: 'paths',
      paths: ['b', 'a'],
      details: ['2', '1'],
      total: 2,
      truncated: false,
      base: root,
      notes: [],
    })
  })

  it.each([
    ['^h.t$', 2],
    ['f(x', 1],
  ])("take other tools' pattern %s as a regex, or else as text", async (pattern, total) => {
    const { totalMatched, text } = await fff.grep(root, undefined, { pattern })
    expect([totalMatched, text.includes('read as a regex')]).toEqual([total, pattern === '^h.t$'])
  })

  it.each([
    ['https?://localhost', [1], true],
    ['export +function', [2], true],
    ['TODO:?', [3], true],
    ['(serve)', [2], true],
    ['(async )?function serve', [2], true],
    ['name?: string', [4], false],
    ['i++', [], false],
  ])('take the pattern %s for a regex only when it is not there as text', async (pattern, lines, isRegex) => {
    const root = makeTree({ f: 'http://localhost\nexport function serve\nTODO\nname?: string\nname: string' })
    const { items, text } = await fff.grep(root, undefined, { pattern })
    expect([items.map(({ lineNumber }) => lineNumber), text.includes('read as a regex')]).toEqual([lines, isRegex])
    expect((await fff.grep(root, pattern)).text.includes('If it is a regex')).toBe(isRegex)
  })

  it('say when a pattern that is there as text matches more as a regex', async () => {
    const root = makeTree({ f: 'const URL = /https?:/\nhttp://a\nhttps://b' })
    const { totalMatched, notes } = await fff.grep(root, undefined, { pattern: 'https?:' })
    expect([totalMatched, notes]).toEqual([1, ['pattern was read as text. With mode "regex" it matches 2 lines.']])
    const code = makeTree({ f: `${'int? total\n'.repeat(10)}main` })
    expect((await fff.grep(code, undefined, { pattern: 'int?' })).notes).toEqual([])
  })

  it.each(['\\*\\*kwargs', '\\$wpdb', 'C\\+\\+', 'api\\/users', 'App\\\\Models'])(
    'take the escaped punctuation of the pattern %s for a regex',
    async (pattern) => {
      const root = makeTree({ f: '**kwargs $wpdb C++ api/users App\\Models' })
      expect(await fff.places(root, undefined, { pattern })).toEqual(['f:1'])
      expect((await fff.grep(root, pattern)).text).toContain('If it is a regex')
    },
  )

  it('say that a pattern matched an env file as a regex', async () => {
    const { text } = await fff.grep(makeTree({ '.env': 'API_KEY=1' }), undefined, { pattern: '^API_KEY=|SECRET' })
    expect(text).toContain('Matched, but not shown')
  })

  it.each([
    ['utf-16le', Buffer.from('订单 ok', 'utf16le')],
    [' GBK ', Buffer.from('b6a9b5a5206f6b', 'hex')],
    [undefined, Buffer.from('\ufeff订单 ok', 'utf16le').swap16()],
  ])('read the encoding %s', async (encoding, bytes) => {
    const { items } = await fff.grep(makeTree({ f: bytes }), '订单', { encoding })
    expect(items).toMatchObject([{ line: '订单 ok', ranges: [[0, 2]] }])
  })
})

describe('secrets', () => {
  const secret = ['.env', '.ENV.local', 'api/.env.production', 'api/prod.env', '.envrc', '.env.test.local']
  const ordinary = ['.env.example', '.env.local.sample', 'api/example.env', 'api/.env.d.ts', 'api/environment']
  const root = makeRepository({ ...filled(secret, 'KEY=s3cr3t'), ...filled(ordinary, 'KEY='), '.gitignore': '/.env' })

  it.each([{}, { include: '*env*' }, { mode: 'fuzzy' }, { afterContext: 2 }, { path: '.' }])(
    'stay out with %j',
    async (args) => {
      const answer = await fff.grep(root, 'KEY', args)
      expect(JSON.stringify(answer)).not.toContain('s3cr3t')
      expect(answer.items.map(placeOf)).toEqual(ordinary.map((path) => `${path}:1`).sort())
      expect(answer.text).toMatch(/Matched, but not shown, as it may hold secrets: .* and 1 more/)
    },
  )

  it('are known by a stage after env, and source files are none', async () => {
    const staged = ['prod.env.local', 'env.production', 'app.env.bak', '.flaskenv', '.dev.vars']
    staged.push('.env~', '.env copy', '.env2', '#.env#', '.dev.vars.production', 'env.test', 'app.env.uat', 'prod.env~')
    const answer = await fff.grep(makeTree(filled([...staged, 'env.go', 'env.test.ts', 'vite.env.ts'], 'KEY=')), 'KEY')
    expect(answer.items.map(placeOf)).toEqual(['env.go:1', 'env.test.ts:1', 'vite.env.ts:1'])
  })

  it.each([{}, { path: '.envs' }, { path: '.envs/.production' }])('stay out below .envs with %j', async (args) => {
    const root = makeTree({ '.envs/.production/.postgres': 'KEY=s3cr3t', '.envs/.production/notes.txt': 'KEY=' })
    const { items, text } = await fff.grep(root, 'KEY', args)
    expect(items.map(placeOf)).toEqual(['.envs/.production/notes.txt:1'])
    expect(text).toContain('it may hold secrets: .envs/.production/.postgres')
  })

  it.each(['files', 'count'])('are not among the %s', async (output) => {
    expect(await fff.grep(root, 's3cr3t', { output })).toMatchObject({ items: [], matchedLines: 0 })
  })

  it.skipIf(isWindows)('stay out behind a link', async () => {
    const root = makeTree({ '.env': 'KEY=s3cr3t' })
    symlinkSync('.env', join(root, 'config'))
    expect((await fff.grep(root, 'KEY')).text).not.toContain('s3cr3t')
  })

  it.each(secret)('are shown when path names %s', async (path) => {
    expect((await fff.grep(root, 'KEY', { path })).text).toContain('KEY=s3cr3t')
  })
})

describe('fuzzy mode', () => {
  const root = makeTree({
    a: 'resolveRigPath\n',
    b: 'resolveRgPath\nif (!ready) copy *.log src/\n部署说明\n',
    c: 'unrelated\n',
  })

  it.each([
    ['resolveRgPath', ['b:1', 'a:1']],
    ['RESOLVRGPATH', ['b:1', 'a:1']],
    ['copi *.log src/', ['b:2']],
    ['!redy', ['b:2']],
    ['部署', ['b:3']],
    ['部暑说明', ['b:3']],
    ['unrleated', ['c:1']],
    ['unrxlxtxd', []],
  ])('finds %j, exact matches first', async (query, places) => {
    expect(await fff.places(root, query, { mode: 'fuzzy' })).toEqual(places)
  })

  it('takes another case for a typo with ignoreCase false', async () => {
    const root = makeTree({ a: 'Needle', b: 'needle' })
    expect(await fff.places(root, 'needle', { mode: 'fuzzy', ignoreCase: false })).toEqual(['b:1', 'a:1'])
  })

  it('finds a text with as many typos as its length allows, wherever they fall', async () => {
    const text = 'abcdefghijklmnopqrstuvwxyz'
    const typos = [
      (s, i) => s.slice(0, i) + s.slice(i + 1),
      (s, i) => `${s.slice(0, i)}#${s.slice(i)}`,
      (s, i) => `${s.slice(0, i)}#${s.slice(i + 1)}`,
      (s, i) => s.slice(0, i) + s[i + 1] + s[i] + s.slice(i + 2),
    ]
    const edits = (s, from) =>
      typos.flatMap((typo) => Array.from({ length: Math.max(0, from) }, (_, i) => [typo(s, i), i]))
    for (const [length, count] of [
      [6, 1],
      [9, 2],
      [16, 3],
    ]) {
      let lines = [[text.slice(0, length), length]]
      for (let made = 0; made < count; made++) lines = lines.flatMap(([line, at]) => edits(line, at - 1))
      const root = makeTree({
        f: lines
          .slice(0, 19_000)
          .map(([line]) => line)
          .join('\n'),
      })
      const { totalMatched } = await fff.grep(root, text.slice(0, length), { mode: 'fuzzy' })
      expect(totalMatched).toBe(Math.min(lines.length, 19_000))
    }
  })

  it('puts an exact match first among more near ones than it weighs', async () => {
    const root = makeTree({ a: 'neadle\n'.repeat(21_000), z: 'needle' })
    const { items, isLowerBound } = await fff.grep(root, 'needle', { mode: 'fuzzy' })
    expect([items.slice(0, 2).map(placeOf), isLowerBound]).toEqual([['z:1', 'a:1'], true])
  })

  it('puts one typo before two, among more lines than it weighs, and says that it did not end', async () => {
    const root = makeTree({ a: 'invoiseTotel\n'.repeat(21_000), y: 'invoiceTotl', z: 'invoiceTotal' })
    const { items, text } = await fff.grep(root, 'invoiceTotal', { mode: 'fuzzy' })
    expect(items.slice(0, 3).map(placeOf)).toEqual(['z:1', 'y:1', 'a:1'])
    expect(text).toContain('3 files partly searched')
  })

  it('weighs no line that only comes near one half of the query', async () => {
    const root = makeTree({ a: 'return err\n'.repeat(21_000), z: 'authKeyErr' })
    const { items, isLowerBound } = await fff.grep(root, 'atuhKeyEr.', { mode: 'fuzzy' })
    expect([items.map(placeOf), isLowerBound]).toEqual([['z:1'], false])
  })
})

describe('what is not searched', () => {
  it('is a binary file, even on the first call', async () => {
    const root = makeTree({ 'data.bin2': `${'needle\n'.repeat(3000)}\0`, text: 'needle' })
    expect(await fff.grep(root, 'needle')).toMatchObject({ totalMatched: 1, isLowerBound: false })
    expect(await fff.places(root, 'needle', { include: 'data.*' })).toEqual([])
    expect((await fff.grep(root, 'needle', { path: 'data.bin2' })).text).toContain('is binary')
  })

  it('is no text file, however large', async () => {
    expect(await fff.places(makeTree({ big: `${'x\n'.repeat(9_000_000)}needle\n` }), 'needle')).toEqual(['big:9000001'])
  })

  it.skipIf(isWindows)('is reported for what cannot be opened', async () => {
    const root = makeTree({ good: 'needle' })
    writeFileSync(Buffer.concat([Buffer.from(`${root}/bad`), Buffer.from([0xff])]), 'needle')
    mkdirSync(Buffer.concat([Buffer.from(`${root}/gbk`), Buffer.from('b6a9', 'hex')]))
    expect(await fff.grep(root, 'needle')).toMatchObject({
      items: [{ path: 'good' }],
      notes: ['Not searched, because unreadable: bad\ufffd, gbk\ufffd\ufffd'],
    })
  })

  it.skipIf(isWindows)('names a folder that may not be entered, and does not blame ripgrep', async () => {
    const root = makeTree({ 'locked/a': 'needle' })
    const locked = join(root, 'locked')
    const search = (workspace, path) => withoutRoot(() => fff.grep(workspace, 'ne+dle', { mode: 'regex', path }))
    for (const above of ['..', '../..']) chmodSync(join(root, above), 0o755)
    await fff.grep(root, 'needle')
    chmodSync(locked, 0o444)
    await expect(search(root, 'locked')).rejects.toThrow(`that can be read: ${locked}`)
    await expect(search(locked, '')).rejects.toThrow(`The workspace folder cannot be read: ${locked}`)
    chmodSync(locked, 0o755)
  })

  it.runIf(process.getuid?.() > 0)('is reported for what may not be read', async () => {
    const root = makeTree({ 'locked/': '', secret: 'needle' })
    for (const name of ['locked', 'secret']) chmodSync(join(root, name), 0)
    expect((await fff.grep(root, 'needle')).text).toContain('unreadable: locked, secret')
    chmodSync(join(root, 'locked'), 0o700)
  })
})

describe('input', () => {
  const root = makeTree({ f: 'a (b\n' })

  it('may carry the line breaks of a pasted line', async () => {
    expect(await fff.places(root, '\r\na (b\r\n', { path: '', cursor: '' })).toEqual(['f:1'])
  })

  it.each([
    ['a (b', { mode: 'regex' }, 'not a valid regex: unclosed group'],
    ['(?<=a)b', { mode: 'regex' }, 'look-around'],
    ['a\\nb', { mode: 'regex' }, 'within one line'],
    ['a\nb', {}, 'within one line'],
    ['', {}, 'must not be empty'],
    ['a\0', {}, 'NUL'],
    ['a'.repeat(1025), {}, 'the limit is 1024'],
    ['a', { pageSize: 501 }, 'pageSize must be a whole number from 1 to 500'],
    ['a', { afterContext: -1 }, 'afterContext'],
    ['a', { path: 'nowhere' }, 'nowhere'],
    ['a', { encoding: 'klingon' }, 'encoding is not known'],
    ['multiline(', { mode: 'regex' }, 'not a valid regex'],
    ['--encoding(', { mode: 'regex' }, 'not a valid regex'],
    ['a', { include: '*.{ts' }, 'not a valid glob'],
  ])('is refused by its cause: %#', async (query, args, cause) => {
    await expect(fff.grep(root, query, args)).rejects.toThrow(cause)
  })

  it('is refused as a bad regex with no file to search', async () => {
    await expect(fff.grep(makeTree(), '(', { mode: 'regex' })).rejects.toThrow('not a valid regex')
  })
})

describe("DSH's environment", () => {
  /** A thread keeps the environment that it started with, so this searches in the test's own. */
  function searchWith(name, value, more = {}) {
    vi.stubEnv(name, value)
    onTestFinished(() => void vi.unstubAllEnvs())
    return searchContents(grepRequest(makeTree(filled(['f'])), 'needle', more), new AbortController().signal)
  }

  it("changes no answer through the user's ripgrep config", async () => {
    const config = join(makeTree({ ripgreprc: '--invert-match' }), 'ripgreprc')
    expect((await searchWith('RIPGREP_CONFIG_PATH', config)).items.map(placeOf)).toEqual(['f:1'])
  })

  it.skipIf(isWindows)('gives ripgrep no secret', async () => {
    const ripgrep = join(makeTree(), 'spy')
    writeFileSync(ripgrep, '#!/bin/sh\necho "[$DEEPSEEK_API_KEY]" > "$0.seen"', { mode: 0o755 })
    await searchWith('DEEPSEEK_API_KEY', 'hunter2', { ripgrep })
    expect(readFileSync(`${ripgrep}.seen`, 'utf8')).toBe('[]\n')
  })
})

describe.skipIf(isWindows)('a ripgrep that does not end', () => {
  function stuckIn(settings = {}) {
    const root = makeTree({ f: 'needle' })
    const [program, pids] = ['stuck', 'pids'].map((name) => join(dirname(root), name))
    writeFileSync(program, `#!/bin/sh\necho $$ >> '${pids}'\nexec sleep 600`, { mode: 0o755 })
    fff.configure(settings, program)
    const running = () => processes().filter(({ pid }) => readFileSync(pids, 'utf8').split('\n').includes(String(pid)))
    return { root, running }
  }

  it('holds up no other workspace, runs at most four times at once, and ends when it is stopped', async () => {
    const { root, running } = stuckIn()
    const stop = new AbortController()
    const calls = Array.from({ length: 9 }, () => fff.grep(root, 'needle', {}, stop).catch((error) => error.name))
    await vi.waitFor(() => expect(running()).toHaveLength(4), 30_000)
    fff.configure({})
    expect(await fff.places(makeTree({ g: 'needle' }), 'needle')).toEqual(['g:1'])
    expect(running()).toHaveLength(4)
    stop.abort()
    expect(new Set(await Promise.all(calls))).toEqual(new Set(['AbortError']))
    await vi.waitFor(() => expect(running()).toEqual([]), 30_000)
  })

  it('is ended at toolCallTimeoutMs, and the answer says so', async () => {
    const { root, running } = stuckIn({ toolCallTimeoutMs: 2000 })
    const text = await fff.grep(root, 'needle').then(({ text }) => text, String)
    expect(text).toMatch(/ended before it had weighed every line|No answer within 2000 ms/)
    await vi.waitFor(() => expect(running()).toEqual([]), 30_000)
  })
})
