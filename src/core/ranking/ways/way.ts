// A way in which a query can match a path. It goes down the path a folder at a time, so that an index does a folder's
// work once for all its files.
import { BAND } from '../key-matcher.ts'
import type { Name } from '../name.ts'
import { anyOf, Sieve, type Sieves } from '../sieve.ts'
import type { Term } from '../term.ts'

/** `Spot` is what the folders so far have matched. */
export interface Way<Spot = unknown> {
  /** The most that any path can score. */
  readonly ceiling: number
  readonly top: Spot
  /** Nothing matches but below a folder whose name scores this much, so a tree with none need not be searched. */
  readonly keyFolder?: { term: Term; least: number }
  enter(spot: Spot, folder: Name): Spot
  /** What a subfolder's name must pass to lead elsewhere than an empty name; `undefined` when none does. */
  telling(spot: Spot): Sieves | undefined
  /** What every name here that scores `need` or more passes; `undefined` when there can be none. */
  sieves(spot: Spot, need: number): Sieves | undefined
  /** 0 for no match. A score under `need` may be given as lower than it is. */
  score(spot: Spot, name: Name, need: number): number
}

/** The cost of no match. */
export const NO = Number.POSITIVE_INFINITY
/** People name a file's parent most often, so any folder above it costs this. */
export const HIGHER_FOLDER = 50
/** Nobody names it, so the folder above it is as good as a parent. */
export const SOURCE_FOLDER = 'src'

/** A folder is a filter, so how well it matches counts a quarter as much as for the name. */
export function costOf(score: number): number {
  return score > 0 ? Math.max(0, BAND.bareName - score) >> 2 : NO
}

/** The least that a part of a folder's name costs. */
export const PART_OF_FOLDER = costOf(BAND.prefix)

export const orSourceFolder = ({ any }: Sieves) => anyOf([...any, new Sieve(SOURCE_FOLDER, {})])

export function matchingAny(terms: readonly Term[]): Sieves {
  return anyOf(terms.flatMap((term) => term.sievesFor(1).all))
}
