import path from 'node:path'
import { folderKey } from '../core/paths.ts'
import type { SearchStatus, WorkspaceStatus } from '../core/status.ts'
import type { SearchParts } from './completion.ts'
import { choiceGiven, exclusionsIn, settingAgainstEverything, setupFor } from './engines.ts'
import type { StatusOptions } from './types.ts'

const WORKSPACES_REPORTED = 16

export async function workspaceStatus(parts: SearchParts, root: string, signal: AbortSignal): Promise<WorkspaceStatus> {
  const { engines } = parts
  const choice = await engines.choose(root, parts.settings(), signal)
  const { index, failure } = await engines.held(root)
  const lacking = choice.engine === 'embedded' ? undefined : engines.everything.lacking?.(root)
  const { lastAnswer } = parts.visits.peek(root) ?? {}
  return { root, ...choice, engine: failure ? 'none' : choice.engine, failure, lacking, index, lastAnswer }
}

export async function searchStatus(
  parts: SearchParts,
  options: StatusOptions,
  signal: AbortSignal,
): Promise<SearchStatus> {
  const settings = parts.settings()
  const everything = await parts.engines.everything.status(options.recheck ?? false)
  const named = (options.roots ?? []).map((root) => path.resolve(root))
  const roots = new Map([...named, ...parts.visits.roots].map((root) => [folderKey(root, path), root]))
  const workspaces: WorkspaceStatus[] = []
  for (const root of [...roots.values()].slice(0, WORKSPACES_REPORTED)) {
    const isWanted = options.weigh && (options.only ?? workspaces.length) === workspaces.length
    // A cut index fills the whole budget, so counting another workspace would drop it.
    const weights = isWanted && !workspaces[0]?.index?.isCut ? await weigh(parts, root, signal) : undefined
    workspaces.push({ ...(await workspaceStatus(parts, root, signal)), weights })
  }
  return {
    isWindows: process.platform === 'win32',
    engine: choiceGiven(everything.obstacle, settings).engine,
    embeddedBy: settingAgainstEverything(settings),
    everything,
    workspaces,
  }
}

/** A root that cannot be counted has no weights; its status says why. */
async function weigh(parts: SearchParts, root: string, signal: AbortSignal): Promise<WorkspaceStatus['weights']> {
  const { engines } = parts
  const settings = parts.settings()
  const everything = () => engines.everything.weigh(root, exclusionsIn(root, settings), signal)
  const embedded = () => engines.thread.call('weigh', setupFor(root, settings, 'embedded'), signal)
  const choice = await engines.choose(root, settings, signal)
  return engines.ask(choice, settings, { everything, embedded }, signal).catch(() => undefined)
}
