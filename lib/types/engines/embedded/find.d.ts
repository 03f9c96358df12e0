import type { Entry, FindRequest } from '../../core/engine.ts';
import type { Folder } from './folder.ts';
import type { Tree } from './tree.ts';
export interface TreeFindRequest extends Pick<FindRequest, 'query' | 'reading' | 'kind' | 'offset' | 'limit'> {
    /** Folders outside the project are listed, but not entered. */
    keepsToProject?: boolean;
}
/** A page of the matches below `scope`, relative to it. In each group: the project first, and shallow paths first. */
export declare function find(tree: Tree, scope: Folder, request: TreeFindRequest, signal: AbortSignal): Promise<{
    entries: Entry[];
    total: number;
}>;
