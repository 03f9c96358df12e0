import { VERSION_CONTROL_FOLDERS } from '../../core/exclusions.ts'
import type { IndexStatus } from '../../core/status.ts'
import { fold } from '../../core/text.ts'
import type { Subfolder } from '../../disk/folder-reader.ts'
import { STALE } from '../../disk/stamp.ts'
import { Folder, isOpen, NEVER_READ, NO_RARITIES } from './folder.ts'
import { LinkTargets } from './link-targets.ts'
import { Outline } from './outline.ts'
import { bytesOf, EMPTY_PAGE, type Page, shortestIn } from './page.ts'
import type { FolderReading } from './page-reader.ts'

/** Measured: a `Folder`, its share of the names, and its place among its siblings. */
const BYTES_PER_FOLDER = 170
const UNREADABLE_SHOWN = 10

export interface Arrival {
  reading: FolderReading
  page: Page
  firstFile: number
  realRoot: string | undefined
  maxEntries: number
}

/** The names under one root. A folder that changed is replaced alone. */
export class Tree {
  readonly root = new Folder(undefined, '', 'project')
  /** By the standing of the folder that holds them. `beside` are the ignored files in the project's folders. */
  private readonly counts = { project: 0, beside: 0, other: 0 }
  private readonly links = new LinkTargets()
  private outlined: Outline | undefined

  /** Made anew when a folder has come or gone. */
  outline(): Outline {
    this.outlined ??= new Outline(this.root)
    return this.outlined
  }

  get entries(): number {
    return this.counts.project + this.counts.beside + this.counts.other
  }

  get otherEntries(): number {
    return this.counts.other
  }

  /** The project competes only with itself, so that what is ignored never crowds it out. */
  roomIn(folder: Folder, maxEntries: number): number {
    return Math.max(0, maxEntries - (folder.isProject ? this.counts.project : this.entries))
  }

  /** The subfolder of that name, in any case and Unicode form. The exact name wins. */
  childOf(folder: Folder, name: string): Folder | undefined {
    const { children } = folder
    const key = fold(name)
    return children.find(({ spelled }) => spelled === name) ?? children.find(({ spelled }) => fold(spelled) === key)
  }

  /** Puts in what was read of a folder. Its new subfolders are yet to be read, and so are the links that it returns. */
  apply(folder: Folder, { reading, page, firstFile, realRoot = '', maxEntries }: Arrival): Folder[] {
    const { stamp, standing, digest, error, watched, isEmptySubmodule, folders = [], count, otherCount = 0 } = reading
    const before = this.entries
    this.count(folder, -1)
    const held = Math.min(before, 2 * maxEntries) - this.entries
    const isWorktree = standing !== folder.standing && folder.standing === 'project'
    if (isWorktree || error || watched || isEmptySubmodule || folder.rare !== NO_RARITIES)
      folder.note({ isWorktree, error, watched, isEmptySubmodule, isCut: false })
    const context = folder.isProject ? (reading.context ?? folder.parent?.context) : undefined
    const hasNewRules = context?.key !== folder.context?.key
    if (hasNewRules) folder.context = context
    folder.stamp = stamp
    folder.digest = digest

    // The project may have grown to its own limit since, and a change in a folder must not empty it.
    const counted = Math.max(held, this.roomIn(folder, maxEntries))
    const kept = folders.filter((one) => one.standing !== 'excluded' || VERSION_CONTROL_FOLDERS.includes(one.name))
    // Version control's folders are no entries.
    const room = counted + kept.filter((one) => one.standing === 'excluded').length
    const gone = this.replaceChildren(folder, kept.slice(0, room), hasNewRules, realRoot)
    const opened = gone.flatMap((one) => this.links.succeeding(one, realRoot))
    for (const link of opened) link.note({ isShut: false })
    const own = (count ?? 0) - otherCount
    const ownRoom = Math.max(0, room - kept.length)
    const fitting = Math.min(own, ownRoom) + Math.min(otherCount, Math.max(0, ownRoom - own - this.counts.beside))
    if (count !== undefined) {
      setFiles(folder, page, firstFile, firstFile + fitting)
      folder.firstOtherFile = Math.min(folder.endFile, firstFile + own)
    }
    if (kept.length > room || fitting < (count ?? 0)) {
      folder.note({ isCut: true })
      folder.digest = 0
    }
    this.count(folder, 1)
    if (!this.outlined?.follow(folder)) this.outlined = undefined
    return opened
  }

