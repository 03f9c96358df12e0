import type { Pattern } from '../../query.ts'
import { fold, isAscii } from '../../text.ts'
import { hasWildcard, matchesWildcard } from '../../wildcard.ts'
import { BAND, holdsInOrder } from '../key-matcher.ts'
import { keyOf, type Name } from '../name.ts'
import { ANY_NAME, allOf, Sieve, type Sieves } from '../sieve.ts'
import { NO, type Way } from './way.ts'

interface PatternSpot {
  /** Folded, as `/a/b/`. */
  path: string
  /** The same of the folders' keys. */
  key: string
  /** The best score of a name here, or 0. */
  most: number
}

/** As for other separators: what is spelled as typed comes first. */
const BY_KEY = BAND.prefix - 30

const foldedKeyOf = ({ text, start, end }: Name) => fold(text.slice(start, end))

/** The keys of `？` and `＊` would be wildcards. Without its accent, a text as short as `*é` would fit any `Makefile`. */
function keyOfPattern(text: string): string {
  const isKept = text.replace(/[*?]/g, '').length > 2 ? hasWildcard : isAscii
  return fold(text.replace(/\P{ASCII}/gu, (character) => (isKept(keyOf(character)) ? character : keyOf(character))))
}

/** `*.test.ts`: a match or none. Outside ASCII the keys may match too, as `résumé` does `*sume`. */
export class PatternWay implements Way<PatternSpot> {
  readonly ceiling = BAND.prefix
  readonly top: PatternSpot
  private readonly pattern: Pattern
  private readonly keys: { name: string; folders: string }
  private readonly literals: string
  private readonly lengths: { least: number; most: number }
  private readonly runs: Sieves

  constructor(pattern: Pattern) {
    const { name } = pattern
    const key = keyOfPattern(name)
    const least = key.replaceAll('*', '').length
    this.pattern = pattern
    this.keys = { name: key, folders: keyOfPattern(pattern.folders ?? '*') }
    this.top = this.spotAt('/', '/')
    this.literals = key.replace(/[*?]/g, '')
    this.lengths = { least, most: name.includes('*') ? NO : least }
    const [first, ...later] = name.split(/[*?]+/)
    this.runs = allOf(
      ...(first ? [new Sieve(first, {})] : []),
      new Sieve(name.replace(/[*?]/g, ''), { anywhere: 'letters' }),
      ...later.filter((run) => run.length > 1).map((run) => new Sieve(run, { anywhere: 'run' })),
    )
  }

  enter(spot: PatternSpot, folder: Name): PatternSpot {
    if (!this.pattern.folders) return spot
    const spelled = fold(folder.spelled)
    const path = `${spot.path}${spelled}/`
    // Most paths are their own key, also in Chinese, and are then folded and matched only once.
    const key = !folder.wide || folder.wide === folder.text ? spelled : foldedKeyOf(folder)
    return this.spotAt(path, key === spelled && spot.key === spot.path ? path : `${spot.key}${key}/`)
  }

  telling(): Sieves | undefined {
    return this.pattern.folders ? ANY_NAME : undefined
  }

  sieves({ most }: PatternSpot, need: number): Sieves | undefined {
    return most > 0 && need <= most ? this.runs : undefined
  }

  score({ most }: PatternSpot, name: Name, need: number): number {
    const length = name.end - name.start
    const mayFit = length >= this.lengths.least && length <= this.lengths.most
    if (most === 0 || need > most || !(name.wide || (mayFit && holdsInOrder(name, this.literals)))) return 0
    if (matchesWildcard(this.pattern.name, fold(name.spelled))) return most
    const keysDiffer = name.wide || this.keys.name !== this.pattern.name
    return keysDiffer && length >= this.lengths.least && matchesWildcard(this.keys.name, foldedKeyOf(name)) ? BY_KEY : 0
  }

  private spotAt(path: string, key: string): PatternSpot {
    const { folders = '*' } = this.pattern
    if (matchesWildcard(folders, path)) return { path, key, most: this.ceiling }
    const keysDiffer = key !== path || this.keys.folders !== folders
    return { path, key, most: keysDiffer && matchesWildcard(this.keys.folders, key) ? BY_KEY : 0 }
  }
}
