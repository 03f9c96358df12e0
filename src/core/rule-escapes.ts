// Paths as lines of a `.gitignore`, where brackets and wildcards are syntax.

/** `[id]` and `[[...slug]]`, as web frameworks name their folders and files. `[Rr]` and `[01]` are classes. */
const routeBrackets = ({ before, inside, after }: { before: string; inside: string; after: string }) =>
  new RegExp(String.raw`(?<=^|[${before}])\[\[?(?:\.{3})?(?!(\w)\1\])[a-z]\w[\w${inside}]*\]\]?(?=[${after}]|$)`, 'gi')
const ROUTE_NAME = routeBrackets({ before: '/', inside: '-', after: '/.' })
/** For globs, which try several readings: `post-[id]`, `[lang]-[region]`, `[id=int]`, `{[id],new}`. */
const ROUTE_PARAMETER = routeBrackets({ before: '/_{,-', inside: '=-', after: '/._,}-' })
/** An escape, a wildcard, `[Bb]` or `[0-9]` shows that a path was written on as a rule, so its brackets may be classes. */
const RULE_SYNTAX = /[\\*?]|\[(?:([a-z])\1|0-9|a-z)\]/i
/** A class seldom starts a name or a word, and none is of one digit: `[old] art`, `post-[id].vue`, `scan[1].png`. */
const NAME_BRACKET = /(?:^| )\[|\[\d\]|[._-]\[[a-z]{2,}\]\./i

/** The rule that hides this path of the workspace and no other. */
export function ruleForPath(path: string): string {
  return `/${path.replace(/[\\*?[\]]| $/g, '\\$&')}`
}

/** The rules of the folder `base`, which is empty or ends in `/`, as they would be written at the top. */
export function spelledFromTop(rules: readonly string[], base: string): string[] {
  const folder = base.replace(/[\\*?[\]!#]/g, '\\$&')
  // A lone `/` or `!` names nothing, but moved, it would name the folder.
  const lines = rules.filter((line) => !/^(?:#|!?\/*\s*$)/.test(line))
  const moved = (line: string) => {
    const [, not, slash, pattern] = /^(!?)(\/?)(.*)$/s.exec(line) ?? []
    return `${not}/${folder}${slash || /\/\s*\S/.test(pattern) ? '' : '**/'}${pattern}`
  }
  return base === '' ? lines : lines.map(moved)
}

export const escapeBrackets = (text: string) => text.replace(/[[\]]/g, '\\$&')

export const withPlainRoutes = (rule: string) => rule.replace(ROUTE_NAME, escapeBrackets)

export const withPlainParameters = (pattern: string) => pattern.replace(ROUTE_PARAMETER, escapeBrackets)

/** For a copied path that may have been written on as a rule: `[old] art/parser.[ch]`. */
export const withPlainNames = (path: string) =>
  path.replace(/[^/]+/g, (name) =>
    NAME_BRACKET.test(name) && !RULE_SYNTAX.test(name) ? escapeBrackets(name) : withPlainRoutes(name),
  )

/** For what follows the workspace in a full path, where every bracket is text until the path shows a rule's syntax. */
export const withPlainFullPath = (path: string) =>
  RULE_SYNTAX.test(path) ? withPlainNames(path) : escapeBrackets(path)
