// A workspace's own rules, in the syntax of `.gitignore` and in any case.
import ignore, { type Ignore } from 'ignore'
import type { Entry } from './engine.ts'
import type { Exclusions } from './exclusions.ts'
import { isAbsolutePath } from './lists.ts'
import { afterRoot } from './pasted-path.ts'
import { withPlainFullPath, withPlainNames, withPlainRoutes } from './rule-escapes.ts'
import { fold, unquote } from './text.ts'
import { hasWildcard } from './wildcard.ts'

/** A comment, or syntax that a list of names does not have. */
const NOT_PLAIN = /^#|[[\\]|\*\*|\s$/
const NAME = /^[^/]+\/?$/
const FILE_PATH = /\/[^/]+\.\w+$/
/** One that escapes nothing shows that all are slashes: before a letter or `【`, at the end, or as in `Art\*`. */
const PLAIN_BACKSLASH = /(?<!\\)\\(?:[\w\P{ASCII}]|$)|[^\\/]\\\*[.*]|^[^/]*[^\\/]\\\*$/u

/** Before these a backslash is needless, so `web\.env` and `app\(admin)` may be paths, and `debug\.log` a name. */
const DOUBTFUL_BACKSLASH = /(?<=[^\\*!])\\(?=[.(@$+~{-])/g

export const matcherOf = (lines: readonly string[] | Ignore) =>
  ignore({ ignorecase: true, allowRelativePaths: true }).add(lines)

/** Composed, as `rulesMeantBy` gives the rules. */
export const hides = (rules: Ignore, path: string, isFolder: boolean) =>
  rules.ignores(path.normalize() + (isFolder ? '/' : ''))

/** One rule, or both that the line may mean. */
export function rulesMeantBy(line: string, root: string): string[] {
  const rule = ruleMeantBy(line.normalize(), root)
  const asPath = /^#|\/|(?<!\\)\[/.test(rule) ? rule : rule.replace(DOUBTFUL_BACKSLASH, '/')
  return asPath === rule ? [rule] : [rule, asPath]
}

/** `./Library`, `Assets\Art` and a full path would hide nothing as they are. `/app/cache` may be meant as it is. */
function ruleMeantBy(line: string, root: string): string {
  const [, not, given] = /^(!?)(.*)$/s.exec(line) ?? []
  // Spaces at its ends may be the rule's own.
  const pasted = unquote(given) === given.trim() ? given : unquote(given)
  const hasBackslashes = PLAIN_BACKSLASH.test(pasted)
  const path = (hasBackslashes ? pasted.replace(/\\+(?! )/g, '/') : pasted).replace(/^\.\//, '/')
  const inside = isAbsolutePath(pasted) && !/^\/[^/]*$/.test(root) && afterRoot(root, path)
  if (inside) return `${not}/${withPlainFullPath(inside)}`
  if (hasBackslashes) return not + withPlainNames(path)
  return not + (path === pasted ? path : withPlainRoutes(path))
}

/** A folder that is hidden, or all of whose entries are, as by `logs/*`. A search that names it takes it whole. */
export function isHiddenWhole(lines: readonly string[], folder: string): boolean {
  if (folder === '') return false
  const [rules, entry] = [matcherOf(lines), `${folder}/any name`]
  return hides(rules, entry, false) && hides(rules, entry, true)
}

/** Tests paths below `top`, a folder of the workspace. */
export function hidingTest(lines: readonly string[], top = ''): (entry: Entry) => boolean {
  if (lines.length === 0 || isHiddenWhole(lines, top)) return () => false
  const [rules, lead] = [matcherOf(lines), top && `${top}/`]
  return ({ path, kind }) => hides(rules, lead + path, kind === 'directory')
}

/** The rule as a name, or as a path with no wildcard, if it is one. */
function asPlain(rule: string): string[] {
  const line = rule.replace(/^\*\*\/(?=[^/]+\/?$)/, '')
  return !NOT_PLAIN.test(line) && (NAME.test(line) || !hasWildcard(line)) ? [line] : []
}

/** Whether Everything can be told all that they hide. It is told a path only as a folder's. */
export function arePlain(lines: readonly string[]): boolean {
  const isTold = (line: string) => !line.startsWith('!') && asPlain(line).some((plain) => !FILE_PATH.test(plain))
  return lines.every((line) => line.startsWith('#') || isTold(line))
}

/** Adds the rules that Everything can be told, so that a heavy hidden folder does not fill its pages. */
export function withPlainRules(exclusions: Exclusions, lines: readonly string[], top = ''): Exclusions {
  if (isHiddenWhole(lines, top)) return exclusions
  // A `!` line may take back a part of any line before it.
  const sure = lines.slice(lines.findLastIndex((line) => line.startsWith('!')) + 1)
  const plain = sure.flatMap(asPlain)
  const names = plain.filter((line) => NAME.test(line))
  const start = top.split('/').filter(Boolean)
  const paths = plain
    .filter((line) => !names.includes(line))
    .map((line) => line.replace(/^\/|\/$/g, '').split('/'))
    .filter((route) => !route.includes('') && start.every((name, at) => fold(name) === fold(route[at] ?? '')))
  return {
    ...exclusions,
    prunedFolders: [...exclusions.prunedFolders, ...names.map((name) => name.replace(/\/$/, ''))],
    prunedFiles: [...exclusions.prunedFiles, ...names.filter((name) => !name.endsWith('/'))],
    prunedPaths: paths.map((route) => route.slice(start.length).join('/')),
  }
}
