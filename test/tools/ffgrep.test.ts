// Which lines ffgrep finds, and how it shows them.
import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { searchContents } from '../../src/ripgrep/contents.ts'
import { processes } from '../support/leftovers.ts'
import { makeTree } from '../support/tree.ts'
import { filled, grepRequest, isWindows, placeOf, toolsForSuite } from './support.ts'

const fff = toolsForSuite()

describe('lines', () => {
  it.each(['invoiceTotl', 'invoiiceTotal', 'invocieTotal', 'nvoiceTotal', 'inv😀iceTtal', 'invoiceTotal'])(
    'mark no more and no less than the near match %s',
    async (word) => {
      const { items } = await fff.grep(makeTree({ f: `😀 the ${word} x` }), 'invoiceTotal', { mode: 'fuzzy' })
      expect(items[0].line.slice(...items[0].ranges[0])).toBe(word)
    },
  )

  it('come with their context, at the edges of a CRLF file too', async () => {
    const { items } = await fff.grep(makeTree({ f: '\ufeffhit\r\n\r\nb\r\nhit\r\n' }), 'hit', {
      beforeContext: 2,
      afterContext: 2,
    })
    expect(items).toEqual([
      { path: 'f', lineNumber: 1, line: 'hit', ranges: [[0, 3]], before: [], after: ['', 'b'] },
      { path: 'f', lineNumber: 4, line: 'hit', ranges: [[0, 3]], before: ['', 'b'], after: [] },
    ])
  })

  it.each([
    ['plain', 'needle'],
    ['regex', 'ne+dle'],
  ])('are cut around a %s match when long', async (mode, query) => {
    const { items } = await fff.grep(makeTree({ f: `${'文'.repeat(900)}Needle${'😀'.repeat(900)}` }), query, { mode })
    expect(items[0].line).toMatch(/^…文{60}Needle(😀){50,150}…$/u)
    expect(items[0].line.slice(...items[0].ranges[0])).toBe('Needle')
  })

  it('are cut as context too', async () => {
    const { items } = await fff.grep(makeTree({ f: `hit\n${'x'.repeat(5000)}` }), 'hit', { afterContext: 1 })
    expect(items[0].after).toEqual([`${'x'.repeat(600)}…`])
  })

  it('are marked when they look like definitions', async () => {
    const definitions = [
      'class Tax {',
      'export async function tax() {',
      '  def tax(self):',
      'pub(crate) fn tax()',
      'func (r R) tax() {',
      '  public static List<int> Tax(int a)',
      'export const tax = 1',
      'const Rate& Tax::rate(int year) const',
      'Tax::~Tax()',
      'defmodule Shop.Tax do',
      '  defp tax(net) do',
      '  @IBAction func tax(_ sender: Any) {',
      'extension Tax {',
      'class NoTax; end',
    ]
    const uses = [
      'class Tax;',
      '  @include tax(1)',
      "Route::get('/tax', function () {",
      'extension of the tax',
      '  Tax::rate(1)',
      'void Tax::rate();',
      '  return Tax::rate(1)',
      'tax()',
      '  return new Tax()',
      '// the class tax',
      'import { tax } from "x"',
      '  type: tax,',
    ]
    const { items } = await fff.grep(makeTree({ f: [...definitions, ...uses].join('\n') }), 'tax', {
      classifyDefinitions: true,
    })
    expect(items.map(({ isDefinition }) => isDefinition)).toEqual([
      ...definitions.map(() => true),
      ...uses.map(() => false),
    ])
  })
})

describe('options', () => {
  const root = makeTree({ a: 'Hit\n', b: 'hit\nhit hit\n', c: 'f(x\n' })

  it.each([
    ['hit', undefined, 3],
    ['Hit', undefined, 1],
    ['Hit', true, 3],
    ['hit', false, 2],
  ])('%s with ignoreCase %s matches %i lines', async (query, ignoreCase, total) => {
    expect((await fff.grep(root, query, { ignoreCase })).totalMatched).toBe(total)
  })

  it('count the lines of each file, most first', async () => {
    const { text, meta } = await fff.grep(root, 'hit', { output: 'count' })
    expect(text).toMatch(/^Found 2 matching files .*with 3 matching lines:\nb: 2\na: 1$/)
    expect(meta).toEqual({
      shape: 'paths',
      paths: ['b', 'a'],
      details: ['2', '1'],
      total: 2,
      truncated: false,
      base: root,
      notes: [],
    })
  })

  it.each([
    ['utf-16le', Buffer.from('订单 ok', 'utf16le')],
    [' GBK ', Buffer.from('b6a9b5a5206f6b', 'hex')],
    [undefined, Buffer.from('\ufeff订单 ok', 'utf16le').swap16()],
  ])('read the encoding %s', async (encoding, bytes) => {
    const { items } = await fff.grep(makeTree({ f: bytes }), '订单', { encoding })
    expect(items).toMatchObject([{ line: '订单 ok', ranges: [[0, 2]] }])
  })
})

