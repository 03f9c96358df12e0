// Everything lags the disk by up to a second, and a model asks right after it writes. So a whole answer of Everything's
// is held to the project in memory, and the disk decides where the two differ.
import path from 'node:path'
import type { FindCall, FoundEntry } from '../core/engine.ts'
import { relativeInside } from '../core/paths.ts'
import { fold } from '../core/text.ts'
import type { Identity } from '../disk/disk-methods.ts'
import type { Page } from './packed-page.ts'

/** More than Everything gives whole, unless they are to be sorted. */
export const MAX_COMPARED = 2500
const BEHIND = 'Everything has not seen the latest changes yet, so an ignored file that was just moved may be missing.'
const FAR_BEHIND =
  'Everything has not seen the latest changes yet, so the total may be too low: call again in a moment.'

type LookAt = (entries: readonly FoundEntry[]) => Promise<(Identity | undefined)[]>

/** The place of a page's reading among those of its call. */
export function turnOf({ attempt }: Pick<Page, 'attempt'>, { attempts }: FindCall): number {
  return attempts.findIndex(({ text, reading }) => text === attempt.text && reading === attempt.reading)
}

export async function withoutLag(listed: Page, own: Page, call: FindCall, lookAt: LookAt): Promise<Page> {
  const { workspace, offset, limit } = call
  const found = await asTheProjectHasThem(listed, own, lookAt)
  const pathsOf = ({ entries }: Page) => new Set(entries.map((entry) => entry.path))
  const [inFound, inOwn] = [pathsOf(found), pathsOf(own)]
  const added = own.entries.filter((entry) => !inFound.has(entry.path))
  /** What takes the place of each row that is out of date: nothing, or one of another kind. */
  async function changesIn(entries: readonly FoundEntry[]): Promise<Map<FoundEntry, FoundEntry[]>> {
    const unknown: FoundEntry[] = []
    for (const entry of entries) {
      if (unknown.length === MAX_COMPARED) break
      if (!inOwn.has(entry.path) && relativeInside(workspace, entry.path, path) !== undefined) unknown.push(entry)
    }
    const doubted = [...added.slice(0, MAX_COMPARED), ...unknown]
    const changes = new Map<FoundEntry, FoundEntry[]>()
    for (const [at, now] of (await lookAt(doubted)).entries()) {
      const entry = doubted[at]
      const kind = now && (now.kind ?? entry.kind)
      if (kind !== entry.kind) changes.set(entry, kind && !call.kind ? [{ ...entry, kind }] : [])
    }
    return changes
  }
  // Each look is dear on a slow disk, so later pages wait for a sign that Everything is behind.
  if (added.length === 0 && (await changesIn(found.entries.slice(0, offset + limit))).size === 0) return found
  const changes = await changesIn(found.entries)

  // The text may have been read in different ways. The first that finds something counts.
  const turn = (page: Page) => turnOf(page, call)
  const sources = [{ ...own, entries: turn(own) === turn(found) ? added : own.entries }, found]
    .map((page) => ({ ...page, entries: page.entries.flatMap((entry) => changes.get(entry) ?? entry) }))
    .filter(({ entries }) => entries.length > 0)
    .sort((left, right) => turn(left) - turn(right))
  const { attempt } = sources[0] ?? found
  const entries = sources.flatMap((page) => (turn(page) === turn(sources[0]) ? page.entries : []))
  // More has gone than the project has gained, so the rest may have moved to where only Everything looks.
  const gone = [...changes.values()].filter((rows) => rows.length === 0)
  const caveats = gone.length > added.length ? [...found.caveats, BEHIND] : [...found.caveats]
  if (turn(own) <= turn(found) && own.total > Math.max(own.entries.length, found.total)) caveats.push(FAR_BEHIND)
  return { ...found, attempt, entries, total: entries.length, caveats }
}

/** With the project's row for one whose case or kind has changed. Everything may have both spellings for a while. */
async function asTheProjectHasThem(listed: Page, own: Page, lookAt: LookAt): Promise<Page> {
  const namesakes = Map.groupBy(own.entries, (entry) => fold(entry.path))
  const rows = listed.entries.map((entry) => {
    const alike = namesakes.get(fold(entry.path)) ?? [entry]
    return alike.find((row) => row.path === entry.path) ?? alike[0]
  })
  // Where case counts, the other spelling may be an entry of its own.
  const respelled = [...rows.keys()].filter((at) => rows[at].path !== listed.entries[at].path).slice(0, MAX_COMPARED)
  const seen = await lookAt(respelled.flatMap((at) => [listed.entries[at], rows[at]]))
  for (const [pair, at] of respelled.entries()) {
    const [asListed, asHeld] = seen.slice(2 * pair, 2 * pair + 2)
    if (asListed && asListed.id !== asHeld?.id) rows[at] = listed.entries[at]
  }
  const entries = [...new Set(rows)]
  return { ...listed, entries, total: entries.length }
}
