// Names as the ranker sees them.
import { scriptTable } from '../script-tables.ts'
import { fold, isAscii } from '../text.ts'

/** A name's key, as a range of a longer text, so that an index can move one `Name` along its packed names. */
export class Name {
  text = ''
  start = 0
  end = 0
  /** The disk's spelling, for a name that is not ASCII. An ASCII name is its own key. */
  wide: string | undefined
  /** Nobody abbreviates a hash, and among a cache's hashes a few letters are always some abbreviation. */
  isHash = false
  /** Of a spelling in pinyin: a `SYLLABLE` for each letter. */
  syllables: readonly number[] | undefined

  static of(spelled: string): Name {
    const name = new Name()
    name.text = keyOf(spelled)
    name.end = name.text.length
    name.wide = isAscii(spelled) ? undefined : spelled
    name.isHash = startsWithHash(name)
    return name
  }

  get spelled(): string {
    return this.wide ?? this.text.slice(this.start, this.end)
  }
}

/** How much of a syllable has been typed, if the text leaves it after this letter. */
export const SYLLABLE = { none: 0, initial: 1, half: 2, whole: 3 } as const

const keys = new Map<string, string>()

/**
 * Text without what people leave out when they type it: accents, width, traditional forms, and the grouping of Hangul
 * into syllables. ASCII keeps its case, which shows where words start.
 */
export function keyOf(text: string): string {
  return isAscii(text) ? text : text.replace(/\P{ASCII}/gu, keyOfCharacter)
}

function keyOfCharacter(character: string): string {
  let key = keys.get(character)
  if (key === undefined) {
    const letters = scriptTable('letters')
    const parts = [...character.normalize('NFKD').replace(/[\u0300-\u036f]/g, '')]
    key = parts.map((part) => (isAscii(part) ? part : (letters[fold(part)] ?? fold(part)))).join('')
    keys.set(character, key)
  }
  return key
}

export const DOT = 0x2e
/** Class 3 is the digits. */
const [MARK, LOWER, UPPER, IDEOGRAPH, OTHER_SCRIPT] = [0, 1, 2, 4, 5]
const ASCII_CLASSES = Uint8Array.from({ length: 128 }, (_, code) =>
  [/[^a-z\d]/i, /[a-z]/, /[A-Z]/, /\d/].findIndex((kind) => kind.test(String.fromCharCode(code))),
)
/** Hashes in file names are at least this long. Digits alone are a time or a serial number. */
const HASH_LENGTH = 20

function classOf(code: number): number {
  return code < 128 ? ASCII_CLASSES[code] : code >= 0x3400 && code <= 0x9fff ? IDEOGRAPH : wideClassOf(code)
}

/** By Unicode's blocks: `★`, `〒` and emoji are marks, and `APIテスト` has two words. */
function wideClassOf(code: number): number {
  if (code < 0x370) return code < 0xc0 ? MARK : LOWER
  const isSymbol = (code >= 0x2000 && code < 0x2c00) || (code >= 0x3008 && code <= 0x3020)
  return isSymbol || (code >= 0xd800 && code <= 0xdfff) || code === 0xfe0f ? MARK : OTHER_SCRIPT
}

export function lower(code: number): number {
  return code >= 0x41 && code <= 0x5a ? code + 32 : code
}

export function isMark(code: number): boolean {
  return classOf(code) === MARK
}

/** What parts words, and is typed in any style or left out: `order-sync`, `order_sync`, `OrderSync`, `xi'an`. */
export function isSeparator(code: number): boolean {
  return code === 0x2d || code === 0x5f || code === 0x20 || code === 0x27
}

