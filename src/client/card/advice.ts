// What a line of a list was probably meant to be. The lists are literal; the card offers these readings for one click.
import { isAbsolutePath, READERS } from '../../core/lists.ts'
import { escapeBrackets, ruleForPath, withPlainRoutes } from '../../core/rule-escapes.ts'
import type { HiddenList } from '../../core/status.ts'
import { unquote } from '../../core/text.ts'
import { nameOf, pathInside } from '../paths.ts'

/** The entries that take a line's place, and the list that each goes to. */
export type Fix = { list: HiddenList; entry: string }[]

export interface Advice {
  why:
    | (typeof HABITS)[number]['why']
    | 'path'
    | 'rulePath'
    | 'route'
    | 'negation'
    | 'everything'
    | 'filePattern'
    | 'extension'
  fixes: Fix[]
  /** The line may be a real name, as it is when it hides something. */
  mayBeLiteral: boolean
}

/** Braces multiply. Past these limits a line gets no advice. */
const MAX_PIECES = 32
const MAX_ROUNDS = 12
const MAX_LINE_LENGTH = 1000

const EVERYTHING = /^\/?\*[*/]*(\.\*)?$/

interface Habit {
  why: string
  finds: RegExp
  rewrite(match: RegExpExecArray): string[]
  /** The syntax of `.gitignore` has this too. */
  isRuleSyntax?: boolean
}

/** Syntax that people bring from elsewhere. The first that a piece shows is taken out, and the rest is read again. */
const HABITS = [
  { why: 'comment', isRuleSyntax: true, finds: /^#/, rewrite: () => [] },
  { why: 'comment', finds: /^(.+?)\s+#\s/, rewrite: ([, entry]) => [entry] },
  { why: 'several', finds: /^\[(.*["',].*)\]$|^- +(.+)/, rewrite: ([, list, item]) => [list ?? item] },
  {
    why: 'braces',
    finds: /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/,
    rewrite: ([, start, options, end]) => options.split(',').map((option) => start + option.trim() + end),
  },
  { why: 'several', finds: /[,，、;；|]/, rewrite: ({ input }) => input.split(/[,，、;；|]/) },
  { why: 'quotes', finds: /^["'`“‘](.*)["'`”’]$/, rewrite: ([, entry]) => [entry] },
  {
    why: 'brackets',
    isRuleSyntax: true,
    finds: /^(.*?)\[(\p{L})\2\](.*)$/iu,
    rewrite: ([, start, letter, end]) => [start + letter + end],
  },
  {
    why: 'brackets',
    isRuleSyntax: true,
    finds: /^(.*?[^\\/[])\[(\w{1,3})\](.*)$/,
    rewrite: ([, start, letters, end]) => [...letters].map((letter) => start + letter + end),
  },
] as const satisfies readonly Habit[]

/** `root` is the workspace whose rules a path can go to. */
export function adviceFor(list: HiddenList, typed: string, root?: string): Advice | undefined {
  const line = typed.trim()
  if (line.length > MAX_LINE_LENGTH || (list === 'rules' && line.startsWith('#'))) return undefined
  if (EVERYTHING.test(line)) return { why: 'everything', fixes: [], mayBeLiteral: false }
  const isNegated = list !== 'rules' && line.startsWith('!')
  const entry = isNegated ? line.replace(/^[\s!]+/, '') : line
  const isFullPath = root !== undefined && pathInside(root, unquote(entry)) !== undefined
  const habit = isFullPath ? undefined : habitIn(list, entry)
  const pieces = isFullPath ? [unquote(entry)] : piecesOf(list, entry)
  const fix = pieces.flatMap((piece) => placeOf(list, piece, root))
  // A path may also have been meant as its last name, anywhere.
  const isPath = list !== 'rules' && !habit && fix[0]?.list === 'rules'
  const fixes = [fix, isPath ? placeOf(list, pieces[0], undefined) : []].filter(isAccepted)
  // `!logs/keep.log` is copied from a `.gitignore`, and means to keep that file.
  if (isNegated) return { why: 'negation', fixes: isPath ? [] : fixes, mayBeLiteral: false }
  if (habit) return { why: habit.why, fixes, mayBeLiteral: true }
  if (list === 'rules') {
    const why = fix[0]?.entry === withPlainRoutes(line) ? 'route' : 'rulePath'
    return fix[0]?.entry === line ? undefined : { why, fixes, mayBeLiteral: true }
  }
  if (/[\\/]/.test(line)) return { why: 'path', fixes, mayBeLiteral: false }
  if (list === 'folders' && /^\*\.\w+$/.test(line)) {
    return { why: 'filePattern', fixes: [[{ list: 'files', entry: line }]], mayBeLiteral: true }
  }
  if (list === 'files' && /^\.\w+$/.test(line)) {
    return { why: 'extension', fixes: [[{ list, entry: `*${line}` }]], mayBeLiteral: true }
  }
  return undefined
}

function isAccepted(fix: Fix): boolean {
  return (
    fix.length > 0 && fix.every(({ list, entry }) => READERS[list](entry).entries.length > 0 && !EVERYTHING.test(entry))
  )
}

function habitIn(list: HiddenList, piece: string) {
  return HABITS.find((habit) => !(list === 'rules' && 'isRuleSyntax' in habit) && habit.finds.test(piece))
}

function piecesOf(list: HiddenList, line: string): string[] {
  const step = (piece: string) => {
    const habit: Habit | undefined = habitIn(list, piece)
    const match = habit?.finds.exec(piece)
    return habit && match ? habit.rewrite(match).map((part) => part.trim()) : [piece]
  }
  let pieces = [line]
  for (let round = 0; round < MAX_ROUNDS && pieces.length <= MAX_PIECES; round++) pieces = pieces.flatMap(step)
  return pieces.length > MAX_PIECES ? [] : [...new Set(pieces.filter(Boolean))]
}

function placeOf(list: HiddenList, piece: string, root: string | undefined): Fix {
  const inside = root === undefined ? undefined : pathInside(root, piece)
  if (inside !== undefined) return inside ? [{ list: 'rules', entry: ruleForPath(inside).replaceAll('\\*', '*') }] : []
  // In a rule, a backslash before a wildcard or a space is an escape, unless another one is plainly a slash.
  const hasEscapes = list === 'rules' && !/(?<!\\)\\[^\\*?[\] #!]/.test(piece)
  const path = piece.replace(hasEscapes ? /(?<!\\)\\$/ : /\\+(?! )/g, '/').replace(/^\.\//, '/')
  const isElsewhere = isAbsolutePath(piece) && !piece.startsWith('/')
  if (list === 'rules') return isElsewhere && piece.includes(':') ? [] : [{ list, entry: withPlainRoutes(path) }]
  const [, name, folderSign] = /^(?:\*\*\/)?(.*?)(\/\*\*\/\*|\/\**)?$/.exec(path) ?? []
  if (name.includes('/') && root !== undefined && !isElsewhere) return [{ list: 'rules', entry: escapeBrackets(path) }]
  return name ? [{ list: folderSign ? 'folders' : list, entry: nameOf(name) }] : []
}
