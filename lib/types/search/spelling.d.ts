import { type Readers, type Workspace } from './workspace.ts';
export interface Pasted {
    root: string;
    absolute: string;
    isNewMenu: boolean;
}
/** What a path that seems to lie outside the root may start with: its other names, and its copies on other machines. */
export declare function spellingsOf({ root, absolute, isNewMenu }: Pasted, readers: Readers): Promise<{
    roots: string[];
    copies: string[] | undefined;
    isLate: boolean;
}>;
/** The relative path that a mention or a tool means. */
export declare function pathMeantBy(text: string, root: string, workspace: Workspace): Promise<string | undefined>;
