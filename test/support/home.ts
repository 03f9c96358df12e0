import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { inject } from 'vitest'
import { addPlugin, packPlugin } from '../../scripts/dsh-home.mjs'
import { ROW_ID } from '../../src/core/settings.ts'
import { scratchFolder } from './tree.ts'

export type Profile = 'web' | 'headless'

export interface HomeOptions {
  /** The plugin's section of `settings.yaml`, as the card stores it. */
  settings?: unknown
  /** Other sections of `settings.yaml`. */
  sections?: Record<string, unknown>
  /** The row's `config` in the profile's patch file. */
  config?: unknown
  /** More rows for the profile's patch file. */
  patch?: object[]
  /** What to install in place of the packed plugin; `false` for DSH alone. */
  spec?: string | false
  /** Changes the home before DSH first starts. */
  prepare?(home: string): void
}

/** Does the work in the first test file that asks; the others, in their own processes, wait for its answer. */
async function onceForTheRun(name: string, work: (folder: string) => Promise<string>): Promise<string> {
  const folder = join(inject('runFolder'), name)
  const outcomeFile = join(folder, 'outcome.json')
  if (claim(folder)) {
    const outcome = await work(folder).then(
      (value) => ({ value }),
      (error) => ({ error: error.message }),
    )
    writeWhole(outcomeFile, outcome)
  }
  while (!existsSync(outcomeFile)) await sleep(100)
  const { value, error } = JSON.parse(readFileSync(outcomeFile, 'utf8'))
  if (error) throw new Error(error)
  return value
}

function claim(folder: string): boolean {
  try {
    mkdirSync(folder)
    return true
  } catch (error) {
    if (error.code === 'EEXIST') return false
    throw error
  }
}

/** JSON is YAML too. The rename keeps a reader from seeing half a file. */
function writeWhole(file: string, value: unknown): void {
  writeFileSync(`${file}.new`, JSON.stringify(value, null, 2))
  renameSync(`${file}.new`, file)
}

function packedPlugin(): Promise<string> {
  return onceForTheRun('packed', packPlugin)
}

function installedProfile(profile: Profile): Promise<string> {
  return onceForTheRun(`installed-${profile}`, async (home) => {
    await addPlugin(home, profile, await packedPlugin())
    return join(home, 'profiles', profile)
  })
}

/** A DSH home of its own, with a copy of a profile into which the tarball was installed. */
export async function makeHome(profile: Profile, options: HomeOptions = {}): Promise<string> {
  const home = scratchFolder('home')
  const folder = join(home, 'profiles', profile)
  if (options.spec) await addPlugin(home, profile, options.spec)
  else if (options.spec === false) mkdirSync(folder, { recursive: true })
  else cpSync(await installedProfile(profile), folder, { recursive: true, verbatimSymlinks: true })
  writeSettingsFile(home, options)
  writePatchFile(home, profile, options)
  options.prepare?.(home)
  return home
}

export function writeSettingsFile(home: string, { settings, sections }: HomeOptions): void {
  const skipWelcome = { 'ui-onboarding': { welcomeNoticeVersion: '2026-08-13.1' } }
  writeWhole(join(home, 'settings.yaml'), { ...skipWelcome, ...sections, [ROW_ID]: settings })
}

export function writePatchFile(home: string, profile: Profile, { config, patch = [] }: HomeOptions): void {
  const rows = config === undefined ? patch : [{ id: ROW_ID, config }, ...patch]
  writeWhole(join(home, 'profiles', profile, 'cordis.patch.yml'), rows)
}
