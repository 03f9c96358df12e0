// The one matcher of patterns: `*` and `?` in a name, and on top of that ripgrep's globs for a path.
import { SearchError } from './errors.ts'
import { Name, startsWord } from './ranking/name.ts'
import { withPlainParameters, withPlainRoutes } from './rule-escapes.ts'
import { fold, isAscii, oneLine } from './text.ts'

const STAR = 0x2a
const QUESTION_MARK = 0x3f
const MAX_ALTERNATIVES = 256
const GLOB_TOKEN = /\\.|\[[!^]?.[^\]]*\]|./gsu

/** `[A-Z]` and `[!a]` are there to tell the cases apart, and `[ch]` is not. */
const TELLS_CASE = /^\[(?:[!^]|.+-.+\])/su

const composed = (text: string) => (isAscii(text) ? text : text.normalize('NFC'))

export function hasWildcard(text: string): boolean {
  return text.includes('*') || text.includes('?')
}

/**
 * Whether `pattern` matches all of `text`. It returns only to the last `*`, so it costs pattern × text at worst.
 * A `?` whose offset is in `classes` takes only the characters of that class, as `spelled` has them.
 */
export function matchesWildcard(
  pattern: string,
  text: string,
  classes?: ReadonlyMap<number, RegExp>,
  spelled = text,
): boolean {
  let inPattern = 0
  let inText = 0
  let afterStar = -1
  let starEnd = 0
  while (inText < text.length) {
    const wanted = inPattern < pattern.length ? pattern.charCodeAt(inPattern) : -1
    if (wanted === STAR) {
      afterStar = ++inPattern
      starEnd = inText
    } else if (wanted === QUESTION_MARK && (classes?.get(inPattern)?.test(spelled.slice(inText)) ?? true)) {
      inPattern++
      inText += widthAt(text, inText)
    } else if (wanted !== QUESTION_MARK && wanted === text.charCodeAt(inText)) {
      inPattern++
      inText++
    } else if (afterStar < 0) {
      return false
    } else {
      inPattern = afterStar
      starEnd += widthAt(text, starEnd)
      inText = starEnd
    }
  }
  while (inPattern < pattern.length && pattern.charCodeAt(inPattern) === STAR) inPattern++
  return inPattern === pattern.length
}

