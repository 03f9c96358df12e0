// The default order: score = how well the text matches (ways/) + current work (work.ts) − the costs below.
// Ties go to the shorter path, then by code units.
import type { EntryKind, Tier } from '../engine.ts'
import { type Typed, textOf } from '../pasted-path.ts'
import { lastName } from '../paths.ts'
import { fold } from '../text.ts'
import { BAND } from './key-matcher.ts'
import {
  CODE_BEHIND,
  DOT,
  endsInAny,
  keyOf,
  Name,
  SIDECARS,
  sharedLength,
  TEMPLATES,
  withoutSeparators,
} from './name.ts'
import { BestRows, byScoreThenNumber, type Candidate, type Order, type Row } from './order.ts'
import { otherNamesOf } from './other-names.ts'
import { isBuilt, isCompiled, languageOf, MARK, marksOfAll, type Place, TEST } from './place.ts'
import { waysFor } from './ways/index.ts'
import type { Way } from './ways/way.ts'
import type { Work } from './work.ts'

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
  /** Besides: `EditEntry` is a class's name, so it starts `EditEntryWidget.cpp` sooner than it means `edit_entry.png`. */
  pictureOfClass: 130,
  /** A recipe and its photo come in one commit, and a longer ending must not decide between them. */
  partOfPicture: 20,
  /** And `form` the component sooner than its page of the manual, or a template. */
  document: 30,
  /** A form's designer writes its resources and code whenever the form changes. */
  fromDesigner: 45,
  /** A run writes its log, its PDF or its CSS just after the source was saved. */
  output: 12,
  /** `login js` and `logn.js` are no `login.json`, unless far more work is in that. */
  dataForScript: 60,
  /** What a compiler wrote: more than a use adds. */
  compiled: 140,
  /** A committed build goes after its source, though that is a style sheet that lies deeper. */
  built: 30,
  /** For each folder above. */
  depth: 3,
  /** Case and accents as typed only break ties. */
  otherSpelling: 5,
  /** Nobody types the capital of `Menu` for `menu.vue`, where there is a `Menu.vue`. Under the step to a prefix. */
  lostCapital: 30,
} as const
export const OTHER_COST = COST.other
/** Rows this far below the best are noise: under a stem, the middle of words; under a whole name, all but its like. */
export const CUT = 480
/** A file's whole path, as in `bin/deploy` beside `bin/deploy.sh`, is no guess: as much as work can add to another. */
const WHOLE_PATH = 135
/** In a folder's listing, subfolders come before files, even those being worked on. */
const LISTED_FOLDER = 200

