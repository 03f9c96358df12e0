import flavour, { isAbsolute } from 'node:path'
import { cleanPath } from '../core/pasted-path.ts'
import { withoutLineSuffix } from '../core/query.ts'
import { unquote } from '../core/text.ts'
import { segmentsBelow } from '../glob/target.ts'
import { Pager } from './paging.ts'
import { type Call, inScope } from './scope.ts'
import { isWithin } from './survey.ts'
import { globsBelow, pathWords } from './syntax.ts'
import type { FileItem, FindRequest, Page } from './types.ts'

export async function find(request: FindRequest, call: Call): Promise<Page<FileItem>> {
  const { query, target, useGlob, pageSize } = request
  const pager = new Pager(['find', query, target, useGlob], request)
  const text = useGlob ? pastedGlob(query, target) : pastedPath(query, request.base)
  const limit = pager.delivered.size + pageSize
  return inScope(call, ({ finder, folder, limits, totalFiles, display, gaps }) => {
    // fff compares bytes, and names on disk can be in either Unicode form.
    const answers = [...new Set([text.normalize('NFC'), text.normalize('NFD')])]
      .flatMap((form) => (useGlob ? globsBelow(folder, form) : [pathWords(form)]))
      .map((terms) => finder.find([...limits, ...terms], limit))
    const ranked = answers.flatMap(({ items, scores }) =>
      items.map((item, at) => ({ key: item.relativePath, score: scores[at].total })),
    )
    ranked.sort((left, right) => right.score - left.score)
    const results = [...new Set(ranked.map(({ key }) => key))]
      .filter((key) => isWithin(folder, key))
      .map((key) => ({ key }))
    const hasMore = answers.some(({ items, totalMatched }) => totalMatched > items.length)
    const totals = answers.map(({ totalMatched }) => totalMatched)
    return {
      ...pager.page(results, hasMore, ({ key }) => ({ path: display(key) })),
      totalMatched: hasMore ? Math.max(results.length, ...totals) : results.length,
      isLowerBound: hasMore && totals.filter((total) => total > 0).length > 1,
      totalFiles,
      gaps: gaps(results.length === 0),
    }
  })
}

/** A glob that starts with the folder searched is made relative to it. */
function pastedGlob(query: string, target: string): string {
  const path = cleanPath(query, flavour)
  return (isAbsolute(path) && segmentsBelow(target, path)?.join('/')) || unquote(query)
}

/** A name or path, without what pasting adds to it. */
function pastedPath(query: string, base: string): string {
  const path = withoutLineSuffix(cleanPath(query, flavour))
  return (isAbsolute(path) && segmentsBelow(base, path)?.join('/')) || path.replace(/^\.\/(?=.)/, '')
}
