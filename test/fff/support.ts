import { execFileSync, spawnSync } from 'node:child_process'
import { afterAll, beforeEach } from 'vitest'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { FffSearch } from '../../src/fff/fff-search.ts'
import { RIPGREP, withSlashes } from '../glob/support.ts'
import { type Files, makeTree } from '../support/tree.ts'

export function makeRepository(files: Files): string {
  const root = makeTree(files)
  execFileSync('git', ['init', '--quiet'], { cwd: root })
  return root
}

/** `undefined` when ripgrep refuses the query. */
export function ripgrep(root, flags) {
  const args = ['--no-config', '--hidden', ...flags, '--glob=!.git']
  const { status, stdout } = spawnSync(RIPGREP, args, {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: 1e9,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  return status === 2 ? undefined : stdout.split(/\r?\n/).filter(Boolean)
}

/** The real helper, for one suite. Each test starts with the default settings. */
export function fffForSuite() {
  let settings = DEFAULT_SETTINGS
  const search = new FffSearch(() => settings)
  const never = new AbortController().signal
  beforeEach(() => {
    settings = DEFAULT_SETTINGS
  })
  afterAll(() => search.stop())
  const find = (root, query, args = {}, signal = never) => search.find(root, { query, ...args }, signal)
  const grep = (root, query, args = {}, signal = never) => search.grep(root, { query, ...args }, signal)
  return {
    search,
    find,
    grep,
    configure(changes: object) {
      settings = { ...DEFAULT_SETTINGS, ...changes }
    },
    paths: async (root, query, args = {}) => withSlashes((await find(root, query, args)).items.map(({ path }) => path)),
    places: async (root, query, args = {}) => (await grep(root, query, args)).items.map(placeOf),
  }
}

export const placeOf = ({ path, lineNumber }) => `${withSlashes([path])}:${lineNumber}`

/** The items of every page. */
export async function allPages(ask: (cursor?: string) => Promise<{ items: unknown[]; cursor?: string }>) {
  const items = []
  for (let page = await ask(); ; page = await ask(page.cursor)) {
    items.push(...page.items)
    if (!page.cursor) return items
  }
}
