import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it } from 'vitest'
import { runToEnd } from '../../scripts/dsh-home.mjs'
import { ROOT } from '../../scripts/toolchain.mjs'
import { scratchFolder } from '../support/tree.ts'

const verify = (...spec: string[]) => runToEnd(['scripts/verify-activate.mjs', ...spec])

/** The manifest and what it ships, as in a clone in which nothing was installed or built. */
function checkout(): string {
  const folder = scratchFolder('checkout')
  const { files } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  for (const name of readdirSync(ROOT).filter((name) =>
    ['package.json', ...files.map((file) => file.split('/')[0])].includes(name),
  )) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true })
  }
  return folder
}

function repository(): string {
  const cwd = checkout()
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false']
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Plugin']]) {
    execFileSync('git', [...identity, ...args], { cwd, stdio: 'pipe' })
  }
  return cwd
}

describe('the dependencies', () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'))

  it('have no install script, for which pnpm 12 fails the install', () => {
    const scripted = Object.keys(packages).filter((name) => packages[name].hasInstallScript)
    expect(scripted).toContain('node_modules/koffi')
    expect(scripted.filter((name) => !packages[name].dev)).toEqual([])
  })

  it('hold the binaries of the koffi that is bundled', () => {
    const { version } = packages['node_modules/koffi']
    expect(Object.entries(packages[''].optionalDependencies).filter(([name]) => name.includes('koffi'))).toEqual(
      ['arm64', 'ia32', 'x64'].map((cpu) => [`@koromix/koffi-win32-${cpu}`, version]),
    )
  })
})

describe('dsh plugin add', { timeout: 180_000 }, () => {
  it.each([
    ['a tarball', () => []],
    ['file:', () => [`file:${checkout()}`]],
    ['a git URL', () => [`git+${pathToFileURL(repository())}`]],
  ])('gives an active plugin from %s', async (_source, spec) => {
    expect((await verify(...spec())).stdout).toContain('dsh-at-file-everything activated.')
  })

  it('is found wanting by verify:activate when the plugin loads and does nothing', async () => {
    const folder = checkout()
    writeFileSync(join(folder, 'lib', 'index.js'), 'export function apply() {}\n')
    await expect(verify(`file:${folder}`)).rejects.toThrow(/Not true: its settings are registered.*did not activate/s)
  })
})
