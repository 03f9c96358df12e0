import { type PlatformPath } from 'node:path';
import { type Typed } from './pasted-path.ts';
export interface Workspace {
    /** Its spellings: as it was opened, with links resolved, and through a link. */
    roots: readonly string[];
    /** Where the text says that it lies on another machine. */
    copies?: readonly string[];
    flavour: PlatformPath;
}
export interface Reading extends Typed {
    /** It drops or respells words, so it counts only when the whole text finds nothing good. */
    isLastResort?: true;
    /** A command before a file's name, or a word that links two others. */
    idleWord?: string;
}
/** The readings of the whole text, and then its last resorts. */
export declare function readingsOf(typed: string, workspace: Workspace, mayGuess: boolean): Reading[];
