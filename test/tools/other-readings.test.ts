// A glob or a regex that can be meant in two ways: the answer takes one, and names the other.
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { makeTree } from '../support/tree.ts'
import { filled, makeRepository, toolsForSuite, withSlashes } from './support.ts'

const fff = toolsForSuite()
const saying = (text?: string) => (text ? [expect.stringContaining(text)] : [])

describe('glob', () => {
  const files = ['a.csv', 'io/CsvUtil.java', 'io/deep/b.csv', 'io/deep/er/c.csv', 'io/deep/er/D.CSV', 'io/pom.xml']

  it.each([
    ['**/*csv*', undefined, 3, 'another case: io/CsvUtil.java, io/deep/er/D.CSV.'],
    ['**/*[Cc][Ss][Vv]*', undefined, 5, undefined],
    ['*.CSV', undefined, 1, 'another case: a.csv, io/deep/b.csv, io/deep/er/c.csv.'],
    ['*.xml', undefined, 1, undefined],
    ['*/*/*.csv', 'io', 1, 'From path it would also match: io/deep/er/c.csv.'],
    ['io/*/*/*.c?v', 'io', 1, 'another case: io/deep/er/D.CSV.'],
    ['{pom.xml,**/*.java}', 'io', 1, 'From path it would also match: io/pom.xml.'],
    ['io/{pom.xml,**/*.java}', 'io', 2, undefined],
    ['*/*.xml', 'io', 1, undefined],
    ['deep/*.csv', undefined, 0, 'start it with **/'],
    ['io/*.md', undefined, 0, undefined],
    ['io/*.md', 'io', 0, undefined],
    ['[a-b].csv', 'io', 1, undefined],
    ['[C-D].*', undefined, 1, undefined],
    ['./deep/*.csv', undefined, 0, undefined],
    ['*.csv|*.xml', undefined, 0, 'use braces'],
    ['**/*.csv **/*.xml', undefined, 0, 'use braces'],
    ['{*.xml,io/*.java}', undefined, 1, 'on its own, would also match: io/pom.xml'],
    ['{./a.csv,io/deep/er/c.csv}', undefined, 1, 'on its own, would also match: a.csv'],
    ['{./io/deep/er/c.csv,io/pom.xml}', undefined, 1, 'on its own, would also match: io/deep/er/c.csv'],
    ['{io/deep/er,io/pom.xml}', undefined, 1, 'on its own, would also match: io/deep/er/'],
    ['io/{*.xml,*.java}', undefined, 2, undefined],
    ['io/deep/**.csv', undefined, 1, 'With **/* it would also match: io/deep/er/c.csv'],
    ['io/**b.csv', undefined, 1, 'read with ** as **/*'],
    ['**.xml', undefined, 1, undefined],
    ['{io/*.xml,!**/pom.xml}', undefined, 1, 'negates only at the start'],
    ['io/!*.xml', undefined, 0, 'negates only at the start'],
    ['.*\\.xml$', undefined, 0, 'no regex'],
    ['**/Csv.*til.*', undefined, 0, 'no regex'],
    ['*.*proj', undefined, 0, undefined],
    ['**/.*rc', undefined, 0, undefined],
    ['**/pom.*yml', undefined, 0, undefined],
    ['io/{de*,absent}', undefined, 3, "as a folder's name"],
    ['!io/**.csv', undefined, 4, undefined],
  ])('finds for %s in %s a total of %d, and says: %s', async (pattern, path, count, note) => {
    const { total, notes } = await fff.glob(makeTree(files), pattern, { path })
    expect([total, withSlashes(notes)]).toEqual([count, saying(note)])
  })

  it.each([
    ['*/init.py', '.'],
    ['*/*/init.py', 'src'],
    ['*/**/*.py', 'src/a'],
    ['*/*.py', 'src/a/init.py'],
    ['*/*.py', 'top.py'],
  ])('has nothing to add for %s in %s', async (pattern, path) => {
    expect((await fff.glob(makeTree(['top.py', 'src/init.py', 'src/a/init.py']), pattern, { path })).notes).toEqual([])
  })

  it('names the route that only one choice of the braces spells', async () => {
    const { notes } = await fff.glob(makeTree(['app/[id]/a.ts', 'app/new/a.ts']), 'app/{[id],new}/a.ts')
    expect(withSlashes(notes)).toEqual(saying('would also match: app/[id]/a.ts'))
  })

  it.each([
    'app/[id]/*.[jt]s',
    'app/[id]/[Pp]age.ts',
    'app/[id]/page.[jt]s?(x)',
    '**/[id]/*.{[jt]s,[jt]sx}',
    'app/[id]/*.(ts|js)',
  ])('reads the route in %s as a name, and the rest as a pattern', async (pattern) => {
    const root = makeTree(filled(['app/[id]/page.ts', 'app/[id]/page.css', 'app/new/page.ts']))
    expect(withSlashes((await fff.glob(root, pattern)).paths)).toEqual(['app/[id]/page.ts'])
    expect(await fff.places(root, 'needle', { include: pattern })).toEqual(['app/[id]/page.ts:1'])
    expect(await fff.places(root, 'needle', { exclude: pattern })).toEqual(['app/[id]/page.css:1', 'app/new/page.ts:1'])
  })

  it.each([
    ['pages/post-[id].[jt]s', 'pages/post-[id].ts'],
    ['routes/[id=int]/*.[jt]s', 'routes/[id=int]/a.ts'],
    ['routes/[lang]-[region]/*.[jt]s', 'routes/[lang]-[region]/a.ts'],
    ['routes/v_[[...rest]]/*.[jt]s', 'routes/v_[[...rest]]/a.ts'],
    ['app/{[id],new}/*.[jt]s', 'app/[id]/a.ts'],
    ['app/[id]/*_[ab].ts', 'app/[id]/x_a.ts'],
  ])('finds the route of %s, whose brackets are of both kinds', async (pattern, path) => {
    const other = path.replace(/ts$/, 'css')
    const root = makeTree(filled([path, other]))
    expect(withSlashes((await fff.glob(root, pattern)).paths)).toEqual([path])
    expect(withSlashes((await fff.glob(root, `!${pattern}`)).paths)).toEqual([other])
    expect(await fff.places(root, 'needle', { include: pattern })).toEqual([`${path}:1`])
    expect(await fff.places(root, 'needle', { exclude: pattern })).toEqual([`${other}:1`])
  })

  it('leaves out a route by a class of extensions', async () => {
    const { paths } = await fff.glob(makeTree(['[id]/a.ts', '[id]/a.css']), '![id]/*.[jt]s')
    expect(withSlashes(paths)).toEqual(['[id]/a.css'])
  })

  it('names the choice that a reading as folders leaves out', async () => {
    const { total, notes } = await fff.glob(makeTree(files), '{*.xml,io/deep/er}')
    expect([total, withSlashes(notes)]).toEqual([2, [...saying("folder's name"), ...saying('match: io/pom.xml')]])
  })

  it('opens a skipped folder only for the choice that names it', async () => {
    const root = makeTree(['a.json', 'node_modules/x/a.json', 'node_modules/y/a.json'])
    expect((await fff.glob(root, '{a.json,node_modules/x/a.json}')).text).not.toContain('would also match')
  })

  it('says that include leaves nothing out', async () => {
    expect((await fff.glob(makeTree(files), '*.xml', { include: ['!*.xml'] })).notes).toEqual(saying('nothing out'))
  })

  it('names the other case of a pattern that was itself read freely', async () => {
    const { notes } = await fff.glob(makeTree(files), 'io\\deep\\er\\*.csv')
    expect(withSlashes(notes)).toEqual([...saying('as "/"'), ...saying('another case: io/deep/er/D.CSV.')])
  })

  it('does not take what lies behind a link for another case', async () => {
    const root = makeTree(['src/a.md'])
    symlinkSync(makeTree(['b.md']), join(root, 'docs'), 'junction')
    expect((await fff.glob(root, '{src,docs}/*.md')).text).not.toContain('another case')
  })
})

