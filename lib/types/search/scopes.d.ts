import { type Folder } from '../engines/embedded/folder.ts';
import { LiveIndex } from '../engines/embedded/live-index.ts';
import type { Readers, Setup } from './workspace.ts';
import type { Workspaces } from './workspaces.ts';
export interface ScopeRequest {
    setup: Setup;
    /** Absolute. */
    scope: string;
    /** Folders outside the project count too. */
    withRest: boolean;
}
export interface Scope {
    index: LiveIndex;
    top: Folder;
    /** Sentences on what was not read. */
    caveats: string[];
    /** Reading stopped at a limit. */
    isCut: boolean;
    /** Absolute. */
    emptySubmodules: string[];
}
export declare class Scopes {
    private readonly workspaces;
    private readonly readers;
    private readonly turns;
    constructor(workspaces: Workspaces, readers: Readers);
    read(request: ScopeRequest, signal: AbortSignal): Promise<Scope>;
    /** `undefined` when the workspace's index cannot hold the scope. */
    indexed({ setup, scope, withRest }: ScopeRequest, signal: AbortSignal): Promise<Scope | undefined>;
    private walked;
}
