// The one writer of notes. A note appears only when it could change the answer, and says how to get the rest.
import { withoutLineSuffix } from '../core/query.ts'
import { escapeBrackets } from '../core/rule-escapes.ts'
import { fold, some, unquote } from '../core/text.ts'
import type { LeftOut, Reason } from '../ripgrep/types.ts'

const NAMED_AT_MOST = 5
/** `.*\.sh`, `^a`, `a$` and `test_.*cart.*`. `.*rc` and `compose.*yml` are globs. */
const SURELY_REGEX = /\.[*+]\\\.|^\^|\w\$$|\w\.\*\w+\.\*/

export const REACH_IN = 'To search one, pass it as path.'
const excludedFiles = (paths: string) => `Files excluded by the user's settings: ${paths}. ${REACH_IN}`

/** In the order shown. Those with `isUsual` are what any search of a project leaves out. */
const REASONS: Record<Reason, { says(paths: string): string; isUsual?: true }> = {
  secret: { says: (paths) => `Matched, but not shown, as it may hold secrets: ${paths}. It shows when path names it.` },
  binary: { says: (paths) => `${paths} holds the text, but is binary, so no line is shown.` },
  otherCase: { says: (paths) => `Also matching, but in another case: ${paths}. For both, write a letter as [Aa].` },
  fromPath: {
    says: (paths) =>
      `pattern counts from the workspace. From path it would also match: ${paths}. For those, write path in front of it.`,
  },
  deeper: { says: (paths) => `Only a ** between slashes crosses folders. With **/* it would also match: ${paths}` },
  ofChoice: {
    says: (paths) => `A choice of the braces, asked for on its own, would also match: ${paths}`,
  },
  absentFolder: {
    says: (names) => `The folder searched has no subfolder ${names}, so the glob was read from any folder.`,
  },
  unreadable: { says: (paths) => `Not searched, because unreadable: ${paths}` },
  unreadRules: { says: (paths) => `What counts as git-ignored may be wrong, because this is unreadable: ${paths}` },
  excluded: { says: (paths) => `Folders excluded by the user's settings: ${paths}. ${REACH_IN}` },
  excludedFile: { says: excludedFiles },
  anyExcludedFile: { says: excludedFiles, isUsual: true },
  worktree: { says: (paths) => `Nested git worktrees were left out: ${paths}. ${REACH_IN}` },
  guessed: { says: (paths) => `Dependency and build folders were left out: ${paths}. ${REACH_IN}` },
  named: { says: (paths) => `Asked for, but git-ignored and so left out: ${paths}. ${REACH_IN}` },
  versionControl: { says: (paths) => `Version-control folders were left out: ${paths}. ${REACH_IN}` },
  namedLink: { says: (paths) => `Asked for, but a link and so not followed: ${paths}. ${REACH_IN}` },
  linkedFile: { says: (paths) => `Links to files were left out: ${paths}. ${REACH_IN}` },
  matchedFolder: {
    says: (paths) => `The glob matches these folders, but not all in them: ${paths}. For that, end it with /.`,
    isUsual: true,
  },
  document: {
    says: (paths) => `Office and PDF files were not searched, unless they are plain text: ${paths}`,
    isUsual: true,
  },
  emptySubmodule: {
    says: (paths) => `Tracked by git but empty, as submodules are until they are checked out: ${paths}`,
    isUsual: true,
  },
  sparse: { says: (path) => `The checkout is sparse: git tracks more than is on disk, such as ${path}`, isUsual: true },
  ignored: { says: (paths) => `Git-ignored files and folders were left out: ${paths}. ${REACH_IN}`, isUsual: true },
  link: { says: (paths) => `Linked folders were not followed: ${paths}. ${REACH_IN}`, isUsual: true },
}

export function leftOutNotes(leftOut: LeftOut, withUsual: boolean): string[] {
  return Object.entries(REASONS).flatMap(([reason, { says, isUsual }]) => {
    const left = leftOut[reason as Reason]
    return left && (withUsual || !isUsual) ? says(some(left.paths, NAMED_AT_MOST, left.count)) : []
  })
}

export function submodulesNote(paths: readonly string[] = []): string | false {
  return paths.length > 0 && REASONS.emptySubmodule.says(some(paths, NAMED_AT_MOST))
}

/** For an index, in which what the user's settings hide leaves no trace. */
export function hiddenNote(what: 'Files' | 'Folders' | 'Paths', entries: readonly string[]): string | false {
  const reach = { Files: '', Folders: ` ${REACH_IN}`, Paths: ' To search such a folder, pass it as path.' }[what]
  return entries.length > 0 && `${what} excluded by the user's settings: ${some([...new Set(entries)], 20)}.${reach}`
}

/** At a pattern's start its `!` negates all the rest, so an answer that is not empty is wrong too. */
export function negationNote(...patterns: readonly string[]): string | false {
  if (patterns.some((pattern) => /(?:\/|\{|\{[^{}]*, ?)![^(/]*\*/.test(pattern)))
    return 'A "!" negates only at the start of a whole glob, as in "!*.test.ts". Here it was text.'
  const hasGroup = patterns.some((pattern) => pattern.includes('!('))
  return hasGroup && 'A glob has no "!(…)", so the brackets were text. For all files but some, write "!*.test.ts".'
}

/** Before a `*`, a route's `[id]` mostly finds other names as a class, and is then not tried as text. */
export function bracketsNote(pattern: string): string | false {
  const [name] = /(?<!\\)\[(?:\.{3}\w+|[a-z]{2,}[A-Z][a-z]\w*|id|slug)\](?=\]?\*)/.exec(pattern) ?? []
  return (
    name !== undefined &&
    `${name} matches any one of its letters. For a name with brackets, write ${escapeBrackets(name)}.`
  )
}

/** For a pattern that found nothing, and may have been meant as a regex or a list. */
export function otherSyntaxNote(pattern: string): string | false {
  if (SURELY_REGEX.test(pattern)) return 'A glob is no regex: write * for .*, and no ^ or $.'
  const isList = /[,;|]|\.\w+ +\S*\*/.test(pattern.replace(/\{.*\}|\(.*\)/s, ''))
  return isList && 'A comma, semicolon, bar or space is part of a name. For several patterns, use braces: "*.{md,txt}".'
}

/** `Issue #13` finds `Issue #7.md`, as `a.ts#13` finds `a.ts`. */
export function positionNote(typed: string, found: readonly string[]): string | false {
  const query = unquote(typed)
  const kept = withoutLineSuffix(query)
  const end = query.slice(kept.length)
  // After an extension it is plainly a position, unless a dash goes on, as in `app.log-2025-03-04`.
  if (/\.[a-z]\w*$/i.test(kept) && !end.startsWith('-')) return false
  const key = (text: string) => fold(text.normalize('NFKC'))
  // What follows its first piece may be further folders or words.
  const [start] = end.split(/(?<=\S)[\s\\/*?]/)
  const isDropped = found.length > 0 && !found.some((path) => key(path).includes(key(start)))
  return isDropped && `No name holds ${some([JSON.stringify(end)], 1)}, so that was taken for a position in the file.`
}

export function notesOf(...notes: (string | false | undefined | readonly string[])[]): string[] {
  return notes.flat().filter((note) => typeof note === 'string')
}

export function withNotes(lines: readonly string[], notes: readonly string[]): string {
  return [...lines, ...(notes.length > 0 ? [''] : []), ...notes.map((note) => `(${note})`)].join('\n')
}

/** "no files", "1 file", "2 files". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count || 'no'} ${count === 1 ? one : many}`
}
