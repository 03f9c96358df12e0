import type { Exclusions } from './exclusions.ts'
import {
  type ListReading,
  MAX_ENTRY_LENGTH,
  MAX_LIST_ENTRIES,
  type Refusal,
  readLines,
  readNameList,
  readWorkspaceRules,
  shorten,
  type WorkspaceRules,
} from './lists.ts'
import { unquote } from './text.ts'

export type { WorkspaceRules }

export const PACKAGE_NAME = 'dsh-at-file-everything'
/** The row in `cordis.patch.yml`, and the settings namespace. */
export const ROW_ID = 'file-reference-everything'

const words = (list: string) => list.trim().split(/\s+/)

export const DSH_QUIET_FOLDERS: readonly string[] = words(`
  node_modules dist build out coverage target .next .nuxt .turbo .venv __pycache__ .pytest_cache .mypy_cache .gradle`)

export const GLOB_SKIPPED_FOLDERS: readonly string[] = words(`
  node_modules bower_components vendor Pods .yarn dist build out target obj .next .nuxt .output .svelte-kit .turbo
  .parcel-cache .cache coverage __pycache__ .venv venv .tox .mypy_cache .pytest_cache .ruff_cache .gradle .terraform
  .idea`)

/** The longest delay that a timer can hold. */
const MAX_MS = 2 ** 31 - 1
const MAX_REFUSALS_NAMED = 5

const flag = (initial: boolean) => ({ type: 'flag', default: initial }) as const
const count = (initial: number, max: number) => ({ type: 'count', default: initial, max }) as const
const text = (initial: string) => ({ type: 'text', default: initial }) as const
const paths = () => ({ type: 'paths', default: [] as readonly string[] }) as const
const names = (initial: readonly string[] = []) => ({ type: 'names', default: initial }) as const
const workspaceRules = () => ({ type: 'rules', default: [] as readonly WorkspaceRules[] }) as const
const choice = <T extends string>(...options: [T, ...T[]]) =>
  ({ type: 'choice', default: options[0], options: options as readonly T[] }) as const

/** Every setting. The schemas, the card and the manual's table are all held to this list. */
export const FIELDS = {
  engine: choice('auto', 'everything', 'embedded'),
  ranking: choice('best', 'dsh'),
  maxResults: count(20, 1000),
  fuzzyFallback: flag(true),
  followLinks: flag(false),
  rankRecent: flag(true),
  installPrompt: flag(true),
  findScope: choice('machine', 'workspace'),
  maxIndexEntries: count(5_000_000, 100_000_000),

  quietDirectories: names(DSH_QUIET_FOLDERS),
  excludeInQuery: names(),
  excludeFilePatterns: names(),
  excludedDirectories: names(),
  workspaceRules: workspaceRules(),

  everythingTransport: choice('auto', 'es', 'ipc'),
  everythingInstance: text(''),
  esCommand: text('es.exe'),
  extraPathDirectories: paths(),
  maxCandidates: count(1500, 100_000),
  timeoutMs: count(10_000, MAX_MS),
  deadlineMs: count(25_000, MAX_MS),

  shadowGlob: flag(true),
  globExcludeDirs: names(GLOB_SKIPPED_FOLDERS),
  globMaxResults: count(100, 100_000),
  sampleOverCapGlobResults: flag(false),
  globMetaMaxBytes: count(65_536, 100_000_000),
  rawOutputMaxBytes: count(20_000_000, 500_000_000),

  fffTools: flag(true),
  basePath: text(''),
  enableWatch: flag(false),
  scanTimeoutMs: count(30_000, MAX_MS),
  toolCallTimeoutMs: count(30_000, MAX_MS),
}

export type FieldName = keyof typeof FIELDS
export type Field = (typeof FIELDS)[FieldName]
export type Settings = { readonly [Name in FieldName]: (typeof FIELDS)[Name]['default'] }

export const FIELD_NAMES = Object.keys(FIELDS) as FieldName[]
export const DEFAULT_SETTINGS = Object.fromEntries(FIELD_NAMES.map((name) => [name, FIELDS[name].default])) as Settings

