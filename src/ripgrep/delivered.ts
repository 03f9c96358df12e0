// Which matching lines earlier pages have shown. A model edits between pages, so line numbers alone cannot tell, and
// lines are often alike, so text cannot. In doubt, a line is shown again.
import type { GrepItem } from './types.ts'

/** What a cursor keeps of a line: its file, how many of that file's matches follow it, its number and its text. */
type Key = [path: string, after: number, lineNumber?: number, line?: string]

export class Delivered {
  private readonly files: Map<string, Key[]>

  constructor(keys: readonly string[]) {
    const parsed = keys.map((key): Key => JSON.parse(key))
    this.files = Map.groupBy(parsed, ([path]) => path)
  }

  countIn(path: string): number {
    return this.files.get(path)?.length ?? 0
  }

  /** A file that was shown to its end has more only if it has gained matches. */
  hasMoreIn(path: string, matches: number): boolean {
    return matches > this.countIn(path) || this.files.get(path)?.at(-1)?.[1] !== 0
  }

  /** The items that are yet to be shown, each with its key. `matches` counts the items that each file has in all. */
  sift(items: readonly GrepItem[], matches: ReadonlyMap<string, number>): { item: GrepItem; key: string }[] {
    const afters = new Map<GrepItem, number>()
    for (const [path, own] of Map.groupBy(items, (item) => item.path)) {
      const count = matches.get(path) ?? 0
      const shown = own[0].line === undefined && this.files.has(path) ? new Set(own) : this.shownOf(path, own, count)
      for (const [at, item] of own.entries()) if (!shown.has(item)) afters.set(item, Math.max(0, count - 1 - at))
    }
    return items
      .filter((item) => afters.has(item))
      .map((item) => ({ item, key: JSON.stringify([item.path, afters.get(item), item.lineNumber, item.line]) }))
  }

  private shownOf(path: string, items: readonly GrepItem[], count: number): Set<GrepItem> {
    const keys = this.files.get(path) ?? []
    // No page has reached the file's last matches, wherever they are now.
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
