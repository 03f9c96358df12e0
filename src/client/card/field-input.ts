// Turns a stored setting into what its control shows, and back.
import { readLines, readWorkspaceRules, type WorkspaceRules } from '../../core/lists.ts'
import { DEFAULT_SETTINGS, FIELDS, type FieldName, readSettings } from '../../core/settings.ts'
import { unquote } from '../../core/text.ts'
import { isSameFolder } from '../paths.ts'

export type FieldOfType<Type> = {
  [Name in FieldName]: (typeof FIELDS)[Name]['type'] extends Type ? Name : never
}[FieldName]

/** The text of each workspace's rules. Stored entries that name no workspace stand under the empty key. */
export type RuleTexts = Readonly<Record<string, string>>

/** A switch's position, the text of a control, or the texts of `workspaceRules`. */
export type Input = boolean | string | RuleTexts

export function inputOf(field: FieldName, stored: unknown): Input {
  // A hand-edited list is shown as written, so that its refused line can be seen and mended.
  if (FIELDS[field].type === 'names') return textOf(stored ?? DEFAULT_SETTINGS[field])
  if (FIELDS[field].type === 'rules') return ruleTextsOf(stored)
  const value = readSettings({ [field]: stored }).settings[field]
  if (FIELDS[field].type === 'text' && value === DEFAULT_SETTINGS[field]) return ''
  return typeof value === 'boolean' ? value : String(value)
}

/** The value to store, as the Host would read it. It is fit to save when there are no problems. */
export function readInput(field: FieldName, input: Input) {
  const written = typeof input === 'object' ? Object.entries(input).filter(([, hide]) => hide.trim()) : undefined
  const { settings, problems } = readSettings({
    [field]: written?.map(([workspace, hide]) => ({ workspace, hide })) ?? input,
  })
  return { value: settings[field], problems }
}

export function meansTheSame(field: FieldName, left: Input, right: Input): boolean {
  return JSON.stringify(readInput(field, left)) === JSON.stringify(readInput(field, right))
}

/** The spelling under which a workspace's rules are kept. */
export function ruleKey(texts: RuleTexts, root: string): string {
  return Object.keys(texts).find((key) => isSameFolder(key, root)) ?? root
}

export function linesOf(text = ''): string[] {
  return readLines(text).entries
}

/** The change from `base` to `mine`, made to `theirs`. Only lists can hold both. */
export function mergeInputs(field: FieldName, base: Input, mine: Input, theirs: Input): Input | undefined {
  if (FIELDS[field].type === 'names') return mergeLines(String(base), String(mine), String(theirs))
  if (typeof base !== 'object' || typeof mine !== 'object' || typeof theirs !== 'object') return undefined
  const merged = { ...theirs }
  for (const [root, text] of Object.entries(mine)) {
    const key = ruleKey(theirs, root)
    merged[key] = theirs[key] === base[root] ? text : mergeLines(base[root], text, theirs[key])
  }
  return merged
}

/** The order of rules decides what they hide, so each new line stays after those that it followed. */
function mergeLines(...texts: [base: string, mine: string, theirs: string]): string {
  const [base, mine, theirs] = texts.map((text) => linesOf(text).map((line) => line.trim()))
  const shared = (lines: string[], others: string[]) => lines.filter((line) => others.includes(line)).join('\n')
  const isReordered = (lines: string[]) => shared(lines, base) !== shared(base, lines)
  const [leading, other] = isReordered(theirs) && !isReordered(mine) ? [theirs, mine] : [mine, theirs]
  const merged = leading.filter((line) => other.includes(line) || !base.includes(line))
  let place = 0
  for (const line of other) {
    if (leading.includes(line) || base.includes(line)) place = Math.max(place, merged.indexOf(line) + 1)
    else merged.splice(place++, 0, line)
  }
  return merged.join('\n')
}

function textOf(list: unknown): string {
  const lines = [list].flat().filter((line) => line !== null)
  return lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n')
}

function ruleTextsOf(stored: unknown): RuleTexts {
  const texts: Record<string, string> = {}
  for (const item of [stored].flat().filter(Boolean)) {
    const isPlaced = readWorkspaceRules([item]).refusals[0]?.reason !== 'no-workspace'
    const { workspace, hide } = isPlaced ? (item as WorkspaceRules) : { workspace: '', hide: [item] }
    const key = ruleKey(texts, unquote(workspace))
    texts[key] = textOf([texts[key] ?? [], hide].flat())
  }
  return texts
}
