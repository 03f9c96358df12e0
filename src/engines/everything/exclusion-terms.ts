// Terms that leave entries out. None may hide more than the ranking's own tests do, which check the rows again.
import type { CompletionRequest } from '../../core/engine.ts'
import { type Exclusions, VERSION_CONTROL_FOLDERS } from '../../core/exclusions.ts'
import { fold } from '../../core/text.ts'
import { textRegex, wildcardRegex } from './regex.ts'
import type { Scope } from './scope.ts'
import { canBeInPath, isPlain, nameRegex } from './terms.ts'

/** A regex costs as much as about this many plain terms. */
const MAX_PLAIN_TERMS = 16
/** Small enough for PCRE to compile, and for a command line to take many. */
const MAX_ALTERNATION_LENGTH = 4000
/** The heaviest folders outside the project are enough to leave a page for the project. */
const MAX_OTHER_FOLDERS = 16

/** All that `exclusionTest` hides. */
export function excludedTerms(scope: Scope, exclusions: Exclusions): string[] {
  const { prunedFolders, prunedFiles, filteredFolders, prunedPaths = [] } = exclusions
  const folders = withoutFolders(scope, [...VERSION_CONTROL_FOLDERS, ...prunedFolders, ...filteredFolders])
  return [...folders, ...withoutFiles(prunedFiles), ...withoutPaths(scope, prunedPaths.filter(canBeInPath))]
}

/** Leaves out what likely ranks after the project. */
export function projectTerms(scope: Scope, { order, otherFolders, quietFolders, query }: CompletionRequest): string[] {
  const others = otherFolders.filter(canBeInPath).slice(0, MAX_OTHER_FOLDERS)
  const dots = query.text.startsWith('.') ? [] : [scope.pathRegex('(?:.*\\\\)?\\.')]
  const left = order === 'dsh' ? dots : others.map((folder) => scope.below(folder))
  return [...left.map((term) => `!${term}`), ...withoutFolders(scope, quietFolders)]
}

function withoutFolders(scope: Scope, names: readonly string[]): string[] {
  // A plain term reads the whole path, so it would hide all of a workspace that lies under a folder of that name.
  const plain = names.filter((name) => isPlain(name) && !fold(scope.prefix).includes(`\\${fold(name)}\\`))
  const few = plain.slice(0, MAX_PLAIN_TERMS)
  const sources = names.filter((name) => !few.includes(name)).map((name) => wildcardRegex(fold(name), 'segment'))
  return [
    ...few.flatMap((name) => [`!diacritics:path:"\\${name}\\"`, `!folder:diacritics:wfn:"${name}"`]),
    ...alternations(sources).flatMap((any) => [
      `!${scope.pathRegex(`(?:.*\\\\)?${any}\\\\`)}`,
      `!folder:${nameRegex(`^${any}$`)}`,
    ]),
  ]
}

function withoutPaths(scope: Scope, paths: readonly string[]): string[] {
  const anyOf = (some: readonly string[]) => alternations(some.map((path) => textRegex(fold(path))))
  return [
    ...paths.slice(0, MAX_PLAIN_TERMS).map((path) => `!${scope.below(path)}`),
    ...anyOf(paths.slice(MAX_PLAIN_TERMS)).map((any) => `!${scope.pathRegex(`${any}\\\\`)}`),
    ...anyOf(paths).map((any) => `!folder:${scope.pathRegex(`${any}$`)}`),
  ]
}

function withoutFiles(patterns: readonly string[]): string[] {
  // A name, or a star and an ending, is faster in Everything's own wildcards.
  const plain = patterns.filter((pattern) => isPlain(pattern.replace(/^\*/, ''))).slice(0, MAX_PLAIN_TERMS)
  const others = patterns.filter((pattern) => !plain.includes(pattern))
  const sources = others.map((pattern) => wildcardRegex(fold(pattern), 'segment'))
  return [
    ...plain.map((pattern) => `!file:diacritics:wfn:"${pattern}"`),
    ...alternations(sources).map((any) => `!file:${nameRegex(`^${any}$`)}`),
  ]
}

function alternations(sources: readonly string[]): string[] {
  const groups: string[] = []
  for (const source of sources) {
    const last = groups.at(-1)
    if (last && last.length + source.length < MAX_ALTERNATION_LENGTH) groups[groups.length - 1] += `|${source}`
    else groups.push(source)
  }
  return groups.map((group) => `(?:${group})`)
}
