import type { Narrowing } from './narrowing.ts';
import { type Scan } from './scan.ts';
/**
 * Greedy subsequences of the path. The match through a folder's path is the same for all that is in it, so each
 * folder continues from its parent: `matched` counts characters, and `matchEnd` is where the last of them ended.
 */
export declare function scanSubsequences(scan: Scan, narrowing: Narrowing): void;
