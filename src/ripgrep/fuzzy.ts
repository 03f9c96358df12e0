// How near a line comes to a query: the fewest letters added, dropped, changed or swapped, anywhere in the line.
// This is Sellers' algorithm, which costs query × line.

export interface NearMatch {
  typos: number
  /** UTF-16 offsets in the line. */
  range: [start: number, end: number]
}

/** Fewer for a short query, or it would match every line. */
export function typosAllowed(query: string): number {
  const { length } = [...query]
  return length < 4 ? 0 : length < 9 ? 1 : length < 16 ? 2 : 3
}

/** The best match, if it is within the allowed typos. */
export function nearestMatch(query: string, line: string): NearMatch | undefined {
  const { typos, end } = nearestEnd(query, line)
  if (end < 0) return undefined
  // Read backwards from there, it ends where it starts.
  const before = line.slice(Math.max(0, end - query.length - 2 * typos), end)
  return { typos, range: [end - nearestEnd(reversed(query), reversed(before)).end, end] }
}

const reversed = (text: string) => [...text].reverse().join('')

/** Where the first of the best matches ends; -1 for none. */
function nearestEnd(query: string, line: string): { typos: number; end: number } {
  const wanted = Array.from(query, (letter) => letter.codePointAt(0))
  const columnOf = () => Int32Array.from({ length: wanted.length + 1 }, (_, row) => row)
  let [older, previous, column] = [columnOf(), columnOf(), columnOf()]
  let best = { typos: typosAllowed(query) + 1, end: -1 }
  for (let at = 0, last = -1; at < line.length && best.typos > 0; ) {
    const letter = line.codePointAt(at) ?? 0
    at += letter > 0xffff ? 2 : 1
    for (let row = 1; row <= wanted.length; row++) {
      const changed = previous[row - 1] + (wanted[row - 1] === letter ? 0 : 1)
      const swapped = row > 1 && wanted[row - 1] === last && wanted[row - 2] === letter ? older[row - 2] + 1 : changed
      column[row] = Math.min(changed, swapped, previous[row] + 1, column[row - 1] + 1)
    }
    if (column[wanted.length] < best.typos) best = { typos: column[wanted.length], end: at }
    ;[older, previous, column, last] = [previous, column, older, letter]
  }
  return best
}