describe('input', () => {
  const root = makeTree({ f: 'a (b\n' })

  it('may carry the line breaks of a pasted line', async () => {
    expect(await fff.places(root, '\r\na (b\r\n', { path: '', cursor: '' })).toEqual(['f:1'])
  })

  it.each([
    ['a (b', { mode: 'regex' }, 'not a valid regex: unclosed group'],
    ['(?<=a)b', { mode: 'regex' }, 'look-around'],
    ['a\\nb', { mode: 'regex' }, 'within one line'],
    ['a\nb', {}, 'within one line'],
    ['', {}, 'must not be empty'],
    ['a\0', {}, 'NUL'],
    ['a'.repeat(1025), {}, 'the limit is 1024'],
    ['a', { pageSize: 501 }, 'pageSize must be a whole number from 1 to 500'],
    ['a', { afterContext: -1 }, 'afterContext'],
    ['a', { path: 'nowhere' }, 'nowhere'],
    ['a', { encoding: 'klingon' }, 'encoding is not known'],
    ['multiline(', { mode: 'regex' }, 'not a valid regex'],
    ['--encoding(', { mode: 'regex' }, 'not a valid regex'],
    ['a', { include: '*.{ts' }, 'not a valid glob'],
  ])('is refused by its cause: %#', async (query, args, cause) => {
    await expect(fff.grep(root, query, args)).rejects.toThrow(cause)
  })

  it('is refused as a bad regex with no file to search', async () => {
    await expect(fff.grep(makeTree(), '(', { mode: 'regex' })).rejects.toThrow('not a valid regex')
  })
})

describe("DSH's environment", () => {
  /** A thread keeps the environment that it started with, so this searches in the test's own. */
  function searchWith(name, value, more = {}) {
    vi.stubEnv(name, value)
    onTestFinished(() => void vi.unstubAllEnvs())
    return searchContents(grepRequest(makeTree(filled(['f'])), 'needle', more), new AbortController().signal)
  }

  it("changes no answer through the user's ripgrep config", async () => {
    const config = join(makeTree({ ripgreprc: '--invert-match' }), 'ripgreprc')
    expect((await searchWith('RIPGREP_CONFIG_PATH', config)).items.map(placeOf)).toEqual(['f:1'])
  })

  it.skipIf(isWindows)('gives ripgrep no secret', async () => {
    const ripgrep = join(makeTree(), 'spy')
    writeFileSync(ripgrep, '#!/bin/sh\necho "[$DEEPSEEK_API_KEY]" > "$0.seen"', { mode: 0o755 })
    await searchWith('DEEPSEEK_API_KEY', 'hunter2', { ripgrep })
    expect(readFileSync(`${ripgrep}.seen`, 'utf8')).toBe('[]\n')
  })
})

describe.skipIf(isWindows)('a ripgrep that does not end', () => {
  function stuckIn(settings = {}) {
    const root = makeTree({ f: 'needle' })
    const [program, pids] = ['stuck', 'pids'].map((name) => join(dirname(root), name))
    writeFileSync(program, `#!/bin/sh\necho $$ >> '${pids}'\nexec sleep 600`, { mode: 0o755 })
    fff.configure(settings, program)
    const running = () => processes().filter(({ pid }) => readFileSync(pids, 'utf8').split('\n').includes(String(pid)))
    return { root, running }
  }

  it('holds up no other workspace, runs at most four times at once, and ends when it is stopped', async () => {
    const { root, running } = stuckIn()
    const stop = new AbortController()
    const calls = Array.from({ length: 9 }, () => fff.grep(root, 'needle', {}, stop).catch((error) => error.name))
    await vi.waitFor(() => expect(running()).toHaveLength(4), 30_000)
    fff.configure({})
    expect(await fff.places(makeTree({ g: 'needle' }), 'needle')).toEqual(['g:1'])
    expect(running()).toHaveLength(4)
    stop.abort()
    expect(new Set(await Promise.all(calls))).toEqual(new Set(['AbortError']))
    await vi.waitFor(() => expect(running()).toEqual([]), 30_000)
  })

  it('is ended at toolCallTimeoutMs, and the answer says so', async () => {
    const { root, running } = stuckIn({ toolCallTimeoutMs: 2000 })
    const text = await fff.grep(root, 'needle').then(({ text }) => text, String)
    expect(text).toMatch(/ended before it had weighed every line|No answer within 2000 ms/)
    await vi.waitFor(() => expect(running()).toEqual([]), 30_000)
  })
})

