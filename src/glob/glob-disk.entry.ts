// What `glob` reads from disk besides ripgrep's listing. Reads are synchronous, which halves their cost.
import { lstatSync } from 'node:fs'
import { serve } from '../runtime/serve.ts'
import { findSkippedFolders } from './skipped-folders.ts'
import { listSmallTree } from './small-tree.ts'

const methods = {
  skippedFolders: findSkippedFolders,
  listSmallTree,
  modifiedTimes: (paths: string[]) => paths.map(modifiedAt),
}

/** A file that has vanished, or whose name is not valid Unicode, counts as oldest. */
function modifiedAt(path: string): number {
  try {
    return lstatSync(path).mtimeMs
  } catch {
    return 0
  }
}

export type GlobDiskMethods = typeof methods

serve(methods)
