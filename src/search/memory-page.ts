// `find_files` in the search thread, from an index or a walk.
import path from 'node:path'
import type { FindCall } from '../core/engine.ts'
import { firstFound } from '../core/finding.ts'
import { find, type TreeFindRequest } from '../engines/embedded/find.ts'
import { MAX_COMPARED } from './lag.ts'
import { type PackedPage, type Page, packed } from './packed-page.ts'
import type { Scope, ScopeRequest } from './scopes.ts'
import { MAX_SORTED, type SortRequest, sortedPage } from './sorting.ts'
import type { Readers } from './workspace.ts'

export interface MemoryRequest extends Omit<ScopeRequest, 'withRest'> {
  call: FindCall
  sort?: SortRequest['sort']
}

export async function memoryPage(request: MemoryRequest, read: Scope, readers: Readers, signal: AbortSignal) {
  const { call, sort } = request
  if (!sort) return matchesIn(read, request, call, signal)
  const all = await matchesIn(read, request, { offset: 0, limit: MAX_SORTED }, signal)
  return { ...all, ...(await sortedPage({ ...call, ...all, sort }, readers, signal)) }
}

/** The whole answer if the call's scope holds only the project, or else the matches to hold Everything's answer to. */
export async function projectPage(
  request: MemoryRequest,
  read: Scope | undefined,
  readers: Readers,
  signal: AbortSignal,
): Promise<{ whole?: Page; part?: PackedPage }> {
  const { call, sort, scope } = request
  // In an ignored folder the project has nothing, and the disk alone decides.
  if (!read) return { part: { texts: [], total: 0, caveats: [], attempt: call.attempts[0] } }
  if (scope === call.scope && read.caveats.length === 0 && read.index.otherTops(read.top).length === 0)
    return { whole: await memoryPage(request, read, readers, signal) }
  // What the index happens to hold of ignored folders has not been checked.
  const range = { offset: 0, limit: sort ? MAX_SORTED : MAX_COMPARED, keepsToProject: true }
  return { part: await packed(await matchesIn(read, request, range, signal), signal) }
}

async function matchesIn(
  { index, top, caveats, isCut, emptySubmodules }: Scope,
  { call, scope }: MemoryRequest,
  { offset, limit, keepsToProject }: Pick<TreeFindRequest, 'offset' | 'limit' | 'keepsToProject'>,
  signal: AbortSignal,
): Promise<Page> {
  const found = await firstFound(call.attempts, (attempt) =>
    find(index.tree, top, { ...call, ...attempt, offset, limit, keepsToProject }, signal),
  )
  return {
    ...found,
    caveats,
    ...(isCut && { isLowerBound: true }),
    ...(emptySubmodules.length > 0 && { emptySubmodules }),
    entries: found.entries.map((entry) => ({ ...entry, path: path.join(scope, entry.path) })),
  }
}
