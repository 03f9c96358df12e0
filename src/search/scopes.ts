// A tool's scope in the search thread: a folder whose content is exact as of the call. It is part of the workspace's
// index where that can hold it, and else a walk that is thrown away.
import path from 'node:path'
import pLimit from 'p-limit'
import { relativeInside } from '../core/paths.ts'
import { some } from '../core/text.ts'
import { type Folder, isOpen, isOpenProject } from '../engines/embedded/folder.ts'
import { LiveIndex } from '../engines/embedded/live-index.ts'
import { abortable } from '../runtime/abortable.ts'
import type { Readers, Setup } from './workspace.ts'
import type { Workspaces } from './workspaces.ts'

const WALK = { maxEntries: 2_000_000, maxMs: 15_000 }
/** Each walk may hold over 100 MB. */
const WALKS_AT_ONCE = 2
const NAMED_AT_MOST = 3

export interface ScopeRequest {
  setup: Setup
  /** Absolute. */
  scope: string
  /** Folders outside the project count too. */
  withRest: boolean
}

export interface Scope {
  index: LiveIndex
  top: Folder
  /** Sentences on what was not read. */
  caveats: string[]
}

export class Scopes {
  private readonly workspaces: Workspaces
  private readonly readers: Readers
  private readonly inTurn = pLimit(WALKS_AT_ONCE)

  constructor(workspaces: Workspaces, readers: Readers) {
    this.workspaces = workspaces
    this.readers = readers
  }

  async read(request: ScopeRequest, signal: AbortSignal): Promise<Scope> {
    return (
      (await this.indexed(request, signal)) ??
      abortable(
        this.inTurn(() => this.walked(request, signal)),
        signal,
      )
    )
  }

  /** `undefined` when the workspace's index cannot hold the scope. */
  async indexed({ setup, scope, withRest }: ScopeRequest, signal: AbortSignal): Promise<Scope | undefined> {
    const names = relativeInside(setup.rules.root, scope, path)?.split('/').filter(Boolean)
    if (!names || setup.holds === 'nothing') return undefined
    return this.workspaces.use(setup, async ({ index }) => {
      const top = names.length === 0 ? index.tree.root : await index.open(names, { signal, readsLast: false })
      if (!top?.route().every(withRest ? isOpen : (folder) => isOpen(folder) && folder.isProject)) return undefined
      await index.catchUp(top, withRest, signal)
      const folders = top.subtree(withRest ? isOpen : isOpenProject)
      // A walk of the scope alone may reach what a cut index did not.
      if (names.length > 0 && folders.some(({ rare }) => rare.isCut)) return undefined
      return { index, top, caveats: caveatsOf(folders, `${setup.maxEntries} entries (maxIndexEntries)`) }
    })
  }

  private async walked({ setup, scope, withRest }: ScopeRequest, signal: AbortSignal): Promise<Scope> {
    const inWorkspace = relativeInside(setup.rules.root, scope, path)
    const rules = { ...setup.rules, root: scope, inWorkspace, hide: inWorkspace === undefined ? [] : setup.rules.hide }
    const index = new LiveIndex(rules, this.readers, Math.min(WALK.maxEntries, setup.maxEntries))
    const top = index.tree.root
    const late = AbortSignal.timeout(WALK.maxMs)
    let isLate = false
    await index.catchUp(top, withRest, AbortSignal.any([signal, late])).catch((error) => {
      if (signal.aborted || !late.aborted) throw error
      isLate = true
    })
    const caveats = caveatsOf(top.subtree(withRest ? isOpen : isOpenProject), `${index.maxEntries} entries`)
    return { index, top, caveats: isLate ? [cutAt(`${WALK.maxMs / 1000} seconds`), ...caveats] : caveats }
  }
}

const cutAt = (bound: string) =>
  `The search was cut at ${bound}, so deeper folders were not searched: pass a narrower path.`

function caveatsOf(folders: readonly Folder[], bound: string): string[] {
  const topLength = folders[0].prefix().length
  const naming = (start: string, left: readonly Folder[]) => {
    const paths = left.map((folder) => folder.path().slice(topLength) || '.')
    return paths.length > 0 ? [`${start}: ${some(paths, NAMED_AT_MOST)}.`] : []
  }
  const closed = folders.flatMap(({ children }) =>
    children.filter(({ rare }) => rare.isShut && !rare.isVersionControl && !rare.target),
  )
  return [
    ...(folders.some(({ rare }) => rare.isCut) ? [cutAt(bound)] : []),
    ...naming(
      'Not searched, because unreadable',
      folders.filter(({ rare }) => rare.error),
    ),
    ...naming("The system's own and private folders are searched only when path names one", closed),
  ]
}
