// Paths of the Host, which may run another system than the browser. A path's own spelling tells which.
import { withoutDevicePrefix } from '../core/paths.ts'

const isWindowsPath = (path: string) => /^([a-z]:|\\\\)/i.test(path)

/** With `/`, and with none at the end. */
function tidy(path: string): string {
  return (isWindowsPath(path) ? withoutDevicePrefix(path).replaceAll('\\', '/') : path).replace(/\/+$/, '')
}

/** `path` relative to `folder`, with `/`: empty for the folder itself, `undefined` outside it. */
export function pathInside(folder: string, path: string): string | undefined {
  const [outer, inner] = [`${tidy(folder)}/`, `${tidy(path)}/`]
  const start = inner.slice(0, outer.length)
  const isInside = isWindowsPath(folder) ? start.toLowerCase() === outer.toLowerCase() : start === outer
  return isInside ? inner.slice(outer.length, -1) : undefined
}

export function isSameFolder(left: string, right: string): boolean {
  return pathInside(left, right) === ''
}

export function nameOf(path: string): string {
  return tidy(path).split('/').at(-1) || path
}

export function joinPath(folder: string, relative: string): string {
  const joined = `${folder.replace(/[\\/]+$/, '')}/${relative}`
  return isWindowsPath(folder) ? joined.replaceAll('/', '\\') : joined
}
