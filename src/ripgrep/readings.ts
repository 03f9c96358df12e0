// The ways in which a pattern of `glob` may be meant, the strict one first.
import { join, parse, posix, resolve } from 'node:path'
import { lastName } from '../core/paths.ts'
import { withPlainParameters, withPlainRoutes } from '../core/rule-escapes.ts'
import { unquote } from '../core/text.ts'
import {
  bracketSpellingsOf,
  Glob,
  type GlobState,
  hasWildcard,
  withDeepStars,
  withGroupsAsBraces,
  withoutBraces,
  withPlainBrackets,
} from '../core/wildcard.ts'
import { meantPath } from '../disk/meant-path.ts'
import { statusOf } from '../disk/stamp.ts'
import type { Reason } from './types.ts'

export interface GlobReading {
  glob: Glob
  /** Its state in the folder searched. */
  start: GlobState
  /** How it differs from the strict one, in words for the model. */
  liberties: string[]
  /** It may be meant even when the reading at this index finds files, so what it adds to those is named. */
  rival?: { of: number; reason: Reason }
}

interface Draft {
  text: string
  route: readonly string[]
  anyCase: boolean
  isFolder?: true
  /** These stand for `text`. */
  choices?: string[]
  liberties: string[]
  rival?: { of: Draft; reason: Reason }
}

const meaningOf = ({ text, route, anyCase, isFolder, choices }: Draft) =>
  JSON.stringify([text, route, anyCase, isFolder, choices])

type Liberty = [says: string, take: (draft: Draft) => Partial<Draft> | false, asRival?: Reason]

function rewriting(says: string, rewrite: (text: string) => string, asRival?: Reason): Liberty {
  return [says, ({ text }) => rewrite(text) !== text && { text: rewrite(text) }, asRival]
}

/** Nobody escapes a letter. To ripgrep `**\utils.py` is `**utils.py`, which finds other files too. */
const SEPARATOR = /(?<!\\)\\[\p{L}\p{N}]|\*\*\\_/u

/** More come from several braces that multiply, and each is tested against every name. */
const MOST_CHOICES_ALONE = 16

