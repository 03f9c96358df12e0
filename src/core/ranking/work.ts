// Current work: how likely each path is to be wanted next, from the conversation, uncommitted changes and commits.
import { SIDECARS } from './name.ts'
import { isBuilt, isCompiledPath } from './place.ts'

export interface History {
  /** Mentioned, read or written in a conversation; the latest first. */
  used: readonly string[]
  /** Changed and not committed; the latest first. */
  changed: readonly string[]
  /** The paths of each recent commit, and its place in its repository's history: 0 for the latest. */
  commits: readonly { age: number; paths: readonly string[] }[]
}

/** The most that work adds: enough to order near-equal matches, and less than the step from a prefix to a stem. */
const MAX_GAIN = 130
/** What the latest of each kind weighs, and the most that a run of commits does: less than a recent use or edit. */
const WEIGHT = {
  used: 32,
  changed: 8,
  /** Besides, for the last few, so that commits seldom put an earlier edit before the last one. */
  justChanged: 6,
  commit: 1,
  commits: 4,
}
/** The place at which a weight has halved. It falls slowly from there, so a file that is often edited keeps some. */
const HALF_AT = { used: 2, changed: 20, commit: 6 }
/** Twice the weight gains this much more, from about the weight of one large, old commit on. */
const PER_DOUBLING = 10
const LEAST = 0.005
/** A bare `@` shows the paths of this many commits. */
const CURRENT_COMMITS = 10
/** Tools write these, in many commits, and nobody talks about them. */
const LOCK_FILE =
  /(?:[.-]lock(?:b|file|\.json|\.yaml|\.hcl)?|(?:^|\/)(?:go(?:\.work)?\.sum|npm-shrinkwrap\.json|Package\.resolved))$/
/** What editors and systems leave about. People hide it in git's global ignore file, which is not read. */
export const LITTER =
  /(?:^|\/)(?:\.(?:idea|ipynb_checkpoints)\/.*|\.DS_Store|Thumbs\.db|desktop\.ini|(?:~\$|\.#|\._|\.~lock\.)[^/]*|[^/]*(?:~|\.orig|\.bak)|#[^/]*#|\.[^/]*\.sw[a-p])$/i

/** A folder gains this share for the work in it, which leaves it under a file of its name. */
const FOLDER_SHARE = 1 / 6

/** `redirects.map` is named after no other file. */
const isSidecar = (path: string) => SIDECARS.some((end) => path.endsWith(end)) && !/(?<![^/])[^./]+\.map$/.test(path)

/** By a person or an agent, and not by a program that they ran. */
export const isWritten = (path: string) =>
  !LOCK_FILE.test(path) && !LITTER.test(path) && !isCompiledPath(path) && !isBuilt(path)

function gainFor(weight: number): number {
  return Math.round(Math.min(MAX_GAIN, PER_DOUBLING * Math.log2(1 + weight / LEAST)))
}

/** The work in one folder. */
export class Work {
  readonly folders = new Map<string, Work>()
  /** Of the root: what is being worked on, the latest first. How often a file has changed does not count here. */
  current: string[] = []
  private readonly weights = new Map<string, number>()
  private heaviest = 0
  /** Of all that lies below. */
  private total = 0

  static of({ used, commits, ...history }: History): Work {
    const root = new Work()
    const changed = history.changed.filter(isWritten)
    for (const [age, path] of used.entries()) root.add(path, WEIGHT.used / (1 + age / HALF_AT.used))
    // A formatter's run or a large merge says little about each of its files.
    const share = Math.min(1, HALF_AT.changed / changed.length)
    for (const [age, path] of changed.entries())
      root.add(path, share * (WEIGHT.changed / (1 + age / HALF_AT.changed) + WEIGHT.justChanged / (1 + age)))
    const talkAndEdits = root.paths()
    // Summed first, so that a path in many commits is walked down to once.
    const committed = new Map<string, number>()
    for (const { age, paths } of commits) {
      const weight = WEIGHT.commit / (1 + age / HALF_AT.commit) / Math.sqrt(paths.length)
      for (const path of paths) committed.set(path, (committed.get(path) ?? 0) + weight)
    }
    for (const [path, weight] of committed) if (isWritten(path)) root.add(path, Math.min(WEIGHT.commits, weight))
    // A large commit says less, so it counts as an older one.
    const recent = commits.filter(({ age }) => age < CURRENT_COMMITS)
    const lateness = ({ age, paths }: (typeof recent)[number]) => (1 + age) * Math.sqrt(paths.length)
    const latest = recent.sort((left, right) => lateness(left) - lateness(right)).flatMap(({ paths }) => paths)
    const isShown = (path: string) => !isSidecar(path) || used.includes(path)
    root.current = [...new Set([...talkAndEdits, ...latest.filter(isWritten)])].filter(isShown)
    return root
  }

  /** The most that an entry of this folder gains. No subfolder holds more work than the folder does. */
  get most(): number {
    return Math.max(gainFor(this.heaviest), this.folders.size > 0 ? this.ownGain : 0)
  }

  gainOf(path: string): number {
    const names = path.split('/')
    const name = names.pop() ?? ''
    return this.below(names)?.gainOfEntry(name) ?? 0
  }

  below(folders: readonly string[]): Work | undefined {
    return folders.reduce<Work | undefined>((above, next) => above?.folders.get(next), this)
  }

  gainOfEntry(name: string): number {
    const weight = this.weights.get(name)
    return Math.max(weight ? gainFor(weight) : 0, this.folders.get(name)?.ownGain ?? 0)
  }

  /** Every path that gains, the likeliest first. */
  paths(): string[] {
    const found: { path: string; weight: number }[] = []
    const collect = (work: Work, prefix: string) => {
      for (const [name, weight] of work.weights) found.push({ path: prefix + name, weight })
      for (const [name, below] of work.folders) collect(below, `${prefix}${name}/`)
    }
    collect(this, '')
    return found.sort((left, right) => right.weight - left.weight).map(({ path }) => path)
  }

  private get ownGain(): number {
    return Math.round(FOLDER_SHARE * gainFor(this.total))
  }

  private add(path: string, weight: number): void {
    this.total += weight
    const cut = path.indexOf('/')
    if (cut >= 0) {
      const below = this.folders.get(path.slice(0, cut)) ?? new Work()
      this.folders.set(path.slice(0, cut), below)
      below.add(path.slice(cut + 1), weight)
      return
    }
    const sum = (this.weights.get(path) ?? 0) + weight
    this.weights.set(path, sum)
    this.heaviest = Math.max(this.heaviest, sum)
  }
}
