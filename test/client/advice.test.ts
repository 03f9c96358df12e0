import fc from 'fast-check'
import ignore from 'ignore'
import { expect, it } from 'vitest'
import { adviceFor } from '../../src/client/card/advice.ts'
import { readNameList, readRuleList } from '../../src/core/lists.ts'
import { ruleForPath } from '../../src/core/rule-escapes.ts'

const ROOT = String.raw`D:\Projects\Sky, Runner`
const SEEDED = { seed: 20261227, numRuns: 2000 }

function advised(list, line: string, root: string | undefined = ROOT) {
  const advice = adviceFor(list, line, root)
  const written = (part) => (part.list === list ? part.entry : `${part.list}:${part.entry}`)
  return advice && [advice.why, ...advice.fixes.map((fix) => fix.map(written).join(' '))]
}

it.each([
  ['folders', 'a, b', ['several', 'a b']],
  ['folders', 'a，b、c；d', ['several', 'a b c d']],
  ['folders', 'a;b|c;', ['several', 'a b c']],
  ['folders', '"a"', ['quotes', 'a']],
  ['folders', '“a”', ['quotes', 'a']],
  ['folders', `["a", 'b/']`, ['several', 'a b']],
  ['folders', '- a', ['several', 'a']],
  ['folders', '[Ll]ibrary', ['brackets', 'Library']],
  ['files', '[Oo]bj/', ['brackets', 'folders:Obj']],
  ['files', '*.py[co]', ['brackets', '*.pyc *.pyo']],
  ['folders', '{a,b}', ['braces', 'a b']],
  ['files', '*.{js, d.ts}', ['braces', '*.js *.d.ts']],
  ['folders', '# comment', ['comment']],
  ['folders', 'obj # built', ['comment', 'obj']],
  ['folders', '!src', ['negation', 'src']],
  ['folders', '!logs/keep.log', ['negation']],
  ['folders', '*', ['everything']],
  ['files', '*.*', ['everything']],
  ['folders', 'build/', ['path', 'build']],
  ['folders', 'build\\', ['path', 'build']],
  ['folders', '**/tmp', ['path', 'tmp']],
  ['folders', '**/tmp/**', ['path', 'tmp']],
  ['folders', '/dist', ['path', 'rules:/dist', 'dist']],
  ['folders', '.\\obj\\Debug\\', ['path', 'rules:/obj/Debug/', 'Debug']],
  ['folders', String.raw`"d:\projects\sky, runner\Art\[id]"`, ['path', String.raw`rules:/Art/\[id\]`, '[id]']],
  ['folders', String.raw`E:\Other\Temp`, ['path', 'Temp']],
  ['folders', 'app/[id]', ['path', String.raw`rules:app/\[id\]`, '[id]']],
  ['folders', String.raw`app\[[...slug]]`, ['path', String.raw`rules:app/\[\[...slug\]\]`, '[[...slug]]']],
  ['files', 'pages/[user-id].vue', ['path', String.raw`rules:pages/\[user-id\].vue`, '[user-id].vue']],
  ['folders', 'app/[year]-[month]', ['path', String.raw`rules:app/\[year\]-\[month\]`, '[year]-[month]']],
  ['rules', 'app/[id]/', ['route', String.raw`app/\[id\]/`]],
  ['folders', '*.meta', ['filePattern', 'files:*.meta']],
  ['files', '.meta', ['extension', '*.meta']],
  ['rules', 'a/, b/', ['several', 'a/ b/']],
  ['rules', '*.{js,map}', ['braces', '*.js *.map']],
  ['rules', String.raw`Assets\Art`, ['rulePath', 'Assets/Art']],
  ['rules', String.raw`bin\Debug\*.dll`, ['rulePath', 'bin/Debug/*.dll']],
  ['rules', `${ROOT}\\Logs\\*.log`, ['rulePath', '/Logs/*.log']],
  ['folders', '**/gen/**/*', ['path', 'gen']],
  ['folders', 'packages/*/', ['path', 'rules:packages/*/']],
  ['rules', `${ROOT}\\*`, ['rulePath']],
  ['rules', String.raw`docs\My\ File.md`, ['rulePath', String.raw`docs/My\ File.md`]],
  ['rules', './dist', ['rulePath', '/dist']],
  ['rules', `${ROOT}\\Library`, ['rulePath', '/Library']],
  ['rules', String.raw`E:\Other`, ['rulePath']],
  ['rules', '/**', ['everything']],
])('reads %s %s', (list, line, expected) => {
  expect(advised(list, line)).toEqual(expected)
})

it.each([
  ['folders', ['Library', 'My Documents', '[id]', 'a+b', 'C#', 'bazel-*', '.cache', '{{x}}']],
  ['files', ['*.meta', 'Thumbs.db']],
  [
    'rules',
    [
      '# a, b',
      '!keep.txt',
      '/Library/',
      '[Ll]ibrary/',
      '[0-9].log',
      '[01].log',
      '[Rr]/x',
      '[_a-z].py',
      '*.[ch]',
      '**/tmp',
      String.raw`/\[id\]/`,
      String.raw`\#a`,
    ],
  ],
])('has nothing to say of plain %s', (list, lines) => {
  expect(lines.filter((line) => advised(list, line))).toEqual([])
})

it('offers no rule when no workspace is open, and nothing for braces that multiply without end', () => {
  expect(adviceFor('folders', '/dist').fixes).toEqual([[{ list: 'folders', entry: 'dist' }]])
  expect(advised('folders', '{a,b}'.repeat(50))).toEqual(['braces'])
})

it('offers only entries that their list takes', () => {
  const line = fc.string({ unit: fc.constantFrom(...'ab ,;"\'/\\*{}[]!#.<') })
  const property = fc.property(fc.constantFrom('folders', 'files', 'rules'), line, (list, typed) => {
    for (const { list: target, entry } of adviceFor(list, typed, ROOT)?.fixes.flat() ?? []) {
      expect((target === 'rules' ? readRuleList : readNameList)(entry).refusals).toEqual([])
    }
  })
  fc.assert(property, SEEDED)
})

it('writes a rule that hides the one folder, whatever its name', () => {
  const name = fc.string({ unit: fc.constantFrom(...'ab !#*?[]-(){}+$中'), minLength: 1, maxLength: 5 })
  const property = fc.property(name, name, (chosen, other) => {
    const rules = ignore().add(readRuleList(`${ruleForPath(chosen)}/`).entries)
    const hidden = [`${chosen}/`, `${other}/`, `x/${chosen}/`].map((path) => rules.ignores(path))
    expect(hidden).toEqual([true, chosen === other, false])
  })
  fc.assert(property, SEEDED)
})
