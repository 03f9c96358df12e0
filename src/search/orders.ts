import type { Entry } from '../core/engine.ts'
import { type Typed, textOf } from '../core/pasted-path.ts'
import { otherGuess } from '../core/project.ts'
import { prepareQuery } from '../core/query.ts'
import { BestOrder } from '../core/ranking/best-order.ts'
import { DshOrder } from '../core/ranking/dsh-order.ts'
import type { Candidate, Order } from '../core/ranking/order.ts'
import type { Work } from '../core/ranking/work.ts'
import type { Settings } from '../core/settings.ts'

/** One reading of a keystroke, and the settings that rank it. Plain data. */
export interface Question {
  typed: Typed
  /** Nothing follows the `@`. */
  isBare?: boolean
  /** The text is new. The menu asks again for a partial answer, and then nothing is skipped. */
  mayHurry?: boolean
  /** The first reading of an asking that follows up no partial answer. */
  startsAfresh?: boolean
  /** Any other caller would take an early, empty answer for true. */
  asksAgain?: boolean
  /** What the keystroke's earlier readings took: they all share one wait for the disk. */
  spentMs?: number
  ranking: Settings['ranking']
  limit: number
  isFuzzy: boolean
  isUncut?: boolean
  quietFolders: readonly string[]
  /** The paths used in conversations, the latest first. Absent when no history is wanted. */
  used?: readonly string[]
}

export function dshOrder(question: Question, text: string): DshOrder {
  return new DshOrder(prepareQuery(text), { ...question, used: question.used ?? [] })
}

export function orderFor(question: Question, work?: Work): Order {
  const { typed, ranking } = question
  return ranking === 'dsh' ? dshOrder(question, textOf(typed)) : new BestOrder(typed, { ...question, work })
}

/** The order has its first row, whatever lies outside the project, so the keystroke need not wait for that. */
export function isSettled(order: Order, { mayHurry }: Question): boolean {
  return Boolean(mayHurry) && order.best.rows.length > 0 && order.best.rows[0].score > order.ceilingOf('whole', true)
}

export function withGuessedStanding(
  entries: readonly Entry[],
  otherFolders: readonly string[] = [],
  quietFolders: readonly string[] = [],
): Candidate[] {
  const isOther = otherGuess(otherFolders, quietFolders)
  return entries.map((entry) => ({ path: entry.path, kind: entry.kind, isOther: isOther(entry) }))
}
