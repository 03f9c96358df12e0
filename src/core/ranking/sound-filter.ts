// A cheap rejection for pinyin: whether any choice of a name's readings can match a text. It only ever lets too much
// through. It reads a character at a time and remembers each step, so it costs a fraction of spelling the name.
import { syllablesOf } from '../pinyin.ts'
import { isMark, lower, type Name } from './name.ts'

/** Where a match with a typo may start. */
export type TypoStart = 'none' | 'first' | 'any'

/** In each mask, bit `n` says that the text's first `n` letters can be placed in what has been read. */
interface Placed {
  /** As the starts of some syllables and words, in order. The last bit also stands for a match with a typo. */
  asStarts: number
  /** Those of them that a small Latin letter can continue: inside a word, only what ends here. */
  inWord: number
  /** Along whole syllables, up to here. */
  exact: number
  /** The same, if the next letter completes a swap. */
  swapping: number
  /** The same, with one letter wrong, missing, added or swapped. */
  slipped: number
}

interface State {
  placed: Placed
  passes: boolean
  next: Map<number, State>
}

/** A mask has room for no more, and the rest of a text is not looked at. */
const MAX_LETTERS = 30

const isSmallLatin = (unit: number) => unit >= 0x61 && unit <= 0x7a

export class SoundFilter {
  private readonly letters: string
  private readonly whole: number
  private readonly restart: number
  private readonly states = new Map<string, State>()
  private readonly start: State

  /** `letters` are in lower case, with no separators. */
  constructor(letters: string, typoStart: TypoStart) {
    this.letters = letters.slice(0, MAX_LETTERS)
    this.whole = 1 << this.letters.length
    this.restart = Number(typoStart === 'any')
    this.start = this.stateOf({ asStarts: 1, inWord: 1, exact: Number(typoStart !== 'none'), swapping: 0, slipped: 0 })
  }

  passes({ text, start, end }: Name): boolean {
    let state = this.start
    for (let at = start; at < end && !state.passes; at++) {
      const unit = text.charCodeAt(at)
      let next = state.next.get(unit)
      if (!next) {
        next = this.stateOf(this.after(state.placed, unit))
        state.next.set(unit, next)
      }
      state = next
    }
    return state.passes
  }

  private after(before: Placed, unit: number): Placed {
    // Any character may be passed over between starts, but only a mark along whole syllables.
    const next = isMark(unit) ? { ...before } : { ...before, exact: this.restart, swapping: 0, slipped: 0 }
    for (const reading of [...syllablesOf(unit), String.fromCharCode(lower(unit))]) {
      let { exact, swapping, slipped } = before
      let started = isSmallLatin(unit) ? before.inWord : before.asStarts
      slipped |= exact << 1
      for (const letter of reading) {
        const places = this.placesOf(letter)
        slipped = ((slipped << 1) & places) | (swapping & (places << 1)) | exact | (exact << 1)
        swapping = (exact << 2) & places
        exact = (exact << 1) & places
        slipped |= exact << 1
        started = (started << 1) & places
        next.asStarts |= started | (slipped & this.whole)
      }
      next.inWord = isSmallLatin(lower(unit)) ? started : next.asStarts
      next.exact |= exact
      next.swapping |= swapping
      next.slipped |= slipped
    }
    return next
  }

  private stateOf(placed: Placed): State {
    const key = `${placed.asStarts} ${placed.inWord} ${placed.exact} ${placed.swapping} ${placed.slipped}`
    const state = this.states.get(key) ?? { placed, passes: (placed.asStarts & this.whole) !== 0, next: new Map() }
    this.states.set(key, state)
    return state
  }

  /** The bits after the letter's places in the text. */
  private placesOf(letter: string): number {
    let places = 0
    for (let at = 0; at < this.letters.length; at++) if (this.letters[at] === letter) places |= 2 << at
    return places
  }
}
