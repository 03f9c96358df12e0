// Which matching lines earlier pages have shown. A model edits between pages, so line numbers alone cannot tell, and
// lines are often alike, so text cannot. In doubt, a line is shown again.
import type { GrepItem } from './types.ts'

/** A run is the matches that keep their order through an edit: a file's, or with the closest first, its like lines. */
export const RUN_OF = {
  byFile: ({ path }: GrepItem) => path,
  closestFirst: ({ path, line = '' }: GrepItem) => `${path}\0${line}`,
}

/** What a cursor keeps of a line: its run, how many of that run's matches follow, its number, its text and the next's. */
type Key = [run: string, after: number, lineNumber?: number, line?: string, next?: string | null]

export class Delivered {
  /** `sift` has let a line through that lies among those shown. */
  mayRepeat = false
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
    const keys = new Map<GrepItem, Key>()
    for (const [run, own] of Map.groupBy(items, runOf)) {
      const count = matches.get(run) ?? 0
      const shown = own[0].line === undefined && this.runs.has(run) ? new Set(own) : this.shownOf(run, own, count)
      for (const [at, item] of own.entries()) {
        const after = Math.max(0, count - 1 - at)
        if (!shown.has(item)) keys.set(item, [run, after, item.lineNumber, item.line, own[at + 1]?.line])
      }
    }
    return items.filter((item) => keys.has(item)).map((item) => ({ item, key: JSON.stringify(keys.get(item)) }))
  }

  private shownOf(run: string, items: readonly GrepItem[], count: number): Set<GrepItem> {
    const keys = this.runs.get(run) ?? []
    // No page has reached the run's last matches, wherever they are now.
    const [, unreached, , , next] = keys.reduce((last, key) => (key[1] < last[1] ? key : last), [run, count])
    const reached = items.slice(0, count - unreached)
    const byText = Map.groupBy(reached, ({ line }) => line)
    const moved = new Set(keys.flatMap(([, , , line]) => byText.get(line)?.shift() ?? []))
    // A like line may be one that was not shown: when some were mended, or a new match below has moved the bound.
    const areAllThere = moved.size === keys.length
    const isBoundKept = items[reached.length]?.line === (next ?? undefined)
    const isKnownByText = (line?: string) => (line === next ? areAllThere && isBoundKept : areAllThere || isBoundKept)
    const places = new Set(keys.map(([, , lineNumber, line]) => `${lineNumber} ${line}`))
    const shown = reached.filter((item) =>
      isKnownByText(item.line) ? moved.has(item) : places.has(`${item.lineNumber} ${item.line}`),
    )
    this.mayRepeat ||= shown.length < reached.length
    return new Set(shown)
  }
}
