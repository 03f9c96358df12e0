// The process in which fff's native code runs.
import { rmSync } from 'node:fs'
import { serve } from '../runtime/serve.ts'
import { find } from './find.ts'
import { grep } from './grep.ts'
import { FinderPool } from './pool.ts'
import type { Call } from './scope.ts'
import type { HelperApi, SearchRequest } from './types.ts'

const pool = new FinderPool()
const underWay = new Set<SearchRequest>()

function method<Request extends SearchRequest, Answer>(
  search: (request: Request, call: Call) => Promise<Answer>,
  depth: Call['depth'],
) {
  return (request: Request, signal: AbortSignal) => {
    const { scanTimeoutMs, deadline } = request
    underWay.add(request)
    const patience = { startedAt: Date.now(), scanTimeoutMs, deadline, signal }
    return search(request, { pool, request, depth, patience }).finally(() => {
      removeScratch(request)
      underWay.delete(request)
    })
  }
}

/** DSH does this too, for when the helper dies. This is for when DSH does, or has stopped waiting. */
function removeScratch({ scratch }: SearchRequest): void {
  try {
    rmSync(scratch, { recursive: true, force: true })
  } catch {}
}

process.on('disconnect', () => underWay.forEach(removeScratch))
serve({ find: method(find, 'names'), grep: method(grep, 'contents') } satisfies HelperApi)
