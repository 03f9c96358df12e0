// What fff does not tell: whether its index is still true, and which files it passed over. Looking at every file's
// times costs a fraction of a rescan, which reads every file again.
import { accessSync, constants, lstatSync, readdirSync, type Stats } from 'node:fs'
import { sep } from 'node:path'
import { MAX_FILE_BYTES } from './types.ts'

/** How far a file's time can trail the clock, and how far on a file system that keeps whole seconds. */
const TICK_MS = 20
const COARSE_TICK_MS = 2000
const READABLE_BY_ALL = 0o444

interface Stamp {
  path: string
  value: number
}

interface Folder {
  path: string
  /** The folder itself and its ignore files: all that decides which names are indexed. */
  naming: Stamp[]
  files: Stamp[]
}

export function isIgnoreFile(path: string): boolean {
  return /(^|[\\/])\.(git)?ignore$/.test(path)
}

/** Paths are relative to a finder's root, with `/`; `''` is the root. */
export function isWithin(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`)
}

export class Survey {
  readonly oversized = new Set<string>()
  readonly unreadable = new Set<string>()
  private readonly root: string
  private readonly scanStart: number
  private readonly folders: Folder[]

  constructor(root: string, folders: readonly string[], scanStart: number) {
    this.root = root.endsWith(sep) ? root : root + sep
    this.scanStart = scanStart
    this.folders = folders.map((path) => this.readFolder(path))
  }

  /** Whether nothing that bears on a search of that folder has changed since the scan began. */
  holds(scope: string, depth: 'names' | 'contents'): boolean {
    const isSame = ({ path, value }: Stamp) => stampOf(statOrNothing(path)) === value
    return this.folders.every(({ path, naming, files }) => {
      if (!isWithin(scope, path)) return !isWithin(path, scope) || naming.every(isSame)
      return naming.every(isSame) && (depth === 'names' || files.every(isSame))
    })
  }

  /** Notes whether fff can read a file, and gives its state. */
  inspect(path: string): Stamp {
    const absolute = this.root + path
    const stats = statOrNothing(absolute)
    // A name that is not valid Unicode is listed with a replacement character, and cannot be opened by that.
    const isUnreadable = stats ? !canRead(absolute, stats) : path.includes('\ufffd')
    this.oversized[stats && stats.size > MAX_FILE_BYTES ? 'add' : 'delete'](path)
    this.unreadable[isUnreadable ? 'add' : 'delete'](path)
    return { path: absolute, value: stats && this.mayFollowScan(stats) ? Number.NaN : stampOf(stats) }
  }

  private readFolder(path: string): Folder {
    const folder: Folder = { path, naming: [this.inspect(path)], files: [] }
    this.oversized.delete(path)
    try {
      for (const entry of readdirSync(this.root + path, { withFileTypes: true })) {
        if (!entry.isFile()) continue
        const stamp = this.inspect(path === '' ? entry.name : `${path}/${entry.name}`)
        folder[isIgnoreFile(entry.name) ? 'naming' : 'files'].push(stamp)
      }
    } catch {
      this.unreadable.add(path)
    }
    return folder
  }

  /** The scan may have missed such a change, so its stamp must never compare equal. */
  private mayFollowScan({ ctimeMs }: Stats): boolean {
    return ctimeMs >= this.scanStart - (ctimeMs % 1000 === 0 ? COARSE_TICK_MS : TICK_MS)
  }
}

function stampOf(stats: Stats | undefined): number {
  return stats ? stats.ctimeMs + stats.mtimeMs + stats.size : -1
}

export function statOrNothing(path: string): Stats | undefined {
  try {
    return lstatSync(path)
  } catch {
    return undefined
  }
}

function canRead(path: string, { mode }: Stats): boolean {
  try {
    if ((mode & READABLE_BY_ALL) !== READABLE_BY_ALL) accessSync(path, constants.R_OK)
    return true
  } catch {
    return false
  }
}
