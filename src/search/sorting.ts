// `find_files` by time or size. No index holds those, so each match is looked at on disk.
import type { FindCall, FoundEntry } from '../core/engine.ts'
import { compareCodeUnits } from '../core/text.ts'
import { laneOf } from '../disk/lanes.ts'
import type { FindArguments } from './types.ts'
import type { Readers } from './workspace.ts'

export const MAX_SORTED = 200_000
const STATUS_BATCH = 4000

export interface SortRequest extends Pick<FindCall, 'workspace' | 'scope' | 'offset' | 'limit'> {
  entries: FoundEntry[]
  total: number
  caveats: string[]
  sort: Exclude<FindArguments['sort'], 'name' | undefined>
}

export async function sortedPage(request: SortRequest, readers: Readers, signal: AbortSignal) {
  const { workspace, scope, entries, total, sort, offset, limit } = request
  const lane = laneOf(workspace, scope ?? '/')
  for (let start = 0; start < entries.length; start += STATUS_BATCH) {
    const batch = entries.slice(start, start + STATUS_BATCH)
    const paths = batch.map((entry) => entry.path)
    for (const [at, status] of (await readers.call(lane, 'statuses', paths, signal)).entries()) {
      Object.assign(batch[at], { modified: status?.modified, size: status?.kind === 'file' ? status.size : undefined })
    }
  }
  const field = sort === 'newest' ? 'modified' : 'size'
  entries.sort((left, right) => (right[field] ?? -1) - (left[field] ?? -1) || compareCodeUnits(left.path, right.path))
  const cut = `Only ${entries.length} of the ${total} matches were sorted, so the ${sort} may be missing: pass a narrower path or query.`
  return {
    entries: entries.slice(offset, offset + limit),
    caveats: [...request.caveats, ...(entries.length < total ? [cut] : [])],
  }
}
