// What fff does not tell: whether its index is still true, and which files it passed over. Looking at every file's
// times costs a fraction of a rescan, which reads every file again.
import { accessSync, constants, lstatSync, type Stats } from 'node:fs'
import { sep } from 'node:path'
import { readEntries } from '../runtime/links.ts'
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
  own: Stamp
  /** With the folder's entries, these decide which names are indexed. */
  ignoreFiles: Stamp[]
  files: Map<string, Stamp>
  /** Its entries as fff knows them, and whether each is a file. Absent if they may have changed during the scan. */
  names?: Map<string, boolean>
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
  private readonly folders: Map<string, Folder>

  constructor(root: string, folders: readonly string[], scanStart: number) {
    this.root = root.endsWith(sep) ? root : root + sep
    this.scanStart = scanStart
    this.folders = new Map(folders.map((path) => [path, this.readFolder(path)]))
  }

  /** Whether fff knows of every change that bears on a search of that folder. */
  holds(scope: string, depth: 'names' | 'contents'): boolean {
    return [...this.folders.values()].every((folder) => {
      const isSearched = isWithin(scope, folder.path)
      if (!isSearched && !isWithin(folder.path, scope)) return true
      if (!hasSameNames(folder) || !folder.ignoreFiles.every(isSame)) return false
      return !isSearched || depth === 'names' || [...folder.files.values()].every(isSame)
    })
  }

  /** Takes in a change to a file that fff's watcher has applied. A new or removed folder still calls for a scan. */
  follow(path: string): void {
    const cut = path.lastIndexOf('/')
    const folder = this.folders.get(path.slice(0, Math.max(cut, 0)))
    const name = path.slice(cut + 1)
    const stats = statOrNothing(this.root + path)
    if (!folder || this.folders.has(path) || stats?.isFile() === false) return
    this.noteGaps(path, stats)
    if (stats) {
      folder.names?.set(name, true)
      folder.files.set(name, { path: this.root + path, value: stampOf(stats) })
    } else {
      folder.names?.delete(name)
      folder.files.delete(name)
    }
  }

  private readFolder(path: string): Folder {
    const folder: Folder = { path, own: this.inspect(path), ignoreFiles: [], files: new Map() }
    this.oversized.delete(path)
    try {
      const entries = readEntries(this.root + path)
      for (const { name } of entries.filter(({ kind }) => kind === 'file')) {
        const stamp = this.inspect(path === '' ? name : `${path}/${name}`)
        if (isIgnoreFile(name)) folder.ignoreFiles.push(stamp)
        else folder.files.set(name, stamp)
      }
      if (isSame(folder.own)) folder.names = new Map(entries.map(({ name, kind }) => [name, kind === 'file']))
    } catch {
      this.unreadable.add(path)
    }
    return folder
  }

  private inspect(path: string): Stamp {
    const stats = statOrNothing(this.root + path)
    this.noteGaps(path, stats)
    return { path: this.root + path, value: stampBefore(this.scanStart, stats) }
  }

  private noteGaps(path: string, stats: Stats | undefined): void {
    // A name that is not valid Unicode is listed with a replacement character, and cannot be opened by that.
    const isUnreadable = stats ? !canRead(this.root + path, stats) : path.includes('\ufffd')
    this.oversized[stats && stats.size > MAX_FILE_BYTES ? 'add' : 'delete'](path)
    this.unreadable[isUnreadable ? 'add' : 'delete'](path)
  }
}

function isSame({ path, value }: Stamp): boolean {
  return stampOf(statOrNothing(path)) === value
}

/** A folder's times also move for a change that the watcher has applied, and for a file that came and went. */
function hasSameNames({ own, names }: Folder): boolean {
  if (isSame(own)) return true
  const value = stampBefore(Date.now(), statOrNothing(own.path))
  try {
    const found = readEntries(own.path)
    if (found.length !== names?.size || found.some(({ name, kind }) => names.get(name) !== (kind === 'file')))
      return false
  } catch {
    return false
  }
  own.value = value
  return true
}

/** A reading that began at `time` may have missed a change of about then, so its stamp must never compare equal. */
function stampBefore(time: number, stats: Stats | undefined): number {
  const mayFollow = stats && stats.ctimeMs >= time - (stats.ctimeMs % 1000 === 0 ? COARSE_TICK_MS : TICK_MS)
  return mayFollow ? Number.NaN : stampOf(stats)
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
