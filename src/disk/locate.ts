// From a tool's `path` to the file or folder that it means. Synchronous, so for worker threads.
import { isAbsolute, join, parse, relative, resolve, sep } from 'node:path'
import type { EntryKind } from '../core/engine.ts'
import { refuse } from '../core/errors.ts'
import { noRules } from '../core/project.ts'
import { fold, some, unquote } from '../core/text.ts'
import { FolderReader } from './folder-reader.ts'
import { kindOf } from './links.ts'
import { meantPath } from './meant-path.ts'
import { ROOT_PLACE } from './project.ts'
import { statusOf } from './stamp.ts'

export interface Located {
  absolute: string
  /** Absent when nothing is there. */
  kind: EntryKind | undefined
  /** The text in the spelling that exists. */
  spelling: string
}

/** As it is written, or else as it was meant: without quotes, with the other slash, from `~`, in another case. */
export function locate(root: string, typed: string): Located {
  const at = (text: string): Located => {
    // A drive alone would mean its current folder.
    const spelling = text.replace(/^[a-z]:$/i, `$&${sep}`)
    const absolute = resolve(root, spelling)
    return { absolute, kind: kindOf(statusOf(absolute)), spelling }
  }
  const meant = meantPath(typed).replaceAll('/', sep)
  const tried = [...new Set([typed, unquote(typed), meant])].map(at)
  const found = tried.find(({ kind }) => kind)
  if (found) return found
  const alike = pathsLike(resolve(root, meant)).map((path) => (isAbsolute(meant) ? path : relative(root, path)))
  if (alike.length > 1) refuse(`path may mean ${some(alike, 3)}; pass one as it is spelled`)
  return at(alike[0] ?? meant)
}

/** In any case and Unicode form. Only the folders in which a name is in doubt are read. */
function pathsLike(absolute: string): string[] {
  const { root } = parse(absolute)
  const entriesLike = (folder: string, name: string) => {
    if (statusOf(join(folder, name))) return [join(folder, name)]
    const { files, folders } = new FolderReader({ ...noRules(folder), followLinks: true }).read(ROOT_PLACE)
    const names = [...files, ...folders.map((each) => each.name)]
    return names.filter((each) => fold(each) === fold(name)).map((each) => join(folder, each))
  }
  const names = absolute.slice(root.length).split(sep)
  return names.reduce((folders, name) => folders.flatMap((folder) => entriesLike(folder, name)), [root])
}
