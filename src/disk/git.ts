// The two things that only git can tell: recent commits, and what is staged. It is run so that it starts nothing that
// a repository's config names, takes no lock and fetches nothing. Neither command reads a file of the work tree.
import { type ExecFileException, execFile } from 'node:child_process'
import { dirname } from 'node:path'
import { childEnvironment } from '../runtime/child-environment.ts'

/** Older commits still tell a file that is maintained from one that nobody touches. */
const COMMITS = 2000
const LIMITS = { timeout: 20_000, maxBuffer: 32 * 1024 * 1024 }
/** With `log.diffMerges=remerge`, a log would run the repository's merge drivers. */
const CONFIG = ['core.fsmonitor=false', 'log.diffMerges=separate', 'log.showRoot=false']
const INERT = ['--no-pager', '--no-optional-locks', ...CONFIG.flatMap((setting) => ['-c', setting])]
/** Renames and conversions would need the files' contents, which a partial clone would fetch. */
const NO_CONTENTS = ['--no-renames', '--no-ext-diff', '--no-textconv', '--ignore-submodules']
/** `-O` cancels `diff.orderFile`, which git would not find from where it is run. */
const UNDELETED_PATHS = ['--diff-filter=d', '-z', '-O/dev/null', ...NO_CONTENTS]
const LASTING_FAILURES = ['ENOENT', 'EACCES', 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER']

interface Said<Value> {
  value: Value
  /** Git ran out of time, was killed or could not be started just now, so it may say more when asked again. */
  wasInterrupted: boolean
}

const interrupted = ({ code }: ExecFileException) => typeof code !== 'number' && !LASTING_FAILURES.includes(code ?? '')

/** What git printed, also when it is missing, fails or is cut off half way. */
function run(gitFolder: string, args: readonly string[], signal: AbortSignal): Promise<Said<string>> {
  const inherited = Object.entries(childEnvironment()).filter(([name]) => !/^GIT_/i.test(name))
  const env = { ...Object.fromEntries(inherited), GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' }
  // Windows looks for the program in the working folder first, so that must be none of a stranger's.
  const options = { ...LIMITS, env, cwd: dirname(process.execPath), windowsHide: true, signal }
  return new Promise((resolve) => {
    execFile('git', [...INERT, `--git-dir=${gitFolder}`, ...args], options, (error, value) =>
      resolve({ value, wasInterrupted: error !== null && interrupted(error) }),
    )
  })
}

/** The paths that each of the latest commits on the first-parent line added or changed; the latest first. */
export async function recentCommits(gitFolder: string, signal: AbortSignal): Promise<Said<string[][]>> {
  const plain = ['--no-show-signature', '--no-notes', '--no-color', '--encoding=UTF-8', '--format=%x01', '--name-only']
  const log = await run(gitFolder, ['log', '--first-parent', '-m', `-${COMMITS}`, ...plain, ...UNDELETED_PATHS], signal)
  const commits = log.value.split('\x01\0').slice(1)
  return { ...log, value: commits.map((commit) => commit.replace(/^\n/, '').split('\0').slice(0, -1)) }
}

export type StagedAs = 'new' | 'edited' | 'conflict'
export type Staged = [path: string, as: StagedAs]

export async function stagedPaths(gitFolder: string, signal: AbortSignal): Promise<Said<Staged[]>> {
  const args = ['diff-index', '--cached', '--name-status', ...UNDELETED_PATHS, 'HEAD', '--']
  const listed = await run(gitFolder, args, signal)
  const value = Array.from(
    listed.value.matchAll(/(.)\0([^\0]+)\0/g),
    ([, status, path]): Staged => [path, status === 'A' ? 'new' : status === 'U' ? 'conflict' : 'edited'],
  )
  return { ...listed, value }
}
