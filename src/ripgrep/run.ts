// Runs ripgrep on the files that it is given. From a worker thread: starting a program in a stalled folder blocks.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { messageOf, refuse, SearchError } from '../core/errors.ts'
import { oneLine } from '../core/text.ts'
import { saysNotThere, statusOf } from '../disk/stamp.ts'
import { childEnvironment } from '../runtime/child-environment.ts'

const isWindows = process.platform === 'win32'
/** Windows allows 32,767 characters. The others allow 1 MB or more, in bytes, with a pointer for each argument. */
const MAX_PATH_CHARACTERS = isWindows ? 24_000 : 250_000
const KEPT_ERROR_CHARACTERS = 65_536
const OS_ERROR = /(?:rg: )?\.[\\/](.*?): (?:IO error .*?: )?[^:]*? \(os error (\d+)\)\r?\n/gsy
/** The shell may warn before ripgrep starts: of a locale that the system lacks, or of a folder that is gone. */
const SHELL_WARNINGS = /^(?:(?:(?:\/bin\/)?sh|shell-init): .*\n)+/
const NOT_THERE = isWindows ? ['2', '3'] : ['2', '20']
/** The project decides which files are searched, so ripgrep filters nothing. */
const FLAGS = ['--no-config', '--no-ignore', '--hidden', '--no-mmap', '--with-filename']
/**
 * Ends ripgrep when the shell's input closes, which it does when we stop and also when DSH is killed. Windows needs
 * none: there Node's children die with it. The trap is for a system that refuses the second process.
 */
const GUARD = `exec 3<&0
"$@" </dev/null 3<&- & search=$!
trap 'kill -9 $search' EXIT
{ read -r line; kill -9 $search; } <&3 >/dev/null 2>&1 & guard=$!
trap - EXIT
wait $search; code=$?
kill $guard 2>/dev/null; wait 2>/dev/null; exit $code`

export interface Run {
  ripgrep: string
  folder: string
  args: readonly string[]
  /** Is handed the output as it comes, and gives back its unfinished end. */
  read(output: string): string
  /** Shortens a piece from the middle of a long record. */
  thin?(piece: string): string
  onUnreadable(path: string): void
}

/** `paths` are relative to the folder. With none, it only checks the arguments. */
export async function runRipgrep(run: Run, paths: readonly string[], signal: AbortSignal): Promise<void> {
  // A checkout, and some editors, delete a file and write it anew.
  const back = await runInBatches(run, paths, signal)
  if (back.length > 0) for (const path of await runInBatches(run, back, signal)) run.onUnreadable(path)
}

/** Gives the paths that ripgrep did not find, and that are there now. */
async function runInBatches(run: Run, paths: readonly string[], signal: AbortSignal): Promise<string[]> {
  const back: string[] = []
  let at = 0
  do {
    const batch: string[] = []
    for (let room = MAX_PATH_CHARACTERS; at < paths.length && room > 0; room -= paths[at++].length + 5) {
      batch.push(`./${paths[at]}`)
    }
    back.push(...(await runOnce(run, batch.length > 0 ? batch : ['-'], signal)))
  } while (at < paths.length)
  return back
}

/** A path as ripgrep prints it, in the form in which it was given. */
export function givenPath(printed: string): string {
  return (isWindows ? printed.replaceAll('\\', '/') : printed).slice('./'.length)
}

async function runOnce(run: Run, paths: readonly string[], signal: AbortSignal): Promise<string[]> {
  signal.throwIfAborted()
  const command = [run.ripgrep, ...FLAGS, ...run.args, '--', ...paths]
  const [program, ...args] = isWindows ? command : ['/bin/sh', '-c', GUARD, 'sh', ...command]
  const { child, ended } = await start(program, args, run.folder)
  const stop = () => void (isWindows ? child.kill() : child.stdin.destroy())
  if (isWindows) child.stdin.destroy()
  let errors = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    if (errors.length < KEPT_ERROR_CHARACTERS) errors += text
  })
  signal.addEventListener('abort', stop)
  try {
    signal.throwIfAborted()
    let unfinished = ''
    for await (const text of child.stdout.setEncoding('utf8')) {
      // Each record ends in a line break. Looking for one in all that is unfinished would cost a long line's square.
      unfinished = text.includes('\n') ? run.read(unfinished + text) : unfinished + (run.thin?.(text) ?? text)
    }
    const code = await ended
    signal.throwIfAborted()
    if (code === 0 || code === 1) return []
    if (code === 2) errors = errors.replace(SHELL_WARNINGS, '')
    if (/^(?:rg: )?failed to get current working directory/.test(errors)) throw movedAway(run.folder)
    const complaints = [...errors.matchAll(OS_ERROR)]
    if (code !== 2 || complaints.length === 0) explain(code, errors)
    return complaints.flatMap(([, path, number]) => missedFile(givenPath(`./${path}`), number, run))
  } finally {
    signal.removeEventListener('abort', stop)
    stop()
    await ended
  }
}

const movedAway = (folder: string) =>
  new SearchError('NOT_FOUND', `The folder was moved or deleted during the search: ${oneLine(folder)}`)

async function start(program: string, args: string[], folder: string) {
  try {
    const child = spawn(program, args, { cwd: folder, env: childEnvironment(), windowsHide: true })
    const ended = new Promise<number | null>((resolve) => child.on('close', resolve))
    await once(child, 'spawn')
    return { child, ended }
  } catch (cause) {
    // The system blames the program for a missing folder too, which may be back by now.
    if (!statusOf(folder)?.isDirectory() || (saysNotThere(cause) && statusOf(program))) throw movedAway(folder)
    throw new SearchError('ENGINE_UNAVAILABLE', `ripgrep could not be started: ${messageOf(cause)}`, { cause })
  }
}

/** On Windows, ripgrep never finds a name that ends in a dot or a space, so that one is missed twice. */
function missedFile(path: string, errorNumber: string, { folder, onUnreadable }: Run): string[] {
  const wasMissing = NOT_THERE.includes(errorNumber)
  const status = wasMissing ? statusOf(join(folder, path)) : undefined
  if (status?.isFile() || status?.isDirectory()) return [path]
  if (status || !wasMissing) onUnreadable(path)
  return []
}

function explain(code: number | null, errors: string): never {
  const said = oneLine((/^error: (.*)/m.exec(errors)?.[1] ?? errors.replace(/^rg: /, '').split('\n')[0]).slice(0, 500))
  if (/^(?:rg: )?error.*--encoding/.test(errors)) {
    refuse('encoding is not known; use a name such as gbk, big5, shift_jis or utf-16le')
  }
  if (/^(?:rg: )?the literal .* is not allowed/.test(errors)) {
    refuse(
      'A regex matches within one line, so it cannot hold \\n. For the next lines, use afterContext; for CRLF, "\\r$". In a Windows path, write each \\ twice',
    )
  }
  if (code === 2 && /regex|pattern/.test(errors)) {
    const hint = said.includes('repetition') && /(?<!\\\w?)\{(?![ ,]*\d)/.test(errors) ? '. For a brace, write \\{' : ''
    refuse(`query is not a valid regex: ${said}${hint}. Use mode "plain" to search for it as text`)
  }
  throw new SearchError('ENGINE_FAILED', `ripgrep failed: ${said || `exit code ${code}`}`)
}
