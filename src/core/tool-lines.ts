// Lines that a tool prints in a fixed form, so that the path in them is known before any search.
import { posix } from 'node:path'

/** The first form that fits the line, without its indent or with it. */
function matchOf(forms: readonly RegExp[], line: string): string[] {
  const firstIn = (text: string) => forms.find((form) => form.test(text))?.exec(text)
  const unindented = line.trimStart()
  return firstIn(unindented) ?? (unindented === line ? undefined : firstIn(line)) ?? []
}

/** What git and Subversion print around a path. */
const GIT_LINES = [
  /^(?:(?:both )?(?:modified|added|deleted)(?: by us| by them)?|new file|typechange): +(.+)/,
  /^(?: +[MD] |[AMD] {2}(?! )|[AMD]\t|(?:[AM]M|UU|AA|\?\?) )([^"\t]+)$/, // A lone `M name` is as likely two words.
  /^(?:[AM]?M|A |UU|\?\?) +(\S*[./]\S*)$/,
  /^diff --git a\/(.+) b\/\1$/,
  /^diff --git "?a\/.+ "?b\/([^"]+)"?$/,
  /^diff --(?:cc|combined) (.+)/,
  /^(?:renamed: +|R {2}).* -> (.+)/,
  /^(?:(?:双方|由[他我]们)?(?:修改|删除|添加)|新文件|重命名|类型变更)： {2,}(?:.* -> )?(\S.*)/,
  /^(?:rename|copy) (.+ => .+) \(\d+%\)$/,
  /^(?:\d+\t\d+|-\t-)\t(.+)/,
  /^warning: in the working copy of '(.+)', (?:CR)?LF will/,
  /^(?:\.{3}(?!\/))?([^|]*[^|\s]) +\| +(?:\d+ [+-]*|0|Bin\b.*)$/,
  /^(?:CONFLICT .*: Merge conflict in|冲突（.*）：合并冲突于) (.+)/,
  /^(?:(?:create|delete) mode \d+|mode change \d+ => \d+|Auto-merging|自动合并|(?:rename|copy) to) (.+)/,
  /^(?:Index: |(?:Adding|Sending|Deleting) {2,}|[ACDM] {7}(?:[ *]+\d+ {3})?)(\S.*)/,
]

/** Git prints a file's whole path, so a name alone is the root's. */
export function pathInGitLine(line: string): string {
  const [, path] = matchOf(GIT_LINES, line)
  // Of `old => new`, the new path. Where braces hold the two, a later reading takes it.
  return path?.replace(/^[^{=]* => /, '').replace(/^\.?[\w-][\w.-]*$/, './$&') ?? line
}

/** So does grep, and a compiler. With no dot, the top folder's `Gemfile.lock` would beat a deeper `Gemfile`. */
export function nameInGrepLine(line: string): string {
  return line
    .replace(/^\s*([\w.-]*\.[a-z][\w-]*)(?::\d+:|(?<=\.[a-z]+)-\d+-(?=\s)).*\S.*$/i, './$1')
    .replace(/^\s*CMake [\w ()]+ at ([\w.-]+):\d.*/, './$1')
}

/** All after the columns is the name, with its spaces. */
const LISTINGS = [
  /^[-dl][-rwxsStTahl]{4,9}[.+@]? .*? (?:\d+:\d\d(?::\d\d)?(?: [AP]M)?(?: {2,}[\d,]+)?|\d+ {2}\d{4}) +(\S.*)/, // ls -l, tar, PowerShell
  /^\d[\d/.-]{7,9} {2}\d\d:\d\d(?: [AP]M)? {2,}(?:<DIR>|[\d,]+) +(\S.*)/, // dir
  /^[\da-f]{32,} [ *](.+)/, // sha256sum
  /^[\d.,]+[KMGT]\t(.+)/, // du -h
]

export function nameInListing(line: string): string {
  return matchOf(LISTINGS, line)[1] ?? line
}

/** A command over a monorepo puts the package before a path that starts there. */
const PACKAGE_LABELS = [
  /^(\w[\w.\\/-]*) (?:build|check|dev|lint|start|test|type-?check)[\w:-]*: (.+)/, // pnpm
  /^(?:@[\w.-]+\/|(?=\w+-|\w+:[a-z]))([\w-]+)(?::[a-z][\w-]*)*: (.+)/, // Turborepo, Lerna
  /(?<!\S)\|(?:@[\w.-]+\/)?([\w.-]+)\| +(.+)/, // Vitest
]

/** Only a path that starts the text and has a position may hold spaces. */
const PATH_AFTER_LABEL =
  /^[^\s:'"/\\]+[\\/][^:'"]*?\.[a-z]\w*(?=[:(]\d)|(?<!\S)[\w\p{L}.][^\s:]*?\.[a-z]\w*(?![\w.\\/-])/iu

/** A package is mostly named as its folder is, or has a first word more: `shop-ui` in `packages/ui`. */
export function pathInPackage(line: string): string | string[] {
  const [, name, rest] = matchOf(PACKAGE_LABELS, line)
  const [path] = rest?.match(PATH_AFTER_LABEL) ?? []
  if (!path) return line
  const folders = new Set([name, name.replace(/^\w+-/, '')])
  return [...[...folders].map((folder) => posix.join(`${folder}/${path}`.replaceAll('\\', '/'))), line]
}
