const NON_ASCII = /[\u0080-\uffff]/
const NON_ASCII_WITH_CASE = /(?!\p{ASCII})\p{Changes_When_Casemapped}/gu

export function isAscii(text: string): boolean {
  return !NON_ASCII.test(text)
}

/** As a regex of JavaScript or ripgrep that matches just this text. */
export const escapeRegex = (text: string) => text.replace(/[\\$()*+.?[\]^{|}]/g, '\\$&')

/** The form in which text is compared: composed, and in one case. Accents stay. */
export function fold(text: string): string {
  if (isAscii(text)) return text.toLowerCase()
  return text.normalize('NFC').replace(NON_ASCII_WITH_CASE, foldCharacter).toLowerCase()
}

// Going through upper case joins ς with σ and ı with i; a letter that would become two (ß) stays.
function foldCharacter(character: string): string {
  if (character === 'İ') return 'i'
  const upper = character.toUpperCase()
  return (upper.length === character.length ? upper : character).toLowerCase()
}

export function compareCodeUnits(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0
}

/** Unseen marks of width and direction. Explorer's Properties dialog puts one before each path. */
const UNSEEN = '[\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u2069]'
const UNSEEN_ENDS = new RegExp(`^${UNSEEN}+|(?<!${UNSEEN})${UNSEEN}+$`, 'g')

const trim = (text: string) => text.trim().replace(UNSEEN_ENDS, '').trim()

/** Drops what pasting adds: surrounding space, and the quotes of Explorer's "Copy as path" or of a shell. */
export function unquote(text: string): string {
  const trimmed = trim(text)
  return /^(".*"|'.*'|“.*”|`.*`)$/s.test(trimmed) ? trim(trimmed.slice(1, -1)) : trimmed
}

const LINE_BREAKING = /[\p{Cc}\u2028\u2029]/gu

/** Text for one line of a tool's answer. With a control character it becomes a JSON string, so it forges no line. */
export function oneLine(text: string): string {
  if (text.search(LINE_BREAKING) < 0) return text
  return JSON.stringify(text).replace(LINE_BREAKING, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** A line of a file, as the model sees it. Tabs stay, so that it can be copied into an edit. */
export function printable(line: string): string {
  return line.replace(/[^\P{Cc}\t]|[\u2028\u2029]/gu, '\ufffd')
}

const MAX_NAME_LENGTH = 300

/** The first few, and how many more there are. */
export function some(items: readonly string[], atMost: number, count = items.length): string {
  const half = MAX_NAME_LENGTH / 2
  const named = items
    .slice(0, atMost)
    .map((item) => oneLine(item.length > MAX_NAME_LENGTH ? `${item.slice(0, half)}…${item.slice(-half)}` : item))
  return named.join(', ').toWellFormed() + (count > named.length ? ` and ${count - named.length} more` : '')
}
