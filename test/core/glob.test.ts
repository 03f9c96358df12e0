import { describe, expect, it } from 'vitest'
import { Glob, withPlainBrackets } from '../../src/core/wildcard.ts'

it.each([
  ['*.ts', ['a.ts', 'x/y/a.ts', '.ts'], ['a.tsx', 'a.ts/b', 'A.TS']],
  ['src/*.ts', ['src/a.ts'], ['src/x/a.ts', 'x/src/a.ts', 'src']],
  ['/a.ts', ['a.ts'], ['x/a.ts', 'ba.ts']],
  ['src/**/**/a.ts', ['src/a.ts', 'src/x/y/a.ts'], ['a.ts', 'src/x/ba.ts']],
  ['src/**', ['src/a', 'src/x/a'], ['src', 'x/src/a']],
  ['a?c', ['abc', 'a😀c', 'a?c'], ['ac', 'abbc']],
  ['*a*b', ['ab', 'xaayb', '😀a😀b'], ['ba', 'abc']],
  ['*a?', ['xab'], ['xa', 'a?b']],
  ['[a-c]x', ['ax', 'cx'], ['dx', '-x', 'x']],
  ['x[!ab]', ['xc', 'x!'], ['xa', 'xb']],
  ['x[^a]', ['xb', 'x^'], ['xa']],
  ['x[]^]', ['x]', 'x^'], ['xa']],
  ['x[a!b]', ['xa', 'x!'], ['xc']],
  ['\\*\\?\\[a', ['*?[a'], ['a?[a', '*b[a']],
  ['*.{ts,j{s,son},}', ['a.ts', 'a.js', 'a.json', 'a.'], ['a.j', 'a.ts,js']],
  ['{src,lib/x}/a,b', ['src/a,b', 'lib/x/a,b'], ['lib/a,b', 'src/a']],
  ['caf\u00e9/e\u0301', ['cafe\u0301/\u00e9'], ['cafe/e']],
])('matches by %s', (pattern, matching, others) => {
  const glob = new Glob(pattern)
  expect([...matching, ...others].filter((path) => glob.matches(path))).toEqual(matching)
})

it('takes several patterns, in any case if asked', () => {
  const glob = new Glob(['SRC/*.É', '*.md'], { anyCase: true })
  expect(['Src/a.é', 'x/A.MD', 'a.é'].map((path) => glob.matches(path))).toEqual([true, true, false])
})

it('takes a range in any case too, unless it is to be kept', () => {
  const matches = (keepsRanges) => new Glob('[a-z]*.PHP', { anyCase: true, keepsRanges }).matches('Cart.php')
  expect([matches(false), matches(true)]).toEqual([true, false])
})

it('can take brackets as text', () => {
  const glob = new Glob(withPlainBrackets('app/[id]/\\[x]'))
  expect(['app/[id]/[x]', 'app/i/[x]'].map((path) => glob.matches(path))).toEqual([true, false])
})

describe('a walk', () => {
  it('may stop in a folder below which nothing can match', () => {
    const glob = new Glob('src/*/a.ts')
    const paths = [['src'], ['src', 'x'], ['lib'], ['src', 'x', 'y']]
    expect(paths.map((folders) => glob.after(folders).length > 0)).toEqual([true, true, false, false])
  })

  it.each([
    ['dist/*.js', true, true],
    ['**/dist/*.js', true, true],
    ['d*/a.js', true, false],
    ['**/a.js', false, false],
    ['dist', false, false],
  ])('knows how %s passes the folder dist', (pattern, bySegment, byName) => {
    const glob = new Glob(pattern)
    expect(glob.enter(glob.start, 'dist')).not.toEqual([])
    expect([glob.enter(glob.start, 'dist', 'segment').length > 0, glob.names(glob.start, 'dist')]).toEqual([
      bySegment,
      byName,
    ])
  })
})

it.each([
  ['a[b', '[ has nothing to close it'],
  ['a\\', 'it ends in \\'],
  ['[z-a]', '[z-a] has a range that runs backwards'],
  ['a}', '} has nothing to open it'],
  ['{a,b', '{ has nothing to close it'],
  ['{a,b}'.repeat(9), 'its braces may spell at most 256 alternatives'],
])('refuses %s', (pattern, reason) => {
  const refusal = { name: 'SearchError', code: 'BAD_INPUT', message: `${pattern} is not a valid glob: ${reason}` }
  expect(() => new Glob(pattern)).toThrow(expect.objectContaining(refusal))
})

it('takes as many alternatives as it says', () => {
  expect(new Glob('{a,b}'.repeat(8)).matches('abababba')).toBe(true)
})
