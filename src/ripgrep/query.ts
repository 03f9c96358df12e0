// What ripgrep is asked for a query, and what text a matching file must hold.
import { fuzzyRegex, fuzzyTexts } from './fuzzy-filter.ts'
import type { TextQuery } from './types.ts'

const ESCAPE = String.raw`\\(?:[pPxuUb]\{[^}]*\}|[pP].|x..|u.{4}|U.{8}|.)`
const REGEX_TOKEN = new RegExp(String.raw`${ESCAPE}|\[\^?\]?|\{[^}]*\}|.`, 'gsu')

const CR_BY_NUMBER = /^\\(?:x0d|u000d|[xu]\{0*d\})$/i
/** Ripgrep drops a file's byte order mark, unless it decodes nothing. */
const BYTE_ORDER_MARK = /\\[xu]\{?feff|\\xef\\xbb\\xbf/i

function encodingFor(regex: string): string | false {
  // Undecoded, a GBK string stops `.*` in the middle of an ASCII line. Decoding triples ripgrep's work.
  return BYTE_ORDER_MARK.test(regex) ? 'none' : hasAnyCharacter(regex) && 'utf-8'
}

export function ripgrepQuery(query: TextQuery): string[] {
  const { mode, ignoreCase } = query
  const encoding = query.encoding || (mode === 'regex' && encodingFor(query.query))
  const byCase = ignoreCase === undefined ? '--smart-case' : ignoreCase ? '--ignore-case' : '--case-sensitive'
  return [
    mode === 'fuzzy' && ignoreCase === undefined ? '--ignore-case' : byCase,
    ...(mode === 'plain' ? ['--fixed-strings'] : []),
    ...(mode === 'regex' && spellsLineEnd(query.query) ? [] : ['--crlf']),
    ...(encoding ? [`--encoding=${encoding}`] : []),
    `--regexp=${mode === 'fuzzy' ? fuzzyRegex(query.query) : query.query}`,
  ]
}

/**
 * `--crlf` lets `$` match before a CR, but keeps `\r` and `\z` from matching. `[^\r\n]` asks for neither, and in
 * `^[ \t\r\n]*end$` the `$` matters more.
 */
function spellsLineEnd(regex: string): boolean {
  const spelled = regex.replace(new RegExp(ESCAPE, 'gsu'), (each) => (CR_BY_NUMBER.test(each) ? '\\r' : each))
  const tokens: string[] = spelled.match(/\[(?:\\.|[^\\\]])*\]|\\.|\$/g) ?? []
  const classWithCr = tokens.includes('$') ? /^\[(?:\\[rn])+\]/ : /^\[(?!\^)(?:\\.|[^\\])*\\r/
  return tokens.some((token) => /^\\[rz]$/.test(token) || classWithCr.test(token))
}

/** Not in a regex that asks for bytes, with `(?-u)`. */
function hasAnyCharacter(regex: string): boolean {
  if (/\(\?[a-zA-Z]*-[a-zA-Z]*u/.test(regex)) return false
  return [...regex.matchAll(REGEX_TOKEN)].some(([token]) => /^(?:\.|\[\^|\\[SWDP])/.test(token))
}

/** A line can match only if it holds every text of one of these lists. */
export function requiredTexts({ query, mode }: TextQuery): string[][] {
  if (mode === 'fuzzy') return fuzzyTexts(query)
  return mode === 'plain' ? [[query]] : literalsOf(query)
}

/** Reads only what lies outside groups and classes. Whatever it does not know ends a text, which is always safe. */
function literalsOf(regex: string): string[][] {
  // With the flag x, spaces and comments are no text.
  if (/\(\?[a-zA-Z-]*x/.test(regex)) return [[]]
  const alternatives: string[][][] = [[[]]]
  let [groups, classes] = [0, 0]
  for (const [token] of regex.matchAll(REGEX_TOKEN)) {
    const texts = alternatives[alternatives.length - 1]
    const text = texts[texts.length - 1]
    if (classes > 0 && token.startsWith('{') && /[[\]]/.test(token)) return [[]]
    if (token.startsWith('[')) classes++
    else if (classes > 0) classes -= token === ']' ? 1 : 0
    else if (token === '(' || token === ')') groups += token === '(' ? 1 : -1
    else if (groups > 0) continue
    else if (token === '|') alternatives.push([[]])
    else if (/^[*+?{]/.test(token)) text.pop()
    else if (/^(\\[^\w<>]|[^\\.^$])$/su.test(token)) {
      text.push(token.replace(/^\\/, ''))
      continue
    }
    texts.push([])
  }
  return alternatives.map((texts) => texts.map((text) => text.join('')))
}
