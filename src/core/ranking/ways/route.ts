import { fold } from '../../text.ts'
import { BAND } from '../key-matcher.ts'
import type { Name } from '../name.ts'
import { ANY_NAME, anyOf, Sieve, type Sieves } from '../sieve.ts'
import { NO, type Way } from './way.ts'

/** Over a stem of that name. Each point more cuts further rows from the route's folder. */
const SPELLED = BAND.stem + 80
/** Any folder may have an `index`, so that stays under such a stem. */
const BY_INDEX = BAND.prefix + 100
/** A parameter takes any text, so it stays under every good match of that text. */
const WITH_PARAMETERS = BAND.typoInPrefix
const COST = {
  /** For each part of the address that a parameter takes. */
  parameter: 20,
  /** A page is wanted sooner than the code that loads its data. */
  loader: 40,
} as const

export const ROUTES_FOLDERS = ['app', 'pages', 'routes']
/** Builds and tests have folders of those names too. */
export const NO_ROUTES_IN = '.next .nuxt .svelte-kit build dist node_modules test tests e2e cypress'.split(' ')
/** As in `apps/web/src/app`. */
export const DEEPEST_ROUTES = 4
const SOURCE = /^(.+?)(?:\.server)?\.(?:[jt]sx?|vue|svelte|astro|mdx?)$/
/** The files that serve their folder's address. */
export const ROUTE_ENTRIES = ['page', '+page', 'route', '+server', 'index']
const LOADER = /^\+.*\.[jt]s$/

/** Names that are no part of the address, or stand for any: how many parts each takes, at least and at most. */
const SPECIAL_NAMES: [RegExp, number, number][] = [
  [/^\(.+\)$|^@/, 0, 0],
  [/^\[\[\.{3}.+\]\]$/, 0, NO],
  [/^\[\.{3}.+\]$/, 1, NO],
  [/^\[\[.+\]\]$/, 0, 1],
  [/^\[.+\]$/, 1, 1],
]

interface RouteSpot {
  /** For each count of the address's parts that leads here: the fewest of them that parameters take. */
  taken: readonly number[]
  /** How many levels are left in which routes may start. */
  levelsLeft: number
}

const NOWHERE: RouteSpot = { taken: [], levelsLeft: 0 }

/** The file that serves an address, where folders are routes: `/posts/12` in `app/(site)/posts/[id]/page.tsx`. */
export class RouteWay implements Way<RouteSpot> {
  readonly ceiling = SPELLED
  readonly top: RouteSpot
  private readonly parts: readonly string[]
  private readonly aboveRoutes = anyOf([...ROUTES_FOLDERS, ...NO_ROUTES_IN].map((name) => new Sieve(name, {})))

  constructor(parts: readonly string[]) {
    this.parts = parts.map(fold)
    this.top = { taken: [NO, ...parts.map(() => NO)], levelsLeft: DEEPEST_ROUTES }
  }

  enter(spot: RouteSpot, { spelled }: Name): RouteSpot {
    if (spot === NOWHERE) return spot
    const taken = this.after(spot.taken, spelled)
    const mayStart = spot.levelsLeft > 0 && !NO_ROUTES_IN.includes(spelled)
    if (mayStart && ROUTES_FOLDERS.includes(spelled)) taken[0] = 0
    const levelsLeft = mayStart ? spot.levelsLeft - 1 : 0
    return levelsLeft > 0 || taken.some(Number.isFinite) ? { taken, levelsLeft } : NOWHERE
  }

  telling(spot: RouteSpot): Sieves | undefined {
    if (spot === NOWHERE) return undefined
    return spot.taken.some(Number.isFinite) ? ANY_NAME : this.aboveRoutes
  }

  sieves({ taken }: RouteSpot, need: number): Sieves | undefined {
    return need <= SPELLED && taken.some(Number.isFinite) ? ANY_NAME : undefined
  }

  score({ taken }: RouteSpot, { spelled }: Name): number {
    const [, stem] = SOURCE.exec(spelled) ?? []
    if (!stem) return 0
    const parameters = (ROUTE_ENTRIES.includes(stem) ? taken : this.after(taken, stem)).at(-1) ?? NO
    // `[...slug]` alone would answer every address of every site.
    if (parameters > 0 && parameters >= this.parts.length) return 0
    const whenSpelled = stem === 'index' ? BY_INDEX : SPELLED
    const score = parameters === 0 ? whenSpelled : WITH_PARAMETERS - COST.parameter * parameters
    return score - (LOADER.test(spelled) ? COST.loader : 0)
  }

  private after(taken: readonly number[], name: string): number[] {
    const key = fold(name)
    const [, least = 1, most = 0] = SPECIAL_NAMES.find(([form]) => form.test(name)) ?? []
    return taken.map((_, count) => {
      let fewest = this.parts[count - 1] === key ? taken[count - 1] : NO
      for (let own = least; own <= Math.min(most, count); own++) fewest = Math.min(fewest, taken[count - own] + own)
      return fewest
    })
  }
}
