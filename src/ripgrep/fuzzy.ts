// How near a line comes to a query: the fewest letters added, dropped, changed or swapped, anywhere in the line.
// This is Sellers' algorithm with Ukkonen's cut-off: it costs about typos × line, and query × line at worst.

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

/** Gives a line's best match, if it is within the allowed typos. */
export type NearMatcher = (line: string) => NearMatch | undefined

export function nearMatcher(query: string): NearMatcher {
  const [forwards, backwards] = [endFinder(query), endFinder(reversed(query))]
  return (line) => {
    const { typos, end } = forwards(line)
    if (end < 0) return undefined
    // Read backwards from there, it ends where it starts.
    const before = line.slice(Math.max(0, end - query.length - 2 * typos), end)
    return { typos, range: [end - backwards(reversed(before)).end, end] }
  }
}

const reversed = (text: string) => [...text].reverse().join('')

/** Finds where the first of the best matches ends; -1 for none. */
function endFinder(query: string): (line: string) => { typos: number; end: number } {
  const wanted = Array.from(query, (letter) => letter.codePointAt(0))
  const allowed = typosAllowed(query)
  const columns = Array.from({ length: 3 }, () => new Int32Array(wanted.length + 1))
  return (line) => {
    let [older, previous, column] = columns
    let best = { typos: allowed + 1, end: -1 }
    for (let row = 1; row <= best.typos; row++) previous[row] = row
    // `reach` is the last row with fewer typos than the best. It grows by one a letter at most.
    for (let at = 0, last = -1, reach = allowed; at < line.length && best.typos > 0; ) {
      const letter = line.codePointAt(at) ?? 0
      at += letter > 0xffff ? 2 : 1
      reach = Math.min(reach + 1, wanted.length)
      for (let row = 1; row <= reach; row++) {
        const changed = previous[row - 1] + (wanted[row - 1] === letter ? 0 : 1)
        const swapped = row > 1 && wanted[row - 1] === last && wanted[row - 2] === letter ? older[row - 2] + 1 : changed
        column[row] = Math.min(changed, swapped, previous[row] + 1, column[row - 1] + 1)
      }
      if (reach < wanted.length) column[reach + 1] = best.typos
      else if (column[reach] < best.typos) best = { typos: column[reach], end: at }
      while (reach > 0 && column[reach] >= best.typos) reach--
      ;[older, previous, column, last] = [previous, column, older, letter]
    }
    return best
  }
}
