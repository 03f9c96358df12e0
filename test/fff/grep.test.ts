import { chmodSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { isWindows } from '../glob/support.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { allPages, fffForSuite, makeRepository, placeOf } from './support.ts'

const fff = fffForSuite()
const withNeedles = (paths) => Object.fromEntries(paths.map((path) => [path, 'needle\n']))

describe('path', () => {
  const folders = ['a b', 'axb', '[id]', 'i', '文\u3000档', '{a,i}', '!(x)', 'src', 'x/src', 'src2']
  const ignored = ['node_modules/left/dist/f', 'src/debug.log', 'src/dist/f', '.env']
  const root = makeRepository({
    ...withNeedles([...folders.map((folder) => `${folder}/f`), ...ignored]),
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
    writeFiles(dirname(root), withNeedles(['outside/f']))
    symlinkSync(join(dirname(root), 'outside'), join(root, 'link'), 'junction')
    expect((await fff.grep(root, 'needle', { path: '../outside' })).items[0].path).toBe(
      join(dirname(root), 'outside', 'f'),
    )
    expect(await fff.places(root, 'needle', { path: 'link' })).toEqual(['link/f:1'])
  })

  it('starts from basePath when that is set', async () => {
    fff.configure({ basePath: join(root, 'x') })
    expect(await fff.grep(makeTree(), 'needle')).toMatchObject({
      base: join(root, 'x'),
      items: [{ path: join('src', 'f') }],
    })
    fff.configure({ basePath: 'nowhere' })
    await expect(fff.grep(root, 'needle')).rejects.toThrow('basePath is not a folder')
  })

  it("opens a folder of the user's exclusions, which is otherwise left out and counted", async () => {
    const unity = makeTree(withNeedles(['Library/a/f', 'x/LIBRARY/f', 'Library.txt', 'LibraryBeta/f', 'cmake-out/f']))
    fff.configure({ excludeInQuery: ['library', 'cmake-*'] })
    expect(await fff.places(unity, 'needle')).toEqual(['Library.txt:1', 'LibraryBeta/f:1'])
    expect((await fff.find(unity, 'library')).gaps.excludedFiles).toBe(3)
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
    const root = makeTree(withNeedles([...hidden, `${long}2/f`, 'cafe 1/f']))
    fff.configure({ excludeInQuery: [long, 'café*', '보고서'] })
    expect(await fff.places(root, 'needle')).toEqual(['cafe 1/f:1', `${long}2/f:1`])
    expect((await fff.find(root, 'f')).gaps.excludedFiles).toBe(4)
  })
})

describe('pages', () => {
  const root = makeTree({
    many: 'hit\n'.repeat(2300),
    ...Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`f${n}`, 'hit\nfew\n'])),
  })

  it('hold 50 matches, and say when the total is only a lower bound', async () => {
    expect(await fff.grep(root, 'hit')).toMatchObject({ items: { length: 50 }, isLowerBound: true })
    expect(await fff.grep(root, 'few', { pageSize: 7 })).toMatchObject({
      totalMatched: 30,
      totalFiles: 31,
      isLowerBound: false,
    })
  })

  it('reach every match once, however many one file has', async () => {
    const places = (await allPages((cursor) => fff.grep(root, 'hit', { pageSize: 500, cursor }))).map(placeOf)
    expect([places.length, new Set(places).size]).toEqual([2330, 2330])
  })

  it('neither skip nor repeat when files change between them', async () => {
    const changing = makeTree({ b: 'hit', c: 'hit', d: 'hit' })
    const { cursor } = await fff.grep(changing, 'hit', { pageSize: 2 })
    writeFiles(changing, { a: 'hit', b: 'mended' })
    expect(await fff.places(changing, 'hit', { cursor })).toEqual(['a:1', 'd:1'])
  })

  it('refuse the cursor of another search, or of none', async () => {
    const { cursor } = await fff.grep(root, 'hit')
    await expect(fff.grep(root, 'few', { cursor })).rejects.toThrow('another search')
    await expect(fff.grep(root, 'hit', { cursor: 'c0' })).rejects.toThrow('search again without it')
  })
})

