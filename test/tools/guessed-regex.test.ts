// Code that a model has joined into a pattern, with nothing escaped.
import { expect, it } from 'vitest'
import { asGuessedRegex } from '../../src/tools/guessed-regex.ts'
import { makeTree } from '../support/tree.ts'
import { toolsForSuite } from './support.ts'

const fff = toolsForSuite()
const LINES = {
  cancel: '- (void)cancel:(NSString *)key forKey:(id)other',
  start: '- (void)start',
  key: 'NSString *key = nil',
  called: 'require("utils")',
  bare: 'require "utils"',
  facts: "facts['arch']",
  test: `if [ -z "\${DIR}" ]; then`,
  template: 'a {{ name }}',
  unit: '[Unit]',
  service: '[Service]',
  all: 'run "$@"',
  status: 'exit $?',
  variable: 'cd $DIR',
  spread: 'def go(a, **more)',
  sum: 'n += 1',
  section: '[build]',
  filter: '{{ title | trim }}',
  named: 'import { a, b } from c',
  each: '{#each rows as row}',
  piped: '  |> halt()',
  conn: 'conn |> send(1)',
  member: 'player?.info',
  prose: 'a player info',
  escaped: `echo \\\${DIR}`,
}
const root = makeTree({ f: Object.values(LINES).join('\n') })
const namesOf = ({ items }) => items.map(({ lineNumber }) => Object.keys(LINES)[lineNumber - 1])

it.each([
  ['- (void)cancel|- (void)start', ['cancel', 'start']],
  ['^- (void)cancel.*forKey', ['cancel']],
  ['NSString *key|NSString *other', ['key']],
  ['require("utils")|require "utils"', ['called', 'bare']],
  ['require(|exit(|run "', ['called', 'all']],
  ['{{ name }}|{% if', ['template']],
  ["facts['arch']|absent", ['facts']],
  [`[ -z "\${DIR}" ]`, ['test']],
  ['[Unit]|[Service]', ['unit', 'service']],
  ['[cache defaultCache]', []],
  ['[switch]|[bool]', []],
  ['conn |> halt', []],
  ['conn |> send(1)', ['conn']],
  ['^\\s+|> halt\\(\\)', ['piped']],
  ['|> halt()||> send', ['piped', 'conn']],
  ['absent|> halt', ['piped']],
  ['|> (halt|send)', ['piped', 'conn']],
  ['^ +|> halt', ['piped']],
  ['(|> halt||> send)', ['piped', 'conn']],
  ['^exit.*|> halt', ['status', 'piped']],
  ['player?.info', ['member']],
  ['playe?.info', []],
  ['players?.info', ['prose']],
  ['import { .* } from', ['named']],
  ['{#if|{#each.*as', ['each']],
  ['import\\s+{ \\w{1}, [{b] }', ['named']],
  ['{{ name | upper }}', []],
  ['{{.* | trim', ['filter']],
  ['{{-? name', ['template']],
  ['{{ (name|title)', ['template', 'filter']],
  ['{{ .*() }}', []],
  ['{{ name|{{ rows[', ['template']],
  ['{{ 1 }}|{{ 0 }}', []],
  ['[rst]', []],
  ['[def]|[tox]', []],
  ['[build]|absent', ['section']],
  ['def .*, **more|n +=', ['spread', 'sum']],
  ['absent|require[(]', ['called']],
  ['absent|[zqx]', ['called', 'bare', 'test', 'status']],
  ['$@|$?', ['all', 'status']],
  [`$DIR|\${DIR}`, ['test', 'variable', 'escaped']],
  [`\\\${DIR}`, ['test', 'escaped']],
  ['(start|cancel)$|^exit', ['start', 'status']],
  ['[US][a-z]+]', ['unit', 'service']],
])('finds what %s was meant to', async (pattern, names) => {
  expect(namesOf(await fff.grep(root, undefined, { pattern }))).toEqual(names)
})

it.each([
  'TODO|FIXME',
  'class \\w+(Error|Fault)\\b',
  '^import .* from',
  '[a-zA-Z0-9_-]+|[0-9a-f]{8}',
  '[[:alpha:]]|[^"\'"]',
  '[\\u4e00-\\u9fa5]',
  '(?i)todo(x)',
  'print[(]',
  '[{%]',
  '\\d{2, 5}|\\d{ 3 }|\\d{,5}',
  '\\p{Han}{2,}|\\x{4e00}|\\{a|\\b{start}b',
  ' +$',
  '^ *$|^ *@',
  '[，。！，]',
  'end$|stop$\\r?',
  `\\\${2}`,
])('leaves the regex %s as it is', (pattern) => {
  expect(asGuessedRegex(pattern)).toBe(pattern)
})

it.each([
  ['- (void)start', '( ) and [ ] are syntax'],
  ['[Service]', '( ) and [ ] are syntax'],
  ['[build]', '( ) and [ ] are syntax'],
  ['get("/a.b", c=1)', '( ) and [ ] are syntax'],
  ['"$@"', '$ is the end of a line'],
  ['exit $?', '$ is the end of a line'],
  ['(start)', undefined],
  ['(absent|gone)', undefined],
  ['[US]e', undefined],
  ['[aeiou]', undefined],
  ['absent="(.*)"', undefined],
  ['[[:alnum:]_$]+ =|[$\\[]U', undefined],
])('searches %s as it stands in regex mode, and says what was taken for syntax', async (query, hint) => {
  const { notes } = await fff.grep(root, query, { mode: 'regex' })
  expect(notes).toEqual(hint ? [expect.stringContaining(hint)] : [])
})

it.each([
  ['@(Get|Post)Mapping("/login")', {}, true],
  ['Mapping("/(login|logout)")', {}, true],
  ['Mapping("/(login|logout)")', { mode: 'regex' }, true],
  ['fail(NO_USER|NO_ROLE)', {}, true],
  ['(Gone|Absent)Mapping', {}, false],
  ['Absent(Get|Post)\\(', {}, false],
  ['absent("/login")', {}, false],
])("says whether the pattern %s %j may have lost a call's parentheses", async (pattern, args, isSaid) => {
  const root = makeTree({ 'A.java': '@PostMapping("/login")\nfail(NO_USER)' })
  const { totalMatched, text } = await fff.grep(root, undefined, { pattern, ...args })
  expect([totalMatched, text.includes('( ) and [ ] are syntax')]).toEqual([0, isSaid])
})

it.each([
  ['import { .* }', true],
  ['*a{2}', false],
  ['\\p{Han}{,5}', false],
])('says whether a brace is why the regex %s is refused', async (query, isSaid) => {
  const { message } = await fff.grep(root, query, { mode: 'regex' }).catch((error) => error)
  expect([message.includes('not a valid regex'), message.includes('write \\{')]).toEqual([true, isSaid])
})

it('says that no line holds a pattern as text, when it answers for the regex', async () => {
  const { notes } = await fff.grep(root, undefined, { pattern: 'absent | halt' })
  expect(notes).toEqual(['No line holds pattern as text, so it was read as a regex.'])
})

it('takes a run of the alphabet for a class', () => {
  expect('e').toMatch(new RegExp(asGuessedRegex('[abc]|[def]')))
})

it('says that an escaped query was taken as text, when few lines hold it', async () => {
  expect((await fff.grep(root, `\\\${DIR}`)).text).toContain('If it is a regex')
})