describe('a search that cannot give all', () => {
  const root = makeTree({ 'a.ts': 'class Bar {\nimport { colour } from "x"\n' })

  it.each([
    [{ pattern: 'class \\w+ (' }, 'not a valid regex'],
    [{ pattern: 'import\\s+(?!type)' }, 'look-around'],
    [{ pattern: 'Bar.*\\nimport' }, 'within one line'],
    [{ pattern: 'Foo\\|Bar' }, 'write "a|b"'],
    [{ query: 'Foo\\|Bar', mode: 'regex' }, 'write "a|b"'],
    [{ query: 'colou?r' }, 'mode "regex"'],
  ])('says why %j finds nothing', async (args, cause) => {
    const { totalMatched, text } = await fff.grep(root, undefined, args)
    expect([totalMatched, text]).toEqual([0, expect.stringContaining(cause)])
  })

  it.skipIf(isWindows)('stops ahead of toolCallTimeoutMs, so that it still answers', async () => {
    const stuck = join(makeTree(), 'stuck')
    writeFileSync(stuck, '#!/bin/sh\nexec sleep 600', { mode: 0o755 })
    fff.configure({ toolCallTimeoutMs: 600_000 }, stuck)
    // By the clock of the thread that searches, the call began nearly that long ago.
    vi.setSystemTime(Date.now() - 590_000)
    onTestFinished(() => void vi.useRealTimers())
    expect((await fff.grep(root, 'Bar')).text).toContain('ended before it had weighed every line')
  })

  it('names the encoding when a line that it shows is garbled', async () => {
    const mixed = makeTree(filled(['new.c'], '// 订单 needle\n'))
    expect((await fff.grep(mixed, 'needle')).notes).toEqual([])
    writeFileSync(join(mixed, 'old.c'), Buffer.from('// \xb6\xa9\xb5\xa5 needle\n', 'latin1'))
    expect((await fff.grep(mixed, 'needle')).text).toContain('encoding: "gbk"')
  })
})

it.each(['log\\.error.*timeout', 'error\\("[^"]+", timeout', '"\\S+", timeout'])(
  'lets the regex %s pass over text that is not UTF-8',
  async (query) => {
    const root = makeTree({ 'New.java': 'log.error("x", timeout)' })
    writeFileSync(join(root, 'Old.java'), Buffer.from('log.error("\xc1\xac\xbd\xd3", timeout)', 'latin1'))
    const { items, text } = await fff.grep(root, query, { mode: 'regex' })
    expect(items.map(({ path }) => path)).toEqual(['New.java', 'Old.java'])
    expect(text).toContain('encoding: "gbk"')
  },
)

it('marks the first matches of a line that has very many, some of them like the marks of ripgrep', async () => {
  const root = makeTree({ a: `x${'{"match":中},'.repeat(40_000)}\n中`, b: '中' })
  const { items } = await fff.grep(root, '\\p{Han}', { mode: 'regex' })
  expect(items.map(placeOf)).toEqual(['a:1', 'a:2', 'b:1'])
  expect(items[0].ranges).toEqual(Array.from({ length: 10 }, (_, at) => [10 + 12 * at, 11 + 12 * at]))
})

it('cuts a long line between characters', async () => {
  const { text } = await fff.grep(makeTree({ f: `${'😀'.repeat(200)} needle` }), 'needle')
  expect(text).toMatch(/…😀+ needle$/u)
})

it('takes a dot in pattern for any character, when no line holds the text', async () => {
  const root = makeTree({ a: 'rate_limit', b: 'x.y', c: 'x_y' })
  const places = (pattern) => fff.places(root, undefined, { pattern })
  expect([await places('rate.limit'), await places('x.y')]).toEqual([['a:1'], ['b:1']])
})

it('leaves the bytes of a file to a regex that asks for bytes', async () => {
  const root = makeTree()
  writeFileSync(join(root, 'a'), Buffer.from('\xd6\xd0 beta', 'latin1'))
  expect(await fff.places(root, '(?-u:\\xD6\\xD0).*beta', { mode: 'regex' })).toEqual(['a:1'])
})
