// A build names its files after a class or module, but people who type that name mean the code.
import { holdsParts } from './held-text.ts'
import type { Typed } from './pasted-path.ts'
import { lastName } from './paths.ts'
import { BAND } from './ranking/key-matcher.ts'
import { withoutSeparators } from './ranking/name.ts'
import type { Row } from './ranking/order.ts'
import { isByproduct } from './ranking/place.ts'
import { fold } from './text.ts'

/** `shop::cart`, `Cart$1`, `shop.Cart`, `com.shop.cart`. Not `main.bbl`, `TEST-shop.Cart` or a pattern, which mean files. */
const QUALIFIED_NAME = /^(?!.*(?:[a-zA-Z]-|[*?](?!;))).*\w(?:(?:::|\$)\w|\.[A-Z][a-z]|\.\w+\.\w)/

export const isQualifiedName = ({ folders, fragment }: Typed) => !folders && QUALIFIED_NAME.test(fragment)

/** A file whose ending was typed is meant. */
export function isUnaskedByproduct({ path, kind, isOther }: Row, typed: Typed): boolean {
  if (!isOther || !isByproduct(path)) return false
  const ending = path.slice(path.lastIndexOf('.'))
  return kind !== 'file' || !(hasTypedEnding(path, typed) || typed.fragment.split(/\b(?=\W)/).includes(ending))
}

/** The first of three parts says too little: `com.shop.Cart` is no `com.shop.Logger`. */
export function isNamedForPart(path: string, { fragment }: Typed): boolean {
  const parts = (fold(fragment).match(/\w+/g) ?? []).map(withoutSeparators)
  const name = withoutSeparators(fold(lastName(path)))
  return parts.slice(parts.length > 2 ? 1 : 0).some((part) => name.startsWith(part))
}

/** A namespace need not spell every folder, and `ShopWeb` may be `shop_web`. With no capital it may be any name. */
export function isClassIn(path: string, { folders, fragment }: Typed, built: string): boolean {
  const letters = withoutSeparators(fold(path))
  // A word that is whole in the built file's name is not half typed.
  const end = built.includes(`${fragment}.`) ? '.' : ''
  const isNamed = lastName(letters).startsWith(withoutSeparators(fold(fragment)) + end)
  return (
    /^[A-Z]/.test(fragment) &&
    isNamed &&
    holdsParts(letters, { folders: folders?.map(withoutSeparators), fragment: '' })
  )
}

export function hasTypedEnding(path: string, { fragment }: Typed): boolean {
  const [typed] = /\.[a-z]+$/.exec(fragment) ?? []
  return typed !== undefined && path.startsWith(typed, path.lastIndexOf('.'))
}

/** TypeScript imports `cart.ts` as `./cart.js`, which a dependency's `cart.js` only happens to end in. */
export function isImportedAs({ path, isOther }: Row, source: Typed, readings: readonly Typed[]): boolean {
  const { folders, fragment, isCutOut } = source
  const [, dependency] = /.*(?<![^/])node_modules\/(?:@[^/]+\/)?([^/]+)\/.*\.[cm]?js$/.exec(path) ?? []
  if (!isOther || !dependency || !isCutOut || !folders || !fragment.endsWith('.ts')) return false
  // Not `dist/index.js` for any `index.ts`.
  const keepsFolders = readings.some((each) => !each.isCutOut && each.folders?.join('/') === folders.join('/'))
  return keepsFolders && !folders.includes(dependency)
}

/** A report such as `shop.cart.CartTest.txt`, typed in part, is wanted less than the module that it is named after. */
export function isNamedAfter({ path, match, isOther }: Row, module: Typed): boolean {
  const { folders = [], fragment, isCutOut, isReworded, hasTypos } = module
  if (match > BAND.bareName || folders.length < (isOther ? 1 : 2) || isReworded || hasTypos) return false
  const start = `${folders.join('.')}.`
  // In the project, a whole stem stays.
  return path.includes(start) && (isOther || !(isCutOut || path.includes(`${start}${fragment}.`)))
}
