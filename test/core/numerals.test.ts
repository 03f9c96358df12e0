import { expect, it } from 'vitest'
import { AS_SPELLED, BAND } from '../../src/core/ranking/key-matcher.ts'
import { Name } from '../../src/core/ranking/name.ts'
import { withOtherNumerals } from '../../src/core/ranking/numerals.ts'
import { Term } from '../../src/core/ranking/term.ts'

it.each([
  ['ch2', 'ch02-guessing-game.md'],
  ['46', '0046.全排列.md'],
  ['12_add', '000012_add_orders.up.sql'],
  ['s1e2', 'Show.S01E02.mkv'],
  ['2024-3-5', '2024-03-05-hello.md'],
  ['2024.3.5', '20240305.log'],
  ['2024.3.5', '2024年3月5日.md'],
  ['2024年3月5日', '2024-03-05.md'],
  ['2024年3月', '2024_03_report.xlsx'],
  ['3月22日', '2024-03-22.md'],
  ['day002', 'day02.py'],
  ['2024-01-05', '2024年1月5日.md'],
  ['20240105', '2024.1.5.md'],
  ['llama3.1', 'Llama3_1.md'],
  ['第３章', '第三章.md'],
  ['第三章', '第03章.md'],
  ['第21讲', '第二十一讲 索引.md'],
  ['十二月', '12月报表.xlsx'],
  ['统一第二期', '统一第2期.md'],
])('finds by %s the number of %s', (typed, name) => {
  expect(new Term(typed, AS_SPELLED).score(Name.of(name))).toBeGreaterThan(BAND.inFolder)
})

it.each(['cart', '统一', '第百章', '第一一章', '3f2a9c1e4', '1234567'])('has no other way to write %s', (text) => {
  expect(withOtherNumerals(text)).toEqual([])
})

it('takes no two numbers for one with zeros', () => {
  expect(new Term('23', AS_SPELLED).score(Name.of('02-3.png'))).toBe(0)
})
