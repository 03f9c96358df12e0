import { setImmediate } from 'node:timers/promises'
import type { Entry } from '../../core/engine.ts'
import { Name } from '../../core/ranking/name.ts'
import { HAS_NON_ASCII } from './terms.ts'
import type { View } from './view.ts'

export const MAX_WIDE_NAMES = 40_000
/** A list lives this many times as long as it took to fetch, so fetching takes a small share of Everything's time. */
const LIFETIME_PER_COST = 50
const LIFETIME_MS = { least: 950, most: 30_000 }
/** Matching holds the event loop this long at a time. */
const SLICE_MS = 8

/**
 * Everything knows neither pinyin nor traditional characters, and folds accents only slowly. So the names outside
 * ASCII are fetched whole, kept for a short while, and matched here.
 */
export class WideNames {
  isCut = false
  private readonly view: View
  /** The shortest first. A key is made once, for all the keystrokes of the list's life. */
  private names: { name: string; entry: Entry; key?: Name }[] = []
  private expiresAt = Number.NEGATIVE_INFINITY
  private fetching: Promise<void> | undefined

  constructor(view: View) {
    this.view = view
  }

  /** No caller can cancel it, because the next keystroke needs the same list. */
  async refresh(): Promise<void> {
    if (performance.now() < this.expiresAt) return
    this.fetching ??= this.fetch().finally(() => {
      this.fetching = undefined
    })
    await this.fetching
  }

  /** The entries that `rank` puts highest, and of equal ones those with the shortest names and paths. 0 is no match. */
  async best(rank: (entry: Entry, name: Name) => number, most: number, signal: AbortSignal): Promise<Entry[]> {
    let found: { entry: Entry; value: number }[] = []
    const highest = () => found.sort((left, right) => right.value - left.value).slice(0, most)
    let pauseAt = performance.now() + SLICE_MS
    for (const known of this.names) {
      const { entry } = known
      known.key ??= Name.of(known.name)
      const value = rank(entry, known.key)
      if (value > 0 && found.push({ entry, value }) === 2 * most) found = highest()
      if (performance.now() < pauseAt) continue
      await setImmediate()
      signal.throwIfAborted()
      pauseAt = performance.now() + SLICE_MS
    }
    return highest().map(({ entry }) => entry)
  }

  private async fetch(): Promise<void> {
    const { client, scope, excluded } = this.view
    const start = performance.now()
    const { hits, isCut } = await client.searchAll(scope.search([HAS_NON_ASCII], excluded).text, MAX_WIDE_NAMES)
    const named = this.view.entriesOf(hits).map((entry) => ({ entry, name: entry.path.replace(/.*\//s, '') }))
    this.names = named.sort(
      (left, right) => left.name.length - right.name.length || left.entry.path.length - right.entry.path.length,
    )
    this.isCut = isCut
    const lifetime = Math.max(LIFETIME_MS.least, (performance.now() - start) * LIFETIME_PER_COST)
    this.expiresAt = performance.now() + Math.min(LIFETIME_MS.most, lifetime)
  }
}
