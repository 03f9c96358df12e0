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

/** What a cursor keeps of a line. */
interface Key extends Pick<GrepItem, 'lineNumber' | 'line'> {
  run: string
  /** How many of the run's matches follow. */
  after: number
  /** How many lines below the next of them is; 0 for none. */
  gap: number
  isLastOfItsText: boolean
}

export class Delivered {
  /** `sift` has let a line through that lies among those shown. */
  mayRepeat = false
  private readonly runs: Map<string, Key[]>

  constructor(keys: readonly string[]) {
    const parsed = keys.map((key): Key => JSON.parse(key))
    this.runs = Map.groupBy(parsed, ({ run }) => run)
  }

  countIn(path: string): number {
    return this.runs.get(path)?.length ?? 0
  }

  /** A file that was shown to its end has more only if it has gained matches. */
  hasMoreIn(path: string, matches: number): boolean {
    return matches > this.countIn(path) || this.runs.get(path)?.at(-1)?.after !== 0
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
        if (shown.has(item)) continue
        const { lineNumber, line } = item
        const [after, gap] = [Math.max(0, count - 1 - at), gapAfter(own, at)]
        keys.set(item, { run, after, gap, lineNumber, line, isLastOfItsText: lastOfText.get(line) === item })
      }
    }
    const waiting = items.filter((item) => keys.has(item)).slice(0, most)
    return waiting.map((item) => ({ item, key: JSON.stringify(keys.get(item)) }))
  }

  private shownOf(run: string, items: readonly GrepItem[], count: number): Set<GrepItem> {
    const keys = this.runs.get(run) ?? []
    // No page has reached the run's last matches, wherever they are now.
    const reached = items.slice(0, count - keys.reduce((least, { after }) => Math.min(least, after), count))
    if (reached.length === keys.length && haveOnlyMoved(keys, items)) return new Set(reached)
    // A new match below moves that bound, so it holds only up to a line that is known by its place or by its text alone.
    const places = new Set(keys.map(({ lineNumber, line }) => `${lineNumber} ${line}`))
    const telling = new Set(keys.flatMap(({ line, isLastOfItsText }) => (isLastOfItsText ? line : [])))
    const last = reached.findLastIndex(
      ({ lineNumber, line }) => telling.has(line) || places.has(`${lineNumber} ${line}`),
    )
    const byText = Map.groupBy(reached.slice(0, last + 1), ({ line }) => line)
    const shown = new Set(keys.flatMap(({ line }) => byText.get(line)?.shift() ?? []))
    this.mayRepeat ||= shown.size < reached.length
    return shown
  }
}

function gapAfter(items: readonly GrepItem[], at: number): number {
  return (items[at + 1]?.lineNumber ?? items[at].lineNumber ?? 0) - (items[at].lineNumber ?? 0)
}

/** As after a new import. Lines that moved by half their distance or more may be the next of an even series. */
function haveOnlyMoved(keys: readonly Key[], items: readonly GrepItem[]): boolean {
  if (keys.length === 0 || keys.some(({ line }, at) => line !== items[at].line)) return false
  const changes = keys.map(({ gap }, at) => Math.abs(gapAfter(items, at) - gap))
  // The last gap leads to a line that was not shown, and an edit of the last one shown may fill it.
  const moves = [Math.abs((items[0].lineNumber ?? 0) - (keys[0].lineNumber ?? 0)), ...changes.slice(0, -1)]
  const keptGaps = new Set(keys.flatMap(({ gap }, at) => (changes[at] === 0 ? gap : [])))
  if (keptGaps.size > 1 && moves.slice(1).every((move) => move === 0)) return true
  return moves.every((move, at) => move < Math.min(keys[at].gap || Infinity, keys[at - 1]?.gap ?? Infinity) / 2)
}
