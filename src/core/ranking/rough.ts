// A quick guess at an entry's rank, to choose among more candidates than there is time to rank.
import { LRUCache } from 'lru-cache'
import type { Entry } from '../engine.ts'
import { pinyinMatchStart } from '../pinyin.ts'
import type { Query } from '../query.ts'
import { fold } from '../text.ts'
import { OTHER_COST } from './best-order.ts'
import { DshOrder } from './dsh-order.ts'
import { BAND, type Leniency } from './key-matcher.ts'
import { Name } from './name.ts'
import { Term } from './term.ts'

/** One way to take the text: for a name, with other parts that lie anywhere in the path. */
export interface NameAndOthers {
  name: string
  others: string[]
}

/** Without the other parts an entry is no row, though a folder may still hold one. */
const HOLDS_OTHERS = BAND.whole + OTHER_COST

/** The function gives 0 when no reading matches the entry's name. */
export function roughRank(readings: readonly NameAndOthers[], leniency: Leniency, isOther: (entry: Entry) => boolean) {
  function pathTest(text: string): (path: string) => boolean {
    const term = new Term(text, leniency)
    const matches = (segment: string) => term.score(Name.of(segment)) > 0
    const known = new LRUCache<string, boolean>({ max: 256, memoMethod: matches })
    return (path) => path.split('/').some((segment) => known.memo(segment))
  }
  const tests = readings.map(({ name, others }) => ({ term: new Term(name, leniency), others: others.map(pathTest) }))

  return (entry: Entry, name: Name): number => {
    let best = 0
    for (const { term, others } of tests) {
      const match = term.score(name)
      if (match > 0) best = Math.max(best, match + (others.every((holds) => holds(entry.path)) ? HOLDS_OTHERS : 0))
    }
    return best > 0 && !isOther(entry) ? best + OTHER_COST : best
  }
}

/** For `ranking: dsh`, which knows only pinyin: what is quiet comes last, and of the rest a name's start first. */
export function roughDshRank(query: Query, quietFolders: readonly string[] = []) {
  const order = new DshOrder(query, { limit: 1, isFuzzy: false, quietFolders, used: [] })
  return (entry: Entry, { spelled }: Name): number => {
    const start = pinyinMatchStart(fold(spelled), query.text)
    return start < 0 ? 0 : (start === 0 ? 2 : 1) + (order.isQuiet(entry) ? 0 : 2)
  }
}