const LIBERTIES: Liberty[] = [
  rewriting('without its quotes and spaces', unquote),
  rewriting('with "\\" as "/"', (text) => text.replace(/\\+/g, '/')),
  rewriting('without "./"', (text) => text.replace(/^\.\//, '/').replace(/(?<=^\{|^\{[^{}]*,)\.\//g, '')),
  rewriting('without "//", "/./" and "/../"', (text) => (/.\/\.{0,2}\//.test(text) ? posix.normalize(text) : text)),
  rewriting('with (a|b) as {a,b}', withGroupsAsBraces),
  ['from path', ({ text, route }) => route.length > 0 && /^(?!\*\*\/).*\/./.test(text) && { route: [] }, 'fromPath'],
  rewriting('with brackets as text', withPlainBrackets),
  rewriting("with a route's brackets as text", withPlainRoutes),
  rewriting("with a route's parameters as text", withPlainParameters),
  ['in any case', () => ({ anyCase: true }), 'otherCase'],
  rewriting('with a route group such as (shop) in it', withRouteGroup),
  rewriting('with ** as **/*', withDeepStars, 'deeper'),
  ["as a folder's name", ({ text }) => !text.endsWith('**') && { isFolder: true }],
  ['with each choice of its braces on its own', choicesAlone, 'ofChoice'],
]

/** An address does not show the group: `/cart` may lie in `app/(shop)/cart`. */
function withRouteGroup(text: string): string {
  return text.replace(/(?<=(?<![^/])(?:app|routes)\/)(?=[\w-]+\/)/, '(*)/')
}

/** One choice that matches would hide that the others were meant otherwise, as in `{*.md,src/*.ts}` and `{a.md,src}`. */
function choicesAlone({ text }: Draft): Partial<Draft> | false {
  const written = choicesOf(text)
  if (written.length < 2 || written.length > MOST_CHOICES_ALONE) return false
  const choices = written.flatMap((each) => {
    const choice = each.replace(/^\.\//, '/')
    const mayBeFolder = choice.endsWith('/') || !hasWildcard(lastName(choice))
    return bracketSpellingsOf(choice).flatMap((one) => (mayBeFolder ? [one, insideFolder(one)] : one))
  })
  const isFreed = (choice: string) => text.includes('/') && !choice.includes('/')
  return choices.some((choice) => isFreed(choice) || !written.includes(choice)) && { choices }
}

/** None for a pattern that is refused. */
function choicesOf(text: string): string[] {
  try {
    return withoutBraces(text).filter(Boolean)
  } catch {
    return []
  }
}

const RANGE_OF_LETTERS = /\[[^\]]*[a-z]-[a-z]/i

/** `server/*.ts` counts from the top, but unlike `./server/*.ts` does not say so. */
export const STARTS_WITH_FOLDER = /^(?![\\/!]|(?:\.\.?|~)[\\/]|\*\*|[a-z]:|file:).*[\\/]./i

/** The pattern for all that lies in the folders which this one matches. */
export function insideFolder(pattern: string): string {
  return `${/\/./.test(pattern) ? '' : '**/'}${pattern.replace(/\/$/, '')}/**`
}

/** `route` leads from where the pattern is anchored to the folder searched. `refusal`: the strict reading is invalid. */
export function globReadingsOf(
  pattern: string,
  route: readonly string[],
): { readings: GlobReading[]; refusal?: unknown } {
  let drafts: Draft[] = [{ text: pattern, route, anyCase: false, liberties: [] }]
  for (const [says, take, reason] of LIBERTIES) {
    const freer = (draft: Draft) => {
      const change = take(draft)
      const hasChosenCase = reason === 'otherCase' && RANGE_OF_LETTERS.test(draft.text)
      const rival = reason && !hasChosenCase ? { of: draft, reason } : undefined
      return change ? { ...draft, ...change, liberties: [...draft.liberties, says], rival } : []
    }
    // Several liberties may give one reading, and each reading is tried on every name.
    const known = new Set(drafts.map(meaningOf))
    drafts = drafts.concat(drafts.flatMap(freer).filter((draft) => !known.has(meaningOf(draft))))
  }
  let refusal: unknown
  const valid = drafts.flatMap((draft) => {
    const { text, isFolder, choices, anyCase, liberties } = draft
    try {
      const glob = new Glob(choices ?? (isFolder ? insideFolder(text) : text), { anyCase })
      return SEPARATOR.test(text) ? [] : { glob, draft }
    } catch (error) {
      if (liberties.length === 0) refusal = error
      return []
    }
  })
  const indexOf = new Map(valid.map(({ draft }, at) => [draft, at]))
  const readings = valid.map(({ glob, draft: { route: from, liberties, rival } }): GlobReading => {
    const of = rival && indexOf.get(rival.of)
    return { glob, start: glob.after(from), liberties, ...(rival && of !== undefined && { rival: { ...rival, of } }) }
  })
  return { readings, refusal }
}

/** For a pattern that starts at `/`, a drive, `~` or `..`: the folder that it spells out, and the rest of it. */
export function splitAbsolute(pattern: string, from: string): { path: string; pattern: string } | undefined {
  const text = meantPath(pattern)
  const { root } = parse(text)
  if (root === '' && !text.startsWith('../')) return undefined
  const segments = text.slice(root.length).replace(/\/$/, '').split('/')
  const top = resolve(from, root)
  let path = top
  while (segments.length > 1 && statusOf(join(path, segments[0]))?.isDirectory())
    path = join(path, segments.shift() ?? '')
  // A lone slash anchors a pattern, and does not ask for the whole disk.
  return root === '/' && path === top ? undefined : { path, pattern: `/${segments.join('/')}` }
}
