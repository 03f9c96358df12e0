// How code names a file: by its package, its module, or one of its members.
import type { Typed } from './pasted-path.ts'

/** The frame names the file alone, and its package gives the folders. */
export function asJavaFile(text: string): string {
  const [, folders, file] = /^\s*(?:at )?(?:\S*\/)?((?:\w+\.)*)[\w$]+\.[\w$<>]+\((\w+\.\w+):\d+\)/.exec(text) ?? []
  return file ? folders.replaceAll('.', '/') + file : text
}

export function asModulePath(text: string): string {
  if (!/^\.*[\p{L}\p{N}_]+(?:(?:\.|::)[\p{L}\p{N}_]+)+(?:::)?$/u.test(text)) return text
  return text
    .replace(/^(?:\.+|(?:crate|self|super)::)+/, '')
    .replace(/::$/, '')
    .replace(/\.|::/g, '/')
}

/**
 * An import of `cart.js` means `cart.ts`, and `Cart.class` or `Cart.total` means `Cart.java`. A module's path may end in
 * a class and its member. In C# and Rust it may also start with a namespace or crate that is no folder.
 */
export function withoutEndings(readings: readonly Typed[]): Typed[] {
  const dotted = readings.findLast(({ fragment }) => /^[^\s*?]+(?:\.|::)\p{L}\w*$/u.test(fragment))
  if (!dotted) return []
  const { folders, fragment } = dotted
  const module = folders ? [] : asModulePath(fragment).split('/')
  const hasLooseStart = /^[A-Z]|::/.test(fragment)
  const upTo = (end: number): Typed[] =>
    end < 0 ? [] : [{ folders: end > 0 ? module.slice(0, end) : undefined, fragment: module[end], hasLooseStart }]
  const last = module.length - 1
  const stem = { folders, fragment: fragment.replace(/(?:\.|::)[^.:]*$/, '') }
  return [...(last > 1 && hasLooseStart ? upTo(last) : []), stem, ...upTo(last - 1), ...upTo(last - 2)]
}
