import { posix, win32 } from 'node:path'
import { expect, it } from 'vitest'
import { isSameFolder } from '../../src/client/paths.ts'
import { attemptsFor, FIND_GROUP, findGroup, firstFound } from '../../src/core/finding.ts'
import { folderKey, relativeInside } from '../../src/core/paths.ts'
import { pinyinMatchStart } from '../../src/core/pinyin.ts'
import { PinyinSpeller } from '../../src/core/pinyin-spelling.ts'
import { projectRules } from '../../src/core/project.ts'
import { Name } from '../../src/core/ranking/name.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { fold } from '../../src/core/text.ts'

/** The reading and the group under which `find_files` lists a path. */
function listing(typed: string, path: string) {
  for (const { query, reading } of attemptsFor(typed)) {
    const group = findGroup(path, query, reading)
    if (group !== undefined) return `${reading} ${Object.keys(FIND_GROUP)[group]}`
  }
}

it.each([
  ['', 'a/b', 'name rest'],
  ['Cart.ts', 'src/cart.ts', 'name exact'],
  ['cart', 'src/cart.ts', 'name prefix'],
  ['art', 'src/cart.ts', 'name rest'],
  ['cart.ts:42', 'src/cart.ts', 'name exact'],
  ['src', 'src/cart.ts', undefined],
  ['crt', 'src/cart.ts', undefined],
  ['c*.ts', 'src/cart.ts', 'name rest'],
  ['c*.t', 'src/cart.ts', undefined],
  ['src\\cart.ts', 'a/src/cart.ts', 'loose exact'],
  ['src/cart.ts', 'src/cart.ts', 'loose exact'],
  ['src/cart.ts', 'mysrc/cart.ts', 'loose rest'],
  ['src/ca', 'a/src/cart.ts', 'loose rest'],
  ['lib/ca', 'a/src/cart.ts', undefined],
  ['cart  src', 'src/cart.ts', 'loose rest'],
  ['cart lib', 'src/cart.ts', undefined],
  ['sjwd', 'a/设计文档.md', 'loose rest'],
  ['sheji', '设计/a.md', undefined],
  ['src/*.ts', 'a/src/cart.ts', 'loose rest'],
  ['src/*.ts', 'src/a/cart.ts', undefined],
  ['src/*.ts', 'mysrc/cart.ts', undefined],
  ['s*/', 'src/cart.ts', 'loose rest'],
  ['/a/*/*.ts', 'a/b/cart.ts', 'loose rest'],
  ['a/*/*.ts', 'x/b/cart.ts', undefined],
  ['src/**/*.ts', 'src/cart.ts', 'loose rest'],
  ['src/**/ui/*.ts', 'src/a/b/ui/cart.ts', 'loose rest'],
  ['src/**/ui/*.ts', 'ui/src/cart.ts', undefined],
  ['src/**/*.ts', 'lib/cart.ts', undefined],
  ['src/**.ts', 'src/a/cart.ts', 'loose rest'],
])('find_files with %j lists %s as %s', (typed, path, wanted) => {
  expect(listing(typed, path)).toBe(wanted)
})

it.each([
  ['a.ts:4', ['name a.ts:4', 'name a.ts', 'loose a.ts:4', 'loose a.ts']],
  ['*.ts', ['name *.ts']],
  ['设计', ['name 设计']],
  ['1 2', ['name 1 2', 'loose 1 2']],
  ['1/2', ['loose 1/2']],
])('tries for %s only the readings that can match', (typed, wanted) => {
  expect(attemptsFor(typed).map(({ reading, text }) => `${reading} ${text}`)).toEqual(wanted)
})

it('stops at the first reading that matches, and else reports the first', async () => {
  const attempts = attemptsFor('a.ts:4')
  const chosen = async (totals: number[]) =>
    attempts.indexOf((await firstFound(attempts, (attempt) => ({ total: totals[attempts.indexOf(attempt)] }))).attempt)
  expect([await chosen([0, 1, 5, 0]), await chosen([0, 0, 0, 0])]).toEqual([1, 0])
})

