import { type LinkRules } from '../runtime/links.ts';
import type { Folder } from './folder.ts';
import type { FolderReader } from './folder-reader.ts';
import type { Tree } from './tree.ts';
/** The folders that must be read again, parents first. One `stat` for each folder; no watches. */
export declare function changedFolders(tree: Tree, reader: FolderReader, linkRules: LinkRules): Promise<Folder[]>;
