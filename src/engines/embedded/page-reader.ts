// A reader thread's part of an index: it checks a batch of folders, and reads those that changed into a page.
import { crc32 } from 'node:zlib'
import type { ProjectRules, Standing } from '../../core/project.ts'
import { FolderReader, type Listing } from '../../disk/folder-reader.ts'
import type { Context } from '../../disk/project.ts'
import { isUnchanged } from '../../disk/stamp.ts'
import { mapSlice } from '../../disk/walk.ts'
import type { Moving } from '../../runtime/protocol.ts'
import { type Page, pack } from './page.ts'

/** In columns, which cross threads several times faster than an object for each folder. */
export interface Batch {
  rules: ProjectRules
  prefixes: string[]
  standings: Standing[]
  contexts: (Context | undefined)[]
  stamps: number[]
  digests: number[]
  watched: (string[] | undefined)[]
}

export interface FolderReading
  extends Pick<Listing, 'stamp' | 'standing'>,
    Partial<Pick<Listing, 'context' | 'folders' | 'watched' | 'error'>> {
  digest: number
  /** How many files it has in the page, and how many of those are ignored. Absent when they are as they were. */
  count?: number
  otherCount?: number
  isEmptySubmodule?: boolean
}

export interface BatchResult extends Moving {
  /** For the start of the batch; `undefined` for a folder that has not changed. */
  readings: (FolderReading | undefined)[]
  /** The files of the readings, one folder after another. */
  page: Page
  realRoot: string | undefined
  spentMs: number
}

export function readBatch({ rules, prefixes, standings, contexts, stamps, digests, watched }: Batch): BatchResult {
  const startedAt = performance.now()
  const reader = new FolderReader(rules)
  const names: string[] = []
  const readings = mapSlice([...prefixes.keys()], (at) => {
    if (isUnchanged(stamps[at], reader.project.absolute(prefixes[at]), watched[at])) return undefined
    const place = { prefix: prefixes[at], standing: standings[at], context: contexts[at] }
    const listing = reader.read(place, { isKept: true })
    const { stamp, standing, files, otherFiles } = listing
    const reading: FolderReading = { stamp, standing, digest: crc32(`${files.join('/')}//${otherFiles.join('/')}`) | 1 }
    if (listing.context !== contexts[at]) reading.context = listing.context
    if (listing.folders.length > 0) reading.folders = listing.folders
    if (listing.watched.length > 0) reading.watched = listing.watched
    if (listing.error) reading.error = listing.error
    else if (standing === 'project' && reader.project.isEmptySubmodule(listing)) reading.isEmptySubmodule = true
    if (reading.digest === digests[at]) return reading
    for (const group of [files, otherFiles]) for (const name of group) names.push(name)
    reading.count = files.length + otherFiles.length
    reading.otherCount = otherFiles.length
    return reading
  })
  const realRoot = rules.followLinks ? reader.realRoot : undefined
  const page = pack(names)
  return { readings, page, moved: [page.bits.buffer], realRoot, spentMs: performance.now() - startedAt }
}
