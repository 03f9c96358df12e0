// A small tree is listed sooner than ripgrep starts. Only plain patterns come here; all others are ripgrep's to read.
import { join } from 'node:path'
import { nameTest, VERSION_CONTROL_FOLDERS } from '../core/exclusions.ts'
import { matchesWildcard } from '../core/wildcard.ts'
import { readEntries } from '../runtime/links.ts'
import { isWithinReach, unicodeSpellings } from './pattern.ts'
import type { Listing } from './ripgrep-arguments.ts'
import { ANY_DEPTH, withoutBraces } from './skip-rules.ts'

/** Up to this many folders, one thread is quicker than several. */
export const FEW_FOLDERS = 100

/** Letters, digits and `*`, with at most one short group such as `{ts,js}`. */
const PLAIN_NAME = /^(?!.*\*\*)(?!.*\.$)(?=.)[\p{L}\p{M}\p{N}_.@*-]*(?:\{\w+(?:,\w+){1,9}\}[\w.*-]*)?$/u

/** A name pattern, and the folders that lead to it: at any depth, or from the searched root. */
interface PlainPattern {
  folders: string[]
  name: string
}

/** ripgrep anchors a pattern's folders at its working folder, so with `path` only a name is plain. */
export function isPlain({ pattern, path }: Listing): boolean {
  const segments = pattern.replace(/^\*\*\//, '').split('/')
  if (path !== undefined && (segments.length > 1 || path.split(/[\\/]/).some(isVersionControl))) return false
  if (pattern.indexOf('{') !== pattern.lastIndexOf('{')) return false
  return segments.every((segment) => segment === ANY_DEPTH || PLAIN_NAME.test(segment))
}

/** The matching files below `root`, as segments. `undefined` leaves a large or unreadable tree to ripgrep. */
export function listSmallTree({ root, listing }: { root: string; listing: Listing }): string[][] | undefined {
  const patterns = withoutBraces(unicodeSpellings(listing.pattern)).map(readPattern)
  const isSkipped = nameTest(listing.skipped)
  const folders: string[][] = [[]]
  const files: string[][] = []
  try {
    for (const folder of folders) {
      const wanted = patterns.filter((pattern) => leadsTo(pattern.folders, folder))
      for (const { name, kind } of readEntries(join(root, ...folder))) {
        if (isVersionControl(name)) continue
        const segments = [...folder, name]
        if (kind === 'file' && wanted.some((pattern) => matchesWildcard(pattern.name, name))) files.push(segments)
        if (kind === 'directory' && !isSkipped(name) && isWithinReach(segments, listing.reach)) folders.push(segments)
      }
      if (folders.length > FEW_FOLDERS + 1) return undefined
    }
  } catch {
    return undefined
  }
  return files
}

function readPattern(pattern: string): PlainPattern {
  const segments = pattern.includes('/') ? pattern.split('/') : [ANY_DEPTH, pattern]
  if (segments.at(-1) === ANY_DEPTH) segments.push('*')
  return { folders: segments.slice(0, -1), name: segments[segments.length - 1] }
}

/** `matched[n]` says whether the pattern so far covers the first `n` folders, so that `**` never backtracks. */
function leadsTo(wanted: readonly string[], folders: readonly string[]): boolean {
  let matched = [true, ...folders.map(() => false)]
  for (const segment of wanted) {
    const first = matched.indexOf(true)
    matched = matched.map((_, n, before) =>
      segment === ANY_DEPTH
        ? first >= 0 && n >= first
        : n > 0 && before[n - 1] && matchesWildcard(segment, folders[n - 1]),
    )
  }
  return matched[folders.length]
}

function isVersionControl(name: string): boolean {
  return VERSION_CONTROL_FOLDERS.includes(name)
}