describe('lines', () => {
  it('come with their context, at the edges of a CRLF file too', async () => {
    const { items } = await fff.grep(makeTree({ f: '\ufeffhit\r\n\r\nb\r\nhit\r\n' }), 'hit', {
      beforeContext: 2,
      afterContext: 2,
    })
    expect(items).toEqual([
      { path: 'f', lineNumber: 1, line: 'hit', before: [], after: ['', 'b'] },
      { path: 'f', lineNumber: 4, line: 'hit', before: ['', 'b'], after: [] },
    ])
  })

  it.each([
    ['plain', 'needle'],
    ['regex', 'ne+dle'],
  ])('are cut around a %s match when long', async (mode, query) => {
    const { items } = await fff.grep(makeTree({ f: `${'文'.repeat(900)}Needle${'😀'.repeat(900)}` }), query, { mode })
    expect(items[0].line).toMatch(/^…文{60}Needle(😀){50,150}…$/u)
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

describe("fff's content index", () => {
  const filler = Object.fromEntries(
    Array.from({ length: 40 }, (_, n) => [`other${n}`, n % 4 ? 'plain words' : 'if (xa)']),
  )
  const padded = (megabytes) => `${'padding\n'.repeat(megabytes * 131_072)}if\t(x文)`
  const root = makeTree({ ...filler, small: padded(0), medium: padded(1), large: padded(3) })

  it.each(['if\\s\\(', 'if( |\\t)', 'x[a文]\\)', 'if |if\\t', 'x文'])(
    'drops no file that matches %s',
    async (query) => {
      // The first call can come before the index is built.
      for (let calls = 0; calls < 4; calls++) {
        const { items } = await fff.grep(root, query, { mode: 'regex' })
        expect(items.map(({ path }) => path)).toEqual(expect.arrayContaining(['small', 'medium', 'large']))
      }
    },
  )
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
  ])('finds %j, exact matches first', async (query, places) => {
    expect(await fff.places(root, query, { mode: 'fuzzy' })).toEqual(places)
  })
})

describe('what is not searched', () => {
  it('is a binary file, even on the first call', async () => {
    const root = makeTree({ 'data.bin2': `${'needle\n'.repeat(3000)}\0`, text: 'needle' })
    expect(await fff.grep(root, 'needle')).toMatchObject({ totalMatched: 1, isLowerBound: false })
    expect((await fff.grep(root, 'needle', { path: 'data.bin2' })).gaps.isBinary).toBe(true)
  })

  it('is reported for a text file over the size limit, when it lies in scope', async () => {
    const big = `${'x\n'.repeat(5_300_000)}needle\n`
    const root = makeRepository({
      'data/big.csv': big,
      'data/video': `\0${big}`,
      'big.log': big,
      '.gitignore': '*.log',
      'src/a': 'a',
    })
    const oversized = async (path) => (await fff.grep(root, 'needle', { path })).gaps.oversized
    expect([await oversized('.'), await oversized('src'), await oversized('big.log')]).toEqual([
      [join('data', 'big.csv')],
      [],
      ['big.log'],
    ])
  })

  it.each(['a(1).log', 'b!.log', '{c}.log', '日志(一)'])('is reported for a file too large named %s', async (name) => {
    const root = makeTree({ [name]: 'needle\n'.repeat(1_600_000) })
    expect((await fff.grep(root, 'needle')).gaps.oversized).toEqual([name])
  })

  it.skipIf(isWindows)('is reported for what cannot be opened', async () => {
    const root = makeTree({ good: 'needle' })
    writeFileSync(Buffer.concat([Buffer.from(`${root}/bad`), Buffer.from([0xff])]), 'needle')
    expect(await fff.grep(root, 'needle')).toMatchObject({
      items: [{ path: 'good' }],
      gaps: { unreadable: ['bad\ufffd'] },
    })
  })

  it.runIf(process.getuid?.() > 0)('is reported for what may not be read', async () => {
    const root = makeTree({ 'locked/': '', secret: 'needle' })
    for (const name of ['locked', 'secret']) chmodSync(join(root, name), 0)
    expect((await fff.grep(root, 'needle')).gaps.unreadable.sort()).toEqual(['locked', 'secret'])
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
  ])('is refused by its cause: %#', async (query, args, cause) => {
    await expect(fff.grep(root, query, args)).rejects.toThrow(cause)
  })

  it('is refused as a bad regex with no file to search', async () => {
    await expect(fff.grep(makeTree(), '(', { mode: 'regex' })).rejects.toThrow('not a valid regex')
  })
})