it("names in fffind's empty answer the folder that has the ending asked for", async () => {
  const { notes } = await fff.find(makeTree(['ios/Shop.xcodeproj/project.pbxproj']), '*.xcodeproj')
  expect(withSlashes(notes)).toEqual(saying('not all in them: ios/Shop.xcodeproj.'))
})

describe('ffgrep', () => {
  const files = ['core/src/main/A.java', 'web/src/main/B.java', 'docs/a.md', 'web/docs/b.md', 'Shop.Api/c.cpp', 'c.h']

  it.each([
    [{ include: 'src/main/**/*.java,*.h' }, ['c.h', 'core/src/main/A.java', 'web/src/main/B.java']],
    [{ include: 'main\\*.java', path: 'web' }, ['web/src/main/B.java']],
    [{ include: 'docs/*.md' }, ['docs/a.md']],
    [{ include: 'web/**.java' }, ['web/src/main/B.java']],
    [{ include: '*.md', exclude: 'web/**.md' }, ['docs/a.md']],
    [{ include: './src/main/**' }, []],
    [{ include: '*.java', exclude: 'src/**' }, ['core/src/main/A.java', 'web/src/main/B.java']],
    [{ include: '*.h,.cpp' }, ['Shop.Api/c.cpp', 'c.h']],
    [{ include: '*.h', exclude: '.h' }, ['c.h']],
    [{ include: 'DOCS/*.md' }, ['docs/a.md']],
    [{ include: 'src/**,*.h', exclude: 'src/main/**' }, ['c.h']],
  ])('searches for %j the files %j', async (args, paths) => {
    expect(await fff.places(makeTree(filled(files)), 'needle', args)).toEqual(paths.map((path) => `${path}:1`))
  })

  it.each([
    ['Shop.*', 'Shop.Api'],
    ['core/*', 'core/src'],
    ['Shop.*/', undefined],
    ['*.Api', 'Shop.Api'],
    ['*.Api,*.h', undefined],
    ['core', undefined],
    ['*', undefined],
  ])('names in an empty answer the folder that %s matches and does not open', async (include, folder) => {
    const { notes } = await fff.grep(makeTree(filled(files)), 'absent', { include })
    expect(withSlashes(notes).filter((note) => note.includes('end it with /'))).toEqual(
      saying(folder && `: ${folder}.`),
    )
  })

  it.each([
    [{ exclude: '*.png' }, undefined],
    [{ exclude: 'docs' }, 'CLAUDE.md'],
    [{ exclude: 'do*' }, 'CLAUDE.md'],
    [{ include: '/*.md' }, 'CLAUDE.md'],
  ])('names a link for %j only if its file was not searched', async (args, link) => {
    const root = makeRepository(filled(['docs/AGENTS.md']))
    symlinkSync('docs/AGENTS.md', join(root, 'CLAUDE.md'))
    const { notes } = await fff.grep(root, 'needle', args)
    expect(notes.filter((note) => note.startsWith('Links'))).toEqual(saying(link))
  })

  it.each(['List\\<String\\>', 'cart-\\>total'])('says what the escapes of %s are to ripgrep', async (pattern) => {
    const root = makeTree({ a: 'List<String> a = cart->total' })
    expect((await fff.grep(root, undefined, { pattern })).notes).toEqual(saying('the edges of a word'))
  })

  it.each(['\\d{4}', '[a-z]+', '[\\u4E00-\\u9FFF]+'])('offers a regex when a line holds %s as text', async (query) => {
    expect((await fff.grep(makeTree({ a: query }), query)).notes).toEqual(saying('mode "regex"'))
  })

  it.each([
    ['name: str | None', ['a:1']],
    ['mask |= bit', ['a:2']],
    ['import java.util.*;', ['a:3']],
    ['other | absent', ['a:4']],
    ['mask|other', ['a:2', 'a:4']],
  ])('takes the pattern %s for the code that it spells, if there is any', async (pattern, places) => {
    const root = makeTree({
      a: 'name: str | None\nmask |= bit\nimport java.util.*;\nother = None\nimport java.util.Set;',
    })
    expect(await fff.places(root, undefined, { pattern })).toEqual(places)
  })
})
