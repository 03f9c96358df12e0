// A page packs the file names of a batch of folders: one text of all their keys, and their traits.
import { keyOf, Name, startsWithHash } from '../../core/ranking/name.ts'
import { record, type Traits, traitsFor } from '../../core/ranking/traits.ts'
import { isAscii } from '../../core/text.ts'

/** Plain data, so that it crosses threads. */
export interface Page extends Traits {
  keys: string
  /** The names that are not their own keys. */
  spellings: Map<number, string>
  /** The files that a folder still points to. */
  live: number
}

export function pack(names: readonly string[]): Page {
  const joined = names.join('')
  const isPlain = isAscii(joined)
  const keys = isPlain ? names : names.map(keyOf)
  const { bits, blocks, offsets, heads } = traitsFor(names.length)
  const spellings = new Map<number, string>()
  const page = { bits, blocks, offsets, heads, keys: isPlain ? joined : keys.join(''), spellings, live: 0 }
  const name = new Name()
  name.text = page.keys
  for (let file = 0; file < names.length; file++) {
    name.start = offsets[file]
    name.end = offsets[file + 1] = name.start + keys[file].length
    name.wide = isPlain || isAscii(names[file]) ? undefined : names[file]
    name.isHash = startsWithHash(name)
    if (name.wide && keys[file] !== name.wide) spellings.set(file, name.wide)
    record(page, file, name)
  }
  return page
}

export const EMPTY_PAGE = pack([])

/** At most the length of the shortest of these names, in one byte. A key may be longer than its name. */
export function shortestIn({ offsets, spellings }: Page, firstFile: number, endFile: number): number {
  let shortest = 255
  for (let file = firstFile; file < endFile; file++) {
    const spelled = spellings.size > 0 ? spellings.get(file) : undefined
    shortest = Math.min(shortest, spelled?.length ?? offsets[file + 1] - offsets[file])
  }
  return shortest
}

export function bytesOf({ keys, bits }: Page): number {
  return keys.length + bits.buffer.byteLength
}
