// ripgrep does not say what it pruned, so a walk of the folders alone runs beside it.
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
}

interface Waiting {
  absolute: string
  segments: string[]
  place: Place
  /** Absent where link counts tell nothing. */
  links?: number
}

export class FolderWalk {
  private readonly walk: SkipWalk
  private readonly pace: Pace
  private readonly skipped: string[] = []
  private readonly queue: Waiting[] = []
  private read = 0
  /** The folders met so far that are neither skipped nor opened; without end when the root is opened. */
  entered = 0

  constructor(walk: SkipWalk, pace: Pace) {
    this.walk = walk
    this.pace = pace
    const { root, rules } = walk
    if (rules.root.isOpen) this.entered = Infinity
    else this.queue.push({ absolute: root, segments: [], place: rules.root, links: linksOf(root) })
  }

  get found(): SkippedFolders {
    return { paths: this.skipped, isComplete: this.read === this.queue.length }
  }

  /** Goes on until it has met more folders than that, or all. */
  async advance(maxFolders: number): Promise<void> {
    while (this.read < this.queue.length && this.entered <= maxFolders) {
      await this.readFolder(this.queue[this.read++])
      if (this.pace.isDue) await this.pace.rest()
    }
  }

  private async readFolder(parent: Waiting): Promise<void> {
    const { rules, matters } = this.walk
    const names = subfolders(parent.absolute)
    // Most files lie in folders with no subfolder. Their link count spares reading them, where the parent's was right.
    const countsLinks = parent.links === OWN_LINKS + names.length
    for (const name of names) {
      const segments = [...parent.segments, name]
      if (VERSION_CONTROL_FOLDERS.includes(name) || !matters(segments)) continue
      const place = rules.enter(parent.place, name)
      if (place.isSkipped) this.skipped.push(segments.join('/'))
      if (place.isSkipped || place.isOpen) continue
      this.entered++
      const absolute = parent.absolute.endsWith(sep) ? parent.absolute + name : parent.absolute + sep + name
      const links = countsLinks ? linksOf(absolute) : undefined
      if (links !== OWN_LINKS) this.queue.push({ absolute, segments, place, links })
      if (this.pace.isDue) await this.pace.rest()
    }
  }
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
