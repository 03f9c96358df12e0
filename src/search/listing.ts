import { exclusionTest, nameTest, touchesFolder } from '../core/exclusions.ts'
import { prepareQuery } from '../core/query.ts'
import { BestRows, compareRows, matchPath, quietFolderTest, type Row, showsDotNames, toRow } from '../core/ranking.ts'
import { exclusionsOf, type Settings } from '../core/settings.ts'
import { compareCodeUnits, fold } from '../core/text.ts'
import type { Disk } from './disk.ts'

export interface ListingRequest {
  /** Relative to the root, in the disk's spelling. */
  folder: string
  fragment: string
  settings: Settings
  recency(path: string): number
}

/** With nothing typed, DSH lists by name and not by length. */
function compareUnfiltered(left: Row, right: Row): number {
  return right.grade - left.grade || right.recency - left.recency || compareCodeUnits(left.path, right.path)
}

/** One folder as it is on disk now, ranked by the text after the last slash. */
export async function listFolder(disk: Disk, request: ListingRequest, signal: AbortSignal): Promise<Row[]> {
  const { folder, fragment, settings, recency } = request
  const exclusions = exclusionsOf(settings)
  // Not `exclusionTest`: a version-control folder is listed when it is typed.
  const isExcludedFolder = nameTest([...exclusions.prunedFolders, ...exclusions.filteredFolders])
  if (folder && touchesFolder({ path: folder, kind: 'directory' }, isExcludedFolder)) return []

  const isExcluded = exclusionTest(exclusions)
  const isQuiet = quietFolderTest(settings.quietDirectories)
  const query = prepareQuery(fragment)
  const prefix = folder && `${folder}/`
  const foldedPrefix = fold(prefix)
  const best = new BestRows(settings.maxResults, fragment === '' ? compareUnfiltered : compareRows)
  for await (const entry of disk.entries(folder, signal)) {
    const { name } = entry
    if (name.startsWith('.') && !showsDotNames(query)) continue
    const match = matchPath(foldedPrefix + fold(name), query, settings.fuzzyFallback)
    const path = prefix + name
    const kind = match && (await disk.kind(path, entry))
    if (!kind || isExcluded({ path: name, kind })) continue
    best.offer({ ...toRow({ path, kind }, match, kind === 'directory' && isQuiet(name)), recency: recency(path) })
  }
  return best.rows
}
