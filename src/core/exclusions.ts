import type { Entry } from './engine.ts'
import { lastName } from './paths.ts'
import { fold } from './text.ts'
import { hasWildcard, matchesWildcard } from './wildcard.ts'

export const VERSION_CONTROL_FOLDERS: readonly string[] = ['.git', '.svn', '.hg', '.bzr', '.jj', '.sl']

/** Clean names or patterns. They apply only to segments below the searched root. */
export interface Exclusions {
  /** `excludeInQuery`: folders, with their contents, left out inside the query or the walk. */
  prunedFolders: readonly string[]
  /** `excludeFilePatterns`: files, left out inside the query or the walk. */
  prunedFiles: readonly string[]
  /** `excludedDirectories`: folders that are left out likewise, except by `glob`. */
  filteredFolders: readonly string[]
  /** Folders that are left out likewise, each by its relative path. */
  prunedPaths?: readonly string[]
}

export type NameTest = (name: string) => boolean

/** Tests whole names, in any case, against names and patterns. */
export function nameTest(entries: readonly string[]): NameTest {
  if (entries.length === 0) return () => false
  const folded = entries.map(fold)
  const names = new Set(folded.filter((entry) => !hasWildcard(entry)))
  const patterns = folded.filter(hasWildcard)
  return (name) => {
    const key = fold(name)
    return names.has(key) || patterns.some((pattern) => matchesWildcard(pattern, key))
  }
}

/** Tests whether an entry is a folder with such a name, or lies inside one. */
export function touchesFolder(entry: Entry, test: NameTest): boolean {
  const segments = entry.path.split('/')
  if (entry.kind === 'file') segments.pop()
  return segments.some(test)
}

/** Tests whether an entry is one of these folders, in any case, or lies inside one. */
function pathTest(folders: readonly string[]): (entry: Entry) => boolean {
  if (folders.length === 0) return () => false
  const prefixes = folders.map((folder) => fold(`${folder}/`))
  return ({ path, kind }) => {
    const key = fold(kind === 'file' ? path : `${path}/`)
    return prefixes.some((prefix) => key.startsWith(prefix))
  }
}

/** Tests relative paths against all the lists and the version-control folders. */
export function exclusionTest(exclusions: Exclusions): (entry: Entry) => boolean {
  const folder = nameTest([...VERSION_CONTROL_FOLDERS, ...exclusions.prunedFolders, ...exclusions.filteredFolders])
  const file = nameTest(exclusions.prunedFiles)
  const isPruned = pathTest(exclusions.prunedPaths ?? [])
  return (entry) =>
    touchesFolder(entry, folder) || isPruned(entry) || (entry.kind === 'file' && file(lastName(entry.path)))
}
