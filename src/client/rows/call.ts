// Reads one logged tool call into what its row shows. A log may be old, cut short, or from another tool of that name.
import { ALIASES, offersFor } from '../../core/argument-names.ts'
import { isToolMeta, type ToolMeta } from '../../core/tool-meta.ts'
import type { ToolBlock } from '../host.ts'
import { withFactsFromText } from './result-text.ts'

export interface Call {
  state: 'running' | 'ok' | 'error' | 'stopped'
  query: string
  path: string
  /** The other arguments, as `name: value`. */
  options: string[]
  /** What the model read. */
  text: string
  meta?: ToolMeta
}

const STOP_CODES = ['interrupted', 'ABORTED', 'ABORTED_BEFORE_DISPATCH']

export function readCall(toolName: string, block: ToolBlock): Call {
  const args = Object.entries(readArguments(block.call?.argsRaw ?? block.argsRaw))
  const given = args.filter(([, value]) => value !== null && value !== '')
  const aliases = ALIASES[toolName as keyof typeof ALIASES]
  const [query] = offersFor([toolName === 'glob' ? 'pattern' : 'query', ...aliases.query], given)
  const [path] = offersFor(['path', ...aliases.path], given)
  const text = (block.content ?? []).map((part) => part.text ?? '').join('\n')
  const wanted = asText(query?.[1])
  const state = stateOf(block)
  const meta = state === 'ok' && isToolMeta(block.meta) ? block.meta : undefined
  return {
    state,
    query: wanted,
    path: asText(path?.[1]),
    options: given
      .filter((each) => each !== query && each !== path)
      .map(([name, value]) => `${name}: ${asText(value)}`),
    text,
    meta: meta && (meta.notes ? meta : withFactsFromText(meta, toolName, text, wanted)),
  }
}

function stateOf({ content, error, isError }: ToolBlock): Call['state'] {
  if (!content) return 'running'
  if (error && STOP_CODES.includes(error.code)) return 'stopped'
  return isError ? 'error' : 'ok'
}

function readArguments(raw = ''): Record<string, unknown> {
  try {
    return { ...JSON.parse(raw) }
  } catch {
    // The model is still writing them, or wrote no JSON.
    return { query: raw }
  }
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : value === undefined || value === null ? '' : JSON.stringify(value)
}
