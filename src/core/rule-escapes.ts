// Paths as lines of a `.gitignore`, where brackets and wildcards are syntax.

/** `[id]` and `[[...slug]]`, as web frameworks name their folders and files. `[Rr]` and `[01]` are classes. */
const ROUTE_NAME = /(?<=^|\/)\[\[?(?:\.{3})?(?!(\w)\1\])[a-z]\w[\w-]*\]\]?(?=[/.]|$)/gi

/** The rule that hides this path of the workspace and no other. */
export function ruleForPath(path: string): string {
  return `/${path.replace(/[\\*?[\]]| $/g, '\\$&')}`
}

export const escapeBrackets = (text: string) => text.replace(/[[\]]/g, '\\$&')

export const withPlainRoutes = (rule: string) => rule.replace(ROUTE_NAME, escapeBrackets)
