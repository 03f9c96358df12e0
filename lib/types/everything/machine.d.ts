import { type PlatformPath } from 'node:path';
import type { EntryKind } from '../core/engine.ts';
import { type StartPeer } from '../runtime/peers.ts';
import { type RunEs } from './es-process.ts';
/** None of these rejects: what cannot be read is not there. */
export interface Disk {
    kindOf(path: string): Promise<EntryKind | undefined>;
    /** Through links, junctions and `subst` drives. */
    realPath(path: string): Promise<string | undefined>;
    /** A linked folder, or a link that leads outside `root` or nowhere. */
    isUnfollowedLink(path: string, root: string): Promise<boolean>;
}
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
}
export declare function thisMachine(): Machine;
