// Which of a text's readings is the one that was meant: the rows that each finds decide.
import {
  hasTypedEnding,
  isClassIn,
  isImportedAs,
  isNamedAfter,
  isNamedForPart,
  isQualifiedName,
  isUnaskedByproduct,
} from './built-names.ts'
import {
  holdsLetters,
  holdsParts,
  holdsWholeWord,
  holdsWholeWords,
  holdsWords,
  isNamedBy,
  liesInFolders,
} from './held-text.ts'
import { type Typed, textOf, wordsOf } from './pasted-path.ts'
import { lastName } from './paths.ts'
import { BAND } from './ranking/key-matcher.ts'
import type { Row } from './ranking/order.ts'
import { isCompiledPath } from './ranking/place.ts'
import type { Reading } from './readings.ts'
import { fold } from './text.ts'

/** Under this, a match is likelier chance than a last resort is wrong: `craete.go` abbreviates `create_test.go`. */
const TELLING = BAND.inFolder
/** Even a typo in a long prefix goes before a piece, and before a typo in a later word: `app.modlu` is no `App.vue`. */
const BEATS_PIECE = BAND.typoInPrefix - 60

/** Of a name that matches well. `App.veu` is `App.vue` sooner than a module `App/veu` that needs a guess too. */
const isOneSlipFrom = (path: string, { folders, fragment }: Typed) =>
  !folders && Math.abs(lastName(path).length - fragment.length) <= 1

const idleWordIn = (reading: Reading) => wordsOf(reading).find((word) => word === reading.idleWord)

/** `cat` is no start of `category`, nor `in` of `index`, while the text can be read without it. */
function takesIdleWord(rows: readonly Row[], reading: Reading): boolean {
  const word = idleWordIn(reading)
  if (!word) return false
  const words = wordsOf(reading)
  const at = words.indexOf(word)
  const [before, after = ''] = [words[at - 1], words[at + 1]]
  // It may be half of a name: `log in`, `open api.yaml`. `Button in` is none of `ButtonInput`.
  const isHalf = before
    ? ['', 's', after].some((end) => holdsWholeWord(rows[0].path, before + word + end))
    : holdsLetters(rows[0].path, { fragment: word + after })
  if (isHalf) return false
  return !rows.some(({ path, isOther }) => !isOther && (holdsWholeWord(path, word) || holdsWholeWord(path, `${word}s`)))
}

type Search<Answer> = (reading: Typed) => Promise<Answer>

interface Rows {
  rows: readonly Row[]
  isListing: boolean
}

export async function bestAnswer<Answer extends Rows>(
  readings: readonly Reading[],
  search: Search<Answer>,
): Promise<Answer | undefined> {
  const answerTo = once(search)
  const asBuilt = await firstAnswer(readings, answerTo)
  const unbuilt = await answerAsUnbuilt(readings, answerTo)
  const answer = unbuilt && unbuilt.rows[0].path !== asBuilt?.rows[0]?.path ? unbuilt : asBuilt
  const first = answer?.rows[0]
  if (!first) return answer
  const hasEnding = hasTypedEnding(first.path, readings[0])
  const isSource = (each: Reading) => (hasEnding ? isImportedAs(first, each, readings) : isNamedAfter(first, each))
  for (const module of readings.filter(isSource)) {
    const source = await answerTo(module)
    const [row] = source.rows
    if (!row || row.isOther) continue
    const isSpelled = (hasEnding || module.folders?.length !== 1) && isNamedBy(row.path, module)
    if (first.isOther ? isSpelled || isClassIn(row.path, module, first.path) : isSpelled && row.match > BAND.stem)
      return source
  }
  return answer
}

function once<Answer>(search: Search<Answer>): Search<Answer> {
  const answers = new Map<Typed, Promise<Answer>>()
  return (reading) => {
    const answer = answers.get(reading) ?? search(reading)
    answers.set(reading, answer)
    return answer
  }
}

/** What a checkout with no reports and compiled files would answer. */
async function answerAsUnbuilt<Answer extends Rows>(
  readings: readonly Reading[],
  answerTo: Search<Answer>,
): Promise<Answer | undefined> {
  const [literal] = readings
  // DSH's order makes no guess, and so has no last resort.
  const mayGuess = readings.some(({ isLastResort }) => isLastResort)
  if (!mayGuess || !isQualifiedName(literal)) return undefined
  const answer = await firstAnswer(readings, async (reading) => {
    const own = await answerTo(reading)
    return { ...own, rows: own.rows.filter((row) => !isUnaskedByproduct(row, literal)) }
  })
  return answer?.rows[0] && isNamedForPart(answer.rows[0].path, literal) ? answer : undefined
}

