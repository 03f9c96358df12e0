import { PACKAGE_NAME } from '../core/settings.ts'
import type { HiddenCounts, HiddenList, PluginStatus, WorkspaceStatus } from '../core/status.ts'

// Relative to the page, as DSH's own requests are behind a proxy that adds a prefix.
const STATUS_URL = `api/${PACKAGE_NAME}/status`
const PROBE_TIMEOUT_MS = 2000
/** Node refuses a request whose head passes 16 KB. */
const MAX_QUERY_LENGTH = 6000

export type StatusExtra = 'recheck' | `weigh&only=${number}`
export type HiddenCount = { paths: number; isLowerBound: boolean }

/** The workspace of the `current` conversation comes first. */
export function fetchStatus(extra: StatusExtra | undefined, current: string | undefined, signal: AbortSignal) {
  return ask<PluginStatus>([extra, current && new URLSearchParams({ current })], signal)
}

export function fetchSessionStatus(session: string, signal?: AbortSignal, extra?: 'warm'): Promise<WorkspaceStatus> {
  return ask([new URLSearchParams({ session }), extra], signal)
}

/** How many paths each entry hides in that first workspace. */
export async function fetchHiddenCounts(
  list: HiddenList,
  entries: string[],
  current: string | undefined,
  signal: AbortSignal,
) {
  const counts: HiddenCount[] = []
  while (counts.length < entries.length) {
    const query = new URLSearchParams({ current: current ?? '' })
    for (const entry of entries.slice(counts.length)) {
      if (String(query).length < MAX_QUERY_LENGTH) query.append(list, entry)
    }
    const answer = await ask<HiddenCounts>(['hidden', query], signal)
    counts.push(...query.getAll(list).map((_, at) => ({ paths: answer[list][at], isLowerBound: answer.isLowerBound })))
  }
  return counts
}

/** Any answer will do, but that of a proxy whose DSH is gone. */
export function isHostReachable(): Promise<boolean> {
  const answered = fetch(`${STATUS_URL}?session=`, { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) })
  return answered.then(({ status }) => status < 502).catch(() => false)
}

export function within(timeoutMs: number, signal: AbortSignal): AbortSignal {
  return AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)])
}

async function ask<Answer>(parts: (string | URLSearchParams | undefined)[], signal?: AbortSignal): Promise<Answer> {
  const query = parts.filter(Boolean).join('&')
  const response = await fetch(query ? `${STATUS_URL}?${query}` : STATUS_URL, { signal })
  if (!response.ok) throw new Error(`HTTP ${response.status} ${(await response.text()).slice(0, 200)}`.trim())
  return response.json()
}

export function isBuilding(workspace: WorkspaceStatus): boolean {
  return workspace.index?.state === 'building'
}
