import { prepareQuery, type Query, withoutLineSuffix } from './query.ts'
import { looseScore, matchesPattern, nameScore, SCORE } from './ranking.ts'

/**
 * How `find_files` reads its query. `name`: part of a name, or a pattern for all of it. `loose`, tried when no name
 * matches: part of a path with a slash, words in any order, or pinyin. Never a subsequence.
 */
export type Reading = 'name' | 'loose'

export const FIND_GROUP = { exact: 0, prefix: 1, rest: 2 } as const
export type FindGroup = (typeof FIND_GROUP)[keyof typeof FIND_GROUP]

/** The group in which a folded path, relative to the scope, is listed; `undefined` is no match. */
export function findGroup(path: string, query: Query, reading: Reading): FindGroup | undefined {
  if (query.text === '') return FIND_GROUP.rest
  const name = path.slice(path.lastIndexOf('/') + 1)
  if (reading === 'loose') {
    if (query.isPath && path.endsWith(query.text)) return FIND_GROUP.exact
    return (query.isPath && path.includes(query.text)) || looseScore(path, name, query) ? FIND_GROUP.rest : undefined
  }
  if (query.isPath) return undefined
  if (query.pattern) return matchesPattern(path, name, query) ? FIND_GROUP.rest : undefined
  return groupOfScore(nameScore(name, query.text))
}

export function groupOfScore(score: number): FindGroup | undefined {
  if (score === SCORE.equal) return FIND_GROUP.exact
  if (score === SCORE.prefix) return FIND_GROUP.prefix
  return score === 0 ? undefined : FIND_GROUP.rest
}

/** One way to read the text of a `find_files` call. */
export interface Attempt {
  text: string
  query: Query
  reading: Reading
}

/** The readings of a text, in the order in which they are tried until one matches. */
export function attemptsFor(typed: string): Attempt[] {
  const texts = [...new Set([typed, withoutLineSuffix(typed)])].map((text) => ({ text, query: prepareQuery(text) }))
  const byName = texts.filter(({ query }) => !query.isPath)
  const loosely = texts.filter(({ query }) => query.isPath || query.words.length > 0 || query.maySpellPinyin)
  return [
    ...byName.map((text) => ({ ...text, reading: 'name' as const })),
    ...loosely.map((text) => ({ ...text, reading: 'loose' as const })),
  ]
}

/** The first attempt that matches; if none does, the first of all. */
export async function firstFound<Page extends { total: number }>(
  attempts: readonly Attempt[],
  find: (attempt: Attempt) => Page | Promise<Page>,
): Promise<Page & { attempt: Attempt }> {
  const pages = []
  for (const attempt of attempts) {
    const page = { ...(await find(attempt)), attempt }
    if (page.total > 0) return page
    pages.push(page)
  }
  return pages[0]
}
