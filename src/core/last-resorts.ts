// What is tried when the whole text finds nothing good: a part of it, or another wording, in order.
import { withoutEndings } from './dotted-names.ts'
import { distinct, REPOSITORY_URL, type Typed, textOf, wordsOf } from './pasted-path.ts'
import { doubtfulPathsInLine, namesInLine, pathsInLine, sourceImportedBy } from './paths-in-line.ts'
import { TYPO_FROM_LENGTH } from './ranking/key-matcher.ts'
import {
  asLooseWords,
  asSeparateWords,
  withKindredWord,
  withoutClosingY,
  withoutCompanion,
  withPartsSwapped,
  withShorterWord,
  withShortWordsBySound,
} from './rewordings.ts'

/** With fewer dots, a word of a line is likelier a file's name, or prose. */
const LONG_MODULE = /(?:\.\w+){3}/

/** Those of the path in the text, if it is a line with one, or else of its words and pieces. */
export function lastResortsOf(typed: string, whole: readonly Typed[], read: (path: string) => Typed[]): Typed[] {
  const cutOut = (pieces: Typed[]) => distinct(pieces, true).map((piece): Typed => ({ ...piece, isCutOut: true }))
  const cutsOf = (readings: readonly Typed[]) => {
    const built = readings.flatMap(withoutBuildFolder)
    return [...withoutEndings(readings), ...withoutHost(typed, readings), ...built, ...withoutEndings(built)]
  }
  const doubtful = doubtfulPathsInLine(typed).flatMap(read)
  const withDoubtful = (pieces: Typed[]) => cutOut([...doubtful, ...pieces, ...cutsOf(doubtful)])
  const ofPath = pathsInLine(typed).flatMap(read)
  if (ofPath.length > 0) {
    const sources = cutOut(sourceImportedBy(typed).flatMap(read))
    return [
      ...sources,
      ...ofPath,
      ...withDoubtful([...cutsOf(ofPath), ...asMoved(typed, ofPath)]),
      ...ofPath.slice(-1).flatMap(withShortWordsBySound),
    ]
  }
  const names = namesInLine(typed).map((fragment) => ({ fragment }))
  const modules = names.filter(({ fragment }) => LONG_MODULE.test(fragment))
  const literal = whole.slice(0, 1)
  const looseWords = literal.flatMap(asLooseWords)
  return [
    ...[withPatternAsWord, asSeparateWords, withKindredWord, withTyposInWords].flatMap((respell) =>
      whole.flatMap(respell),
    ),
    ...whole.slice(-1).flatMap(withShortWordsBySound),
    ...looseWords.filter(keepsEnding),
    ...withDoubtful([...names, ...cutsOf(whole), ...withoutEndings(modules), ...asMoved(typed, whole)]),
    ...looseWords.filter((words) => !keepsEnding(words)),
    ...[withPartsSwapped, withShorterWord, withoutCompanion].flatMap((reword) => literal.flatMap(reword)),
    ...[...literal, ...looseWords].flatMap(withoutClosingY),
    ...whole
      .filter((each) => wordsOf(each).length === 1)
      .slice(0, 2)
      .flatMap(withLaterTypo),
  ]
}

/** `main_activity.xml` is `activity_main.xml` sooner than `MainActivity.kt`. But an import's `.js` may mean any source. */
const keepsEnding = ({ fragment }: Typed) => / \.(?![cm]?js$)\w+$/.test(fragment)

/** Such a path says where it lies, and that is not here. */
const FROM_ELSEWHERE = /(?:^|[\s"'`(])(?:\w+:|~|\.\.)?[\\/]|\.com\//i
const NAME_OF_WORDS = /[a-z](?:[A-Z]|[-_][a-zA-Z])/

/** A file may be named from a folder or two higher up. One whose name has several words may also have moved. */
function asMoved(typed: string, readings: readonly Typed[]): Typed[] {
  const { folders = [], fragment = '' } = readings.at(-1) ?? {}
  if (folders.length === 0 || !/^[^\s*?]+\.[a-z]\w*$/.test(fragment) || FROM_ELSEWHERE.test(typed)) return []
  const lower = [1, 2].flatMap((from) => (from < folders.length ? { folders: folders.slice(from), fragment } : []))
  return NAME_OF_WORDS.test(fragment) ? [...lower, { fragment }] : lower
}

const GO_PACKAGE = /(?<![^\s"])[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|dev|cn)\//

/** A branch may hold a slash, and a Go module's name any number, so only the end of such a path is sure. */
function withoutHost(typed: string, readings: readonly Typed[]): Typed[] {
  const { folders = [], fragment } = readings.at(-1) ?? {}
  if (folders.length < 2 || !fragment) return []
  if (REPOSITORY_URL.test(typed)) return [{ folders: folders.slice(1), fragment }]
  return GO_PACKAGE.test(typed) ? [{ folders, fragment, hasLooseStart: true }] : []
}

/** `workflows *.yml` */
function withPatternAsWord(typed: Typed): Typed[] {
  const fragment = typed.fragment.replace(/(?<!\S)\*|\*(?!\S)/g, '').trim()
  return wordsOf(typed).length > 1 && typed.fragment.includes('*') && fragment ? [{ ...typed, fragment }] : []
}

/** Tried at once, `strin index` would put `strike/index.ts` over `index/StringKey.java`. */
function withTyposInWords(typed: Typed): Typed[] {
  const words = wordsOf(typed)
  const maySlip = words.length > 1 && words.some((word) => word.length >= TYPO_FROM_LENGTH.stem)
  return maySlip ? [{ ...typed, hasTypos: true }] : []
}

function withLaterTypo(typed: Typed): Typed[] {
  return typed.fragment.length >= TYPO_FROM_LENGTH.stem ? [{ ...typed, hasTypos: true }] : []
}

const BUILD_FOLDER = /^(?:dist|out|target\/(?:test-)?classes|\.next\/server)\/(?=.+\.\w+$)/

/** A build that ran elsewhere names `dist/cart/total.js`, and only its source is here. */
function withoutBuildFolder(typed: Typed): Typed[] {
  const [start] = BUILD_FOLDER.exec(textOf(typed)) ?? []
  return start ? [{ ...typed, folders: typed.folders?.slice(start.split('/').length - 1) }] : []
}