/** A text of separators alone stays as it is. */
export function withoutSeparators(text: string): string {
  return text.replace(/[-_ ']/g, '') || text
}

/** Three bits for the class of each of three neighbours. */
const NEIGHBOURS = 0o777

/**
 * Whether a word starts at the middle one. `XMLHttp_request2` has words at X, H, r and 2. A mark and a Chinese character
 * are each a word.
 */
const STARTS_WORD = Uint8Array.from({ length: NEIGHBOURS + 1 }, (_, classes) => {
  const [before, own, next] = [classes >> 6, (classes >> 3) & 7, classes & 7]
  if (own === LOWER) return Number(before !== LOWER && before !== UPPER)
  return Number(own !== before || own === MARK || own === IDEOGRAPH || (own === UPPER && next === LOWER))
})

export function startsWord({ text, start, end }: Name, at: number): boolean {
  if (at === start) return true
  const next = at + 1 < end ? classOf(text.charCodeAt(at + 1)) : MARK
  return STARTS_WORD[(classOf(text.charCodeAt(at - 1)) << 6) | (classOf(text.charCodeAt(at)) << 3) | next] === 1
}

/** Writes where each word starts, and then where the name ends. Returns the number of words. */
export function findWords({ text, start, end }: Name, starts: Int32Array): number {
  let count = 0
  let classes = start < end ? classOf(text.charCodeAt(start)) : MARK
  // No branch depends on the letters, which makes this three times as fast.
  for (let at = start; at < end; at++) {
    classes = ((classes << 3) & NEIGHBOURS) | (at + 1 < end ? classOf(text.charCodeAt(at + 1)) : MARK)
    starts[count] = at
    count += STARTS_WORD[classes]
  }
  starts[count] = end
  return count
}

/** Where the first character that is no mark stands, or the name's end. */
export function firstLetterOf({ text, start, end }: Name): number {
  let at = start
  while (at < end && isMark(text.charCodeAt(at))) at++
  return at
}

export const isIdeograph = (code: number) => classOf(code) === IDEOGRAPH

export const isDigit = (code: number) => code >= 0x30 && code <= 0x39

export const CODE_BEHIND = ['.xaml.cs', '.axaml.cs', '.razor.cs', '.cshtml.cs', '.aspx.cs']
export const TEMPLATES = ['.blade.php', '.html.erb', '.html.haml', '.html.slim', '.html.twig', '.html.heex']
/** Each is one extension: a template, and the code behind a page of .NET, go by the page's name. */
const DOUBLE_EXTENSIONS = [...CODE_BEHIND, ...TEMPLATES]
/** An extension's length and first letter, which rule out most names with no string made. */
const shapeOf = (text: string, dot: number, end: number) => ((end - dot) << 16) | text.charCodeAt(dot + 1)
const LAST_SHAPES = new Set(DOUBLE_EXTENSIONS.map((ending) => shapeOf(ending, ending.lastIndexOf('.'), ending.length)))

/** Where the extension starts, or the name's end. `Qwen2.5` has none. */
export function stemEnd({ text, start, end }: Pick<Name, 'text' | 'start' | 'end'>): number {
  let at = end - 1
  while (at > start && text.charCodeAt(at) !== DOT) at--
  const isVersion = at + 1 < end && isDigit(text.charCodeAt(at + 1)) && isDigit(text.charCodeAt(at - 1))
  if (at <= start || isVersion) return end
  if (!LAST_SHAPES.has(shapeOf(text, at, end))) return at
  let before = at - 1
  while (before > start && text.charCodeAt(before) !== DOT) before--
  return before > start && DOUBLE_EXTENSIONS.includes(text.slice(before, end)) ? before : at
}

/** Where the title of `01-intro.md` or `3.2 部署.md` starts; for a name with no number before a title, its start. */
export function titleStart(name: Name): number {
  const { text, start, end } = name
  let at = start
  while (at < end && (isDigit(text.charCodeAt(at)) || (at > start && isMark(text.charCodeAt(at))))) at++
  return at > start && at < stemEnd(name) ? at : start
}

export function endsStem(name: Name, at: number): boolean {
  return (at === name.end || name.text.charCodeAt(at) === DOT) && at === stemEnd(name)
}

/** How many characters of `run`, from its `from`th on, stand at this place of the name. */
export function sharedLength({ text, end }: Name, at: number, run: string, from = 0): number {
  let length = 0
  const most = Math.min(end - at, run.length - from)
  while (length < most && lower(text.charCodeAt(at + length)) === run.charCodeAt(from + length)) length++
  return length
}

/** Tools write such a file beside another, and name it after that. */
export const SIDECARS = ['.meta', '.map', '.import', '.uid']

/** The dot of an extension, which no text leaves out: `users` is no `use.rs`. A sidecar keeps that of its file. */
export function startsExtension(name: Name, at: number): boolean {
  const last = stemEnd(name)
  return at === last || (endsInAny(name, SIDECARS) && at === stemEnd({ text: name.text, start: name.start, end: last }))
}

export function endsInAny(name: Name, endings: readonly string[]): boolean {
  for (const ending of endings) {
    const at = name.end - ending.length
    if (at > name.start && sharedLength(name, at, ending) === ending.length) return true
  }
  return false
}

export function startsWithHash({ text, start, end, wide }: Name): boolean {
  if (wide !== undefined || end - start < HASH_LENGTH) return false
  let hasLetter = false
  for (let at = start; at < start + HASH_LENGTH; at++) {
    const code = text.charCodeAt(at)
    if (code >= 0x61 && code <= 0x66) hasLetter = true
    else if (!isDigit(code)) return false
  }
  return hasLetter
}
