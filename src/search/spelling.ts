// From a path as someone wrote it to the disk's own spelling.
import path from 'node:path'
import { copiesIn, readTyped } from '../core/pasted-path.ts'
import { withoutLineSuffix } from '../core/query.ts'
import { laneOf } from '../disk/lanes.ts'
import { fileLike } from '../engines/embedded/scan.ts'
import { Lookups } from './lookups.ts'
import type { ReaderMethods } from './reader.entry.ts'
import { DISK_WAIT_MS, type Readers, type Workspace } from './workspace.ts'

export interface Pasted {
  root: string
  absolute: string
  isNewMenu: boolean
}

const lookups = new Lookups()

/** What a path that seems to lie outside the root may start with: its other names, and its copies on other machines. */
export async function spellingsOf({ root, absolute, isNewMenu }: Pasted, readers: Readers) {
  if (isNewMenu) lookups.forget()
  await readers.ready()
  const lane = laneOf(root, absolute)
  const starts = copiesIn(absolute, root)
  // Looking at another machine would send it the user's credentials, for a text that is only being typed.
  const isRemote = absolute.startsWith('//')
  let isLate = false
  async function look<Method extends keyof ReaderMethods>(
    disk: string,
    method: Method,
    argument: Parameters<ReaderMethods[Method]>[0],
  ) {
    const found = await lookups.ask([method, argument], DISK_WAIT_MS, (signal) =>
      readers.call(disk, method, argument, signal),
    )
    isLate ||= !found
    return found?.value
  }
  const [real, alias, statuses] = await Promise.all([
    look(root, 'realPath', root),
    isRemote ? undefined : look(lane, 'aliasIn', { root, absolute }),
    isRemote ? [] : look(lane, 'statuses', starts),
  ])
  // One that is on this disk is another checkout, and the text means that one's file.
  const copies = statuses && starts.filter((_, at) => !statuses[at])
  return { roots: [root, real, alias].filter((spelling) => spelling !== undefined), copies, isLate }
}

/** The relative path that a mention or a tool means. */
export async function pathMeantBy(text: string, root: string, workspace: Workspace): Promise<string | undefined> {
  const roots = [root, (await workspace.readers.call(root, 'realPath', root)) ?? root]
  for (const form of new Set([text, withoutLineSuffix(text)])) {
    const typed = readTyped(path.posix.normalize(form), roots, path)
    const names = [...(typed?.folders ?? []), typed?.fragment ?? ''].filter(Boolean)
    const folder = names.length > 0 ? await workspace.open(names.slice(0, -1)) : undefined
    if (!folder) continue
    const name = names[names.length - 1]
    const child = workspace.index.tree.childOf(folder, name)
    const alike = [child?.rare.isVersionControl ? undefined : child?.spelled, fileLike(folder, name)]
    const own = alike.includes(name) ? name : (alike[0] ?? alike[1])
    if (own) return folder.prefix() + own
  }
  return undefined
}
