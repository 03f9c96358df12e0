// The index that narrows what ripgrep reads: for each version of a file, a bitmap of its trigrams (runs of three bytes,
// ASCII in lower case). A file can match only if the query's trigrams are all set. It lies in one block of shared
// memory, which one thread adds to and any thread reads. Nothing in it changes: an edited file is just not found.
import { mix } from '../disk/stamp.ts'

/** For all workspaces together. The system hands it over as it is filled. */
const INDEX_BYTES = 128 * 2 ** 20
const SLOTS = 2 ** 19
const MAX_FILES = 400_000
/** A slot holds the hash of a path, its stamp, and the bitmap's offset and size. Three numbers follow the slots. */
const [SLOT_WORDS, ID, FILE_COUNT, USED_BYTES] = [3, 3 * SLOTS, 3 * SLOTS + 1, 3 * SLOTS + 2]
const BITMAPS_AT = 4 * (USED_BYTES + 1)
/** Sizes are powers of two. Trigrams repeat more in a longer text, and this leaves about a sixth of the bits set. */
const POWER = { base: 4, growth: 0.72 }
const [LEAST_POWER, MOST_POWER] = [10, 19]
const UNIT_BYTES = 2 ** LEAST_POWER / 8
const [BINARY, OPAQUE] = [-1, -2]
/** When case is ignored, `k` matches the Kelvin sign and `s` the long s. */
const FOLDED_TO_ASCII = ['\u212a', '\u017f'].map((letter) => Buffer.from(letter))

const LOWER = Uint8Array.from({ length: 256 }, (_, byte) => (byte >= 0x41 && byte <= 0x5a ? byte + 0x20 : byte))
const firstSlot = (path: number, stamp: number) => (mix(path, stamp) & (SLOTS - 1)) * SLOT_WORDS
const nextSlot = (slot: number) => (slot + SLOT_WORDS) % (SLOTS * SLOT_WORDS)
const spread = (trigram: number) => Math.imul(trigram, 0x9e3779b1)

/** `unknown` is for a version of a file that was not added; `maybe` is said only of text. */
export type Verdict = 'no' | 'maybe' | 'unknown'
/** The spread trigrams of each alternative of a query. */
export type Needs = readonly Int32Array[]

/** `undefined` when some alternative is too short to rule a file out. */
export function needsOf(alternatives: readonly string[][]): Needs | undefined {
  const needs = alternatives.map((texts) => {
    // Other letters that have a case, and the mark for what cannot be decoded, may be other bytes in the file.
    const runs = texts.flatMap((text) => text.split(/[^\p{ASCII}\P{Cased}]|\ufffd/u)).map((run) => Buffer.from(run))
    const trigramsOf = (run: Buffer) =>
      Array.from(run.subarray(2), (byte, at) => (LOWER[run[at]] << 16) | (LOWER[run[at + 1]] << 8) | LOWER[byte])
    return Int32Array.from(new Set(runs.flatMap(trigramsOf)), spread)
  })
  return needs.every(({ length }) => length > 0) ? needs : undefined
}

export function pathHashes(folder: string, names: readonly string[]): Int32Array {
  const start = hashOf(folder)
  return Int32Array.from(names, (name) => hashOf(name, start))
}

function hashOf(text: string, hash = 0): number {
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at))
  return hash
}

function isUtf16(start: Buffer): boolean {
  return start.length >= 2 && [0xfffe, 0xfeff].includes(start.readUInt16BE(0))
}

/** As ripgrep decides it for the files of a folder. */
export const isBinaryContent = (content: Buffer) => !isUtf16(content) && content.includes(0)

let made = 0

export function emptyIndex(): SharedArrayBuffer {
  const memory = new SharedArrayBuffer(INDEX_BYTES)
  new Int32Array(memory)[ID] = ++made
  return memory
}

export class Filters {
  private readonly words: Int32Array
  private readonly bytes: Uint8Array

  constructor(memory: SharedArrayBuffer) {
    this.words = new Int32Array(memory, 0, USED_BYTES + 1)
    this.bytes = new Uint8Array(memory, BITMAPS_AT)
  }

  /** An entry holds only for the index that gave it. */
  get id(): number {
    return this.words[ID]
  }

  get count(): number {
    return this.words[FILE_COUNT]
  }

  get isFull(): boolean {
    return this.count >= MAX_FILES || this.words[USED_BYTES] + 2 ** MOST_POWER / 8 > this.bytes.length
  }

  verdict(entry: number, needs: Needs): Verdict {
    if (entry <= 0) return entry === 0 ? 'unknown' : entry === BINARY ? 'no' : 'maybe'
    const start = (entry >> 5) * UNIT_BYTES
    const shift = 32 - (entry & 31)
    for (let alternative = 0; alternative < needs.length; alternative++) {
      const trigrams = needs[alternative]
      let at = 0
      for (; at < trigrams.length; at++) {
        const bit = trigrams[at] >>> shift
        if (!(this.bytes[start + (bit >> 3)] & (1 << (bit & 7)))) break
      }
      if (at === trigrams.length) return 'maybe'
    }
    return 'no'
  }

  /** `isWhole` is false when `content` is only the file's start. */
  add(path: number, stamp: number, content: Buffer, isWhole: boolean): void {
    const isOpaque = () => !isWhole || isUtf16(content) || FOLDED_TO_ASCII.some((letter) => content.includes(letter))
    const entry = isBinaryContent(content) ? BINARY : isOpaque() ? OPAQUE : this.addBitmap(content)
    let slot = firstSlot(path, stamp)
    while (this.words[slot + 2] !== 0) slot = nextSlot(slot)
    this.words.set([path, stamp], slot)
    this.words[FILE_COUNT]++
    // Last, since it makes the slot count.
    Atomics.store(this.words, slot + 2, entry)
  }

  private addBitmap(content: Buffer): number {
    const wanted = Math.round(POWER.base + POWER.growth * Math.log2(content.length + 1))
    const power = Math.min(MOST_POWER, Math.max(LEAST_POWER, wanted))
    const start = this.words[USED_BYTES]
    this.words[USED_BYTES] += 2 ** power / 8
    const { bytes } = this
    for (let at = 0, trigram = 0; at < content.length; at++) {
      trigram = ((trigram << 8) | LOWER[content[at]]) & 0xffffff
      const bit = spread(trigram) >>> (32 - power)
      bytes[start + (bit >> 3)] |= 1 << (bit & 7)
    }
    return ((start / UNIT_BYTES) << 5) | power
  }

  /** 0 for a version that was not added. */
  entryOf(path: number, stamp: number): number {
    const { words } = this
    for (let slot = firstSlot(path, stamp); words[slot + 2] !== 0; slot = nextSlot(slot)) {
      if (words[slot] === path && words[slot + 1] === stamp) return Atomics.load(words, slot + 2)
    }
    return 0
  }
}
