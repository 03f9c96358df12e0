// The default order: score = how well the text matches (ways/) + current work (work.ts) − the costs below.
// Ties go to the shorter path, then by code units.
import type { EntryKind, Tier } from '../engine.ts'
import { type Typed, textOf } from '../pasted-path.ts'
import { lastName } from '../paths.ts'
import { fold } from '../text.ts'
import { BAND } from './key-matcher.ts'
import { CODE_BEHIND, DOT, endsInAny, keyOf, Name, SIDECARS, sharedLength } from './name.ts'
import { BestRows, byScoreThenNumber, type Candidate, type Order, type Row } from './order.ts'
import { otherNamesOf } from './other-names.ts'
import { waysFor } from './ways/index.ts'
import type { Way } from './ways/way.ts'
import { COMPILED, type Work } from './work.ts'

const COST = {
  /** Puts a stem outside the project under the project's prefixes, and over its weak matches. */
  other: 400,
  /** Its whole name means `.env`, not `.env.example`. With as much work, the project's namesake goes first. */
  namedFile: 80,
  /** `dist` may be the start of `distance.ts`, but it is hardly short for `disconnect.ts`. Also `env` for `.env`. */
  namedFolder: 250,
  /** Under every prefix of a real file, and not so far under its own file as to be cut. */
  sidecar: 200,
  /** `status` means `status.go` sooner than its folder. */
  folder: 50,
  /** After `api folder`, a file that is named so stays under a folder that starts so, whatever its work. */
  unwantedFile: 400,
  /** After a slash alone, rows are in the order of a listing, wherever the folder lies and however it is spelled. */
  listedFile: 10,
  listedDotName: 150,
  /** Tests, style sheets and tools' settings are wanted less often than the source of the same name. */
  test: 15,
  styleSheet: 15,
  dotFolder: 15,
  /** A translation is wanted less often than its original, and its bulk commits pass for work. */
  translation: 40,
  /** The code behind a page follows its markup, as in an editor's tree, unless far more work is in it. */
  codeBehind: 45,
  /** As a whole name, `dashboard` means the page or its folder sooner than its icon. */
  picture: 60,
  /** What a compiler wrote, where nothing ignores it: more than a use adds. */
  compiled: 140,
  /** For each folder above. */
  depth: 3,
  /** Case and accents as typed only break ties. */
  otherSpelling: 5,
} as const
export const OTHER_COST = COST.other
/** Rows this far below the best are noise: under a stem, the middle of words; under a whole name, all but its like. */
export const CUT = 480
/** A file's whole path, as in `bin/deploy` beside `bin/deploy.sh`, is no guess: as much as work can add to another. */
const WHOLE_PATH = 135
/** In a folder's listing, subfolders come before files, even those being worked on. */
const LISTED_FOLDER = 200

const TEST = /(?:^|[/._-])(?:tests?|specs?|testdata|fixtures?|mocks?|snapshots?)[/._-]|[a-z](?:Tests?|Spec)[/.]/
const LANGUAGE_FOLDERS = [
  /(?:ar|bg|da|de|el|es|fa|fi|fr|he|hi|hu|it|ja|ko|nl|pl|pt|ro|ru|sv|th|tr|uk|vi)(?:[-_][a-z]{2})?/,
  /(?!en|zh)[a-z]{2}(?:[-_]r?[A-Z]{2}|(?:-\w+)?\.lproj)/,
  /zh[-_]r?(?:[Hh]ant|TW|tw|HK|hk)(?:\.lproj)?/,
]
/** `de`, `pt-BR`, `fr.lproj`, `values-ja`. The original is mostly in English or simplified Chinese. */
const TRANSLATION = new RegExp(`(?:^|/)(?:values-)?(?:${LANGUAGE_FOLDERS.map(({ source }) => source).join('|')})/`)
const PICTURE = /\.(?:png|jpe?g|gif|svg|webp|ico|bmp)$/i
const STYLE_SHEET = /\.(?:s?css|sass|less|styl|wxss)$/

export interface OrderOptions {
  limit: number
  /** Abbreviations and typos match too. */
  isFuzzy: boolean
  /** Rows far below the best stay, and so do those far below a typed folder. */
  isUncut?: boolean
  work?: Work
}

export class BestOrder implements Order {
  readonly ways: readonly Way[]
  readonly best: BestRows
  readonly sidecarCost: number
  private readonly work: Work | undefined
  private readonly fragment: string
  private readonly key: string
  /** Of a text with folders. */
  private readonly wholePath: { key: string; depth: number } | undefined
  private readonly sidecars: readonly string[]
  private readonly codeBehind: readonly string[]
  private readonly fileCost: number

  constructor(typed: Typed, { limit, isFuzzy, isUncut, work }: OrderOptions) {
    this.ways = [...waysFor(typed, isFuzzy, isUncut), ...(isFuzzy ? otherNamesOf(typed) : [])]
    this.best = new BestRows(limit, isUncut ? undefined : CUT)
    this.work = work
    this.fragment = typed.fragment.trim().normalize()
    this.key = keyOf(this.fragment).toLowerCase()
    this.wholePath = typed.folders && { key: fold(textOf(typed).trim()), depth: typed.folders.length }
    this.sidecars = SIDECARS.filter((ending) => !typed.fragment.toLowerCase().endsWith(ending))
    this.sidecarCost = this.sidecars.length === SIDECARS.length ? COST.sidecar : 0
    this.codeBehind = /[. ]cs$/.test(this.key) ? [] : CODE_BEHIND
    this.fileCost = typed.wantsFolder ? COST.unwantedFile : 0
  }