it.each([
  ['sheji', 0],
  ['shj', 0],
  ['sjwd', 0],
  ['shejiwe', 0],
  ["she'ji wen", 0],
  ['设ji', 0],
  ['wendang.m', 2],
  ['shejiwedang', -1],
  ['eji', -1],
  ['shewen', -1],
  ['she-ji', -1],
])('finds the pinyin %s in 设计文档.md at %i', (typed, start) => {
  expect(pinyinMatchStart('设计文档.md', typed)).toBe(start)
})

it.each([
  ['项目-计划.md', 'xiangmujihua', 0],
  ['项目 计划.md', 'xmjh', 0],
  ['项目_计划.md', 'xiangmu jihua', 0],
  ['01-项目（计划）.md', 'xmjh', 3],
  ['《项目》、计划.md', 'xmjh', 1],
  ['项目-计划.md', 'xm-jh', 0],
  ['项目x计划.md', 'xmjh', -1],
  ['项目.docx', 'xmd', -1],
])('finds pinyin across the marks of %s: %s at %i', (name, typed, start) => {
  expect(pinyinMatchStart(name, typed)).toBe(start)
})

it('finds no pinyin in a Latin name', () => {
  expect(pinyinMatchStart('sheji.md', 'sheji')).toBe(-1)
})

it.each([
  ['a重庆.md', 'chongqing', 'aChongQing.md'],
  ['重要', 'zhongyao', 'ZhongYao'],
  ['重行', 'chh', 'ChongHang'],
  ['重行', 'zx', 'ZhongXing'],
  ['设计', '设j', '设Ji'],
  ['é.md', 'e', undefined],
])('spells %s for %s as %j', (name, typed, spelled) => {
  expect(new PinyinSpeller(typed).spell(Name.of(name))?.text).toBe(spelled)
})

it('folds case and Unicode form, and keeps accents and ß', () => {
  expect(['ABC', 'E\u0301X', 'ΟΔΟΣ', 'οδος', 'İı', 'Straße'].map(fold)).toEqual([
    'abc',
    '\u00e9x',
    'οδοσ',
    'οδοσ',
    'ii',
    'straße',
  ])
})

it.each([
  [posix, '/a', '/a', ''],
  [posix, '/a', '/a/..b/c', '..b/c'],
  [posix, '/a/b', '/a', undefined],
  [posix, '/a', '/ab', undefined],
  [win32, 'C:\\a', 'c:\\A\\b\\c', 'b/c'],
  [win32, 'C:\\a', 'C:\\b', undefined],
  [win32, 'C:\\a', 'D:\\a\\b', undefined],
  [win32, '\\\\?\\C:\\a', 'C:\\a\\b', 'b'],
  [win32, '\\\\nas\\a', '\\\\?\\UNC\\nas\\a\\b', 'b'],
])('knows what is inside a folder (%#)', (flavour, root, target, relative) => {
  expect(relativeInside(root, target, flavour)).toBe(relative)
})

it('tells folders apart by case only where the system does', () => {
  expect([folderKey('C:/Shop/', win32), folderKey('/Shop/', posix)]).toEqual(['c:\\shop', '/Shop'])
})

it.each([
  ['\\\\?\\C:\\Shop', 'C:\\shop'],
  ['\\\\?\\UNC\\nas\\Shop', '\\\\nas\\shop\\'],
])('takes %s for %s, in the Host and on the card', (prefixed, plain) => {
  expect(folderKey(prefixed, win32)).toBe(folderKey(plain, win32))
  expect(isSameFolder(prefixed, plain)).toBe(true)
})

it("gives a workspace its own rules, and parts the user's quiet folders from the guessed ones", () => {
  const settings = {
    ...DEFAULT_SETTINGS,
    quietDirectories: ['dist', 'Library'],
    excludeInQuery: ['Temp'],
    excludedDirectories: ['Logs'],
    excludeFilePatterns: ['*.meta'],
    workspaceRules: [
      { workspace: 'c:/shop/', hide: ['/a'] },
      { workspace: 'C:\\shop\\web', hide: ['/b'] },
    ],
  }
  expect(projectRules('C:\\Shop', settings, win32)).toMatchObject({
    guessedFolders: ['dist'],
    quietFolders: ['Library'],
    excludedFolders: ['Temp', 'Logs'],
    excludedFiles: ['*.meta'],
    hide: ['/a'],
  })
})
