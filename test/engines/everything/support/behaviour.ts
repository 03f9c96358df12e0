// What the engine must do on every transport. The same checks run on the stand-in, and live on a real Everything.
import assert from 'node:assert/strict'
import type { CompletionRequest, EverythingEngine, FindRequest } from '../../../../src/core/engine.ts'
import type { Settings } from '../../../../src/core/settings.ts'
import { completion, excluding, finding, NEVER, plainMatches, plainRows, rowsOf } from './requests.ts'
import { ENTRIES } from './tree.ts'

export interface Subject {
  engine: EverythingEngine
  /** Holds the tree of tree.ts. */
  root: string
  configure(settings: Partial<Settings>): void
}

function at({ engine, root }: Subject, typed: string, more: Partial<CompletionRequest> = {}) {
  return rowsOf(engine, completion(root, typed, { subsequences: false, ...more }))
}

async function found({ engine, root }: Subject, typed: string, more: Partial<FindRequest> = {}) {
  const page = await engine.find(finding(root, typed, more), NEVER)
  return { ...page, paths: page.entries.map(({ path }) => path.slice(root.length + 1).replaceAll('\\', '/')) }
}

/** Each text gives these rows first, or no row at all. */
async function assertFinds(subject: Subject, table: [typed: string, rows: string[]][], more = {}) {
  for (const [typed, rows] of table) {
    assert.deepEqual((await at(subject, typed, more)).slice(0, rows.length || undefined), rows, typed)
  }
}

