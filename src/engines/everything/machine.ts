import path, { type PlatformPath } from 'node:path'
import type { Disk } from '../../disk/disk-methods.ts'
import { libPath } from '../../runtime/lib-path.ts'
import { processPeer, type StartPeer } from '../../runtime/peers.ts'
import type { RunEs } from './es-process.ts'
import { esThread } from './es-thread.ts'

/** All that the engine takes from the computer, so that the rules of Windows can be tested on any. */
export interface Machine {
  isWindows: boolean
  path: PlatformPath
  /** The value of PATH. */
  searchPath(): string
  bundledClient(): string
  disk: Disk
  runEs: RunEs
  startIpcHelper: StartPeer
  /** Ends what `runEs` has started for itself. */
  dispose?(): Promise<void>
}

export function thisMachine(disk: Disk): Machine {
  // Looked up on use: a file that a virus scanner took away must not stop DSH from booting.
  const helper = () => libPath('everything-ipc.cjs')
  return {
    isWindows: process.platform === 'win32',
    path,
    searchPath: () => process.env.PATH ?? '',
    bundledClient: () => path.join(helper(), '..', '..', 'bin', 'es.exe'),
    disk,
    ...esThread(),
    startIpcHelper: (events) => processPeer(helper())(events),
  }
}
