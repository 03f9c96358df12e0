// How deep fff lets a `*` reach depends on the whole glob, so alternatives that hold folders are searched one by one.
import { SearchError } from '../core/errors.ts'
import { multiplyOut } from '../glob/braces.ts'

const MAX_ALTERNATIVES = 256
const ESCAPE_OR_CLASS = /\\.|\[!?\]?[^\]]*\]/gs

/** Globs from the searched folder that together match what `typed` does, none with a folder inside braces. */
export function globShapes(typed: string): string[] {
  const syntax = syntaxOf(typed)
  if (syntax.includes('[') || syntax.split('{').length !== syntax.split('}').length) {
    throw new SearchError('BAD_INPUT', 'query is not a valid glob: a [ or { is not closed')
  }
  // As for the `glob` tool, a pattern without `/` matches names at any depth.
  const glob = typed.includes('/') ? typed.replace(/^\.?\//, '') : `**/${typed}`
  // fff multiplies out any braces that it is given, so the limit holds for those too.
  const alternatives = multiplyOut([glob], choicesOfInnerGroup, MAX_ALTERNATIVES)
  if (!alternatives) {
    const message = `query may spell at most ${MAX_ALTERNATIVES} alternatives with braces; use the glob tool`
    throw new SearchError('BAD_INPUT', message)
  }
  return [...new Set((hasFolderInBraces(glob) ? alternatives : [glob]).map(withPlainGlobstars))]
}

/** The glob with its escapes and classes blanked, each character keeping its place. */
function syntaxOf(glob: string): string {
  return glob.replace(ESCAPE_OR_CLASS, (text) => '_'.repeat(text.length))
}

function hasFolderInBraces(glob: string): boolean {
  let depth = 0
  for (const [mark] of syntaxOf(glob).matchAll(/[{}/]|\*\*/g)) {
    if (mark === '{') depth++
    else if (mark === '}') depth--
    else if (depth > 0) return true
  }
  return false
}

function choicesOfInnerGroup(glob: string): string[] | undefined {
  const group = /\{([^{}]*)\}/.exec(syntaxOf(glob))
  if (!group) return undefined
  const [before, after] = [glob.slice(0, group.index), glob.slice(group.index + group[0].length)]
  let start = group.index + 1
  return group[1].split(',').map(({ length }) => {
    const choice = glob.slice(start, start + length)
    start += length + 1
    return before + choice + after
  })
}

/** `**` crosses folders only as a whole segment. Elsewhere it is a `*`, and at the end it needs a name to match. */
function withPlainGlobstars(glob: string): string {
  const single = (segment: string) => segment.replace(/(\\.)|\*+/gs, (_, escaped) => escaped ?? '*')
  return glob
    .replace(/[^/]+/g, (segment) => (segment === '**' ? segment : single(segment)))
    .replace(/\/(\*\*)?$/, '/**/*')
}
