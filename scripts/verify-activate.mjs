// Installs the built plugin, or the spec given as an argument, into a scratch DSH profile, and says whether it works.
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROW_ID } from '../src/core/settings.ts'
import { addPlugin, bootWeb, callApi, listPlugins, offlineEnvironment, PACKAGE_NAME, packPlugin } from './dsh-home.mjs'

function check(holds, claim) {
  if (!holds) throw new Error(`Not true: ${claim}`)
  console.log(`ok  ${claim}`)
}

// The plugin guards its own start, so an active row alone proves little.
async function examine(dsh, workspace) {
  const row = (await listPlugins(dsh.url)).find(({ moduleName }) => moduleName === PACKAGE_NAME)
  check(row?.fiberPhase === 'active', `the row ${ROW_ID} is active`)

  const { namespaces } = await callApi(dsh.url, 'settings.describe')
  check(
    namespaces.some(({ ns }) => ns === ROW_ID),
    'its settings are registered',
  )

  const { sessionId } = await callApi(dsh.url, 'session.create', { cwd: workspace })
  // DSH's own provider knows no wildcards.
  const rows = await callApi(dsh.url, 'fileReferences/list', { args: { agentId: sessionId, query: 'pro*.txt' } })
  check(rows[0]?.path === 'src/probe.txt', 'it answers @')

  check(!dsh.output().includes(`${PACKAGE_NAME}: Starting`), 'every part started')
}

const folder = mkdtempSync(join(tmpdir(), 'dsh-verify-'))
const home = join(folder, 'home')
const workspace = join(folder, 'workspace')
/** Takes the place of the model and telemetry services, so that nothing leaves the machine. */
const sink = createServer((_request, response) => response.writeHead(404).end())
let dsh
try {
  mkdirSync(join(workspace, 'src'), { recursive: true })
  writeFileSync(join(workspace, 'src', 'probe.txt'), '')
  await once(sink.listen(0, '127.0.0.1'), 'listening')
  await addPlugin(home, 'web', process.argv[2] ?? (await packPlugin(folder)))
  dsh = await bootWeb(offlineEnvironment(home, `http://127.0.0.1:${sink.address().port}`))
  await examine(dsh, workspace)
  console.log(`${PACKAGE_NAME} activated.`)
} catch (error) {
  console.error(`${error.message}\n${dsh?.output() ?? ''}\n${PACKAGE_NAME} did not activate.`)
  process.exitCode = 1
} finally {
  await dsh?.stop()
  sink.close()
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}
