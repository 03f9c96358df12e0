import { defineTool, type ToolDefinition, type ToolRunContext } from '@deepseek-ai/dsh-tools'
import { DEFAULT_PAGE_SIZE, type FffSearch, MAX_CONTEXT_LINES, MAX_PAGE_SIZE } from '../fff/fff-search.ts'
import { GREP_MODES } from '../fff/types.ts'
import { findText, findValue, grepText, grepValue } from './fff-text.ts'
import { matchesMeta, pathsMeta, searchCard } from './search-card.ts'

const GUIDANCE: Record<string, string> = {
  fffind: 'Use fffind when you know only roughly what a project file is called.',
  ffgrep: 'Use ffgrep to search contents for literal text, with context lines, or despite typos.',
}

export function fffPrompt(present: readonly string[]): string {
  return present.map((name) => GUIDANCE[name]).join(' ')
}

type Workspace = (exec: ToolRunContext) => Promise<string>

const PATH = {
  type: 'string',
  description: 'Folder or file to keep to, even an ignored one. Default: the workspace.',
} as const
const PAGING = {
  pageSize: { type: 'integer', description: `${DEFAULT_PAGE_SIZE} by default, ${MAX_PAGE_SIZE} at most.` },
  cursor: { type: 'string', description: 'From the previous page, with the other arguments unchanged.' },
} as const
const TEXTS = { type: 'array', items: { type: 'string' } } as const
const REQUIRED_TEXT = { type: 'string', required: true } as const
const PAGE = {
  base: { ...REQUIRED_TEXT, description: 'The folder that relative paths start from.' },
  totalMatched: { type: 'integer', required: true },
  isLowerBound: { type: 'boolean', required: true, description: 'Counting stopped at totalMatched.' },
  totalFiles: { type: 'integer', required: true },
  cursor: { type: 'string', description: 'Absent on the last page.' },
  notes: { ...TEXTS, required: true, description: 'What was left out.' },
} as const

export function fffindTool(search: FffSearch, workspace: Workspace): ToolDefinition {
  const item = { type: 'object', additionalProperties: false, properties: { path: REQUIRED_TEXT } } as const
  return defineTool({
    name: 'fffind',
    description:
      'Find project files by an approximate name or path, best match first; later ones may be loose. Beats glob when ' +
      'you are unsure of the spelling or the folder. Git-ignored files are left out.',
    parameters: {
      query: { ...REQUIRED_TEXT, description: 'Words from the path, in any case and order. Typos are forgiven.' },
      path: PATH,
      useGlob: { type: 'boolean', description: 'Take query as a glob below path, such as "*.ts" or "src/**/*.ts".' },
      ...PAGING,
    },
    isConcurrencySafe: () => true,
    output: {
      schema: {
        type: 'object',
        additionalProperties: false,
        properties: { ...PAGE, items: { type: 'array', required: true, items: item } },
      },
      render: (_args, value) => [{ type: 'text', text: findText(value) }],
      presentationMeta: (_args, { items, totalMatched }) =>
        pathsMeta(
          items.map(({ path }) => path),
          totalMatched,
        ),
    },
    execute: async (args, exec) => findValue(args, await search.find(await workspace(exec), args, exec.signal)),
    presentCall: (args) => pendingCard('Find', args),
    presentResult: (_args, result) => searchCard(result),
  })
}

export function ffgrepTool(search: FffSearch, workspace: Workspace): ToolDefinition {
  const item = {
    type: 'object',
    additionalProperties: false,
    properties: {
      path: REQUIRED_TEXT,
      lineNumber: { type: 'integer', required: true },
      line: REQUIRED_TEXT,
      before: TEXTS,
      after: TEXTS,
      isDefinition: { type: 'boolean' },
    },
  } as const
  return defineTool({
    name: 'ffgrep',
    description:
      'Search the contents of project files, line by line, from an index. Beats grep for literal text (nothing needs ' +
      'escaping), context lines, a half-remembered spelling and repeated searches. Case is ignored unless the query ' +
      'has a capital. Git-ignored and binary files are left out.',
    parameters: {
      query: { ...REQUIRED_TEXT, description: 'The text to find, on one line.' },
      path: PATH,
      mode: {
        type: 'string',
        enum: GREP_MODES,
        description: 'plain (default), regex (ripgrep syntax) or fuzzy (typos).',
      },
      beforeContext: { type: 'integer', description: `Lines to show before a match, up to ${MAX_CONTEXT_LINES}.` },
      afterContext: { type: 'integer', description: 'Likewise, after it.' },
      classifyDefinitions: { type: 'boolean', description: 'Mark the lines that look like definitions.' },
      ...PAGING,
    },
    isConcurrencySafe: () => true,
    output: {
      schema: {
        type: 'object',
        additionalProperties: false,
        properties: { ...PAGE, items: { type: 'array', required: true, items: item } },
      },
      render: (args, value) => [{ type: 'text', text: grepText(args, value) }],
      presentationMeta: (_args, { items, totalMatched }) => matchesMeta(items, totalMatched),
    },
    execute: async (args, exec) => grepValue(args, await search.grep(await workspace(exec), args, exec.signal)),
    presentCall: (args) => pendingCard('Grep', args),
    presentResult: (_args, result) => searchCard(result),
  })
}

function pendingCard(verb: string, { query, path }: { query: string; path?: string }) {
  return {
    card: 'generic',
    kind: 'search',
    title: `${verb} ${query}${path ? ` in ${path}` : ''}`,
    rawInput: query,
  } as const
}
