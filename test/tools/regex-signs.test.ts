// Whether ffgrep takes a query for a regex, and what it says of one.
import { expect, it } from 'vitest'
import { makeTree } from '../support/tree.ts'
import { toolsForSuite } from './support.ts'

const fff = toolsForSuite()

it.each([
  ['^h.t$', 2],
  ['f(x', 1],
])("takes other tools' pattern %s as a regex, or else as text", async (pattern, total) => {
  const root = makeTree({ a: 'Hit\n', b: 'hit\nhit hit\n', c: 'f(x\n' })
  const { totalMatched, text } = await fff.grep(root, undefined, { pattern })
  expect([totalMatched, text.includes('read as a regex')]).toEqual([total, pattern === '^h.t$'])
})

it.each([
  ['https?://localhost', [1], true],
  ['export +function', [2], true],
  ['TODO:?', [3], true],
  ['(serve)', [2], true],
  ['(async )?function serve', [2], true],
  ['name?: string', [4], false],
  ['i++', [], false],
])('takes the pattern %s for a regex only when it is not there as text', async (pattern, lines, isRegex) => {
  const root = makeTree({ f: 'http://localhost\nexport function serve\nTODO\nname?: string\nname: string' })
  const { items, text } = await fff.grep(root, undefined, { pattern })
  expect([items.map(({ lineNumber }) => lineNumber), text.includes('read as a regex')]).toEqual([lines, isRegex])
  expect((await fff.grep(root, pattern)).text.includes('If it is a regex')).toBe(isRegex)
})

it.each([
  ['#{2,3} 面试题', [1]],
  ['#+ 面试题', [1]],
  ['难度：★{3,}', [2]],
  ['难度：★+', [2]],
  ['-{3}', [3]],
  [' {4}public', [4]],
  ['public {0}', []],
  ['{0} ({2})', []],
  ['size={99}', []],
  ['/* public', []],
])('takes %s for a repeat of any character, unless it is common as text', async (pattern, lines) => {
  const root = makeTree({ f: '## 面试题\n难度：★★★\n---\n    public class' })
  expect((await fff.grep(root, undefined, { pattern })).items.map(({ lineNumber }) => lineNumber)).toEqual(lines)
  expect((await fff.grep(root, pattern)).text.includes('If it is a regex')).toBe(lines.length > 0)
})

it.each([
  ['class \\w+\\s*\\{', true],
  ['catch\\s*\\{\\s*\\}', true],
  ['(?s)class.*?catch', true],
  ['class[\\s\\S]*?catch', true],
  ['run\\(\\s*first', true],
  ['class A \\{[^}]*catch', true],
  ['class A \\{[^}]*\\}', true],
  ['class A[\\r\\n]+\\{', true],
  ['absent[^\\r\\n]+x', false],
  ['catch\\s*\\{', false],
  ['\\{\\s*get;', false],
  ['^\\{\\s*$', false],
  ['\\{\\{\\s*name', false],
  ['/carts/\\{[^}]+\\}', false],
  ['absent\\s*=', false],
])('says whether the regex %s may have been meant for several lines', async (query, isTold) => {
  const root = makeTree({ f: `class A\n{\ncatch { }\nrun(\nfirst)${'\nint a { get; }'.repeat(5)}` })
  expect((await fff.grep(root, query, { mode: 'regex' })).text.includes('within one line')).toBe(isTold)
})

it.each([
  ['items[0]', [1]],
  ['[HttpGet]', [3]],
  ['item[st]0', [2]],
  ['items[0-9]', [2]],
  ['[HttpPost]', []],
  ['[build-system]', [6]],
  ['opts.x || b', []],
  ['a\\[0\\] || b\\.c', [4]],
  ['a[0] || b.c', [4]],
  ['\\||Get', [3, 4]],
])('takes the brackets and bars of the pattern %s as they are meant', async (pattern, lines) => {
  const root = makeTree({ f: 'items[0]\nitems0\n[HttpGet]\na[0] || b.c\n"items[0-9]"\n[build-system]' })
  const { items } = await fff.grep(root, undefined, { pattern })
  expect(items.map(({ lineNumber }) => lineNumber)).toEqual(lines)
})

it('takes a line with || as text, and offer no regex for it', async () => {
  const root = makeTree({ f: 'ps aux | grep node || true\nps aux ' })
  expect(await fff.places(root, undefined, { pattern: 'ps aux | grep node || true' })).toEqual(['f:1'])
  expect((await fff.grep(root, 'user?.name || ""')).notes).toEqual([])
})

