import { fold } from '../../text.ts'
import { AS_SPELLED, BAND, type Leniency } from '../key-matcher.ts'
import { isMark, isSeparator, type Name, sharedLength } from '../name.ts'
import { ANY_NAME, anyOf, Sieve, type Sieves } from '../sieve.ts'
import { Term } from '../term.ts'
import { type PathSpot, PathWay } from './path.ts'
import { matchingAny, SOURCE_FOLDER, type Way } from './way.ts'

/** `billrefgrid`: level with the middle of a word. */
const ACROSS = { base: 300, divisor: 5, leastPiece: 2 }
/** A folder may go on as the name starts: `paymethod` in `payments`. Each letter is one more text to try. */
const GIVEN_BACK = 2

interface InsideSpot {
  path: PathSpot
  /** The score of all that lies here, because a folder above matches the whole query. */
  inside: number
  spelled: Spelled
}

/** Each start of the query that folders above can spell. `packages` may take the `pa` of `paywebhook`, or leave it. */
interface Spelled {
  lengths: readonly number[]
  /** What each leaves for the name. */
  rests: readonly Term[]
  telling?: Sieves
  sieves: Map<number, Sieves | undefined>
  /** The same with one more length. Kept, since thousands of folders take the same step. */
  withLength: Spelled[]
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
  private readonly known = new Map<string, Spelled>()

  constructor(folders: readonly string[], name: string, { abbreviations, isExhaustive }: Leniency) {
    this.path = new PathWay(folders.length > 0 ? folders : undefined, name, { ...AS_SPELLED, isExhaustive })
    this.text = abbreviations && folders.length === 0 ? fold(name) : ''
    this.forFolders = this.text.replace(/\.[^.]*$/, '').length - ACROSS.leastPiece
    this.top = { path: this.path.top, inside: 0, spelled: this.spelledUpTo([0]) }
  }

  enter(spot: InsideSpot, folder: Name): InsideSpot {
    const own = Math.min(BAND.bareName, this.path.scoreFolder(spot.path, folder))
    const inside = Math.max(spot.inside, Math.round((own * BAND.inFolder) / BAND.bareName))
    const spelled = this.spelledOn(spot.spelled, folder)
    const path = this.path.enter(spot.path, folder)
    return path === spot.path && inside === spot.inside && spelled === spot.spelled ? spot : { path, inside, spelled }
  }

  telling({ spelled }: InsideSpot): Sieves {
    spelled.telling ??= anyOf([
      ...matchingAny(this.path.terms).any,
      ...(this.path.terms.length > 1 ? [new Sieve(SOURCE_FOLDER, {})] : []),
      ...spelled.lengths
        .filter((length) => length + ACROSS.leastPiece <= this.forFolders)
        .map((length) => new Sieve(this.text.slice(length, length + ACROSS.leastPiece), {})),
    ])
    return spelled.telling
  }

  sieves({ inside, spelled: { rests, sieves } }: InsideSpot, need: number): Sieves | undefined {
    if (inside >= need) return ANY_NAME
    const least = restNeed(need)
    if (!sieves.has(least)) {
      const any = rests.flatMap((rest) => (least <= rest.ceiling ? rest.sievesFor(least).all : []))
      sieves.set(least, any.length > 0 ? anyOf(any) : undefined)
    }
    return sieves.get(least)
  }

  score({ inside, spelled }: InsideSpot, name: Name, need: number): number {
    let best = 0
    for (const rest of spelled.rests) best = Math.max(best, rest.score(name, restNeed(need)))
    return Math.max(inside, best >= BAND.laterWord ? ACROSS.base + Math.floor(best / ACROSS.divisor) : 0)
  }

  private spelledOn(spelled: Spelled, folder: Name): Spelled {
    const start = folder.start + Number(folder.end > folder.start && isMark(folder.text.charCodeAt(folder.start)))
    let longer = spelled
    for (const from of spelled.lengths) {
      const shared = from + sharedLength(folder, start, this.text, from)
      const most = Math.min(shared, this.forFolders)
      const least = Math.max(from + ACROSS.leastPiece, Math.min(most, shared - GIVEN_BACK))
      for (let length = least; length <= most; length++) {
        longer.withLength[length] ??= this.spelledUpTo([...longer.lengths, this.pastSeparator(length)])
        longer = longer.withLength[length]
      }
    }
    return longer
  }

  /** In `pr-diff`, it stands for the slash. */
  private pastSeparator(length: number): number {
    return length + Number(isSeparator(this.text.charCodeAt(length)))
  }

  private spelledUpTo(given: readonly number[]): Spelled {
    const lengths = [...new Set(given)].sort((left, right) => left - right)
    const key = String(lengths)
    const spelled = this.known.get(key) ?? {
      lengths,
      rests: lengths.slice(1).map((length) => this.restAfter(length)),
      sieves: new Map(),
      withLength: [],
    }
    this.known.set(key, spelled)
    return spelled
  }

  private restAfter(length: number): Term {
    this.rests[length] ??= new Term(this.text.slice(length), AS_SPELLED)
    return this.rests[length]
  }
}

function restNeed(need: number): number {
  return Math.max(BAND.laterWord, (need - ACROSS.base) * ACROSS.divisor)
}
