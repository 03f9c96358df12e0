// The mode in which `ffgrep` searches. Other tools' `pattern` may be text or a regex, so it is tried as both.
import { messageOf } from '../core/errors.ts'
import { typosAllowed } from '../ripgrep/fuzzy.ts'
import { abbreviationRegex } from '../ripgrep/fuzzy-filter.ts'
import { GREP_MODES, type GrepMode, type GrepResult } from '../ripgrep/types.ts'
import { asGuessedRegex, callHint, unescapedSignHint } from './guessed-regex.ts'
import { counted, notesOf } from './notes.ts'
import {
  backslashHint,
  hasRegexSyntax,
  isLikelierRegex,
  isSeldomText,
  mayBeRegexPattern,
  oneLineHint,
  syntaxHint,
} from './regex-signs.ts'

/** So few lines may only hold the same regex, as `https?://`. More are code, as `int?`. */
const FEW_AS_TEXT = 10

/** How fuzzy mode reads a name that no line comes near. */
export const ABBREVIATED = 'abbreviated'
export const READINGS = [...GREP_MODES, ABBREVIATED] as const
type Reading = (typeof READINGS)[number]
const NAME = /^_*(?:[a-z\d]_*){4,32}$/i

export interface AskedQuery {
  query: string
  /** The `mode` argument. */
  given: GrepMode | undefined
  /** That, or else the mode in which the first page was searched. */
  mode: Reading | undefined
  /** It came as `pattern`. */
  isPattern: boolean
  isFirstPage: boolean
  ignoreCase: boolean | undefined
}

export interface Searched {
  found: GrepResult
  mode: Reading
  hints: string[]
}

type Search = (query: string, mode: GrepMode) => Promise<GrepResult>

/** Also in a file that is not shown. */
export function finds({ total, leftOut }: GrepResult): boolean {
  return Boolean(total || leftOut.secret || leftOut.binary)
}

export function searchAsMeant(asked: AskedQuery, search: Search): Promise<Searched> {
  if (asked.given === 'fuzzy') return asTyposOrAbbreviation(asked, search)
  const mayBeRegex = !asked.mode && asked.isPattern && mayBeRegexPattern(asked.query)
  return (mayBeRegex ? asTextOrRegex : inOneMode)(asked, search)
}

async function asTyposOrAbbreviation(asked: AskedQuery, search: Search): Promise<Searched> {
  const { query, mode, isFirstPage, ignoreCase } = asked
  const abbreviated = async (): Promise<Searched> => ({
    found: await search(abbreviationRegex(query), 'regex'),
    mode: ABBREVIATED,
    hints: notesOf(isFirstPage && 'No line comes near query, so it was read as an abbreviation.'),
  })
  if (mode === ABBREVIATED) return abbreviated()
  const found = await search(query, 'fuzzy')
  if (finds(found)) return { found, mode: 'fuzzy', hints: [] }
  const loose = isFirstPage && ignoreCase !== false && !found.isLowerBound && NAME.test(query) && (await abbreviated())
  if (loose && finds(loose.found)) return loose
  const limit = `In a query of this length, fuzzy mode forgives ${counted(typosAllowed(query), 'typo')}. For more, use mode "regex", as in "inv.*Tot".`
  return { found, mode: 'fuzzy', hints: notesOf(syntaxHint(query, false), limit) }
}

async function inOneMode({ query, given, mode: known, isFirstPage }: AskedQuery, search: Search): Promise<Searched> {
  const isRegex = known === 'regex'
  const mode = isRegex ? 'regex' : 'plain'
  const found = await search(isRegex && !given ? asGuessedRegex(query) : query, mode)
  const isEmpty = !finds(found)
  const mayBeSameSearch = !known && found.matchedLines < FEW_AS_TEXT && isSeldomText(query)
  const hints = notesOf(
    given === 'regex' && unescapedSignHint(query, isEmpty),
    isRegex && isFirstPage && oneLineHint(query, found.matchedLines),
    (isEmpty || mayBeSameSearch) && syntaxHint(query, isRegex),
    isEmpty && isRegex && backslashHint(query),
  )
  return { found, mode, hints }
}

async function asTextOrRegex({ query, isFirstPage }: AskedQuery, search: Search): Promise<Searched> {
  const regex = asGuessedRegex(query)
  let regexFault: string | undefined
  const refused = (error: unknown) => {
    regexFault = messageOf(error).replace(/\. Use mode.*/, '')
    return undefined
  }
  const asText = isLikelierRegex(query) ? undefined : await search(query, 'plain')
  const mayMissMore = !asText?.total || (asText.matchedLines < FEW_AS_TEXT && hasRegexSyntax(query))
  const asRegex = mayMissMore ? await search(regex, 'regex').catch(refused) : undefined
  const likelier = asText ?? (asRegex?.total ? asRegex : await search(query, 'plain'))
  // Finding no such text is no true answer while the regex may yet match.
  const found = likelier.total === 0 && asRegex && (finds(asRegex) || asRegex.isLowerBound) ? asRegex : likelier
  const isEmpty = !finds(found)
  const hints = notesOf(
    found === asRegex &&
      (asText && !finds(asText) && !asText.isLowerBound
        ? 'No line holds pattern as text, so it was read as a regex.'
        : 'pattern was read as a regex. To find it as text, pass mode "plain".'),
    asRegex &&
      asRegex.matchedLines > found.matchedLines &&
      `pattern was read as text. With mode "regex" ${regex === query ? 'it' : regex} matches ${counted(asRegex.matchedLines, 'line')}.`,
    asRegex && isFirstPage && oneLineHint(query, found.matchedLines),
    isEmpty && regexFault && `pattern was searched for as text only. ${regexFault}.`,
    isEmpty && syntaxHint(query, true),
    isEmpty && asRegex && (backslashHint(query) || callHint(query)),
  )
  return { found, mode: found === asRegex ? 'regex' : 'plain', hints }
}
