// The row that keeps a short `@` list from being taken for "no such file".
import type { WorkspaceStatus } from '../core/status.ts'
import { type Copy, copyFor } from './copy/index.ts'
import type { ClientContext, Menu, MenuRow, MenuSource } from './host.ts'
import { fetchSessionStatus, isBuilding } from './status-request.ts'

/** styles/menu-hint.css finds this source's rows by its name. */
const SOURCE = 'file-search-hint'
const SHORT_BUILD_MS = 500

export function menuHint({ inputTriggers, sessions, locale }: ClientContext): MenuSource {
  return {
    trigger: '@',
    name: SOURCE,
    order: Number.MAX_SAFE_INTEGER,
    showGroupTitle: false,
    async candidates({ sessionId }, { query, signal }) {
      try {
        await othersSettled(inputTriggers.sessionOf(sessions.scope(sessionId)).menu, signal)
        let status = await fetchSessionStatus(sessionId, signal)
        // The bare `@` starts the build, and its listing is whole without it: a short build is not worth a row.
        if (query === '' && isBuilding(status)) {
          await new Promise((resolve) => setTimeout(resolve, SHORT_BUILD_MS))
          status = await fetchSessionStatus(sessionId, signal)
        }
        return rowsFor(status, copyFor(locale.getSnapshot().active))
      } catch {
        // Superseded by the next keystroke, or the Host is out of reach, which DSH reports itself.
        return []
      }
    },
    onPick: () => 'handled',
  }
}

/** DSH gives Enter to the source that answers first, wherever its rows stand, so this one answers last. */
function othersSettled(menu: Menu, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const check = () => {
      const isPending = menu.getSnapshot().groups.some((group) => group.source !== SOURCE && group.status === 'pending')
      if (isPending && !signal.aborted) return
      unsubscribe()
      resolve()
    }
    const unsubscribe = menu.subscribe(check)
    signal.addEventListener('abort', check)
    check()
  })
}

function rowsFor(status: WorkspaceStatus, { hint }: Copy): MenuRow[] {
  if (status.engine === 'none') {
    const description = hint.causes[status.failure || !status.obstacle ? 'failed' : status.obstacle.reason]
    return [{ name: hint.unavailable, description }]
  }
  return isBuilding(status) ? [{ name: hint.building, description: hint.incomplete }] : []
}
