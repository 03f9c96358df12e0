// The search cases of ../fixtures: see the README there.
import { execFileSync } from 'node:child_process'
import { appendFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'vitest'
import type { Dsh } from './dsh.ts'
import { scratchFolder, writeFiles } from './tree.ts'

/** `@` may lag a change by a second. */
const AT_LAG_MS = 1100
const IDENTITY = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false']

export interface Answer {
  /** Relative to the root, with `/`. */
  paths: string[]
  text?: string
  isError?: boolean
}

/** The cases of one file, for `at` or for some tools; all of them when no surface is given. */
export function casesIn(file: 'cases' | 'ranking' | 'tools', ...surfaces: string[]) {
  const cases = JSON.parse(readFileSync(new URL(`../fixtures/${file}.json`, import.meta.url), 'utf8'))
  return cases.filter(({ surface }) => surfaces.length === 0 || surfaces.includes(surface))
}

/** The cases of cases.json. Use as `it.each(casesOf('glob'))('$id', (each) => runCase(dsh, each))`. */
export function casesOf(...surfaces: string[]) {
  return casesIn('cases', ...surfaces)
}

/** Runs git with none of the user's configuration. */
export function git(cwd: string, ...args: string[]): string {
  const env = { ...process.env, GIT_CONFIG_GLOBAL: join(cwd, 'no-such-config'), GIT_CONFIG_NOSYSTEM: '1' }
  return execFileSync('git', [...IDENTITY, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' })
}

function makeHistory(
  root: string,
  { git: repositories = [], gitExclude, tracked, commits = [], edited = [], worktree },
) {
  const edit = (paths) => {
    for (const path of paths) if (path !== '.') appendFileSync(join(root, path), '\n')
  }
  for (const folder of repositories) git(join(root, folder), 'init', '--quiet')
  if (gitExclude) writeFiles(root, { '.git/info/exclude': gitExclude })
  if (tracked) git(root, 'add', '-f', '--', ...tracked)
  for (const paths of commits) {
    edit(paths)
    git(root, 'add', '--', ...paths)
    git(root, 'commit', '--quiet', '--allow-empty', '-m', 'Change')
  }
  edit(edited)
  if (worktree) git(root, 'worktree', 'add', '--quiet', '--detach', worktree)
}

/**
 * Makes a case's tree. `root` is the folder to open; `query` and `args` have their placeholders filled. `home` is the
 * home folder of whatever will answer, for the cases that put files there.
 */
export function buildCase({ files, query, setup = {} }, home?: string) {
  const realRoot = join(scratchFolder(), setup.rootName ?? 'workspace')
  const outside = join(dirname(realRoot), 'outside')
  const fill = (value) =>
    typeof value === 'string'
      ? value.replace(/\$\{(ROOT|OUTSIDE)\}/g, (_, name) => (name === 'ROOT' ? realRoot : outside))
      : value
  const link = (target, path) => {
    mkdirSync(dirname(path), { recursive: true })
    symlinkSync(target, path, 'junction')
    return path
  }

  mkdirSync(realRoot)
  writeFiles(realRoot, files)
  writeFiles(realRoot, setup.contents ?? {})
  for (const [path, hex] of Object.entries(setup.hex ?? {})) writeFileSync(join(realRoot, path), hex, 'hex')
  writeFiles(outside, setup.outside ?? [])
  if (setup.home) writeFiles(home, setup.home)
  for (const { pattern, count } of setup.generate ?? []) {
    writeFiles(
      realRoot,
      Array.from({ length: count }, (_, n) => pattern.replace('{n}', n)),
    )
  }
  makeHistory(realRoot, setup)
  for (const [path, target] of Object.entries(setup.links ?? {})) link(fill(target), join(realRoot, path))

  return {
    root: setup.openRootThroughLink ? link(realRoot, join(dirname(realRoot), 'link')) : realRoot,
    query: fill(query),
    args: Object.fromEntries(Object.entries(setup.args ?? {}).map(([name, value]) => [name, fill(value)])),
  }
}

/** The lines of a tool's text that are paths: those under `root`, and relative ones with no white space. */
export function listedPaths(text: string, root: string): string[] {
  return text
    .split('\n')
    .filter((line) => line.startsWith(root + sep) || /^\S+$/.test(line))
    .map((line) => (line.startsWith(root + sep) ? line.slice(root.length + 1) : line))
    .map((path) => path.replaceAll(sep, '/').replace(/\/$/, ''))
}

/** Throws unless the answer meets the case's `expect`. */
export function judge(wanted, answer: Answer): void {
  const { paths, text = '', isError = false } = answer
  const { first, includes = [], excludes = [], exactly, order, before, ...aboutText } = wanted
  const { says = [], never = [], error, anyOf, ...rest } = aboutText
  expect(rest, 'unknown expectations').toEqual({})
  if (anyOf) {
    const holds = (option) => {
      try {
        judge(option, answer)
        return true
      } catch {
        return false
      }
    }
    expect(anyOf.some(holds), `one of ${JSON.stringify(anyOf)} in:\n${text}`).toBe(true)
  } else {
    expect(isError, text).toBe(error ?? false)
  }
  if (first) expect(paths[0], text).toBe(first)
  if (exactly) expect(paths.toSorted(), text).toEqual(exactly.toSorted())
  if (order) expect(paths.filter((path) => order.includes(path))).toEqual(order)
  if (before)
    expect(
      paths.find((path) => before.includes(path)),
      paths.join('\n'),
    ).toBe(before[0])
  for (const path of includes) expect(paths).toContain(path)
  for (const path of excludes) expect(paths).not.toContain(path)
  const slashed = text.replaceAll(sep, '/')
  for (const pattern of says) expect(slashed).toMatch(new RegExp(pattern))
  for (const pattern of never) expect(slashed).not.toMatch(new RegExp(pattern))
}

/** Builds a case, asks real DSH, and judges the answer. It sets the plugin's settings, so run cases one at a time. */
export async function runCase(dsh: Dsh, searchCase, pathsOf = listedPaths): Promise<void> {
  const { surface, setup = {} } = searchCase
  const { root, query, args } = buildCase(searchCase, dsh.userHome)
  await dsh.setSettings(setup.config ?? {})
  const conversation = await dsh.open(root)

  async function ask(): Promise<Answer> {
    if (surface === 'at') return { paths: await conversation.settledPaths(query) }
    const text = await conversation.call(surface, { [surface === 'glob' ? 'pattern' : 'query']: query, ...args })
    return { paths: pathsOf(text, root), text, isError: text.startsWith('Error: ') }
  }

  for (const path of setup.used ?? []) await conversation.run([{ name: 'read', args: { file_path: path } }], `@${path}`)
  if (setup.afterWarm) {
    await ask()
    writeFiles(
      root,
      setup.afterWarm.map(({ create }) => create),
    )
    if (surface === 'at') await sleep(AT_LAG_MS)
  }
  judge(searchCase.expect, await ask())
}
