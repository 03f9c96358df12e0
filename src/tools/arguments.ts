// The one reader of arguments. Models bring other tools' habits, which it takes without listing them in a schema.
import { offersFor, plainName } from '../core/argument-names.ts'
import { refuse } from '../core/errors.ts'
import { isAbsolutePath, MAX_LIST_ENTRIES } from '../core/lists.ts'
import { MAX_QUERY_LENGTH } from '../core/query.ts'
import { some, unquote } from '../core/text.ts'

export interface Parameter {
  type: 'string' | 'integer' | 'boolean' | 'array'
  description?: string
  required?: true
  enum?: readonly string[]
  /** The rest is not shown to the model. Names are compared without case, `_` and `-`. */
  aliases?: readonly string[]
  /** Other tools' words for its values. They too are compared without case, `_` and `-`. */
  synonyms?: Readonly<Record<string, string>>
  /** What an alias's value means here. */
  fromAlias?(value: unknown): unknown
  range?: readonly [least: number, most: number]
  /** It is shown as one text, and read as a list. */
  isList?: true
}

export type Parameters = Readonly<Record<string, Parameter>>

type ValueOf<Of extends Parameter> = Of extends { type: 'array' } | { isList: true }
  ? string[]
  : Of extends { enum: readonly (infer Choice)[] }
    ? Choice
    : { string: string; integer: number; boolean: boolean; array: string[] }[Of['type']]

export type ArgumentsOf<Of extends Parameters> = {
  [Name in keyof Of]: ValueOf<Of[Name]> | (Of[Name] extends { required: true } ? never : undefined)
}

/** The parameters as the model is shown them. */
export function schemaOf(parameters: Parameters): Record<string, object> {
  const shown = Object.entries(parameters).map(([name, { aliases, synonyms, fromAlias, range, isList, ...schema }]) => [
    name,
    schema.type === 'array' ? { ...schema, items: { type: 'string' } } : schema,
  ])
  return Object.fromEntries(shown)
}

export function readArguments<Of extends Parameters>(parameters: Of, raw: unknown) {
  const given = Object.entries(typeof raw === 'object' ? (raw ?? {}) : {}).filter(([, value]) => value != null)
  const unknown = new Set(given.map(([name]) => name))
  const args: Record<string, unknown> = {}
  const aliases: string[] = []
  for (const [name, parameter] of Object.entries(parameters)) {
    const offers = offersFor([name, ...(parameter.aliases ?? [])], given)
    const [key, value] = offers.find(([, offered]) => offered !== '') ?? []
    for (const [other, offered] of offers) if (offered === '' || offered === value) unknown.delete(other)
    if (key === undefined) continue
    const isAlias = plainName(key) !== plainName(name)
    args[name] = readValue(name, parameter, isAlias && parameter.fromAlias ? parameter.fromAlias(value) : value)
    if (isAlias) aliases.push(plainName(key))
  }
  const missing = Object.keys(parameters).find((name) => parameters[name].required && !(name in args))
  if (missing) refuse(`${missing} must not be empty${unknownNote(parameters, unknown, '. ')}`)
  return { args: args as ArgumentsOf<Of>, aliases, notes: unknown.size > 0 ? [unknownNote(parameters, unknown)] : [] }
}

function unknownNote(parameters: Parameters, unknown: ReadonlySet<string>, lead = ''): string {
  if (unknown.size === 0) return ''
  return `${lead}These arguments had no effect: ${some([...unknown], 5)}. This tool takes ${Object.keys(parameters).join(', ')}.`
}

function readValue(name: string, parameter: Parameter, value: unknown): unknown {
  if (parameter.type === 'array' || parameter.isList) return readList(name, value)
  const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase()
  const [, meant] =
    Object.entries(parameter.synonyms ?? {}).find(([other]) => plainName(other) === plainName(word)) ?? []
  if (meant) return meant
  if (parameter.enum) {
    return parameter.enum.includes(word) ? word : refuse(`${name} must be one of ${parameter.enum.join(', ')}`)
  }
  if (parameter.type === 'string') return readText(name, value)
  if (parameter.type === 'boolean') {
    return word === 'true' || word === 'false' ? word === 'true' : refuse(`${name} must be true or false`)
  }
  const [least, most] = parameter.range ?? [0, Infinity]
  const number = word === '' ? Number.NaN : Number(word)
  if (Number.isSafeInteger(number) && number >= least && number <= most) return number
  return refuse(
    `${name} must be a whole number${most === Infinity ? `, ${least} or more` : ` from ${least} to ${most}`}`,
  )
}

function readText(name: string, value: unknown): string {
  if (typeof value !== 'string' && typeof value !== 'number') refuse(`${name} must be text`)
  const text = String(value)
  if (text.length > MAX_QUERY_LENGTH) refuse(`${name} has ${text.length} characters; the limit is ${MAX_QUERY_LENGTH}`)
  if (text.includes('\0')) refuse(`${name} cannot hold a NUL character`)
  return text.toWellFormed()
}

/** A list may also come as JSON in a string, or as one text. */
function readList(name: string, value: unknown): string[] {
  let entries = [value].flat().filter((entry) => entry != null)
  if (typeof value === 'string') {
    try {
      entries = [JSON.parse(/^\s*\[\s*["\]]/.test(value) ? value : '')].flat()
    } catch {
      entries = entriesIn(readText(name, value))
    }
  }
  if (entries.length > MAX_LIST_ENTRIES) refuse(`${name} takes at most ${MAX_LIST_ENTRIES} entries`)
  return entries.map((entry) => readText(`An entry of ${name}`, entry).trim())
}

/** These may be part of a name, so they part a list only beside a pattern or after an extension. */
const OTHER_COMMAS = /[;，；](?= ?\*)|(?<=\.[a-z]\w*|[*}])[;，；]|(?<=\*[^,]*);|(?<=\*\.\w+) (?=\*)/gi
/** These seldom are, so `src;test` and `dist|build` count both whole and in their parts. */
const DOUBTFUL_COMMAS = /[;；|]/

/** Commas part a text outside its braces. */
function entriesIn(text: string): string[] {
  const entries = text.replace(OTHER_COMMAS, ',').match(/(?:\{(?:[^{}]|\{[^{}]*\})*\}|[^,\r\n])+/g) ?? []
  // Commas may be a folder's own, as in `C:\OneDrive - Acme, Inc\src`. If not, the whole matches nothing.
  const mayBeOnePath = entries.length > 1 && !/[*{]/.test(entries.slice(0, -1).join()) && !/[\r\n]/.test(text)
  if (mayBeOnePath && isAbsolutePath(unquote(text))) return [...entries, text]
  const partsOf = (entry: string) => (/^\s*!|[({[]/.test(entry) ? [] : entry.split(DOUBTFUL_COMMAS).filter(Boolean))
  return entries.flatMap((entry) => [...new Set([entry, ...partsOf(entry)])])
}
