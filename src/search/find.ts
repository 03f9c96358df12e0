import type { FindPage } from '../core/engine.ts'
import { type Exclusions, nameTest } from '../core/exclusions.ts'
import { type Attempt, attemptsFor } from '../core/finding.ts'
import { exclusionsOf } from '../core/settings.ts'
import type { SearchParts } from './completion.ts'
import { readFindArguments } from './find-arguments.ts'
import type { FindArguments, FindResult } from './types.ts'

type Found = FindPage & Pick<FindResult, 'engine' | 'scope' | 'exclusions'> & { attempt: Attempt }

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
        const exclusions = scope === undefined ? sparing(workspace, call.exclusions) : call.exclusions
        const page = await engine.findFirst({ ...call, exclusions }, signal)
        const missing = deciding === undefined ? await engine.obstacle(workspace, signal) : undefined
        const caveats = missing ? [...page.caveats, `The workspace was not searched: ${missing.message}`] : page.caveats
        return { ...page, caveats, engine: 'everything', scope, exclusions }
      },
      async embedded(engine) {
        const page = await engine.findFirst(call, signal)
        return { ...page, engine: 'embedded', scope: scope ?? workspace, exclusions: call.exclusions }
      },
    },
    signal,
  )
  return { ...found, query: attempt.text, reading: attempt.reading, offset }
}

/** For a search of whole drives: without the entries that would hide the workspace itself, as `Temp` might. */
function sparing(workspace: string, exclusions: Exclusions): Exclusions {
  const names = workspace.split(/[\\/]/).filter(Boolean)
  const spares = (entry: string) => !names.some(nameTest([entry]))
  const { prunedFolders, filteredFolders } = exclusions
  return { ...exclusions, prunedFolders: prunedFolders.filter(spares), filteredFolders: filteredFolders.filter(spares) }
}
