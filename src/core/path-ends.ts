// Paths of which only the end is sure: after a host, a build's folder, or a folder that is not here.
import { REPOSITORY_URL, type Typed, textOf } from './pasted-path.ts'

/** Only a relative path alone, and none in other people's code. */
const OWN_PATH = /^(?![^\\/]*[:=\p{sc=Han}]|.*(?:node_modules|site-packages|vendor|\.com)[\\/])\w\S*$/u
/** Any other first folder may be the name of a library: `axios/lib/utils.js`. */
const USUAL_TOP = /^(?:src|app|lib|web|frontend|backend|client|server|miniprogram)$/
const NAME_OF_WORDS = /[a-z][A-Z]|[A-Z]{2}[a-z]{2}|[a-zA-Z][-_][a-zA-Z]/

/** A file may be named from a folder higher up. One whose name has several words may also have moved. */
export function asMoved(typed: string, readings: readonly Typed[]): Typed[] {
  const { folders: [top, ...folders] = [], fragment = '' } = readings.at(-1) ?? {}
  if (!top || !OWN_PATH.test(typed) || !/^[^*?]+\.[a-z]\w*$/.test(fragment)) return []
  const lower = folders.length > 0 && USUAL_TOP.test(top) ? [{ folders, fragment }] : []
  return NAME_OF_WORDS.test(fragment) ? [...lower, { fragment }] : lower
}

const GO_PACKAGE = /(?<![^\s"])[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|dev|cn)\//

/** A branch may hold a slash, and a Go module's name any number, so only the end of such a path is sure. */
export function withoutHost(typed: string, readings: readonly Typed[]): Typed[] {
  const { folders = [], fragment } = readings.at(-1) ?? {}
  if (folders.length === 0 || !fragment) return []
  if (REPOSITORY_URL.test(typed)) return [{ folders: folders.slice(1), fragment }]
  return folders.length > 1 && GO_PACKAGE.test(typed) ? [{ folders, fragment, hasLooseStart: true }] : []
}

const BUILD_FOLDER =
  /(?<![^/])(?:build\/classes\/\w+\/\w+|target\/(?:test-)?classes|\.next\/server|(?:build\/.*?)?CMakeFiles\/[^/]+\.dir|dist(?:\/(?:esm?|cjs|types(?=\/.*\.d\.ts$)))?|build|out|__pycache__)\/(?=.+\.\w+$)/

/** A build that ran elsewhere names `dist/cart/total.js`, and only its source is here. */
export function withoutBuildFolder(typed: Typed): Typed[] {
  const source = textOf(typed).replace(BUILD_FOLDER, '')
  return source === textOf(typed) ? [] : [{ ...typed, folders: source.split('/').slice(0, -1) }]
}

/** A script starts a path with a variable, and Helm with the chart that includes this one. */
export function withoutOuterPart({ folders = [], fragment }: Typed): Typed[] {
  const start = folders.includes('templates') ? folders.lastIndexOf('charts') : -1
  if (start > 0) return [{ folders: folders.slice(start + 1), fragment }]
  // `$types/index.ts` is an alias, and no other `index.ts`.
  return folders.length > 1 && /^\$\w+$/.test(folders[0]) && fragment.includes('.')
    ? [{ folders: folders.slice(1), fragment }]
    : []
}

const PACKAGES = ['packages', 'apps', 'libs']

/** A monorepo names its packages after their folders: `@shop/ui/button` for `packages/ui/button.tsx`. */
export function withoutScope({ folders: [scope, ...folders] = [], fragment }: Typed): Typed[] {
  if (!/^@\w/.test(scope ?? '')) return []
  // One name alone is as likely a library's: `@vueuse/core`.
  return folders.length > 0
    ? [{ folders, fragment }]
    : PACKAGES.map((top) => ({ folders: [top], fragment, isVerbatim: true }))
}
