import { lstatSync, readlinkSync, realpathSync, type Stats } from 'node:fs'
import path from 'node:path'
import type { EntryKind } from '../core/engine.ts'
import { relativeInside } from '../core/paths.ts'
import { statusOf } from './stamp.ts'

export function kindOf(status: Pick<Stats, 'isFile' | 'isDirectory'> | undefined): EntryKind | undefined {
  return status?.isFile() ? 'file' : status?.isDirectory() ? 'directory' : undefined
}

/** Through links, junctions and `subst` drives. */
export function realPathOf(target: string): string | undefined {
  try {
    return realpathSync.native(target)
  } catch {
    return undefined
  }
}

/** The start of a path that is the root under another name, as through a link or a mapped drive. */
export function aliasIn({ absolute, root }: { absolute: string; root: string }): string | undefined {
  const realRoot = realPathOf(root)
  const whole = path.resolve(absolute)
  let start = path.parse(whole).root
  for (const name of ['', ...whole.slice(start.length).split(path.sep)]) {
    start = path.join(start, name)
    const real = realPathOf(start)
    if (!real || !realRoot) return undefined
    if (relativeInside(realRoot, real, path) === '') return start
  }
  return undefined
}

/** Of a link itself. What cannot be read is not there. */
export function ownStatusOf(target: string): Stats | undefined {
  try {
    return lstatSync(target, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

export interface Seen {
  /** Absent for what is not there, and for a link that is not followed. */
  kind?: EntryKind
  /** Where a link really leads. */
  target?: string
  leadsToFolder?: boolean
}

/**
 * By a link's own text, so that a share which it leads to is not touched. `roots` are the spellings of one folder, and a
 * text that holds its name may be one more, as under a linked home folder.
 */
export function pointsOutside(link: string, roots: readonly string[]): boolean {
  try {
    const target = path.resolve(path.dirname(link), readlinkSync(link))
    const names = target.split(path.sep)
    return roots.every(
      (root) => !names.includes(path.basename(root)) && relativeInside(root, target, path) === undefined,
    )
  } catch {
    return false
  }
}

/**
 * What a path counts as. Unless links are followed, only one to a file inside the root counts. Windows lists a cloud
 * placeholder as a link, which this sees through.
 */
export function look(absolute: string, realRoot: () => string, followLinks: boolean): Seen {
  const own = ownStatusOf(absolute)
  if (!own?.isSymbolicLink()) return { kind: kindOf(own) }
  const [kind, target] = [kindOf(statusOf(absolute)), realPathOf(absolute)]
  const isFileInside = kind === 'file' && target && relativeInside(realRoot(), target, path) !== undefined
  return { kind: followLinks || isFileInside ? kind : undefined, target, leadsToFolder: kind === 'directory' }
}
