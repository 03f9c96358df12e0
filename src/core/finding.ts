import { lastName } from './paths.ts'
import { pinyinMatchStart } from './pinyin.ts'
import { matchesPattern, prepareQuery, type Query, withoutLineSuffix } from './query.ts'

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
  const name = lastName(path)
  if (reading === 'loose') {
    if (query.isPath && `/${path}`.endsWith(`/${query.text}`)) return FIND_GROUP.exact
    const isMatch =
      (query.isPath && path.includes(query.text)) ||
      (query.words.length > 0 && query.words.every((word) => path.includes(word))) ||
      matchesPattern(path, name, query) ||
      (query.maySpellPinyin && pinyinMatchStart(name, query.text) >= 0)
    return isMatch ? FIND_GROUP.rest : undefined
  }
  if (query.isPath) return undefined
  if (query.pattern) return matchesPattern(path, name, query) ? FIND_GROUP.rest : undefined
  if (name.startsWith(query.text)) return name === query.text ? FIND_GROUP.exact : FIND_GROUP.prefix
  return name.includes(query.text) ? FIND_GROUP.rest : undefined
}

/** Group by group, each in the order given. An entry with no group is left out. */
export function inGroups<Item>(entries: readonly Item[], groupOf: (entry: Item) => FindGroup | undefined): Item[] {
  const groups = Map.groupBy(entries, groupOf)
  return Object.values(FIND_GROUP).flatMap((group) => groups.get(group) ?? [])
}

/** In a tool's pattern, `*` stays inside its segment. */
function findQuery(text: string): Query {
  const query = prepareQuery(text)
  if (!query.pattern || !query.isPath) return query
  const segments = query.text.split('/').slice(0, -1).filter(Boolean)
  if (query.pattern.name.includes('**')) segments.push('**')
  return { ...query, pattern: { ...query.pattern, segments } }
}

/** One way to read the text of a `find_files` call. */
export interface Attempt {
  text: string
  query: Query
  reading: Reading
}

/** The readings of a text, in the order in which they are tried until one matches. */
export function attemptsFor(typed: string): Attempt[] {
  const texts = [...new Set([typed, withoutLineSuffix(typed)])].map((text) => ({ text, query: findQuery(text) }))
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