  /** A folder's standing decides which count holds its entries, so it changes only here. */
  private restand(folder: Folder, standing: Folder['standing']): void {
    // What lies in an ignored folder may not be read again for long, and must not take the project's room till then.
    const folders = standing === 'other' ? folder.subtree((below) => below.standing === 'project') : [folder]
    for (const each of folders) {
      this.count(each, -1)
      each.standing = standing
      each.stamp = STALE
      this.count(each, 1)
    }
    if (folders.length > 1) this.outlined = undefined
  }

  /** Returns the folders that have gone. */
  private replaceChildren(
    folder: Folder,
    found: readonly Subfolder[],
    hasNewRules: boolean,
    realRoot: string,
  ): Folder[] {
    if (found.length === 0 && folder.children.length === 0) return []
    const known = new Map(folder.children.map((child) => [child.spelled, child]))
    folder.children = found.map(({ name, standing, target, isClosed }) => {
      const held = known.get(name)
      const child =
        held && held.rare.target === target
          ? held
          : new Folder(folder, name, standing === 'excluded' ? 'other' : standing)
      if (child === held) known.delete(name)
      const wanted = standing === 'excluded' ? 'other' : standing
      if (child.standing !== wanted || (hasNewRules && wanted === 'project')) this.restand(child, wanted)
      const isShut =
        standing === 'excluded' || isClosed || (target !== undefined && !this.links.follows(child, target, realRoot))
      if (isShut || target || child.rare !== NO_RARITIES)
        child.note({ isShut, target, isVersionControl: standing === 'excluded' })
      return child
    })
    const gone = [...known.values()].flatMap((child) => child.subtree())
    for (const one of gone) {
      this.count(one, -1)
      setFiles(one, EMPTY_PAGE, 0, 0)
      one.children = []
      one.standing = 'excluded'
    }
    return gone
  }

  private count(folder: Folder, sign: 1 | -1): void {
    const folders = folder.children.reduce((sum, { rare }) => sum + Number(!rare.isVersionControl), 0)
    this.counts[folder.isProject ? 'project' : 'other'] += sign * (folders + folder.firstOtherFile - folder.firstFile)
    this.counts.beside += sign * (folder.endFile - folder.firstOtherFile)
  }

  /** Of the folders that `holds` lets in. */
  status(holds: (folder: Folder) => boolean = isOpen): Omit<IndexStatus, 'state'> {
    const folders = this.root.subtree(holds)
    const unreadable = folders.filter(({ rare }) => rare.error)
    const foldersQueued = folders.filter(({ readAt, rare }) => readAt === NEVER_READ && !rare.isCut).length
    const pages = new Set(folders.map(({ page }) => page))
    return {
      entries: this.entries,
      bytes: [...pages].reduce((sum, page) => sum + bytesOf(page), folders.length * BYTES_PER_FOLDER),
      foldersRead: folders.length - foldersQueued,
      foldersQueued,
      unreadableCount: unreadable.length,
      unreadable: unreadable.slice(0, UNREADABLE_SHOWN).map((folder) => folder.path() || '.'),
      isCut: folders.some(({ rare }) => rare.isCut),
    }
  }
}

function setFiles(folder: Folder, page: Page, firstFile: number, endFile: number): void {
  folder.page.live -= folder.endFile - folder.firstFile
  page.live += endFile - firstFile
  folder.page = endFile > firstFile ? page : EMPTY_PAGE
  folder.firstFile = firstFile
  folder.firstOtherFile = folder.endFile = endFile
  folder.shortestName = shortestIn(page, firstFile, endFile)
}
