import type { Row } from '../core/ranking.ts';
import { type Settings } from '../core/settings.ts';
import type { Engines } from './engines.ts';
import type { Workspaces } from './recent.ts';
export interface SearchParts {
    engines: Engines;
    workspaces: Workspaces;
    settings(): Settings;
    warn(message: string): void;
}
/** Answers the text after `@`, from the disk for a folder and from an engine for the rest. */
export declare class Completion {
    private readonly parts;
    private readonly diskWork;
    constructor(parts: SearchParts);
    complete(root: string, typed: string, signal: AbortSignal): Promise<Row[]>;
    noteUse(root: string, used: string, signal: AbortSignal): Promise<void>;
    private rowsFor;
    private search;
    /** A listing needs no engine, but the next keystroke may. */
    private wake;
    /** One read at a time for each root: a hung disk then takes one of the four threads that all of DSH shares. */
    private onDisk;
}
