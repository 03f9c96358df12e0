import { fold } from '../../text.ts'
import { AS_SPELLED, BAND, type Leniency, sharedLength } from '../key-matcher.ts'
import { isMark, type Name } from '../name.ts'
import { ANY_NAME, anyOf, Sieve, type Sieves } from '../sieve.ts'
import { Term } from '../term.ts'
import { type PathSpot, PathWay } from './path.ts'
import { matchingAny, SOURCE_FOLDER, type Way } from './way.ts'

/** `billrefgrid`: level with the middle of a word. */
const ACROSS = { base: 300, divisor: 5, leastPiece: 2, mostLetters: 30 }

interface InsideSpot {
  path: PathSpot
  /** The score of all that lies here, because a folder above matches the whole query. */
  inside: number
  /** A bit for each count of letters that the starts of folders can spell: `packages` may or may not be a piece. */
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
  private readonly tellings = new Map<number, Sieves>()
  private readonly known = new Map<number, Sieves | undefined>()

  constructor(folders: readonly string[], name: string, { abbreviations, isExhaustive }: Leniency) {
    this.path = new PathWay(folders.length > 0 ? folders : undefined, name, { ...AS_SPELLED, isExhaustive })
    this.text = abbreviations && folders.length === 0 ? fold(name) : ''
    this.forFolders = Math.min(ACROSS.mostLetters, this.text.replace(/\.[^.]*$/, '').length - ACROSS.leastPiece)
    this.top = { path: this.path.top, inside: 0, spelled: 1 }
  }

  enter(spot: InsideSpot, folder: Name): InsideSpot {
    const own = Math.min(BAND.bareName, this.path.scoreFolder(spot.path, folder))
    const inside = Math.max(spot.inside, Math.round((own * BAND.inFolder) / BAND.bareName))
    const start = folder.start + Number(folder.end > folder.start && isMark(folder.text.charCodeAt(folder.start)))
    let { spelled } = spot
    for (let count = 0; spot.spelled >> count; count++) {
      if (!(spot.spelled & (1 << count))) continue
      const most = Math.min(count + sharedLength(folder, start, this.text, count), this.forFolders)
      for (let end = count + ACROSS.leastPiece; end <= most; end++) spelled |= 1 << end
    }
    const path = this.path.enter(spot.path, folder)
    return path === spot.path && inside === spot.inside && spelled === spot.spelled ? spot : { path, inside, spelled }
  }

  telling({ spelled }: InsideSpot): Sieves {
    if (!this.tellings.has(spelled)) {
      const open = [0, ...countsIn(spelled)].filter((count) => count + ACROSS.leastPiece <= this.forFolders)
      const pieces = open.map((count) => this.text.slice(count, count + ACROSS.leastPiece))
      const starts = [...(this.path.terms.length > 1 ? [SOURCE_FOLDER] : []), ...pieces]
      const sieves = starts.map((start) => new Sieve(start, {}))
      this.tellings.set(spelled, anyOf([...matchingAny(this.path.terms).any, ...sieves]))
    }
    return this.tellings.get(spelled) as Sieves
  }

  sieves({ inside, spelled }: InsideSpot, need: number): Sieves | undefined {
    if (inside >= need) return ANY_NAME
    if (spelled === 1) return undefined
    const least = this.restNeed(need)
    const key = least * 2 ** 32 + spelled
    if (!this.known.has(key)) {
      const rests = countsIn(spelled).map((count) => this.restAfter(count))
      const any = rests.flatMap((rest) => (least <= rest.ceiling ? rest.sievesFor(least).all : []))
      this.known.set(key, any.length > 0 ? anyOf(any) : undefined)
    }
    return this.known.get(key)
  }

  score({ inside, spelled }: InsideSpot, name: Name, need: number): number {
    let rest = 0
    for (const count of countsIn(spelled)) rest = Math.max(rest, this.restAfter(count).score(name, this.restNeed(need)))
    return Math.max(inside, rest >= BAND.laterWord ? ACROSS.base + Math.floor(rest / ACROSS.divisor) : 0)
  }

  private restNeed(need: number): number {
    return Math.max(BAND.laterWord, (need - ACROSS.base) * ACROSS.divisor)
  }

  private restAfter(count: number): Term {
    this.rests[count] ??= new Term(this.text.slice(count), AS_SPELLED)
    return this.rests[count]
  }
}

/** Those above 0. */
function countsIn(spelled: number): number[] {
  const counts: number[] = []
  for (let count = 1; spelled >> count; count++) if (spelled & (1 << count)) counts.push(count)
  return counts
}