/** Among dependencies nearly any text starts some words: `cli::run` is `cli.rs` sooner than `client/runtime.js`. */
function isChanceOutside(row: Row | undefined, typed: Typed): boolean {
  if (!row?.isOther || row.match > BAND.prefix) return false
  const [start] = fold(typed.fragment).split(/[.:]/)
  return isCompiledPath(row.path) || !fold(lastName(row.path)).includes(start)
}

/** The answer to the first reading that names something. Failing that, the best answer to any. */
async function firstAnswer<Answer extends Rows>(
  readings: readonly Reading[],
  answerTo: Search<Answer>,
): Promise<Answer | undefined> {
  const choice = new Choice<Answer>(readings[0])
  for (const reading of readings) {
    if (!choice.isWorthTrying(reading)) continue
    const answer = await answerTo(reading)
    if (!choice.admits(reading, answer)) continue
    if (namesSomething(reading, answer)) return answer
    choice.weigh(reading, answer)
  }
  return choice.answer
}

function namesSomething(reading: Reading, { rows, isListing }: Rows): boolean {
  // In DSH's order `src/a.ts:4` lists `src` too, and finds nothing there.
  if (isListing && (rows.length > 0 || reading.fragment === '')) return true
  return rows.some(({ path, isOther }) => (reading.isCutOut ? !isOther : isNamedBy(path, reading)))
}

/** The best of the answers that name nothing, and the later readings that it rules out. */
class Choice<Answer extends Rows> {
  private readonly literal: Reading
  private best: Answer | undefined
  /** It needs an idle word, so any other answer goes first. */
  private doubtful: Answer | undefined
  /** The first row of `best` holds every word of its reading. */
  private usesEveryWord = false
  /** What some reading of the whole text has found. */
  private readonly found = { goodMatch: false, wholeWords: false, typedFolders: false }

  constructor(literal: Reading) {
    this.literal = literal
  }

  get answer(): Answer | undefined {
    return this.best?.rows.length ? this.best : (this.doubtful ?? this.best)
  }

  isWorthTrying(reading: Reading): boolean {
    const { match, usesEveryWord, found } = this
    const isOutdone = (reading.isCutOut || reading.hasLaterTypos) && (match >= BEATS_PIECE || usesEveryWord)
    if (((reading.isLastResort && found.goodMatch) || isOutdone) && !this.mayReplaceChance(reading)) return false
    if (reading.isReworded && (match >= TELLING || found.wholeWords)) return false
    if (reading.dropsWord && usesEveryWord) return false
    return !(this.doubtful && reading.hasTypos && idleWordIn(reading))
  }

  admits(reading: Reading, { rows }: Answer): boolean {
    if (reading.isVerbatim && !rows.some(({ path, isOther }) => !isOther && holdsLetters(path, reading))) return false
    // In a workspace named `shop`, `shop/a.ts` is `shop/ui/a.ts` sooner than any `a.ts` but the top folder's.
    return !this.found.typedFolders || rows.some(({ path }) => fold(path).startsWith(fold(textOf(reading))))
  }

  weigh(reading: Reading, answer: Answer): void {
    const { best, match, found } = this
    const { rows } = answer
    const [first] = rows
    if (this.mayReplaceChance(reading)) return
    if (first && takesIdleWord(rows, reading)) {
      this.doubtful ??= answer
      return
    }
    const isSlip = best && match >= TELLING && isOneSlipFrom(best.rows[0].path, this.literal)
    if (first && isSlip && reading.folders && !holdsParts(first.path, reading)) return
    if (!best || (first?.match ?? 0) > match) {
      this.best = answer
      this.usesEveryWord = first !== undefined && holdsWords(first.path, reading)
    }
    if (reading.isLastResort || !first) return
    found.typedFolders ||= !first.isOther && liesInFolders(first.path, reading)
    found.goodMatch ||= rows.some((row) => row.match >= TELLING)
    // Every rewording is a last resort, so none is tried once there is a good match.
    found.wholeWords ||= !found.goodMatch && rows.some((row) => !row.isOther && holdsWholeWords(row.path, reading))
  }

  private get match(): number {
    return this.best?.rows[0]?.match ?? 0
  }

  /** Such a piece is tried in any case, but counts only if it names something. */
  private mayReplaceChance({ isCutOut }: Reading): boolean {
    return Boolean(isCutOut) && isChanceOutside(this.best?.rows[0], this.literal)
  }
}
