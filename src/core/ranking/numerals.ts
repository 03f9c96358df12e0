// People remember a file's number, and not how it is written: `day1` is `day01`, and 第3章 is 第三章.
import { compareCodeUnits } from '../text.ts'
import { isDigit, type Name } from './name.ts'

/** Each width is one more text to try. */
const WIDTHS = [3, 4, 5, 6]
/** With more numbers than a date has, the text is a hash or was pasted. */
const MAX_NUMBERS = 3
const DATE =
  /(?<!\d)(?:(\d{4})[-_.年](\d\d?)(?:[-_.月](\d\d?))?|(\d\d?)月(\d\d?)|(20\d\d)([01]\d)([0-3]\d))[月日号]?(?!\d)/
const NUMERAL = /[\d一二三四五六七八九十]/
/** `llama3.1` for `llama3_1`. */
const VERSION = /[a-z]-?\d+(?:\.\d+)+/
/** Only a count is respelled, for 一 is also part of many words. */
const COUNT = /(?<=第)[\d一二三四五六七八九十]+|[\d一二三四五六七八九十]+(?=[章节课讲期季月])/g

/** A time may follow these, as in `20240305120000_add_users.rb`. */
const DATE_DIGITS = 8
const ZERO = 0x30
const DIGITS = ['', ...'一二三四五六七八九']
const IN_CHINESE = Array.from({ length: 100 }, (_, number) => {
  const tens = Math.floor(number / 10)
  return (tens > 1 ? DIGITS[tens] : '') + (tens > 0 ? '十' : '') + DIGITS[number % 10]
})

export const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? []

/** Whether the name holds these numbers in order, each of them whole. */
export function holdsNumbers({ text, start, end }: Name, numbers: readonly string[]): boolean {
  let found = 0
  for (let at = start; at < end && found < numbers.length; at++) {
    const from = at
    while (at < end && isDigit(text.charCodeAt(at))) at++
    const { length } = numbers[found]
    const isWhole = at - from === length || (length >= DATE_DIGITS && at - from > length)
    if (isWhole && text.startsWith(numbers[found], from)) found++
  }
  return found === numbers.length
}

/** By code units, but `V2` before `V10`. A collator would cost the first `@` the loading of its tables. */
export function compareNumbered(left: string, right: string): number {
  let at = 0
  while (left.charCodeAt(at) === right.charCodeAt(at)) at++
  while (isDigit(left.charCodeAt(at - 1))) at--
  return numberAt(left, at) - numberAt(right, at) || compareCodeUnits(left, right)
}

function numberAt(text: string, start: number): number {
  let number = 0
  let at = start
  for (; isDigit(text.charCodeAt(at)); at++) number = 10 * number + text.charCodeAt(at) - ZERO
  return at > start ? number : Number.NaN
}

/** The text with its numbers written in each other way. */
export function withOtherNumerals(text: string): string[] {
  if (!NUMERAL.test(text) || numbersIn(text).length > MAX_NUMBERS) return []
  const counts = [text, text.replace(COUNT, inOtherScript)]
  const version = text.replace(VERSION, (each) => each.replaceAll('.', '-'))
  return [...new Set([text, version, ...counts.flatMap(inEachWidth), ...inEachLayout(text)])].slice(1)
}

function inOtherScript(count: string): string {
  const number = IN_CHINESE.indexOf(count)
  return number > 0 ? String(number) : IN_CHINESE[Number(count)] || count
}

const padded = (text: string, width: number) =>
  text.replace(/\d+/g, (digits) => digits.replace(/^0+/, '').padStart(width, '0'))

/** Two digits suit every number of `s1e2`. Only a name's one number is wider, as in `0007-queue.md`. */
function inEachWidth(text: string): string[] {
  return [1, 2, ...(numbersIn(text).length === 1 ? WIDTHS : [])].map((width) => padded(text, width))
}

/** `2024-3-5`, `2024-03-05` and `20240305`. A dash matches any separator. */
function inEachLayout(text: string): string[] {
  const [date, ...parts] = DATE.exec(text) ?? []
  if (!date) return []
  const dashed = parts.filter(Boolean).join('-')
  return [padded(dashed, 1), padded(dashed, 2), padded(dashed, 2).replaceAll('-', '')].map((each) =>
    text.replace(DATE, each),
  )
}
