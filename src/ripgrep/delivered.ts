// Which matching lines earlier pages have shown. Line numbers cannot tell, since a model edits between pages: a line
// is known by its text, and by how many of its file's matches come after it.
import type { GrepItem } from './types.ts'

interface Shown {
  /** How often each text was shown. */
  texts: Map<string, number>
  count: number
  /** The file's last matches, which no page has reached. */
  waiting: number
  /** The latest page to show it ended inside it. */
  isOpen: boolean
}

export class Delivered {
  private readonly files = new Map<string, Shown>()

  constructor(keys: readonly string[]) {
    for (const key of keys) {
      const [path, after = 0, ...rest] = key.split('\0')
      const text = rest.join('\0')
      const { texts = new Map<string, number>(), count = 0, waiting = Infinity } = this.files.get(path) ?? {}
      texts.set(text, (texts.get(text) ?? 0) + 1)
      this.files.set(path, { texts, count: count + 1, waiting: Math.min(waiting, +after), isOpen: +after > 0 })
    }
  }

  countIn(path: string): number {
    return this.files.get(path)?.count ?? 0
  }

  /** A file that was shown whole has more only if it has gained matches. */
  hasMoreIn(path: string, matches: number): boolean {
    const { count = 0, isOpen = false } = this.files.get(path) ?? {}
    return matches > count || isOpen
  }

  /** The items that are yet to be shown, each with its key. `matches` counts the items that each file has in all. */
  sift(items: readonly GrepItem[], matches: ReadonlyMap<string, number>): { item: GrepItem; key: string }[] {
    const left = new Map(matches)
    return items.flatMap((item) => {
      const { path, line } = item
      const shown = this.files.get(path)
      if (line === undefined) return shown ? [] : { item, key: path }
      const after = (left.get(path) ?? 0) - 1
      left.set(path, after)
      const times = shown?.texts.get(line) ?? 0
      if (!shown || times === 0 || after < shown.waiting)
        return { item, key: `${path}\0${Math.max(0, after)}\0${line}` }
      shown.texts.set(line, times - 1)
      return []
    })
  }
}
