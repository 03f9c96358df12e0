// Turns a tool of ours into one of DSH's.
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { SaveTextSpill } from '@deepseek-ai/dsh-spill'
import {
  defineTool,
  type ParameterSchemaSpec,
  type SearchResultView,
  TOOL_ABORTED,
  ToolArgsError,
  type ToolDefinition,
  type ToolResult,
  type ToolRunContext,
} from '@deepseek-ai/dsh-tools'
import { messageOf, SearchError } from '../core/errors.ts'
import { oneLine } from '../core/text.ts'
import { isToolMeta } from '../core/tool-meta.ts'
import { type Parameters, readArguments, schemaOf } from '../tools/arguments.ts'
import { required, TEXTS, type Tool, type Value } from '../tools/tool.ts'
import { workspaceOf } from './host-lines.ts'
import type { Warn } from './plugin.ts'

/** DSH logs the code of this class alone, and exports it only from a package that is no peer of ours. */
const HarnessError: new (message: string, code: string, options?: ErrorOptions) => Error =
  Object.getPrototypeOf(ToolArgsError)

export interface Extras<Result> {
  timeoutMs?: number
  /** Answers in place of the tool, when that fails through no fault of the call. */
  rescue?(args: Record<string, unknown>, exec: ToolRunContext, error: unknown): Promise<Result>
}

export function toDshTool<Of extends Parameters, Result extends Value>(
  { ctx, warn }: { ctx: Context; warn: Warn },
  tool: Tool<Of, Result>,
  { timeoutMs, rescue }: Extras<Result> = {},
): ToolDefinition {
  const read = (raw: unknown) => readArguments(tool.parameters, raw)
  const properties = { ...tool.fields, notes: required(TEXTS) } as ParameterSchemaSpec

  async function execute(raw: unknown, exec: ToolRunContext): Promise<Result> {
    const { args, aliases, notes } = read(raw)
    const { agent, signal, parent } = exec
    const call = {
      signal,
      isProgram: parent !== undefined,
      workspace: () => workspaceOf(ctx, agent, signal),
      save: (text: string) =>
        spill(ctx, exec, text).catch((error) => void warn(`Saving a result failed: ${messageOf(error)}`)),
    }
    const value = await tool.run(args, call, aliases).catch((error) => {
      const isCallersFault = error instanceof SearchError && !error.code.startsWith('ENGINE_')
      if (!rescue || signal.aborted || isCallersFault) throw error
      return rescue(args, exec, error)
    })
    return { ...value, notes: [...notes, ...value.notes] }
  }

  // `defineTool` makes the schemas, but its callbacks refuse what the schema does not list. Ours read the arguments.
  return {
    ...defineTool({
      name: tool.name,
      description: tool.description,
      parameters: schemaOf(tool.parameters) as ParameterSchemaSpec,
      timeoutMs,
      output: {
        schema: { type: 'object', additionalProperties: false, properties },
        render: (raw, value) => [{ type: 'text', text: tool.text(value as never, read(raw).args) }],
        presentationMeta: (raw, value) => tool.meta(value as never, read(raw).args) as never,
      },
      execute: execute as never,
    }),
    execute: (raw, exec) => execute(raw, exec).catch((error) => Promise.reject(hostError(error, exec.signal))),
    isConcurrencySafe: () => true,
    presentCall(raw) {
      try {
        const { query = '*', pattern = query, path }: Record<string, unknown> = read(raw).args
        const title = `${tool.verb} ${pattern}${path ? ` in ${path}` : ''}`
        return { card: 'generic', kind: 'search', title, rawInput: pattern }
      } catch {
        return undefined
      }
    },
    presentResult: (_raw, result) => searchCard(result),
  }
}

function hostError(error: unknown, signal: AbortSignal): unknown {
  // The reason of DSH's signal is no Error, and would read "[object Object]".
  if (signal.aborted) return Object.assign(new HarnessError('tool call aborted', TOOL_ABORTED), { name: 'AbortError' })
  if (!(error instanceof SearchError)) return error
  return Object.assign(new HarnessError(oneLine(error.message), error.code, { cause: error }), { name: error.name })
}

async function spill(ctx: Context, { agent, name, callId }: ToolRunContext, content: string) {
  const store = ctx.get('spillStore')
  if (!store || !agent) return undefined
  // Megabytes have just been received, and writing them in the same turn would hold the thread twice as long.
  await nextTurn()
  const { locator, retrievalHint } = await store.saveText({
    owner: { sessionId: agent.session.header.id },
    // Newer hosts ask for `kind`.
    source: { kind: 'tool', toolName: name, callId, label: 'result' } as SaveTextSpill['source'],
    suggestedName: `${name}-results.txt`,
    content,
  })
  return `Full sorted result stored at: ${locator}. ${retrievalHint}`
}

/** DSH's own card, from stored metadata. A failed call or malformed metadata gets DSH's plain row. */
export function searchCard({ isError, meta }: ToolResult): SearchResultView | undefined {
  if (isError || !isToolMeta(meta)) return undefined
  const card = { card: 'search', truncated: meta.truncated, total: meta.total } as const
  return meta.shape === 'paths'
    ? { ...card, shape: 'paths', paths: meta.paths }
    : { ...card, shape: 'matches', files: meta.files }
}
