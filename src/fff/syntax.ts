// fff takes one string: words to match, mixed with globs that narrow the files. This keeps users' text to the former.
// In fff's globs `*` also matches `/`, unless the glob holds a `**`.
import { nameTest } from '../core/exclusions.ts'
import { globShapes } from './glob-shapes.ts'

/** fff forgives two typos in any word, so that a word this short would match nearly every path. */
const SHORT_WORD = 3
const READ_AS_CONSTRAINT = /[*?[{(]|^[!/\\]|\/$|^(type|status|st|git|g):/
const READ_AS_LOCATION = /[:(][\d:,-]+\)?$/

/** The files below a folder; `''` is the finder's root. */
export function below(folder: string): string[] {
  return folder === '' ? [] : [`${globStart(folder)}**`]
}

export function exactly(file: string): string {
  return withWildcard(`./${literal(file)}`)
}

/**
 * Only braces can spell a letter beyond ASCII in two ways, and fff multiplies braces out. An entry with such a letter is
 * therefore replaced by the names that it matches among `foldersOnDisk`.
 */
export function outsideFolders(folder: string, entries: readonly string[], foldersOnDisk: () => string[]): string[] {
  const varied = entries.filter(hasOtherSpellings)
  const onDisk = varied.length === 0 ? [] : [...new Set(foldersOnDisk().flatMap((path) => path.split('/')))]
  const names = [
    ...entries.filter((entry) => !hasOtherSpellings(entry)).map(patternInAnyCase),
    ...onDisk.filter(Boolean).filter(nameTest(varied)).map(literal),
  ]
  return names.map((name) => `!${globStart(folder)}**/${name}/**`)
}

/** The terms of each search that a glob takes. */
export function globsBelow(folder: string, typed: string): string[][] {
  return globShapes(typed).map((pattern) => {
    const glob = globStart(folder) + withoutSpace(pattern)
    if (pattern.includes('**')) return [glob]
    const tooDeep = `!${globStart(folder)}${'*/'.repeat(pattern.split('/').length)}*`
    return [withWildcard(glob), tooDeep]
  })
}

/** The words of a fuzzy content search. fff drops the backslash before `*`, `/` and `!`, and else counts one typo. */
export function fuzzyWords(text: string): string[] {
  return wordsOf(text).map((word) =>
    /^[*/!]|\/$|^type:|\/.*[*?[{]|[*?[{].*\/|\{.*,.*\}/.test(word) ? `\\${word}` : word,
  )
}

/** The words of a path search, in lower case, since fff matches a word with a capital in that case only. */
export function pathWords(text: string): string[] {
  return wordsOf(text.toLowerCase()).flatMap((word) => {
    const shielded = (READ_AS_CONSTRAINT.test(word) ? '\\' : '') + word + (READ_AS_LOCATION.test(word) ? '\\' : '')
    const characters = [...word]
    return characters.length > SHORT_WORD ? [shielded] : [`*${characters.map(inAnyCase).join('*')}*`, shielded]
  })
}

function wordsOf(text: string): string[] {
  return text.split(/\p{White_Space}+/u).filter(Boolean)
}

/** Without a wildcard, fff would neither take the text for a glob nor read its escapes. */
function withWildcard(glob: string): string {
  if (/[*?[]|(?<!\\)\{/.test(glob)) return glob
  const withClass = glob.replace(/^((?:\\.|[^\\])*)([\w,])/s, '$1[$2]')
  return withClass !== glob ? withClass : glob.replace(/[^/]+$/, '{$&,$&}')
}

function globStart(folder: string): string {
  return folder === '' ? './' : `./${literal(folder)}/`
}

function literal(text: string): string {
  return withoutSpace(text.replace(/[\\*?[\]{}()!]/g, '\\$&'))
}

function hasOtherSpellings(text: string): boolean {
  const beyondAscii = text.replace(/\p{ASCII}/gu, '')
  return beyondAscii.toLowerCase() !== beyondAscii.toUpperCase() || text.normalize('NFC') !== text.normalize('NFD')
}

function patternInAnyCase(pattern: string): string {
  return pattern.replace(/[^*?]+/g, inAnyCase).replace(/\*+/g, '*')
}

function inAnyCase(text: string): string {
  const spellings = [...text].map((character) => {
    const [lower, upper] = [character.toLowerCase(), character.toUpperCase()]
    if (lower === upper) return literal(character)
    return /[a-z]/i.test(character) ? `[${lower}${upper}]` : `{${lower},${upper}}`
  })
  return spellings.join('')
}

/** White space would end the glob. A class stands for each of its bytes. */
function withoutSpace(glob: string): string {
  return glob.replace(/\p{White_Space}/gu, (space) => '[!!-~]'.repeat(Buffer.byteLength(space)))
}