export const BEHAVIOUR: Record<string, (subject: Subject) => Promise<void>> = {
  'tells folders from files, an empty folder too': (subject) =>
    assertFinds(subject, [
      ['empty', ['empty/']],
      ['readme', ['README.md']],
    ]),

  'stays in the root, beside a sibling whose name starts the same': async (subject) => {
    await assertFinds(subject, [
      ['package', ['package.json']],
      ['sibling', []],
      ['proj', []],
      ['proj/src', []],
    ])
    assert.deepEqual((await found(subject, 'package')).paths, ['package.json'])
  },

  'finds Chinese names by their characters and by pinyin': (subject) =>
    assertFinds(subject, [
      ['部署', ['文档/部署说明.md']],
      ['bssm', ['文档/部署说明.md']],
      ['huiyi', ['文档/会议记录.md']],
      ['chongqingv2', ['文档/重庆v2.txt']],
      ['全角　空', ['文档/全角　空白.txt']],
    ]),

  'takes spaces and operator characters as text': (subject) =>
    assertFinds(subject, [
      ['my file', ['my docs/my file.txt', 'my docs/file my.txt']],
      ['R&D (x); !y', ['R&D (x); !y/']],
      ...['!bang', '#65', '--double', '%OS%', '[id].tsx', '^caret$', 'a,b', '{{x}}', '😀smile'].map(
        (name): [string, string[]] => [name, [`odd/${name}`]],
      ),
      ...['bang|colon', '<bang>', 'ext:ts', 'regex:^ind', '"bang"', 'x" | "', '\ud83d'].map(
        (typed): [string, string[]] => [typed, []],
      ),
    ]),

  'matches any case, Unicode form, accent, width and traditional character': (subject) =>
    assertFinds(subject, [
      ['cafe', ['odd/cafe.txt', 'odd/café.md', 'odd/cafe\u0301-nfd']],
      ['café.txt', ['odd/cafe.txt']],
      ['prufung', ['odd/pru\u0308fung']],
      ['보고서.txt', [`文档/${'보고서.txt'.normalize('NFD')}`]],
      ['οδοσ', ['odd/οδος', 'odd/ΟΔΟΣ2']],
      ['istan', ['odd/İstanbul']],
      ['𐐨', ['odd/𐐀x']],
      ['ривет', ['odd/Привет']],
      ['abc', ['odd/ＡＢＣ']],
      ['设计', ['ui/設計.md']],
    ]),

  'finds a stem with other separators, and the starts of words': (subject) =>
    assertFinds(subject, [
      ...['OrderSync', 'order_sync', 'order sync', 'ordsy'].map((typed) => [typed, ['ui/order-sync.ts']]),
      ['InpBar', ['ui/ChatInputBar.tsx']],
      ['mli', ['ui/MessageListItem.tsx']],
      ['app', ['ui/_app.tsx']],
    ]),

  'reads folders by segment, words in any order and wildcards': (subject) =>
    assertFinds(subject, [
      ['cart/index.ts', ['src/cart/index.ts']],
      ['src/deep', ['src/cart/index/deep.ts']],
      ['index auth', ['src/auth/index.ts']],
      ['auth', ['src/auth/', 'src/auth/index.ts']],
      ['wendang/huiyi', ['文档/会议记录.md']],
      ['huiyi wendang', ['文档/会议记录.md']],
      ['auth/', ['src/auth/index.ts']],
      ['wendang/', ['文档/보고서.md']],
      ['*.cs', ['src/PlayButton.cs', 'Library/sub/PlayButton.cs']],
      ['sub/p*.c?', ['Library/sub/PlayButton.cs']],
      ['src/**/deep.ts', ['src/cart/index/deep.ts']],
      ['auth/*', ['src/auth/index.ts']],
    ]),

  'guesses at abbreviations and typos, unless they are off': async (subject) => {
    const table = [
      ['MsgItem', ['ui/MessageListItem.tsx']],
      ...['sotre', 'tsore', 'stire', 'stoore'].map((typed) => [typed, ['ui/store.ts']]),
      ['authindex', ['src/auth/index.ts']],
    ]
    await assertFinds(subject, table, { subsequences: true })
    await assertFinds(
      subject,
      table.map(([typed]) => [typed, []]),
    )
  },

  "gives DSH's first rows, for its subsequences and partial paths too": async (subject) => {
    subject.configure({ maxCandidates: 5 })
    for (const typed of ['config', 'index', 'onfig', 'art/ind', 'srcplybtn', 'index auth', 'bssm', '*.ts']) {
      const request = completion(subject.root, typed, { order: 'dsh', limit: 3 })
      assert.deepEqual(await rowsOf(subject.engine, request), plainRows(ENTRIES, request), typed)
    }
  },

  'answers no match with nothing, and a find says that Everything can lag': async (subject) => {
    assert.deepEqual(await at(subject, 'zzqxj', { subsequences: true }), [])
    const { total, caveats } = await found(subject, 'zzqxj')
    assert.equal(total, 0)
    assert.match(caveats.join(), /lag a just-written file/)
  },

  'rejects a cancelled search, and answers the next': async (subject) => {
    const controller = new AbortController()
    const cancelled = subject.engine.complete(completion(subject.root, 'shot'), controller.signal)
    setImmediate(() => controller.abort(new Error('superseded')))
    await assert.rejects(cancelled, /superseded/)
    assert.deepEqual(await at(subject, 'reindex'), ['src/reindex.ts'])
  },

  'excludes whole names below the root, in @ and in the total of a find': async (subject) => {
    const exclusions = excluding({
      prunedFolders: ['library', 'Temp?', 'a+b', 'proj'],
      prunedFiles: ['*.META', 'index.ts'],
      filteredFolders: ['gen'],
    })
    assert.deepEqual(await at(subject, 'libr', { exclusions }), ['Library.txt', 'LibraryBeta/', 'LibraryBeta/beta.txt'])
    assert.deepEqual(await at(subject, 'playb', { exclusions }), ['src/PlayButton.cs'])
    assert.deepEqual(await at(subject, 'shot', { exclusions }), [])
    const request = finding(subject.root, '', { exclusions })
    const all = await found(subject, '', request)
    const wanted = plainMatches(ENTRIES, request).map(({ path }) => path)
    assert.deepEqual(all.paths.toSorted(), wanted.toSorted())
    assert.equal(all.total, wanted.length)
  },

  'applies to the rows the exclusions that no command line has room for': async (subject) => {
    const long = Array.from({ length: 255 }, (_, index) => `${'é'.repeat(40)}${index}`)
    const exclusions = excluding({ prunedFolders: [...long, 'Library'], prunedFiles: [...long, 'play*.m?ta'] })
    assert.deepEqual(await at(subject, 'playb', { exclusions }), ['src/PlayButton.cs'])
    const { paths, total } = await found(subject, 'playb', { exclusions })
    assert.deepEqual({ paths, total }, { paths: ['src/PlayButton.cs'], total: 1 })
  },

  'gives the best rows though they sort past a small page': async (subject) => {
    subject.configure({ maxCandidates: 8 })
    for (const typed of ['config', 'onfig', 'index', 'index.ts', 'ind', 'co', 'd9']) {
      const request = completion(subject.root, typed, { subsequences: false, limit: 3 })
      assert.deepEqual(await rowsOf(subject.engine, request), plainRows(ENTRIES, request), typed)
    }
  },

  "keeps a find's pattern to its segments": async (subject) => {
    const paths = async (typed: string) => (await found(subject, typed, { reading: 'loose' })).paths.sort()
    assert.deepEqual(await paths('src/*index.ts'), ['src/index.ts', 'src/reindex.ts'])
    assert.deepEqual(await paths('rc/*.ts'), [])
    assert.deepEqual(await paths('src/*/index.ts'), ['src/auth/index.ts', 'src/cart/index.ts'])
    assert.deepEqual(await paths('src/**/d*.ts'), ['src/cart/index/deep.ts'])
  },

  'lists exact names, then prefixes, then the rest, in pages that neither repeat nor skip': async (subject) => {
    const whole = await found(subject, 'config', { kind: 'file' })
    assert.deepEqual(whole.paths.slice(0, 3), ['src/a/z/config', 'src/config.ts', 'gen/a000-config.js'])
    assert.equal(whole.total, 42)
    const pages = []
    for (const offset of [0, 20, 40]) pages.push(await found(subject, 'config', { kind: 'file', offset, limit: 20 }))
    assert.deepEqual(
      pages.flatMap(({ paths }) => paths),
      whole.paths,
    )
  },

  'finds on every drive when no folder is given': async ({ engine, root }) => {
    const { entries } = await engine.find(finding(undefined, 'chongqingv2', { reading: 'loose' }), NEVER)
    assert.ok(entries.some(({ path }) => path.endsWith('\\proj\\文档\\重庆v2.txt') && path[0] === root[0]))
  },

  'leaves out a folder by its path, in any case, with its own row': async ({ engine, root }) => {
    const totalOf = async (...prunedPaths) => (await engine.weigh(root, excluding({ prunedPaths }), NEVER)).total
    const inside = (top) => ENTRIES.filter(({ path }) => `${path}/`.startsWith(`${top}/`)).length
    const hidden = inside('gen') + inside('文档') + inside('R&D (x); !y')
    const paths = ['GEN', '文档', 'R&D (x); !y', 'README.md', 'my']
    const absent = Array.from({ length: 40 }, (_, at) => `absent/${at}`)
    for (const all of [paths, [...absent, ...paths]]) assert.equal(await totalOf(...all), (await totalOf()) - hidden)
  },

  'weighs the top-level folders without the pruned ones': async ({ engine, root }) => {
    const exclusions = excluding({ prunedFolders: ['node_modules'] })
    const { total, folders } = await engine.weigh(root, exclusions, NEVER)
    assert.equal(total, plainMatches(ENTRIES, finding(root, '', { exclusions })).length)
    assert.deepEqual(folders[0], { name: 'gen', entries: 101 })
    assert.ok(!folders.some(({ name }) => name === 'node_modules' || name === '.git'))
  },
}
