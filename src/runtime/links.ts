import { lstatSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs'
import { lstat, realpath, stat } from 'node:fs/promises'
import path from 'node:path'
import type { EntryKind } from '../core/engine.ts'
import { relativeInside } from '../core/paths.ts'

export type LinkKind = EntryKind | 'unfollowed' | undefined

export interface LinkRules {
  /** The root, with its own links resolved. */
  realRoot: string
  followLinks: boolean
}

/**
 * What a link counts as. Unless links are followed, only one to a file inside the root counts; one to a folder is
 * `unfollowed`, and one that leads outside or nowhere is `undefined`.
 */
export function linkKind(link: string, { realRoot, followLinks }: LinkRules): LinkKind {
  try {
    const kind = kindOf(statSync(link))
    // Windows lists every reparse point as a link, cloud placeholders included.
    if (followLinks || (process.platform === 'win32' && !lstatSync(link).isSymbolicLink())) return kind
    if (kind === 'directory') return 'unfollowed'
    return relativeInside(realRoot, realpathSync.native(link), path) === undefined ? undefined : kind
  } catch {
    return undefined
  }
}

/** `linkKind` for DSH's own thread, which a link to a dead share must not hold. */
export async function linkKindAsync(link: string, { realRoot, followLinks }: LinkRules): Promise<LinkKind> {
  try {
    const kind = kindOf(await stat(link))
    if (followLinks || (process.platform === 'win32' && !(await lstat(link)).isSymbolicLink())) return kind
    if (kind === 'directory') return 'unfollowed'
    return relativeInside(realRoot, await realpath(link), path) === undefined ? undefined : kind
  } catch {
    return undefined
  }
}

/** A folder's entries. A link has no kind, but a cloud placeholder, which Windows lists as one, has its own. */
export function readEntries(folder: string): { name: string; kind: EntryKind | undefined }[] {
  return readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const own = entry.isSymbolicLink() && lstatSync(path.join(folder, entry.name), { throwIfNoEntry: false })
    return { name: entry.name, kind: kindOf(own || entry) }
  })
}

export function kindOf(status: Pick<Stats, 'isFile' | 'isDirectory'>): EntryKind | undefined {
  return status.isFile() ? 'file' : status.isDirectory() ? 'directory' : undefined
}
