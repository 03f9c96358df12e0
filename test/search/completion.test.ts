import { rmSync, symlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it, vi } from 'vitest'
import { makeTree, scratchFolder } from '../support/tree.ts'
import { numbered, searchIn, settledRows } from './search-under-test.ts'

const isWindows = process.platform === 'win32'

describe('order', () => {
  it('goes contiguous, loose, quiet, subsequence with ranking: dsh', async () => {
    const files = ['b/x/s.md', 'dist/b/s.md', 'dist/部署.md', 'dist/bs.md', '部署.md', 'deep/er/jobs.md']
    const { at, found } = searchIn(files, { ranking: 'dsh' })
    await found({})
    expect(await at('bs')).toEqual([
      'deep/er/jobs.md',
      '部署.md',
      'dist/bs.md',
      'dist/部署.md',
      'b/x/s.md',
      'dist/b/s.md',
    ])
  })

  it('has no abbreviations without fuzzyFallback', async () => {
    const { at, settings } = searchIn(['PlayButton.cs'])
    expect(await at('pbtn')).toEqual(['PlayButton.cs'])
    settings.fuzzyFallback = false
    expect(await at('pbtn')).toEqual([])
  })

  it('makes a folder that the user adds quiet in any case', async () => {
    const { at, settings } = searchIn(['Library/hero.cs', 'Assets/Scripts/hero.cs'])
    expect(await at('hero.cs')).toEqual(['Library/hero.cs', 'Assets/Scripts/hero.cs'])
    settings.quietDirectories = ['library']
    expect(await at('hero.cs')).toEqual(['Assets/Scripts/hero.cs', 'Library/hero.cs'])
  })

  it('counts only segments below the root', async () => {
    const { at, root } = searchIn(['Library/.x/dist/ws/a.ts', 'Library/.x/dist/ws/dist/a.ts'], {
      excludeInQuery: ['Library'],
    })
    expect(await at('a.ts', join(root, 'Library/.x/dist/ws'))).toEqual(['a.ts', 'dist/a.ts'])
  })
})

describe('listing a folder', () => {
  const files = ['b.ts', 'a.ts', 'src/x.ts', 'dist/x.js', '.env', '.git/HEAD', 'Library/x', 'a.ts.meta']

  it('shows folders, files, then quiet folders, without dot names or exclusions', async () => {
    const { at } = searchIn(files, { excludedDirectories: ['library'], excludeFilePatterns: ['*.META'] })
    expect(await at('')).toEqual(['src', 'a.ts', 'b.ts', 'dist'])
    expect(await at('./.e')).toEqual(['.env'])
    expect(await at('Library/')).toEqual([])
  })

  it('shows a version-control folder only when it is typed as a folder', async () => {
    const { at } = searchIn(files)
    expect(await at('.git')).toEqual([])
    expect(await at('./.git')).toEqual([])
    expect(await at('.git/')).toEqual(['.git/HEAD'])
  })

  it('keeps the best rows of a folder of thousands', async () => {
    const { at } = searchIn([...numbered(2000, (n) => `big/a${n}-config.js`), 'big/config.ts'])
    expect((await at('big/config'))[0]).toBe('big/config.ts')
  })
})