const PICTURE = /\.(?:png|jpe?g|gif|svg|webp|avif|ico|bmp|mp4|webm)$/i
const CLASS_NAME = /^[A-Z][a-z]+[A-Z]\w*$/
/** `README.md` and its like are about no source. */
const DOCUMENT = /[a-z].*\.(?:mdx?|rst|Rd)$/
const OUTPUT = /\.(?:pdf|log|out|toc|css|wxss)$/
const FROM_DESIGNER = /\.(?:resx|[Dd]esigner\.(?:cs|vb))$/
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
  readonly folderCost: number
  private readonly work: Work | undefined
  private readonly fragment: string
  private readonly key: string
  private readonly words: readonly string[]
  /** Without separators, of a text in which a word has a capital. */
  private readonly capitalised: string | undefined
  private readonly isClassName: boolean
  private readonly isScript: boolean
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
    this.words = this.key.split(/[\s_-]/)
    this.capitalised = /[A-Z][a-z]/.test(this.fragment) ? withoutSeparators(this.fragment) : undefined
    this.isClassName = CLASS_NAME.test(this.fragment)
    this.isScript = /.[. ]js$/.test(this.key)
    this.wholePath = typed.folders && { key: fold(textOf(typed).trim()), depth: typed.folders.length }
    this.sidecars = SIDECARS.filter((ending) => !typed.fragment.toLowerCase().endsWith(ending))
    this.sidecarCost = this.sidecars.length === SIDECARS.length ? COST.sidecar : 0
    this.folderCost = this.key === '' ? 0 : COST.folder
    this.codeBehind = /[. ]cs$/.test(this.key) ? [] : CODE_BEHIND
    this.fileCost = typed.wantsFolder ? COST.unwantedFile : 0
  }

  lift(place: Place): number {
    return (place.work?.most ?? 0) + (place.depth === this.wholePath?.depth ? WHOLE_PATH : 0) - placeCost(place)
  }

  ceilingOf(tier: Tier, isOther: boolean): number {
    const whole = Math.max(...this.ways.map(({ ceiling }) => ceiling))
    const prefix = this.key.includes('.') ? BAND.stem : BAND.prefix
    const path = this.key === '' ? BAND.prefix : BAND.inFolder
    const bands = { whole, prefix, fuzzy: BAND.words, within: BAND.title, path }
    return bands[tier] - (isOther ? COST.other : 0)
  }

  mostFor(match: number, name: Name, kind: EntryKind, place: Place, least: number): number {
    const mayBeWhole = place.depth === this.wholePath?.depth && this.wholePath.key.endsWith(fold(name.spelled))
    const most = this.plainScore(match, name, kind, place) + (mayBeWhole ? WHOLE_PATH : 0)
    // Thousands of hashes may lose by their case alone, and telling a name's role takes longer than matching it.
    return most < least ? most : most - this.roleCost(match, name.spelled, kind, place)
  }

  offer({ path, kind, isOther, isBeside = false }: Candidate, match: number): void {
    const folders = path.split('/')
    const name = folders.pop() ?? ''
    const work = this.work?.below(folders)
    const place = { depth: folders.length, isOther: isOther && !isBeside, marks: marksOfAll(folders), work }
    const isWhole = kind === 'file' && folders.length === this.wholePath?.depth && fold(path) === this.wholePath.key
    const costs =
      this.roleCost(match, name, kind, place) +
      (isBeside ? this.besideCost(name, kind) : 0) +
      (kind === 'file' && !place.isOther && isBuilt(path) ? COST.built : 0)
    const score = this.plainScore(match, Name.of(name), kind, place) + (isWhole ? WHOLE_PATH : 0) - costs
    this.best.offer({ path, kind, isOther, isBeside, match, score })
  }

  private plainScore(match: number, name: Name, kind: EntryKind, place: Place): number {
    const own = this.key === '' ? listedCost(name, kind) : this.namedCost(name, kind, match)
    const costs = placeCost(place) + sidecarCost(name, this.sidecars) + own
    return match + (place.work?.gainOfEntry(name.spelled) ?? 0) - costs
  }

  private roleCost(match: number, name: string, kind: EntryKind, place: Place): number {
    return (
      (!(place.marks & MARK.test) && TEST.test(name) ? COST.test : 0) +
      (STYLE_SHEET.test(name) ? COST.styleSheet : 0) +
      (match > BAND.prefix && this.isPictureOfClass(name, place) ? COST.pictureOfClass : 0) +
      (kind === 'file' && (!place.isOther || match > BAND.prefix) ? this.twinCost(name, place, match) : 0)
    )
  }

  private namedCost(name: Name, kind: EntryKind, match: number): number {
    return (
      (kind === 'file' ? this.fileCost : COST.folder) +
      (this.isSpelledOtherwise(name) ? COST.otherSpelling : 0) +
      (this.capitalised && match > BAND.prefix && losesCapital(name.spelled, this.capitalised) ? COST.lostCapital : 0)
    )
  }

  /** For what shares its name with the file that is meant. No sieve tells these, so in the huge rest only whole stems pay. */
  private twinCost(name: string, { marks }: Place, match: number): number {
    if (this.codeBehind.some((ending) => name.endsWith(ending))) return COST.codeBehind
    if (this.isScript && name.endsWith('.json')) return COST.dataForScript
    if (this.key.includes('.')) return 0
    const designed = FROM_DESIGNER.test(name) ? COST.fromDesigner : 0
    const language = languageOf(name)
    if (language) return this.words.includes(language) ? 0 : COST.translation + designed
    if (designed) return designed
    if (isPicture(name, marks)) return match > BAND.prefix ? COST.picture : COST.partOfPicture
    if (match > BAND.prefix && (DOCUMENT.test(name) || TEMPLATES.some((end) => name.endsWith(end))))
      return COST.document
    if (OUTPUT.test(name)) return COST.output
    return isCompiled(name, marks) ? COST.compiled : 0
  }

  private isPictureOfClass(name: string, { marks }: Place): boolean {
    return this.isClassName && isPicture(name, marks) && losesCapital(name, this.fragment)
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

function placeCost({ depth, isOther, marks }: Place): number {
  return (
    COST.depth * depth +
    (isOther ? COST.other : 0) +
    (marks & MARK.test ? COST.test : 0) +
    (marks & MARK.dot ? COST.dotFolder : 0) +
    (marks & MARK.translation ? COST.translation : 0)
  )
}

const isPicture = (name: string, marks: number) => PICTURE.test(name) || (marks & MARK.pictures) !== 0

function losesCapital(name: string, typed: string): boolean {
  const letters = withoutSeparators(name)
  return !letters.startsWith(typed) && letters.toLowerCase().startsWith(typed.toLowerCase())
}

function listedCost({ text, start }: Name, kind: EntryKind): number {
  return (kind === 'file' ? COST.listedFile : 0) + (text.charCodeAt(start) === DOT ? COST.listedDotName : 0)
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
