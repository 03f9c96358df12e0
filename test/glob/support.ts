import { mkdirSync, renameSync } from 'node:fs'
import { join, sep } from 'node:path'
import { resolveRgPath } from '@deepseek-ai/dsh-tool-fs-search'
import { onTestFinished } from 'vitest'
import { DiskThreads } from '../../src/glob/disk-threads.ts'

export const RIPGREP = await resolveRgPath()
export const isWindows = process.platform === 'win32'
export const withSlashes = (paths: string[]) => paths.map((path) => path.replaceAll(sep, '/'))

/** Threads that end with the test. */
export function diskThreads(): DiskThreads {
  const threads = new DiskThreads()
  onTestFinished(() => threads.dispose())
  return threads
}

/** Nests folders past the longest path that POSIX opens, which makes one unreadable even to root. */
export function makeUnreadableFolder(root: string, name: string): void {
  const half = Array.from({ length: 12 }, () => 'x'.repeat(200))
  const [lower, upper] = [join(root, `${name}-lower`), join(root, name, ...half)]
  mkdirSync(join(lower, ...half), { recursive: true })
  mkdirSync(upper, { recursive: true })
  renameSync(lower, join(upper, 'lower'))
  onTestFinished(() => renameSync(join(upper, 'lower'), lower))
}
