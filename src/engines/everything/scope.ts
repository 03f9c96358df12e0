import type { Entry } from '../../core/engine.ts'
import { refuse } from '../../core/errors.ts'
import type { Pattern } from '../../core/query.ts'
import { fold } from '../../core/text.ts'
import { spellingsOf, textRegex, wildcardRegex } from './regex.ts'
import { isPlain, nameMatches } from './terms.ts'
import type { Hit } from './transport.ts'

/** Windows takes a command line of 32,767 characters; the rest is room for es.exe's switches. */
const MAX_SEARCH_LENGTH = 31_500
/** Up to this many entries, a regex over every path takes a tenth of a second at most. */
const SMALL_SCOPE_ENTRIES = 100_000
export const ANY_FOLDERS = '(?:.*\\\\)?'

export interface SearchText {
  text: string
  /** Some optional terms did not fit, so only a check of the rows applies them. */
  isLoosened: boolean
}

/** A folder as Everything spells it, or all that it indexes, and the terms that depend on which. */
export class Scope {
  /** With its closing backslash; empty for the whole machine. */
  readonly prefix: string
  readonly isSmall: boolean
  private readonly lowerPrefix: string
  /** Everything and PCRE count code points. */
  private readonly length: number

  constructor(folder: string | undefined, entries: number) {
    this.prefix = folder === undefined ? '' : `${folder}\\`
    this.lowerPrefix = this.prefix.toLowerCase()
    this.isSmall = entries <= SMALL_SCOPE_ENTRIES
    this.length = [...this.prefix].length
  }

  /** The hits that lie in the scope, relative to it. */
  entriesOf(hits: readonly Hit[]): Entry[] {
    return hits.flatMap(({ path, kind }) => {
      const inside = this.relative(path)
      return inside ? { path: inside, kind } : []
    })
  }

  /** A path as Everything spells it, from the scope on and with `/`; `undefined` outside it. */
  relative(path: string): string | undefined {
    const { length } = this.prefix
    return path.slice(0, length).toLowerCase() === this.lowerPrefix
      ? path.slice(length).replaceAll('\\', '/')
      : undefined
  }

  /** A whole search. Terms run in order, so the scope goes first only where it leaves little. */
  search(terms: readonly string[], optional: readonly string[] = []): SearchText {
    const inside = this.prefix ? [this.below('')] : []
    let text = (this.isSmall ? [...inside, ...terms] : [...terms, ...inside]).join(' ')
    if (text.length > MAX_SEARCH_LENGTH) refuse('The query is too long for Everything.')
    let isLoosened = false
    for (const term of optional) {
      if (text.length + term.length < MAX_SEARCH_LENGTH) text += ` ${term}`
      else isLoosened = true
    }
    return { text: text.trimStart(), isLoosened }
  }

  /** The contents of a folder, given by its relative path. */
  below(folder: string): string {
    return `diacritics:path:"${this.spell(folder)}"`
  }

  directlyIn(folder: string): string {
    return `parent:"${this.spell(folder)}"`
  }

  /** Matches from the start of the relative path. */
  pathRegex(source: string): string {
    return `case:path:regex:"^.{${this.length}}${source}"`
  }

  pathHolds(text: string): string[] {
    return [...this.pathFilter(text), this.pathRegex(`.*?${textRegex(text)}`)]
  }

  /** As `pathHolds`, but faster: it misses `ſ` for `s`, and the like. */
  mayHold(text: string): string[] {
    return isPlain(text) ? this.pathFilter(text, true) : this.pathHolds(text)
  }

  /** Exact with `segments`. With `folders` alone, it only asks that the path holds their pieces. */
  matches({ name, folders = '', segments }: Pattern): string[] {
    const pieces = folders.split(/[*?/]/).filter(Boolean)
    const spelled = segments?.map((segment) =>
      segment === '**' ? ANY_FOLDERS : `${wildcardRegex(segment, 'segment')}\\\\`,
    )
    const exact = spelled ? [this.pathRegex(`${ANY_FOLDERS}${spelled.join('')}[^\\\\]+$`)] : []
    return [
      ...nameMatches(name),
      ...[...new Set(pieces)].flatMap((piece) => (isPlain(piece) ? this.pathFilter(piece) : this.pathHolds(piece))),
      ...exact,
    ]
  }

  /** Depth 1 is the scope's own entries. Under a share it lets deeper ones pass too. */
  noDeeperThan(depth: number): string {
    return `parents:0..${this.prefix.split('\\').length - 2 + depth}`
  }

  pathNoLongerThan(length: number): string {
    return `path:len:0..${this.length + length}`
  }

  private spell(folder: string): string {
    return folder ? `${this.prefix}${folder.replaceAll('/', '\\')}\\` : this.prefix
  }

  /** A term that is faster than a regex. It skips the scope's own path when the text could start there. */
  private pathFilter(
    text: string,
    isSteady = [...text].every((character) => spellingsOf(character).every(isPlain)),
  ): string[] {
    if (!isPlain(text)) return []
    const own = fold(this.prefix.replaceAll('\\', '/').normalize('NFKD').replace(/\p{M}/gu, ''))
    const startsInside = [...text].some((_, index) => index > 0 && own.endsWith(text.slice(0, index + 1)))
    const held = text.replaceAll('/', '\\')
    const term = own.includes(text) || startsInside ? `wfn:"${this.prefix}**${held}**"` : `"${held}"`
    return [`${isSteady ? 'diacritics:' : ''}path:${term}`]
  }
}