function widthAt(text: string, index: number): number {
  return (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1
}

interface Segment {
  /** `**`: any number of folders. */
  isDeep: boolean
  isLast: boolean
  /** It has no wildcard, so it names what it matches. */
  isPlain: boolean
  /** `spelled` is the name before it was normalised. */
  test(name: string, spelled: string): boolean
}

/** The segments of a glob that can match next, in one folder. With none, nothing below that folder can match. */
export type GlobState = readonly Segment[]

/**
 * A glob as ripgrep reads it: `*`, `?`, `**`, classes, braces and `\` to escape. Without a `/` it matches a name at any
 * depth. It is matched one folder at a time, so that a walk can stop where it cannot match. Unicode forms are alike.
 */
export class Glob {
  readonly start: GlobState
  private readonly next = new Map<Segment, GlobState>()
  private readonly normalize: (text: string) => string
  private readonly keepsCase: (token: string) => boolean

  /**
   * `keepsWords`: the letters after a `*` match in another case only from a word's start.
   * `keepsRanges`: a range or a negated class matches in no other case.
   */
  constructor(patterns: string | readonly string[], { anyCase = false, keepsWords = false, keepsRanges = false } = {}) {
    this.normalize = anyCase ? fold : composed
    this.keepsCase = (token) => !anyCase || (keepsRanges && TELLS_CASE.test(token))
    const normalized = (token: string) => (this.keepsCase(token) ? token : fold(token))
    this.start = [patterns].flat().flatMap((pattern) => {
      const anchored = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`
      const words = keepsWords ? [...new Set(pattern.match(/(?<=\*)[a-z]+/gi))] : []
      const tokens = (composed(anchored).match(GLOB_TOKEN) ?? []).map(normalized)
      return alternativesOf(tokens, pattern).flatMap((each) => this.link(each, pattern, words))
    })
  }

  /** The state inside a folder. `by` can rule out passing it by `**`, or by any wildcard. */
  enter(state: GlobState, folder: string, by: 'any' | 'segment' | 'name' = 'any'): GlobState {
    const name = this.normalize(folder)
    const inside = new Set<Segment>()
    for (const segment of state) {
      if (segment.isDeep ? by !== 'any' : (by === 'name' && !segment.isPlain) || !segment.test(name, folder)) continue
      for (const following of this.next.get(segment) ?? []) inside.add(following)
    }
    return [...inside]
  }

  /** Whether the pattern ends with this entry of the folder. */
  accepts(state: GlobState, entry: string, by: 'any' | 'name' = 'any'): boolean {
    const name = this.normalize(entry)
    for (const { isLast, isPlain, test } of state)
      if (isLast && (isPlain || by === 'any') && test(name, entry)) return true
    return false
  }

  /** Whether the pattern spells out this folder's name, on its way to a file. */
  names(state: GlobState, folder: string): boolean {
    return this.enter(state, folder, 'name').length > 0
  }

  /** Tests a relative path with `/`. */
  matches(path: string): boolean {
    const folders = path.split('/')
    const name = folders.pop() ?? ''
    return this.accepts(this.after(folders), name)
  }

  after(folders: readonly string[]): GlobState {
    return folders.reduce((state, folder) => this.enter(state, folder), this.start)
  }

  private link(tokens: readonly string[], pattern: string, words: readonly string[]): GlobState {
    const parts: string[][] = [[]]
    for (const token of tokens) token === '/' ? parts.push([]) : parts[parts.length - 1].push(token)
    let rest: GlobState = []
    for (const part of parts.reverse()) {
      const own = words.filter((word) => part.join('').includes(`*${word.toLowerCase()}`))
      const segment = own.reduce(keepingWord, segmentOf(part, rest.length === 0, pattern, this.keepsCase))
      if (segment.isDeep && rest[0]?.isDeep) continue
      const here = segment.isDeep ? [segment, ...rest] : [segment]
      this.next.set(segment, segment.isDeep ? here : rest)
      rest = here
    }
    return rest
  }
}

/** The pattern with its brackets as text, as in `app/[id]` and a template's `{{name}}`. */
export function withPlainBrackets(pattern: string): string {
  return pattern.replace(/(?<!\\)[[\]]/g, '\\$&').replace(/\{\{([^{},]*)\}\}/g, '\\{\\{$1\\}\\}')
}

/** Each way to mean the brackets of a pattern, the strict one first. `app/[id]/*.[jt]s` has brackets of both kinds. */
export function bracketSpellingsOf(pattern: string): string[] {
  return [...new Set([pattern, withPlainBrackets(pattern), withPlainRoutes(pattern), withPlainParameters(pattern)])]
}

/** As a class `[user-id]` would be refused, for `r-i` runs backwards. With a word in it, it is a name. */
export function withNamesInBrackets(pattern: string): string {
  const runsBackwards = (text: string) => [...text.matchAll(/(.)-(?=([^\]]))/g)].some(([, from, to]) => from > to)
  return pattern.replace(GLOB_TOKEN, (token) =>
    /\p{L}{3}/u.test(token) && runsBackwards(token) ? withPlainBrackets(token) : token,
  )
}

/** A shell's or a regex's `@(a|b)`, `+(a|b)`, `?(a)` and `(a|b)` as braces. */
export function withGroupsAsBraces(pattern: string): string {
  return pattern.replace(
    /([@+?]|(?<!!)(?=\([^()]*\|))\(([^(){},]*)\)/g,
    (_, sign, choices) => `{${sign === '?' ? ',' : ''}${choices.replaceAll('|', ',')}}`,
  )
}

/** To ripgrep `src/**.ts` is `src/*.ts`. This is the pattern as other tools read it: at any depth. */
export function withDeepStars(pattern: string): string {
  return pattern.includes('/') ? pattern.replace(/(?<=^|[/{,])\*\*(?=[^/\\*,}])/g, '**/*') : pattern
}

/** The pattern once for each choice of its braces. */
export function withoutBraces(pattern: string): string[] {
  return alternativesOf(pattern.match(GLOB_TOKEN) ?? [], pattern).map((tokens) => tokens.join(''))
}

function segmentOf(
  tokens: readonly string[],
  isLast: boolean,
  pattern: string,
  keepsCase: (token: string) => boolean,
): Segment {
  const classes = new Map<number, RegExp>()
  let text = ''
  for (const token of tokens) {
    if (token === '[' || token === '\\') refuse(pattern, token === '[' ? '[ has nothing to close it' : 'it ends in \\')
    const isClass = token.startsWith('[') || token === '\\*' || token === '\\?'
    if (isClass)
      classes.set(
        text.length,
        classOf(token.startsWith('[') ? token.slice(1, -1) : token[1], pattern, keepsCase(token)),
      )
    text += isClass ? '?' : token.replace(/^\\/, '')
  }
  return { isDeep: text === '**', isLast, isPlain: !hasWildcard(text), test: testOf(text, classes) }
}

/** `*Test*` is no part of `UpdateStatus`. */
function keepingWord(segment: Segment, word: string): Segment {
  const inAnyCase = new RegExp(`(?=${word})`, 'gi')
  const startsWordIn = (name: Name) => [...name.text.matchAll(inAnyCase)].some(({ index }) => startsWord(name, index))
  const holdsWord = (spelled: string) => spelled.includes(word) || startsWordIn(Name.of(spelled))
  return { ...segment, test: (name, spelled) => segment.test(name, spelled) && holdsWord(spelled) }
}

/** Braces try each name many times, so the plain pieces rule most names out first. */
function testOf(text: string, classes: ReadonlyMap<number, RegExp>): Segment['test'] {
  if (!hasWildcard(text)) return (name) => name === text
  const pieces = text.split(/[*?]+/)
  const end = pieces.pop() ?? ''
  if (/^\*+[^*?]*$/.test(text)) return (name) => name.endsWith(end)
  const longest = pieces.reduce((left, right) => (right.length > left.length ? right : left))
  return (name, spelled) =>
    name.endsWith(end) &&
    name.includes(longest) &&
    matchesWildcard(text, name, classes, classes.size > 0 ? composed(spelled) : name)
}

function classOf(members: string, pattern: string, keepsCase: boolean): RegExp {
  const flags = keepsCase ? 'u' : 'iu'
  const isNegated = /^[!^]./su.test(members)
  try {
    return new RegExp(
      `^[${isNegated ? '^' : ''}${members.slice(isNegated ? 1 : 0).replace(/[\\\]^]/g, '\\$&')}]`,
      flags,
    )
  } catch {
    return refuse(pattern, `[${members}] has a range that runs backwards`)
  }
}

/** The tokens once for each choice of their braces. */
function alternativesOf(tokens: readonly string[], pattern: string): string[][] {
  let at = 0
  function sequence(isNested: boolean): string[][] {
    let spelled: string[][] = [[]]
    while (at < tokens.length && !(isNested && (tokens[at] === ',' || tokens[at] === '}'))) {
      const token = tokens[at++]
      if (token === '}') refuse(pattern, '} has nothing to open it')
      if (token !== '{') {
        for (const start of spelled) start.push(token)
        continue
      }
      const choices = sequence(true)
      while (tokens[at++] === ',') choices.push(...sequence(true))
      // In `{ts, tsx}` the space is hardly meant, and the other half would hide the loss.
      choices.push(...choices.filter((choice) => choice[0] === ' ').map((choice) => choice.slice(1)))
      if (choices.length === 1) choices.push(...numbersOf(choices[0].join('')))
      if (at > tokens.length) refuse(pattern, '{ has nothing to close it')
      if (spelled.length * choices.length > MAX_ALTERNATIVES) {
        refuse(pattern, `its braces may spell at most ${MAX_ALTERNATIVES} alternatives`)
      }
      spelled = spelled.flatMap((start) => choices.map((choice) => [...start, ...choice]))
    }
    return spelled
  }
  return sequence(false)
}

/** A shell's `{1..3}` and `{01..12}`. It stops once there are too many. */
function numbersOf(range: string): string[][] {
  const ends = /^(\d{1,15})\.\.(\d{1,15})$/.exec(range)?.slice(1)
  if (!ends) return []
  const [from, to] = ends.map(Number).sort((left, right) => left - right)
  const width = ends.some((end) => /^0./.test(end)) ? Math.max(...ends.map(({ length }) => length)) : 0
  const length = Math.min(to - from + 1, MAX_ALTERNATIVES)
  return Array.from({ length }, (_, at) => [...String(from + at).padStart(width, '0')])
}

function refuse(pattern: string, reason: string): never {
  throw new SearchError('BAD_INPUT', `${oneLine(pattern)} is not a valid glob: ${oneLine(reason)}`)
}
