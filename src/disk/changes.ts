// The project's new, staged and edited files, told by their sizes and times, so that no git is needed.
import { posix } from 'node:path'
import { LITTER } from '../core/ranking/work.ts'
import type { FolderReader, Listing } from './folder-reader.ts'
import type { StagedAs } from './git.ts'
import { ownStatusOf } from './links.ts'
import { fromTop, type Place } from './project.ts'
import { writtenAt } from './stamp.ts'
import type { Difference } from './tracked.ts'
import { walkHere } from './walk.ts'

/** The search stops here, with the shallow folders done. */
const LOOK_MS = 10_000
/** More new files than this in one folder, below one new folder, or staged together, were unpacked or generated. */
const MAX_WRITTEN_TOGETHER = 50
/** A person's edit seldom keeps a file's size. */
const MAX_SAME_SIZE_EDITS = 2
/** With more, the whole index was written with no look at the disk, as `read-tree` and jj do. */
const MAX_UNSEEN_SHARE = 0.9
/** Then what was written since the checkout is an edit. jj writes its files for a moment after it has moved. */
const CHECKOUT_MS = 3000

export interface Change {
  path: string
  /** When it was edited, or for a path that is staged as new, as by `git mv`, when it came. */
  time: number
  /** A file that was copied or moved here keeps the time of its last edit. */
  placedAt: number
  /** It may have been written again as it was. */
  isDoubtful?: true
}

export async function uncommittedChanges(
  reader: FolderReader,
  repositories: readonly Place[],
  { staged, movedAt }: { staged: ReadonlyMap<string, StagedAs>; movedAt: number },
  signal: AbortSignal,
): Promise<Change[]> {
  const stopAt = performance.now() + LOOK_MS
  const found: Change[][] = []
  for (const top of repositories) {
    const changes = new Changes(reader, staged)
    await walkHere(reader, top, (listing) => (performance.now() < stopAt ? changes.take(listing) : []), signal)
    found.push(changes.all(movedAt))
  }
  return found.flat()
}

class Changes {
  private readonly reader: FolderReader
  private readonly staged: ReadonlyMap<string, StagedAs>
  private readonly edited: Change[] = []
  /** Only their times differ. */
  private readonly touched: Change[] = []
  private readonly unseen: Change[] = []
  /** The new files of each folder. New folders share one list with the new folder above them. */
  private readonly added = new Map<string, { files: Change[]; isNewFolder: boolean }>()
  private readonly stagedNew: Change[] = []
  private looked = 0
  private lookedTracked = 0

  constructor(reader: FolderReader, staged: ReadonlyMap<string, StagedAs>) {
    this.reader = reader
    this.staged = staged
  }

  /** Returns the subfolders to go on with. Nothing counts in a repository that tracks nothing yet. */
  take({ prefix, standing, context, files, folders }: Listing): Listing['folders'] {
    const { project } = this.reader
    const tracked = context && project.trackedBy(context)
    if (standing !== 'project' || !context || !tracked?.count) return []
    const folder = fromTop(context, prefix).slice(0, -1)
    const isNewFolder = folder !== '' && !tracked.hasBelow(folder)
    const above = this.added.get(`${posix.dirname(prefix)}/`)
    const added = isNewFolder && above?.isNewFolder ? above : { files: [], isNewFolder }
    this.added.set(prefix, added)
    const isFlooded = () => added.files.length > MAX_WRITTEN_TOGETHER

    for (const name of files) {
      const path = prefix + name
      const own = fromTop(context, path)
      const isNew = !tracked.has(own)
      const status = isNew && (isFlooded() || LITTER.test(name)) ? undefined : ownStatusOf(project.absolute(path))
      if (!status) continue
      if (!isNew) this.lookedTracked++
      const list = isNew ? added.files : this.listFor(path, tracked.differenceOf(own, status))
      const placedAt = Math.max(writtenAt(status), status.ctimeMs)
      list?.push({ path, time: list === this.stagedNew ? placedAt : writtenAt(status), placedAt })
    }
    this.looked += files.length
    const own = folders.filter((one) => one.standing === 'project' && !one.isClosed && !one.target)
    return own.filter(({ name }) => !LITTER.test(`${name}/`))
  }

  /** `movedAt` is the time of the last commit or checkout. */
  all(movedAt: number): Change[] {
    // In a copy of a repository every time differs, and that is no work. A generator rewrites its files as they were.
    const several = this.touched.length <= this.looked / 2 ? this.touched : []
    const doubted = several.map((change): Change => ({ ...change, isDoubtful: true }))
    const touched = this.touched.length <= MAX_SAME_SIZE_EDITS ? this.touched : doubted
    const isAllUnseen = this.unseen.length > Math.max(MAX_SAME_SIZE_EDITS, MAX_UNSEEN_SHARE * this.lookedTracked)
    const unseen = isAllUnseen ? this.unseen.filter(({ time }) => time > movedAt + CHECKOUT_MS) : this.unseen
    const groups = [touched, unseen, this.stagedNew, ...[...new Set(this.added.values())].map(({ files }) => files)]
    return [this.edited, ...groups.filter(({ length }) => length <= MAX_WRITTEN_TOGETHER)].flat()
  }

  private listFor(path: string, sinceStaged: Difference | undefined): Change[] | undefined {
    const staged = this.staged.get(path)
    if (staged === 'new' && sinceStaged !== 'size') return this.stagedNew
    if (staged || sinceStaged === 'size') return this.edited
    return sinceStaged === 'unseen' ? this.unseen : sinceStaged && this.touched
  }
}
