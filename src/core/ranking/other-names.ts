// Names that people use for a file, and that are not quite its own: its folder's, its singular or plural, and another
// ending. The file's own name must then fit whole, so they add few rows.
import type { Typed } from '../pasted-path.ts'
import { AS_SPELLED, BAND } from './key-matcher.ts'
import type { Name } from './name.ts'
import { anyOf, type Sieves } from './sieve.ts'
import { Term } from './term.ts'
import { type PathSpot, PathWay, SPELLED_OUT } from './ways/path.ts'
import { PART_OF_FOLDER, type Way } from './ways/way.ts'

/** `dept.vue` for `dept/index.vue`: over every guess at a name, and under one that is spelled out. */
const BY_FOLDER = BAND.prefix + 100
/** `dept` for the same: under the folder itself, and just over a prefix. */
const BY_FOLDER_ALONE = BAND.prefix + 10
/** `tags` for `tag.rb`: level with the prefix of a long name. */
const OTHER_FORM = BAND.prefix - 20

/** By convention these stand for their folder. */
const CHIEF_ENTRY_NAMES = ['index', 'page', '+page', 'route', '+server', 'main', 'mod']
const ENTRY_NAMES = [...CHIEF_ENTRY_NAMES, 'init', '__init__', 'readme']

/** Caches have a folder for every letter and pair of them. */
const MAY_BE_FOLDER = /^(?![ -~]{0,2}$)[^.*?]+$/

/** A part of the folder's name costs a quarter more than in a listing, which leaves it well under a part of a file's. */
const FOLDER_WEIGHT = 1.25

/** Of a stem. A plain `s` inside it is found as a typo, or as the starts of words. */
const OTHER_NUMBERS: [RegExp, string][] = [
  [/(?<=[a-z]{2})ies/, 'y'],
  [/(?<=[a-z]{2}[^aeiou\W])y(?![aeiou])/, 'ies'],
  [/(?<=[sx]|[cs]h)es$/, ''],
  [/(?<=\w{2}[a-rt-z])s$/, ''],
]

/** One kind of file has both. As a typo, `board.hpp` would be `board.cpp`, and `photo.jpg` would lose to `photo2.jpg`. */
const OTHER_ENDINGS = new Map([
  ['.hpp', '.h'],
  ['.jpg', '.jpeg'],
  ['.jpeg', '.jpg'],
  ['.yml', '.yaml'],
  ['.yaml', '.yml'],
])

export function otherNamesOf({ folders, fragment, hasTypos, hasLaterTypos, isCutOut, isReworded }: Typed): Way[] {
  const name = fragment.trim()
  if ((hasTypos && !hasLaterTypos) || isCutOut || isReworded) return []
  const others = hasTypos ? [] : otherFormsOf(name)
  const ways: Way[] =
    others.length > 0 ? [new OtherName(new PathWay(folders, others[0], AS_SPELLED), others, OTHER_FORM)] : []
  const { folder, entries } = asEntryFiles(name)
  if (entries.length > 0) {
    // `Haeder.tsx`: a slip in the folder's name waits for the last reading, as one in a later word does.
    const leniency = { ...AS_SPELLED, typos: Boolean(hasTypos) }
    ways.push(new OtherName(new PathWay([...(folders ?? []), folder], '', leniency), entries, BY_FOLDER))
  } else if (!hasTypos && MAY_BE_FOLDER.test(name)) {
    ways.push(new ChiefEntry(folders ?? [], name))
  }
  return ways
}

export function otherFormsOf(name: string): string[] {
  const [, stem, ending] = /^(\.?[^.*?]+)(\.[^*?]*|)$/.exec(name) ?? []
  if (!stem) return []
  // With no vowel it is an abbreviation.
  const numbers = /[aeiou]/i.test(stem) ? OTHER_NUMBERS.filter(([form]) => form.test(stem)) : []
  const others = numbers.map(([form, by]) => stem.replace(form, by) + ending)
  const twin = name.replace(/\.\w+$/, (last) => OTHER_ENDINGS.get(last.toLowerCase()) ?? last)
  return ending && twin !== name ? [...others, twin] : others
}

/** One letter after a dot is as likely the start of `user.controller.ts`. */
export function asEntryFiles(name: string): { folder: string; entries: string[] } {
  const [, folder = '', ending] = /^(\.?[^.*?]+)(\.[\w.]{2,})$/.exec(name) ?? []
  return { folder, entries: ending ? ENTRY_NAMES.map((entry) => entry + ending) : [] }
}

class OtherName implements Way<PathSpot> {
  readonly ceiling: number
  readonly top: PathSpot
  private readonly path: PathWay
  private readonly names: Term[]
  private readonly spelledOut: Sieves

  /** `path` chooses the folders, in which any of `names` scores `band`. */
  constructor(path: PathWay, names: readonly string[], band: number) {
    this.path = path
    this.top = this.path.top
    this.ceiling = band
    this.names = names.map((each) => new Term(each, AS_SPELLED))
    this.spelledOut = anyOf(this.names.flatMap((term) => term.sievesFor(SPELLED_OUT).all))
  }

  enter(spot: PathSpot, folder: Name): PathSpot {
    return this.path.enter(spot, folder)
  }

  telling(spot: PathSpot): Sieves | undefined {
    return this.path.telling(spot)
  }

  sieves(spot: PathSpot, need: number): Sieves | undefined {
    return this.scoreAt(spot) >= need ? this.spelledOut : undefined
  }

  score(spot: PathSpot, name: Name): number {
    const score = this.scoreAt(spot)
    return score > 0 && this.names.some((term) => term.score(name, SPELLED_OUT) >= SPELLED_OUT) ? score : 0
  }

  /** Folders only cost, so that no path from the root lifts a guess over the name that was typed. */
  protected scoreAt({ gain }: PathSpot): number {
    return this.ceiling + Math.round(FOLDER_WEIGHT * Math.min(0, gain))
  }
}

/** With no extension to show that a file is meant, the folder's name must be typed in full. */
class ChiefEntry extends OtherName {
  readonly keyFolder: Way['keyFolder']

  constructor(folders: readonly string[], name: string) {
    super(new PathWay([...folders, name], '', AS_SPELLED), CHIEF_ENTRY_NAMES, BY_FOLDER_ALONE)
    // With typed folders, `shop/api` may also be one folder, `Shop.Api`.
    if (folders.length === 0) this.keyFolder = { term: new Term(name, AS_SPELLED), least: SPELLED_OUT }
  }

  protected override scoreAt(spot: PathSpot): number {
    return spot.gain > -PART_OF_FOLDER ? super.scoreAt(spot) : 0
  }
}
