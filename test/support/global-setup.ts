import { mkdtempSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** One folder for the whole run: the installed plugin, DSH homes and trees all go with it. */
export default function setup(project) {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'dsh-at-file-')))
  project.provide('runFolder', folder)
  return () => rm(folder, { recursive: true, force: true, maxRetries: 5 })
}
