// The searches that supply the candidates of `@`. Each finds at least the ASCII names that match in its way, and the
// ranker drops the rest. Other spellings of a name (pinyin, accents, traditional characters) are for wide-names.ts.
import type { CompletionRequest, Entry, Tier } from '../../core/engine.ts'
import { lastName } from '../../core/paths.ts'
import { hasChinese } from '../../core/pinyin.ts'
import { type Query, withChoices } from '../../core/query.ts'
import { keyOf } from '../../core/ranking/name.ts'
import { withOtherNumerals } from '../../core/ranking/numerals.ts'
import { asEntryFiles, otherFormsOf } from '../../core/ranking/other-names.ts'
import type { NameAndOthers as Reading } from '../../core/ranking/rough.ts'
import { fold } from '../../core/text.ts'
import { anySpelling, subsequenceRegex } from './regex.ts'
import type { Scope } from './scope.ts'
import {
  allOf,
  anyList,
  anyOf,
  canBeInPath,
  isPlain,
  nameEquals,
  nameHasSubsequence,
  nameHolds,
  nameRegex,
  nameStarts,
} from './terms.ts'

export interface Source {
  tier: Tier
  terms: string[]
  /** Among sources of one family, a longer text finds a subset. Absent where that does not hold. */
  family?: string
  /** Whether it finds an entry of a wider answer. */
  finds?(entry: Entry): boolean
}

export interface Plan {
  /** From the best tier down. Each source finds all that those before it find. */
  ladder: Source[]
  /** For a text that starts no name: abbreviations, typos, pieces of folders, other names, and abbreviated folders. */
  guesses: Source[]
  readings: Reading[]
}

/** More letters, or more words, no longer narrow a search, and would not fit a command line. */
const MOST = { letters: 32, guessed: 12, words: 8 }
const TYPO_FROM_LETTERS = 4
const SEPARATORS = '[-_. ]*'
const IN_WORD = '[a-z]*?'
/** Such a path may be typed in pinyin, or without its accents. */
const ANY_WIDE = '.*[^ -~]'
/** Nobody abbreviates a hash, and a cache holds enough of them to spell anything. */
const NO_HASH = '^(?![0-9a-f]{20})'

/** Fast terms that every match passes, and the regex that decides. */
type NameTest = { filters: string[]; regex: string }

export function planFor({ query, order, subsequences }: CompletionRequest, scope: Scope): Plan {
  const { text, pattern } = query
  if (!canBeInPath(text.replace(/[*?]/g, ''))) return { ladder: [], guesses: [], readings: [] }
  if (pattern) {
    const each = (order === 'dsh' ? [pattern] : withChoices(pattern, text)).map((choice) => scope.matches(choice))
    return { ladder: [{ tier: 'prefix', terms: anyList(each) }], guesses: [], readings: [] }
  }
  const readings = readingsOf(text.trim())
  return {
    ...(order === 'dsh' ? dshPlan(query, subsequences, scope) : bestPlan(readings, subsequences, scope)),
    readings,
  }
}

/** Whether a reading's other parts are in the entry's path, and its name passes the test. */
export function isRead({ path }: Entry, { others }: Reading, test: (name: string) => boolean): boolean {
  return test(lastName(path)) && others.every((other) => fold(path).includes(other))
}

function readingsOf(text: string): Reading[] {
  // With a closing slash, the folder is looked for, and then its contents.
  const segments = text.split('/').filter((segment) => segment.trim())
  const asPath = { name: segments.pop()?.trim() ?? ' ', others: segments }
  const words = /\s/.test(text) ? [...new Set(text.split(/[\s/]+/))].filter(Boolean).slice(0, MOST.words) : []
  return [asPath, ...words.map((name) => ({ name, others: words.filter((word) => word !== name) }))]
}

