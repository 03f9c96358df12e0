import { SearchError } from '../core/errors.ts'
import { libPath } from '../runtime/lib-path.ts'
import { threadPeer } from '../runtime/peers.ts'
import { Resident } from '../runtime/resident.ts'
import type { GlobDiskMethods } from './glob-disk.entry.ts'

const IDLE_MS = 10 * 60_000

export interface DiskThread {
  worker: Resident<GlobDiskMethods>
  /** The searches that last met few folders. This only picks the quickest way to list them. */
  smallSearches: Set<string>
  idleTimer: NodeJS.Timeout
}

/** A thread for each workspace that `glob` is used in, so that a stalled disk holds up neither DSH nor the others. */
export class DiskThreads {
  private readonly threads = new Map<string, DiskThread>()
  private isDisposed = false

  /** Ask again for each call: a thread that was kept would start anew after `dispose`. */
  of(workspace: string): DiskThread {
    if (this.isDisposed) throw new SearchError('ENGINE_UNAVAILABLE', 'the plugin was unloaded')
    const thread = this.threads.get(workspace) ?? {
      worker: new Resident({ name: "glob's thread", start: threadPeer(libPath('glob-disk.js'), {}) }),
      smallSearches: new Set(),
      idleTimer: setTimeout(() => this.drop(workspace), IDLE_MS).unref(),
    }
    this.threads.set(workspace, thread)
    thread.idleTimer.refresh()
    return thread
  }

  async dispose(): Promise<void> {
    this.isDisposed = true
    await Promise.all([...this.threads.keys()].map((workspace) => this.drop(workspace)))
  }

  private async drop(workspace: string): Promise<void> {
    const thread = this.threads.get(workspace)
    this.threads.delete(workspace)
    clearTimeout(thread?.idleTimer)
    await thread?.worker.stop()
  }
}
