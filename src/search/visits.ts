import path from 'node:path'
import { LRUCache } from 'lru-cache'
import { folderKey } from '../core/paths.ts'
import type { WorkspaceStatus } from '../core/status.ts'

const PATHS_KEPT = 200
const WORKSPACES_KEPT = 64

/** What DSH's own thread remembers of a workspace. It outlives the index, and is never written to disk. */
export interface Visit {
  root: string
  /** The paths used in its conversations. */
  used: LRUCache<string, true>
  lastTyped?: string
  lastAnswer?: WorkspaceStatus['lastAnswer']
  /** When that answer was given, if it was partial. */
  partialAt?: number
  /** Everything failed its last search here, so all is held in memory until it answers again. */
  isFallenBack?: boolean
}

export class Visits {
  private readonly known = new LRUCache<string, Visit>({ max: WORKSPACES_KEPT })

  /** The latest first. */
  get roots(): string[] {
    return [...this.known.values()].map(({ root }) => root)
  }

  peek(root: string): Visit | undefined {
    return this.known.peek(folderKey(root, path))
  }

  use(root: string): Visit {
    const key = folderKey(root, path)
    const visit = this.known.get(key) ?? { root, used: new LRUCache<string, true>({ max: PATHS_KEPT }) }
    this.known.set(key, visit)
    return visit
  }
}
