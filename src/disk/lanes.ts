// A stalled disk holds every thread of its lane. What is not the project may lie on another disk, so it has its own.
import flavour, { resolve } from 'node:path'
import { relativeInside } from '../core/paths.ts'
import { meantPath } from './meant-path.ts'

/** For work that may touch what the workspace ignores. */
export const restLane = (root: string) => `${root}\0rest`

/** For a tool's `path`, as it was given. */
export function laneOf(root: string, path = ''): string {
  const absolute = resolve(root, meantPath(path))
  return relativeInside(root, absolute, flavour) === undefined ? `${root}\0outside` : root
}
