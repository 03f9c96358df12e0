// What the entries of `include` and `exclude` mean.
import flavour from 'node:path'
import { afterRoot, cleanPath } from '../core/pasted-path.ts'
import { lastName } from '../core/paths.ts'
import { unquote } from '../core/text.ts'
import {
  bracketSpellingsOf,
  Glob,
  hasWildcard,
  withDeepStars,
  withGroupsAsBraces,
  withNamesInBrackets,
  withoutBraces,
} from '../core/wildcard.ts'
import { insideFolder, STARTS_WITH_FOLDER } from './readings.ts'
import type { Selection } from './types.ts'

const isNegated = (entry: string) => entry.startsWith('!')

function firstFolderOf(entry: string): string | undefined {
  const glob = unquote(entry)
  return STARTS_WITH_FOLDER.test(glob) ? /^[^\\/*?[{(]+(?=[\\/])/.exec(glob)?.[0] : undefined
}

/**
 * `src/main/**` selects nothing where the top has no `src`, so it means each module's. In `exclude` such an entry may be
 * a habit, so it moves only with an `include` of the same folder. `absent` are those folders.
 */
export function globsOf(selection: Selection, roots: readonly string[], isAtTop: (folder: string) => boolean) {
  if (selection.isAsWritten) return { include: new Glob(selection.include), exclude: new Glob([]), absent: [] }
  const wanted = selection.include.filter((entry) => !isNegated(entry))
  const unwanted = [...selection.exclude, ...selection.include.filter(isNegated)].map((text) => text.replace(/^!/, ''))
  const absent = [...new Set(wanted.flatMap((entry) => firstFolderOf(entry) ?? []))].filter((name) => !isAtTop(name))
  const moved = (entry: string) => (absent.includes(firstFolderOf(entry) ?? '') ? `**/${unquote(entry)}` : entry)
  // In `exclude`, `.config` is a folder, and must not hide `web.config`.
  const endings = asEndings(wanted.map(unquote), isAtTop)
  const cases = { anyCase: true, keepsRanges: true }
  const include = new Glob(spellingsOfAll([...wanted.map(moved), ...endings], roots), cases)
  // What is excluded by chance is never seen.
  const exclude = new Glob(spellingsOfAll(unwanted.map(moved), roots), { ...cases, keepsWords: true })
  return { include, exclude, absent }
}

/** `.cpp`, and `dart,yaml` unless the top has a folder for each word: half a list of extensions would pass for all. */
function asEndings(entries: readonly string[], isAtTop: (folder: string) => boolean): string[] {
  const words = entries.filter((entry) => /^\w+$/.test(entry))
  const dotted = entries.filter((entry) => /^(?:\.[\w-]+|\.\{[\w,]+\})+$/.test(entry))
  return [...dotted.map((entry) => `*${entry}`), ...(words.every(isAtTop) ? [] : words.map((word) => `*.${word}`))]
}

/** `*[Tt]est*` as the two words that it spells, for an exclusion to keep to. */
const withCasesAsBraces = (glob: string) => glob.replace(/(?<=\*)\[([a-z])(\1)\](?=[a-z])/gi, '{$1,$2}')

function asFileOrFolder(pattern: string): string[] {
  if (/.\/$/.test(pattern)) return [insideFolder(pattern)]
  const anchored = pattern.includes('/') ? pattern : `**/${pattern}`
  return hasWildcard(lastName(pattern)) ? [anchored] : [anchored, `${anchored}/**`]
}

/** Reads globs in every way in which they may be meant: either slash, `[id]` as a name, a folder's name. */
function spellingsOfAll(patterns: readonly string[], roots: readonly string[]): string[] {
  const spellingsOf = (typed: string) => {
    const onDisk = cleanPath(typed, flavour)
    const [relative] = flavour.isAbsolute(onDisk) ? roots.flatMap((root) => afterRoot(root, onDisk) ?? []) : []
    if (relative === '' || /^\.\/*$/.test(onDisk)) return ['**']
    // Then `/R/*.R` starts at a folder, and not at a drive.
    const path = cleanPath(typed, flavour.posix)
    const meant = withNamesInBrackets(relative ? `/${relative}` : path)
    const spellings = new Set(bracketSpellingsOf(meant).flatMap((each) => [each, withGroupsAsBraces(each)]))
    const tidied = (choice: string) => flavour.posix.normalize(choice.replace(/^\.\//, '/'))
    const unbraced = [...spellings].map(withCasesAsBraces).flatMap(withoutBraces)
    const choices = unbraced.filter(Boolean).map(tidied).map(withDeepStars)
    const escaped = /\\[\])}]|\\\[/.test(typed) ? [unquote(typed)] : []
    return [...new Set([...choices, ...escaped].flatMap(asFileOrFolder))]
  }
  return patterns.filter((pattern) => unquote(pattern) !== '').flatMap(spellingsOf)
}
