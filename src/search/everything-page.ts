// Makes the page of `find_files` from what Everything listed. For the search thread, since that may be very many rows.
import path from 'node:path'
import type { FindCall, FoundEntry } from '../core/engine.ts'
import { FIND_GROUP, findGroup } from '../core/finding.ts'
import { arePlain, hidingTest, isHiddenWhole } from '../core/hiding.ts'
import { lastName, relativeInside } from '../core/paths.ts'
import { compareCodeUnits, fold } from '../core/text.ts'
import { restLane } from '../disk/lanes.ts'
import { turnOf, withoutLag } from './lag.ts'
import { type PackedPage, type Page, unpacked } from './packed-page.ts'
import { type SortRequest, sortedPage } from './sorting.ts'
import type { FindResult } from './types.ts'
import type { Readers } from './workspace.ts'

const MAY_COUNT_HIDDEN = "The total may count paths of other pages that the workspace's rules hide."

export type Shown = Page & Pick<FindResult, 'hidden'>

export interface Listed {
  call: FindCall
  sort?: SortRequest['sort']
  hide: readonly string[]
  listed: PackedPage
  /** What the project in memory has of the same search. */
  own?: PackedPage
  isOnDisk: boolean
  /** Another reading of the text is still to be tried. */
  hasLater: boolean
}

/** `undefined` when every match is hidden by the workspace's rules or has gone, and a later reading should be tried. */
export async function everythingPage(given: Listed, readers: Readers, signal: AbortSignal): Promise<Shown | undefined> {
  const { call, sort, listed, own, isOnDisk } = given
  let page = withoutHidden(unpacked(listed), given)
  if (given.hasLater && listed.total > 0 && page.total === 0) return undefined
  const isWhole = page.entries.length === page.total
  const arranged = (each: Page) => (isWhole && isOnDisk && !sort ? inOwnOrder(each, call.workspace) : each)
  if (isWhole && own) {
    const lookAt = async (entries: readonly FoundEntry[]) => {
      const paths = entries.map((entry) => entry.path)
      return paths.length > 0 ? readers.call(restLane(call.workspace), 'identities', paths, signal) : []
    }
    page = await withoutLag(arranged(page), unpacked(own), sort ? { ...call, limit: page.total } : call, lookAt)
    if (given.hasLater && listed.total > 0 && (page.total === 0 || turnOf(page, call) > turnOf(listed, call)))
      return undefined
  }
  if (sort) return { ...page, ...(await sortedPage({ ...call, ...page, sort }, readers, signal)), hidden: undefined }
  return isWhole ? { ...page, entries: arranged(page).entries.slice(call.offset, call.offset + call.limit) } : page
}

/** Much like Everything's. A new file has its place in it before Everything has seen it, so that no page shifts then. */
function inOwnOrder(page: Page, workspace: string): Page {
  const { query, reading } = page.attempt
  const keyOf = (entry: FoundEntry) => {
    const folded = fold(entry.path.replaceAll(path.sep, '/'))
    const isOutside = relativeInside(workspace, entry.path, path) === undefined
    const group = findGroup(folded, query, reading) ?? FIND_GROUP.rest
    return [group, Number(isOutside), entry.kind, lastName(folded), fold(entry.path), entry.path].join('\0')
  }
  const keyed = page.entries.map((entry) => ({ entry, key: keyOf(entry) }))
  keyed.sort((left, right) => compareCodeUnits(left.key, right.key))
  return { ...page, entries: keyed.map(({ entry }) => entry) }
}

/** Everything's syntax cannot say all that a workspace's own rules hide, so its page is checked here. */
function withoutHidden(page: Page, { call: { workspace, scope }, hide }: Listed): Shown {
  if (hide.length === 0) return page
  const top = scope && relativeInside(workspace, scope, path)
  const isAbove = scope === undefined || relativeInside(scope, workspace, path) !== undefined
  const isTotalSure = top === undefined ? !isAbove : arePlain(hide) || isHiddenWhole(hide, top)
  const [isHidden, folder] = [hidingTest(hide, top), path.join(workspace, top ?? '')]
  const entries = page.entries.filter(({ path: absolute, kind }) => {
    const relative = relativeInside(folder, absolute, path)
    return !relative || !isHidden({ path: relative, kind })
  })
  const hidden = page.entries.length - entries.length
  if (page.entries.length === page.total) return { ...page, entries, total: entries.length }
  if (hidden === 0) return isTotalSure ? page : { ...page, caveats: [...page.caveats, MAY_COUNT_HIDDEN] }
  const caveat = `${hidden} paths of this page are hidden by the workspace's rules, and still counted in the total.`
  return { ...page, entries, hidden, caveats: [...page.caveats, caveat] }
}
