// What ripgrep is to read, in few arguments. One for a whole tree is a sixth faster than one for each of its folders.
import type { ProjectFolder } from './project-files.ts'

/** ripgrep reads this many files in the time that it takes to start. */
export const FEW_FILES = 300

/** For one run of ripgrep. */
export interface Batch {
  paths: string[]
  /** A folder among them stands for its own files, and not for all that lies below it. */
  isShallow: boolean
}

type WholeFolder = Pick<ProjectFolder, 'prefix' | 'listing'>

/** Paths are relative to the scope, and a folder's ends in `/`. */
export class Targets {
  private readonly folders = new Map<string, readonly string[]>()
  /** Whether a file is known to be text, if it matches. */
  private readonly known = new Map<string, boolean>()
  private readonly waitingFolders: WholeFolder[] = []
  private readonly waitingFiles: string[] = []
  private readonly isSkipped: (path: string) => boolean

  /** ripgrep reads a named file to its end, though it be a binary of gigabytes, so `isSkipped` may rule one out. */
  constructor(isSkipped: (path: string) => boolean) {
    this.isSkipped = isSkipped
  }

  /** A folder all of whose own files are to be read. A parent comes before its subfolders. */
  addFolder(folder: WholeFolder): void {
    this.folders.set(folder.prefix, folder.listing.files)
    this.waitingFolders.push(folder)
  }

  addFile(path: string, isText = false): void {
    if (!isText && this.isSkipped(path)) return
    this.known.set(path, isText)
    this.waitingFiles.push(path)
  }

  /** Every waiting file by name. They go on waiting. */
  byName(): readonly string[] {
    this.nameFilesOf(this.waitingFolders.splice(0))
    return this.waitingFiles
  }

  /** Hands over what is waiting. */
  take(): Batch[] {
    const filesBelow = new Map<string, number>()
    const rest: WholeFolder[] = []
    for (const folder of this.waitingFolders.splice(0).reverse()) {
      const { prefix } = folder
      const { files, folders, links, excludedFiles } = folder.listing
      const below = folders.map(({ name }) => `${prefix}${name}/`)
      // ripgrep may not take for a folder what Windows lists as a link, and a folder of excluded files is not to be read.
      if (links || excludedFiles || !below.every((path) => filesBelow.has(path))) {
        if (files.length > 0) rest.push(folder)
        continue
      }
      const count = below.reduce((sum, path) => sum + (filesBelow.get(path) ?? 0), files.length)
      for (const path of below) filesBelow.delete(path)
      filesBelow.set(prefix, count)
    }
    if (rest.reduce((sum, { listing }) => sum + listing.files.length, 0) < FEW_FILES) this.nameFilesOf(rest.splice(0))
    const trees = [...filesBelow].flatMap(([prefix, count]) => (count > 0 ? prefix : []))
    const batches = [
      { paths: [...trees, ...this.waitingFiles.splice(0)], isShallow: false },
      { paths: rest.map(({ prefix }) => prefix), isShallow: true },
    ]
    return batches.filter(({ paths }) => paths.length > 0)
  }

  /**
   * For a file that matched: ripgrep skips the binary files of a folder, and searches a named one whatever it holds.
   * Nothing for a file that its folder's listing lacks: an excluded one, or a new one, which may be ignored.
   */
  isText(path: string): boolean | undefined {
    const prefix = path.slice(0, path.lastIndexOf('/') + 1)
    for (const name of this.folders.get(prefix) ?? []) this.known.set(prefix + name, true)
    this.folders.delete(prefix)
    return this.known.get(path)
  }

  private nameFilesOf(folders: readonly WholeFolder[]): void {
    for (const { prefix, listing } of folders) {
      this.folders.delete(prefix)
      for (const name of listing.files) this.addFile(prefix + name)
    }
  }
}
