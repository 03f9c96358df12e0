// A tool as plain data and functions. It returns one JSON value; its text and its metadata are pure views of that.
import type { Settings } from '../core/settings.ts'
import type { ToolMeta } from '../core/tool-meta.ts'
import type { Searcher } from '../ripgrep/searcher.ts'
import type { FullFileSearch } from '../search/types.ts'
import type { ArgumentsOf, Parameters } from './arguments.ts'

/** What the tools work with. They read the settings in each call. */
export interface Means {
  settings(): Settings
  search: FullFileSearch
  searcher: Searcher
}

export interface Call {
  workspace(): Promise<string>
  signal: AbortSignal
  /** A program made the call. It reads the value, and expects whole lists. */
  isProgram: boolean
  /** Saves a long result to a file, and gives the sentence that says where. */
  save(text: string): Promise<string | undefined>
}

export interface Value {
  /** How the call was read, and what was left out. */
  notes: string[]
}

export interface Tool<Of extends Parameters = Parameters, Result extends Value = Value> {
  name: string
  description: string
  parameters: Of
  /** The fields of the value but `notes`, in the same form as parameters. */
  fields: Record<string, object>
  /** Starts the title of a call that is under way. */
  verb: string
  /** `aliases` are the other tools' names that the call used, in lower case. */
  run(args: ArgumentsOf<Of>, call: Call, aliases: readonly string[]): Promise<Result>
  text(value: Result, args: ArgumentsOf<Of>): string
  meta(value: Result, args: ArgumentsOf<Of>): ToolMeta
}

export const TEXT = { type: 'string' } as const
export const TEXTS = { type: 'array', items: TEXT } as const
export const COUNT = { type: 'integer' } as const

export const required = <Field extends object>(field: Field) => ({ ...field, required: true as const })
export const listOf = (properties: Record<string, object>) =>
  required({ type: 'array', items: { type: 'object', additionalProperties: false, properties } })
