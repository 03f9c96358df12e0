// A text as an address of the site that the project serves.
import { decodePercent, REPOSITORY_URL } from './pasted-path.ts'

const ADDRESS =
  /^(?:https?:\/\/[^/\s]+|(?:localhost|\d+(?:\.\d+){3}):\d+|(?=\/[^/]))(?:\/#(?=\/))?(\/[^\s?#]*|)(?:[?#]\S*)?$/
/** `${post.id}` may hold any sign. */
const PLACEHOLDER = /\$\{[^{}]*\}/g
const MOST_PARTS = 12

/** The parts of its path. One that ends in a file's name is left to the other readings. */
export function routeOf(text: string): string[] | undefined {
  const [, path] = ADDRESS.exec(text.trim().replace(PLACEHOLDER, ':')) ?? []
  if (path === undefined || REPOSITORY_URL.test(text) || /\.[a-z]\w*(?::[\d:]*)?$|\*/i.test(path)) return undefined
  const parts = decodePercent(path).split('/').filter(Boolean)
  return parts.length <= MOST_PARTS ? parts : undefined
}
