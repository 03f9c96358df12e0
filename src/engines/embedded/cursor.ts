import { Name } from '../../core/ranking/name.ts'
import { ANY_NAME, lowestOf, type Sieves, siftAll } from '../../core/ranking/sieve.ts'
import { has, IS_HASH, IS_SIDECAR, IS_WIDE } from '../../core/ranking/traits.ts'
import { EMPTY_PAGE, type Page } from './page.ts'

/** Moves along those files of a page's range that pass the sieves. */
export class Cursor {
  /** May be made stricter on the way. */
  sieves = ANY_NAME
  /** What sidecars must pass besides; `undefined` when none can. They are half of some trees. */
  ofSidecars: Sieves | undefined = ANY_NAME
  file = 0
  private readonly moving = new Name()
  private page = EMPTY_PAGE
  /** The files of the block that have passed and are yet to come. */
  private passed = 0
  private unsifted = 0
  private end = 0

  start(page: Page, firstFile: number, endFile: number, sieves: Sieves): void {
    this.page = page
    this.sieves = sieves
    this.passed = 0
    this.unsifted = firstFile
    this.end = endFile
  }

  next(): boolean {
    while (this.passed === 0) {
      const from = this.unsifted
      if (from >= this.end) return false
      this.unsifted = Math.min(this.end, (from | 31) + 1)
      this.passed = siftAll(this.sieves, this.page, from >> 5) & (-1 << from) & (-1 >>> -this.unsifted)
      if (this.passed !== 0) this.siftSidecars(from >> 5)
    }
    this.file = ((this.unsifted - 1) & ~31) + lowestOf(this.passed)
    this.passed &= this.passed - 1
    return true
  }

  private siftSidecars(block: number): void {
    const { page, ofSidecars } = this
    const sidecars = this.passed & page.bits[IS_SIDECAR * page.blocks + block]
    if (sidecars !== 0) this.passed ^= sidecars & ~(ofSidecars ? siftAll(ofSidecars, page, block) : 0)
  }

  passes(sieves: Sieves): boolean {
    return (siftAll(sieves, this.page, this.file >> 5) & (1 << this.file)) !== 0
  }

  /** The same object for every file. */
  name(): Name {
    const { page, file, moving: name } = this
    name.text = page.keys
    name.start = page.offsets[file]
    name.end = page.offsets[file + 1]
    name.isHash = has(page, file, IS_HASH)
    name.wide = has(page, file, IS_WIDE)
      ? (page.spellings.get(file) ?? page.keys.slice(name.start, name.end))
      : undefined
    return name
  }
}
