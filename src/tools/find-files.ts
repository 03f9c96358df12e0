import flavour, { basename, resolve, sep } from 'node:path'
import { ALIASES } from '../core/argument-names.ts'
import { SearchError, type SearchErrorCode } from '../core/errors.ts'
import { relativeInside } from '../core/paths.ts'
import { hiddenIn } from '../core/project.ts'
import { prepareQuery } from '../core/query.ts'
import type { Settings } from '../core/settings.ts'
import { fold, oneLine } from '../core/text.ts'
import type { FindResult } from '../search/types.ts'
import type { ArgumentsOf } from './arguments.ts'
import { pathsMeta } from './meta.ts'
import { counted, hiddenNote, notesOf, positionNote, submodulesNote } from './notes.ts'
import { PAGING, pageOf } from './pager.ts'
import { COUNT, type Means, required, TEXT, TEXTS, type Tool, type Value } from './tool.ts'

/** Braces, lists, alternatives, anchors and escapes, which a model may take for syntax. */
const LOOKS_LIKE_SYNTAX = /\{(?:[^{]*,|\d+\.\.)|[,;] ?\*|[|[]|^\^|\$$|\\\.|\.\+/
const EVERYTHING_FUNCTION =
  /(?:^|[\s!<|])(ext|size|d[acm]|date\w+|(?:no)?(?:path|case)|parent|infolder|files?|folders?|regex|wfn|content|type|attrib|dupe|empty|pic|doc|audio|video|zip|exe|startwith|endwith|child\w*|len|rc|ww|wholeword):(\S*)/i
/** `docs *.md`, `*.ts OR *.tsx`, `plan !old` */
const HAS_TERMS = /\s[*!]|\*\S*\s|^!/
const NO_FOLDER_SIZES = "A folder's size is not known, so these are in the order of their paths."
const ENGINE_FAULTS: readonly SearchErrorCode[] = ['ENGINE_UNAVAILABLE', 'ENGINE_FAILED', 'TIMED_OUT']

const PARAMETERS = {
  query: {
    type: 'string',
    description: 'Part of a name, in any case, or a pattern with * or ?. Omit it to list all.',
    aliases: ALIASES.find_files.query,
  },
  path: {
    type: 'string',
    description: 'A folder; "." is the workspace. Default: every drive where Everything runs, else the workspace.',
    aliases: ALIASES.find_files.path,
  },
  sort: {
    type: 'string',
    enum: ['name', 'newest', 'largest'],
    aliases: ['sortBy'],
    synonyms: { modified: 'newest', mtime: 'newest', date: 'newest', size: 'largest' },
  },
  foldersOnly: { type: 'boolean' },
  filesOnly: { type: 'boolean' },
  limit: { ...PAGING.pageSize, aliases: ['pageSize', 'maxResults', 'headLimit'] },
  offset: { type: 'integer' },
} as const

type FindArguments = ArgumentsOf<typeof PARAMETERS>

export interface FindValue extends Value {
  /** What was searched for; empty for a listing. */
  query: string
  /** Absent when every drive that Everything indexes was searched. */
  scope?: string
  total: number
  isLowerBound?: boolean
  offset: number
  nextOffset?: number
  /** Absolute. Folders end in a separator. */
  paths: string[]
  details?: string[]
}

export function findFilesTool({
  settings,
  search,
}: Pick<Means, 'settings' | 'search'>): Tool<typeof PARAMETERS, FindValue> {
  return {
    name: 'find_files',
    verb: 'Find',
    description:
      'Find files and folders by name, hidden and ignored ones too, from an index. Returns the total and absolute ' +
      'paths, exact names first.',
    parameters: PARAMETERS,
    fields: {
      query: required(TEXT),
      scope: { ...TEXT, description: 'The folder searched; absent when it was every indexed drive.' },
      total: required(COUNT),
      isLowerBound: { type: 'boolean', description: 'The search was cut, so there may be more than total.' },
      offset: required(COUNT),
      nextOffset: { ...COUNT, description: 'Absent on the last page.' },
      paths: required(TEXTS),
      details: { ...TEXTS, description: 'For each path, the time or size that it was sorted by.' },
    },

    async run(args, call) {
      const workspace = await call.workspace()
      const result = await search.find(workspace, args, call.signal).catch(withWayRound)
      const { query, scope, total, isLowerBound, offset, entries } = result
      const rows = entries.map((entry) => {
        const { path, kind } = entry
        return [kind === 'directory' && !path.endsWith(sep) ? path + sep : path, detailOf(entry, args.sort)]
      })
      const page = call.isProgram ? rows : pageOf(rows)
      const nextOffset = offset + page.length + (page.length === rows.length ? (result.hidden ?? 0) : 0)
      return {
        query,
        ...(scope !== undefined && { scope }),
        total,
        ...(isLowerBound && { isLowerBound }),
        offset,
        ...(nextOffset > offset && nextOffset < total && { nextOffset }),
        paths: page.map(([path]) => path),
        ...((args.sort ?? 'name') !== 'name' && { details: page.map(([, detail]) => detail) }),
        notes: findNotes(args, result, workspace, settings()),
      }
    },

    text(value, args) {
      const { total, nextOffset, paths, details, notes } = value
      const rows = paths.map((path, at) => oneLine(path) + (details?.[at] ? `  (${details[at]})` : ''))
      const more = nextOffset === undefined ? [] : [`${total - nextOffset} more: call again with offset ${nextOffset}.`]
      return [headerOf(args, value), ...rows, ...more, ...notes.map(oneLine)].join('\n')
    },
    meta: ({ paths, details, total, isLowerBound, scope, notes }) =>
      pathsMeta({ paths, details, total, isLowerBound, base: scope, notes }),
  }
}

function findNotes(args: FindArguments, result: FindResult, workspace: string, settings: Settings): string[] {
  const { engine, query, scope, reading, total, exclusions, caveats } = result
  const beyond = settings.findScope === 'workspace' ? ", by the user's settings" : '; pass path for another folder'
  const links = settings.followLinks && engine === 'embedded' ? '' : ' and linked'
  const isInside = scope !== undefined && relativeInside(workspace, scope, flavour) !== undefined
  const isAbove = scope === undefined || relativeInside(scope, workspace, flavour) !== undefined
  // A walk from above the workspace does not know its rules.
  const hasRules = isInside || (isAbove && engine === 'everything')
  return notesOf(
    total === 0 && syntaxHint(args.query ?? ''),
    total === 0 && scope !== undefined && scopeHint(query, scope),
    total === 0 &&
      (args.filesOnly || args.sort === 'largest') &&
      /[\\/][^*?.\\/]+$/.test(args.query ?? '') &&
      'For the files of a folder, pass it as path.',
    !args.path?.trim() && scope === resolve(workspace) && `Only the workspace was searched${beyond}.`,
    reading === 'loose' &&
      total > 0 &&
      !isFoundAsPath(result) &&
      'No name holds that text, so it was read loosely: as part of a path, words in any order, or pinyin.',
    positionNote(
      args.query ?? '',
      result.entries.map(({ path }) => path),
    ),
    total === 0 && submodulesNote(result.emptySubmodules),
    total === 0 && `Version-control${links} folders were not searched; to search one, pass it as path.`,
    args.sort === 'largest' && result.entries.some(({ kind }) => kind === 'directory') && NO_FOLDER_SIZES,
    hiddenNote('Folders', [...exclusions.prunedFolders, ...exclusions.filteredFolders]),
    !args.foldersOnly && hiddenNote('Files', exclusions.prunedFiles),
    hasRules && hiddenNote('Paths', hiddenIn(workspace, settings, flavour)),
    caveats,
  )
}

/** With a space in it, `scans/Scan 2.pdf` is also two words, which `Scan 12.pdf` holds. */
function isFoundAsPath({ query, entries }: FindResult): boolean {
  const { text, words, pattern, isPath } = prepareQuery(query)
  const mayBeWords = words.length > 0 && !pattern
  return isPath && (!mayBeWords || entries.some(({ path }) => fold(path.replaceAll('\\', '/')).includes(text)))
}

function syntaxHint(query: string): string | false {
  const [, name, value] = EVERYTHING_FUNCTION.exec(query) ?? []
  if (!name && HAS_TERMS.test(query) && !LOOKS_LIKE_SYNTAX.test(query))
    return 'A pattern must fit the whole name, with any space or "!". For a folder, write "docs/**/*.md"; for "or" and "not", use glob.'
  if (!name && LOOKS_LIKE_SYNTAX.test(query))
    return 'Only * and ? are special in query; for braces or classes, use glob.'
  if (!name)
    return /\*[^*./\\]+$/.test(query) && 'A pattern must fit the whole name, extension included: end it with *.'
  const extension = /\bext:\W*(\w+)/i.exec(query)?.[1]
  const instead = extension
    ? `For an extension, use a pattern such as "*.${extension}".`
    : 'Use a name or a pattern with *, and the arguments path, sort, foldersOnly and filesOnly.'
  return `Everything's syntax, such as "${name}:${value}", is taken as part of a name. ${instead}`
}

/** For `ui/a.ts` in `src/ui`. */
function scopeHint(query: string, scope: string): string | false {
  const folders = query.split(/[\\/]/).slice(0, -1)
  const count = 1 + folders.map(fold).indexOf(fold(basename(scope)))
  const start = `${folders.slice(0, count).join('/')}/`
  return (
    count > 0 &&
    `The folders in query count from below the one searched. If ${quoted(start)} means that one, leave it out.`
  )
}

function detailOf({ modified, size }: FindResult['entries'][number], sort: FindArguments['sort']): string {
  if (sort === 'newest' && modified !== undefined) {
    const local = new Date(modified - new Date(modified).getTimezoneOffset() * 60_000)
    return local.toISOString().slice(0, 19).replace('T', ' ')
  }
  if (sort !== 'largest' || size === undefined) return ''
  const power = Math.min(4, Math.floor(Math.log2(size || 1) / 10))
  return power === 0 ? `${size} B` : `${(size / 1024 ** power).toFixed(1)} ${' KMGT'[power]}B`
}

function headerOf({ foldersOnly, filesOnly, sort }: FindArguments, value: FindValue) {
  const { query, scope, total, isLowerBound, offset, paths } = value
  const kind = foldersOnly ? 'folder' : 'file'
  const isBySize = sort === 'largest' && !paths.some((path) => path.endsWith(sep))
  const isOneKind = foldersOnly || filesOnly || isBySize
  const count = isOneKind ? counted(total, kind) : counted(total, 'file or folder', 'files or folders')
  const where = scope === undefined ? 'on the drives that Everything indexes' : `under ${quoted(scope)}`
  const found = `Found ${isLowerBound && total > 0 ? 'at least ' : ''}${count}${query === '' ? '' : ` matching ${quoted(query)}`} ${where}`
  if (total === 0 || (paths.length === 0 && offset < total)) return `${found}.`
  if (paths.length === 0) return `${found}, so offset ${offset} is past the end.`
  const order = sort === 'newest' || isBySize ? `, ${sort} first` : ''
  return `${found}${order}${paths.length === total ? '' : `; showing ${offset + 1} to ${offset + paths.length}`}:`
}

/** Other arguments would not mend an engine's fault. */
function withWayRound(error: unknown): never {
  if (!(error instanceof SearchError && ENGINE_FAULTS.includes(error.code))) throw error
  const message = `${error.message.replace(/\.$/, '')}. The glob tool can search without an index.`
  throw new SearchError(error.code, message, { cause: error })
}

/** Backslashes stay single, so that a Windows path can be copied from the text. */
function quoted(text: string): string {
  return oneLine(text) === text ? `"${text}"` : oneLine(text)
}
