// A text as an address of the site that the project serves.
import { decodePercent, REPOSITORY_URL } from './pasted-path.ts'

const LOCAL_HOST = /^(?:https?:\/\/|(?=\S+:\d))(?:localhost|\d+(?:\.\d+){3})(?::\d+)?(?=[/?#]|$)/
const HOST = /^https?:\/\/[^/\s]+/
const PATH = /^(?:\/#(?=\/))?(\/(?!\/)[^\s?#]*|)(?:[?#]\S*)?$/
/** `${post.id}` may hold any sign. */
const PLACEHOLDER = /\$\{[^{}]*\}/g
const FILE_OR_PATTERN = /\.[a-z]\w*(?::[\d:]*)?$|\*/i
const MOST_PARTS = 12

/** The parts of its path. One that ends in a file's name is left to the other readings. */
export function routeOf(typed: string): string[] | undefined {
  const text = typed.trim().replace(PLACEHOLDER, ':')
  const isLocal = LOCAL_HOST.test(text)
  const [, path] = PATH.exec(text.replace(isLocal ? LOCAL_HOST : HOST, '')) ?? []
  if (path === undefined || REPOSITORY_URL.test(text) || FILE_OR_PATTERN.test(path)) return undefined
  const parts = decodePercent(path).split('/').filter(Boolean)
  // Another host alone is likelier another site.
  return (isLocal || parts.length > 0) && parts.length <= MOST_PARTS ? parts : undefined
}