describe('what people type and paste', () => {
  const files = ['src/db/pool.ts', 'src/db/pool42.ts', 'test/pool.ts', 'my docs/Café.md', '文档/部署说明.md', 'pool.ts']

  it.each([
    ['src\\db\\pool.ts'],
    ['SRC/DB/POOL.TS'],
    ['./src//db/pool.ts'],
    ['ROOT/src/db/pool.ts'],
    ['"ROOT/src/db/pool.ts"'],
    ['  ROOT/src/db/pool.ts\r\n'],
    ['ROOT\\src\\db\\pool.ts:42'],
    ['src/db/pool.ts:42:7'],
    ['"ROOT/src/db/pool.ts:42"'],
    ['`src/db/pool.ts#L42`'],
    ['"src/db/pool.ts":42'],
    ['src/db/pool.ts:'],
    ['src/db/pool.ts：42'],
    ['src/db/pool.ts#L42'],
    ['src/db/pool.ts#L42-L50'],
    ['src/db/pool.ts '],
    ['db/pool.ts'],
    ['db/pool.ts:3'],
    ['db/p??l.ts'],
    ['**/db/pool.*'],
    ['pool.ts db'],
  ])('reads %j', async (typed) => {
    const { at, root } = searchIn(files)
    expect((await at(typed.replace('ROOT', root)))[0]).toBe('src/db/pool.ts')
  })

  it('reads a file URL, and keeps the spelling of the disk', async () => {
    const { at, root } = searchIn(files)
    expect(await at(pathToFileURL(join(root, 'MY DOCS/cafe\u0301.md')).href)).toEqual(['my docs/Café.md'])
  })

  it.skipIf(isWindows)('keeps a line suffix that a name holds', async () => {
    const { at } = searchIn(['log', 'log:42', 'issue#L7.md', 'issue'])
    expect(await at('log:42')).toEqual(['log:42'])
    expect(await at('issue#L7')).toEqual(['issue#L7.md'])
  })

  it.each([
    ['ΟΔΟΣ', 'οδος.md'],
    ['οδοσ', 'ΟΔΟΣ.md'],
    ['ПРИВЕТ', 'привет.md'],
    ['istanbul', 'İstanbul.md'],
    ['ışık', 'IŞIK.md'],
    ['보고서', '보고서.md'.normalize('NFD')],
    ['prü'.normalize('NFD'), 'Prüfung.md'],
    ['a&b (1)!', 'a&b (1)!.md'],
  ])('matches %s with %s', async (typed, name) => {
    expect(await searchIn([name, 'other.md'], { fuzzyFallback: false }).at(typed)).toEqual([name])
  })

  it.each([
    ['bssm', '部署说明.md'],
    ['bushushuoming', '部署说明.md'],
    ['bushusm.md', '部署说明.md'],
    ['shuom', '部署说明.md'],
    ['bu shu', '部署说明.md'],
    ['部shu', '部署说明.md'],
    ['apijiekou2', 'API接口2.md'],
    ['chongqing', '重庆银行.md'],
    ['zhongqingyinxing', '重庆银行.md'],
    ['cqyh', '重庆银行.md'],
    ['lvse', '绿色.md'],
  ])('spells %s in pinyin', async (typed, name) => {
    const { at } = searchIn(
      ['部署说明.md', 'API接口2.md', '重庆银行.md', '绿色.md'].map((file) => `docs/${file}`),
      { fuzzyFallback: false },
    )
    expect(await at(typed)).toEqual([`docs/${name}`])
    expect(await at(`docs/${typed}`)).toEqual([`docs/${name}`])
  })

  it.each(['best', 'dsh'])('spells folders in pinyin, after a path that holds the text: %s', async (ranking) => {
    const { at, search, root } = searchIn(['项目/子目录/说明.txt', '技术/app.md', 'web/js/app.js'], { ranking })
    expect(await settledRows(search, root, 'xiangmu/')).toMatchObject([{ path: '项目/子目录' }])
    expect(await at('xm/zimulu/shuom')).toEqual(['项目/子目录/说明.txt'])
    expect((await at('js/app'))[0]).toBe('web/js/app.js')
  })

  it.each(['wendang/', 'wd/', '文檔/'])('orders the entries of %s as a listing', async (typed) => {
    const { at } = searchIn(['文档/.藏', '文档/书.md', '文档/接口说明书/a.md'])
    expect(await at(typed)).toEqual(['文档/接口说明书', '文档/书.md', '文档/.藏'])
  })

  it.each(['best', 'dsh'])('reads a position after a path from the root: %s', async (ranking) => {
    const { at, root } = searchIn(['src/index.ts'], { ranking })
    for (const typed of ['src/index.ts:4', 'src/index.ts#L42', `${root}/src/index.ts:42:7`, '"src/index.ts",']) {
      expect(await at(typed), typed).toEqual(['src/index.ts'])
    }
  })

  it('refuses over 1,024 characters, with one warning', async () => {
    const { at, warnings } = searchIn(['a'.repeat(200)])
    expect(await at('*a'.repeat(512))).toEqual([])
    expect(warnings).toEqual([])
    expect([await at('a'.repeat(1025)), await at('a'.repeat(2000))]).toEqual([[], []])
    expect(warnings).toEqual([expect.stringContaining('1024')])
  })
})