it('says why a regex with || matches every line', async () => {
  const root = makeTree({ f: 'a || b\nc' })
  const ask = (query) => fff.grep(root, query, { mode: 'regex' })
  expect(await ask('a || b')).toMatchObject({ totalMatched: 2, notes: [expect.stringContaining('write \\|\\|')] })
  expect(await ask('a \\|\\| b')).toMatchObject({ totalMatched: 1, notes: [] })
})

it('says when a pattern that is there as text matches more as a regex', async () => {
  const root = makeTree({ f: 'const URL = /https?:/\nhttp://a\nhttps://b' })
  const { totalMatched, notes } = await fff.grep(root, undefined, { pattern: 'https?:' })
  expect([totalMatched, notes]).toEqual([1, ['pattern was read as text. With mode "regex" it matches 2 lines.']])
  const code = makeTree({ f: `${'int? total\n'.repeat(10)}main` })
  expect((await fff.grep(code, undefined, { pattern: 'int?' })).notes).toEqual([])
})

it.each(['\\*\\*kwargs', '\\$wpdb', 'C\\+\\+', 'api\\/users', 'App\\\\Models'])(
  'takes the escaped punctuation of the pattern %s for a regex',
  async (pattern) => {
    const root = makeTree({ f: '**kwargs $wpdb C++ api/users App\\Models' })
    expect(await fff.places(root, undefined, { pattern })).toEqual(['f:1'])
    expect((await fff.grep(root, pattern)).text).toContain('If it is a regex')
  },
)

it('says that a pattern matched an env file as a regex', async () => {
  const { text } = await fff.grep(makeTree({ '.env': 'API_KEY=1' }), undefined, { pattern: '^API_KEY=|SECRET' })
  expect(text).toContain('Matched, but not shown')
})

it.each([
  ['$state|$derived', [1, 2]],
  ['this.$refs.*open', [3]],
  ['$\\(|$.ajax', [4, 5]],
  ['\\$state|absent', [1]],
  ['[$]state|absent', [1]],
  ['$(state|derived)', [1, 2]],
  ['$[a-z]+\\(', [1, 2]],
  ['\\(0\\)$|absent$', [1]],
])('takes a $ before more text for the sign in the pattern %s, and says so of a regex', async (pattern, lines) => {
  const root = makeTree({ f: '$state(0)\n$derived(a)\nthis.$refs.menu.open()\n$("a")\n$.ajax' })
  const linesOf = ({ items }) => items.map(({ lineNumber }) => lineNumber)
  expect(linesOf(await fff.grep(root, undefined, { pattern }))).toEqual(lines)
  const asked = await fff.grep(root, pattern, { mode: 'regex' })
  expect(asked.text.includes('$ is the end of a line')).toBe(linesOf(asked).length < lines.length)
})

it.each([
  ['\\def', [1], false],
  ['\\SI{5}', [2], false],
  ['\\bf', [6], false],
  ['$n$', [7], false],
  ['\\section.*', [], true],
  ['\\sef', [4], false],
  ['\\bef', [4], false],
  ['\\section|\\subsection', [], true],
  ['\\section{a}|\\cite{b}', [5], false],
  ['\\begin{table}|\\end{table}', [10, 11], false],
  ['\\begin{.*}', [10], false],
  ['^\\end{.*}', [11], false],
  ['\\begin\\{table\\}', [], true],
  ['\\ref{.*?}', [], true],
  ['\\binterface{}|absent', [12], false],
])('takes the pattern %s for a command of TeX where that is there', async (pattern, lines, isTold) => {
  const root = makeTree({
    f: '\\def\\a{}\n\\SI{5}{m}\n2004effect\nan effect\n\\section{a}\n\\bf A\nLet $n$ be\necho $n\nfirst HIIIII\n\\begin{table}\n\\end{table}\nvar a interface{}',
  })
  const { items, text } = await fff.grep(root, undefined, { pattern })
  expect([items.map(({ lineNumber }) => lineNumber), text.includes('TeX command')]).toEqual([lines, isTold])
})

it.each(['\\end{(table|figure)}', '\\end{\\w+}'])('says that the pattern %s is no valid regex', async (pattern) => {
  expect((await fff.grep(makeTree({ f: '\\end{table}' }), undefined, { pattern })).text).toContain('not a valid regex')
})
