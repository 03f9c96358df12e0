import type { Folder } from './folder.ts'
import type { FolderListing } from './folder-reader.ts'
import { STALE } from './stamp.ts'

/**
 * Ends the walk where followed links lead round in a circle. A link behind another link also ends at a folder that
 * is indexed already: a package manager's web of links would otherwise unfold into exponentially many paths.
 */
export class LinkCycles {
  private readonly identities = new Map<Folder, string>()
  private readonly firstWith = new Map<string, Folder>()
  private readonly links = new WeakSet<Folder>()
  private readonly ended = new Set<Folder>()

  noteLink(folder: Folder): void {
    this.links.add(folder)
  }

  /** Records a folder that was read, and says whether its content is to be left out. */
  endsAt(folder: Folder, { identity }: FolderListing): boolean {
    if (identity === undefined) return false
    if (this.identities.get(folder) !== identity) this.forget(folder)
    let isBehindLink = false
    let isCycle = false
    for (let above = folder.parent; above; above = above.parent) {
      isCycle ||= this.identities.get(above) === identity
      isBehindLink ||= this.links.has(above)
    }
    const first = this.firstWith.get(identity) ?? folder
    if (isCycle || (isBehindLink && this.links.has(folder) && first !== folder)) {
      this.ended.add(folder)
      return true
    }
    this.identities.set(folder, identity)
    this.firstWith.set(identity, first)
    return false
  }

  forget(folder: Folder): void {
    this.ended.delete(folder)
    const identity = this.identities.get(folder)
    if (identity === undefined) return
    this.identities.delete(folder)
    if (this.firstWith.get(identity) !== folder) return
    this.firstWith.delete(identity)
    // One of them may now be the only way to that folder.
    for (const ended of this.ended) ended.stamp = STALE
    this.ended.clear()
  }
}
