// ripgrep does not say what it pruned, so a walk of the folders alone runs beside it.
import { lstatSync } from 'node:fs'
import { sep } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { VERSION_CONTROL_FOLDERS } from '../core/exclusions.ts'
import { readEntries } from '../runtime/links.ts'
import { isWithinReach } from './pattern.ts'
import type { Listing } from './ripgrep-arguments.ts'
import { type Place, SkipRules } from './skip-rules.ts'

/** On most Unix file systems, a folder has this many links, and one more for each subfolder. */
const OWN_LINKS = 2
/** Other calls, and a cancellation, get a turn after this many folders. */
const FOLDERS_PER_TURN = 64

export interface SkippedFolders {
  /** Relative to the searched root, with `/`, shallowest first. */
  paths: string[]
  /** There are no others. */
  isComplete: boolean
}

export interface SkipWalk {
  root: string
  /** The segments from ripgrep's working folder to the root. */
  route: readonly string[]
  listing: Listing
  maxFolders: number
}

interface Waiting {
  absolute: string
  segments: string[]
  place: Place
  /** Absent where link counts tell nothing. */
  links?: number
}

/** `entered` counts the folders met that are neither skipped nor opened. */
export async function findSkippedFolders(
  { root, route, listing, maxFolders }: SkipWalk,
  signal: AbortSignal,
): Promise<{ skipped: SkippedFolders; entered: number }> {
  const rules = new SkipRules(listing.skipped, listing.openings)
  const paths: string[] = []
  const queue: Waiting[] = rules.root.isOpen
    ? []
    : [{ absolute: root, segments: [], place: rules.root, links: linksOf(root) }]
  let entered = 0

  function readFolder(parent: Waiting): void {
    const names = subfolders(parent.absolute)
    // Most files lie in folders with no subfolder. Their link count spares reading them, where the parent's was right.
    const countsLinks = parent.links === OWN_LINKS + names.length
    for (const name of names) {
      const segments = [...parent.segments, name]
      if (VERSION_CONTROL_FOLDERS.includes(name) || !isWithinReach([...route, ...segments], listing.reach)) continue
      const place = rules.enter(parent.place, name)
      if (place.isSkipped) paths.push(segments.join('/'))
      if (place.isSkipped || place.isOpen) continue
      entered++
      const absolute = parent.absolute.endsWith(sep) ? parent.absolute + name : parent.absolute + sep + name
      const links = countsLinks ? linksOf(absolute) : undefined
      if (links !== OWN_LINKS) queue.push({ absolute, segments, place, links })
    }
  }

  let read = 0
  while (read < queue.length && entered <= maxFolders) {
    readFolder(queue[read++])
    if (read % FOLDERS_PER_TURN === 0) await nextTurn(undefined, { signal })
  }
  return { skipped: { paths, isComplete: read === queue.length }, entered }
}

/** ripgrep reports an unreadable folder. */
function subfolders(folder: string): string[] {
  try {
    return readEntries(folder).flatMap(({ name, kind }) => (kind === 'directory' ? [name] : []))
  } catch {
    return []
  }
}

function linksOf(folder: string): number | undefined {
  try {
    return lstatSync(folder).nlink
  } catch {
    return undefined
  }
}
