import path from 'node:path'
import { followingOf } from '../../disk/linked-folders.ts'
import type { Folder } from './folder.ts'

/** Decides which linked folders the index follows, and remembers which link holds each target. */
export class LinkTargets {
  private readonly claims = new Map<string, Folder>()
  /** The links that are not followed because this one is. */
  private readonly heirs = new WeakMap<Folder, Set<Folder>>()

  follows(link: Folder, target: string, realRoot: string): boolean {
    const isBehindLink = link.parent?.route().some(({ rare }) => rare.target) ?? false
    const following = followingOf({ prefix: link.prefix(), target, isBehindLink }, realRoot)
    if (following === 'never') return false
    const isWoven = following === 'if-new'
    const holder = this.holderOf(target, link)
    if (!holder) this.claims.set(target, link)
    else if (isWoven) this.heirs.set(holder, (this.heirs.get(holder) ?? new Set()).add(link))
    return !(holder && isWoven)
  }

  /** The links to follow in place of a folder that has gone. */
  succeeding(gone: Folder, realRoot: string): Folder[] {
    return [...(this.heirs.get(gone) ?? [])].filter(
      (link) => link.standing !== 'excluded' && link.rare.target && this.follows(link, link.rare.target, realRoot),
    )
  }

  private holderOf(target: string, asking: Folder): Folder | undefined {
    const holder = this.claims.get(target)
    if (holder && holder !== asking && holder.standing !== 'excluded' && holder.rare.target === target) return holder
    return path.dirname(target) === target ? undefined : this.holderOf(path.dirname(target), asking)
  }
}