function bestPlan(readings: Reading[], isFuzzy: boolean, scope: Scope): Omit<Plan, 'readings'> {
  const [plain] = readings
  const letters = lettersOf(plain.name)
  // The sets only shrink while the last word grows, and the text is taken in the same ways.
  const family = JSON.stringify([
    isFuzzy,
    plain.others,
    plain.name.replace(/\S*$/, ''),
    /[^-_]/.test(keyOf(plain.name)),
    isPlain(letters.join('')),
  ])
  const termsFor = ({ name, others }: Reading, test: (letters: string[]) => NameTest) => {
    const { filters, regex } = test(lettersOf(name))
    return [...filters.toSpliced(1, 0, ...others.flatMap((other) => scope.mayHold(other))), nameRegex(regex)]
  }
  const source = (tier: Tier, test: (letters: string[]) => NameTest, step: string = tier): Source => {
    const each = readings.map((reading) => termsFor(reading, test))
    // JavaScript has no possessive `*+`. The look ahead spares most backtracking, as the filters do in Everything.
    const regexes = readings.map(({ name }) => {
      const own = lettersOf(name)
      return new RegExp(`^(?=${subsequenceRegex(own.join(''))})(?:${test(own).regex})`.replaceAll('*+', '*'))
    })
    return {
      tier,
      terms: anyList(each),
      family: tier === 'whole' ? undefined : step + family,
      finds: (entry) => readings.some((reading, at) => isRead(entry, reading, (name) => regexes[at].test(name))),
    }
  }
  // In a large scope nearly any text abbreviates something, so there an abbreviation is a guess.
  const gap = isFuzzy && scope.isSmall ? IN_WORD : ''
  const anyMatch = (own: string[]) => anywhere(own, `${fromAnyWord(own, gap)}|${asRun(own)}`)
  const ladder = [
    source('whole', (own) => atStart(own, `${own.map(anySpelling).join(SEPARATORS)}(?:\\.[^.]*(?:\\.cs)?)?$`)),
    source('prefix', fromFirstWord),
    source('within', (own) => anywhere(own, fromAnyWord(own, ''))),
    source(scope.isSmall ? 'fuzzy' : 'within', anyMatch, 'any'),
  ]

  const guesses: string[][] = []
  if (isFuzzy && !gap && letters.length > 1)
    guesses.push(termsFor(plain, (own) => anywhere(own, fromAnyWord(own, IN_WORD))))
  if (isFuzzy && letters.length >= TYPO_FROM_LETTERS) {
    if (!hasChinese(plain.name)) guesses.push(termsFor(plain, withTypo))
    // `billrefgrid` for `billing/refunds/grid.tsx`.
    const across = `(?:.*\\\\)?\\W?${letters.slice(0, 2).map(anySpelling).join('')}${byWordStarts(letters.slice(2), '')}`
    if (scope.isSmall && plain.others.length === 0) guesses.push([scope.pathRegex(across)])
  }
  if (isFuzzy) guesses.push(...otherFormsOf(plain.name).map((name) => termsFor({ ...plain, name }, fromFirstWord)))
  const { folder, entries } = asEntryFiles(plain.name)
  const entryNames = isFuzzy && entries.length > 0 && anyOf(entries.map((entry) => allOf(nameStarts(entry))))
  if (entryNames) guesses.push([entryNames, ...[...plain.others, folder].flatMap((other) => scope.mayHold(other))])
  // A folder may be typed by pinyin, without its accents, or by some of its letters, and a number in many ways.
  const bare = withBareNumbers(plain.name)
  for (const { name, others } of readings.filter((reading) => reading.others.length > 0 || bare !== plain.name)) {
    const loosely = others
      .map(withBareNumbers)
      .map((other) => `(?:${ANY_WIDE}|${subsequenceRegex(lettersOf(other).slice(0, MOST.guessed).join(''))})`)
    const own = withBareNumbers(name)
    guesses.push([
      ...termsFor({ name: own, others: [] }, scope.isSmall || own !== name ? anyMatch : fromFirstWord),
      ...loosely.map((regex) => scope.pathRegex(regex)),
    ])
  }
  const guess: Source = {
    tier: 'fuzzy',
    family: guesses.length + otherFormsOf(plain.name).join() + (bare === plain.name ? '' : bare) + family,
    terms: [anyOf(guesses.map(allOf))],
  }
  // Asked apart, since it finds the same for any name, and a crowd of those would push out the other guesses.
  const inWideFolder: Source[] = entryNames ? [{ tier: 'fuzzy', terms: [entryNames, scope.pathRegex(ANY_WIDE)] }] : []
  return { ladder, guesses: guesses.length > 0 ? [guess, ...inWideFolder] : [] }
}

