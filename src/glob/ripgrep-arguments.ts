// ripgrep's command line. Of the globs that match a path the last wins, and one that ends in `/` matches folders only.
import { availableParallelism } from 'node:os'
import { VERSION_CONTROL_FOLDERS } from '../core/exclusions.ts'
import { isPositive, type Reach, unicodeSpellings } from './pattern.ts'
import { ANY_DEPTH, type Opening } from './skip-rules.ts'

/** Windows allows 32,767 characters; the rest is left for the flags and the path. */
const MAX_GLOB_CHARACTERS = 24_000
/** With ripgrep's default of one a core, two cores list a large tree little faster than one. 12 is its own ceiling. */
const THREADS = Math.min(12, 2 * availableParallelism())

export interface Listing {
  pattern: string
  path?: string
  reach: Reach
  skipped: readonly string[]
  openings: readonly Opening[]
}

export function ripgrepArguments({ pattern, path, reach, skipped, openings }: Listing, isSmall: boolean): string[] {
  const patterns = unicodeSpellings(pattern)
  const pruning = [...skipped.flatMap(skipGlobs), ...openings.flatMap(openingGlobs), ...reachGlobs(reach)]
  const fits = [...patterns, ...pruning].join(' --glob=').length <= MAX_GLOB_CHARACTERS
  const globs = [
    ...(isPositive(pattern) ? patterns : ['*']),
    ...(fits ? pruning : []),
    ...(isPositive(pattern) ? [] : patterns),
    // The second form holds when `path` lies inside such a folder.
    ...VERSION_CONTROL_FOLDERS.flatMap((name) => (path === undefined ? [`!${name}`] : [`!${name}`, `!**/${name}/**`])),
  ]
  // No `--sort`, which would walk on one thread.
  const flags = ['--no-config', '--files', '--null', '--no-ignore', '--hidden', `--threads=${isSmall ? 1 : THREADS}`]
  return [...flags, ...globs.map((glob) => `--glob=${glob}`), ...(path === undefined ? [] : ['--', path])]
}

/** May prune less than the rules skip, never more. To ripgrep, `?` is a byte and not a character. */
function skipGlobs(entry: string): string[] {
  if (entry.includes('?')) return []
  if (/[*[\]{}]/.test(entry)) return [`!**/${inAnyCase(entry)}/`]
  // ripgrep looks a plain name up in a table, where classes for every case would cost it a regex.
  const lower = entry.toLowerCase()
  const spellings = [entry, lower, lower.replace(/[a-z]/, (letter) => letter.toUpperCase())]
  return [...new Set(spellings)].map((name) => `!${name}/`)
}

/** May open more than the rules do, never less. */
function openingGlobs(opening: Opening): string[] {
  const segments = (opening[0] === ANY_DEPTH ? opening.slice(1) : opening).map((segment) =>
    segment === ANY_DEPTH ? segment : inAnyCase(segment.replace(/[a-z]?[^ -~]+|\?/g, '*')),
  )
  return [...segments, ANY_DEPTH].map((_, at, all) => `**/${all.slice(0, at + 1).join('/')}/`)
}

/** Left alone, ripgrep walks the whole tree for `src/*.ts`. */
function reachGlobs({ prefix, depth }: Reach): string[] {
  const toPrefix = prefix.flatMap((name, at) => {
    const above = ['', ...prefix.slice(0, at)].join('/')
    return [`!${above}/*/`, `${above}/${name}/`]
  })
  return depth === Infinity ? toPrefix : [...toPrefix, `!/${'*/'.repeat(depth + 1)}`]
}

function inAnyCase(name: string): string {
  return name
    .replace(/\*+/g, '*')
    .replace(
      /[a-z[\]{}]/gi,
      (character) => `[${[...new Set([character.toLowerCase(), character.toUpperCase()])].join('')}]`,
    )
}
