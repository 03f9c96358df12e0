// Puts the plugin into the pinned DSH and talks to it. `npm start`, `verify:activate` and the tests share this.
import { execFile, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { DSH_FOLDER, NODE, PNPM, ROOT, toolEnvironment } from './toolchain.mjs'

export const DSH = join(DSH_FOLDER, 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js')
export const PACKAGE_NAME = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).name
const BOOT_TIMEOUT_MS = 120_000

/** Runs a script to its end. A failure carries what it printed. */
export async function runToEnd(args, options) {
  const running = promisify(execFile)(NODE, args, { cwd: ROOT, env: toolEnvironment(), ...options })
  running.child.stdin.end()
  try {
    return await running
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error })
  }
}

/** Packs the built plugin into `folder`, and gives the tarball's path. */
export async function packPlugin(folder) {
  const tarball = join(folder, `${PACKAGE_NAME}.tgz`)
  await runToEnd([PNPM, 'pack', '--out', tarball])
  return tarball
}

/** `dsh plugin add`, as a user runs it. */
export async function addPlugin(home, profile, spec) {
  // On Windows, DSH hands its arguments to a shell without quoting them.
  const argument = process.platform === 'win32' ? `"${spec}"` : spec
  await runToEnd([DSH, 'plugin', '--profile', profile, 'add', '--prefer-offline', argument], {
    env: { ...toolEnvironment(), DSH_HOME: home },
  })
}

/** An environment in which DSH keeps its files under `home`, and sends its requests to `loopbackUrl`. */
export function offlineEnvironment(home, loopbackUrl) {
  const temp = join(home, 'temp')
  mkdirSync(temp, { recursive: true })
  const inherited = Object.entries(toolEnvironment()).filter(([name]) => !/^(DSH_|DEEPSEEK_|NODE_OPTIONS$)/.test(name))
  return {
    ...Object.fromEntries(inherited),
    DSH_HOME: home,
    DSH_AGENTS_HOME: join(home, 'agents'),
    DSH_TELEMETRY_DISABLED: '1',
    DSH_TELEMETRY_OTLP_URL: loopbackUrl,
    DEEPSEEK_API_KEY: 'offline',
    DEEPSEEK_BASE_URL: `${loopbackUrl}/v1`,
    DEEPSEEK_SEARCH_BASE_URL: loopbackUrl,
    TMPDIR: temp,
    TEMP: temp,
    TMP: temp,
  }
}

/** Calls a method of DSH's API, and throws its refusal. */
export async function callApi(url, method, payload = {}, { signal, headers } = {}) {
  const response = await fetch(`${url}/api/${method}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    signal,
  })
  if (!response.ok) throw new Error(`${method}: HTTP ${response.status}`)
  const { result } = await response.json()
  if (!result.ok) throw new Error(result.error.message, { cause: result.error })
  return result.value
}

/** A caller that is busy writing a huge tree does not notice that DSH has closed an idle connection. */
export const NO_REUSE = { connection: 'close' }

/** What the plugin's status route says of a conversation's workspace. */
export async function sessionStatus(url, sessionId, { headers } = {}) {
  return (await fetch(`${url}/api/${PACKAGE_NAME}/status?session=${sessionId}`, { headers })).json()
}

/** The rows of DSH's plugin list. */
export async function listPlugins(url) {
  return (await callApi(url, 'pluginInventory/list', { args: {} }, { headers: NO_REUSE })).entries
}

/** Starts `dsh web` on loopback, and waits until every plugin has loaded. Port 0 takes a free one. */
export async function bootWeb(env, port = 0) {
  const args = [DSH, 'web', '--no-open', '--port', String(port)]
  const child = spawn(NODE, args, { cwd: env.DSH_HOME, env, stdio: ['ignore', 'pipe', 'pipe'] })
  const exited = once(child, 'exit')
  const killChild = () => child.kill('SIGKILL')
  process.once('exit', killChild)
  child.once('exit', () => process.off('exit', killChild))
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text))

  async function stop(signal = 'SIGTERM') {
    child.kill(signal)
    await exited
  }

  const isRunning = () => child.exitCode === null && child.signalCode === null
  for (const deadline = Date.now() + BOOT_TIMEOUT_MS; isRunning() && Date.now() < deadline; await sleep(100)) {
    const url = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output)?.[0]
    const plugins = url && (await listPlugins(url).catch(() => undefined))
    if (plugins?.every((row) => row.fiberPhase !== 'loading')) {
      return { url, pid: child.pid, output: () => output, isRunning, stop }
    }
  }
  await stop('SIGKILL')
  throw new Error(`DSH did not start:\n${output}`)
}
