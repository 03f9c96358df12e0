import path from 'node:path'
import { LRUCache } from 'lru-cache'
import { folderKey } from '../core/paths.ts'
import type { ProjectRules } from '../core/project.ts'
import { KEPT_IDLE_MS } from '../runtime/resident.ts'
import { type Readers, type Setup, Workspace } from './workspace.ts'

const MAX_WORKSPACES = 64

type Place = Pick<ProjectRules, 'root' | 'inWorkspace'>

/** As the `basePath` of a workspace, a folder has other rules than when it is open itself. */
const keyOf = ({ root, inWorkspace = '' }: Place) => `${folderKey(root, path)}\0${inWorkspace}`

/** The workspaces of the search thread, within a budget of entries. The least recently used goes first. */
export class Workspaces {
  private readonly readers: Readers
  private readonly held = new LRUCache<string, Workspace>({
    max: MAX_WORKSPACES,
    ttl: KEPT_IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: (workspace) => workspace.users === 0 && workspace.close(),
  })

  constructor(readers: Readers) {
    this.readers = readers
  }

  peek(place: Place): Workspace | undefined {
    return this.held.peek(keyOf(place))
  }

  /** Lets go of the rest once Everything answers for it. Only a keystroke knows that: a tool may ask of a part. */
  shrink({ rules, holds }: Setup): void {
    if (holds === 'project' && this.peek(rules)?.holds === 'all') this.held.delete(keyOf(rules))
  }

  /** Runs `work` on the root's workspace, which is made anew when it does not fit the setup or has lost its root. */
  async use<Value>(setup: Setup, work: (workspace: Workspace) => Value | Promise<Value>): Promise<Value> {
    const key = keyOf(setup.rules)
    const known = this.held.get(key)
    const workspace = known && fits(known, setup) ? known : new Workspace(setup, this.readers)
    if (workspace.holds !== 'all') workspace.holds = setup.holds
    this.held.set(key, workspace)
    workspace.users++
    try {
      return await work(workspace)
    } finally {
      if (--workspace.users === 0 && this.held.peek(key) !== workspace) workspace.close()
      this.trim(setup.maxEntries)
    }
  }

  private trim(maxEntries: number): void {
    const entries = () => [...this.held.values()].reduce((sum, { index }) => sum + index.tree.entries, 0)
    while (this.held.size > 1 && entries() > maxEntries) this.held.pop()
  }
}

function fits({ index, holds }: Workspace, setup: Setup): boolean {
  const sameRoot = { ...setup.rules, root: index.rules.root }
  return (
    JSON.stringify(index.rules) === JSON.stringify(sameRoot) &&
    index.maxEntries === setup.maxEntries &&
    (holds === 'nothing' || setup.holds !== 'nothing') &&
    !index.tree.root.rare.error
  )
}
