import type { ProjectRules } from '../core/project.ts';
import { type Readers, type Setup, Workspace } from './workspace.ts';
type Place = Pick<ProjectRules, 'root' | 'inWorkspace'>;
/** The workspaces of the search thread, within a budget of entries. The least recently used goes first. */
export declare class Workspaces {
    private readonly readers;
    private readonly held;
    constructor(readers: Readers);
    peek(place: Place): Workspace | undefined;
    /** Lets go of the rest once Everything answers for it. Only a keystroke knows that: a tool may ask of a part. */
    shrink({ rules, holds }: Setup): void;
    /** Runs `work` on the root's workspace, which is made anew when it does not fit the setup or has lost its root. */
    use<Value>(setup: Setup, work: (workspace: Workspace) => Value | Promise<Value>): Promise<Value>;
    private trim;
}
export {};
