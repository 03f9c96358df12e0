import type { RunEs } from './es-process.ts';
/** Runs es.exe from a thread of its own, since a reader may be busy with the disk. */
export declare function esThread(): {
    runEs: RunEs;
    dispose(): Promise<void>;
};
