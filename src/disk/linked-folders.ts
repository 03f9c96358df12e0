import path from 'node:path'
import { relativeInside } from '../core/paths.ts'

const PACKAGE_STORE = /(^|[\\/])node_modules([\\/]|$)/

/**
 * When a linked folder at `prefix` is followed. A link that a person made is, unless it leads round in a circle. One in
 * a package manager's web, or behind another link, only leads to what is not reached otherwise.
 */
export function followingOf(
  { prefix, target, isBehindLink }: { prefix: string; target: string; isBehindLink: boolean },
  realRoot: string,
): 'always' | 'if-new' | 'never' {
  const inside = relativeInside(realRoot, target, path)
  if (inside === '' || (inside !== undefined && prefix.startsWith(`${inside}/`))) return 'never'
  const isWoven = isBehindLink || PACKAGE_STORE.test(prefix) || PACKAGE_STORE.test(inside === undefined ? '' : target)
  if (!isWoven) return 'always'
  return inside === undefined ? 'if-new' : 'never'
}
