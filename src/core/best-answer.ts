// Which of a text's readings is the one that was meant: the rows that each finds decide.
import { type Typed, textOf, wordsOf } from './pasted-path.ts'
import { lastName } from './paths.ts'
import { BAND } from './ranking/key-matcher.ts'
import { keyOf, Name, startsWord, withoutSeparators } from './ranking/name.ts'
import { isCompiledPath } from './ranking/place.ts'
import type { Reading } from './readings.ts'
import { fold } from './text.ts'

/** Under this, a match is likelier chance than a last resort is wrong: `craete.go` abbreviates `create_test.go`. */
const TELLING = BAND.inFolder
/** Even a typo in a long prefix goes before a piece, and before a typo in a later word: `app.modlu` is no `App.vue`. */
const BEATS_PIECE = BAND.typoInPrefix - 60

/** Whether a path holds the reading as it is spelled, so that no later reading is wanted. */
export function isNamedBy(path: string, { folders = [], fragment }: Typed): boolean {
  const text = [...(folders.length > 0 ? ['', ...folders] : []), fragment].join('/')
  return keyOf(`/${path}`).toLowerCase().includes(keyOf(text).toLowerCase())
}

/** Whether a path holds each word of the reading as it is spelled. */
export function holdsWords(path: string, typed: Typed): boolean {
  return wordsOf(typed).every((fragment) => isNamedBy(path, { fragment }))
}

/** Whether each is a whole word there: `file` is none of `profile`. `in` and `of` link words, so they never count. */
function holdsWholeWords(path: string, typed: Typed): boolean {
  return wordsOf(typed).every((word) => !/^(?:in|of)$/i.test(word) && holdsWholeWord(path, word))
}

function holdsWholeWord(path: string, word: string): boolean {
  const name = Name.of(path)
  const text = name.text.toLowerCase()
  const isEdge = (at: number) => at === name.end || startsWord(name, at)
  const key = keyOf(word).toLowerCase()
  let at = text.indexOf(key)
  while (at >= 0 && !(isEdge(at) && isEdge(at + key.length))) at = text.indexOf(key, at + 1)
  return at >= 0
}

/** Of a name that matches well. `App.veu` is `App.vue` sooner than a module `App/veu` that needs a guess too. */
const isOneSlipFrom = (path: string, { folders, fragment }: Typed) =>
  !folders && Math.abs(lastName(path).length - fragment.length) <= 1

const holdsParts = (path: string, { folders = [], fragment }: Typed) =>
  [...folders, fragment].every((part) => isNamedBy(path, { fragment: part }))

/** The path has each typed folder in full, though others may lie between. */
function liesInFolders(path: string, { folders = [], fragment }: Typed): boolean {
  const hasFolder = (folder: string) => isNamedBy(path, { folders: [folder], fragment: '' })
  return folders.length > 0 && folders.every(hasFolder) && isNamedBy(lastName(path), { fragment })
}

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

interface Rows {
  rows: readonly { path: string; match: number; isOther?: boolean }[]
  isListing: boolean
}

export async function bestAnswer<Answer extends Rows>(
  readings: readonly Reading[],
  answerTo: (reading: Typed) => Promise<Answer>,
): Promise<Answer | undefined> {
  const answer = await firstAnswer(readings, answerTo)
  const first = answer?.rows[0]
  if (!first || hasTypedEnding(first.path, readings[0])) return answer
  for (const module of readings.filter((reading) => isNamedAfter(first, reading))) {
    const source = await answerTo(module)
    const [row] = source.rows
    if (!row || row.isOther) continue
    // A namespace need not spell every folder.
    const isNamed = isNamedBy(row.path, module) || (first.isOther && holdsParts(row.path, module))
    const isWhole = module.folders?.length !== 1 || hasStem(row.path, module)
    if (isNamed && isWhole && (first.isOther || row.match > BAND.stem)) return source
  }
  return answer
}

const hasStem = (path: string, { fragment }: Typed) => lastName(path).startsWith(`${fragment}.`)

