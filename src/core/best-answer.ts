// Which of a text's readings is the one that was meant: the rows that each finds decide.
import type { EntryKind } from './engine.ts'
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
import { withoutSeparators } from './ranking/name.ts'
import { isByproduct, isCompiledPath } from './ranking/place.ts'
import type { Reading } from './readings.ts'
import { fold } from './text.ts'

/** Under this, a match is likelier chance than a last resort is wrong: `craete.go` abbreviates `create_test.go`. */
const TELLING = BAND.inFolder
/** Even a typo in a long prefix goes before a piece, and before a typo in a later word: `app.modlu` is no `App.vue`. */
const BEATS_PIECE = BAND.typoInPrefix - 60

/** `shop::cart`, `Cart$1`, `shop.Cart`, `com.shop.cart`. Not `main.bbl`, `TEST-shop.Cart` or a pattern, which mean files. */
const QUALIFIED_NAME = /^(?!.*(?:[a-zA-Z]-|[*?](?!;))).*\w(?:(?:::|\$)\w|\.[A-Z][a-z]|\.\w+\.\w)/

/** Of a name that matches well. `App.veu` is `App.vue` sooner than a module `App/veu` that needs a guess too. */
const isOneSlipFrom = (path: string, { folders, fragment }: Typed) =>
  !folders && Math.abs(lastName(path).length - fragment.length) <= 1

const idleWordIn = (reading: Reading) => wordsOf(reading).find((word) => word === reading.idleWord)

/** `cat` is no start of `category`, nor `in` of `index`, while the text can be read without it. */
function takesIdleWord(rows: readonly { path: string; isOther?: boolean }[], reading: Reading): boolean {
  const word = idleWordIn(reading)
  if (!word) return false
  const words = wordsOf(reading)
  const at = words.indexOf(word)
  const [before, after = ''] = [words[at - 1], words[at + 1]]
  // It may be half of a name: `log in`, `open api.yaml`. `Button in` is none of `ButtonInput`.
  const isHalf = before
    ? ['', 's', after].some((end) => holdsWholeWord(rows[0].path, before + word + end))
    : isNamedBy(withoutSeparators(rows[0].path), { fragment: withoutSeparators(word + after) })
  if (isHalf) return false
  return !rows.some(({ path, isOther }) => !isOther && (holdsWholeWord(path, word) || holdsWholeWord(path, `${word}s`)))
}

type Row = { path: string; kind: EntryKind; match: number; isOther?: boolean }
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
  if (!first || hasTypedEnding(first.path, readings[0])) return answer
  for (const module of readings.filter((reading) => isNamedAfter(first, reading))) {
    const source = await answerTo(module)
    const [row] = source.rows
    if (!row || row.isOther) continue
    const isSpelled = module.folders?.length !== 1 && isNamedBy(row.path, module)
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

/** A build names its files after a class or module, but people mean the code. */
async function answerAsUnbuilt<Answer extends Rows>(
  readings: readonly Reading[],
  answerTo: Search<Answer>,
): Promise<Answer | undefined> {
  const [literal] = readings
  // DSH's order makes no guess, and so has no last resort.
  const mayGuess = readings.some(({ isLastResort }) => isLastResort)
  if (!mayGuess || literal.folders || !QUALIFIED_NAME.test(literal.fragment)) return undefined
  const words = literal.fragment.split(/\b(?=\W)/)
  const isTyped = (path: string) => hasTypedEnding(path, literal) || words.includes(path.slice(path.lastIndexOf('.')))
  const stays = ({ path, kind, isOther }: Row) => !(isOther && isByproduct(path)) || (kind === 'file' && isTyped(path))
  const answer = await firstAnswer(readings, async (reading) => {
    const own = await answerTo(reading)
    return { ...own, rows: own.rows.filter(stays) }
  })
  return answer?.rows[0] && isNamedForPart(answer.rows[0].path, literal) ? answer : undefined
}

/** The first of three parts says too little: `com.shop.Cart` is no `com.shop.Logger`. */
function isNamedForPart(path: string, { fragment }: Typed): boolean {
  const parts = (fold(fragment).match(/\w+/g) ?? []).map(withoutSeparators)
  const name = withoutSeparators(fold(lastName(path)))
  return parts.slice(parts.length > 2 ? 1 : 0).some((part) => name.startsWith(part))
}

/** A namespace need not spell every folder, and `ShopWeb` may be `shop_web`. With no capital it may be any name. */
function isClassIn(path: string, { folders, fragment }: Typed, built: string): boolean {
  const letters = withoutSeparators(fold(path))
  // A word that is whole in the built file's name is not half typed.
  const end = built.includes(`${fragment}.`) ? '.' : ''
  const isNamed = lastName(letters).startsWith(withoutSeparators(fold(fragment)) + end)
  return (
    /^[A-Z]/.test(fragment) &&
    isNamed &&
    holdsParts(letters, { folders: folders?.map(withoutSeparators), fragment: '' })
  )
}

function hasTypedEnding(path: string, { fragment }: Typed): boolean {
  const [typed] = /\.[a-z]+$/.exec(fragment) ?? []
  return typed !== undefined && path.startsWith(typed, path.lastIndexOf('.'))
}

/** Among dependencies nearly any text starts some words: `cli::run` is `cli.rs` sooner than `client/runtime.js`. */
function isChanceOutside(row: Row | undefined, typed: Typed): boolean {
  if (!row?.isOther || row.match > BAND.prefix) return false
  const [start] = fold(typed.fragment).split(/[.:]/)
  return isCompiledPath(row.path) || !fold(lastName(row.path)).includes(start)
}

/** A report such as `shop.cart.CartTest.txt`, typed in part, is wanted less than the module that it is named after. */
function isNamedAfter({ path, match, isOther }: Row, module: Reading): boolean {
  const { folders = [], fragment, isCutOut, isReworded, hasTypos } = module
  if (match > BAND.bareName || folders.length < (isOther ? 1 : 2) || isReworded || hasTypos) return false
  const start = `${folders.join('.')}.`
  // In the project, a whole stem stays.
  return path.includes(start) && (isOther || !(isCutOut || path.includes(`${start}${fragment}.`)))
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
