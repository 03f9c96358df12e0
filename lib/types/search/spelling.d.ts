import type { Workspace } from './workspace.ts';
/** The relative path that a mention or a tool means. */
export declare function pathMeantBy(text: string, root: string, workspace: Workspace): Promise<string | undefined>;
