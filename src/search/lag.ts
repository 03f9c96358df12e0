// Everything lags the disk by up to a second, and a model asks right after it writes. So a whole answer of Everything's
// is held to the project in memory, and the disk decides where the two differ.
import path from 'node:path'
import type { FindCall, FindPage } from '../core/engine.ts'
import { type Attempt, FIND_GROUP, findGroup } from '../core/finding.ts'
import { relativeInside } from '../core/paths.ts'
import { fold } from '../core/text.ts'

/** As many as a page may have. Only an answer that is to be sorted has more. */
export const MAX_LOOKS = 500
const BEHIND = 'Everything has not seen the latest changes yet, so an ignored file that was just moved may be missing.'

type Page = FindPage & { attempt: Attempt }

export async function withoutLag(
  found: Page,
  own: Page,
  { workspace, attempts, limit }: FindCall,
  exist: (paths: string[]) => Promise<boolean[]>,
): Promise<Page> {
  const pathsOf = ({ entries }: Page) => new Set(entries.map((entry) => fold(entry.path)))
  const [inFound, inOwn] = [pathsOf(found), pathsOf(own)]
  const added = own.entries.filter((entry) => !inFound.has(fold(entry.path)))
  const unknown = found.entries.filter(
    (entry) => !inOwn.has(fold(entry.path)) && relativeInside(workspace, entry.path, path) !== undefined,
  )
  const doubted = [...added, ...unknown].slice(0, MAX_LOOKS)
  if (doubted.length === 0) return found
  const isThere = await exist(doubted.map((entry) => entry.path))
  const gone = new Set(doubted.filter((_, at) => !isThere[at]))

  // The text may have been read in different ways. The first that finds something counts.
  const turnOf = ({ attempt }: Page) =>
    attempts.findIndex(({ text, reading }) => text === attempt.text && reading === attempt.reading)
  const sources = [{ ...own, entries: turnOf(own) === turnOf(found) ? added : own.entries }, found]
    .map((page) => ({ ...page, entries: page.entries.filter((entry) => !gone.has(entry)) }))
    .filter(({ entries }) => entries.length > 0)
    .sort((left, right) => turnOf(left) - turnOf(right))
  const { attempt } = sources[0] ?? found
  const groups = Map.groupBy(
    sources.flatMap((page) => (turnOf(page) === turnOf(sources[0]) ? page.entries : [])),
    (entry) => findGroup(fold(entry.path.replaceAll(path.sep, '/')), attempt.query, attempt.reading) ?? FIND_GROUP.rest,
  )
  const entries = Object.values(FIND_GROUP).flatMap((group) => groups.get(group) ?? [])
  // More has gone than the project has gained, so the rest may have moved to where only Everything looks.
  const caveats = gone.size > added.length ? [...found.caveats, BEHIND] : found.caveats
  return { ...found, attempt, entries: entries.slice(0, limit), total: entries.length, caveats }
}
