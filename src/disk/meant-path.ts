import { homedir } from 'node:os'
import path from 'node:path'
import { cleanPath } from '../core/pasted-path.ts'

/** Without quotes, with `/`, and with `~` spelled out. It asks no disk. */
export function meantPath(typed: string): string {
  return cleanPath(typed, path).replace(/^~(?=$|\/)/, () => cleanPath(homedir(), path))
}
