// Whether a query of `ffgrep` that came with no mode was written as a regex.
import { hasLogicalOr, isPlainCode } from './guessed-regex.ts'

const LOOKS_LIKE_REGEX =
  /[^| ]\|[^|=]| \|[^|= ]|\.[*+?](?!;)|\\[\w.$()[\]{}]|\[(?=[^\]]*\])(?:\^|[^\]]+-)[^\]]|^\^|\$$|\(\?|[\w)\]]\{\d/
/** `https?:`, `items[0]`, `str | None` and `import a.*;` are as likely text, so that is tried first. */
const MAY_BE_REGEX = /[^|]\|(?:[^|]|\|> )|\.[*+]|[^\s?]\?| [+*]\w|^\(.+\)|\[[^\]]+\]|\\[!-/:-@[-`{-~]/
/** `★+` and `#{2,3}`. After most characters, `{2}` is a place in a format, or a value in JSX. */
const MAY_REPEAT = /(?:[\w)\]\P{ASCII}][+*]|[#=-]\+)(?![+*])|.\{[1-9]\d*,\d*\}|(?:^ |[#\p{So}-])\{[2-9]\d*\}/u
/** Signs that a regex was meant for several lines, each with the count of lines found under which it is told. */
const ACROSS_LINES: [RegExp, number][] = [
  [/\[\\(?:s\\S|S\\s|w\\W|d\\D)\]|\(\?[a-z]*s[a-z]*[:)]/, Infinity], // [\s\S], (?s)
  [/(?<![${]\\?)\{(?:\\s[*+](?!\$)|\[\^\\?\}\][*+](?!\\?\}))/, 5], // \{\s*\}, \{[^}]*name
  [/ \\?\{\[\^\\?\}\][*+]/, 5], // struct \{[^}]*\}, and no route's /\{[^}]+\}
  [/\[(?!\^)[^\]]*\\n[^\]]*\][*+]?[\w\\]/, 1], // Cart[\r\n]+name
  [/\\s[*+]\\?[{}]|(?:[,;]|\\\()\\s[*+](?!\$|$)/, 1], // Cart\s*\{, run\(\s*name
]
/** `\def` is seldom meant as a digit and `ef`, nor `$n$` as a line that ends in `$n`. */
const TEX = /^(?:\\[a-z]{2,}(?:\{[^{}\\|]*\}?)?|\$[^$|]+\$)$/i
/** Where a few lines hold `TODO|FIXME`, `import.*cart` or `[a-z]+`, they likelier hold the same search. */
const SELDOM_TEXT = /\w(?:\\?\||\.\*)\w|(?:\\[dws]|-[^\]\s]{1,12}\])[+*{]|\\[$.(]/
/** `src\build`, `C:\temp` and `\section.*` are regexes that match no such text. `def\sfoo` is meant as one. */
const UNESCAPED_BACKSLASH =
  /^(?:\.\.?|[A-Za-z]:)\\[A-Za-z]{2}|[\p{L}\p{N}]\\[a-rt-z][a-z]{2}|^\\(?:begin|ref|[ac-z][a-z]{3,})[|.\\{]/u

/** Other tools' `pattern` is a regex, so it is tried both ways. There even `rate.limit` may be one. */
export function mayBeRegexPattern(pattern: string): boolean {
  if (isCondition(pattern) || isPlainCode(pattern)) return false
  return hasRegexSyntax(pattern) || pattern.includes('.')
}

export const isLikelierRegex = (pattern: string) => LOOKS_LIKE_REGEX.test(pattern) && !TEX.test(pattern)

export const isSeldomText = (query: string) => SELDOM_TEXT.test(query)

export function hasRegexSyntax(query: string): boolean {
  return [LOOKS_LIKE_REGEX, MAY_BE_REGEX, MAY_REPEAT].some((sign) => sign.test(query)) && !isCondition(query)
}

/** Text with `||` is code as it stands, unless an escape shows that it was written as a regex. */
function isCondition(query: string): boolean {
  return hasLogicalOr(query) && !/\\\W/.test(query)
}

export function oneLineHint(regex: string, linesFound: number): string | false {
  return (
    ACROSS_LINES.some(([sign, under]) => linesFound < under && sign.test(regex)) &&
    'A regex matches within one line. For text on several, search for the first, with afterContext.'
  )
}

/** For a regex that found nothing. */
export function backslashHint(regex: string): string | false {
  return (
    UNESCAPED_BACKSLASH.test(regex) &&
    'In a regex, \\ starts an escape. For a Windows path or a TeX command, write each \\ twice, or pass mode "plain".'
  )
}

/** For a query that found little or nothing. */
export function syntaxHint(query: string, wasRegex: boolean): string | false {
  if (query.includes('\\|')) return 'Here "\\|" is no alternative, as it is to grep: write "a|b", with mode "regex".'
  if (wasRegex && /\\[<>]/.test(query))
    return 'In a regex, \\< and \\> are the edges of a word. For the signs, write < and >.'
  const mayBeRegex = hasRegexSyntax(query)
  return !wasRegex && mayBeRegex && 'The query was taken as text. If it is a regex, call again with mode "regex".'
}
