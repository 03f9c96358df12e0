// Fuzzy mode's second step: weighs the lines that ripgrep let through.
import { compareCodeUnits } from '../core/text.ts'
import { typosAllowed } from './fuzzy.ts'
import { fuzzyRegex } from './fuzzy-filter.ts'
import { type FileCount, type Line, readLines, type Search } from './lines.ts'
import { ripgrepQuery } from './query.ts'
import type { GrepRequest } from './types.ts'

/** How many lines one reading weighs. */
const MAX_NEAR_LINES = 20_000
const FILES_A_ROUND = 1000
/** The lines with this many typos get a reading of their own. */
const CLOSEST_TYPOS = [0, 1]

/** The lines within the allowed typos, closest first. Among too many to weigh, the closest are looked for apart. */
export async function nearestLines(search: Search, request: GrepRequest, counts: FileCount[], signal: AbortSignal) {
  async function linesWith(typos: number): Promise<Line[]> {
    const query = fuzzyRegex(request.query, typos)
    const args = ripgrepQuery({ ...request, query, mode: 'regex', ignoreCase: request.ignoreCase ?? true })
    const rounds: Line[][] = []
    for (let at = 0, found = 0; at < counts.length && found < MAX_NEAR_LINES; at += FILES_A_ROUND) {
      const round = counts.slice(at, at + FILES_A_ROUND).map(({ path }) => ({ path, count: 0 }))
      const lines = await readLines({ ...search, args }, request, round, MAX_NEAR_LINES, signal)
      rounds.push(lines.filter((line) => line.typos === typos))
      found += lines.length
    }
    return rounds.flat()
  }

  const isCut = counts.reduce((sum, { count }) => sum + count, 0) > MAX_NEAR_LINES
  const apart = isCut ? CLOSEST_TYPOS.filter((typos) => typos < typosAllowed(request.query)) : []
  const weighed = await readLines(search, request, counts, MAX_NEAR_LINES, signal)
  const groups = [weighed.filter(({ typos = 0 }) => !apart.includes(typos))]
  for (const typos of apart) groups.push(await linesWith(typos))
  const all = groups.flat()
  all.sort((left, right) => Number(left.typos) - Number(right.typos) || compareCodeUnits(left.path, right.path))
  return { items: all.map(({ typos, ...item }) => item), isCut }
}
