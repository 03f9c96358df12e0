import { fold } from '../../text.ts'
import { BAND, type Leniency } from '../key-matcher.ts'
import { type Name, stemEnd } from '../name.ts'
import { ANY_NAME, type Sieves } from '../sieve.ts'
import { Term } from '../term.ts'
import {
  costOf,
  HIGHER_FOLDER,
  matchingAny,
  NO,
  orSourceFolder,
  PART_OF_FOLDER,
  SOURCE_FOLDER,
  type Way,
} from './way.ts'

const COST = {
  /** After the parent, people name the top folder most often. */
  topFolder: 25,
  /** Only so that a true parent wins a tie. */
  sourceFolder: 5,
  /** Between two typed folders. */
  skippedFolders: 15,
  /** Of a loose start. More than the weakest match of a folder costs. */
  droppedFolder: 200,
  /** `Shop/App.cs` is not in `Shop.Tests`. */
  looseFolders: 25,
  /** Nor in `Shop/Admin`, short of a recent use. Much more, and work could lift a prefix over a whole name beside it. */
  wholeNameElsewhere: 60,
} as const
/** The path from the root, folder for folder: more than current work can add to another path. */
const FROM_ROOT = 150
/** Several folders and a stem that spell the end of a path are no guess: with the least cost, more than work can add. */
const AS_TYPED = 125
/** Only a whole name or stem scores this much. */
export const SPELLED_OUT = BAND.prefix + 1

export interface PathSpot {
  /** For each count of typed folders: the cheapest match that ends above this folder, and in this one. */
  above: readonly number[]
  here: readonly number[]
  /** How many typed folders spell the path from the root exactly; -1 once it has left them. */
  fromRoot: number
  /** What the folders add to the score of a name here. */
  gain: number
  /** What they add besides, if the name is spelled out too. */
  bonus: number
}

/** A folder has no extension, so `Shop` only starts `Shop.Tests`. */
function costOfFolder(typed: Term, folder: Name): number {
  const score = typed.scoreFolder(folder)
  const isStem = score >= SPELLED_OUT && score <= BAND.stem && stemEnd(folder) < folder.end
  return isStem ? PART_OF_FOLDER : costOf(score)
}

/** `name`, or `folder/folder/name`: the folders match in order, and may skip some. */
export class PathWay implements Way<PathSpot> {
  readonly ceiling: number
  readonly top: PathSpot
  private readonly folders: Term[]
  private readonly name: Term | undefined
  private readonly anyFolder: Sieves | undefined
  private readonly anyOrSource: Sieves
  private readonly least: number
  private readonly bonus: number
  private readonly hasLooseStart: boolean
  /** Each folder with those before it, as in `Shop.Api`. */
  private readonly joined: string[]

  /** `least` is what the name must score. */
  constructor(
    folders: readonly string[] | undefined,
    name: string,
    leniency: Leniency,
    { least = 1, hasLooseStart = false } = {},
  ) {
    this.least = least
    this.hasLooseStart = hasLooseStart
    this.joined = folders?.map((_, at) => fold(folders.slice(0, at + 1).join('.'))) ?? []
    // Beside a later typo in the name, one in a folder is chance: `qwen3/fastpai` is not in `qwen`.
    const typos = leniency.typos && !leniency.laterTypos
    this.folders = (folders ?? []).map((folder) => new Term(folder, { ...leniency, typos, isFilter: true }))
    this.name = name === '' ? undefined : new Term(name, leniency)
    this.bonus = this.name && this.folders.length > 1 ? AS_TYPED : 0
    this.ceiling = (this.name?.ceiling ?? BAND.prefix) + (folders ? FROM_ROOT : 0) + this.bonus
    this.anyFolder = this.folders.length > 0 ? matchingAny(this.folders) : undefined
    this.anyOrSource = orSourceFolder(this.anyFolder ?? ANY_NAME)
    const none = this.folders.map(() => NO)
    this.top = {
      above: none,
      here: none,
      fromRoot: folders ? 0 : -1,
      gain: !folders ? 0 : folders.length ? -NO : FROM_ROOT,
      bonus: 0,
    }
  }

  get terms(): Term[] {
    return this.name ? [...this.folders, this.name] : this.folders
  }

  enter(spot: PathSpot, folder: Name): PathSpot {
    const { folders } = this
    const last = folders.length - 1
    if (last < 0) return spot.gain === 0 ? spot : { ...spot, gain: 0 }
    const isTop = spot === this.top
    let here = this.top.here
    for (let at = 0; at <= last; at++) {
      const dropped = this.hasLooseStart ? at * COST.droppedFolder : NO
      const before = at === 0 ? 0 : Math.min(spot.here[at - 1], spot.above[at - 1] + COST.skippedFolders, dropped)
      // Before a closing slash, the last folder is what is looked for, and counts in full.
      const weight = at === last && !this.name ? 4 : 1
      const cost = before === NO ? NO : before + weight * costOfFolder(folders[at], folder)
      const isJoined = at > 0 && here[0] !== NO && this.joined[at] === fold(folder.spelled)
      if (isJoined || cost !== NO) here = here.with(at, isJoined ? 0 : cost)
    }
    const carried = this.name && folder.spelled === SOURCE_FOLDER ? spot.here[last] + COST.sourceFolder : NO
    if (carried < here[last]) here = here.with(last, carried)
    if (!isTop && here === this.top.here && spot.here === here) return spot

    const isExact = spot.fromRoot >= 0 && here[spot.fromRoot] === 0 && (isTop || spot.here[spot.fromRoot - 1] === 0)
    const fromRoot = isExact ? spot.fromRoot + 1 : -1
    // A match that started in the top folder is cheaper to leave.
    const leaving = spot.fromRoot > 0 ? COST.topFolder - HIGHER_FOLDER : 0
    const above = spot.above.map((cost, at) => Math.min(cost, spot.here[at] + (at === last ? leaving : 0)))
    const cost = this.name ? Math.min(here[last], above[last] + HIGHER_FOLDER) : here[last]
    const isLoose = this.name !== undefined && cost >= PART_OF_FOLDER
    const gain = fromRoot === folders.length ? FROM_ROOT : -cost - (isLoose ? COST.looseFolders : 0)
    const bonus = cost === 0 ? this.bonus : this.name && cost >= HIGHER_FOLDER ? -COST.wholeNameElsewhere : 0
    return { above, here, fromRoot, gain, bonus }
  }

  telling({ here }: PathSpot): Sieves | undefined {
    return (here.at(-1) ?? NO) === NO ? this.anyFolder : this.anyOrSource
  }

  sieves(spot: PathSpot, need: number): Sieves | undefined {
    const ofName = this.neededOfName(spot, need)
    if (ofName > (this.name?.ceiling ?? BAND.prefix)) return undefined
    return this.name?.sievesFor(ofName) ?? ANY_NAME
  }

  score(spot: PathSpot, name: Name, need: number): number {
    if (spot.gain === -NO) return 0
    const score = this.name ? this.name.score(name, this.neededOfName(spot, need)) : BAND.prefix
    return score >= this.least ? score + spot.gain + (score >= SPELLED_OUT ? spot.bonus : 0) : 0
  }

  private neededOfName({ gain, bonus }: PathSpot, need: number): number {
    return Math.max(this.least, Math.min(need - gain, Math.max(SPELLED_OUT, need - gain - bonus)))
  }

  scoreFolder({ gain }: PathSpot, folder: Name): number {
    const score = gain === -NO ? 0 : (this.name?.scoreFolder(folder) ?? 0)
    return score > 0 ? score + gain : 0
  }
}
