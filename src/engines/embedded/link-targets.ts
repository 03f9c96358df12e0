import path from 'node:path'
import { relativeInside } from '../../core/paths.ts'
import type { Folder } from './folder.ts'

const PACKAGE_STORE = /(^|[\\/])node_modules([\\/]|$)/

/**
 * Decides which linked folders are followed. A link that a person made is, unless it leads round in a circle. One in
 * a package manager's web, or behind another link, only leads to what the index does not have yet.
 */
export class LinkTargets {
  private readonly claims = new Map<string, Folder>()
  /** The links that are not followed because this one is. */
  private readonly heirs = new WeakMap<Folder, Set<Folder>>()

  follows(link: Folder, target: string, realRoot: string): boolean {
    const inside = relativeInside(realRoot, target, path)
    const prefix = link.prefix()
    if (inside === '' || (inside !== undefined && prefix.startsWith(`${inside}/`))) return false
    const isBehindLink = link.parent?.route().some(({ rare }) => rare.target)
    const isWoven = isBehindLink || PACKAGE_STORE.test(prefix) || PACKAGE_STORE.test(inside === undefined ? '' : target)
    if (isWoven && inside !== undefined) return false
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
