// The package's `./pure` export: the search, with no DSH import.
import * as settings from '../core/settings.ts'
import type { GivenSettings } from './types.ts'

export type { Entry, EntryKind } from '../core/engine.ts'
export { SearchError, type SearchErrorCode } from '../core/errors.ts'
export type { SearchStatus, WorkspaceStatus } from '../core/status.ts'
export { createFileSearch } from './file-search.ts'
export type {
  FileSearch,
  FileSearchOptions,
  FindArguments,
  FindResult,
  FullFileSearch,
  GivenSettings as Settings,
  StatusOptions,
} from './types.ts'

// Both have the exported type, so that a program can keep its own settings in their place.
export const DEFAULT_SETTINGS: GivenSettings = settings.DEFAULT_SETTINGS
export const readSettings: (raw: Readonly<Record<string, unknown>>) => {
  settings: GivenSettings
  problems: settings.SettingProblem[]
} = settings.readSettings
