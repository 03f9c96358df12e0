import { type FolderReader, type Listing, type Subfolder } from './folder-reader.ts';
import type { Place } from './project.ts';
export interface Visited<Node> {
    /** How many of the batch were dealt with, from its start. The rest are handed over again. */
    done: number;
    next: readonly Node[];
}
export declare function walk<Node>(tops: readonly Node[], visit: (batch: Node[]) => Promise<Visited<Node>>, { width, signal }?: {
    width?: number;
    signal?: AbortSignal;
}): Promise<void>;
/** Maps the start of a batch, for as long as one slice lasts. */
export declare function mapSlice<Item, Value>(batch: readonly Item[], map: (item: Item) => Value): Value[];
/** Is given each batch before it is visited, and may do a part of that work elsewhere. */
type Prepare<Item> = (batch: readonly Item[], signal?: AbortSignal) => Promise<unknown>;
/** Walks inside this thread. `take` is given each listing, and picks the subfolders to enter. */
export declare function walkHere(reader: FolderReader & {
    fetch?: Prepare<Place>;
}, top: Place, take: (listing: Listing) => readonly Subfolder[], signal?: AbortSignal): Promise<void>;
/** Visits each item, and each list of items that a visit returns, inside this thread. */
export declare function inSlices<Item>(items: readonly Item[], visit: (item: Item) => unknown, signal?: AbortSignal, prepare?: Prepare<Item>): Promise<void>;
export {};
