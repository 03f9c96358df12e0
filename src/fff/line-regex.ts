// Turns a query into a regex that fff matches as `rg --smart-case --crlf` would. As it stands, fff reads parts of a
// query as constraints, joins runs of spaces, lets `\s` and `[^x]` cross lines, and matches bytes, not characters.
import { SearchError } from '../core/errors.ts'

/** Matches nothing. fff reads no constraint in a word that starts with a backslash. */
const AS_TEXT = '\\x00{0}'
/** Neither a line's end nor the byte order mark before the first. */
const WITHIN_LINE = '[^\\x0D\\x0A\\x{FEFF}]'
/**
 * An alternative that no text file holds. fff's index takes `x\s` for "x, then a space", and so drops a file that has a
 * tab there. It draws no conclusion from a part that has this beside it.
 */
const OR_UNKNOWN = '|\\x00\\x00'
const CLASS_OPENING = '(?:['
const CLASS_CLOSING = `&&${WITHIN_LINE}]${OR_UNKNOWN})`
const ESCAPE = String.raw`\\(?:[pPxuUb]\{[^{}\s]*\}|[pP]\w|x\w{2}|u\w{4}|U\w{8}|.)`
const CLASS_START = String.raw`\[\^?\]?`
const GROUP_START = String.raw`\(\?(?:P?<\w+>|[a-zA-Z-]*[:)])`
const TOKEN = new RegExp(String.raw`${ESCAPE}|${CLASS_START}|${GROUP_START}|\{[\d, ]+\}|.`, 'suy')
const TOKEN_IN_CLASS = new RegExp(String.raw`${ESCAPE}|\[:\^?[a-z]+:\]|${CLASS_START}|.`, 'suy')

const REWRITTEN: Record<string, string> = {
  '.': WITHIN_LINE,
  // A file's first line starts after its byte order mark.
  '^': '(?:^\\x{FEFF}?)',
  '\\A': '(?:^\\x{FEFF}?)',
  '\\z': '$',
}

export function hasUpperCase(text: string): boolean {
  return /\p{Uppercase}/u.test(text)
}

export function literalRegex(text: string): string {
  return withFlags(text.replace(/[^\p{L}\p{N}]/gu, hexEscape), !hasUpperCase(text))
}

export function lineRegex(pattern: string): string {
  let rewritten = ''
  let literals = ''
  let classDepth = 0
  let hasGroup = false
  for (let at = 0; at < pattern.length; ) {
    const reader = classDepth > 0 ? TOKEN_IN_CLASS : TOKEN
    reader.lastIndex = at
    const token = reader.exec(pattern)?.[0] ?? pattern[at]
    at += token.length
    literals += literalOf(token)
    hasGroup ||= token === ')' && classDepth === 0
    if (/^\[\^?\]?$/.test(token)) rewritten += classDepth++ === 0 ? CLASS_OPENING + token : token
    else if (token === ']' && classDepth > 0) rewritten += --classDepth === 0 ? token + CLASS_CLOSING : token
    else rewritten += classDepth > 0 ? disguise(token) : rewriteOutsideClass(token)
  }
  // The index misjudges groups too, and alternatives that it merges into a class.
  if (hasGroup || (pattern.includes('|') && /[^ -~]|\\[tfvarxuU]/.test(pattern))) rewritten += OR_UNKNOWN
  return withFlags(rewritten, literals !== '' && !hasUpperCase(literals))
}

function rewriteOutsideClass(token: string): string {
  if (/^\\(n|[xuU]\{?0*[aA]\}?)$/.test(token)) {
    throw new SearchError('BAD_INPUT', 'A regex matches within one line, so it cannot hold \\n; use afterContext')
  }
  if (/^\(\?[a-zA-Z]*x/.test(token)) throw new SearchError('BAD_INPUT', 'The regex flag x is not supported')
  if (/^\\[sSwWdDpP]/.test(token)) return CLASS_OPENING + token + CLASS_CLOSING
  if (token === '\\') throw new SearchError('BAD_INPUT', 'query is not a valid regex: it ends in a backslash')
  if (token.startsWith('{')) return token.replaceAll(' ', '')
  return REWRITTEN[token] ?? disguise(token)
}

/** fff splits at white space, and takes `\` followed by `n` for a line break even in `\\n`. */
function disguise(token: string): string {
  if (token === '\\n') return hexEscape('\n')
  return /^(\\?\p{White_Space}|\\\\)$/u.test(token) ? hexEscape(token.at(-1) ?? '') : token
}

/** The character that a token stands for, if it stands for one. */
function literalOf(token: string): string {
  const hex = /^\\[xuU]\{?(\p{AHex}{1,8})\}?$/u.exec(token)?.[1]
  if (hex) return String.fromCodePoint(Math.min(Number.parseInt(hex, 16), 0x10ffff))
  return /^(?:\\(\W)|([^.^$*+?()|[\]]))$/u.exec(token)?.slice(1).join('') ?? ''
}

function hexEscape(character: string): string {
  return `\\x{${character.codePointAt(0)?.toString(16)}}`
}

function withFlags(regex: string, ignoresCase: boolean): string {
  return `${AS_TEXT}(?uR${ignoresCase ? 'i' : ''})${regex}`
}
