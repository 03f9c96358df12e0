import type { PlatformPath } from 'node:path';
/** `target` relative to `root`, with `/`: empty for the root itself, `undefined` outside it. */
export declare function relativeInside(root: string, target: string, flavour: PlatformPath): string | undefined;
/** `\\?\C:\a`, as Rust's and some of Windows's tools print it, is `C:\a`. */
export declare function withoutDevicePrefix(path: string): string;
/** One key for every spelling of a folder that the system takes for the same. */
export declare function folderKey(folder: string, flavour: PlatformPath): string;
/** The last part of a path with `/`. */
export declare function lastName(path: string): string;
/** The extensions that people type. None of one letter, which is as likely the start of a word. */
export declare const EXTENSION: RegExp;
