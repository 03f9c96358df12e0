import { type Folder } from './folder.ts';
import type { FolderListing } from './folder-reader.ts';
/**
 * Ends the walk where followed links lead round in a circle. A link behind another link also ends at a folder that
 * is indexed already: a package manager's web of links would otherwise unfold into exponentially many paths.
 */
export declare class LinkCycles {
    private readonly allFolders;
    private readonly links;
    private readonly ended;
    /** Made for the first link behind a link, which most trees never have. */
    private firstWith;
    constructor(allFolders: () => readonly Folder[]);
    noteLink(folder: Folder): void;
    /** Records a folder that was read, and says whether its content is to be left out. */
    endsAt(folder: Folder, { identity }: FolderListing): boolean;
    forget(folder: Folder): void;
    private first;
}
