import flavour, { join, resolve } from 'node:path'
import { ALIASES } from '../core/argument-names.ts'
import { isBadInput, refuse } from '../core/errors.ts'
import { afterRoot, cleanPath } from '../core/pasted-path.ts'
import { lastName } from '../core/paths.ts'
import { fold, oneLine, some, unquote } from '../core/text.ts'
import { insideFolder, STARTS_WITH_FOLDER } from '../ripgrep/readings.ts'
import { displayPath } from '../ripgrep/scope.ts'
import type { Found, PageRequest } from '../ripgrep/types.ts'
import { pathsMeta } from './meta.ts'
import {
  bracketsNote,
  counted,
  hiddenNote,
  negationNote,
  notesOf,
  otherSyntaxNote,
  positionNote,
  REACH_IN,
  submodulesNote,
  withNotes,
} from './notes.ts'
import { Cursor, PAGING } from './pager.ts'
import {
  headerOf,
  inProject,
  PAGE_FIELDS,
  PATH,
  type PageValue,
  type ProjectCall,
  pageValue,
  placeKey,
} from './project-search.ts'
import { listOf, type Means, required, TEXT, type Tool } from './tool.ts'

const PARAMETERS = {
  query: { type: 'string', required: true, aliases: ALIASES.fffind.query },
  path: PATH,
  useGlob: { type: 'boolean', description: 'Take query as a glob.' },
  ...PAGING,
} as const

