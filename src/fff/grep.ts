import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import type { GrepMatch, GrepResult } from '@ff-labs/fff-node'
import { SearchError } from '../core/errors.ts'
import { compareCodeUnits, isAscii } from '../core/text.ts'
import type { Finder } from './finder.ts'
import { hasUpperCase, lineRegex, literalRegex } from './line-regex.ts'
import { excerpt, isBinary, isDefinition, readLines } from './lines.ts'
import { Pager } from './paging.ts'
import { type Call, inScope, inScratch, type Scope } from './scope.ts'
import { isWithin } from './survey.ts'
import { fuzzyWords } from './syntax.ts'
import type { GrepRequest, LineItem, Page } from './types.ts'

/** How far a first page counts the total. Each costs 65 µs to bring over from fff. */
const COUNTED_MATCHES = 1000
/** fff may have cut a line of this many bytes. */
const CUT_LINE_BYTES = 508
/** fff's content index, which marks binary files, leaves out larger ones. */
const INDEXED_FILE_BYTES = 2 * 1024 * 1024
const LOCATE_TIMEOUT_MS = 20

interface Hit {
  key: string
  match: GrepMatch
  /** From the query; 0 for an exact match. */
  distance: number
}

interface Hits {
  hits: Hit[]
  stoppedAt?: 'limit' | 'deadline'
}

const lastSearch = new WeakMap<Finder['revision'], Hits & { search: string }>()

export async function grep(request: GrepRequest, call: Call): Promise<Page<LineItem>> {
  const { query, target, mode, pageSize } = request
  const pager = new Pager(['grep', query, target, mode], request)
  const regex = mode === 'regex' ? lineRegex(query) : literalRegex(mode === 'fuzzy' ? query.toLowerCase() : query)
  const page = await inScope(call, (scope) => {
    const { hits, stoppedAt } = hitsFor(pager, pageSize, scope.finder, (limit) => collect(scope, request, regex, limit))
    return {
      ...pager.page(hits, stoppedAt === 'limit', itemMaker(scope, request)),
      totalMatched: hits.length,
      isLowerBound: stoppedAt !== undefined,
      totalFiles: scope.totalFiles,
      gaps: { ...scope.gaps(true), ranOutOfTime: stoppedAt === 'deadline' },
    }
  })
  // fff reports a bad regex only when it had a file to search.
  if (mode === 'regex' && page.totalMatched === 0) {
    const fill = (folder: string) => writeFileSync(join(folder, 'any.txt'), 'text')
    await inScratch(call, fill, (finder) => checkRegex(finder.grep([regex], { mode: 'regex' })))
  }
  return page
}

/** Enough hits for the next page. Later pages of an unchanged tree share them, or paging would cost its square. */
function hitsFor(pager: Pager, pageSize: number, { revision }: Finder, collectUpTo: (limit: number) => Hits): Hits {
  const delivered = pager.delivered.size
  const last = lastSearch.get(revision)
  let limit = Math.max(COUNTED_MATCHES, 2 * (delivered + pageSize))
  let found =
    delivered > 0 && last?.search === pager.search && last.stoppedAt !== 'deadline' ? last : collectUpTo(limit)
  // Matches in binary files can use up the limit.
  for (; found.stoppedAt === 'limit' && found.hits.length < delivered + pageSize; limit *= 2) found = collectUpTo(limit)
  lastSearch.set(revision, { ...found, search: pager.search })
  return found
}

