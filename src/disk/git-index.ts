// Reads git's index file, whose format is in gitformat-index(5).
import { readFileSync } from 'node:fs'
import { compareCodeUnits } from '../core/text.ts'

const HEADER_BYTES = 12
/** An entry starts with ten 32-bit fields, then the object's hash, then its flags. */
const STAT_BYTES = 40
const MTIME_AT = 8
const SIZE_AT = 36
const HAS_MORE_FLAGS = 0x4000
const SKIPS_WORKTREE = 0x4000
const HASH_BYTES = { sha1: 20, sha256: 32 }

/** In columns, and in git's order. */
export interface IndexEntries {
  /** Relative to the repository. They hold one character for each byte, which keeps that order. */
  paths: string[]
  /** Three for each path: the seconds and milliseconds of its last change, and its size. */
  seen: number[]
  /** For each path: git does not look for it on disk, as in a sparse checkout. */
  skips: boolean[]
}

/** Throws for an index that is absent or damaged. */
export function readIndex(gitFolder: string, commonFolder: string): IndexEntries {
  const isSha256 = /\bobjectformat\s*=\s*sha256/i.test(readFileSync(`${commonFolder}/config`, 'utf8'))
  const hashBytes = isSha256 ? HASH_BYTES.sha256 : HASH_BYTES.sha1
  const index = readFileSync(`${gitFolder}/index`)
  const { end, ...own } = entriesOf(index, hashBytes)
  // Git writes this extension first, or after the table of offsets.
  const linkAt = index.toString('latin1', end, end + 4) === 'IEOT' ? end + 8 + index.readUInt32BE(end + 4) : end
  if (index.toString('latin1', linkAt, linkAt + 4) !== 'link') return own
  const link = index.subarray(linkAt + 8, linkAt + 8 + index.readUInt32BE(linkAt + 4))
  const shared = readFileSync(`${gitFolder}/sharedindex.${link.toString('hex', 0, hashBytes)}`)
  return joined(entriesOf(shared, hashBytes), own, link.subarray(hashBytes))
}

function entriesOf(index: Buffer, hashBytes: number): IndexEntries & { end: number } {
  if (index.toString('latin1', 0, 4) !== 'DIRC') throw new RangeError('this is no index')
  const version = index.readUInt32BE(4)
  const paths: string[] = []
  const seen: number[] = []
  const skips: boolean[] = []
  let start = HEADER_BYTES
  for (let left = index.readUInt32BE(8), path = ''; left > 0; left--) {
    const flagsAt = start + STAT_BYTES + hashBytes
    const hasMoreFlags = index.readUInt16BE(flagsAt) & HAS_MORE_FLAGS
    let at = flagsAt + (hasMoreFlags ? 4 : 2)
    // Version 4 says how much to drop from the previous path, and pads nothing.
    let dropped = path.length
    if (version === 4) {
      for (dropped = index[at] & 0x7f; index[at++] & 0x80; ) dropped = ((dropped + 1) << 7) | (index[at] & 0x7f)
    }
    const end = index.indexOf(0, at)
    if (end < 0) throw new RangeError('the index is cut short')
    path = path.slice(0, path.length - dropped) + index.toString('latin1', at, end)
    paths.push(path)
    skips.push(Boolean(hasMoreFlags && index.readUInt16BE(flagsAt + 2) & SKIPS_WORKTREE))
    // Rounded up, since 0 stands for a git that stores whole seconds.
    const milliseconds = Math.ceil(index.readUInt32BE(start + MTIME_AT + 4) / 1e6)
    seen.push(index.readUInt32BE(start + MTIME_AT), milliseconds, index.readUInt32BE(start + SIZE_AT))
    start = version === 4 ? end + 1 : start + ((end - start + 8) & ~7)
  }
  return { paths, seen, skips, end: start }
}

/** A split index marks the shared entries that it deletes and replaces. Its replacements come first, and have no name. */
function joined(shared: IndexEntries, own: IndexEntries, bitmaps: Buffer): IndexEntries {
  const deleted = bitmapAt(bitmaps, 0, shared.paths.length)
  const replaced = bitmapAt(bitmaps, deleted.end, shared.paths.length)
  const entry = (path: string, { seen, skips }: IndexEntries, at: number) => ({
    path,
    seen: seen.slice(3 * at, 3 * at + 3),
    skip: skips[at],
  })
  let taken = 0
  const kept = shared.paths
    .map((path, at) => (replaced.bits[at] ? entry(path, own, taken++) : entry(path, shared, at)))
    .filter((_, at) => !deleted.bits[at])
  const added = own.paths.map((path, at) => entry(path, own, at)).slice(taken)
  const all = [...kept, ...added].sort((left, right) => compareCodeUnits(left.path, right.path))
  return {
    paths: all.map(({ path }) => path),
    seen: all.flatMap(({ seen }) => seen),
    skips: all.map(({ skip }) => skip),
  }
}

/** An EWAH bitmap: each marker word gives a run of like words, and how many plain words follow. */
function bitmapAt(bytes: Buffer, start: number, size: number): { bits: Uint8Array; end: number } {
  const bits = new Uint8Array(size)
  const end = start + 8 + 8 * bytes.readUInt32BE(start + 4)
  for (let at = start + 8, place = 0, plain = 0; at < end; at += 8) {
    const word = bytes.readBigUInt64BE(at)
    if (plain-- > 0) {
      for (let bit = 0n; bit < 64n; bit++) bits[place++] = Number((word >> bit) & 1n)
      continue
    }
    const run = 64 * Number((word >> 1n) & 0xffffffffn)
    bits.fill(Number(word & 1n), place, place + run)
    place += run
    plain = Number(word >> 33n)
  }
  return { bits, end: end + 4 }
}
