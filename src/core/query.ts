import { fold } from './text.ts'
import { hasWildcard, matchesWildcard, withoutBraces } from './wildcard.ts'

export const MAX_QUERY_LENGTH = 1024
/** Each is a pattern of its own in every keystroke. */
const MAX_CHOICES = 16

export interface Pattern {
  /** For the whole name. */
  name: string
  /** With a slash in the text: for the folders above the name, written as `/a/b/`. Here `*` crosses slashes. */
  folders?: string
  /** For `find_files`, in place of `folders`: one pattern for each of the last folders, where only `**` stands for many. */
  segments?: string[]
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

/** The pattern as it is spelled, and then one for each choice of its braces, which may still be open: `*.{ts,t`. */
export function withChoices(pattern: Pattern, text: string): Pattern[] {
  const isOpen = text.lastIndexOf('{') > text.lastIndexOf('}')
  try {
    const choices = text.includes('{') ? withoutBraces(isOpen ? text.replace(/,? ?$/, '*}') : text) : []
    const areFew = choices.length <= MAX_CHOICES && choices.join('').length <= MAX_QUERY_LENGTH
    return [pattern, ...(areFew ? choices.filter(Boolean).map(patternOf) : [])]
  } catch {
    // Braces that do not pair up are text.
    return [pattern]
  }
}

/** `path` and `name` are folded. */
export function matchesPattern(path: string, name: string, { pattern }: Query): boolean {
  if (!pattern || !matchesWildcard(pattern.name, name)) return false
  if (pattern.segments) return endsInSegments(path.split('/').slice(0, -1), pattern.segments)
  return pattern.folders === undefined || matchesWildcard(pattern.folders, `/${path.slice(0, -name.length)}`)
}

/** `reached[n]` says whether the segments so far can end after `n` folders, so that `**` never backtracks. */
function endsInSegments(folders: readonly string[], segments: readonly string[]): boolean {
  let reached = [true, ...folders.map(() => true)]
  for (const segment of segments) {
    const first = reached.indexOf(true)
    reached = reached.map((_, n, before) =>
      segment === '**' ? first >= 0 && n >= first : n > 0 && before[n - 1] && matchesWildcard(segment, folders[n - 1]),
    )
  }
  return reached[folders.length]
}

// The half-typed forms (`a.ts:`, `a.ts#L`) count too, so that the menu does not blink while a position is typed.
const POSITIONS = [
  /[:：]L?\d+(?:[-–~,]L?\d*)*(?:[:：].*|\s.*)?/, // a.ts:42:7, a.ts:42:text, a.ts:4-9,12, a.ts:L4-L9
  /[:：](?:line(?: \d*)?)?/, // A.cs:line 64
  /(?<!(?<!\S)(?:[a-z]*(?:error|exception)|warning|fatal|fail(?:ed|ure)?|panic|hint|note|info|debug|todo|fixme|错误|警告))[:：]\s(?!\S+\.\w+$)[^\\/]*/, // Makefile: message, but not log: src/a.ts
  /(?<=[.\\/][\w-]+)[:：]\s.*/, // a.ts: cannot find ./b
  /(?<=\.\w+):(?::|\(\.).*/, // test_a.py::TestRate::test_zero, a.c:(.text+0x1c)
  /(?<=\.\w+):?[([]\d+(?:[,:] ?\d*)*(?:[)\]](?:[:\s].*)?)?/, // A.cs(12,5): error, A.java:[12,5]
  /(?<=\.\w+"?),? \(?lines? \d+.*/, // a.py", line 3; a.ts (line 3)
  /(?<=\.[a-z]\w*) (?:L\d+(?:-L?\d*)?|line ?)/, // a.ts L3
  /(?<=\.\w+)\|\d.*/, // a.ts|3 col 5| message
  /(?<=\.\w+)-\d+-.*/, // a.ts-42-context
  /(?<=\.\w+)(?:#|\?\w+[=&]).*/, // a.md#install, a.ts?t=17, a.vue?vue&type=style
  /(?<=\.\w+)\?(?:[\da-f]{4,}(?::.*)?|\d+:.*)/, // a.ts?3c1f by webpack, a.ts?12:4:7 by React
  /(?<=\w\/?)\?\w+=.*/, // pages/goods/index?id=135
  /(?<=\.\w+)\? \[sm\].*/, // index.js? [sm]:12, in WeChat's tools
  /#L?\d*(?:C\d+)?(?:-L?\d*(?:C\d+)?)?/, // a#L42-L50, a#11-23
]
const POSITION = new RegExp(`(?<=[^\\\\/:#])(?:${POSITIONS.map(({ source }) => source).join('|')})$`, 'is')

/** The text without the position that a compiler, a test runner or a link puts after a path. */
export function withoutLineSuffix(typed: string): string {
  return typed.replace(POSITION, '')
}
