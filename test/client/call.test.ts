import { expect, it } from 'vitest'
import { readCall } from '../../src/client/rows/call.ts'

it.each([
  ['glob', { glob_pattern: 'a', directory: 'docs' }],
  ['ffgrep', { query: '', text: 'a', file_path: 'docs' }],
  ['fffind', { glob: 'a', dir: 'docs' }],
  ['find_files', { name: 'a', scope: 'docs' }],
])('shows what %s took %j for', (tool, args) => {
  const call = readCall(tool, { argsRaw: JSON.stringify({ ...args, limit: 2 }) })
  expect(call).toMatchObject({ query: 'a', path: 'docs', options: ['limit: 2'] })
})

it.each([
  [{}, true],
  [{ before: null }, false],
  [{ ranges: [3] }, false],
])('draws a match with %j only if it is whole', (fields, isDrawn) => {
  const files = [{ path: 'a', matches: [{ lineNumber: 1, line: 'a', ...fields }] }]
  const meta = { shape: 'matches', truncated: false, total: 1, notes: [], files }
  expect(readCall('ffgrep', { content: [], meta }).meta !== undefined).toBe(isDrawn)
})
