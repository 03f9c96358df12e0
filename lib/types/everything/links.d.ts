import type { Entry } from '../core/engine.ts';
import type { Machine } from './machine.ts';
/**
 * Everything lists a link like any file or folder. Its `attrib:` would read every match from the disk, and takes cloud
 * files for links, so only the rows about to be shown are looked at here.
 */
export declare class Links {
    private readonly machine;
    private readonly root;
    private readonly looks;
    private readonly hidden;
    private since;
    constructor(machine: Machine, root: string);
    /** Whether this path was found to be a linked folder, or a link that leads outside or nowhere. */
    has(path: string): boolean;
    forgetIfOld(): void;
    lookAt(entries: readonly Entry[]): Promise<void>;
    private look;
}
