// From a tool's `path` to the file or folder that it means. Synchronous, so for worker threads.
import { readdirSync } from 'node:fs'
import flavour, { isAbsolute, join, parse, relative, resolve, sep } from 'node:path'
import type { EntryKind } from '../core/engine.ts'
import { refuse } from '../core/errors.ts'
import { withoutShellEscapes } from '../core/pasted-path.ts'
import { relativeInside } from '../core/paths.ts'
import { fold, some, unquote } from '../core/text.ts'
import { aliasIn, kindOf, ownStatusOf, realPathOf } from './links.ts'
import { meantPath } from './meant-path.ts'
import { statusOf } from './stamp.ts'

export interface Located {
  absolute: string
  /** Absent when nothing is there. */
  kind: EntryKind | undefined
  /** The text in the spelling that exists. */
  spelling: string
}

/** `app\(shop)` may be two folders, but hardly a name starts with one of these. */
const SURELY_ESCAPED = /\\[ )\]]/

/** As it is written, or else as it was meant: without quotes or escapes, with the other slash, from `~`, in another case. */
export function locate(root: string, typed: string, wanted?: EntryKind): Located {
  const at = (text: string): Located => {
    // A drive alone would mean its current folder.
    const spelling = text.replace(/^[a-z]:$/i, `$&${sep}`)
    const absolute = resolve(root, spelling)
    const kind = kindOf(statusOf(absolute))
    const inside = relativeInside(root, absolute, flavour)
    // Under its other name the workspace keeps its rules.
    const alias = kind && inside === undefined && aliasIn({ absolute, root })
    if (alias) return at(join(root, relative(alias, absolute)))
    const own = kind && inside && respelled(root, inside)
    if (!own) return { absolute, kind, spelling }
    return { absolute: join(root, own), kind, spelling: isAbsolute(spelling) ? join(root, own) : join(own) }
  }
  const meant = meantPath(SURELY_ESCAPED.test(typed) ? withoutShellEscapes(typed) : typed).replaceAll('/', sep)
  // Elsewhere a name may hold a backslash. On Windows, `\\?\C:\a` would pass for another folder than `C:\a`.
  for (const text of new Set(sep === '/' ? [typed, unquote(typed), meant] : [meant, typed])) {
    const located = at(text)
    if (located.kind) return located
  }
  const alike = pathsLike(resolve(root, meant))
    .map((path) => at(isAbsolute(meant) ? path : relative(root, path)))
    .filter(({ kind }) => kind === (wanted ?? kind))
  const spellings = alike.map(({ spelling }) => spelling)
  if (alike.length > 1) refuse(`path may mean ${some(spellings, 3)}; pass one as it is spelled`)
  return alike[0] ?? at(meant)
}

/** In the disk's own case, if that is another. Git knows no other, and a model copies it into its imports. */
function respelled(root: string, inside: string): string | undefined {
  const real = relativeInside(realPathOf(root) ?? root, realPathOf(join(root, inside)) ?? root, flavour)
  // Linux's real path keeps the typed case, even on a disk that ignores it, such as a Windows drive in WSL.
  const own = real === inside && process.platform === 'linux' ? asListed(root, inside) : real
  return own && own !== inside && fold(own) === fold(inside) ? own : undefined
}

/** A folder is read only if it also finds the name in another case. */
function asListed(root: string, inside: string): string {
  return inside.split('/').reduce((above, name) => {
    const other = name === name.toLowerCase() ? name.toUpperCase() : name.toLowerCase()
    const names = other !== name && ownStatusOf(join(root, above, other)) ? namesIn(join(root, above)) : [name]
    return join(above, names.includes(name) ? name : (names.find((each) => fold(each) === fold(name)) ?? name))
  }, '')
}

/** In any case and Unicode form. Only the folders in which a name is in doubt are read. */
function pathsLike(absolute: string): string[] {
  const { root } = parse(absolute)
  const entriesLike = (folder: string, name: string) => {
    if (statusOf(join(folder, name))) return [join(folder, name)]
    return namesIn(folder).flatMap((each) => (fold(each) === fold(name) ? join(folder, each) : []))
  }
  const names = absolute.slice(root.length).split(sep)
  return names.reduce((folders, name) => folders.flatMap((folder) => entriesLike(folder, name)), [root])
}

/** Names alone, so that no link is looked through. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}
