import type { FindPage } from '../core/engine.ts'
import { type Attempt, attemptsFor } from '../core/finding.ts'
import { exclusionsOf } from '../core/settings.ts'
import type { SearchParts } from './completion.ts'
import { readFindArguments } from './find-arguments.ts'
import type { FindArguments, FindResult } from './types.ts'

type Found = FindPage & Pick<FindResult, 'engine' | 'scope'> & { attempt: Attempt }

/** Answers `find_files`. */
export async function find(
  parts: SearchParts,
  workspace: string,
  args: FindArguments,
  signal: AbortSignal,
): Promise<FindResult> {
  const { engines } = parts
  const settings = parts.settings()
  const { text, scope, kind, offset, limit } = await readFindArguments(workspace, args, settings, signal)
  const call = {
    workspace,
    scope,
    kind,
    offset,
    limit,
    exclusions: exclusionsOf(settings),
    attempts: attemptsFor(text),
  }
  parts.workspaces.use(workspace)

  // Under `auto`, a workspace that Everything lacks is worth more than the drives that it has.
  const deciding = scope ?? (settings.engine === 'everything' ? undefined : workspace)
  const { attempt, ...found } = await engines.ask<Found>(
    deciding,
    {
      async everything(engine) {
        const page = await engine.findFirst(call, signal)
        const missing = deciding === undefined ? await engine.obstacle(workspace, signal) : undefined
        const caveats = missing ? [...page.caveats, `The workspace was not searched: ${missing.message}`] : page.caveats
        return { ...page, caveats, engine: 'everything', scope }
      },
      async embedded(engine) {
        return { ...(await engine.findFirst(call, signal)), engine: 'embedded', scope: scope ?? workspace }
      },
    },
    signal,
  )
  return { ...found, query: attempt.text, reading: attempt.reading, offset, exclusions: call.exclusions }
}
