// What the entries of `include` and `exclude` mean.
import flavour, { join } from 'node:path'
import { afterRoot, cleanPath } from '../core/pasted-path.ts'
import { lastName } from '../core/paths.ts'
import { unquote } from '../core/text.ts'
import {
  Glob,
  hasWildcard,
  withGroupsAsBraces,
  withNamesInBrackets,
  withoutBraces,
  withPlainBrackets,
} from '../core/wildcard.ts'
import { ownStatusOf } from '../disk/links.ts'
import { insideFolder, STARTS_WITH_FOLDER } from './readings.ts'

/** `src/main/**` selects nothing where the top has no `src`, so it means each module's. In `exclude` it may be a habit. */
export function fromAnyFolder(entry: string, roots: readonly string[]): string {
  const glob = unquote(entry)
  const [first] = /^[^\\/*?[{(]+(?=[\\/])/.exec(glob) ?? []
  const isElsewhere = first && STARTS_WITH_FOLDER.test(glob) && !roots.some((root) => ownStatusOf(join(root, first)))
  return isElsewhere ? `**/${glob}` : entry
}

function asFileOrFolder(pattern: string): string[] {
  if (/.\/$/.test(pattern)) return [insideFolder(pattern)]
  if (/^\.\w+$/.test(pattern)) return [`**/*${pattern}`, `**/${pattern}/**`]
  const anchored = pattern.includes('/') ? pattern : `**/${pattern}`
  return hasWildcard(lastName(pattern)) ? [anchored] : [anchored, `${anchored}/**`]
}

/** Reads globs in every way in which they may be meant: any case, either slash, `[id]` as a name, a folder, `.cpp`. */
export function lenientGlob(patterns: readonly string[], roots: readonly string[]): Glob {
  const spellingsOf = (typed: string) => {
    const onDisk = cleanPath(typed, flavour)
    const [relative] = flavour.isAbsolute(onDisk) ? roots.flatMap((root) => afterRoot(root, onDisk) ?? []) : []
    if (relative === '' || /^\.\/*$/.test(onDisk)) return ['**']
    // Then `/R/*.R` starts at a folder, and not at a drive.
    const path = cleanPath(typed, flavour.posix)
    const meant = withNamesInBrackets(relative ? `/${relative}` : path)
    const spellings = new Set([meant, withPlainBrackets(meant), withGroupsAsBraces(meant)])
    const tidied = (choice: string) => flavour.posix.normalize(choice.replace(/^\.\//, '/'))
    const choices = [...spellings].flatMap(withoutBraces).filter(Boolean).map(tidied)
    const escaped = /\\[\]}]|\\\[/.test(typed) ? [unquote(typed)] : []
    return [...new Set([...choices.flatMap(asFileOrFolder), ...escaped])]
  }
  return new Glob(patterns.filter((pattern) => unquote(pattern) !== '').flatMap(spellingsOf), { anyCase: true })
}
