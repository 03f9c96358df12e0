// The regex that a `pattern` with no mode stands for. Models join pieces of code with `|` and `.*`, and escape nothing.
import { MAX_QUERY_LENGTH } from '../core/query.ts'
import { escapeRegex } from '../core/text.ts'

/** As a regex, `a || b` matches every line. In `|> a||> b`, two pipes are the choices. */
const LOGICAL_OR = /(?<!\\)\|\|(?!> )/g
/** And `conn |> halt` every line with `conn `. It follows a space or starts a choice: `FAILED.*|> Task` holds none. */
const ARROW_PIPE = /(?<=^|[ ^|]|(?<!\\)\(|(?: |\\s)[*+])\|>(?= [\w(.\\[])/
/** A template's filter: `{{ name | upper }}`. */
const FILTER_PIPE = /\| (?=\w)(?<=\{[{%][^{}]* \| )/
const PIPE = new RegExp(`${ARROW_PIPE.source}|${FILTER_PIPE.source}`, 'g')
/** `user?.name`, which as a regex matches `user name`. `tests?.py` may well be one. */
const OPTIONAL_MEMBER = /\w[^\Ws]\?\.[a-z]/i
/** `$state`, `$?` and `${name}`. Nothing follows the end of a line, so the sign is meant. */
const DOLLAR = /(?<=(?<!\\)(?:\\\\)*)\$(?![)|]|\$?$|\\[snrzbB]|\(\?)[?*]?/g
/** `import { a }`, `${name}` and `{#if`. Neither a count nor a part of `\p{Han}`, so grep too takes it for itself. */
const BRACE = /(?<!\\[pPxuUb])\{(?![ ,]*\d[\d ,]*\})/
const CLASS = /(?<!\\)\[(?:\\.|\[:\w+:\]|[^[\]\\])*\]/g
const BRACE_OR_PART = new RegExp(String.raw`\\.|${CLASS.source}|${BRACE.source}`, 'gs')
const PART = new RegExp(String.raw`\\.|${LOGICAL_OR.source}|${PIPE.source}|${CLASS.source}|.`, 'gs')
/** Nobody writes an escape, a range, a count or a flag by chance. */
const WRITTEN_AS_REGEX = /\\|\[\^|\[:|a-[fz]|A-[FZ]|\d-\d|\{\d|\(\?/
/** As a regex, `[build-system]` and `[HttpGet]` match nearly every line. */
const WORD_IN_BRACKETS = /^\[[\w.-]*[a-z]{3}[\w.-]*\]$/i
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz'
/** `^ *` and ` +$` are about spaces. */
const SPACES_AT_EDGE = /^\^? [*+]| [*+]\$$/g
/** With no sign of a regex in it, and no count after it: `run(a.b)`, `get("/")`. */
const IDLE_GROUP = /\([^()|*+?[]*\)(?![*+?])/
/** `\end{table}`. `\begin{table}` may be a regex too, as `\binterface{}` is. */
const TEX_COMMAND = /^\^?\\[a-z]{3,}\{(?!\d)(?!.*[\\([?+])/
const USUAL_ESCAPE = /^\^?\\[bdstw]/
const SIGNS_ARE_SYNTAX =
  'In a regex, ( ) and [ ] are syntax. To find the signs, put \\ before each, or pass mode "plain".'

export const hasLogicalOr = (text: string) => text.search(LOGICAL_OR) >= 0

const withoutClasses = (regex: string) => regex.replace(CLASS, '[]')

/** `[npm]`, but not `[abc]`. */
const mayBeWord = (text: string) => WORD_IN_BRACKETS.test(text) && !ALPHABET.includes(text.slice(1, -1).toLowerCase())

/** `[project]`, but not `[xzq]` or `[aeiou]`. */
const isWord = (text: string) => mayBeWord(text) && /[aeiou]/i.test(text) && /(?![aeiouy])[a-z]/i.test(text)

/** A class has no character twice, and spells no name: `['name']`, `[ -z "$a" ]`, `[Unit]`. */
function holdsBracketedCode(text: string): boolean {
  const isCode = (brackets: string) =>
    /^\[[A-Z][a-z]{3,}\]$/.test(brackets) || (/[a-z]/i.test(brackets) && /([^-]).*\1/.test(brackets))
  return !WRITTEN_AS_REGEX.test(text) && (isWord(text) || (text.match(CLASS) ?? []).some(isCode))
}

/** With no `|`, `.*` or anchor, it can be searched for as it stands. */
const isOnePiece = (pattern: string) => !/\||\.[*+]|^\^|\$$/.test(pattern)

export const isPlainCode = (pattern: string) =>
  isOnePiece(pattern.replace(PIPE, '')) &&
  (WORD_IN_BRACKETS.test(pattern) || holdsBracketedCode(pattern) || holdsOperator(pattern))

const holdsOperator = (text: string) =>
  !WRITTEN_AS_REGEX.test(text) && (text.search(PIPE) >= 0 || OPTIONAL_MEMBER.test(text))

export function asGuessedRegex(pattern: string): string {
  const choices = choicesIn(pattern)
  const areWords = choices.every((choice) => WORD_IN_BRACKETS.test(choice)) && choices.some(mayBeWord)
  const meant = choices.map((choice) => (areWords || isNoRegex(choice) ? asCode(choice) : withSigns(choice)))
  // `run(a)` matches `runa` as a regex, so its text is one more choice. One piece is tried as text anyway.
  const texts = isOnePiece(pattern) ? [] : choices.filter(mayBeCode).map(asCode)
  const both = [...new Set([...meant, ...texts])].join('|')
  return both.length <= MAX_QUERY_LENGTH ? both : meant.join('|')
}

/** `{{-? if` and `{{ (if|with)` are written as regexes. */
const isTemplate = (text: string) => /\{[{%]/.test(text) && !/-\?|\(\w+\|\w/.test(text)

/** Also `run(` and `{{ name }}`. */
function isNoRegex(choice: string): boolean {
  if (holdsBracketedCode(choice) || (TEX_COMMAND.test(choice) && !USUAL_ESCAPE.test(choice))) return true
  const text = withoutClasses(choice)
  return !WRITTEN_AS_REGEX.test(choice) && (/\([^)]*$/.test(text) || isTemplate(text))
}

/** `run(a)`, `items[0]`, `user?.name`, `char *name`, `count +=`. */
const mayBeCode = (choice: string) =>
  TEX_COMMAND.test(choice) ||
  (!WRITTEN_AS_REGEX.test(choice) && /[([?]|(?<!\.)[*+]/.test(choice.replace(SPACES_AT_EDGE, '')))

/** Only its anchors and its `.*` stay syntax. */
const asCode = (choice: string) =>
  choice.replace(/^\^|\.[*+]|\$$|(.)/gs, (part, text) => (text ? escapeRegex(text) : part))

const withSigns = (regex: string) =>
  withPlainBraces([LOGICAL_OR, PIPE, DOLLAR].reduce((text, sign) => text.replace(sign, escapeRegex), regex))

const withPlainBraces = (regex: string) => regex.replace(BRACE_OR_PART, (part) => (part === '{' ? '\\{' : part))

/** What `|` parts outside groups and classes. */
function choicesIn(pattern: string): string[] {
  const choices = ['']
  // With none closed, `(` is the start of a call.
  const hasGroups = pattern.includes(')')
  let depth = 0
  for (const [part] of pattern.matchAll(PART)) {
    if (hasGroups) depth += Number(part === '(') - Number(part === ')')
    if (part === '|' && depth === 0) choices.push('')
    else choices[choices.length - 1] += part
  }
  return choices
}

/** For a regex that found nothing. `Mapping("/(in|out)")` is no text either, and its first `(` is likely a call's. */
export function callHint(regex: string): string | false {
  return /\w\((?!\?)/.test(regex) && /\([^()]*\|/.test(regex) && !regex.includes('\\(') && SIGNS_ARE_SYNTAX
}

/** For a regex that was asked for as one, and is therefore searched as it stands. */
export function unescapedSignHint(regex: string, isEmpty: boolean): string | false {
  if (hasLogicalOr(regex)) return 'In a regex, || allows any empty text. To find the operator, write \\|\\|.'
  if (regex.search(PIPE) >= 0) return 'In a regex, | parts two choices. To find the operator, write \\|.'
  // In a class, such as `[$\w]`, the sign is itself.
  if (withoutClasses(regex).search(DOLLAR) >= 0)
    return 'In a regex, $ is the end of a line. To find the sign, write \\$.'
  const hasIdleGroup = !WRITTEN_AS_REGEX.test(regex) && IDLE_GROUP.test(regex)
  return holdsBracketedCode(regex) || (isEmpty && hasIdleGroup) ? SIGNS_ARE_SYNTAX : isEmpty && callHint(regex)
}
