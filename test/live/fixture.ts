import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { EsClient } from '../../src/engines/everything/es-client.ts'
import { thisMachine } from '../../src/engines/everything/machine.ts'
import { Threads } from '../../src/runtime/threads.ts'
import { NEVER } from '../engines/everything/support/requests.ts'
import { BESIDE, entriesOf } from '../engines/everything/support/tree.ts'

const INDEXING_WAIT_MS = 120_000

export const disk = new Threads('the disk reader', 'reader.cjs')

/** Makes the tree under the temp folder, and waits until Everything has all of it. */
export async function indexedFixture(extraPathDirectories: string[] = []) {
  if (process.platform !== 'win32') throw new Error('The live suite needs Windows, with Everything running.')
  const settings = { ...DEFAULT_SETTINGS, extraPathDirectories }
  const client = new EsClient(thisMachine(disk), () => settings, console.warn)
  await client.detect()
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'live-')))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  const entries = entriesOf(BESIDE)
  for (const { path, kind } of entries) {
    if (kind === 'directory') mkdirSync(join(folder, path))
    else writeFileSync(join(folder, path), '')
  }
  for (
    const end = Date.now() + INDEXING_WAIT_MS;
    (await client.count(`path:"${folder}\\"`, NEVER)) < entries.length;
  ) {
    if (Date.now() > end) throw new Error(`Everything did not index ${folder}: set TEMP to a folder that it watches.`)
    await sleep(250)
  }
  return { folder, root: join(folder, 'proj'), client }
}
