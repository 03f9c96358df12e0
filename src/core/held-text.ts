// Whether a path holds a text as it is spelled, which no score tells.
import { type Typed, wordsOf } from './pasted-path.ts'
import { lastName } from './paths.ts'
import { keyOf, Name, startsWord, stemEnd, withoutSeparators } from './ranking/name.ts'

/** Whether a path holds the reading as it is spelled, so that no later reading is wanted. */
export function isNamedBy(path: string, { folders = [], fragment }: Typed): boolean {
  const text = [...(folders.length > 0 ? ['', ...folders] : []), fragment].join('/')
  return keyOf(`/${path}`).toLowerCase().includes(keyOf(text).toLowerCase())
}

/** The same, with any separators: `CartItem/show` in `cart_item/show.rb`. */
export function holdsLetters(path: string, { folders, fragment }: Typed): boolean {
  return isNamedBy(withoutSeparators(path), {
    folders: folders?.map(withoutSeparators),
    fragment: withoutSeparators(fragment),
  })
}

/** Whether a path holds each word of the reading as it is spelled. */
export function holdsWords(path: string, typed: Typed): boolean {
  return wordsOf(typed).every((fragment) => isNamedBy(path, { fragment }))
}

/** Whether each is a whole word there: `file` is none of `profile`. `in` and `of` link words, so they never count. */
export function holdsWholeWords(path: string, typed: Typed): boolean {
  return wordsOf(typed).every((word) => !/^(?:in|of)$/i.test(word) && holdsWholeWord(path, word))
}

export function holdsWholeWord(path: string, word: string): boolean {
  const name = Name.of(path)
  const text = name.text.toLowerCase()
  const isEdge = (at: number) => at === name.end || startsWord(name, at)
  const key = keyOf(word).toLowerCase()
  let at = text.indexOf(key)
  while (at >= 0 && !(isEdge(at) && isEdge(at + key.length))) at = text.indexOf(key, at + 1)
  return at >= 0
}

export const holdsParts = (path: string, { folders = [], fragment }: Typed) =>
  [...folders, fragment].every((part) => isNamedBy(path, { fragment: part }))

/** The path has the typed name or stem, and each typed folder in full, though others may lie between. */
export function liesInFolders(path: string, { folders = [], fragment }: Typed): boolean {
  const hasFolder = (folder: string) => isNamedBy(path, { folders: [folder], fragment: '' })
  const name = Name.of(lastName(path))
  const key = keyOf(fragment).toLowerCase()
  const isWhole = [name.end, stemEnd(name)].some((end) => name.text.slice(0, end).toLowerCase() === key)
  return isWhole && folders.length > 0 && folders.every(hasFolder)
}
