// ripgrep does not say what it pruned, so a walk of the folders alone follows it.
import { lstatSync, readdirSync } from 'node:fs'
import { sep } from 'node:path'
import { VERSION_CONTROL_FOLDERS } from '../core/exclusions.ts'
import type { Pace } from './pace.ts'
import type { Place, SkipRules } from './skip-rules.ts'

/** On most Unix file systems, a folder has this many links, and one more for each subfolder. */
const OWN_LINKS = 2

export interface SkippedFolders {
  /** Relative to the searched root, with `/`, shallowest first. */
  paths: string[]
  /** There are no others. */
  isComplete: boolean
}

export interface SkipWalk {
  root: string
  rules: SkipRules
  /** Whether the pattern could match in that folder. */
  matters(segments: readonly string[]): boolean
  maxFolders: number
}

interface Waiting {
  absolute: string
  segments: string[]
  place: Place
  /** Absent where link counts tell nothing. */
  links?: number
}

export async function findSkippedFolders(walk: SkipWalk, pace: Pace): Promise<SkippedFolders> {
  const { root, rules, matters, maxFolders } = walk
  const paths: string[] = []
  const queue: Waiting[] = []
  if (!rules.root.isOpen) queue.push({ absolute: root, segments: [], place: rules.root, links: linksOf(root) })
  for (let read = 0; read < Math.min(queue.length, maxFolders); read++) {
    const parent = queue[read]
    const names = subfolders(parent.absolute)
    // Most files lie in folders with no subfolder. Their link count spares reading them, where the parent's was right.
    const countsLinks = parent.links === OWN_LINKS + names.length
    for (const name of names) {
      const segments = [...parent.segments, name]
      if (VERSION_CONTROL_FOLDERS.includes(name) || !matters(segments)) continue
      const place = rules.enter(parent.place, name)
      if (place.isSkipped) paths.push(segments.join('/'))
      if (place.isSkipped || place.isOpen) continue
      const absolute = parent.absolute.endsWith(sep) ? parent.absolute + name : parent.absolute + sep + name
      const links = countsLinks ? linksOf(absolute) : undefined
      if (links !== OWN_LINKS) queue.push({ absolute, segments, place, links })
      if (pace.isDue) await pace.rest()
    }
    if (pace.isDue) await pace.rest()
  }
  return { paths, isComplete: queue.length <= maxFolders }
}

/** ripgrep reports an unreadable folder. */
function subfolders(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true })
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)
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
