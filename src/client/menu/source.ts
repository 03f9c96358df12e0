// Our source in the `@` menu. The files come from DSH's own source; this one says when they are not all, and asks again.
import type { WorkspaceStatus } from '../../core/status.ts'
import { type Copy, copyFor } from '../copy/index.ts'
import { type ClientContext, type MenuRow, type MenuSource, openSessionIn } from '../host.ts'
import { fetchSessionStatus, isBuilding, within } from '../status-request.ts'
import { HINT_SOURCE, OpenMenu } from './open-menu.ts'

/** Enter is held until this source has answered, so a Host that hangs is soon given up. */
const STATUS_TIMEOUT_MS = 3000
const WARM_DELAYS_MS = [0, 300, 1000, 3000]

export function menuSource({ inputTriggers, sessions, locale }: ClientContext): MenuSource {
  return {
    trigger: '@',
    name: HINT_SOURCE,
    order: Number.MAX_SAFE_INTEGER,
    showGroupTitle: false,
    warm: ({ sessionId }) => void warm(sessionId),
    async candidates({ sessionId }, { signal }) {
      try {
        const menu = new OpenMenu(inputTriggers.sessionOf(sessions.scope(sessionId)), signal)
        await menu.othersAnswered()
        const status = await fetchSessionStatus(sessionId, within(STATUS_TIMEOUT_MS, signal)).catch((error) => {
          // A Host that is this busy is likely still indexing.
          if (error.name === 'TimeoutError') menu.askAgainSoon()
          throw error
        })
        const row = hintFor(status, menu.isWanting, copyFor(locale.getSnapshot().active).hint)
        if (row?.isPassing || status.lastAnswer?.isPartial) menu.askAgainSoon()
        return row ? [row] : []
      } catch {
        // Superseded by the next keystroke, or the Host is out of reach, which DSH reports itself.
        return []
      }
    },
    onPick: () => 'handled',
  }
}

/** People come back from their editor. What they changed there is read now, so that the first row need not move later. */
export function warmOnReturn({ sessions }: ClientContext): () => void {
  function onFocus(): void {
    const sessionId = openSessionIn(sessions.list?.getSnapshot())
    if (sessionId) fetchSessionStatus(sessionId, undefined, 'warm').catch(() => {})
  }
  window.addEventListener('focus', onFocus)
  return () => window.removeEventListener('focus', onFocus)
}

/** The Host takes a moment to resume an old conversation. Should every try fail, the first `@` starts the index. */
async function warm(sessionId: string): Promise<void> {
  for (const delayMs of WARM_DELAYS_MS) {
    await new Promise((resolve) => setTimeout(resolve, delayMs))
    if (await fetchSessionStatus(sessionId, undefined, 'warm').catch(() => undefined)) return
  }
}

function hintFor(status: WorkspaceStatus, isWanting: boolean, copy: Copy['hint']): MenuRow | undefined {
  const { engine, failure, obstacle, lastAnswer, index } = status
  if (engine === 'none') {
    const cause = failure || !obstacle || obstacle.cause ? 'failed' : obstacle.reason
    return { name: copy.unavailable, description: copy.causes[cause], isPassing: cause === 'loading' }
  }
  if (lastAnswer?.isFailed) return copy.failed
  // The first answer after any pause is partial for a moment, which is not worth a row.
  if (lastAnswer?.isPartial && (isWanting || isBuilding(status))) return { ...copy.building, isPassing: true }
  if (lastAnswer?.isListingCut) return copy.listingCut
  return index?.isCut ? copy.indexCut : undefined
}
