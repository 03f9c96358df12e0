// The search cases of ../fixtures/cases.json: see the README beside it.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'vitest'
import type { Dsh } from './dsh.ts'
import { makeTree, writeFiles } from './tree.ts'

/** `@` may lag a change by a second. */
const AT_LAG_MS = 1100
const CASES = JSON.parse(readFileSync(new URL('../fixtures/cases.json', import.meta.url), 'utf8'))

export interface Answer {
  /** Relative to the root, with `/`. */
  paths: string[]
  text?: string
  isError?: boolean
}

/** The cases of `at`, or of a tool. Use as `it.each(casesOf('glob'))('$id', (each) => runCase(dsh, each))`. */
export function casesOf(...surfaces: string[]) {
  return CASES.filter(({ surface }) => surfaces.includes(surface))
}

/** Makes a case's tree. `root` is the folder to open; `query` and `args` have their placeholders filled. */
function buildCase({ files, query, setup = {} }) {
  const realRoot = makeTree(files)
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

  writeFiles(realRoot, setup.contents ?? {})
  writeFiles(outside, setup.outside ?? [])
  for (const { pattern, count } of setup.generate ?? []) {
    writeFiles(
      realRoot,
      Array.from({ length: count }, (_, n) => pattern.replace('{n}', n)),
    )
  }
  for (const folder of setup.git ?? []) execFileSync('git', ['init', '--quiet'], { cwd: join(realRoot, folder) })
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
  const { first, includes = [], excludes = [], exactly, order, says = [], never = [], error, anyOf, ...rest } = wanted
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
  for (const path of includes) expect(paths).toContain(path)
  for (const path of excludes) expect(paths).not.toContain(path)
  for (const pattern of says) expect(text).toMatch(new RegExp(pattern))
  for (const pattern of never) expect(text).not.toMatch(new RegExp(pattern))
}

/** Builds a case, asks real DSH, and judges the answer. It sets the plugin's settings, so run cases one at a time. */
export async function runCase(dsh: Dsh, searchCase, pathsOf = listedPaths): Promise<void> {
  const { surface, setup = {} } = searchCase
  const { root, query, args } = buildCase(searchCase)
  await dsh.setSettings(setup.config ?? {})
  const conversation = await dsh.open(root)

  async function ask(): Promise<Answer> {
    if (surface === 'at') return { paths: await conversation.completePaths(query) }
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
