import * as settings from '../core/settings.ts';
import type { GivenSettings } from './types.ts';
export type { Entry, EntryKind } from '../core/engine.ts';
export { SearchError, type SearchErrorCode } from '../core/errors.ts';
export type { SearchStatus, WorkspaceStatus } from '../core/status.ts';
export { createFileSearch } from './file-search.ts';
export type { FileSearch, FileSearchOptions, FindArguments, FindResult, FullFileSearch, GivenSettings as Settings, StatusOptions, } from './types.ts';
export declare const DEFAULT_SETTINGS: GivenSettings;
export declare const readSettings: (raw: Readonly<Record<string, unknown>>) => {
    settings: GivenSettings;
    problems: settings.SettingProblem[];
};