describe('confinement', () => {
  it('answers nothing outside the workspace', async () => {
    const { at, root } = searchIn(['ws/src/a.ts', 'ws2/secret.txt'])
    for (const typed of ['../ws2/', '..\\ws2\\s', 'src/../../ws2/', `${root}/ws2/`, `${root}/ws/../ws2/`]) {
      expect(await at(typed, join(root, 'ws')), typed).toEqual([])
    }
  })

  it.skipIf(isWindows)('takes a link to a file inside as a file, and follows the rest only on request', async () => {
    const outside = makeTree(['shared/guide-out.md'])
    const { at, root, settings } = searchIn(['real/guide.md'])
    symlinkSync(join(root, 'real/guide.md'), join(root, 'guide-link.md'))
    symlinkSync(join(outside, 'shared/guide-out.md'), join(root, 'guide-far.md'))
    symlinkSync(join(root, 'nowhere'), join(root, 'guide-dangling.md'))
    symlinkSync(join(outside, 'shared'), join(root, 'docs'))
    expect(await at('guide')).toEqual(['real/guide.md', 'guide-link.md'])
    expect(await at('')).toEqual(['real', 'guide-link.md'])
    expect(await at('docs/')).toEqual([])
    settings.followLinks = true
    expect(await at('guide')).toEqual(['real/guide.md', 'guide-far.md', 'guide-link.md', 'docs/guide-out.md'])
    expect(await at('docs/')).toEqual(['docs/guide-out.md'])
  })

  it('works in a workspace opened through a link, under either spelling', async () => {
    const { at, root } = searchIn(['src/main.c'])
    const link = join(scratchFolder(), 'link')
    symlinkSync(root, link, 'junction')
    for (const typed of ['main', `${link}/src/main.c`, `${root}/src/main.c`])
      expect(await at(typed, link)).toEqual(['src/main.c'])
  })

  it('takes a path that reaches the workspace through a link, and none that leads elsewhere', async () => {
    const { at, root } = searchIn(['src/main.c'])
    const [link, other] = [join(scratchFolder(), 'link'), join(scratchFolder(), 'other')]
    symlinkSync(dirname(root), link, 'junction')
    symlinkSync(makeTree(['src/main.c']), other, 'junction')
    const file = join(link, basename(root), 'src/main.c')
    for (const typed of [`${file}:3`, `at run (${pathToFileURL(file)}:3:4)`])
      await vi.waitFor(async () => expect(await at(typed), typed).toEqual(['src/main.c']), 10_000)
    expect(await at(join(other, 'src/main.c'))).toEqual([])
  })
})

describe('recent use', () => {
  const files = [...numbered(40, (n) => `p${n}/notes.md`), 'very/deep/notes.md', 'old-notes.md']

  it.each(['best', 'dsh'])(
    'wins ties, even from beyond the cut, and never beats a better name: %s',
    async (ranking) => {
      const { at, search, root, settings } = searchIn(files, { ranking })
      await search.noteUse(root, 'p39/notes.md')
      await search.noteUse(root, join(root, 'very/deep/notes.md'))
      await search.noteUse(root, 'old-notes.md')
      const rows = await at('notes')
      expect(rows.slice(0, 3)).toEqual(['very/deep/notes.md', 'p39/notes.md', 'p0/notes.md'])
      expect(rows).not.toContain('old-notes.md')
      settings.rankRecent = false
      expect((await at('notes'))[0]).toBe('p0/notes.md')
    },
  )

  it('revives neither a deleted path nor an excluded one', async () => {
    const { at, search, root, settings } = searchIn(files)
    await search.noteUse(root, 'very/deep/notes.md')
    await search.noteUse(root, 'p39/notes.md')
    rmSync(join(root, 'very'), { recursive: true })
    settings.excludedDirectories = ['p39']
    expect((await at('notes'))[0]).toBe('p0/notes.md')
  })

  it('stays in its workspace', async () => {
    const { at, search, root } = searchIn(files)
    await search.noteUse(root, 'p39/notes.md')
    expect((await at('notes', makeTree(files)))[0]).toBe('p0/notes.md')
  })
})

it('drops a superseded keystroke without a warning', async () => {
  const { search, root, warnings, at } = searchIn(['a.ts'])
  const superseded = new AbortController()
  const first = search.complete(root, 'a', superseded.signal)
  superseded.abort()
  expect([await first, await at('a.'), warnings]).toEqual([[], ['a.ts'], []])
})
