// The one test of freshness: a file or folder is unchanged while its stamp is. It needs no OS watch, so there is no
// watch limit to spend and no event to lose. Only `enableWatch` adds one, which spares `ffgrep` some of these tests.
import { type Stats, statSync } from 'node:fs'
import { messageOf } from '../core/errors.ts'

/** The stamp of what must be read again, whatever the disk says. It equals no stamp of the disk's. */
export const STALE = 0
const ABSENT = 1

// A change in the same clock tick as our read would leave the times as they are. Some disks tick every 2 s.
const FINE_TICK_MS = 50
const COARSE_TICK_MS = 2100
const FAT_TICK_MS = 10
/** A share's clock may be this far ahead of ours. */
const CLOCK_DRIFT_MS = 30 * 60_000

const NOT_THERE = ['ENOENT', 'ENOTDIR']
/** No file has such a name. A walk that goes too deep gets the first too, for a folder that is there. */
const IMPOSSIBLE_NAME = ['ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE']

const fields = new Float64Array(4)
const halves = new Int32Array(fields.buffer)

/** Through links. What cannot be read is not there. */
export function statusOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? messageOf(error)

/** A share that is gone, or a folder that is locked, gives another error. */
export const saysNotThere = (error: unknown) => NOT_THERE.includes(codeOf(error))

/** Of a path that somebody has typed. */
export function isAbsent(path: string): boolean {
  try {
    return !statSync(path, { throwIfNoEntry: false })
  } catch (error) {
    return saysNotThere(error) || IMPOSSIBLE_NAME.includes(codeOf(error))
  }
}

/** An archive may bring a time that has yet to come, and then only the file's arrival tells. */
export function writtenAt({ mtimeMs, ctimeMs }: Stats): number {
  return mtimeMs > Date.now() + CLOCK_DRIFT_MS && ctimeMs > 0 ? Math.min(mtimeMs, ctimeMs) : mtimeMs
}

export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1)
  return product ^ (product >>> 15) || ABSENT
}

/** A number that changes with a file's content, a folder's names, their permissions, or when either is replaced. */
export function stampOf(status: Stats | undefined): number {
  if (!status) return ABSENT
  fields[0] = status.mtimeMs
  fields[1] = status.ctimeMs
  fields[2] = status.ino
  fields[3] = status.size
  return halves.reduce(mix, 0)
}

/** The stamp to keep for what is about to be read. */
export function stampBeforeReading(status: Stats | undefined): number {
  if (!status) return ABSENT
  // FAT and exFAT are known by their coarse times, and there a folder keeps its time when a file comes or goes.
  if (status.mtimeMs % FAT_TICK_MS === 0 && status.ctimeMs % FAT_TICK_MS === 0 && status.isDirectory()) return STALE
  const age = Math.min(Math.abs(Date.now() - status.mtimeMs), Math.abs(Date.now() - status.ctimeMs))
  return age < (status.mtimeMs % 1000 === 0 ? COARSE_TICK_MS : FINE_TICK_MS) ? STALE : stampOf(status)
}

/** One stamp for several things that are read together. */
export function joinStamps(left: number, right: number): number {
  return left === STALE || right === STALE ? STALE : mix(Math.imul(left, 31), right)
}

/** Whether a path, and the others that were read with it, still have their joined stamp. */
export function isUnchanged(stamp: number, path: string, others: readonly string[] = []): boolean {
  if (stamp === STALE) return false
  return stamp === others.reduce((all, other) => joinStamps(all, stampOf(statusOf(other))), stampOf(statusOf(path)))
}
