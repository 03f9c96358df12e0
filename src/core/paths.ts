import type { PlatformPath } from 'node:path'

/** `target` relative to `root`, with `/`: empty for the root itself, `undefined` outside it. */
export function relativeInside(root: string, target: string, flavour: PlatformPath): string | undefined {
  const relative = flavour.relative(withoutDevicePrefix(root), withoutDevicePrefix(target))
  if (relative === '..' || relative.startsWith(`..${flavour.sep}`) || flavour.isAbsolute(relative)) return undefined
  return relative.replaceAll(flavour.sep, '/')
}

/** `\\?\C:\a`, as Rust's and some of Windows's tools print it, is `C:\a`. */
export function withoutDevicePrefix(path: string): string {
  return path.replace(/^\\\\[?.]\\(UNC\\)?/i, (_, share) => (share ? '\\\\' : ''))
}

/** One key for every spelling of a folder that the system takes for the same. */
export function folderKey(folder: string, flavour: PlatformPath): string {
  const resolved = flavour.resolve(withoutDevicePrefix(folder))
  return flavour.sep === '\\' ? resolved.toLowerCase() : resolved
}

/** The last part of a path with `/`. */
export function lastName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** The extensions that people type. None of one letter, which is as likely the start of a word. */
export const EXTENSION =
  /\.(?:[jt]sx?|json|vue|s?css|html|py|go|rs|pyc|java|class|kt|cs|cpp|rb|php|sql|xml|ya?ml|toml|md|txt)$/i
