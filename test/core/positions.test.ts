import { posix } from 'node:path'
import { expect, it } from 'vitest'
import { readTyped } from '../../src/core/pasted-path.ts'
import { withoutLineSuffix } from '../../src/core/query.ts'

it.each([
  ...[':42', ':42:7', ':42:const a', ':40-42', ':40-', ':42 error', '：42', ':', ':line 64', ':LINE', ': message'],
  ...['::TestRate::test_zero', '(12,5)', '(12, 15): error', '[12:5]', '(12', ', line 31, in main', ' line 3'],
  ...['-42-context', '#install', '#L42-L50', '#L4C2-L5C9', '#11-23', '#', ':[12,5] no such name', '?t=1712'],
])('drops %s after a path', (position) => {
  expect(withoutLineSuffix(`src/cart.tsx${position}`)).toBe('src/cart.tsx')
})

it('leaves the quote before a Python position, for the next reading to drop', () => {
  expect(withoutLineSuffix('"src/cart.py", line 31, in main')).toBe('"src/cart.py"')
})

it.each(['#12', '#L12-14', ':12'])('drops %s after a name with no extension', (position) => {
  expect(withoutLineSuffix(`Makefile${position}`)).toBe('Makefile')
})

it.each(['photo(1)', 'report-2024-final', 'story line 3', 'C#intro', 'docs/#12'])('leaves %s whole', (name) => {
  expect(withoutLineSuffix(name)).toBe(name)
})

it.each([
  ['', { folders: [], fragment: '' }],
  ['"cart"', { fragment: 'cart' }],
  ['cart ', { fragment: 'cart ' }],
  ['\r\n\tcart\r\n', { fragment: 'cart' }],
  ['src/cart ', { folders: ['src'], fragment: 'cart ' }],
  ['/real/src/cart', { folders: ['src'], fragment: 'cart' }],
])('reads %j', (text, typed) => {
  expect(readTyped(text, ['/link', '/real'], posix)).toEqual(typed)
})
