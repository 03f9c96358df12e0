import type { Query } from '../../core/query.ts';
import { type BAND, type MatchKind } from '../../core/ranking.ts';
import { type Folder } from '../folder.ts';
/** Folders with these flags are not searched. */
export declare const HIDDEN: number;
export declare abstract class Scan {
    readonly query: Query;
    /** The searched folder, then those below it, each after its parent. */
    readonly folders: readonly Folder[];
    /** What an entry must reach: a higher grade, or this grade and a path no longer than this. */
    protected floorGrade: number;
    protected floorLength: number;
    protected floorFolderLength: number;
    private readonly quietFlags;
    constructor(query: Query, folders: readonly Folder[]);
    abstract offerFile(folder: Folder, file: number, grade: number): void;
    abstract offerFolder(folder: Folder, grade: number): void;
    /** Whether an entry with this grade can get in, however short its path. */
    reaches(grade: number): boolean;
    admitsFolder(folder: Folder, grade: number): boolean;
    admitsFile(grade: number, pathLength: number): boolean;
    isQuiet(folder: Folder): boolean;
    /** The band of a folder, and the best for its files. */
    band(bands: (typeof BAND)[MatchKind], folder: Folder): number;
    /** Offers a file whose score is known, in the band that its own name may still lower. */
    offerScored(bands: (typeof BAND)[MatchKind], folder: Folder, file: number, score: number): void;
    /** Whether any file of the folder, with these letters and at best this grade, can get in. */
    admitsFilesOf(folder: Folder, letters: number, grade: number): boolean;
}
