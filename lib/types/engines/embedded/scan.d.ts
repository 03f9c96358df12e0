import type { Candidate, Order } from '../../core/ranking/order.ts';
import type { Work } from '../../core/ranking/work.ts';
import type { Folder } from './folder.ts';
import type { Tree } from './tree.ts';
export interface Reach {
    /** Its entries are searched, even if it is shut. */
    top: Folder;
    below: 'nothing' | 'project' | 'all';
    /** Only files of the project, for a tool. */
    isProjectFiles?: boolean;
    /** An earlier scan has offered its files. */
    searched?: Folder;
    work?: Work;
    /** Asked once the project has been searched. */
    skipsRest?(): boolean;
}
export declare function scan(tree: Tree, order: Order, reach: Reach, signal: AbortSignal): Promise<void>;
/** The name of a folder's file, in any case and Unicode form. The exact name wins. */
export declare function fileLike({ page, firstFile, endFile }: Folder, name: string): string | undefined;
/** A folder's own entries. */
export declare function entriesOf(folder: Folder): Generator<Candidate>;
