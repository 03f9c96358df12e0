// From a path as someone wrote it to the disk's own spelling.
import path from 'node:path'
import { readTyped } from '../core/pasted-path.ts'
import { withoutLineSuffix } from '../core/query.ts'
import { fold } from '../core/text.ts'
import { entriesOf } from '../engines/embedded/scan.ts'
import type { Workspace } from './workspace.ts'

/** The relative path that a mention or a tool means. */
export async function pathMeantBy(text: string, root: string, workspace: Workspace): Promise<string | undefined> {
  const roots = [root, (await workspace.readers.call(root, 'realPath', root)) ?? root]
  for (const form of new Set([text, withoutLineSuffix(text)])) {
    const typed = readTyped(path.posix.normalize(form), roots, path)
    const names = [...(typed?.folders ?? []), typed?.fragment ?? ''].filter(Boolean)
    const folder = names.length > 0 ? await workspace.open(names.slice(0, -1)) : undefined
    const wanted = (folder?.prefix() ?? '') + names.at(-1)
    const alike = folder ? [...entriesOf(folder)].filter((entry) => fold(entry.path) === fold(wanted)) : []
    if (alike.length > 0) return (alike.find((entry) => entry.path === wanted) ?? alike[0]).path
  }
  return undefined
}
