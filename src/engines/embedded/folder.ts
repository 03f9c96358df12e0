import type { Standing } from '../../core/project.ts'
import type { Context } from '../../disk/project.ts'
import { STALE } from '../../disk/stamp.ts'
import { EMPTY_PAGE } from './page.ts'

/** What few folders have. */
export interface Rarities {
  /** For a followed link: where it leads. */
  target?: string
  /** Its content is read and searched only when it is typed: version control, a private folder, a link that ends. */
  isShut?: boolean
  /** It is shut, and is no row either. */
  isVersionControl?: boolean
  /** Its content did not all fit in the index. */
  isCut?: boolean
  /** It turned out to be a nested worktree. */
  isWorktree?: boolean
  isEmptySubmodule?: boolean
  /** The system's code, when it could not be read. */
  error?: string
  watched?: string[]
}

export const NEVER_READ = -1
export const NO_RARITIES: Readonly<Rarities> = {}
const NO_CHILDREN: readonly Folder[] = []

/** A node of the index. Its files are a range of a page, with those that are ignored at its end. */
export class Folder {
  readonly parent: Folder | undefined
  readonly spelled: string
  /** As its parent has it; `excluded` once it is gone. */
  standing: Standing
  /** For its entries. */
  context: Context | undefined
  rare = NO_RARITIES
  children = NO_CHILDREN
  stamp = STALE
  /** Of its files' names, so that reading it again need not replace them. */
  digest = 0
  /** When the reading that it holds was asked for, in whole milliseconds. */
  readAt = NEVER_READ

  page = EMPTY_PAGE
  firstFile = 0
  firstOtherFile = 0
  endFile = 0
  shortestName = 0
  /** In the tree's outline. */
  place = 0

  constructor(parent: Folder | undefined, name: string, standing: Standing) {
    this.parent = parent
    this.spelled = name
    this.standing = standing
  }

  get isProject(): boolean {
    return this.standing === 'project' && !this.rare.isWorktree
  }

  /** The relative path with a closing slash; empty for the root. */
  prefix(): string {
    return this.parent ? `${this.parent.prefix()}${this.spelled}/` : ''
  }

  path(): string {
    return this.prefix().slice(0, -1)
  }

  /** The folders from below the root down to this one. */
  route(): Folder[] {
    return this.parent ? [...this.parent.route(), this] : []
  }

  note(rarities: Rarities): void {
    const all = Object.entries({ ...this.rare, ...rarities }).filter(([, value]) => value)
    this.rare = all.length > 0 ? Object.fromEntries(all) : NO_RARITIES
  }

  /** This folder and those below it that `enters` lets in, shallowest first. */
  subtree(enters: (folder: Folder) => boolean = () => true): Folder[] {
    const folders: Folder[] = [this]
    for (const folder of folders) for (const child of folder.children) if (enters(child)) folders.push(child)
    return folders
  }
}

export const isOpen = (folder: Folder) => !folder.rare.isShut
export const isOpenProject = (folder: Folder) => !folder.rare.isShut && folder.standing === 'project'
