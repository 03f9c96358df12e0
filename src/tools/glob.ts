import { defineTool, type ToolDefinition, type ToolRunContext } from '@deepseek-ai/dsh-tools'
import { messageOf, SearchError } from '../core/errors.ts'
import type { Settings } from '../core/settings.ts'
import { oneLine } from '../core/text.ts'
import type { DiskThreads } from '../glob/disk-threads.ts'
import { checkArguments, type GlobArguments, glob } from '../glob/glob.ts'
import { type GlobValue, globPage, globText, pageNote, searchNotes } from './glob-text.ts'
import { pathsMeta, searchCard } from './search-card.ts'

export const GLOB_PROMPT =
  'Use the glob tool, not shell find, to list files by path pattern. It skips dependency and build folders unless ' +
  'pattern, path or include names them.'

export interface GlobHost {
  /** The tool that this one shadows. It answers when ours cannot. */
  builtIn: ToolDefinition
  ripgrep(): Promise<string>
  threads: DiskThreads
  workspace(exec: ToolRunContext): Promise<string>
  /** Saves the whole list, and gives the sentence that says where. */
  spill(exec: ToolRunContext, text: string): Promise<string | undefined>
  warn(message: string): void
}

/** The tool for these settings: a call's text and card must agree, even if they change while it runs. */
export function globTool(settings: Settings, host: GlobHost): ToolDefinition {
  async function search(args: GlobArguments, exec: ToolRunContext): Promise<GlobValue> {
    checkArguments(args)
    try {
      const options = {
        ripgrep: await host.ripgrep(),
        threads: host.threads,
        workspace: await host.workspace(exec),
        skipped: [...settings.globExcludeDirs, ...settings.excludeInQuery],
        maxOutputBytes: settings.rawOutputMaxBytes,
      }
      const result = await glob(args, options, exec.signal)
      return { root: result.root, paths: result.paths, notes: searchNotes(args, result) }
    } catch (error) {
      if (exec.signal.aborted || (error instanceof SearchError && !error.code.startsWith('ENGINE_'))) throw error
      host.warn(`The built-in glob answers in place of ours: ${messageOf(error)}`)
      const plain = args.path?.trim() ? { pattern: args.pattern, path: args.path } : { pattern: args.pattern }
      const { root, paths: oldestFirst } = (await host.builtIn.execute(plain, exec)) as GlobValue
      return { root, paths: oldestFirst.toReversed(), notes: ["DSH's built-in glob answered, and skipped no folder."] }
    }
  }

  return defineTool({
    name: 'glob',
    description:
      'Find files, not directories, whose paths match a glob pattern, newest first. Hidden and git-ignored files are ' +
      'included. Dependency and build folders (node_modules, dist, target, .venv and the like) are skipped unless ' +
      'pattern, path or include names them, and the result says which. A long result is saved to a file.',
    parameters: {
      pattern: {
        type: 'string',
        required: true,
        description: 'Such as "src/**/*.test.js". With no "/" it matches the file name at any depth.',
      },
      path: {
        type: 'string',
        description: 'Directory to search in, absolute or relative to the workspace (the default).',
      },
      include: {
        type: 'array',
        items: { type: 'string' },
        description:
          'Skipped folders to search as well: ["dist"], ["node_modules/a/**"], or ["**"] for all. Never narrows.',
      },
    },
    timeoutMs: host.builtIn.timeoutMs,
    isConcurrencySafe: () => true,
    output: {
      schema: {
        type: 'object',
        additionalProperties: false,
        properties: {
          root: { type: 'string', required: true },
          paths: { type: 'array', required: true, items: { type: 'string' } },
          notes: { type: 'array', required: true, items: { type: 'string' }, description: 'What was left out.' },
        },
      },
      render: (_args, value) => [{ type: 'text', text: globText(value, settings) }],
      presentationMeta: (_args, value) =>
        pathsMeta(globPage(value, settings), value.paths.length, settings.globMetaMaxBytes),
    },
    async execute(args, exec) {
      const value = await search(args, exec)
      const shown = globPage(value, settings).length
      // A program that calls the tool gets every path, and no page.
      if (shown === value.paths.length || exec.parent !== undefined) return value
      const stored = await host.spill(exec, value.paths.map(oneLine).join('\n'))
      return { ...value, notes: [pageNote(shown, value.paths.length, settings, stored), ...value.notes] }
    },
    presentCall: ({ pattern, path }) => ({
      card: 'generic',
      kind: 'search',
      title: `Glob ${pattern}${path === undefined ? '' : ` in ${path}`}`,
      rawInput: pattern,
    }),
    presentResult: (_args, result) => searchCard(result),
  })
}