export interface SettingProblem {
  field: FieldName
  /** A sentence that starts with the field's name. */
  message: string
  /** Only the lines that it names are left out, and the rest of the list holds. */
  isPartial?: true
}

/** Cleans raw values. A bad one is reported, and its field takes the default; a list with a good line only loses its bad ones. */
export function readSettings(raw: Readonly<Record<string, unknown>>): {
  settings: Settings
  problems: SettingProblem[]
} {
  const values: Record<string, unknown> = { ...DEFAULT_SETTINGS }
  const problems: SettingProblem[] = []
  for (const field of FIELD_NAMES) {
    if (raw[field] === undefined || raw[field] === null) continue
    const read = readField(FIELDS[field], raw[field])
    if ('value' in read) values[field] = read.value
    if (!read.problem) continue
    problems.push({ field, message: `${field} ${read.problem}`, ...('value' in read && { isPartial: true }) })
  }
  const { timeoutMs, deadlineMs } = values as Settings
  if (deadlineMs <= timeoutMs) {
    problems.push({ field: 'deadlineMs', message: `deadlineMs (${deadlineMs}) must exceed timeoutMs (${timeoutMs})` })
    values.timeoutMs = DEFAULT_SETTINGS.timeoutMs
    values.deadlineMs = DEFAULT_SETTINGS.deadlineMs
  }
  return { settings: values as Settings, problems }
}

export function exclusionsOf(settings: Settings): Exclusions {
  return {
    prunedFolders: settings.excludeInQuery,
    prunedFiles: settings.excludeFilePatterns,
    filteredFolders: settings.excludedDirectories,
  }
}

type Read = { value: unknown; problem?: string } | { problem: string }

function readField(field: Field, value: unknown): Read {
  switch (field.type) {
    case 'flag':
      return typeof value === 'boolean' ? { value } : { problem: 'must be true or false' }
    case 'count':
      return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= field.max
        ? { value }
        : { problem: `must be a whole number from 1 to ${field.max}` }
    case 'choice': {
      const option = field.options.find((known) => typeof value === 'string' && known === value.trim().toLowerCase())
      return option ? { value: option } : { problem: `must be one of ${field.options.join(', ')}` }
    }
    case 'text':
      if (typeof value !== 'string') return { problem: 'must be text' }
      if (/["\p{Cc}]/u.test(unquote(value))) return { problem: 'cannot hold a quote or a control character' }
      return { value: unquote(value) || field.default }
    case 'paths':
      return readList(value, readFolderList)
    case 'names':
      return readList(value, readNameList)
    case 'rules':
      return readList([value].flat(), readWorkspaceRules)
  }
}

function readFolderList(raw: unknown): ListReading<string> {
  const { entries, refusals } = readLines(raw)
  return { entries: entries.map(unquote).filter(Boolean), refusals }
}

function readList(value: unknown, read: (raw: unknown) => ListReading<unknown>): Read {
  if (typeof value !== 'string' && !Array.isArray(value)) return { problem: 'must be a list of text' }
  const { entries, refusals } = read(value)
  const named = refusals.slice(0, MAX_REFUSALS_NAMED).map(describeRefusal)
  if (refusals.length > named.length) named.push(`has ${refusals.length - named.length} more bad lines`)
  const problem = named.join(', and ')
  // An empty list would switch off what the default does.
  return problem && entries.length === 0 ? { problem } : { value: entries, problem }
}

function describeRefusal(refusal: Refusal): string {
  if (refusal.reason === 'too-many') return `has ${refusal.count} entries; the limit is ${MAX_LIST_ENTRIES}`
  const line = shorten(refusal.line)
  switch (refusal.reason) {
    case 'character':
      return `cannot take ${JSON.stringify(line)}, which holds ${JSON.stringify(refusal.character)}`
    case 'too-long':
      return `cannot take ${JSON.stringify(line)}, which has over ${MAX_ENTRY_LENGTH} characters`
    case 'not-text':
      return `cannot take ${line}, which is not text`
    case 'no-workspace':
      return `cannot take ${line}, which needs "workspace", an absolute path, and "hide", a list`
  }
}
