// What is tried when the whole text finds nothing good: a part of it, or another wording, in order.
import { asUnfinishedAfterCut, withFoldersInCut, withoutCutFolder } from './cut-text.ts'
import {
  asClassesOfFrame,
  asPrefixedName,
  asSources,
  asUnfinishedModule,
  withoutEndings,
  withoutTypeLetter,
} from './dotted-names.ts'
import { distinct, type Typed, wordsOf } from './pasted-path.ts'
import { asMoved, withoutBuildFolder, withoutHost, withoutOuterPart, withoutScope } from './path-ends.ts'
import {
  barePathsInLine,
  doubtfulPathsInLine,
  fileOfModuleLine,
  filesImportedBy,
  isCommand,
  lastPathInLine,
  mayImportLibrary,
  namesInLine,
  pathsInLine,
  sourceImportedBy,
} from './paths-in-line.ts'
import { TYPO_FROM_LENGTH } from './ranking/key-matcher.ts'
import { isCompiledPath } from './ranking/place.ts'
import {
  asLooseWords,
  asSeparateWords,
  withDotsAsDashes,
  withKindredWord,
  withoutChineseEnd,
  withoutClosingY,
  withoutCompanion,
  withoutKindWord,
  withoutMember,
  withPartsSwapped,
  withProgramAsEnding,
  withShorterWord,
  withShortWordsBySound,
  withWordsSwapped,
} from './rewordings.ts'

/** With fewer dots, a word of a line is likelier a file's name, or prose. */
const LONG_MODULE = /(?:\.[\w\p{L}]+){3}/u
/** `2024/3/5` and `2024/3`, where no such folders are. */
const SLASHED_DATE = /(?<!\d)\d{4}(?:\/\d+){1,2}/

/** Those of the path in the text, if it is a line with one, or else of its words and pieces. The text is trimmed. */
export function lastResortsOf(
  typed: string,
  whole: readonly Typed[],
  roots: readonly string[],
  read: (path: string) => Typed[],
): Typed[] {
  const cutOut = (pieces: Typed[]) => distinct(pieces, true).map((piece): Typed => ({ ...piece, isCutOut: true }))
  const cutsOf = (readings: readonly Typed[]) => {
    const built = readings.flatMap(withoutBuildFolder)
    const ends = [
      ...withoutHost(typed, readings),
      ...readings.flatMap(withoutScope),
      ...readings.flatMap(withoutOuterPart),
      ...readings.flatMap(withoutCutFolder),
    ]
    return [...withoutEndings(readings, roots), ...ends, ...built, ...built.flatMap(asSources)]
  }
  const doubtful = doubtfulPathsInLine(typed).flatMap(read)
  const withDoubtful = (pieces: Typed[]) => {
    const all = [...asClassesOfFrame(typed), ...doubtful, ...asPrefixedName(typed), ...pieces, ...cutsOf(doubtful)]
    return cutOut([...all, ...all.flatMap(withoutTypeLetter)])
  }
  const ofPath = pathsInLine(typed).flatMap(read)
  const imported = [...filesImportedBy(typed).map(asTyped), ...sourceImportedBy(typed).flatMap(read)]
  const guessed = fileOfModuleLine(typed).map(asTyped)
  const sources = cutOut([...guessed, ...imported]).map((each): Typed => ({ ...each, isVerbatim: true }))
  if (ofPath.length + imported.length > 0) {
    if (mayImportLibrary(typed)) return [...sources, ...cutOut(ofPath), ...withDoubtful(cutsOf(ofPath))]
    const others = [...lastPathInLine(typed), ...barePathsInLine(typed)].flatMap(read)
    const pieces = withDoubtful([...cutsOf(ofPath), ...others])
    return [...sources, ...ofPath, ...pieces, ...ofPath.slice(-1).flatMap(withShortWordsBySound)]
  }
  const names = namesInLine(typed).map((fragment) => ({ fragment }))
  const modules = names.filter(({ fragment }) => LONG_MODULE.test(fragment))
  const ofCompiled = names.filter(({ fragment }) => isCompiledPath(fragment)).flatMap(asSources)
  // A command mostly runs in the top folder.
  const atTop = (name: Typed) => (isCommand(typed) && name.fragment.includes('.') ? { ...name, folders: [] } : name)
  const named = [...names.map(atTop), ...barePathsInLine(typed).flatMap(read)]
  const literal = whole.slice(0, 1)
  const respelled = [withWordsSwapped, withDotsAsDashes].flatMap((respell) => literal.flatMap(respell))
  const looseWords = literal.flatMap(asLooseWords)
  return [
    ...sources,
    ...whole.flatMap(withFoldersInCut),
    ...literal.flatMap(asUnfinishedAfterCut),
    ...[withPatternAsWord, asSeparateWords, withKindredWord, withTyposInWords].flatMap((respell) =>
      whole.flatMap(respell),
    ),
    ...whole.slice(-1).flatMap(withShortWordsBySound),
    ...literal.flatMap((each) => asUnfinishedModule(each, roots)),
    ...withDoubtful([...respelled, ...named, ...cutsOf(whole), ...withoutEndings(modules, roots), ...ofCompiled]),
    ...cutOut(asMoved(typed, whole)),
    ...literal.flatMap(withoutTypeLetter).map((each): Typed => ({ ...each, isReworded: true })),
    ...looseWords,
    ...(SLASHED_DATE.test(typed) ? read(typed.replace(SLASHED_DATE, (date) => date.replaceAll('/', '-'))) : []),
    ...[
      withPartsSwapped,
      withShorterWord,
      withoutCompanion,
      withProgramAsEnding,
      withoutKindWord,
      withoutMember,
      withoutChineseEnd,
    ].flatMap((reword) => literal.flatMap(reword)),
    ...[...literal, ...looseWords].flatMap(withoutClosingY),
    ...whole.slice(0, 2).flatMap(withLaterTypo),
    ...literal.flatMap(asUnfinishedPattern),
  ]
}

function asTyped(names: readonly string[]): Typed {
  const folders = names.length > 1 ? names.slice(0, -1) : undefined
  return { folders, fragment: names[names.length - 1] }
}

/** `workflows *.yml` */
function withPatternAsWord(typed: Typed): Typed[] {
  const fragment = typed.fragment.replace(/(?<!\S)\*|\*(?!\S)/g, '').trim()
  return wordsOf(typed).length > 1 && typed.fragment.includes('*') && fragment ? [{ ...typed, fragment }] : []
}

/** `*.te`, on the way to `*.test.ts`. */
function asUnfinishedPattern(typed: Typed): Typed[] {
  return /\*[^*\s]+$/.test(typed.fragment) ? [{ ...typed, fragment: `${typed.fragment}*` }] : []
}

/** Tried at once, `strin index` would put `strike/index.ts` over `index/StringKey.java`. */
function withTyposInWords(typed: Typed): Typed[] {
  const words = wordsOf(typed)
  const maySlip = words.length > 1 && words.some((word) => word.length >= TYPO_FROM_LENGTH.stem)
  return maySlip ? [{ ...typed, hasTypos: true }] : []
}

function withLaterTypo(typed: Typed): Typed[] {
  return typed.fragment.length >= TYPO_FROM_LENGTH.stem ? [{ ...typed, hasTypos: true, hasLaterTypos: true }] : []
}