function collect({ finder, folder, limits }: Scope, request: GrepRequest, regex: string, limit: number): Hits {
  const { hasReadContent } = finder
  const run = (terms: string[], mode: 'regex' | 'fuzzy') =>
    finder.grep([...limits, ...terms], {
      mode,
      smartCase: mode === 'fuzzy',
      pageSize: limit,
      maxMatchesPerFile: limit,
      timeBudgetMs: Math.max(1, request.deadline - Date.now()),
      enforceTimeBudget: true,
    })
  // fff's fuzzy search misses some exact matches, and every match of text that is not ASCII.
  const results = [checkRegex(run([regex], 'regex'))]
  if (request.mode === 'fuzzy' && isAscii(request.query))
    results.push(run(fuzzyWords(request.query.toLowerCase()), 'fuzzy'))

  const isText = memoized((path: string) => !isBinary(join(finder.root, path)))
  const hits = new Map<string, Hit>()
  for (const [at, { items }] of results.entries()) {
    for (const match of items) {
      const { relativePath: path, lineNumber, lineContent, size } = match
      const place = `${path}\0${lineNumber}`
      if (hits.has(place) || !isWithin(folder, path)) continue
      if ((hasReadContent && size <= INDEXED_FILE_BYTES) || isText(path)) {
        hits.set(place, {
          key: `${place}\0${lineContent}`,
          match,
          distance: at === 0 ? 0 : distanceOf(match, request.query),
        })
      }
    }
  }
  const isLate = results.some(({ items, nextCursor }) => nextCursor && items.length < limit)
  const isFull = results.some(({ items }) => items.length >= limit)
  return { hits: [...hits.values()].sort(compareHits), stoppedAt: isLate ? 'deadline' : isFull ? 'limit' : undefined }
}

/** The letters missed and passed over. fff has a score of its own, which its Node binding does not deliver. */
function distanceOf({ matchRanges }: GrepMatch, query: string): number {
  const matched = matchRanges.reduce((sum, [start, end]) => sum + end - start, 0)
  const span = (matchRanges.at(-1)?.[1] ?? 0) - (matchRanges[0]?.[0] ?? 0)
  return 1 + Math.abs(query.length - matched) + span - matched
}

function compareHits(left: Hit, right: Hit): number {
  return (
    left.distance - right.distance ||
    compareCodeUnits(left.match.relativePath, right.match.relativePath) ||
    left.match.lineNumber - right.match.lineNumber
  )
}

function checkRegex(result: GrepResult): GrepResult {
  if (result.regexFallbackError === undefined) return result
  // The lines before the last quote our rewriting of the query.
  const reason = result.regexFallbackError
    .trim()
    .split('\n')
    .at(-1)
    ?.replace(/^error: |\.$/g, '')
  throw new SearchError('BAD_INPUT', `query is not a valid regex: ${reason}. Use mode "plain" to search for it as text`)
}

function itemMaker({ finder, display }: Scope, request: GrepRequest): (hit: Hit) => LineItem {
  const { beforeContext, afterContext, classifyDefinitions } = request
  const linesOf = memoized((path: string) => readLines(join(finder.root, path)))
  return ({ match: { relativePath: path, lineNumber, lineContent } }) => {
    const mayBeCut = Buffer.byteLength(lineContent) >= CUT_LINE_BYTES
    const line = (mayBeCut && linesOf(path)[lineNumber - 1]) || lineContent.replace(/^\ufeff/, '')
    const context = (from: number, to: number) =>
      linesOf(path)
        .slice(Math.max(0, from), to)
        .map((text) => excerpt(text))
    return {
      path: display(path),
      lineNumber,
      line: excerpt(line, mayBeCut ? locate(line, request) : 0),
      ...(beforeContext > 0 && { before: context(lineNumber - 1 - beforeContext, lineNumber - 1) }),
      ...(afterContext > 0 && { after: context(lineNumber, lineNumber + afterContext) }),
      ...(classifyDefinitions && { isDefinition: isDefinition(line) }),
    }
  }
}

/** Where to look in a long line. Only a guess: JavaScript's regexes differ a little, and can take for ever. */
function locate(line: string, { query, mode }: GrepRequest): number {
  if (mode !== 'regex')
    return line.includes(query) ? line.indexOf(query) : line.toLowerCase().indexOf(query.toLowerCase())
  try {
    const regex = new RegExp(query, hasUpperCase(query) ? '' : 'i')
    return runInNewContext('line.search(regex)', { line, regex }, { timeout: LOCATE_TIMEOUT_MS })
  } catch {
    return 0
  }
}

function memoized<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>()
  return (key) => {
    const value = known.get(key) ?? compute(key)
    known.set(key, value)
    return value
  }
}
