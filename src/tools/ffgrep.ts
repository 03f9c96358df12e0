import { ALIASES } from '../core/argument-names.ts'
import { refuse } from '../core/errors.ts'
import { DEPENDENCY_FOLDERS } from '../core/guessed-folders.ts'
import { isAscii, oneLine, printable } from '../core/text.ts'
import { type NumberedLine, numberedLines } from '../core/tool-meta.ts'
import { GREP_MODES, GREP_OUTPUTS, type GrepItem, type GrepResult } from '../ripgrep/types.ts'
import { ABBREVIATED, finds, READINGS, searchAsMeant } from './grep-modes.ts'
import { matchesMeta, pathsMeta } from './meta.ts'
import { counted, negationNote, notesOf, withNotes } from './notes.ts'
import { Cursor, PAGING } from './pager.ts'
import {
  headerOf,
  inProject,
  isMostlyIgnored,
  PAGE_FIELDS,
  PATH,
  type PageValue,
  pageValue,
  placeKey,
} from './project-search.ts'
import { COUNT, listOf, type Means, required, TEXT, TEXTS, type Tool } from './tool.ts'

const CONTEXT = { type: 'integer', range: [0, 20] } as const
/** As Python and Windows name them. ripgrep knows the names of the web. */
const ENCODINGS = {
  cp936: 'gbk',
  cp950: 'big5',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  euc_kr: 'euc-kr',
  euc_jp: 'euc-jp',
  latin_1: 'latin1',
  utf_8: 'utf-8',
  utf_8_sig: 'utf-8',
  utf_8_bom: 'utf-8',
  utf_16: 'utf-16',
  utf_16_le: 'utf-16le',
  utf_16_be: 'utf-16be',
}

const PARAMETERS = {
  query: { type: 'string', required: true, aliases: ALIASES.ffgrep.query },
  path: PATH,
  mode: {
    type: 'string',
    enum: GREP_MODES,
    description: 'plain (default) needs no escaping; fuzzy forgives typos.',
    synonyms: { literal: 'plain', text: 'plain', regexp: 'regex' },
  },
  include: {
    type: 'string',
    description: 'Glob, such as "*.{ts,tsx}".',
    isList: true,
    aliases: ['glob', 'includePattern'],
  },
  exclude: { type: 'string', isList: true, aliases: ['excludePattern'] },
  output: {
    type: 'string',
    enum: GREP_OUTPUTS,
    aliases: ['outputMode'],
    synonyms: { content: 'lines', files_with_matches: 'files' },
  },
  ignoreCase: {
    type: 'boolean',
    description: 'Default: unless query has a capital.',
    aliases: ['-i', 'caseInsensitive'],
  },
  encoding: { type: 'string', description: 'Such as gbk.', synonyms: ENCODINGS },
  beforeContext: { ...CONTEXT, aliases: ['-B', 'before', 'context', '-C', 'contextLines'] },
  afterContext: { ...CONTEXT, aliases: ['-A', 'after', 'context', '-C', 'contextLines'] },
  classifyDefinitions: { type: 'boolean' },
  ...PAGING,
} as const

type GrepValue = PageValue<GrepItem> & { matchedLines: number; isByPath?: boolean }

