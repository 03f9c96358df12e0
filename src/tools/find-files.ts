import { defineTool, type ToolDefinition, type ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { Settings } from '../core/settings.ts'
import { DEFAULT_FIND_LIMIT, MAX_FIND_LIMIT } from '../search/find-arguments.ts'
import type { FileSearch, FindArguments } from '../search/types.ts'
import { failureText, findText, findValue } from './find-files-text.ts'
import { pathsMeta, searchCard } from './search-card.ts'

const NAME = 'find_files'
/** DSH cuts the middle out of a tool's text of over 50,000 bytes. */
const MAX_PATH_BYTES = 40_000

const DESCRIPTION =
  'Find files and folders by name, from an index: fast on any number of files, and not confined to the workspace. ' +
  'Hidden and ignored files are included; version-control folders only when `path` is inside one. ' +
  'Returns the total, the scope searched and absolute paths, folders ending in a separator: ' +
  'exact names first, then prefixes, then the rest. It does not search contents.'

const PARAMETERS = {
  query: {
    type: 'string',
    description:
      'Part of a name, in any case. With * or ?, a pattern for the whole name, such as "*.prefab". ' +
      'Omit it to list the whole scope.',
  },
  path: {
    type: 'string',
    description:
      'Folder to search, at any depth: absolute, or relative to the workspace ("." for all of it). ' +
      'Without it: every indexed drive where Everything runs, else the workspace.',
  },
  foldersOnly: { type: 'boolean', description: 'Return only folders.' },
  filesOnly: { type: 'boolean', description: 'Return only files.' },
  limit: {
    type: 'integer',
    description: `Paths on a page: ${DEFAULT_FIND_LIMIT} by default, ${MAX_FIND_LIMIT} at most.`,
  },
  offset: { type: 'integer', description: 'Paths to skip, for the next page.' },
} as const

const VALUE = {
  type: 'object',
  additionalProperties: false,
  properties: {
    query: { type: 'string', required: true },
    scope: { type: 'string', description: 'The folder searched; absent when it was every indexed drive.' },
    total: { type: 'integer', required: true },
    offset: { type: 'integer', required: true },
    nextOffset: { type: 'integer', description: 'Absent on the last page.' },
    paths: { type: 'array', required: true, items: { type: 'string' } },
    notes: { type: 'array', required: true, items: { type: 'string' }, description: 'What was not searched.' },
  },
} as const

export interface FindFilesHost {
  search: Pick<FileSearch, 'find'>
  settings(): Settings
  workspace(exec: ToolRunContext): Promise<string>
}

/** The line of the prompt, which names only the tools that the agent has. */
export function findFilesPrompt({ findScope }: Settings, hasTool: (name: string) => unknown): string {
  const reach = findScope === 'workspace' ? 'anywhere in the workspace' : 'anywhere, also outside the workspace'
  return [
    `Use the ${NAME} tool, not shell find or dir, to locate a file or folder by name ${reach}.`,
    hasTool('glob') && 'Use glob for a path pattern.',
    hasTool('grep') && 'Use grep for contents.',
  ]
    .filter(Boolean)
    .join(' ')
}

export function findFilesTool(host: FindFilesHost): ToolDefinition {
  return defineTool({
    name: NAME,
    description: DESCRIPTION,
    parameters: PARAMETERS,
    output: {
      schema: VALUE,
      render: (args, value) => [{ type: 'text', text: findText(args, value) }],
      presentationMeta: (_args, { paths, total }) => pathsMeta(paths, total),
    },
    isConcurrencySafe: () => true,
    async execute(args, exec) {
      const { signal, parent } = exec
      try {
        const workspace = await host.workspace(exec)
        const { findScope, followLinks } = host.settings()
        const result = await host.search.find(workspace, args, signal)
        return findValue(args, result, {
          workspace,
          isConfined: findScope === 'workspace',
          followLinks,
          // A call with a parent comes from a program, which reads the value and expects whole pages.
          maxPathBytes: parent ? Infinity : MAX_PATH_BYTES,
        })
      } catch (error) {
        signal.throwIfAborted()
        throw new Error(failureText(error), { cause: error })
      }
    },
    presentCall: (args) => ({ card: 'generic', kind: 'search', title: titleOf(args), rawInput: args.query ?? '*' }),
    presentResult: (_args, result) => searchCard(result),
  })
}

function titleOf({ query, path }: FindArguments): string {
  return `Find ${query || '*'}${path ? ` in ${path}` : ''}`
}
