// How many paths each entry of an exclusion list would hide. It walks the disk, since an index lacks what is hidden.
import path from 'node:path'
import { nameTest } from '../core/exclusions.ts'
import { hides, matcherOf, rulesMeantBy } from '../core/hiding.ts'
import { relativeInside } from '../core/paths.ts'
import type { HiddenCounts, Hiding } from '../core/status.ts'
import { FolderReader } from './folder-reader.ts'
import { followingOf } from './linked-folders.ts'
import { walkHere } from './walk.ts'

/** Someone is waiting at the settings card. */
const COUNT_MS = 2500
const NO_LISTS = { guessedFolders: [], quietFolders: [], excludedFolders: [], excludedFiles: [], hide: [] }

export type CountRequest = Hiding<string> & { root: string; followLinks: boolean }
type Test = (prefix: string, name: string, isFolder: boolean) => boolean

export async function countHidden(
  { root, folders, files, rules, followLinks }: CountRequest,
  signal: AbortSignal,
): Promise<HiddenCounts> {
  const byName = (entry: string, wantsFolder: boolean): Test => {
    const test = nameTest([entry])
    return (_, name, isFolder) => isFolder === wantsFolder && test(name)
  }
  const meant = rules.map((line) => rulesMeantBy(line, root))
  const mayMatch = byLastNames(meant.flat().filter(endsInName))
  const needsName = [...[...folders, ...files].map(() => false), ...meant.map((lines) => lines.every(endsInName))]
  const tests = [
    ...folders.map((entry) => byName(entry, true)),
    ...files.map((entry) => byName(entry, false)),
    ...meant.map((lines, at) => byRule(lines, meant.slice(at + 1).flat())),
  ]
  const counts = tests.map(() => 0)
  /** For each folder yet to be read: the tests that hide it. */
  const hiddenBy = new Map<string, boolean[]>()
  const stopAt = performance.now() + COUNT_MS
  let [total, isLowerBound] = [0, false]

  const reader = new FolderReader({ root, ...NO_LISTS, followLinks })
  const follows = linkRule(reader)
  const take = ({ prefix, files: names, folders: found }: ReturnType<FolderReader['read']>) => {
    const inherited = hiddenBy.get(prefix)
    const subfolders = found.filter(({ standing }) => standing !== 'excluded')
    const count = (name: string, isFolder: boolean) => {
      const isNamed = mayMatch(prefix, name, isFolder)
      const hits = tests.map(
        (test, at) => inherited?.[at] || ((isNamed || !needsName[at]) && test(prefix, name, isFolder)),
      )
      for (const [at, hit] of hits.entries()) counts[at] += Number(hit)
      total++
      return hits
    }
    for (const { name } of subfolders) hiddenBy.set(`${prefix}${name}/`, count(name, true))
    hiddenBy.delete(prefix)
    isLowerBound =
      !names.every((name) => performance.now() < stopAt && count(name, false)) || performance.now() > stopAt
    if (isLowerBound) late.abort()
    return subfolders.filter(
      ({ name, isClosed, target }) => !isClosed && (!target || follows(`${prefix}${name}/`, target)),
    )
  }
  const late = new AbortController()
  // As `other`, no folder has its ignore files read.
  await walkHere(reader, { prefix: '', standing: 'other' }, take, AbortSignal.any([signal, late.signal])).catch(
    (error) => {
      if (!isLowerBound) throw error
    },
  )
  const part = (list: readonly string[]) => counts.splice(0, list.length)
  return { folders: part(folders), files: part(files), rules: part(rules), total, isLowerBound }
}

function linkRule(reader: FolderReader): (prefix: string, target: string) => boolean {
  const followed = new Map<string, string>()
  return (prefix, target) => {
    const isBehindLink = [...followed.keys()].some((link) => prefix.startsWith(link))
    const following = followingOf({ prefix, target, isBehindLink }, reader.realRoot)
    const isNew = () => [...followed.values()].every((folder) => relativeInside(folder, target, path) === undefined)
    const follows = following === 'always' || (following === 'if-new' && isNew())
    if (follows) followed.set(prefix, target)
    return follows
  }
}

/** A line hides what no later `!` line takes back. For a `!` line, it counts what that names. */
function byRule(lines: readonly string[], later: readonly string[]): Test {
  const isNegated = (line: string) => line.startsWith('!')
  return byLines(isNegated(lines[0]) ? lines.map((line) => line.slice(1)) : [...lines, ...later.filter(isNegated)])
}

/** `logs/*` does not, and the last slash of `logs/[^/]*` starts no name. */
const endsInName = (line: string) => !/(?:^!?|\/)\*+\/?\s*$|\[[^[\]]*\//.test(line)

/** Whether any rule ends in this name. That one test spares most names a test by each rule. */
function byLastNames(lines: readonly string[]): Test {
  return byLines(
    lines.map((line) => line.replace(/^!?(?:.*\/(?=\s*\S))?/, '**/')),
    { bareNames: true },
  )
}

function byLines(lines: readonly string[], { bareNames = false } = {}): Test {
  const compiled = matcherOf(lines)
  // A matcher remembers every path that it is asked about, so each folder gets a new one.
  let [folder, matcher] = ['', compiled]
  return (prefix, name, isFolder) => {
    if (prefix !== folder) [folder, matcher] = [prefix, matcherOf(compiled)]
    return hides(matcher, bareNames ? name : prefix + name, isFolder)
  }
}
