// The pinned real DSH, offline in a scratch home, with the built plugin or without it.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startModel } from '../../test/support/model.ts'
import { addPlugin, bootWeb, callApi, offlineEnvironment, packPlugin, sessionStatus } from '../dsh-home.mjs'

export async function startHosted({ hasPlugin }) {
  const home = mkdtempSync(join(tmpdir(), 'dsh-bench-'))
  process.on('exit', () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }))
  if (hasPlugin) await addPlugin(home, 'web', await packPlugin(home))
  const model = await startModel()
  const { url, pid } = await bootWeb(offlineEnvironment(home, model.url))

  return {
    home,
    residentMb: () => familyMb(pid),
    async open(cwd) {
      const { sessionId } = await callApi(url, 'session.create', { cwd })
      return {
        complete: (query) => callApi(url, 'fileReferences/list', { args: { agentId: sessionId, query } }),
        status: () => sessionStatus(url, sessionId),
        /** The text of each call's result. */
        async run(calls) {
          const { prompt, done } = model.script(calls)
          await callApi(url, 'session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text: prompt }] })
          return (await done).results
        },
      }
    },
  }
}

/** The resident size of a process and all that it started. */
function familyMb(pid) {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n')
  const all = lines.map((line) => line.trim().split(/\s+/).map(Number))
  const family = all.filter(([id]) => id === pid)
  for (const [parent] of family) family.push(...all.filter((each) => each[1] === parent))
  return family.reduce((sum, [, , kibibytes]) => sum + (kibibytes * 1024) / 1e6, 0)
}
