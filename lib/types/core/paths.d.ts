import type { PlatformPath } from 'node:path';
/** `target` relative to `root`, with `/`: empty for the root itself, `undefined` outside it. */
export declare function relativeInside(root: string, target: string, flavour: PlatformPath): string | undefined;
/** One key for every spelling of a folder that the system takes for the same. */
export declare function folderKey(folder: string, flavour: PlatformPath): string;
/** The last part of a path with `/`. */
export declare function lastName(path: string): string;
