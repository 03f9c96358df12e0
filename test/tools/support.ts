import { spawnSync } from 'node:child_process'
import { mkdirSync, renameSync } from 'node:fs'
import path, { join, sep } from 'node:path'
import { resolveRgPath } from '@deepseek-ai/dsh-tool-fs-search'
import { afterAll, beforeEach, onTestFinished } from 'vitest'
import { projectRules } from '../../src/core/project.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { Searcher } from '../../src/ripgrep/searcher.ts'
import { createFileSearch } from '../../src/search/index.ts'
import { readArguments } from '../../src/tools/arguments.ts'
import { fffindTool } from '../../src/tools/fffind.ts'
import { ffgrepTool } from '../../src/tools/ffgrep.ts'
import { globTool } from '../../src/tools/glob.ts'
import { git } from '../support/cases.ts'
import { type Files, makeTree } from '../support/tree.ts'

export const RIPGREP = await resolveRgPath()
export const isWindows = process.platform === 'win32'
export const withSlashes = (paths: string[]) => paths.map((each) => each.replaceAll(sep, '/'))
export const placeOf = ({ path: file, lineNumber }) => `${withSlashes([file])}:${lineNumber}`
export const filled = (paths: string[], text = 'needle\n') => Object.fromEntries(paths.map((each) => [each, text]))

export function makeRepository(files: Files): string {
  const root = makeTree(files)
  git(root, 'init', '--quiet')
  return root
}

/** Nests folders past the longest path that POSIX opens, which makes one unreadable even to root. */
export function makeUnreadableFolder(root: string, name: string): void {
  const half = Array.from({ length: 12 }, () => 'x'.repeat(200))
  const [lower, upper] = [join(root, `${name}-lower`), join(root, name, ...half)]
  mkdirSync(join(lower, ...half), { recursive: true })
  mkdirSync(upper, { recursive: true })
  renameSync(lower, join(upper, 'lower'))
  onTestFinished(() => renameSync(join(upper, 'lower'), lower))
}

/** The lines that ripgrep prints when it walks by itself; `undefined` when it refuses the query. */
export function ripgrep(root, flags) {
  const args = ['--no-config', '--hidden', '--no-ignore-global', ...flags, '--glob=!.git']
  const options = { cwd: root, encoding: 'utf8', maxBuffer: 1e9, stdio: ['ignore', 'pipe', 'pipe'] }
  const { status, stdout, stderr } = spawnSync(RIPGREP, args, options)
  return status === 2 && !stderr.includes('No files were searched') ? undefined : stdout.split(/\r?\n/).filter(Boolean)
}

export function ripgrepPlaces(root, query, mode) {
  const flags = ['--smart-case', '--crlf', '--json', ...(mode === 'plain' ? ['-F'] : []), `--regexp=${query}`]
  const records = ripgrep(root, flags)?.map((line) => JSON.parse(line))
  const binary = records?.flatMap(({ type, data }) =>
    type === 'end' && data.binary_offset !== null ? data.path.text : [],
  )
  return records
    ?.filter(({ type, data }) => type === 'match' && !binary.includes(data.path.text))
    .map(({ data }) => placeOf({ path: data.path.text, lineNumber: data.line_number }))
    .sort()
}

/** For `searchContents` in the test's own thread. */
export function grepRequest(root: string, query: string, more = {}) {
  return {
    ...{ rules: projectRules(root, DEFAULT_SETTINGS, path), query, mode: 'plain', output: 'lines' },
    ...{ include: [], exclude: [], delivered: [], pageSize: 1e6, beforeContext: 0, afterContext: 0 },
    ...{ deadline: Date.now() + 60_000, ripgrep: RIPGREP, watches: false, ...more },
  }
}

/** The real tools with their threads, for one suite. Each test starts with the default settings. */
export function toolsForSuite() {
  let current = DEFAULT_SETTINGS
  let program = RIPGREP
  const settings = () => current
  const searcher = new Searcher({ settings, ripgrep: async () => program, warn: console.warn })
  const means = { settings, searcher, search: createFileSearch({ settings }) }
  beforeEach(() => {
    ;[current, program] = [DEFAULT_SETTINGS, RIPGREP]
  })
  afterAll(() => Promise.all([searcher.dispose(), means.search.dispose()]))

  const caller =
    (tool, name) =>
    async (root, query, raw = {}, { signal = new AbortController().signal, isProgram = false } = {}) => {
      const { args, aliases } = readArguments(tool.parameters, { [name]: query, ...raw })
      const value = await tool.run(
        args,
        { workspace: async () => root, signal, isProgram, save: async () => {} },
        aliases,
      )
      return { ...value, text: tool.text(value, args), meta: tool.meta(value, args) }
    }
  const [find, grep] = [caller(fffindTool(means), 'query'), caller(ffgrepTool(means), 'query')]
  return {
    searcher,
    search: means.search,
    find,
    grep,
    glob: caller(globTool(means), 'pattern'),
    configure(changes: object, ripgrepProgram = RIPGREP) {
      ;[current, program] = [{ ...DEFAULT_SETTINGS, ...changes }, ripgrepProgram]
    },
    paths: async (root, query, args = {}) =>
      withSlashes((await find(root, query, args)).items.map((item) => item.path)),
    places: async (root, query, args = {}) => (await grep(root, query, args)).items.map(placeOf),
  }
}

/** The items of every page. */
export async function allPages(ask: (cursor?: string) => Promise<{ items: unknown[]; cursor?: string }>) {
  const items = []
  for (let page = await ask(); ; page = await ask(page.cursor)) {
    items.push(...page.items)
    if (!page.cursor) return items
  }
}