function hasTypedEnding(path: string, { fragment }: Typed): boolean {
  const [typed] = /\.[a-z]+$/.exec(fragment) ?? []
  return typed !== undefined && path.startsWith(typed, path.lastIndexOf('.'))
}

/** Among dependencies nearly any text starts some words: `cli::run` is `cli.rs` sooner than `client/runtime.js`. */
function isChanceOutside(row: Rows['rows'][number] | undefined, typed: Typed): boolean {
  if (!row?.isOther || row.match > BAND.prefix) return false
  const [start] = fold(typed.fragment).split(/[.:]/)
  return isCompiledPath(row.path) || !fold(lastName(row.path)).includes(start)
}

/** A report such as `shop.cart.CartTest.txt`, typed in part, is wanted less than the module that it is named after. */
function isNamedAfter({ path, match, isOther }: Rows['rows'][number], module: Reading): boolean {
  const { folders = [], fragment, isCutOut, isReworded, hasTypos } = module
  if (match > BAND.bareName || folders.length < (isOther ? 1 : 2) || isReworded || hasTypos) return false
  const start = `${folders.join('.')}.`
  // In the project, a whole stem stays.
  return path.includes(start) && (isOther || !(isCutOut || path.includes(`${start}${fragment}.`)))
}

/** The answer to the first reading that names something. Failing that, the best answer to any. */
async function firstAnswer<Answer extends Rows>(
  readings: readonly Reading[],
  answerTo: (reading: Typed) => Promise<Answer>,
): Promise<Answer | undefined> {
  let best: Answer | undefined
  let doubtful: Answer | undefined
  let isFound = false
  let usesEveryWord = false
  let needsNoRewording = false
  let keepsFolders = false
  for (const reading of readings) {
    const match = best?.rows[0]?.match ?? 0
    const isPieceWanted = reading.isCutOut && best && isChanceOutside(best.rows[0], readings[0])
    const isOutdone = (reading.isCutOut || reading.hasLaterTypos) && (match >= BEATS_PIECE || usesEveryWord)
    if (((reading.isLastResort && isFound) || isOutdone) && !isPieceWanted) continue
    if ((reading.isReworded && (match >= TELLING || needsNoRewording)) || (reading.dropsWord && usesEveryWord)) continue
    if (doubtful && reading.hasTypos && idleWordIn(reading)) continue
    const answer = await answerTo(reading)
    if (reading.isVerbatim && !answer.rows.some(({ path, isOther }) => !isOther && isNamedBy(path, reading))) continue
    // In a workspace named `shop`, `shop/a.ts` is `shop/ui/a.ts` sooner than any `a.ts` but the top folder's.
    if (keepsFolders && !answer.rows.some(({ path }) => fold(path).startsWith(fold(textOf(reading))))) continue
    // In DSH's order `src/a.ts:4` lists `src` too, and finds nothing there.
    const lists = answer.isListing && (answer.rows.length > 0 || reading.fragment === '')
    if (lists || answer.rows.some(({ path, isOther }) => (reading.isCutOut ? !isOther : isNamedBy(path, reading))))
      return answer
    if (isPieceWanted) continue
    const [first] = answer.rows
    if (first && takesIdleWord(answer.rows, reading)) {
      doubtful ??= answer
      continue
    }
    const isSlip = best && match >= TELLING && isOneSlipFrom(best.rows[0].path, readings[0])
    if (first && isSlip && reading.folders && !holdsParts(first.path, reading)) continue
    if (!best || (first?.match ?? 0) > match) {
      best = answer
      usesEveryWord = first !== undefined && holdsWords(first.path, reading)
    }
    if (reading.isLastResort) continue
    keepsFolders ||= first !== undefined && !first.isOther && liesInFolders(first.path, reading)
    isFound ||= answer.rows.some(({ match }) => match >= TELLING)
    // Every rewording is a last resort, so none is tried once something is found.
    needsNoRewording ||= !isFound && answer.rows.some(({ path, isOther }) => !isOther && holdsWholeWords(path, reading))
  }
  return best?.rows.length ? best : (doubtful ?? best)
}
