import { join, resolve, sep } from 'node:path'
import { describe, expect, it } from 'vitest'
import { SearchError } from '../../src/core/errors.ts'
import { failureText, findText, findValue } from '../../src/tools/find-files-text.ts'

const workspace = resolve('/work')
const NOT_SEARCHED = 'Version-control and linked folders were not searched; to search one, pass it as path.'
const files = (...names: string[]) => names.map((name) => ({ path: join(workspace, name), kind: 'file' }))

function linesOf(found: object, args: object = { path: '.' }, context: object = {}): string[] {
  const exclusions = { prunedFolders: [], prunedFiles: [], filteredFolders: [] }
  const empty = { engine: 'embedded', scope: workspace, query: 'a', reading: 'name', entries: [], total: 0, offset: 0 }
  const result = { ...empty, exclusions, caveats: [], ...found }
  const value = findValue(args, result, { workspace, isConfined: false, maxPathBytes: Infinity, ...context })
  return findText(args, value).split('\n')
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
  ])('is true of %s', (_name, found, lines) => {
    expect(linesOf(found)).toEqual(lines)
  })

  it("names Everything's drives as the scope, and passes its caveats on", () => {
    expect(linesOf({ engine: 'everything', scope: undefined, caveats: ['It can lag.'] }, { filesOnly: true })).toEqual([
      'Found no files matching "a" on the drives that Everything indexes.',
      NOT_SEARCHED,
      'It can lag.',
    ])
  })

  it('does not blame links that were followed', () => {
    expect(linesOf({}, undefined, { followLinks: true })[1]).toMatch(/^Version-control folders were not/)
    expect(linesOf({ engine: 'everything' }, undefined, { followLinks: true })[1]).toBe(NOT_SEARCHED)
  })

  it.each(['*.{ts,tsx}', 'a.ts|b.ts', '\\.ts$', '^main', '*.[ch]'])('says that %s was read as text', (query) => {
    expect(linesOf({ query })[1]).toContain('Only * and ? are special')
  })

  it('ends a folder in a separator, in a listing with no query', () => {
    const entries = [{ path: join(workspace, 'src'), kind: 'directory' }]
    expect(linesOf({ query: '', entries, total: 1 }, { path: '.', foldersOnly: true })).toEqual([
      `Found 1 folder under "${workspace}":`,
      join(workspace, 'src') + sep,
    ])
  })

  it('offers another folder only where the settings allow one', () => {
    expect(linesOf({}, {})[1]).toContain('pass path')
    expect(linesOf({}, {}, { isConfined: true })[1]).toBe("Only the workspace was searched, by the user's settings.")
  })

  it('shows one path however long it is, so that paging goes on', () => {
    expect(linesOf({ entries: files('a', 'ab'), total: 2 }, undefined, { maxPathBytes: 1 }).slice(1)).toEqual([
      join(workspace, 'a'),
      '1 more: call again with offset 1.',
    ])
  })

  it("points to glob for an engine's fault, and not for the caller's", () => {
    expect(failureText(new SearchError('TIMED_OUT', 'No answer.'))).toMatch(/^No answer\. The glob tool/)
    expect(failureText(new SearchError('BAD_INPUT', 'Bad limit'))).toBe('Bad limit')
  })
})
