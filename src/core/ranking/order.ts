// What the two orders share: rows, the list of the best, and the plain way to rank any paths.
import type { Entry, EntryKind, Tier } from '../engine.ts'
import { compareCodeUnits } from '../text.ts'
import { Name } from './name.ts'
import { compareNumbered } from './numerals.ts'
import type { Place } from './place.ts'
import type { Way } from './ways/way.ts'

export interface Candidate extends Entry {
  /** It is not part of the project. */
  isOther: boolean
  /** It is ignored, in a folder of the project. */
  isBeside?: boolean
}

export interface Row extends Candidate {
  /** How well the text matches, whatever the path's place and history. */
  match: number
  score: number
}

/** One query under one order. It keeps the best of what it is offered. */
export interface Order {
  readonly ways: readonly Way[]
  readonly best: BestRows
  /** What the name of every sidecar loses at least. */
  readonly sidecarCost: number
  /** And that of every folder. */
  readonly folderCost: number
  /** The most that any entry here can score beyond its match. */
  lift(place: Place): number
  /** The most that this entry can score. Once that is under `least`, it may be given as higher than it is. */
  mostFor(match: number, name: Name, kind: EntryKind, place: Place, least: number): number
  offer(candidate: Candidate, match: number): void
  /** The most that a match of this kind scores, current work aside. */
  ceilingOf(tier: Tier, isOther: boolean): number
}

/** Ranks paths one by one. An index's fast scan gives the same rows. */
export function offerAll(order: Order, candidates: Iterable<Candidate>): Row[] {
  for (const candidate of candidates) {
    const names = candidate.path.split('/').map(Name.of)
    const name = names.pop() as Name
    for (const way of order.ways) {
      const spot = names.reduce((above, folder) => way.enter(above, folder), way.top)
      const match = way.score(spot, name, 1)
      if (match > 0) order.offer(candidate, match)
    }
  }
  return order.best.rows
}

export function byScore(left: Row, right: Row): number {
  return right.score - left.score || left.path.length - right.path.length || compareCodeUnits(left.path, right.path)
}

export function byScoreThenName(left: Row, right: Row): number {
  return right.score - left.score || compareCodeUnits(left.path, right.path)
}

export function byScoreThenNumber(left: Row, right: Row): number {
  return right.score - left.score || compareNumbered(left.path, right.path)
}

/** The best rows seen so far, in order and each path once. */
export class BestRows {
  readonly rows: Row[] = []
  /** What a row must score. */
  floor = Number.NEGATIVE_INFINITY
  /** The row that a newcomer at the floor must beat, if there is one. */
  rival: Row | undefined
  private readonly limit: number
  private readonly cut: number
  private readonly compare: typeof byScore

  /** Rows more than `cut` below the best are dropped. */
  constructor(limit: number, cut = Number.POSITIVE_INFINITY, compare = byScore) {
    this.limit = limit
    this.cut = cut
    this.compare = compare
  }

  offer(row: Row): void {
    const { rows } = this
    if (row.score < this.floor || (this.rival && this.compare(row, this.rival) >= 0)) return
    const known = rows.findIndex(({ path }) => path === row.path)
    if (known >= 0 && rows[known].score >= row.score) return
    if (known >= 0) rows.splice(known, 1)
    rows.splice(rows.findLastIndex((other) => this.compare(other, row) < 0) + 1, 0, row)

    const least = rows[0].score - this.cut
    while (rows.length > this.limit || rows[rows.length - 1].score < least) rows.pop()
    this.rival = rows[this.limit - 1]
    this.floor = this.rival?.score ?? least
  }
}
