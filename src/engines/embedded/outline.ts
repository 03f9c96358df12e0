// The tree in columns, for searching: going through the folders' own objects would take longer than sifting all their
// files. Each folder has a place, level by level, so its subfolders are a range of places.
import { Name } from '../../core/ranking/name.ts'
import { marksOf } from '../../core/ranking/place.ts'
import { type Sieves, siftAll } from '../../core/ranking/sieve.ts'
import type { Cursor } from './cursor.ts'
import type { Folder } from './folder.ts'
import { type Page, pack } from './page.ts'

export const FLAG = { other: 1, shut: 2, versionControl: 4 } as const

export class Outline {
  readonly folders: Folder[]
  readonly flags: Uint8Array
  /** Of each folder and those above it. */
  readonly marks: Uint8Array
  /** Of each relative path with a closing slash. */
  readonly prefixLengths: Int32Array
  readonly firstOtherFiles: Int32Array
  /** No file of the folder has a shorter name. */
  readonly shortestNames: Uint8Array
  /** The number of each folder's name. Names repeat (`src`, `lib`), and a search looks at each once. */
  readonly labels: Int32Array
  readonly labelPage: Page
  private readonly pages: Page[] = []
  private readonly firstFiles: Int32Array
  private readonly endFiles: Int32Array
  /** One more than the folders, since a range ends where the next starts. */
  readonly firstChildren: Int32Array
  private readonly names: (Name | undefined)[]

  constructor(root: Folder) {
    this.folders = root.subtree()
    const { length } = this.folders
    this.flags = new Uint8Array(length)
    this.marks = new Uint8Array(length)
    this.shortestNames = new Uint8Array(length)
    this.firstFiles = new Int32Array(length)
    this.firstOtherFiles = new Int32Array(length)
    this.endFiles = new Int32Array(length)
    this.prefixLengths = new Int32Array(length)
    this.labels = new Int32Array(length)
    this.firstChildren = new Int32Array(length + 1).fill(1)
    const labels = new Map<string, number>()
    const marksOfLabels: number[] = []
    for (let place = 0; place < length; place++) {
      const folder = this.folders[place]
      folder.place = place
      const label = labels.get(folder.spelled) ?? labels.set(folder.spelled, labels.size).size - 1
      this.labels[place] = label
      marksOfLabels[label] ??= marksOf(folder.spelled)
      if (folder.parent) {
        this.prefixLengths[place] = this.prefixLengths[folder.parent.place] + folder.spelled.length + 1
        this.marks[place] = this.marks[folder.parent.place] | marksOfLabels[label]
      }
      this.firstChildren[place + 1] = this.firstChildren[place] + folder.children.length
      this.copy(folder)
    }
    this.labelPage = pack([...labels.keys()])
    this.names = new Array(labels.size)
  }

  /** Nothing for a folder that has left the tree. */
  placeOf(folder: Folder): number | undefined {
    return this.folders[folder.place] === folder ? folder.place : undefined
  }

  /** Follows a new reading of the folder. Returns false if its subfolders are others now, which needs a new outline. */
  follow(folder: Folder): boolean {
    if (this.placeOf(folder) === undefined) return false
    const subfolders = this.folders.slice(this.firstChildren[folder.place], this.firstChildren[folder.place + 1])
    if (subfolders.length !== folder.children.length) return false
    if (subfolders.some((known, at) => known !== folder.children[at])) return false
    for (const changed of [folder, ...subfolders]) this.copy(changed)
    return true
  }

  /** The same object for all folders of one name. */
  nameAt(place: number): Name {
    this.names[this.labels[place]] ??= Name.of(this.folders[place].spelled)
    return this.names[this.labels[place]] as Name
  }

  /** Starts on the files of as many of these folders as lie in one range of a page. Returns where those folders end. */
  startOnFiles(cursor: Cursor, from: number, to: number, sieves: Sieves): number {
    const { pages, firstFiles, endFiles } = this
    let end = from + 1
    while (end < to && firstFiles[end] === endFiles[end - 1] && pages[end] === pages[from]) end++
    cursor.start(pages[from], firstFiles[from], endFiles[end - 1], sieves)
    return end
  }

  /** The folder, from this one on, that holds a file of the range. */
  holderOf(file: number, from: number): number {
    let place = from
    while (this.endFiles[place] <= file) place++
    return place
  }

  private copy({ place, isProject, rare, page, firstFile, firstOtherFile, endFile, shortestName }: Folder): void {
    this.flags[place] =
      (isProject ? 0 : FLAG.other) | (rare.isShut ? FLAG.shut : 0) | (rare.isVersionControl ? FLAG.versionControl : 0)
    this.pages[place] = page
    this.firstFiles[place] = firstFile
    this.firstOtherFiles[place] = firstOtherFile
    this.endFiles[place] = endFile
    this.shortestNames[place] = shortestName
  }
}

/** Which folders' names pass some sieves. It sifts a block of names when the first of them is asked about. */
export class FolderSieve {
  readonly sieves: Sieves
  private readonly outline: Outline
  /** Inverted, so that 0 is a block that is yet to be sifted, or one that all pass. */
  private readonly stopped: Int32Array

  constructor(outline: Outline, sieves: Sieves) {
    this.outline = outline
    this.sieves = sieves
    this.stopped = new Int32Array(outline.labelPage.blocks)
  }

  /** The first of these places that passes, or `to`. */
  next(from: number, to: number): number {
    const { stopped } = this
    const { labels, labelPage } = this.outline
    for (let place = from; place < to; place++) {
      const label = labels[place]
      stopped[label >> 5] ||= ~siftAll(this.sieves, labelPage, label >> 5)
      if ((stopped[label >> 5] & (1 << label)) === 0) return place
    }
    return to
  }
}