  lift(depth: number, isOther: boolean, work: Work | undefined, name?: Name): number {
    const { wholePath } = this
    const mayBeWhole = depth === wholePath?.depth && (!name || wholePath.key.endsWith(fold(name.spelled)))
    const gain = (name ? work?.gainOfEntry(name.spelled) : work?.most) ?? 0
    return gain + (mayBeWhole ? WHOLE_PATH : 0) - placeCost(depth, isOther)
  }

  ceilingOf(tier: Tier, isOther: boolean): number {
    const whole = Math.max(...this.ways.map(({ ceiling }) => ceiling))
    const prefix = this.key.includes('.') ? BAND.stem : BAND.prefix
    const path = this.key === '' ? BAND.prefix : BAND.inFolder
    const bands = { whole, prefix, fuzzy: BAND.words, within: BAND.laterWord, path }
    return bands[tier] - placeCost(0, isOther)
  }

  nameCost(name: Name, kind: EntryKind): number {
    const sidecar = sidecarCost(name, this.sidecars)
    if (this.key === '') {
      const isDotName = name.text.charCodeAt(name.start) === DOT
      return sidecar + (kind === 'file' ? COST.listedFile : 0) + (isDotName ? COST.listedDotName : 0)
    }
    return (
      sidecar +
      (kind === 'directory' ? COST.folder : this.fileCost) +
      (this.isSpelledOtherwise(name) ? COST.otherSpelling : 0)
    )
  }

  offer({ path, kind, isOther, isBeside = false }: Candidate, match: number): void {
    const folders = path.split('/')
    const name = folders.pop() ?? ''
    const costs =
      placeCost(folders.length, isOther) +
      (isBeside ? this.besideCost(name, kind) - COST.other : 0) +
      this.nameCost(Name.of(name), kind) +
      (TEST.test(path) ? COST.test : 0) +
      (isOther ? 0 : this.twinCost(path, kind, match)) +
      (STYLE_SHEET.test(name) ? COST.styleSheet : 0) +
      (folders.some((folder) => folder.startsWith('.')) ? COST.dotFolder : 0)
    const isWhole = kind === 'file' && folders.length === this.wholePath?.depth && fold(path) === this.wholePath.key
    const score = match + (isWhole ? WHOLE_PATH : 0) + (this.work?.gainOf(path) ?? 0) - costs
    this.best.offer({ path, kind, isOther, isBeside, match, score })
  }

  /** For what shares its name with the file that is meant. A scan cannot foresee it, so the huge rest is spared it. */
  private twinCost(path: string, kind: EntryKind, match: number): number {
    const translation = TRANSLATION.test(path) ? COST.translation : 0
    if (kind !== 'file') return translation
    if (this.codeBehind.some((ending) => path.endsWith(ending))) return translation + COST.codeBehind
    if (this.key.includes('.')) return translation
    if (PICTURE.test(path)) return translation + (match > BAND.prefix ? COST.picture : 0)
    return translation + (COMPILED.test(path) ? COST.compiled : 0)
  }

  /** A file with no dot is left out: `server` is likelier what was built from `server.go`. */
  private besideCost(name: string, kind: EntryKind): number {
    const key = keyOf(name).toLowerCase()
    if (key !== this.key && key !== `.${this.key}`) return COST.other
    if (kind === 'directory' || key !== this.key) return COST.namedFolder
    return key.includes('.') ? COST.namedFile : COST.other
  }

  private isSpelledOtherwise(name: Name): boolean {
    if (sharedLength(name, name.start, this.key) < this.key.length) return false
    return name.wide
      ? !name.wide.normalize().startsWith(this.fragment)
      : !name.text.startsWith(this.fragment, name.start)
  }
}

function placeCost(depth: number, isOther: boolean): number {
  return COST.depth * depth + (isOther ? COST.other : 0)
}

function sidecarCost(name: Name, endings: readonly string[]): number {
  return endsInAny(name, endings) ? COST.sidecar : 0
}

/** A folder's entries: subfolders, then files, then what is not the project's. Dot names wait until a dot is typed. */
export function listBest(entries: Iterable<Candidate>, { limit, work }: OrderOptions): Row[] {
  const best = new BestRows(limit, undefined, byScoreThenNumber)
  for (const entry of entries) {
    const name = lastName(entry.path)
    if (name.startsWith('.')) continue
    const own =
      entry.kind === 'directory'
        ? LISTED_FOLDER
        : (work?.gainOf(entry.path) ?? 0) - sidecarCost(Name.of(name), SIDECARS)
    const score = own - (entry.isOther ? 2 * COST.other : 0)
    best.offer({ ...entry, match: 0, score })
  }
  return best.rows
}
