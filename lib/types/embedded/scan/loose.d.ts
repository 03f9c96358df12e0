import type { Pattern } from '../../core/query.ts';
import type { Folder } from '../folder.ts';
import { type Scan } from './scan.ts';
/** Words, patterns and pinyin. */
export declare function scanLoose(scan: Scan, chineseFolders: Iterable<Folder>): void;
/** Entries that the pattern matches, with their exact grades. A folder's `matched` is the letters of its path. */
export declare function scanPattern(scan: Scan, pattern: Pattern): void;
