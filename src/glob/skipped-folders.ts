// ripgrep does not say what it pruned, so a walk of the folders alone runs beside it.
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { VERSION_CONTROL_FOLDERS } from '../core/exclusions.ts'
import type { Place, SkipRules } from './skip-rules.ts'

const FOLDERS_AT_ONCE = 16

export interface SkippedFolders {
  /** Relative to the searched root, with `/`, shallowest first. */
  paths: string[]
  /** There are no others. */
  isComplete: boolean
}

export interface SkipWalk {
  root: string
  rules: SkipRules
  /** Whether the pattern could match in that folder. */
  matters(segments: readonly string[]): boolean
  isEnough(foldersRead: number): boolean
}

export async function findSkippedFolders({ root, rules, matters, isEnough }: SkipWalk): Promise<SkippedFolders> {
  const paths: string[] = []
  const queue: { segments: string[]; place: Place }[] = rules.root.isOpen ? [] : [{ segments: [], place: rules.root }]
  let read = 0
  while (read < queue.length && !isEnough(read)) {
    const batch = queue.slice(read, read + FOLDERS_AT_ONCE)
    const children = await Promise.all(batch.map(({ segments }) => subfolders(join(root, ...segments))))
    read += batch.length
    for (const [at, parent] of batch.entries()) {
      for (const name of children[at]) {
        const segments = [...parent.segments, name]
        if (VERSION_CONTROL_FOLDERS.includes(name) || !matters(segments)) continue
        const place = rules.enter(parent.place, name)
        if (place.isSkipped) paths.push(segments.join('/'))
        else if (!place.isOpen) queue.push({ segments, place })
      }
    }
  }
  return { paths, isComplete: read === queue.length }
}

async function subfolders(folder: string): Promise<string[]> {
  // ripgrep reports an unreadable folder.
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => [])
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)
}