const NAMES_FILE = 'path names a file, so query was not used.'
const ONLY_INSIDE = 'A glob finds only what lies in the folder searched. For a place outside, pass that folder as path.'
const HAS_CHOICES = /^(?:[^\s{}]*\{(?:[^\s{},]+,[^{}]+|\d+\.\.\d+)\})+[^\s{}]*$/
/** Any `*` in it belongs to the line's text. */
const GREP_LINE = /^[^*]*\w(?::\d+:|\(\d+,\d+\):)/
/** For a glob that found nothing: `[a-z]*Test.cs`, `server/*.ts`, `*api*` and `Cart*Test`. */
const LOOSER_GLOBS = [
  {
    fits: /\[[\d-]*a-[fz]/,
    loosen: (glob: string) => [glob.replace(/(?<=\[[\d-]*)a-[fz]/g, (range) => range + range.toUpperCase())],
    hint: 'Nothing matched with small letters, so the range was read in any case.',
  },
  {
    fits: STARTS_WITH_FOLDER,
    loosen: (glob: string) => [`**/${glob}`],
    hint: 'Nothing matched from the top, so the glob was read from any folder.',
  },
  {
    fits: /^(?:\*\*\/)?[^\\/!.\s]*\*[^\\/.\s]*$/,
    loosen: (glob: string) => [insideFolder(glob), `${glob}.*`],
    hint: "No whole name matched, so the glob was read as a folder's name, or a name without its extension.",
  },
]
/** Without `useGlob`, a `*` may also stand for all that was left out: `docs/*redis*` and `redis*questions`. */
const LOOSER_QUERIES = [
  ...LOOSER_GLOBS,
  {
    fits: /^[^!].*(?<!\*\*)[\\/][^\\/]*\*[^\\/]*$/,
    loosen: (glob: string) => [glob.replace(/[^\\/]+$/, '**/$&')],
    hint: 'Nothing matched directly in that folder, so the glob was read at any depth below it.',
  },
  {
    fits: /^[^\\/!.\s*]+(?:\.?\*[^\\/.\s*]+)+$/,
    loosen: (glob: string) => [`*${glob.replaceAll('.*', '*')}*`],
    hint: 'No whole name matched, so the glob was read as a part of a name.',
  },
]

type Asked = ProjectCall & { query: string; path?: string; useGlob?: boolean; page: PageRequest }
type Item = { path: string }
type FindValue = PageValue<Item> & { isByPath?: boolean }
type Ranked = Found<Item> & { hints?: string[] }

function mayLeadOutside(glob: string, root: string): boolean {
  const path = cleanPath(glob, flavour)
  return /^(?:\.\.|~)\//.test(path) || (flavour.isAbsolute(path) && afterRoot(root, path) === undefined)
}

/** `.env` finds `.env.example`, and the file that was asked for may lie ignored beside it. */
function originalOf(found: string, query: string): string | false {
  const name = lastName(cleanPath(query, flavour))
  const own = flavour.basename(found)
  return (
    name.includes('.') &&
    fold(own).startsWith(`${fold(name)}.`) &&
    join(flavour.dirname(found), own.slice(0, name.length))
  )
}

export function fffindTool(means: Means): Tool<typeof PARAMETERS, FindValue> {
  const list = ({ rules, signal, path, page }: Asked, include: string[], isAsWritten = false) =>
    means.searcher.call('listFiles', { rules, path, include, exclude: [], isAsWritten, ...page }, signal)

  /** Who passes `useGlob` means a glob's own rules, so other readings count only where those find nothing. */
  async function asWritten(asked: Asked, loose: Ranked): Promise<Ranked | undefined> {
    const found = await list(asked, [asked.query], true).catch((error) => {
      if (!isBadInput(error)) throw error
    })
    if (!found?.total) return undefined
    const more = loose.total - found.total
    const reach = asked.query.includes('*') ? ' To see all, leave out useGlob.' : ''
    const hint = `Another case or a looser reading would match ${counted(more, 'more file')}.${reach}`
    return { ...found, hints: notesOf(more > 0 && hint) }
  }

  async function glob(asked: Asked): Promise<Ranked> {
    const { query, useGlob } = asked
    let found = await list(asked, [query])
    const strict = useGlob && !query.startsWith('!') && (await asWritten(asked, found))
    if (strict) return strict
    if (found.total === 0 && mayLeadOutside(unquote(query), asked.rules.root)) return { ...found, hints: [ONLY_INSIDE] }
    for (const { fits, loosen, hint } of useGlob ? LOOSER_GLOBS : LOOSER_QUERIES) {
      const isDone = found.total > 0 || (fits === STARTS_WITH_FOLDER && found.leftOut.absentFolder)
      if (isDone || !fits.test(unquote(query))) continue
      const looser = await list(asked, loosen(unquote(query)))
      if (looser.total > 0) return { ...looser, hints: [hint] }
      found = { ...looser, leftOut: { ...found.leftOut, ...looser.leftOut } }
    }
    return found
  }

  /** For the path of an ignored file. */
  async function unsearchedNote({ rules, signal }: Asked, path: string): Promise<string | false> {
    if (mayLeadOutside(path, rules.root)) return false
    const { folder = '', file } = (await means.searcher.call('scopeOf', { rules, path }, signal).catch(() => {})) ?? {}
    return (
      file !== undefined &&
      `This file exists, but was not searched: ${oneLine(displayPath(rules.root, join(folder, file)))}`
    )
  }

  async function rank(asked: Asked): Promise<Ranked> {
    const { rules, signal, query, path, page } = asked
    const scope = await means.searcher.call('scopeOf', { rules, path }, signal)
    if (scope.file) return { ...(await list(asked, ['*'])), hints: [NAMES_FILE] }
    // A folder outside is walked for this call, and does not become a workspace.
    const { root, hide, inWorkspace } = scope.route ? scope.rules : rules
    const inherited = root === rules.root && inWorkspace ? { hide, inWorkspace } : undefined
    const isWhole = scope.place.standing !== 'project'
    const limit = page.delivered.length + page.pageSize + 1
    const request = { query, scope: scope.folder, isWhole, inherited, limit }
    const found = await means.search.findProjectFiles(root, request, signal)
    const { paths, isExact, otherFolders, emptySubmodules, unreadRules, caveats, ...counts } = found
    const delivered = new Set(page.delivered)
    const shown = paths
      .map((each) => displayPath(rules.root, resolve(root, each)))
      .filter((each) => !delivered.has(each))
    const isWanting = !isExact && delivered.size === 0
    const original = delivered.size === 0 && originalOf(shown[0] ?? '', query)
    const others = otherFolders.map((each) => displayPath(rules.root, join(scope.folder, each)))
    const folders = others.length > 0 ? `, such as ${some(others, 5)}` : ''
    const hints = notesOf(
      !isWanting && delivered.size === 0 && positionNote(query, paths),
      isWanting && paths.length > 0 && 'These are near matches: none holds the query as it is spelled.',
      isWanting && !path && (await unsearchedNote(asked, query)),
      !isWanting && original && !shown.includes(original) && (await unsearchedNote(asked, original)),
      isWanting &&
        !isWhole &&
        `Git-ignored files and dependency folders were left out${folders}. ${REACH_IN} find_files lists them too.`,
      isWanting && submodulesNote(emptySubmodules?.map((each) => displayPath(rules.root, each))),
      isWanting && !means.settings().followLinks && 'Linked folders are searched only when path names one.',
      isWanting && hiddenNote('Folders', rules.excludedFolders),
      isWanting && notesOf(hiddenNote('Paths', rules.hide), hiddenNote('Files', rules.excludedFiles)),
      caveats,
    )
    const leftOut = unreadRules ? { unreadRules: { paths: unreadRules, count: unreadRules.length } } : {}
    return { ...counts, items: shown.map((each) => ({ path: each })), leftOut, hints }
  }

  return {
    name: 'fffind',
    verb: 'Find',
    description:
      'Find project files by words of their path, in any case and order, best match first. Typos are forgiven. ' +
      'Git-ignored files are left out.',
    parameters: PARAMETERS,
    fields: { ...PAGE_FIELDS, isByPath: { type: 'boolean' }, items: listOf({ path: required(TEXT) }) },

    run(args, call, aliases) {
      const { query, path, useGlob } = args
      if (unquote(query) === '') refuse('query must not be empty')
      const isGlob = useGlob ?? (aliases.includes('glob') || (query.includes('*') && !GREP_LINE.test(query)))
      return inProject(means, call, async (project) => {
        const { rules } = project
        const cursor = new Cursor([placeKey(rules, path), query, isGlob], args)
        const asked = { ...project, query, path, useGlob, page: cursor.request }
        const first = await (isGlob ? glob : rank)(asked)
        // Braces may be part of a name, or of a pasted import, so that is tried first. `locker *.py` is two words.
        const mayBeOther = useGlob === undefined && (isGlob ? /\S \*|\*\S* \S/ : HAS_CHOICES).test(query)
        const other = first.total === 0 && mayBeOther ? await (isGlob ? rank : glob)(asked) : undefined
        const found = other?.total ? other : first
        const hints = notesOf(
          found.hints,
          isGlob && notesOf(found.total === 0 && otherSyntaxNote(query), negationNote(query), bracketsNote(query)),
        )
        const isByPath = found === first ? isGlob : !isGlob
        return { ...pageValue(rules.root, cursor, found, hints), ...(isByPath && { isByPath }) }
      })
    },

    text(value) {
      const header = headerOf(value, 'file', value.isByPath ? 'by path' : 'best first')
      return withNotes([header, ...value.items.map(({ path }) => oneLine(path))], value.notes)
    },
    meta: ({ items, totalMatched: total, base, isLowerBound, notes }) =>
      pathsMeta({ paths: items.map(({ path }) => path), total, base, isLowerBound, notes }),
  }
}
