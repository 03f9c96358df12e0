// A tool's scope in the search thread: a folder whose content is exact as of the call. It is part of the workspace's
// index where that can hold it, and else a walk that is thrown away.
import path from 'node:path'
import { LRUCache } from 'lru-cache'
import pLimit, { type LimitFunction } from 'p-limit'
import { isHiddenWhole } from '../core/hiding.ts'
import { relativeInside } from '../core/paths.ts'
import { rulesAt } from '../core/project.ts'
import { some } from '../core/text.ts'
import { type Folder, isOpen, isOpenProject } from '../engines/embedded/folder.ts'
import { LiveIndex } from '../engines/embedded/live-index.ts'
import { abortable, stoppedAfter } from '../runtime/abortable.ts'
import type { Readers, Setup } from './workspace.ts'
import type { Workspaces } from './workspaces.ts'

const WALK = { maxEntries: 2_000_000, maxMs: 15_000 }
/** Longer than a walk's, since what an index has read is kept. */
const INDEX_MAX_MS = 60_000
/** In one workspace. Each walk may hold over 100 MB. */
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
  /** Reading stopped at a limit. */
  isCut: boolean
  /** Absolute. */
  emptySubmodules: string[]
}

export class Scopes {
  private readonly workspaces: Workspaces
  private readonly readers: Readers
  private readonly turns = new LRUCache<string, LimitFunction>({ max: 64, memoMethod: () => pLimit(WALKS_AT_ONCE) })

  constructor(workspaces: Workspaces, readers: Readers) {
    this.workspaces = workspaces
    this.readers = readers
  }

  async read(request: ScopeRequest, signal: AbortSignal): Promise<Scope> {
    return (
      (await this.indexed(request, signal)) ??
      abortable(
        this.turns.memo(request.setup.rules.root)(() => this.walked(request, signal)),
        signal,
      )
    )
  }

  /** `undefined` when the workspace's index cannot hold the scope. */
  async indexed({ setup, scope, withRest }: ScopeRequest, signal: AbortSignal): Promise<Scope | undefined> {
    const names = relativeInside(setup.rules.root, scope, path)?.split('/').filter(Boolean)
    const { hide, inWorkspace = '' } = rulesAt(setup.rules, scope, path)
    if (!names || setup.holds === 'nothing' || isHiddenWhole(hide, inWorkspace)) return undefined
    return this.workspaces.use(setup, async ({ index }) => {
      const top = names.length === 0 ? index.tree.root : await index.open(names, { signal, readsLast: false })
      if (!top?.route().every(withRest ? isOpen : (folder) => isOpen(folder) && folder.isProject)) return undefined
      const late = await catchUpWithin(INDEX_MAX_MS, signal, (limited) => index.catchUp(top, withRest, limited))
      const folders = top.subtree(withRest ? isOpen : isOpenProject)
      // A walk of the scope alone may reach what a cut index did not.
      if (names.length > 0 && folders.some(({ rare }) => rare.isCut)) return undefined
      return scopeIn(index, folders, late, `${setup.maxEntries} entries (maxIndexEntries)`)
    })
  }

  private async walked({ setup, scope, withRest }: ScopeRequest, signal: AbortSignal): Promise<Scope> {
    const rules = rulesAt(setup.rules, scope, path)
    const index = new LiveIndex(rules, this.readers, Math.min(WALK.maxEntries, setup.maxEntries))
    const top = index.tree.root
    const late = await catchUpWithin(WALK.maxMs, signal, (limited) => index.catchUp(top, withRest, limited))
    const folders = top.subtree(withRest ? isOpen : isOpenProject)
    return scopeIn(index, folders, late, `${index.maxEntries} entries`)
  }
}

const cutAt = (bound: string) =>
  `The search was cut at ${bound}, so deeper folders were not searched: pass a narrower path.`

/** Resolves to a caveat if time ran out. */
async function catchUpWithin(ms: number, signal: AbortSignal, catchUp: (signal: AbortSignal) => Promise<void>) {
  return (
    (await stoppedAfter(ms, (limited) => catchUp(limited).then(() => []), signal)) ?? [cutAt(`${ms / 1000} seconds`)]
  )
}

function scopeIn(index: LiveIndex, folders: readonly Folder[], late: readonly string[], bound: string): Scope {
  const [top] = folders
  const topLength = top.prefix().length
  const naming = (start: string, left: readonly Folder[]) => {
    const paths = left.map((folder) => folder.path().slice(topLength) || 'the folder itself')
    return paths.length > 0 ? [`${start}: ${some(paths, NAMED_AT_MOST)}.`] : []
  }
  const closed = folders.flatMap(({ children }) =>
    children.filter(({ rare }) => rare.isShut && !rare.isVersionControl && !rare.target),
  )
  const cuts = [...late, ...(folders.some(({ rare }) => rare.isCut) ? [cutAt(bound)] : [])]
  const caveats = [
    ...cuts,
    ...naming(
      'Not searched, because unreadable',
      folders.filter(({ rare }) => rare.error),
    ),
    ...naming("The system's own and private folders are searched only when path names one", closed),
  ]
  const emptySubmodules = folders
    .filter(({ rare }) => rare.isEmptySubmodule)
    .map((folder) => path.join(index.rules.root, folder.path()))
  return { index, top, caveats, isCut: cuts.length > 0, emptySubmodules }
}
