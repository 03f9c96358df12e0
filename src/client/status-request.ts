import { PACKAGE_NAME } from '../core/settings.ts'
import type { PluginStatus, WorkspaceStatus } from '../core/status.ts'

// Relative to the page, as DSH's own requests are behind a proxy that adds a prefix.
const STATUS_URL = `api/${PACKAGE_NAME}/status`

export type StatusExtra = 'recheck' | 'weigh'

export function fetchStatus(extra: StatusExtra | undefined, signal: AbortSignal): Promise<PluginStatus> {
  return ask(extra ? `?${extra}` : '', signal)
}

export function fetchSessionStatus(session: string, signal: AbortSignal): Promise<WorkspaceStatus> {
  return ask(`?${new URLSearchParams({ session })}`, signal)
}

async function ask<Answer>(query: string, signal: AbortSignal): Promise<Answer> {
  const response = await fetch(STATUS_URL + query, { signal })
  if (!response.ok) throw new Error(`HTTP ${response.status} ${(await response.text()).slice(0, 200)}`.trim())
  return response.json()
}

export function isBuilding(workspace: WorkspaceStatus): boolean {
  return workspace.index?.state === 'building'
}
