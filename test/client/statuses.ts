// Answers of the status route, for the states that a test machine cannot be put in.
import type { IndexStatus, PluginStatus, Unavailable, WorkspaceStatus } from '../../src/core/status.ts'

export const BUNDLED_ES = String.raw`C:\Users\me\.dsh\profiles\web\node_modules\dsh-at-file-everything\bin\es.exe`
export const PATH_ES = String.raw`C:\Program Files\Everything\es.exe`

export const obstacle = (reason: Unavailable['reason']): Unavailable => ({ reason, message: `Cause: ${reason}` })

export function index(change: Partial<IndexStatus> = {}): IndexStatus {
  const counts = { entries: 152_340, bytes: 6_200_000, foldersRead: 7500, foldersQueued: 0 }
  return { state: 'ready', ...counts, unreadableCount: 0, unreadable: [], isCut: false, ...change }
}

export function workspace(change: Partial<WorkspaceStatus> = {}): WorkspaceStatus {
  return { root: String.raw`D:\Projects\SkyRunner`, engine: 'everything', ...change }
}

/** Windows, with Everything answering. */
export function windows(change: Partial<PluginStatus> = {}): PluginStatus {
  return {
    isWindows: true,
    engine: 'everything',
    everything: {
      version: '1.4.1.928',
      instance: '',
      transport: 'ipc',
      candidates: [
        { path: PATH_ES, source: 'path', state: 'in-effect', version: '1.1.0.30' },
        { path: BUNDLED_ES, source: 'bundled', state: 'untried' },
      ],
    },
    workspaces: [],
    ...change,
  }
}

/** Windows, with the embedded index standing in for Everything. */
export function windowsWithout(reason: Unavailable['reason'], change: Partial<PluginStatus> = {}): PluginStatus {
  return windows({ engine: 'embedded', everything: { obstacle: obstacle(reason), candidates: [] }, ...change })
}
