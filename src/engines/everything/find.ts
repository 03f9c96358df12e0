// `find_files`. A short answer is read whole and judged here. A long one is counted and paged inside Everything, group
// by group, with terms that mean exactly what `findGroup` means.
import type { Entry, FindPage, FindRequest } from '../../core/engine.ts'
import { findGroup, inGroups } from '../../core/finding.ts'
import { pinyinMatchStart } from '../../core/pinyin.ts'
import type { Name } from '../../core/ranking/name.ts'
import { fold } from '../../core/text.ts'
import { inSlices } from '../../disk/walk.ts'
import { abortable } from '../../runtime/abortable.ts'
import { BULK_ROWS } from './es-client.ts'
import { textRegex } from './regex.ts'
import { ANY_FOLDERS, type Scope } from './scope.ts'
import { allOf, anyList, canBeInPath, nameEquals, nameHolds, nameStarts } from './terms.ts'
import type { View } from './view.ts'
import { MAX_WIDE_NAMES } from './wide-names.ts'

/** How many rows are read whole when some exclusions can only be applied to rows. */
const MAX_CHECKED_ROWS = 50_000
const LAG = 'Everything can lag a just-written file by a second, and never lists what its own options exclude.'
const PINYIN_CUT = `Pinyin was matched against the first ${MAX_WIDE_NAMES} names outside ASCII only; pass a narrower path.`
const UNCOUNTED =
  'The exclusion lists are too long for one Everything search, so the total counts some excluded entries, and a page may be short.'

/** With paths relative to the scope. In a search of whole drives, each group starts with what lies in `home`. */
export async function find(view: View, request: FindRequest, signal: AbortSignal, home?: Scope): Promise<FindPage> {
  const { query, reading, kind, offset, limit } = request
  const { client, scope } = view
  const groupOf = (entry: Entry) => findGroup(fold(entry.path), query, reading)
  const wanted = (entries: Entry[]) =>
    entries.filter((entry) => (!kind || entry.kind === kind) && groupOf(entry) !== undefined)
  const kindTerms = kind ? [kind === 'file' ? 'file:' : 'folder:'] : []
  const searchFor = (terms: string[]) => scope.search([...kindTerms, ...terms], view.excluded)

  const caveats: string[] = []
  const candidates = matchTerms(scope, request)
  const page = new PageOfRuns(offset, limit)
  /** The runs that are read whole. They follow those that are paged. */
  let held: Entry[] = []
  if (candidates) {
    const { text, isLoosened } = searchFor(candidates)
    const { hits, isCut } = await client.searchAll(text, isLoosened ? MAX_CHECKED_ROWS : BULK_ROWS, signal)
    if (!isCut) {
      held = inGroups(homeFirst(wanted(view.entriesOf(hits)), home), groupOf)
    } else {
      const places = home ? [[home.below('')], [`!${home.below('')}`]] : [[]]
      const searches = groupTerms(scope, request, candidates).flatMap((terms) =>
        places.map((place) => searchFor([...terms, ...place])),
      )
      if (searches.some((search) => search.isLoosened)) caveats.push(UNCOUNTED)
      for (const search of searches) {
        const part = page.addRun(await client.count(search.text, signal))
        const rows = await client.searchAll(search.text, part.limit, signal, part.offset)
        await inSlices(rows.hits, (hit) => page.entries.push(...wanted(view.entriesOf([hit]))), signal)
      }
    }
  }
  if (reading === 'loose' && query.maySpellPinyin) {
    await abortable(view.wideNames.refresh(), signal)
    const asSpelled = (_: Entry, { spelled }: Name) => Number(pinyinMatchStart(fold(spelled), query.text) >= 0)
    const entries = await view.wideNames.best(asSpelled, MAX_WIDE_NAMES, signal)
    const hasWords = ({ path }: Entry) =>
      query.words.length > 0 && query.words.every((word) => fold(path).includes(word))
    held = held.concat(homeFirst(wanted(entries), home).filter((entry) => !hasWords(entry)))
    if (view.wideNames.isCut) caveats.push(PINYIN_CUT)
  }
  const isWhole = request.mayBeWhole && page.total === 0 && held.length <= BULK_ROWS
  page.addEntries(held)
  return {
    entries: isWhole ? held : page.entries,
    total: page.total,
    caveats: page.total === 0 ? [...caveats, LAG] : caveats,
  }
}

function homeFirst(entries: Entry[], home: Scope | undefined): Entry[] {
  if (!home) return entries
  const prefix = fold(home.prefix.replaceAll('\\', '/'))
  const places = Object.groupBy(entries, ({ path }) => (fold(path).startsWith(prefix) ? 'inside' : 'outside'))
  return [...(places.inside ?? []), ...(places.outside ?? [])]
}

/** One page out of runs of rows that follow each other. */
class PageOfRuns {
  entries: Entry[] = []
  total = 0
  private readonly start: number
  private readonly end: number

  constructor(offset: number, limit: number) {
    this.start = offset
    this.end = offset + limit
  }

  /** Counts a run, and gives the part of it that is on the page. */
  addRun(length: number): { offset: number; limit: number } {
    const offset = Math.max(0, this.start - this.total)
    const limit = Math.max(0, Math.min(length, this.end - this.total) - offset)
    this.total += length
    return { offset, limit }
  }

  addEntries(run: readonly Entry[]): void {
    const { offset, limit } = this.addRun(run.length)
    this.entries = this.entries.concat(run.slice(offset, offset + limit))
  }
}

/** Terms for every match but those by pinyin; none when nothing can match. */
function matchTerms(scope: Scope, { query, reading }: FindRequest): string[] | undefined {
  const { text, words, pattern, isPath } = query
  if (text === '') return []
  const readings: string[][] = []
  if (pattern && canBeInPath(text.replace(/[*?]/g, ''))) readings.push(scope.matches(pattern))
  if (reading === 'name') return isPath ? undefined : canBeInPath(text) ? nameHolds(text) : readings[0]
  if (isPath && canBeInPath(text)) readings.push(scope.pathHolds(text))
  if (words.length > 0 && words.every(canBeInPath)) readings.push(words.flatMap((word) => scope.pathHolds(word)))
  return readings.length > 0 ? anyList(readings) : undefined
}

/** The terms of each group, in order. No entry is in two. */
function groupTerms(scope: Scope, { query: { text, isPath }, reading }: FindRequest, all: string[]): string[][] {
  if (text === '' || !canBeInPath(text)) return [all]
  const byEnd = isPath ? [[...all, scope.pathRegex(`${ANY_FOLDERS}${textRegex(text)}$`)]] : []
  const nested = [...(reading === 'name' ? [nameEquals(text), nameStarts(text)] : byEnd), all]
  return nested.map((terms, index) => (index === 0 ? terms : [...terms, `!${allOf(nested[index - 1])}`]))
}
