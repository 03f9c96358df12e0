import { setMaxListeners } from 'node:events'
import { resolve } from 'node:path'
import { LRUCache } from 'lru-cache'
import { messageOf } from '../core/errors.ts'
import { DEFAULT_SETTINGS, type Settings } from '../core/settings.ts'
import { isVast } from '../disk/closed-folders.ts'
import { Everything } from '../engines/everything/engine.ts'
import { thisMachine } from '../engines/everything/machine.ts'
import { Threads } from '../runtime/threads.ts'
import { complete } from './completion.ts'
import { Engines, setupFor } from './engines.ts'
import { find, findProjectFiles } from './find.ts'
import { searchStatus, workspaceStatus } from './status.ts'
import type { FileSearchOptions, FullFileSearch } from './types.ts'
import { Visits } from './visits.ts'
import type { Readers } from './workspace.ts'

const CAUSES_REMEMBERED = 256

/** The search behind `@`, `find_files` and `fffind`. It starts nothing until it is asked. */
export function createFileSearch(options: FileSearchOptions = {}): FullFileSearch {
  const life = new AbortController()
  setMaxListeners(0, life.signal)
  const causes = new LRUCache<string, true>({ max: CAUSES_REMEMBERED })

  function settings(): Settings {
    const given = Object.entries(options.settings?.() ?? {}).filter(([, value]) => value != null)
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(given) }
  }
  function warn(message: string): void {
    if (life.signal.aborted || causes.has(message)) return
    causes.set(message, true)
    options.warn?.(message)
  }

  const disk: Readers = new Threads('the disk reader', 'reader.cjs')
  const engines = new Engines(options.everything ?? new Everything({ settings, warn }, thisMachine(disk)), warn)
  const { asksAgain = false } = options
  const parts = { engines, visits: new Visits(), settings, isOnDisk: !options.everything, asksAgain }

  async function setupOf(root: string) {
    const now = settings()
    return setupFor(root, now, (await engines.choose(root, now, life.signal)).engine)
  }

  async function noteUse(given: string, text: string): Promise<void> {
    if (!settings().rankRecent) return
    const root = resolve(given)
    const setup = await setupOf(root)
    const used = await engines.thread.call('resolve', { setup, text }, life.signal)
    if (used) parts.visits.use(root).used.set(used, true)
  }

  async function warm(given: string): Promise<void> {
    const root = resolve(given)
    if (isVast(root)) return
    const { rankRecent, ranking } = settings()
    const setup = await setupOf(root)
    await engines.thread.call('warm', { setup, usesHistory: rankRecent && ranking === 'best' }, life.signal)
  }

  return {
    async complete(root, typed, signal = life.signal) {
      try {
        return await complete(parts, resolve(root), typed, signal)
      } catch (error) {
        if (!signal.aborted) warn(`@ completion failed: ${messageOf(error)}`)
        return []
      }
    },
    find: async (workspace, args, signal = life.signal) => find(parts, resolve(workspace), args, signal),
    findProjectFiles: async (root, args, signal = life.signal) => findProjectFiles(parts, resolve(root), args, signal),
    // Both only prepare a keystroke, which reports what is wrong.
    noteUse: (root, used) => noteUse(root, used).catch(() => {}),
    warm: (root) => warm(root).catch(() => {}),
    countHidden: async (root, { folders = [], files = [], rules = [] }, signal = life.signal) =>
      engines.thread.call(
        'countHidden',
        { root: resolve(root), folders, files, rules, followLinks: settings().followLinks },
        signal,
      ),
    workspaceStatus: async (root) => workspaceStatus(parts, resolve(root), life.signal),
    status: (statusOptions = {}) => searchStatus(parts, statusOptions, life.signal),
    async dispose() {
      life.abort(new Error('the file search was disposed'))
      await Promise.all([engines.dispose(), disk.dispose()])
    },
  }
}