export function ffgrepTool(means: Means): Tool<typeof PARAMETERS, GrepValue> {
  return {
    name: 'ffgrep',
    verb: 'Grep',
    description: 'Search the contents of project files, line by line. Git-ignored and binary files are left out.',
    parameters: PARAMETERS,
    fields: {
      ...PAGE_FIELDS,
      matchedLines: required(COUNT),
      isByPath: { type: 'boolean' },
      items: listOf({
        path: required(TEXT),
        count: { ...COUNT, description: 'With output "count".' },
        lineNumber: { ...COUNT, description: 'With output "lines", as is the rest.' },
        line: TEXT,
        ranges: { type: 'array', items: { type: 'array', items: COUNT } },
        before: TEXTS,
        after: TEXTS,
        isDefinition: { type: 'boolean' },
      }),
    },

    run(args, call, aliases) {
      const { path, include = [], exclude = [], output = 'lines', ignoreCase } = args
      const { beforeContext = 0, afterContext = 0, classifyDefinitions = false } = args
      // ripgrep's `auto` detects no more than it does anyway.
      const [query, encoding] = [oneLineQuery(args.query), args.encoding?.trim().replace(/^auto$/i, '') || undefined]
      return inProject(means, call, async ({ rules, signal, deadline }) => {
        const search = { query, include, exclude, output, ignoreCase, encoding }
        const isFuzzy = args.mode === 'fuzzy'
        const cursor = new Cursor([placeKey(rules, path), search, isFuzzy], args)
        const mode = READINGS.find((each) => each === cursor.reading) ?? args.mode
        if (args.mode && !isFuzzy && args.mode !== mode) refuse(`cursor belongs to another search, with mode "${mode}"`)
        const request = { ...search, ...cursor.request, beforeContext, afterContext, classifyDefinitions, rules, path }
        const isPattern = aliases.includes('pattern')
        const searched = await searchAsMeant(
          { query, given: args.mode, mode, isPattern, isFirstPage: !args.cursor, ignoreCase },
          (text, as) => means.searcher.searchContents({ ...request, query: text, mode: as, deadline }, signal),
        )
        const { found } = searched
        cursor.reading = searched.mode
        const isEmpty = !finds(found)
        // A project's README may be in UTF-8, and its sources in GBK.
        const mayMissText = isEmpty ? asksBeyondAscii(query) : /\p{Lo}/u.test(query) && !encoding && !args.cursor
        const hints = notesOf(
          searched.hints,
          (mayMissText || found.items.some(isGarbled)) && encodingHint(encoding),
          isEmpty &&
            found.totalFiles === 0 &&
            include.length + exclude.length > 0 &&
            !found.ignoredFiles &&
            'No file passed include and exclude.',
          isMostlyIgnored(found) &&
            'Most files that were asked for are git-ignored. To search those together, use grep with include.',
          !args.cursor && dependencyHint(found, [path ?? '', ...include]),
          negationNote(...include, ...exclude),
          found.isLowerBound && 'The search ended before it had weighed every line; narrow query or path.',
        )
        const value = { ...pageValue(rules.root, cursor, found, hints), matchedLines: found.matchedLines }
        return searched.mode === ABBREVIATED ? { ...value, isByPath: true } : value
      })
    },

    text(value, { output = 'lines', mode }) {
      const { items, matchedLines, isLowerBound, notes } = value
      const order = mode === 'fuzzy' && !value.isByPath ? 'closest first' : 'by file'
      if (output === 'lines') {
        const files = [...Map.groupBy(items, ({ path }) => path)]
        const lines = files.flatMap(([path, matches]) => ['', oneLine(path), ...numberedLines(matches).map(printed)])
        return withNotes([headerOf(value, 'matching line', order, isLowerBound), ...lines], notes)
      }
      const header = headerOf(value, 'matching file', `with ${counted(matchedLines, 'matching line')}`, isLowerBound)
      return withNotes([header, ...items.map(({ path, count }) => oneLine(path) + (count ? `: ${count}` : ''))], notes)
    },

    meta({ items, totalMatched: total, base, isLowerBound, notes }, { output = 'lines' }) {
      const facts = { total, base, isLowerBound, notes }
      if (output === 'lines') {
        const matches = items.map(({ isDefinition, lineNumber = 0, line = '', ...rest }) => ({
          lineNumber,
          line,
          ...rest,
        }))
        return matchesMeta({ ...facts, matches })
      }
      const details = output === 'count' ? items.map(({ count }) => String(count)) : undefined
      return pathsMeta({ ...facts, paths: items.map(({ path }) => path), details })
    },
  }
}

/** Paths are in order, so a `.venv` that git does not ignore fills the first pages. */
function dependencyHint({ items, total }: GrepResult, asked: readonly string[]): string | false {
  if (total <= items.length) return false
  const routes = items.map(({ path }) => path.split(/[\\/]/))
  const fills = (name: string) => 2 * routes.filter((route) => route.includes(name)).length > items.length
  const name = DEPENDENCY_FOLDERS.find((each) => !asked.some((text) => text.includes(each)) && fills(each))
  return name !== undefined && `Most of this page is in ${name}. To leave it out, pass it as exclude.`
}

function asksBeyondAscii(query: string): boolean {
  return !isAscii(query) || /\\(?:p\{|(?:u\{?|x\{)[\da-f]{4})/i.test(query)
}

function encodingHint(encoding = 'none'): string {
  return /^(?:utf-?8|none)$/i.test(encoding)
    ? 'Files were read as UTF-8. For text in another encoding, such as GBK, pass encoding: "gbk".'
    : 'Files were read in the given encoding. For text in UTF-8, call again without it.'
}

function isGarbled({ line = '', before = [], after = [] }: GrepItem): boolean {
  return [line, ...before, ...after].some((text) => text.includes('\ufffd'))
}

/** Spaces count, but the line breaks that come with a pasted line do not. */
function oneLineQuery(typed: string): string {
  const lines = typed.split(/[\r\n]+/).filter(Boolean)
  if (lines.length === 0) refuse('query must not be empty')
  if (lines.length > 1) refuse('query is matched within one line; search for one of its lines, with afterContext')
  return lines[0]
}

/** As ripgrep prints it: `7:` for a match and `8-` for context. */
function printed({ number, text, match }: NumberedLine<GrepItem>): string {
  const mark = match ? `${match.isDefinition ? ' [definition]' : ''}:` : '-'
  return `${number}${mark} ${printable(text)}`
}