function dshPlan({ text, words, isPath }: Query, isFuzzy: boolean, scope: Scope): Omit<Plan, 'readings'> {
  const ladder: Source[] = isPath
    ? [{ tier: 'path', terms: scope.pathHolds(text) }]
    : [
        { tier: 'whole', terms: nameEquals(text) },
        { tier: 'prefix', terms: nameStarts(text) },
        { tier: 'within', terms: nameHolds(text) },
      ]
  if (words.length > 0) ladder.push({ tier: 'path', terms: words.flatMap((word) => scope.pathHolds(word)) })
  // Over whole paths, a subsequence takes seconds in a large scope.
  const terms = scope.isSmall ? [scope.pathRegex(subsequenceRegex(text))] : nameHasSubsequence(text)
  return {
    ladder,
    guesses: isFuzzy && (scope.isSmall || !isPath) ? [{ tier: 'fuzzy', terms }] : [],
  }
}

/** Every other spelling of a text's numbers holds the letters of the shortest: `2024-3-5` for `2024.03.05`. */
function withBareNumbers(text: string): string {
  const size = (each: string) => lettersOf(each).length
  return withOtherNumerals(text).reduce((best, each) => (isPlain(each) && size(each) < size(best) ? each : best), text)
}

/** Without separators, and in ASCII where the text only adds accents or width to it. */
function lettersOf(name: string): string[] {
  const key = keyOf(name).toLowerCase()
  const text = isPlain(key) && !key.includes('/') ? key : name
  return [...(text.replace(/[-_ ]/g, '').replace(/\.+/g, '.') || text[0])].slice(0, MOST.letters)
}

function atStart(letters: string[], regex: string): NameTest {
  const starts = /^[\w.]/.test(letters[0]) ? [...new Set([letters[0], '.', '_'])] : []
  const filters = starts.length > 0 ? [anyOf(starts.map((start) => `startwith:"${start}"`))] : nameHolds(letters[0])
  return { filters, regex: `^${SEPARATORS}${regex}` }
}

function anywhere(letters: string[], regex: string): NameTest {
  return { filters: nameHasSubsequence(letters.join('')), regex }
}

/** The text, or the starts of words that follow each other. */
function fromFirstWord(letters: string[]): NameTest {
  const next = (letter: string) =>
    `(?:${SEPARATORS}${anySpelling(letter)}|[a-z]+[-_ ]*${anySpelling(letter)}${startedWord(letter)})`
  return atStart(letters, anySpelling(letters[0]) + letters.slice(1).map(next).join(''))
}

function fromAnyWord([first, ...rest]: string[], gap: string): string {
  return `${NO_HASH}${upTo(first)}${startedWord(first)}${byWordStarts(rest, gap)}`
}

function asRun([first, ...rest]: string[]): string {
  return `^${[upTo(first), ...rest.map(anySpelling)].join(SEPARATORS)}`
}

/** Each letter follows `gap` inside its word, or starts a later word. A digit or a mark takes its first place. */
function byWordStarts(letters: string[], gap: string): string {
  const step = (letter: string) => `(?:${gap}${anySpelling(letter)}|${upTo(letter)}${startedWord(letter)})`
  return letters.map((letter) => (startedWord(letter) ? step(letter) : subsequenceRegex(letter))).join('')
}

/** Takes each later place of the letter in turn, several times as fast as `.*?` does. */
function upTo(letter: string): string {
  return `(?:${subsequenceRegex(letter)})+?`
}

/** Put after a letter. A capital, a digit and a mark can start a word anywhere. */
function startedWord(letter: string): string {
  return /[a-z]/.test(letter) ? `(?<![A-Za-z]${letter})` : ''
}

/** One letter wrong, missing or too many, or two swapped. */
function withTypo(letters: string[]): NameTest {
  const spelled = letters.slice(0, MOST.guessed).map((letter) => `${anySpelling(letter)}${SEPARATORS}`)
  const slips = spelled.map((own, at) => {
    const next = spelled[at + 1] ?? ''
    return `${spelled.slice(0, at).join('')}(?:.?(?:${own})?${next}|${next}${own})${spelled.slice(at + 2).join('')}`
  })
  // People seldom get the first letter wrong, and without it every name would have to be read.
  const starts = [...new Set(letters.slice(0, 2))].flatMap((letter) => allOf(nameStarts(letter)))
  return { filters: [anyOf(starts)], regex: `${NO_HASH}(?:${slips.join('|')})` }
}
