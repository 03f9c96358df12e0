import { fold } from './text.ts'
import { hasWildcard } from './wildcard.ts'

export const MAX_QUERY_LENGTH = 1024

/** Typed text, prepared once for every candidate. Plain data, so that it crosses threads. */
export interface Query {
  /** Folded, with `/` for either slash. */
  text: string
  /** The distinct words of a text that holds white space; otherwise empty. */
  words: string[]
  /** The text holds `*` or `?`. */
  isPattern: boolean
  /** The text holds a slash, so no name alone can match it. */
  isPath: boolean
  /** The text holds a Latin letter and no slash or wildcard, so it may spell a Chinese name. */
  maySpellPinyin: boolean
}

export function prepareQuery(typed: string): Query {
  const text = fold(typed.replaceAll('\\', '/'))
  const isPattern = hasWildcard(text)
  const isPath = text.includes('/')
  return {
    text,
    words: /\s/.test(text) ? [...new Set(text.split(/\s+/).filter(Boolean))] : [],
    isPattern,
    isPath,
    maySpellPinyin: !isPattern && !isPath && /[a-z]/.test(text),
  }
}

// The half-typed forms (`a.ts:`, `a.ts#L`) count too, so that the menu does not blink while a suffix is typed.
const LINE_SUFFIX =
  /(?<=[^\\/:#])(?:[:：]\d{0,9}(?:[:：-]\d{0,9}){0,2}|#(?:L\d{0,9}(?:C\d{1,9})?(?:-L?\d{0,9}(?:C\d{1,9})?)?)?)$/i

/** The text without a closing `:42`, `:42:7` or `#L42`. */
export function withoutLineSuffix(typed: string): string {
  return typed.replace(LINE_SUFFIX, '')
}
