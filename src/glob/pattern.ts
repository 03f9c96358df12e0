// What can be told about a ripgrep glob without matching it.

/** Each segment with two spellings doubles the patterns; past this many, a path is taken to use one form throughout. */
const MAX_MIXED_SEGMENTS = 4
const PLAIN_NAME = /^(?!\.\.?$)[\w.@-]+$/

/** Where a pattern can match, counted in segments from ripgrep's working folder. */
export interface Reach {
  /** The folders that every match starts with. */
  prefix: readonly string[]
  /** The most folders that a match can be nested in. */
  depth: number
}

export const EVERYWHERE: Reach = { prefix: [], depth: Infinity }

/** Whether the pattern picks files. To ripgrep, `!x` leaves files out and `#x` is a comment. */
export function isPositive(pattern: string): boolean {
  return !/^[!#]/.test(pattern)
}

export function reachOf(pattern: string): Reach {
  if (!isPositive(pattern) || !pattern.trimEnd().replace(/\/$/, '').includes('/')) return EVERYWHERE
  const folders = pattern.replace(/^\//, '').split('/').slice(0, -1)
  const firstWild = folders.findIndex((folder) => !PLAIN_NAME.test(folder))
  return {
    prefix: firstWild < 0 ? folders : folders.slice(0, firstWild),
    // A character class can match a slash.
    depth: /\*\*|\[/.test(pattern) ? Infinity : folders.length,
  }
}

export function isWithinReach(folders: readonly string[], { prefix, depth }: Reach): boolean {
  return folders.length <= depth && prefix.every((name, at) => at >= folders.length || folders[at] === name)
}

/** The folder names that a pattern spells out, alternatives included. */
export function namedFolders(pattern: string): string[] {
  if (!isPositive(pattern)) return []
  const folders = pattern.slice(0, pattern.lastIndexOf('/') + 1)
  return folders.split(/[/{},]/).filter((name) => name !== '' && !/[*?[\\]/.test(name))
}

/** The pattern in composed and decomposed Unicode. A folder and its file can differ, so segments vary separately. */
export function unicodeSpellings(pattern: string): string[] {
  const segments = pattern.split('/').map(formsOf)
  if (segments.filter((forms) => forms.length > 1).length > MAX_MIXED_SEGMENTS) return formsOf(pattern)
  return segments.reduce((starts, forms) => starts.flatMap((start) => forms.map((form) => `${start}/${form}`)))
}

function formsOf(text: string): string[] {
  // Decomposed, the class `[é]` would match a plain `e`.
  const inForm = (form: string) => text.replace(/(\[[^\]]*\])|[^[]+/g, (run, inClass) => inClass ?? run.normalize(form))
  return [...new Set([text, inForm('NFC'), inForm('NFD')])]
}
