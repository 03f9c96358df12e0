import type { Folder } from '../folder.ts';
import { type Scan } from './scan.ts';
/** Names that hold the text, with their exact grades. Returns the folders among them. */
export declare function scanNames(scan: Scan): Folder[];
/** Everything below folders whose own paths hold the text. */
export declare function scanBelow(scan: Scan, tops: readonly Folder[]): void;
/** Paths that hold a text with slashes: its last segment starts a name, and the others end the folders above. */
export declare function scanPartialPaths(scan: Scan): void;
