import path from 'node:path'
import type { CompletionRequest, Entry } from '../core/engine.ts'
import { exclusionTest } from '../core/exclusions.ts'
import { folderKey } from '../core/paths.ts'
import { BestRows, compareRows, grader, type Row } from '../core/ranking.ts'

const PATHS_KEPT = 200
const WORKSPACES_KEPT = 64

/** The paths lately used in one workspace. They live in memory only. */
export class RecentPaths {
  private readonly used = new Map<string, Entry & { recency: number }>()
  private clock = 0

  note(entry: Entry): void {
    setLatest(this.used, entry.path, { ...entry, recency: ++this.clock }, PATHS_KEPT)
  }

  recency(path: string): number {
    return this.used.get(path)?.recency ?? 0
  }

  /**
   * Lets used paths win ties. The best rows with history are among the best without it and the used paths, so the
   * engines need not know of history. A path that the engine did not give is shown only if it still exists.
   */
  async promote(
    rows: readonly Row[],
    request: CompletionRequest,
    exists: (entry: Entry) => Promise<boolean>,
  ): Promise<Row[]> {
    const best = new BestRows(request.limit)
    for (const row of rows) best.offer({ ...row, recency: this.recency(row.path) })
    const grade = grader(request.query, request)
    const isExcluded = exclusionTest(request.exclusions)
    const given = new Set(rows.map((row) => row.path))
    for (const used of [...this.used.values()].reverse()) {
      const graded = given.has(used.path) ? undefined : grade(used)
      const row = graded && { ...graded, recency: used.recency }
      if (!row || (best.last && compareRows(row, best.last) > 0) || isExcluded(row)) continue
      if (await exists(row)) best.offer(row)
    }
    return best.rows
  }
}

/** The workspaces in use, with their histories. */
export class Workspaces {
  private readonly known = new Map<string, { root: string; recent: RecentPaths }>()

  /** The latest first. */
  get roots(): string[] {
    return [...this.known.values()].map(({ root }) => root).reverse()
  }

  use(root: string): RecentPaths {
    const key = folderKey(root, path)
    const workspace = this.known.get(key) ?? { root, recent: new RecentPaths() }
    setLatest(this.known, key, workspace, WORKSPACES_KEPT)
    return workspace.recent
  }
}

function setLatest<Value>(map: Map<string, Value>, key: string, value: Value, kept: number): void {
  map.delete(key)
  map.set(key, value)
  for (const oldest of map.keys()) {
    if (map.size <= kept) return
    map.delete(oldest)
  }
}
