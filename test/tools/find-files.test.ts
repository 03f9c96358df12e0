import { join, resolve, sep } from 'node:path'
import { describe, expect, it } from 'vitest'
import { SearchError } from '../../src/core/errors.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { findFilesTool } from '../../src/tools/find-files.ts'

const workspace = resolve('/work')
const NOT_SEARCHED = 'Version-control and linked folders were not searched; to search one, pass it as path.'
const files = (...names: string[]) => names.map((name) => ({ path: join(workspace, name), kind: 'file' }))

async function linesOf(found: object, args: object = { path: '.' }, settings: object = {}): Promise<string[]> {
  const exclusions = { prunedFolders: [], prunedFiles: [], filteredFolders: [] }
  const empty = { engine: 'embedded', scope: workspace, query: 'a', reading: 'name', entries: [], total: 0, offset: 0 }
  const find = async () =>
    found instanceof Error ? Promise.reject(found) : { ...empty, exclusions, caveats: [], ...found }
  const tool = findFilesTool({ search: { find }, settings: () => ({ ...DEFAULT_SETTINGS, ...settings }) })
  return tool.text(await tool.run(args, { workspace: async () => workspace }), args).split('\n')
}

describe('the text of find_files', () => {
  const under = `matching "a" under "${workspace}"`

  it.each([
    ['a whole page', { entries: files('a'), total: 1 }, [`Found 1 file or folder ${under}:`, join(workspace, 'a')]],
    [
      'a middle page',
      { entries: files('a'), total: 9, offset: 3 },
      [`Found 9 files or folders ${under}; showing 4 to 4:`, join(workspace, 'a'), '5 more: call again with offset 4.'],
    ],
    [
      'the last page',
      { entries: files('a'), total: 9, offset: 8 },
      [`Found 9 files or folders ${under}; showing 9 to 9:`, join(workspace, 'a')],
    ],
    [
      'a page past the end',
      { total: 9, offset: 50 },
      [`Found 9 files or folders ${under}, so offset 50 is past the end.`],
    ],
    ['nothing', { reading: 'loose' }, [`Found no files or folders ${under}.`, NOT_SEARCHED]],
  ])('is true of %s', async (_name, found, lines) => {
    expect(await linesOf(found)).toEqual(lines)
  })

  it("names Everything's drives as the scope, and passes its caveats on", async () => {
    expect(
      await linesOf({ engine: 'everything', scope: undefined, caveats: ['It can lag.'] }, { filesOnly: true }),
    ).toEqual(['Found no files matching "a" on the drives that Everything indexes.', NOT_SEARCHED, 'It can lag.'])
  })

  it("names the workspace's rules beside matches, unless the scope lies elsewhere", async () => {
    const settings = { workspaceRules: [{ workspace, hide: ['/Library/'] }] }
    const namesRules = async (scope) =>
      (await linesOf({ engine: 'everything', entries: files('a'), total: 1, scope }, undefined, settings))
        .at(-1)
        .includes('/Library/')
    const scopes = [workspace, join(workspace, 'src'), resolve('/'), undefined, resolve('/other')]
    expect(await Promise.all(scopes.map(namesRules))).toEqual([true, true, true, true, false])
  })

  it('does not blame links that were followed', async () => {
    expect((await linesOf({}, undefined, { followLinks: true }))[1]).toMatch(/^Version-control folders were not/)
    expect((await linesOf({ engine: 'everything' }, undefined, { followLinks: true }))[1]).toBe(NOT_SEARCHED)
  })

  it.each(['*.{ts,tsx}', '*.md,*.txt', 'a.ts|b.ts', '\\.ts$', '^main', '*.[ch]'])(
    'says that %s was read as text',
    async (query) => {
      expect((await linesOf({ query }, { query }))[1]).toContain('Only * and ? are special')
    },
  )

  it('says which start of a query repeats the folder searched', async () => {
    const hintFor = async (query) => (await linesOf({ query, scope: join(workspace, 'src', 'ui') }, { query }))[1]
    expect(await hintFor('UI/deep/*.ts')).toContain('If "UI/" means that one')
    expect(await hintFor('deep/ui')).toBe(NOT_SEARCHED)
  })

  it('goes on after a page that the rules have emptied', async () => {
    const lines = await linesOf({ entries: [], total: 5, hidden: 2 }, { path: '.' })
    expect(lines).toEqual([expect.not.stringContaining('past the end'), '3 more: call again with offset 2.'])
  })

  it('ends a folder in a separator, in a listing with no query', async () => {
    const entries = [{ path: join(workspace, 'src'), kind: 'directory' }]
    expect(await linesOf({ query: '', entries, total: 1 }, { path: '.', foldersOnly: true })).toEqual([
      `Found 1 folder under "${workspace}":`,
      join(workspace, 'src') + sep,
    ])
  })

  it('offers another folder only where the settings allow one', async () => {
    expect((await linesOf({}, {}))[1]).toContain('pass path')
    expect((await linesOf({}, {}, { findScope: 'workspace' }))[1]).toBe(
      "Only the workspace was searched, by the user's settings.",
    )
  })

  it.each([
    ['ext:txt', '"*.txt"'],
    ['report EXT:.docx;pdf', '"*.docx"'],
    ['size:>1mb', 'path, sort'],
    ['len:>3', 'path, sort'],
    ['docs *.md', '"docs/**/*.md"'],
    ['*.ts OR *.tsx', 'use glob'],
    ['plan !old', 'use glob'],
  ])("says what to use for Everything's %s", async (query, hint) => {
    expect((await linesOf({ query }, { query }))[1]).toContain(hint)
  })

  it.each([
    ['largest', { size: 999 }, '999 B'],
    ['largest', { size: 5 * 2 ** 20 }, '5.0 MB'],
    ['newest', { modified: new Date(2026, 0, 2, 3, 4, 5).getTime() }, '2026-01-02 03:04:05'],
  ])('shows what it sorted by: %s, %j', async (sort, facts, shown) => {
    const lines = await linesOf({ entries: [{ ...files('a')[0], ...facts }], total: 1 }, { path: '.', sort })
    const kind = sort === 'largest' ? 'file' : 'file or folder'
    expect(lines).toEqual([`Found 1 ${kind} ${under}, ${sort} first:`, `${join(workspace, 'a')}  (${shown})`])
  })

  it('claims no order of size for folders', async () => {
    const entries = [{ path: join(workspace, 'a'), kind: 'directory' }]
    const lines = await linesOf({ entries, total: 1 }, { path: '.', sort: 'largest', foldersOnly: true })
    expect([lines[0], lines[2]]).toEqual([`Found 1 folder ${under}:`, expect.stringContaining('size is not known')])
  })

  it("points to glob for an engine's fault, and not for the caller's, and keeps the code", async () => {
    const failure = (code) => linesOf(new SearchError(code, 'Cause.')).catch((error) => [error.code, error.message])
    expect(await failure('TIMED_OUT')).toEqual(['TIMED_OUT', expect.stringMatching(/^Cause\. The glob tool/)])
    expect(await failure('BAD_INPUT')).toEqual(['BAD_INPUT', 'Cause.'])
  })
})
