// fff takes one string: words to match, mixed with globs that narrow the files. This keeps users' text to the former.
// In fff's globs `*` also matches `/`, unless the glob holds a `**`.
import { SearchError } from '../core/errors.ts'

/** fff forgives two typos in any word, so that a word this short would match nearly every path. */
const SHORT_WORD = 3
const READ_AS_CONSTRAINT = /[*?[{(]|^[!/\\]|\/$|^(type|status|st|git|g):/
const READ_AS_LOCATION = /[:(][\d:,-]+\)?$/

/** The files below a folder; `''` is the finder's root. */
export function below(folder: string): string[] {
  return folder === '' ? [] : [`${globStart(folder)}**`]
}

export function exactly(file: string): string {
  return `./${literal(file)}`
}

export function outsideFolders(folder: string, names: readonly string[]): string[] {
  return names.map((name) => `!${globStart(folder)}**/${name.replace(/[^*?]+/g, inAnyCase).replace(/\*+/g, '*')}/**`)
}

/** As for the `glob` tool, a pattern without `/` matches names at any depth. */
export function globBelow(folder: string, typed: string): string[] {
  const bare = typed.replace(/\\./gs, '').replace(/\[!?\]?[^\]]*\]/g, '')
  if (bare.includes('[') || bare.split('{').length !== bare.split('}').length) {
    throw new SearchError('BAD_INPUT', 'query is not a valid glob: a [ or { is not closed')
  }
  const pattern = typed.includes('/') ? typed.replace(/^\.?\//, '').replace(/\/$/, '/**') : `**/${typed}`
  const glob = globStart(folder) + withoutSpace(pattern)
  if (pattern.includes('**')) return [glob]
  const tooDeep = `!${globStart(folder)}${'*/'.repeat(pattern.split('/').length)}*`
  // Without a wildcard, fff would not take it for a glob.
  return [/[*?[{]/.test(glob) ? glob : glob.replace(/[^/]+$/, '{$&,$&}'), tooDeep]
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

function globStart(folder: string): string {
  return folder === '' ? './' : `./${literal(folder)}/`
}

function literal(text: string): string {
  return withoutSpace(text.replace(/[\\*?[\]{}()!]/g, '\\$&'))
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
