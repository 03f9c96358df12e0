import { type PlatformPath } from 'node:path';
import type { Disk } from '../../disk/disk-methods.ts';
import { type StartPeer } from '../../runtime/peers.ts';
import type { RunEs } from './es-process.ts';
/** All that the engine takes from the computer, so that the rules of Windows can be tested on any. */
export interface Machine {
    isWindows: boolean;
    path: PlatformPath;
    /** The value of PATH. */
    searchPath(): string;
    bundledClient(): string;
    disk: Disk;
    runEs: RunEs;
    startIpcHelper: StartPeer;
    /** Ends what `runEs` has started for itself. */
    dispose?(): Promise<void>;
}
export declare function thisMachine(disk: Disk): Machine;
