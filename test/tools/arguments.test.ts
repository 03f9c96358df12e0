import { expect, it } from 'vitest'
import { readArguments, schemaOf } from '../../src/tools/arguments.ts'
import { ffgrepTool } from '../../src/tools/ffgrep.ts'

const { parameters } = ffgrepTool({})
const read = (raw) => readArguments(parameters, { query: 'a', ...raw })

it.each([
  [{ query: null, pattern: 'b' }, { query: 'b' }],
  [{ pattern: 'a', path: null, cursor: '', mode: '' }, {}],
  [{ query: 404 }, { query: '404' }],
  [{ context: '2' }, { beforeContext: 2, afterContext: 2 }],
  [
    { '-A': 1, before_context: 0 },
    { beforeContext: 0, afterContext: 1 },
  ],
  [
    { head_limit: ' 7 ', '-i': 'True' },
    { pageSize: 7, ignoreCase: true },
  ],
  [
    { output_mode: 'files_with_matches', mode: 'REGEX' },
    { output: 'files', mode: 'regex' },
  ],
  [{ glob: '*.cs;*.md，*.txt,a;b' }, { include: ['*.cs', '*.md', '*.txt', 'a;b', 'a', 'b'] }],
  [{ include: '!src|test' }, { include: ['!src|test'] }],
  [{ exclude: 'dist|build' }, { exclude: ['dist|build', 'dist', 'build'] }],
  [{ include: '*.ts *.js, Trip *.jpg, *.(c|h)' }, { include: ['*.ts', '*.js', 'Trip *.jpg', '*.(c|h)'] }],
  [{ include: '*.c;*.h;Makefile;README;' }, { include: ['*.c', '*.h', 'Makefile', 'README'] }],
  [{ include: '*.c; *.h; src/*.ts' }, { include: ['*.c', '*.h', 'src/*.ts'] }],
  [{ exclude: 'a.c，README.md；*v1.2，说明*' }, { exclude: ['a.c', 'README.md', '*v1.2，说明*'] }],
  [{ exclude: '*.{md,txt};src/**，test' }, { exclude: ['*.{md,txt}', 'src/**', 'test'] }],
  [{ glob: '*.{ts,tsx}, *.md' }, { include: ['*.{ts,tsx}', '*.md'] }],
  [
    { include: '["a", "b"]', exclude: ['c', null] },
    { include: ['a', 'b'], exclude: ['c'] },
  ],
  [{ exclude: '/a/*.{c,h},/b/*.{c,h}' }, { exclude: ['/a/*.{c,h}', '/b/*.{c,h}'] }],
  [{ head_limit: 0 }, { pageSize: 500 }],
  [{ limit: '1000' }, { pageSize: 500 }],
  [{ encoding: 'CP936' }, { encoding: 'gbk' }],
  [{ encoding: 'utf-8-sig' }, { encoding: 'utf-8' }],
  [{ encoding: 'gb18030' }, { encoding: 'gb18030' }],
  [{ include: '[id]/*' }, { include: ['[id]/*'] }],
])('reads %j as it was meant', (raw, args) => {
  expect(read(raw)).toMatchObject({ args: { query: 'a', ...args }, notes: [] })
  expect(Object.keys(read(raw).args).sort()).toEqual(Object.keys({ query: 'a', ...args }).sort())
})

it.each([
  [{ Pattern: 'a' }, ['pattern']],
  [{ Query: 'a', GLOB: '*' }, ['glob']],
])('tells a tool which aliases %j used, whatever their case', (raw, aliases) => {
  expect(readArguments(parameters, raw).aliases).toEqual(aliases)
})

it('lets a parameter win over the alias that it shares with another', () => {
  expect(read({ context: 2, afterContext: 5 })).toMatchObject({
    args: { beforeContext: 2, afterContext: 5 },
    notes: [],
  })
})

it.each([
  [{ colour: 'red' }, /no effect: colour\. This tool takes query, path/],
  [{ pattern: 'b' }, /no effect: pattern/],
  [{ 'a\nb': 1 }, /no effect: "a\\nb"/],
])('names what had no effect in %j', (raw, note) => {
  expect(read(raw).notes).toEqual([expect.stringMatching(note)])
})

it.each([
  [{ query: undefined, needle: 'a' }, /query must not be empty.*needle/],
  [{ query: undefined, pageSize: 2 }, /query must not be empty$/],
  [{ query: ['a'] }, /query must be text/],
  [{ pageSize: '2.5' }, /pageSize must be a whole number from 1 to 500/],
  [{ pageSize: true }, /pageSize must be a whole number/],
  [{ ignoreCase: 'maybe' }, /true or false/],
  [{ mode: 'constructor' }, /plain, regex, fuzzy/],
  [{ include: Array(257).fill('a') }, /at most 256/],
])('refuses bad input by its cause: %#', (raw, cause) => {
  expect(() => read(raw)).toThrow(cause)
})

it('shows the model no alias', () => {
  expect(JSON.stringify(schemaOf(parameters))).not.toMatch(/pattern|aliases|synonyms|range|isList/i)
})
