import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { messageOf, SearchError } from '../core/errors.ts'
import { oneLine } from '../core/text.ts'
import { childEnvironment } from '../runtime/child-environment.ts'

const KEPT_ERROR_CHARACTERS = 65_536
const OS_ERROR = /(?:rg: )?(.*?) \(os error \d+\)\r?\n/gsy

export interface Command {
  program: string
  args: readonly string[]
  cwd: string
}

/**
 * Hands over the paths that `rg --null` prints, as they come, and gives its complaint about each folder that it could
 * not read. `ENGINE_UNAVAILABLE` and `ENGINE_FAILED` mean that ripgrep itself is at fault.
 */
export async function listFiles(
  { program, args, cwd }: Command,
  take: (paths: string[]) => Promise<void>,
  signal: AbortSignal,
): Promise<string[]> {
  const child = spawn(program, args, {
    cwd,
    env: childEnvironment(),
    windowsHide: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const ended = new Promise<number | null>((resolve) => child.on('close', resolve))
  try {
    await once(child, 'spawn')
  } catch (error) {
    throw new SearchError('ENGINE_UNAVAILABLE', `ripgrep could not be started: ${messageOf(error)}`, { cause: error })
  }
  const stop = () => void child.kill('SIGKILL')
  let errors = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    if (errors.length < KEPT_ERROR_CHARACTERS) errors += text
  })
  signal.addEventListener('abort', stop)
  try {
    signal.throwIfAborted()
    let unfinished = ''
    for await (const text of child.stdout.setEncoding('utf8')) {
      const paths = (unfinished + text).split('\0')
      unfinished = paths.pop() ?? ''
      await take(paths)
    }
    const code = await ended
    signal.throwIfAborted()
    return complaintsOf(code, errors)
  } finally {
    signal.removeEventListener('abort', stop)
    stop()
    await ended
  }
}

function complaintsOf(code: number | null, errors: string): string[] {
  if (code === 0 || code === 1) return []
  const reason = oneLine(errors.replace(/^rg: /, '').trim().slice(0, 2000))
  if (reason.includes('error parsing glob'))
    throw new SearchError('BAD_INPUT', `pattern is not a valid glob: ${reason}`)
  const complaints = [...errors.matchAll(OS_ERROR)].map(([, complaint]) => complaint)
  if (code === 2 && complaints.length > 0) return complaints
  throw new SearchError(
    'ENGINE_FAILED',
    `ripgrep failed: ${reason || (code === null ? 'it was killed' : `exit code ${code}`)}`,
  )
}
