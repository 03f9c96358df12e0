import { posix, win32 } from 'node:path'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readTyped } from '../../src/core/pasted-path.ts'
import { withoutLineSuffix } from '../../src/core/query.ts'
import { oneLine } from '../../src/core/text.ts'

const SEEDED = { seed: 20261225, numRuns: 2000 }

it.each([
  ['C:\\Game', 'c:/game/src/a.ts'],
  ['C:\\Game', '"C:\\Game\\src\\a.ts"'],
  ['C:\\Game', '\\\\?\\C:\\Game\\src\\a.ts'],
  ['C:\\Game', '/c/Game/src/a.ts'],
  ['C:\\Game', '/mnt/c/Game/src/a.ts'],
  ['C:\\Game', '/cygdrive/c/Game/src/a.ts'],
  ['C:\\Game', '\u202aC:\\Game\\src\\a.ts'],
  ['C:\\My Game', 'file:///C:/My%20Game/src/a.ts'],
  ['C:\\My Game', 'file:/C:/My%20Game/src/a.ts'],
  ['C:\\Game', 'file://C:/Game/src/a.ts'],
  ['C:\\', 'C:\\src\\a.ts'],
  ['\\\\nas\\share\\game', '\\\\NAS\\share\\game\\src\\a.ts'],
  ['\\\\nas\\share\\game', 'file://nas/share/game/src/a.ts'],
  ['\\\\nas\\share\\game', '\\\\?\\UNC\\nas\\share\\game\\src\\a.ts'],
])('on Windows in %s, reads %s as its relative form', (root, typed) => {
  expect(readTyped(typed, [root], win32)).toEqual({ folders: ['src'], fragment: 'a.ts' })
})

it.each([['C:\\Game2\\a.ts'], ['D:\\Game\\a.ts'], ['C:\\Game\\..\\x\\'], ['\\\\nas\\Game\\a.ts'], ['..\\']])(
  'on Windows, refuses %s',
  (typed) => expect(readTyped(typed, ['C:\\Game'], win32)).toBeUndefined(),
)

it('never reads a text as a folder outside the root', () => {
  const units = fc.constantFrom('/', '\\', '..', '.', 'ws', 'C:', '"', ' ', 'file://', '%2e', '%2f', '%5c', '?', '\n')
  const property = fc.property(fc.string({ unit: units, maxLength: 10 }), (typed) => {
    for (const [root, flavour] of [
      ['/ws', posix],
      ['C:\\ws', win32],
    ] as const) {
      const folders = readTyped(typed, [root], flavour)?.folders ?? []
      expect(`${flavour.join(root, ...folders)}${flavour.sep}`.startsWith(root + flavour.sep)).toBe(true)
    }
  })
  fc.assert(property, SEEDED)
})

it('drops any line suffix, and nothing from a text without one', () => {
  const name = fc.stringMatching(/^[a-z0-9./ ]{0,10}[a-z0-9]$/)
  const suffix = fc
    .tuple(fc.nat(99_999), fc.nat(999))
    .chain(([line, column]) => fc.constantFrom('', `:${line}`, `:${line}:${column}`, `#L${line}`))
  fc.assert(
    fc.property(name, suffix, (text, end) => withoutLineSuffix(text + end) === text),
    SEEDED,
  )
})

it('puts any name on one line, from which it can be read back', () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom(...'a"\\\n\r\u0085\u2028\u001b') }), (name) => {
    const line = oneLine(name)
    expect(line).not.toMatch(/[\p{Cc}\u2028]/u)
    expect(line === name ? name : JSON.parse(line)).toBe(name)
  })
  fc.assert(property, SEEDED)
})
