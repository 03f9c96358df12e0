// The search for the files that may serve an address. Their names tell nothing of it, so no other source finds them.
import { DEEPEST_ROUTES, NO_ROUTES_IN, ROUTE_ENTRIES, ROUTES_FOLDERS } from '../../core/ranking/ways/route.ts'
import { fold } from '../../core/text.ts'
import { textRegex } from './regex.ts'
import type { Scope } from './scope.ts'
import type { Source } from './sources.ts'
import { anyList, canBeInPath, nameStarts } from './terms.ts'

const folderOf = (names: string[]) => `(?:${names.map(textRegex).join('|')})\\\\`

/** A route spells at least one part of its address, unless that has none. */
export function routeSource(parts: readonly string[], scope: Scope): Source | undefined {
  const spelled = [...new Set(parts.map(fold))].filter((part) => canBeInPath(part) && !part.includes('\\'))
  const signs =
    parts.length > 0 ? spelled.map((part) => scope.mayHold(part)) : ROUTE_ENTRIES.map((stem) => nameStarts(`${stem}.`))
  if (signs.length === 0) return undefined
  const above = `(?:(?!${folderOf(NO_ROUTES_IN)})[^\\\\]+\\\\){0,${DEEPEST_ROUTES - 1}}`
  return { tier: 'whole', terms: [...anyList(signs), 'file:', scope.pathRegex(above + folderOf(ROUTES_FOLDERS))] }
}
