import fc from 'fast-check'
import { expect, it } from 'vitest'
import { exclusionTest } from '../../src/core/exclusions.ts'
import { hidingTest, rulesMeantBy, withPlainRules } from '../../src/core/hiding.ts'

const NONE = { prunedFolders: [], prunedFiles: [], filteredFolders: [] }

it.each([
  [['/Library/', 'a/b'], '', { prunedPaths: ['Library', 'a/b'] }],
  [['/Library/', 'a/b'], 'A', { prunedPaths: ['b'] }],
  [['obj/', '**/*.meta'], 'a', { prunedFolders: ['obj', '*.meta'], prunedFiles: ['*.meta'] }],
  [['*.psd', '!logo.psd', '*.tmp', '# art', '*.[oa]'], '', { prunedFiles: ['*.tmp'] }],
  [['/a/', '*.meta'], 'a/b', NONE],
])('tells Everything of %j, below "%s"', (lines, top, told) => {
  expect(withPlainRules(NONE, lines, top)).toMatchObject(told)
})

it.each([
  ['./Library', '/home/me/shop', '/Library'],
  ['!./keep.log', '/home/me/shop', '!/keep.log'],
  ['/home/me/shop/Logs/*.log', '/home/me/shop', '/Logs/*.log'],
  [String.raw`.\Assets\Art\*.psd`, 'D:\\Shop', '/Assets/Art/*.psd'],
  [String.raw`素材\原图`, 'D:\\Shop', '素材/原图'],
  [String.raw`Assets\_Old`, 'D:\\Shop', 'Assets/_Old'],
  [String.raw`Assets\*.psd`, 'D:\\Shop', 'Assets/*.psd'],
  [String.raw`资料\【旧】合同`, 'D:\\Shop', '资料/【旧】合同'],
  [String.raw`"D:\Shop\Old art"`, 'D:\\Shop', '/Old art'],
  ['\u202aD:\\Shop\\Logs', 'D:\\Shop', '/Logs'],
  [String.raw`logs\*`, 'D:\\Shop', 'logs/*'],
  ['Library\\', 'D:\\Shop', 'Library/'],
  ['./app/[id]', '/home/me/shop', String.raw`/app/\[id\]`],
  [String.raw`/home/me/shop/app/\[id\]`, '/home/me/shop', String.raw`/app/\[id\]`],
  ['/home/me/shop/[Bb]in/', '/home/me/shop', '/[Bb]in/'],
  ['/home/me/shop/app/[id]/*.[jt]s', '/home/me/shop', String.raw`/app/\[id\]/*.[jt]s`],
  ['/home/me/shop/[旧] 素材/*.psd', '/home/me/shop', String.raw`/\[旧\] 素材/*.psd`],
  ['/home/me/shop/[2024]/[11]/*', '/home/me/shop', String.raw`/\[2024\]/\[11\]/*`],
  [String.raw`Assets\Art\[old] art`, 'D:\\Shop', String.raw`Assets/Art/\[old\] art`],
  [String.raw`Assets\Art [old]`, 'D:\\Shop', String.raw`Assets/Art \[old\]`],
  [String.raw`routes\blog.[slug].tsx`, 'D:\\Shop', String.raw`routes/blog.\[slug\].tsx`],
  [String.raw`pages\post-[id].vue`, 'D:\\Shop', String.raw`pages/post-\[id\].vue`],
  [String.raw`docs\scan[1].png`, 'D:\\Shop', String.raw`docs/scan\[1\].png`],
  ['/home/me/shop/Trip [2023]/*.jpg', '/home/me/shop', String.raw`/Trip \[2023\]/*.jpg`],
  [String.raw`Logs\run [0-9].txt`, 'D:\\Shop', 'Logs/run [0-9].txt'],
  [String.raw`Logs\run[0-9].txt`, 'D:\\Shop', 'Logs/run[0-9].txt'],
  [String.raw`src\gen\parser.[ch]`, 'D:\\Shop', 'src/gen/parser.[ch]'],
  ['/home/me/shop/data/202[34]/*.csv', '/home/me/shop', '/data/202[34]/*.csv'],
  ['/home/me/shop/scan[1].png', '/home/me/shop', String.raw`/scan\[1\].png`],
  ['./out/*.[oa]', '/home/me/shop', '/out/*.[oa]'],
  [String.raw`app\[id]\page.tsx`, 'D:\\Shop', String.raw`app/\[id\]/page.tsx`],
  [String.raw`D:\Shop\[旧] 素材`, 'D:\\Shop', String.raw`/\[旧\] 素材`],
  ['d:\\shop\\Library\\', 'D:\\Shop', '/Library/'],
  [String.raw`\\nas\code\shop\obj`, String.raw`\\nas\code\shop`, '/obj'],
])('reads the rule %s in %s as %s', (line, root, rule) => {
  expect(rulesMeantBy(line, root)).toEqual([rule])
})

it.each([
  '/app/cache',
  '/app',
  'a/./b',
  ...String.raw`\#a \!a *\~ *\.log /\[id\]/ a\\b /a\* log[\-_]*`.split(' '),
  'my\\ file',
])('leaves the rule %s as it is, in /app', (line) => expect(rulesMeantBy(line, '/app')).toEqual([line]))

it.each([
  [String.raw`node_modules\.cache`, 'node_modules/.cache'],
  [String.raw`app\(admin)`, 'app/(admin)'],
  [String.raw`vendor\@types`, 'vendor/@types'],
  [String.raw`routes\+page.svelte`, 'routes/+page.svelte'],
  [String.raw`debug\.log`, 'logs/debug.log'],
  ['résumé.md', 'résumé.md'.normalize('NFD')],
  ['/ガイド/'.normalize('NFD'), 'ガイド/a.md'],
  ['/ガイド/'.normalize('NFD'), 'ガイド/a.md'.normalize('NFD')],
])('hides by the rule %s the path %s, unless it is taken back', (line, path) => {
  const hides = (...lines) => hidingTest(lines.flatMap((each) => rulesMeantBy(each, '/shop')))({ path, kind: 'file' })
  expect([hides(line), hides(line, `!${line}`)]).toEqual([true, false])
})

it('never tells Everything to leave out what the rules show', () => {
  const pieces = fc.constantFrom('a', 'B', 'ab', '/', '/', '*', '?', '**', '!', '#', '[ab]', '\\', ' ', '.')
  const lines = fc.array(fc.string({ unit: pieces, minLength: 1, maxLength: 4 }), { maxLength: 3 })
  const paths = (minLength) =>
    fc.array(fc.constantFrom('a', 'b', 'AB', 'a b', '#a'), { minLength, maxLength: 2 }).map((names) => names.join('/'))
  const entries = fc.record({ path: paths(1), kind: fc.constantFrom('file', 'directory') })
  let told = 0
  const property = fc.property(lines, paths(0), entries, (hide, top, entry) => {
    if (!exclusionTest(withPlainRules(NONE, hide, top))(entry)) return true
    told++
    return hidingTest(hide, top)(entry)
  })
  fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 5000) })
  expect(told).toBeGreaterThan(100)
})
