// Everything lags the disk by up to a second, and a model asks right after it writes. So a whole answer of Everything's
// is held to the project in memory, and the disk decides where the two differ.
import path from 'node:path'
import type { FindCall, FoundEntry } from '../core/engine.ts'
import { relativeInside } from '../core/paths.ts'
import { fold } from '../core/text.ts'
import type { Page } from './packed-page.ts'

/** As many as a page may have. Only an answer that is to be sorted has more. */
const MAX_LOOKS = 500
/** Of the project's matches: more than Everything gives whole, unless they are to be sorted. */
export const MAX_COMPARED = 2500
const BEHIND = 'Everything has not seen the latest changes yet, so an ignored file that was just moved may be missing.'
const FAR_BEHIND =
  'Everything has not seen the latest changes yet, so the total may be too low: call again in a moment.'

export async function withoutLag(
  listed: Page,
  own: Page,
  { workspace, attempts, offset, limit }: FindCall,
  exist: (entries: FoundEntry[]) => Promise<boolean[]>,
): Promise<Page> {
  const found = asTheyAreNow(listed, own)
  const pathsOf = ({ entries }: Page) => new Set(entries.map((entry) => fold(entry.path)))
  const [inFound, inOwn] = [pathsOf(found), pathsOf(own)]
  const added = own.entries.filter((entry) => !inFound.has(fold(entry.path)))
  async function goneOf(entries: readonly FoundEntry[], most: number): Promise<Set<FoundEntry>> {
    const unknown: FoundEntry[] = []
    for (const entry of entries) {
      if (unknown.length === most) break
      if (!inOwn.has(fold(entry.path)) && relativeInside(workspace, entry.path, path) !== undefined) unknown.push(entry)
    }
    const doubted = [...added.slice(0, most), ...unknown]
    const isThere = doubted.length > 0 ? await exist(doubted) : []
    return new Set(doubted.filter((_, at) => !isThere[at]))
  }
  // Each look is dear on a slow disk, so later pages wait for a sign that Everything is behind.
  if (added.length === 0 && (await goneOf(found.entries.slice(0, offset + limit), MAX_LOOKS)).size === 0) return found
  const gone = await goneOf(found.entries, MAX_COMPARED)

  // The text may have been read in different ways. The first that finds something counts.
  const turnOf = ({ attempt }: Page) =>
    attempts.findIndex(({ text, reading }) => text === attempt.text && reading === attempt.reading)
  const sources = [{ ...own, entries: turnOf(own) === turnOf(found) ? added : own.entries }, found]
    .map((page) => ({ ...page, entries: page.entries.filter((entry) => !gone.has(entry)) }))
    .filter(({ entries }) => entries.length > 0)
    .sort((left, right) => turnOf(left) - turnOf(right))
  const { attempt } = sources[0] ?? found
  const entries = sources.flatMap((page) => (turnOf(page) === turnOf(sources[0]) ? page.entries : []))
  // More has gone than the project has gained, so the rest may have moved to where only Everything looks.
  const caveats = gone.size > added.length ? [...found.caveats, BEHIND] : [...found.caveats]
  if (turnOf(own) <= turnOf(found) && own.total > Math.max(own.entries.length, found.total)) caveats.push(FAR_BEHIND)
  return { ...found, attempt, entries, total: entries.length, caveats }
}

/** With the project's row for one whose case or kind has changed. Everything may have both spellings for a while. */
function asTheyAreNow(listed: Page, own: Page): Page {
  const namesakes = Map.groupBy(own.entries, (entry) => fold(entry.path))
  const rowFor = (entry: FoundEntry) => {
    const rows = namesakes.get(fold(entry.path)) ?? [entry]
    return rows.find((row) => row.path === entry.path) ?? rows[0]
  }
  const entries = [...new Set(listed.entries.map(rowFor))]
  return { ...listed, entries, total: entries.length }
}
