import { type ChildProcess, spawn } from 'node:child_process'
import { tmpdir } from 'node:os'
import { messageOf, SearchError } from '../../core/errors.ts'
import { childEnvironment } from '../../runtime/child-environment.ts'

/** Far more than the largest page of the longest paths. */
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024

export interface EsRun {
  exitCode: number | null
  stdout: Buffer
}

/** Runs a client with this command line, exactly. When aborted, it rejects once the child is gone. */
export type RunEs = (path: string, commandLine: string, signal: AbortSignal) => Promise<EsRun>

const notStarted = (cause: unknown) =>
  new SearchError('ENGINE_FAILED', `es.exe could not be started (${messageOf(cause)})`, { cause })

function start(path: string, commandLine: string, mayRetry = true): ChildProcess {
  try {
    return spawn(path, [commandLine], {
      // es.exe splits the raw line by its own rules. Node then leaves the program's name unquoted too, so the
      // rest of a path with a space in it would become a search term.
      windowsVerbatimArguments: true,
      argv0: 'es.exe',
      windowsHide: true,
      cwd: tmpdir(),
      env: childEnvironment(),
      stdio: ['ignore', 'pipe', 'ignore'],
    })
  } catch (cause) {
    // Under load, Wine refuses a start now and then. One refusal must not mark a good client as unusable.
    if (mayRetry) return start(path, commandLine, false)
    throw notStarted(cause)
  }
}

export const runEs: RunEs = (path, commandLine, signal) =>
  new Promise((resolve, reject) => {
    signal.throwIfAborted()
    const child = start(path, commandLine)
    const chunks: Buffer[] = []
    let bytes = 0
    let failure: unknown

    function fail(error: unknown): void {
      failure ??= error
      child.kill('SIGKILL')
      // A launcher's own child may keep the pipe open.
      child.stdout?.destroy()
    }

    const abort = () => fail(signal.reason)
    signal.addEventListener('abort', abort, { once: true })
    child.stdout?.on('error', fail).on('data', (chunk: Buffer) => {
      bytes += chunk.length
      if (bytes > MAX_OUTPUT_BYTES) fail(new SearchError('ENGINE_FAILED', 'es.exe printed without end'))
      else chunks.push(chunk)
    })
    child.on('error', (cause) => {
      failure ??= notStarted(cause)
    })
    child.on('close', (exitCode) => {
      signal.removeEventListener('abort', abort)
      if (failure) reject(failure)
      else resolve({ exitCode, stdout: Buffer.concat(chunks) })
    })
  })
