import type { Dirent } from 'node:fs'
import { lstat, opendir, realpath } from 'node:fs/promises'
import { join } from 'node:path'
import type { Entry, EntryKind } from '../core/engine.ts'
import { pinyinMatchStart } from '../core/pinyin.ts'
import { fold } from '../core/text.ts'
import { kindOf, type LinkRules, linkKindAsync } from '../runtime/links.ts'

/** Entries come in batches of this many, with a turn of DSH's event loop between them. */
const BATCH_ENTRIES = 512

interface Wanted {
  lastKind?: EntryKind
  /** A segment may also be the pinyin of a Chinese name, or of its start. */
  byPinyin?: boolean
}

/** A folder as it is on disk now, read without an index and under the index's rules for links. */
export class Disk {
  readonly root: string
  readonly linkRules: LinkRules

  private constructor(root: string, linkRules: LinkRules) {
    this.root = root
    this.linkRules = linkRules
  }

  static async at(root: string, followLinks: boolean): Promise<Disk> {
    return new Disk(root, { realRoot: await realpath(root).catch(() => root), followLinks })
  }

  async *entries(folder: string, signal: AbortSignal): AsyncGenerator<Dirent> {
    for await (const entry of await opendir(join(this.root, folder), { bufferSize: BATCH_ENTRIES })) {
      signal.throwIfAborted()
      yield entry
    }
  }

  async kind(
    path: string,
    status: Pick<Dirent, 'isFile' | 'isDirectory' | 'isSymbolicLink'>,
  ): Promise<EntryKind | undefined> {
    if (!status.isSymbolicLink()) return kindOf(status)
    const kind = await linkKindAsync(join(this.root, path), this.linkRules)
    return kind === 'unfollowed' ? undefined : kind
  }

  async holds({ path, kind }: Entry): Promise<boolean> {
    const status = await lstat(join(this.root, path)).catch(() => undefined)
    return status !== undefined && (await this.kind(path, status)) === kind
  }

  /** The entry that segments name, in any case and Unicode form, with the disk's spelling. The exact name wins. */
  async resolve(segments: readonly string[], signal: AbortSignal, wanted: Wanted = {}): Promise<Entry | undefined> {
    const exact = await this.asSpelled(segments.join('/'))
    if (exact && exact.kind === (wanted.lastKind ?? exact.kind)) return exact
    let found: Entry | undefined = { path: '', kind: 'directory' }
    for (const [index, segment] of segments.entries()) {
      const step = index < segments.length - 1 ? { ...wanted, lastKind: 'directory' as const } : wanted
      found = await this.child(found.path, segment, step, signal)
      if (!found) return undefined
    }
    return found
  }

  /** The entry, if the path is the disk's own spelling and leads through no link. This reads no folder. */
  private async asSpelled(path: string): Promise<Entry | undefined> {
    const isReal = async (spelling: string) => {
      const absolute = join(this.linkRules.realRoot, spelling)
      return (await realpath(absolute).catch(() => undefined)) === absolute
    }
    // Some mounts take any case and echo it, so another case must fail the test.
    const otherCase = path === path.toUpperCase() ? path.toLowerCase() : path.toUpperCase()
    if (/(^|\/)\.{0,2}(\/|$)/.test(path) || !(await isReal(path)) || (await isReal(otherCase))) return undefined
    const status = await lstat(join(this.root, path)).catch(() => undefined)
    const kind = status && kindOf(status)
    return kind && { path, kind }
  }

  private async child(
    folder: string,
    name: string,
    { lastKind, byPinyin }: Wanted,
    signal: AbortSignal,
  ): Promise<Entry | undefined> {
    const key = fold(name)
    let alike: Entry | undefined
    for await (const entry of this.entries(folder, signal)) {
      const folded = fold(entry.name)
      if (folded !== key && !(byPinyin && pinyinMatchStart(folded, key) === 0)) continue
      const path = folder ? `${folder}/${entry.name}` : entry.name
      const kind = await this.kind(path, entry)
      if (!kind || kind !== (lastKind ?? kind)) continue
      if (entry.name === name) return { path, kind }
      if (!alike || path < alike.path) alike = { path, kind }
    }
    return alike
  }
}
