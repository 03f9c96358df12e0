import type { PlatformPath } from 'node:path'
import { fold, unquote } from './text.ts'
import { hasWildcard } from './wildcard.ts'

/** Java writes `file:/C:/a`. */
const FILE_URL = /^file:(?:\/\/(?:localhost)?|(?=\/))/i

/** What stands before the branch. */
const VIEWS = [
  /(?:https?:\/\/|git\w+\.com\/).*?\/(?:blob|tree|blame|raw)/,
  /https:\/\/(?:git\w+\.com|bitbucket\.org)\/[^/]+\/[^/]+(?:\/-)?\/(?:edit|src)/,
  /https:\/\/raw\.githubusercontent\.com\/[^/]+\/[^/]+(?:\/refs\/\w+)?/,
]
export const REPOSITORY_URL = new RegExp(`^(?:${VIEWS.map(({ source }) => source).join('|')})/[^/]+/([^?]*).*$`)

/** A path as people paste it, with `/` and without quotes, `file://`, or a prefix of Windows or its shells. */
export function cleanPath(pasted: string, flavour: PlatformPath): string {
  let text = unquote(pasted)
  if (FILE_URL.test(text)) text = decodePercent(text.replace(FILE_URL, '')).replace(/^(?!\/|[a-z]:)/i, '//')
  text = text.replaceAll('\\', '/')
  if (flavour.sep === '/') return text
  return text
    .replace(/^\/\/\?\/UNC\//i, '//')
    .replace(/^(\/\/\?)?\/(?=[a-z]:)/i, '')
    .replace(/^(?:\/mnt|\/cygdrive)?\/([a-z])\//i, '$1:/')
}

/** In `app\[id]\page.tsx`, the second backslash shows that both part folders. */
export function withoutShellEscapes(text: string): string {
  return /\\[\p{L}\p{N}_.]/u.test(text) ? text : text.replace(/\\(?=[ ()[\]&'])/g, '')
}

export function decodePercent(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

/**
 * What follows `root` in a clean absolute path, in any case and Unicode form; `undefined` outside it. A closing
 * slash stays, and `..` is left for the caller to refuse.
 */
export function afterRoot(root: string, absolute: string): string | undefined {
  const rootSegments = fold(root)
    .split(/[\\/]+/)
    .filter(Boolean)
  const segments = absolute.split(/\/+/)
  if (segments[0] === '') segments.shift()
  if (rootSegments.some((segment, index) => segment !== fold(segments[index] ?? ''))) return undefined
  return segments.slice(rootSegments.length).join('/')
}

/** Where images and runners usually put a project, whatever its name. */
const IN_CONTAINER =
  /^\/(?:(?:usr\/src\/|opt\/|home\/\w+\/)?app|code|src|vercel\/path0|(?:github\/)?workspace|var\/(?:task|www(?:\/html)?))$/
/** An unpacked release or download: `shop-2.4.0`, `shop-main`. */
const ARCHIVE_ENDING = /-(?:v?\d+(?:\.\d+)+|main|master)$/
/** Each is a search of its own. */
const MOST_COPIES = 3

/** The name of the project in this folder, or at the end of this path. */
export function projectNameOf(path: string): string {
  return fold(path.split(/[\\/]/).findLast(Boolean) ?? '').replace(ARCHIVE_ENDING, '')
}

/** The starts of a clean absolute path that may be a copy of the root: in CI, a container or WSL. Shortest first. */
export function copiesIn(absolute: string, root: string): string[] {
  const name = projectNameOf(root)
  const starts = [...absolute.matchAll(/([^/]+)(?=\/)/g)].flatMap(({ 1: folder, index }) => {
    const start = absolute.slice(0, index + folder.length)
    return projectNameOf(folder) === name || IN_CONTAINER.test(start) ? start : []
  })
  return starts.slice(0, MOST_COPIES)
}

/** The text after `@`: a folder to list and the start of a name in it, or text to look for everywhere. */
export interface Typed {
  /** Absent for a search of the whole workspace; empty for its root. */
  folders?: string[]
  fragment: string
  /** Each of its words may hold a typo. A text that is read as one name always may. */
  hasTypos?: true
  /** A typo may also lie in a name's later word. */
  hasLaterTypos?: true
  /** It was cut out of what was typed, so it counts only as a whole name or stem. */
  isCutOut?: true
  /** It counts only for a path that holds it, folder for folder. */
  isVerbatim?: true
  /** It is a guess at another wording, so it takes no typo on top, and no match is exact. */
  isReworded?: true
  /** That wording leaves out a word, so a path that holds them all goes first. */
  dropsWord?: true
  /** The text said that it means a folder. */
  wantsFolder?: boolean
  /** Its first folders may be none of the workspace's: a namespace, a crate, a host. */
  hasLooseStart?: boolean
  /** The text is also an address of a site, with these parts. */
  route?: string[]
}

export function textOf({ folders = [], fragment }: Typed): string {
  return [...folders, fragment].join('/')
}

export function wordsOf(typed: Typed): string[] {
  return textOf(typed).trim().split(/\s+/)
}

export function distinct(readings: readonly Typed[], isTrimmed: boolean): Typed[] {
  const keys = readings.map((reading) => {
    const { folders, fragment, hasLooseStart = false } = reading
    // A pattern is matched with its spaces.
    const name = isTrimmed && !hasWildcard(textOf(reading)) ? fragment.trim() : fragment
    return JSON.stringify([folders, name, folders && hasLooseStart])
  })
  return readings.filter((_, at) => keys.indexOf(keys[at]) === at)
}

/** Reads the text after `@`. `roots` are the workspace's spellings. `undefined`: it leads outside. */
export function readTyped(typed: string, roots: readonly string[], flavour: PlatformPath): Typed | undefined {
  // Spaces stay: they part words, and names hold them.
  const text = typed.replace(/^[\r\n\t]+|[\r\n\t]+$/g, '')
  if (!/[\\/]/.test(text)) return { folders: text === '' ? [] : undefined, fragment: withoutQuotes(text) }
  const closingSpace = /(?<![\\/"'”`\s])\s+$/.exec(text)?.[0] ?? ''
  const cleaned = cleanPath(text.replace(/^\s*"([^"]*)$/, '$1'), flavour)
  // Away from Windows, `C:` may be a folder's name, or start a copy of the root.
  const inRoots = /^(?:[a-z]:)?\//i.test(cleaned) ? roots.map((root) => afterRoot(root, cleaned)) : []
  const relative = inRoots.find((rest) => rest !== undefined) ?? (flavour.isAbsolute(cleaned) ? undefined : cleaned)
  if (relative === undefined) return undefined
  const segments = relative.split('/')
  const fragment = (segments.pop() ?? '') + closingSpace
  const folders = segments.filter((segment) => segment !== '' && segment !== '.')
  return folders.includes('..') ? undefined : { folders, fragment }
}

function withoutQuotes(text: string): string {
  return (unquote(text) !== text.trim() && unquote(text)) || text
}
