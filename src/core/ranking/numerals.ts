// People remember a file's number, and not how it is written: `day1` is `day01`, and 第3章 is 第三章.

/** Each width is one more text to try. */
const WIDTHS = [3, 4, 5, 6]
/** With more numbers than a date has, the text is a hash or was pasted. */
const MAX_NUMBERS = 3
const DATE = /(?<!\d)(?:\d{4}\.\d\d?\.\d\d?|\d+[年月]\d\d?(?:月\d{0,2})?[日号]?)(?!\d)/
/** Only a count is respelled, for 一 is also part of many words. */
const COUNT = /(?<=第)[\d一二三四五六七八九十]+|[\d一二三四五六七八九十]+(?=[章节课讲期季月])/g

const DIGITS = ['', ...'一二三四五六七八九']
const IN_CHINESE = Array.from({ length: 100 }, (_, number) => {
  const tens = Math.floor(number / 10)
  return (tens > 1 ? DIGITS[tens] : '') + (tens > 0 ? '十' : '') + DIGITS[number % 10]
})

/** The text with its numbers written in each other way. */
export function withOtherNumerals(text: string): string[] {
  if ((text.match(/\d+/g)?.length ?? 0) > MAX_NUMBERS) return []
  // A dash matches any separator, and none.
  const dashed = text.replace(DATE, (date) => date.split(/\D/).filter(Boolean).join('-'))
  const forms = [text, dashed, text.replace(COUNT, inOtherScript)]
  return [...new Set([...forms, ...forms.flatMap(withZeros)])].slice(1)
}

function inOtherScript(count: string): string {
  const number = IN_CHINESE.indexOf(count)
  return number > 0 ? String(number) : IN_CHINESE[Number(count)] || count
}

/** Two digits suit every number of `s1e2`. Only a name's one number is wider, as in `0007-queue.md`. */
function withZeros(text: string): string[] {
  const padded = (width: number) => text.replace(/\d+/g, (digits) => digits.padStart(width, '0'))
  return [padded(2), ...(/^\D*\d+\D*$/.test(text) ? WIDTHS.map(padded) : [])]
}
