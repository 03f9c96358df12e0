import { fold } from '../../text.ts'
import { AS_SPELLED, BAND, type Leniency, sharedLength } from '../key-matcher.ts'
import { isMark, type Name } from '../name.ts'
import { ANY_NAME, anyOf, Sieve, type Sieves } from '../sieve.ts'
import { Term } from '../term.ts'
import { type PathSpot, PathWay } from './path.ts'
import { matchingAny, SOURCE_FOLDER, type Way } from './way.ts'

/** `billrefgrid`: level with the middle of a word. */
const ACROSS = { base: 300, divisor: 5, leastPiece: 2 }

interface InsideSpot {
  path: PathSpot
  /** The score of all that lies here, because a folder above matches the whole query. */
  inside: number
  /** How many letters of the query the starts of folders have spelled. */
  spelled: number
}

/** `lint` for `lint/css.lua`, and `billrefgrid` for `billing/refunds/grid.tsx`. */
export class InsideWay implements Way<InsideSpot> {
  readonly ceiling = BAND.inFolder
  readonly top: InsideSpot
  private readonly path: PathWay
  private readonly text: string
  /** The name takes at least a piece of the text before its extension. */
  private readonly forFolders: number
  private readonly rests: Term[] = []
  private readonly tellings: Sieves[] = []

  constructor(folders: readonly string[], name: string, { abbreviations, isExhaustive }: Leniency) {
    this.path = new PathWay(folders.length > 0 ? folders : undefined, name, { ...AS_SPELLED, isExhaustive })
    this.text = abbreviations && folders.length === 0 ? fold(name) : ''
    this.forFolders = this.text.replace(/\.[^.]*$/, '').length - ACROSS.leastPiece
    this.top = { path: this.path.top, inside: 0, spelled: 0 }
  }

  enter(spot: InsideSpot, folder: Name): InsideSpot {
    const own = Math.min(BAND.bareName, this.path.scoreFolder(spot.path, folder))
    const inside = Math.max(spot.inside, Math.round((own * BAND.inFolder) / BAND.bareName))
    const start = folder.start + Number(folder.end > folder.start && isMark(folder.text.charCodeAt(folder.start)))
    const piece = Math.min(sharedLength(folder, start, this.text, spot.spelled), this.forFolders - spot.spelled)
    const spelled = spot.spelled + (piece >= ACROSS.leastPiece ? piece : 0)
    const path = this.path.enter(spot.path, folder)
    return path === spot.path && inside === spot.inside && spelled === spot.spelled ? spot : { path, inside, spelled }
  }

  telling({ spelled }: InsideSpot): Sieves {
    this.tellings[spelled] ??= anyOf([
      ...matchingAny(this.path.terms).any,
      ...(this.path.terms.length > 1 ? [new Sieve(SOURCE_FOLDER, {})] : []),
      ...(this.forFolders - spelled >= ACROSS.leastPiece
        ? [new Sieve(this.text.slice(spelled, spelled + ACROSS.leastPiece), {})]
        : []),
    ])
    return this.tellings[spelled]
  }

  sieves({ inside, spelled }: InsideSpot, need: number): Sieves | undefined {
    if (inside >= need) return ANY_NAME
    const rest = spelled > 0 && this.restAfter(spelled)
    return rest && this.restNeed(need) <= rest.ceiling ? rest.sievesFor(this.restNeed(need)) : undefined
  }

  score({ inside, spelled }: InsideSpot, name: Name, need: number): number {
    const rest = spelled > 0 ? this.restAfter(spelled).score(name, this.restNeed(need)) : 0
    return Math.max(inside, rest >= BAND.laterWord ? ACROSS.base + Math.floor(rest / ACROSS.divisor) : 0)
  }

  private restNeed(need: number): number {
    return Math.max(BAND.laterWord, (need - ACROSS.base) * ACROSS.divisor)
  }

  private restAfter(spelled: number): Term {
    this.rests[spelled] ??= new Term(this.text.slice(spelled), AS_SPELLED)
    return this.rests[spelled]
  }
}
