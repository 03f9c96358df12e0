// The package's `./pure` export: the search, with no DSH import.
export type { Entry, EntryKind } from '../core/engine.ts'
export { SearchError, type SearchErrorCode } from '../core/errors.ts'
export { DEFAULT_SETTINGS, readSettings } from '../core/settings.ts'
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
