// The process in which fff's native code runs.
import { serve } from '../runtime/serve.ts'
import { find } from './find.ts'
import { grep } from './grep.ts'
import { FinderPool } from './pool.ts'
import type { Call } from './scope.ts'
import type { HelperApi, SearchRequest } from './types.ts'

const pool = new FinderPool()

function callOf(request: SearchRequest, depth: Call['depth'], signal: AbortSignal): Call {
  const { scanTimeoutMs, deadline } = request
  return { pool, request, depth, patience: { startedAt: Date.now(), scanTimeoutMs, deadline, signal } }
}

serve({
  find: (request, signal) => find(request, callOf(request, 'names', signal)),
  grep: (request, signal) => grep(request, callOf(request, 'contents', signal)),
} satisfies HelperApi)
