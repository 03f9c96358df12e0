// Which matching lines earlier pages have shown. A model edits between pages, so line numbers alone cannot tell, and
// lines are often alike, so text cannot. In doubt, a line is shown again.
import type { GrepItem } from './types.ts'

/** A run is the matches that keep their order through an edit: a file's, or with the closest first, its like lines. */
export const RUN_OF = {
  byFile: ({ path }: GrepItem) => path,
  closestFirst: ({ path, line = '' }: GrepItem) => `${path}\0${line}`,
}

/** A file's matches past the page that are read to know which lines have a like: more than an edit adds. */
export const LINES_AHEAD = 50

/** What a cursor keeps of a line: its run, how many of that run's matches follow, its number, its text, whether a like does. */
type Key = [run: string, after: number, lineNumber?: number, line?: string, isLastOfItsText?: boolean]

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

  /** Its lines may come again, under another path. */
  hasLostRun(matches: ReadonlyMap<string, number>): boolean {
    return [...this.runs.keys()].some((run) => !matches.has(run))
  }

  /** The first items that are yet to be shown, each with its key. `matches` counts the items that each run has in all. */
  sift(
    items: readonly GrepItem[],
    matches: ReadonlyMap<string, number>,
    runOf: (item: GrepItem) => string,
    most: number,
  ): { item: GrepItem; key: string }[] {
    const keys = new Map<GrepItem, Key>()
    for (const [run, own] of Map.groupBy(items, runOf)) {
      const count = matches.get(run) ?? 0
      const shown = own[0].line === undefined && this.runs.has(run) ? new Set(own) : this.shownOf(run, own, count)
      const lastOfText = new Map(own.map((item) => [item.line, item]))
      for (const [at, item] of own.entries()) {
        const after = Math.max(0, count - 1 - at)
        if (!shown.has(item))
          keys.set(item, [run, after, item.lineNumber, item.line, lastOfText.get(item.line) === item])
      }
    }
    const waiting = items.filter((item) => keys.has(item)).slice(0, most)
    return waiting.map((item) => ({ item, key: JSON.stringify(keys.get(item)) }))
  }

  private shownOf(run: string, items: readonly GrepItem[], count: number): Set<GrepItem> {
    const keys = this.runs.get(run) ?? []
    // No page has reached the run's last matches, wherever they are now.
    const reached = items.slice(0, count - keys.reduce((least, [, after]) => Math.min(least, after), count))
    if (haveOnlyMoved(keys, reached)) return new Set(reached)
    // A new match below moves that bound, so it holds only up to a line that is known by its place or by its text alone.
    const places = new Set(keys.map(([, , lineNumber, line]) => `${lineNumber} ${line}`))
    const telling = new Set(keys.flatMap(([, , , line, isLastOfItsText]) => (isLastOfItsText ? line : [])))
    const last = reached.findLastIndex(
      ({ lineNumber, line }) => telling.has(line) || places.has(`${lineNumber} ${line}`),
    )
    const byText = Map.groupBy(reached.slice(0, last + 1), ({ line }) => line)
    const shown = new Set(keys.flatMap(([, , , line]) => byText.get(line)?.shift() ?? []))
    this.mayRepeat ||= shown.size < reached.length
    return shown
  }
}

/** As after a new import. Lines that moved by half their distance or more may be the next of an even series. */
function haveOnlyMoved(keys: readonly Key[], items: readonly GrepItem[]): boolean {
  if (keys.length < 2 || items.length !== keys.length) return false
  const before = keys.map(([, , lineNumber = 0]) => lineNumber)
  const shifts = items.map(({ lineNumber = 0 }, at) => lineNumber - before[at])
  return items.every(({ line }, at) => {
    const distance = at === 0 ? before[1] - before[0] : before[at] - before[at - 1]
    return line === keys[at][3] && Math.abs(shifts[at] - (shifts[at - 1] ?? 0)) < distance / 2
  })
}
