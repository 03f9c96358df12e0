// The one pager. A page is cut short, never its text, so that the next one starts at the first item not shown.
import { randomBytes } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import { refuse } from '../core/errors.ts'
import { unquote } from '../core/text.ts'
import type { Found, GrepItem, PageRequest } from '../ripgrep/types.ts'

/** With its notes, a page stays under the 50,000 bytes at which DSH cuts the middle out of a result. */
const PAGE_MAX_BYTES = 38_000
const DEFAULT_PAGE_SIZE = 50
const MAX_PAGE_SIZE = 500
const KEPT_CURSORS = 100

export const PAGING = {
  pageSize: {
    type: 'integer',
    range: [1, MAX_PAGE_SIZE],
    aliases: ['limit', 'maxResults', 'headLimit'],
    // Those are ceilings, and 0 is none.
    fromAlias: (most: unknown) => (String(most) === '0' || Number(most) > MAX_PAGE_SIZE ? MAX_PAGE_SIZE : most),
  },
  cursor: { type: 'string' },
} as const

export const jsonBytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value))

/** The first items that fit, as JSON. */
export function fitting<Item>(items: readonly Item[], maxBytes: number): Item[] {
  let room = maxBytes
  const over = items.findIndex((item) => {
    room -= jsonBytes(item) + 1
    return room < 0
  })
  return items.slice(0, over < 0 ? undefined : over)
}

/** It holds one item however long, so that paging goes on. */
export function pageOf<Item>(items: readonly Item[]): Item[] {
  const page = fitting(items, PAGE_MAX_BYTES)
  return page.length > 0 ? page : items.slice(0, 1)
}

interface Kept {
  search: string
  delivered: readonly string[]
  reading?: string
  /** Of the first page that counted all. */
  total?: number
  /** Some were delivered twice, so their count says nothing of where the next page starts. */
  hasRepeated?: boolean
}

const cursors = new LRUCache<string, Kept>({ max: KEPT_CURSORS })

/** A cursor stands for what was delivered, not for an offset: a model often edits the first page before the next. */
export class Cursor {
  readonly request: PageRequest
  /** How the first page read a query that can be read in several ways. The later ones keep to it. */
  reading: string | undefined
  private readonly search: string
  private readonly earlier: Kept

  /** `search` is all that must stay the same from page to page. */
  constructor(
    search: unknown[],
    { cursor = '', pageSize = DEFAULT_PAGE_SIZE }: { cursor?: string; pageSize?: number },
  ) {
    this.search = JSON.stringify(search)
    const earlier: Kept | undefined =
      unquote(cursor) === '' ? { search: this.search, delivered: [] } : cursors.get(unquote(cursor))
    if (!earlier) refuse('cursor is unknown or has expired; search again without it')
    if (earlier.search !== this.search) refuse('cursor belongs to another search; pass it with the same arguments')
    this.reading = earlier.reading
    this.earlier = earlier
    this.request = { delivered: earlier.delivered, pageSize }
  }

  page<Item extends GrepItem>({
    items: waiting,
    keys,
    mayRepeat,
    total,
    isLowerBound,
  }: Found<Item>): { items: Item[]; cursor?: string; note?: string } {
    const { delivered, pageSize } = this.request
    const items = pageOf(waiting.slice(0, pageSize))
    const last = delivered.length + items.length
    const isLast = items.length === waiting.length
    const addsUp = isLowerBound
      ? last <= total
      : total === (this.earlier.total ?? total) && (isLast ? last === total : last < total)
    const hasRepeated = mayRepeat || this.earlier.hasRepeated
    const isInStep = delivered.length === 0 || (addsUp && !hasRepeated)
    const shown = isInStep
      ? `Showing ${delivered.length + 1} to ${last}.`
      : `Showing ${items.length || 'no'} more. Files have changed since the first page: some may have been shown before, and a new match may be missed.`
    if (isLast) {
      return delivered.length === 0
        ? { items }
        : { items, note: `${items.length > 0 || !isInStep ? shown : 'No more results.'} This is the last page.` }
    }
    const cursor = `c${randomBytes(4).toString('hex')}`
    cursors.set(cursor, {
      search: this.search,
      reading: this.reading,
      total: this.earlier.total ?? (isLowerBound ? undefined : total),
      hasRepeated,
      delivered: [...delivered, ...items.map(({ path }, at) => keys?.[at] ?? path)],
    })
    return { items, cursor, note: `${shown} For the next page, call again with cursor "${cursor}".` }
  }
}
