// Node plays es.exe here, so that a real process is started and killed.

import { spawn } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { expect, it, onTestFinished, vi } from 'vitest'
import { DEFAULT_SETTINGS } from '../../../src/core/settings.ts'
import { runEs } from '../../../src/engines/everything/es-process.ts'
import { EsTransport } from '../../../src/engines/everything/es-transport.ts'
import { thisMachine } from '../../../src/engines/everything/machine.ts'
import { withDeadline } from '../../../src/runtime/abortable.ts'
import { startedThreads } from '../../support/threads.ts'
import { scratchFolder } from '../../support/tree.ts'
import { isRunning, runInThread, runScript } from './support/real-children.ts'
import { NEVER } from './support/requests.ts'

vi.mock('node:child_process', { spy: true })

function hanging() {
  const file = `${scratchFolder()}/pid`
  return {
    script: `process.on('SIGTERM', () => {}); fs.writeFileSync(${JSON.stringify(file)}, String(process.pid)); setInterval(() => {}, 1000)`,
    started: () => vi.waitUntil(() => existsSync(file) && Number(readFileSync(file, 'utf8')), 30_000),
  }
}

it('gives the bytes and the exit code', async () => {
  const run = await runScript('process.stdout.write("部署"); process.exitCode = 8', NEVER)
  expect(run).toEqual({ exitCode: 8, stdout: Buffer.from('部署') })
})

it('starts no client from the main thread, and leaves no thread', async () => {
  const started = startedThreads()
  vi.mocked(spawn).mockClear()
  const machine = thisMachine(undefined)
  expect(await runScript('process.exitCode = 8', NEVER, machine.runEs)).toMatchObject({ exitCode: 8 })
  expect(spawn).not.toHaveBeenCalled()
  await new EsTransport(machine, () => DEFAULT_SETTINGS).dispose()
  expect(started.map(({ threadId }) => threadId)).toEqual([-1])
})

it('hands no secret to the child', async () => {
  onTestFinished(() => void vi.unstubAllEnvs())
  const secrets = ['DEEPSEEK_API_KEY', 'GITHUB_TOKEN', 'aws_secret_access_key', 'DB_PASSWORD', 'DSH_HOME']
  for (const name of secrets) vi.stubEnv(name, 'hunter2')
  vi.stubEnv('LANGUAGE', 'zh')
  const { stdout } = await runScript('console.log(JSON.stringify(process.env))', NEVER)
  expect(String(stdout)).not.toContain('hunter2')
  expect(JSON.parse(String(stdout)).LANGUAGE).toBe('zh')
})

it('has killed the child when a cancelled run rejects', async () => {
  const [child, controller] = [hanging(), new AbortController()]
  const run = runScript(child.script, controller.signal)
  const pid = await child.started()
  controller.abort(new Error('superseded'))
  await expect(run).rejects.toThrow('superseded')
  expect(isRunning(pid)).toBe(false)
})

it('kills the child at the deadline', async () => {
  const child = hanging()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const run = withDeadline('es.exe', 3_600_000, [], (signal) => runScript(child.script, signal))
  const pid = await child.started()
  vi.advanceTimersByTime(3_600_000)
  await expect(run).rejects.toMatchObject({ code: 'TIMED_OUT' })
  expect(isRunning(pid)).toBe(false)
})

it('ends a child that prints without end', async () => {
  const script = 'const more = () => process.stdout.write(Buffer.alloc(1 << 20), more); more()'
  await expect(runScript(script, NEVER)).rejects.toThrow('printed without end')
})

it('says when the client cannot be started', async () => {
  await expect(runInThread(`${scratchFolder()}/es.exe`, '-version', NEVER)).rejects.toThrow('could not be started')
})

it('starts the client again when the system refuses once, and says so when it refuses twice', async () => {
  const refuse = () => {
    throw new Error('spawn UNKNOWN')
  }
  vi.mocked(spawn).mockImplementationOnce(refuse)
  expect(await runScript('process.exitCode = 8', NEVER, runEs)).toMatchObject({ exitCode: 8 })
  vi.mocked(spawn).mockImplementationOnce(refuse).mockImplementationOnce(refuse)
  await expect(runScript('', NEVER, runEs)).rejects.toThrow('could not be started (spawn UNKNOWN)')
})
