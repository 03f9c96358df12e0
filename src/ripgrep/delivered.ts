// Which matching lines earlier pages have shown. A model edits between pages, so line numbers alone cannot tell, and
// lines are often alike, so text cannot. In doubt, a line is shown again.
import type { GrepItem } from './types.ts'

/** A run is the matches that keep their order through an edit: a file's, or with the closest first, its like lines. */
export const RUN_OF = {
  byFile: ({ path }: GrepItem) => path,
  closestFirst: ({ path, line = '' }: GrepItem) => `${path}\0${line}`,
}

/** What a cursor keeps of a line: its run, how many of that run's matches follow it, its number and its text. */
type Key = [run: string, after: number, lineNumber?: number, line?: string]

export class Delivered {
  private readonly runs: Map<string, Key[]>

  constructor(keys: readonly string[]) {
    const parsed = keys.map((key): Key => JSON.parse(key))
    this.runs = Map.groupBy(parsed, ([run]) => run)
  }

  countIn(path: string): number {
    return this.runs.get(path)?.length ?? 0
  }

  /** A file that was shown to its end has more only if it has gained matches. */
  hasMoreIn(path: string, matches: number): boolean {
    return matches > this.countIn(path) || this.runs.get(path)?.at(-1)?.[1] !== 0
  }

  /** The items that are yet to be shown, each with its key. `matches` counts the items that each run has in all. */
  sift(
    items: readonly GrepItem[],
    matches: ReadonlyMap<string, number>,
    runOf: (item: GrepItem) => string,
  ): { item: GrepItem; key: string }[] {
    const afters = new Map<GrepItem, number>()
    for (const [run, own] of Map.groupBy(items, runOf)) {
      const count = matches.get(run) ?? 0
      const shown = own[0].line === undefined && this.runs.has(run) ? new Set(own) : this.shownOf(run, own, count)
      for (const [at, item] of own.entries()) if (!shown.has(item)) afters.set(item, Math.max(0, count - 1 - at))
    }
    return items
      .filter((item) => afters.has(item))
      .map((item) => ({ item, key: JSON.stringify([runOf(item), afters.get(item), item.lineNumber, item.line]) }))
  }

  private shownOf(run: string, items: readonly GrepItem[], count: number): Set<GrepItem> {
    const keys = this.runs.get(run) ?? []
    // No page has reached the run's last matches, wherever they are now.
    const unreached = keys.reduce((least, [, after]) => Math.min(least, after), count)
    const reached = items.slice(0, count - unreached)
    const byText = Map.groupBy(reached, ({ line }) => line)
    const moved = keys.flatMap(([, , , line]) => byText.get(line)?.shift() ?? [])
    if (moved.length === keys.length) return new Set(moved)
    // Some were mended, so a like line elsewhere may be another.
    const places = new Set(keys.map(([, , lineNumber, line]) => `${lineNumber} ${line}`))
    return new Set(reached.filter(({ lineNumber, line }) => places.has(`${lineNumber} ${line}`)))
  }
}
