import { createRequire } from 'node:module'

/** The absolute path of a built file, whether this code runs from `src/` or from a bundle in `lib/`. */
export function libPath(name: string): string {
  return createRequire(import.meta.url).resolve(`#lib/${name}`)
}
