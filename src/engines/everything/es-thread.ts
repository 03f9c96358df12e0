// Windows holds the thread that starts a process until the process is made, and a virus scanner makes that long.
import { abortable, within } from '../../runtime/abortable.ts'
import { Threads } from '../../runtime/threads.ts'
import type { RunEs } from './es-process.ts'
import type { EsMethods } from './everything-es.entry.ts'

/** A client on a stalled share cannot be killed before it has started. */
const KILL_WAIT_MS = 2000

/** Runs es.exe from a thread of its own, since a reader may be busy with the disk. */
export function esThread(): { runEs: RunEs; dispose(): Promise<void> } {
  const threads = new Threads<EsMethods>('the runner of es.exe', 'everything-es.cjs')
  return {
    async runEs(path, commandLine, signal) {
      const run = threads.run('clients', 'run', { path, commandLine }, signal)
      try {
        const { exitCode, stdout } = await abortable(run, signal)
        return { exitCode, stdout: Buffer.from(stdout) }
      } finally {
        await within(KILL_WAIT_MS, Promise.allSettled([run]))
      }
    },
    dispose: () => threads.dispose(),
  }
}
