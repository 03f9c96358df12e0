import type { Pattern } from '../../query.ts'
import { fold, isAscii } from '../../text.ts'
import { matchesWildcard } from '../../wildcard.ts'
import { BAND, holdsInOrder } from '../key-matcher.ts'
import { keyOf, type Name } from '../name.ts'
import { ANY_NAME, allOf, Sieve, type Sieves } from '../sieve.ts'
import { NO, type Way } from './way.ts'

interface PatternSpot {
  /** Folded, as `/a/b/`. */
  path: string
  fits: boolean
}

/** As for other separators: what is spelled as typed comes first. */
const OTHER_SPELLING = 30

const foldedKeyOf = (text: string) => fold(keyOf(text))

/** `*.test.ts`: a match or none. A name outside ASCII may also match by its key, as `résumé` does `*sume`. */
export class PatternWay implements Way<PatternSpot> {
  readonly ceiling = BAND.prefix
  readonly top: PatternSpot
  private readonly pattern: Pattern
  private readonly key: string
  private readonly literals: string
  private readonly lengths: { least: number; most: number }
  private readonly runs: Sieves

  constructor(pattern: Pattern) {
    const { name } = pattern
    const least = name.replaceAll('*', '').length
    this.pattern = pattern
    this.key = foldedKeyOf(name)
    this.top = this.spotAt('/')
    this.literals = name.replace(/[*?]/g, '')
    this.lengths = { least, most: name.includes('*') ? NO : least }
    const [first, ...later] = name.split(/[*?]+/)
    this.runs = allOf(
      ...(first ? [new Sieve(first, {})] : []),
      new Sieve(this.literals, { anywhere: 'letters' }),
      ...later.filter((run) => run.length > 1).map((run) => new Sieve(run, { anywhere: 'run' })),
    )
  }

  enter(spot: PatternSpot, folder: Name): PatternSpot {
    return this.pattern.folders ? this.spotAt(`${spot.path}${fold(folder.spelled)}/`) : spot
  }

  telling(): Sieves | undefined {
    return this.pattern.folders ? ANY_NAME : undefined
  }

  sieves({ fits }: PatternSpot, need: number): Sieves | undefined {
    return fits && need <= this.ceiling ? this.runs : undefined
  }

  score({ fits }: PatternSpot, name: Name, need: number): number {
    const length = name.end - name.start
    const mayFit = length >= this.lengths.least && length <= this.lengths.most
    if (!fits || need > this.ceiling || !(name.wide || (mayFit && holdsInOrder(name, this.literals)))) return 0
    if (matchesWildcard(this.pattern.name, fold(name.spelled))) return this.ceiling
    const fitsByKey = name.wide && matchesWildcard(this.key, fold(name.text.slice(name.start, name.end)))
    return fitsByKey ? this.ceiling - OTHER_SPELLING : 0
  }

  private spotAt(path: string): PatternSpot {
    const { folders = '*' } = this.pattern
    const fitsByKey = () => !isAscii(path) && matchesWildcard(foldedKeyOf(folders), foldedKeyOf(path))
    return { path, fits: matchesWildcard(folders, path) || fitsByKey() }
  }
}
