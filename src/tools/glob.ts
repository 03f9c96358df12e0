import flavour from 'node:path'
import { ALIASES } from '../core/argument-names.ts'
import { refuse } from '../core/errors.ts'
import { VERSION_CONTROL_FOLDERS } from '../core/exclusions.ts'
import { hiddenIn, type ProjectRules, splitGuesses } from '../core/project.ts'
import { GLOB_SKIPPED_FOLDERS, type Settings } from '../core/settings.ts'
import { oneLine, some, unquote } from '../core/text.ts'
import { STARTS_WITH_FOLDER } from '../ripgrep/readings.ts'
import type { GlobResult } from '../ripgrep/types.ts'
import { pathsMeta } from './meta.ts'
import { bracketsNote, leftOutNotes, negationNote, notesOf, otherSyntaxNote, withNotes } from './notes.ts'
import { pageOf } from './pager.ts'
import { COUNT, type Means, required, TEXT, TEXTS, type Tool, type Value } from './tool.ts'

const NAMED_AT_MOST = 12
/** DSH checks and copies a value on its main thread. A model reads only the page and the saved file. */
const MAX_PATHS_FOR_MODEL = 2000
const NOT_SAVED = 'The complete result could not be saved; narrow pattern or path to see more.'
const INCLUDE_ONLY_OPENS = 'include leaves nothing out. For all files but some, write a pattern such as "!*.test.ts".'

const PARAMETERS = {
  pattern: {
    type: 'string',
    required: true,
    description: 'Such as "src/**/*.test.js". With no "/" it matches names at any depth.',
    aliases: ALIASES.glob.query,
  },
  path: {
    type: 'string',
    description: 'Folder to search. Default: the workspace.',
    aliases: ALIASES.glob.path,
  },
  include: { type: 'array', description: 'Skipped folders to search too: ["dist"], or ["**"] for all. Never narrows.' },
} as const

export interface GlobValue extends Value {
  root: string
  /** Newest first. */
  paths: string[]
  total: number
  /** What the text shows, when that is not all of `paths`. */
  page?: string[]
  base?: string
}

export function globTool({ settings, searcher }: Means): Tool<typeof PARAMETERS, GlobValue> {
  return {
    name: 'glob',
    verb: 'Glob',
    description:
      'List files whose paths match a glob, newest first. Git-ignored, dependency and build folders are skipped ' +
      'unless pattern, path or include names them.',
    parameters: PARAMETERS,
    fields: { root: required(TEXT), paths: required(TEXTS), total: required(COUNT), page: TEXTS, base: TEXT },

    async run({ pattern, path, include = [] }, call) {
      if (pattern.trim() === '') refuse('pattern must not be empty')
      const base = flavour.resolve(await call.workspace())
      const { globMaxResults: pageSize, sampleOverCapGlobResults, rawOutputMaxBytes: maxBytes } = settings()
      const rules = globRules(base, settings())
      const sizes = {
        pageSize,
        maxBytes,
        maxPaths: call.isProgram ? Infinity : Math.max(pageSize, MAX_PATHS_FOR_MODEL),
      }
      const request = { rules, pattern, path, include, isSampled: sampleOverCapGlobResults, ...sizes }
      const result = await searcher.call('findPaths', request, call.signal)
      const { root, paths, total, liberties } = result
      const page = pageOf(result.page)
      const order = sampleOverCapGlobResults && total > pageSize ? 'sampled across top-level folders' : 'newest first'
      const names = [pattern, path ?? '', ...include].flatMap((text) => text.split(/[\\/]/))
      const notes = notesOf(
        page.length < total &&
          !call.isProgram &&
          `Showing ${page.length} of ${total} paths, ${order}. ${(await call.save(result.text)) ?? NOT_SAVED}`,
        liberties.length > 0 && `Nothing matched pattern as written, so it was read ${liberties.join(', and ')}.`,
        total === 0 &&
          (versionControlNote(names) || otherSyntaxNote(pattern) || (result.isStuckAtTop && depthNote(pattern))),
        negationNote(pattern),
        liberties.length === 0 && bracketsNote(pattern),
        include.some((entry) => entry.startsWith('!')) && INCLUDE_ONLY_OPENS,
        skippedNote(result),
        leftOutNotes(result.leftOut, total === 0),
      )
      return { root, paths, total, ...(page.length < total && { page }), base, notes }
    },

    text: ({ paths, page = paths, notes }) =>
      withNotes(page.length === 0 ? ['No files found'] : page.map(oneLine), notes),
    meta: ({ paths, page = paths, total, base, notes }) =>
      pathsMeta({ paths: page, total, base, notes }, settings().globMetaMaxBytes),
  }
}

/** The value for what DSH's own `glob` found, oldest first, when ours could not run. */
export function builtInGlobValue({ root, paths }: Pick<GlobValue, 'root' | 'paths'>, settings: Settings): GlobValue {
  const newestFirst = paths.toReversed()
  const page = pageOf(newestFirst.slice(0, settings.globMaxResults))
  const notes = notesOf(
    page.length < paths.length && `Showing ${page.length} of ${paths.length} paths, newest first. ${NOT_SAVED}`,
    "DSH's built-in glob answered, and skipped no folder.",
  )
  return { root, paths: newestFirst, total: paths.length, page, notes }
}

function globRules(root: string, settings: Settings): ProjectRules {
  return {
    root,
    ...splitGuesses(settings.globExcludeDirs, GLOB_SKIPPED_FOLDERS),
    excludedFolders: settings.excludeInQuery,
    excludedFiles: [],
    hide: hiddenIn(root, settings, flavour),
    followLinks: false,
    ignoresNothing: settings.globExcludeDirs.length === 0,
  }
}

function versionControlNote(names: readonly string[]): string | false {
  const isNamed = names.some((name) => VERSION_CONTROL_FOLDERS.includes(name))
  return isNamed && 'Version-control folders are never listed; use the shell.'
}

function depthNote(pattern: string): string | false {
  return (
    STARTS_WITH_FOLDER.test(unquote(pattern)) &&
    'pattern counts from the top. To match it in any folder, start it with **/.'
  )
}

function skippedNote({ total, skipped: { paths, count, names } }: GlobResult): string | undefined {
  if (count === 0) return undefined
  if (total > 0) return `Skipped folders: ${some(names, NAMED_AT_MOST)}. Name one in include to search it.`
  const include = oneLine(JSON.stringify(names.length <= NAMED_AT_MOST ? names : ['**']))
  return `Skipped folders: ${some(paths, NAMED_AT_MOST, count)}. To search them, call again with include: ${include}.`
}
