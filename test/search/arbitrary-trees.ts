import fc from 'fast-check'
import { fold } from '../../src/core/text.ts'

const PLAIN = [
  'a',
  'b',
  'ab',
  'A',
  'B',
  'c',
  'src',
  'index',
  '1',
  '2',
  '01',
  '-',
  '.ts',
  'x y',
  'InputBar',
  '_sync',
  '.meta',
  '.xaml.cs',
  '.png',
  '.obj',
  'deadbeef0123456789ab',
  'longlonglonglonglonglonglong',
]
const SPECIAL = [
  'node_modules',
  'dist',
  'Build',
  '.git',
  '.hidden',
  '.env',
  'Library',
  'index.ts',
  'tests',
  'de',
  'out',
]
const WIDE = [
  'é',
  'e\u0301',
  'É',
  'ß',
  'İ',
  'ı',
  'Σ',
  'ς',
  '\u212a',
  '😀',
  '部',
  '署',
  '重',
  '行',
  '文档',
  '《',
  '·',
  '单',
  '보',
  '\u1107\u1169',
]

const joined = (parts: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength }).map((chosen) => chosen.join(''))

/** Windows and macOS take `a` and `A` for one name. */
function asTheDiskHolds(all: string[]): string[] {
  if (process.platform === 'linux') return all
  const names = all.flatMap((path) => path.split('/'))
  const spellings = new Map(names.map((name) => [fold(name), name]))
  return all.map((path) => path.replace(/[^/]+/g, (name) => spellings.get(fold(name))))
}

/** File paths from few parts, so that matches and ties are common. No file is another's folder. */
function paths(parts: string[]) {
  const name = fc.oneof({ arbitrary: joined(parts, 3), weight: 6 }, fc.constantFrom(...SPECIAL))
  const group = fc.tuple(fc.array(name, { maxLength: 4 }), fc.array(name, { minLength: 1, maxLength: 8 }))
  return fc
    .array(group, { minLength: 5, maxLength: 25 })
    .map((groups) => groups.flatMap(([folders, names]) => names.map((last) => [...folders, last].join('/'))))
    .map(asTheDiskHolds)
    .map((all) => [...new Set(all)].filter((path) => !all.some((other) => other.startsWith(`${path}/`))))
}

export const asciiTrees = paths(PLAIN)
export const wideTrees = paths([...PLAIN, ...WIDE])

const LETTERS = ['a', 'b', 'B', 'c', 's', 'i', 'x', 'n', 'd', 'l', 'g', '1', '.', 'ts', 'src', 'ist']
export const plainQueries = joined(LETTERS, 4)
export const wideQueries = joined(
  [...LETTERS, ...WIDE, ' ', ' ', '*', '*', '?', '/', '/', 'bu', 'sh', 'w', 'chong', 'k'],
  5,
)

/** What a person might type for a path: pieces of it, with letters dropped or swapped, and with its folders. */
export function slipsOf(path: string): string[] {
  const [name, parent = '', ...above] = path.split('/').reverse()
  const letters = [...name]
  const swapped = letters.length > 2 ? [letters[0], letters[2], letters[1], ...letters.slice(3)] : letters
  const start = letters.slice(0, 3).join('')
  const pieces = [letters, swapped, letters.slice(1), letters.filter((_, at) => at % 2 === 0)].map((one) =>
    one.join(''),
  )
  const withFolders = [`${parent}/${start}`, `${above.at(-1) ?? ''}/${name}`, `${start} ${parent}`, `${parent}/`]
  const words = [
    `${parent}-${name}`,
    `${swapped.join('')} ${parent}`,
    `${[...parent].toSpliced(2, 1, 'e').join('')} ${name}`,
  ]
  const otherNames = [parent + name.replace(/^[^.]*/, ''), name.replace(/\.|$/, 's$&'), `${parent}/${name}s`]
  return [...pieces, ...withFolders, ...words, ...otherNames, [...parent].slice(0, 3).join('') + start].filter((text) =>
    /[^\s/]/.test(text),
  )
}
