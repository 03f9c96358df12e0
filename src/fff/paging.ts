// fff's own order shifts as its index and git status come in, so an offset into it would skip and repeat results.
// A cursor stands instead for what was delivered, and the next page is the best of the rest.
import { randomBytes } from 'node:crypto'
import { SearchError } from '../core/errors.ts'

const KEPT_CURSORS = 100
/** With its notes, a page stays under the 50,000 bytes at which DSH cuts the middle out of a result. */
const PAGE_MAX_BYTES = 36_000

const cursors = new Map<string, { search: string; delivered: ReadonlySet<string> }>()

export class Pager {
  readonly delivered: ReadonlySet<string>
  readonly search: string
  private readonly pageSize: number

  /** `search` is all that must stay the same from page to page. */
  constructor(search: unknown[], { cursor, pageSize }: { cursor?: string; pageSize: number }) {
    this.search = JSON.stringify(search)
    this.pageSize = pageSize
    const earlier = cursor === undefined ? { search: this.search, delivered: new Set<string>() } : cursors.get(cursor)
    if (!earlier) throw new SearchError('BAD_INPUT', 'cursor is unknown or has expired; search again without it')
    if (earlier.search !== this.search) {
      throw new SearchError('BAD_INPUT', 'cursor belongs to another search; pass it with the same query, path and mode')
    }
    this.delivered = earlier.delivered
  }

  /** The first results not yet delivered that fit a page. `hasMore` says that others exist beyond `results`. */
  page<Result extends { key: string }, Item>(
    results: readonly Result[],
    hasMore: boolean,
    itemOf: (result: Result) => Item,
  ) {
    const waiting = results.filter(({ key }) => !this.delivered.has(key))
    const items: Item[] = []
    let room = PAGE_MAX_BYTES
    for (const result of waiting.slice(0, this.pageSize)) {
      const item = itemOf(result)
      room -= Buffer.byteLength(JSON.stringify(item))
      if (room < 0 && items.length > 0) break
      items.push(item)
    }
    const isLast = items.length === 0 || (items.length === waiting.length && !hasMore)
    const keys = waiting.slice(0, items.length).map(({ key }) => key)
    return { items, offset: this.delivered.size, cursor: isLast ? undefined : this.cursorAfter(keys) }
  }

  private cursorAfter(keys: readonly string[]): string {
    const cursor = `c${randomBytes(4).toString('hex')}`
    cursors.set(cursor, { search: this.search, delivered: new Set([...this.delivered, ...keys]) })
    for (const oldest of [...cursors.keys()].slice(0, -KEPT_CURSORS)) cursors.delete(oldest)
    return cursor
  }
}
