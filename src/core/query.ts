import { fold } from './text.ts'
import { hasWildcard } from './wildcard.ts'

export const MAX_QUERY_LENGTH = 1024

export interface Pattern {
  /** For the whole name. */
  name: string
  /** With a slash in the text: for the folders above the name, written as `/a/b/`. Here `*` crosses slashes. */
  folders?: string
}

/** Typed text, prepared once for every candidate. Plain data, so that it crosses threads. */
export interface Query {
  /** Folded, with `/` for either slash. */
  text: string
  /** The distinct words of a text that holds white space; otherwise empty. */
  words: string[]
  /** Present when the text holds `*` or `?`. */
  pattern?: Pattern
  /** The text holds a slash, so no name alone can match it. */
  isPath: boolean
  /** The text holds a Latin letter and no slash or wildcard, so it may spell a Chinese name. */
  maySpellPinyin: boolean
}

export function prepareQuery(typed: string): Query {
  const text = fold(typed.replaceAll('\\', '/'))
  const pattern = hasWildcard(text) ? patternOf(text) : undefined
  const isPath = text.includes('/')
  return {
    text,
    words: /\s/.test(text) ? [...new Set(text.split(/\s+/).filter(Boolean))] : [],
    pattern,
    isPath,
    maySpellPinyin: !pattern && !isPath && /[a-z]/.test(text),
  }
}

function patternOf(text: string): Pattern {
  const nameStart = text.lastIndexOf('/') + 1
  const name = text.slice(nameStart) || '*'
  if (nameStart === 0) return { name }
  // `**/` also stands for no folder at all, and `**` in the name for any depth.
  const deeper = name.includes('**') ? '*' : ''
  return { name, folders: `*${text.slice(0, nameStart).replaceAll('**/', '*')}${deeper}` }
}

// The half-typed forms (`a.ts:`, `a.ts#L`) count too, so that the menu does not blink while a suffix is typed.
const LINE_SUFFIX =
  /(?<=[^\\/:#])(?:[:：]\d{0,9}(?:[:：-]\d{0,9}){0,2}|#(?:L\d{0,9}(?:C\d{1,9})?(?:-L?\d{0,9}(?:C\d{1,9})?)?)?)$/i

/** The text without a closing `:42`, `:42:7` or `#L42`. */
export function withoutLineSuffix(typed: string): string {
  return typed.replace(LINE_SUFFIX, '')
}
