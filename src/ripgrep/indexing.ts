// Reads files for the index. Besides the test for a binary file, nothing else of ours opens one.
import { closeSync, constants, openSync, readSync } from 'node:fs'
import { ownStatusOf } from '../disk/links.ts'
import { STALE, stampBeforeReading } from '../disk/stamp.ts'
import { Filters, isBinaryContent, pathHashes } from './filters.ts'
import { ProjectFiles } from './project-files.ts'
import type { Where } from './types.ts'

/** A larger text file is always left to ripgrep. */
const MAX_FILE_BYTES = 16 * 2 ** 20
const FIRST_BYTES = 65_536

let scratch: Buffer | undefined

/** Adds the files of a scope that the index lacks, until it is full. */
export async function indexFiles(request: Where & { filters: SharedArrayBuffer }, signal: AbortSignal): Promise<void> {
  const filters = new Filters(request.filters)
  const files = new ProjectFiles({ ...request, include: [], exclude: [] })
  await files.walk(({ listing }) => {
    const folder = files.reader.project.absolute(listing.prefix)
    const paths = pathHashes(folder, listing.files)
    for (const [at, name] of listing.files.entries()) {
      // Reading a cloud placeholder would download it. Windows lists one as a link; elsewhere it has no blocks.
      const status = filters.isFull || listing.links?.has(name) ? undefined : ownStatusOf(folder + name)
      if (!status || (status.size > 0 && status.blocks === 0 && process.platform !== 'win32')) continue
      const [path, stamp] = [paths[at], stampBeforeReading(status)]
      if (stamp === STALE || filters.entryOf(path, stamp) !== 0) continue
      const content = readStart(folder + name)
      if (content) filters.add(path, stamp, content, content.length === status.size)
    }
  }, signal)
}

/** Given a file by name, ripgrep searches it whatever it holds. */
export function isBinary(file: string, isGlance = false): boolean {
  const content = readStart(file, isGlance)
  return content !== undefined && isBinaryContent(content)
}

/** Valid until the next call. It stops early in a binary file, and for a glance. */
function readStart(file: string, isGlance = false): Buffer | undefined {
  scratch ??= Buffer.allocUnsafe(MAX_FILE_BYTES)
  let handle: number | undefined
  try {
    handle = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK)
    const first = scratch.subarray(0, readSync(handle, scratch, 0, FIRST_BYTES, null))
    if (isGlance || first.length < FIRST_BYTES || first.includes(0)) return first
    return scratch.subarray(0, FIRST_BYTES + readSync(handle, scratch, FIRST_BYTES, MAX_FILE_BYTES - FIRST_BYTES, null))
  } catch {
    return undefined
  } finally {
    if (handle !== undefined) closeSync(handle)
  }
}
