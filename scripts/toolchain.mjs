// Installs what a fresh clone lacks, and runs the project's own Node and pnpm. It must itself run on Node 20.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const DSH_FOLDER = join(ROOT, 'scripts', 'dsh')
export const NODE = join(ROOT, 'node_modules', 'node', 'bin', process.platform === 'win32' ? 'node.exe' : 'node')
export const PNPM = join(ROOT, 'node_modules', 'pnpm', 'bin', 'pnpm.cjs')

/** The environment with our Node and pnpm first on PATH, where `dsh plugin` looks for pnpm. */
export function toolEnvironment() {
  const name = Object.keys(process.env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH'
  const folders = [dirname(NODE), join(ROOT, 'node_modules', '.bin'), process.env[name]]
  return { ...process.env, [name]: folders.join(delimiter) }
}

/** Runs a script on the project's Node, and exits with its status when it fails. */
export function runNode(args, options = {}) {
  run(NODE, args, { env: toolEnvironment(), ...options })
}

export function installMissing() {
  installOnce(ROOT, 'package-lock.json', () => {
    if (!process.env.npm_execpath) throw new Error('Start this through npm, as in: npm test')
    // Under npm this process may be the Node in node_modules, which `npm ci` could not delete on Windows.
    run(process.execPath, [
      process.env.npm_execpath,
      'install',
      '--include=dev',
      '--no-save',
      '--no-audit',
      '--no-fund',
    ])
  })
  installOnce(DSH_FOLDER, 'pnpm-lock.yaml', () => {
    runNode([PNPM, 'install', '--frozen-lockfile', '--reporter=append-only', '--loglevel=error'], { cwd: DSH_FOLDER })
  })
}

function installOnce(folder, lockfile, install) {
  const stamp = join(folder, 'node_modules', '.installed-lockfile')
  const wanted = createHash('sha256')
    .update(readFileSync(join(folder, lockfile)))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return
  console.log(`Installing the packages of ${join(folder, lockfile)}`)
  install()
  writeFileSync(stamp, wanted)
}

function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options })
  if (error) throw error
  if (status !== 0) process.exit(status ?? 1)
}
