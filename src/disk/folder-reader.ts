// The one folder reader. Synchronous, so for worker threads. It opens no file but ignore files and git's index.
import { type Dirent, readdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { ProjectRules, Standing } from '../core/project.ts'
import { closedFolders } from './closed-folders.ts'
import { kindOf, look, pointsOutside, realPathOf, type Seen } from './links.ts'
import { type Place, Project } from './project.ts'
import { codeOf, joinStamps, STALE, saysNotThere, stampBeforeReading, statusOf } from './stamp.ts'

export interface Subfolder {
  name: string
  standing: Standing
  /** For a followed link: where it really leads. */
  target?: string
  /** A walk enters it only when it is named: see `closedFolders`. */
  isClosed?: boolean
}

/** A folder as it was read. Its `standing` is its own: a nested worktree shows only now that it is other. */
export interface Listing extends Place {
  /** The files of the folder's own standing. */
  files: string[]
  /** In a folder of the project: the files that are not part of it. */
  otherFiles: string[]
  /** Absent when no setting excludes any. */
  excludedFiles?: string[]
  /** Excluded ones too. */
  folders: Subfolder[]
  /** `isUnchanged(stamp, folder, watched)` tells whether reading it again would give the same. */
  stamp: number
  /** Ignore files, git's index and links, which change while their folder does not. */
  watched: string[]
  /** The entries that the system lists as links, followed or not. One with no `target` is broken, or a placeholder. */
  links?: Map<string, Seen>
  /** The system's code, when the folder could not be read. */
  error?: string
}

/** Remembers the ignore rules that it has read, so make one for each piece of work. */
export class FolderReader {
  readonly project: Project
  private resolved: { realRoot: string; closed: Set<string> } | undefined

  constructor(rules: ProjectRules) {
    this.project = new Project(rules)
  }

  get realRoot(): string {
    return this.resolve().realRoot
  }

  /** A stamp doubles the calls to the disk, so only a listing that is to be kept has one. */
  read(place: Place, { isKept = false } = {}): Listing {
    const { project } = this
    const folder = project.absolute(place.prefix)
    const { prefix, standing, context } = place
    const stamp = isKept ? stampBeforeReading(statusOf(folder)) : STALE
    const listing: Listing = { prefix, standing, context, files: [], otherFiles: [], folders: [], stamp, watched: [] }
    const watch = (file: string) => {
      listing.watched.push(file)
      if (isKept) listing.stamp = joinStamps(listing.stamp, stampBeforeReading(statusOf(file)))
    }
    try {
      const entries = this.entriesOf(folder)
      const inside = project.enter(place, (name) => entries.some((entry) => entry.name === name), watch)
      listing.standing = inside.standing
      listing.context = inside.context
      // A file that another program holds for a moment keeps its stamp when it is free again.
      const lacksRules = inside.context?.unread && inside.context.unread !== context?.unread
      if (isKept && (lacksRules || project.hasOutrun(inside))) listing.stamp = STALE
      for (const entry of entries) {
        if (!entry.isSymbolicLink()) {
          this.add(listing, entry.name, { kind: kindOf(entry) })
          continue
        }
        if (this.passesOver(prefix + entry.name)) continue
        const seen = this.look(prefix + entry.name)
        if (seen.kind ? seen.target : !seen.leadsToFolder) watch(folder + entry.name)
        listing.links = (listing.links ?? new Map()).set(entry.name, seen)
        this.add(listing, entry.name, seen)
      }
    } catch (error) {
      listing.stamp = STALE
      if (!this.wasRemoved(prefix, error)) listing.error = codeOf(error)
    }
    return listing
  }

  /** What a relative path counts as now, under the rules for links. */
  look(relative: string): Seen {
    return look(this.project.absolute(relative), () => this.realRoot, this.project.rules.followLinks)
  }

  protected entriesOf(folder: string): Dirent[] {
    return readdirSync(folder, { withFileTypes: true })
  }

  /** A link that cannot count is not looked through. */
  protected passesOver(relative: string): boolean {
    const { root, followLinks } = this.project.rules
    return !followLinks && pointsOutside(join(this.realRoot, relative), [root, this.realRoot])
  }

  /** A folder that a build has just deleted holds nothing. A lost share, and a name that is not UTF-8, look alike. */
  private wasRemoved(prefix: string, error: unknown): boolean {
    const isMissing = saysNotThere(error) && prefix !== '' && !prefix.includes('\ufffd')
    return isMissing && statusOf(this.project.rules.root) !== undefined
  }

  private add(listing: Listing, name: string, { kind, target }: Seen): void {
    if (!kind) return
    const standing = this.project.standingIn(listing, name, kind)
    if (kind === 'directory') {
      listing.folders.push({ name, standing, target, isClosed: this.resolve().closed.has(listing.prefix + name) })
    } else if (standing === 'excluded') {
      listing.excludedFiles ??= []
      listing.excludedFiles.push(name)
    } else {
      listing[standing === 'other' && listing.standing === 'project' ? 'otherFiles' : 'files'].push(name)
    }
  }

  private resolve(): NonNullable<FolderReader['resolved']> {
    if (!this.resolved) {
      const { root } = this.project.rules
      const realRoot = realPathOf(root) ?? root
      this.resolved = { realRoot, closed: closedFolders(realRoot, process.platform, homedir()) }
    }
    return this.resolved
  }
}

const places = new WeakMap<Subfolder, Place>()

/** Where to read a subfolder: the same object for as long as the listing is used. */
export function placeBelow({ prefix, context }: Listing, folder: Subfolder): Place {
  const { name, standing } = folder
  const place = places.get(folder) ?? {
    prefix: `${prefix}${name}/`,
    standing,
    context: standing === 'project' ? context : undefined,
  }
  places.set(folder, place)
  return place
}
