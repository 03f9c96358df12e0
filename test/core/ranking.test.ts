import { describe, expect, it } from 'vitest'
import { BestOrder, listBest } from '../../src/core/ranking/best-order.ts'
import { Name } from '../../src/core/ranking/name.ts'
import { offerAll } from '../../src/core/ranking/order.ts'
import { Term } from '../../src/core/ranking/term.ts'
import { Work } from '../../src/core/ranking/work.ts'

const NO_HISTORY = { used: [], changed: [], commits: [] }

/** A path that ends in `/` is a folder, and one that starts with `~` is not the project's. */
const candidate = (text: string) => ({
  path: text.replace(/^~|\/$/g, ''),
  kind: text.endsWith('/') ? 'directory' : 'file',
  isOther: text.startsWith('~'),
})

function rank(text: string, paths: string[], { history = {}, isFuzzy = true } = {}) {
  const folders = text.split('/')
  const fragment = folders.pop()
  const typed = { folders: folders.length > 0 ? folders.filter((name) => name !== '.') : undefined, fragment }
  const order = new BestOrder(typed, { limit: 20, isFuzzy, work: Work.of({ ...NO_HISTORY, ...history }) })
  const rows = offerAll(order, paths.map(candidate))
  return rows.map((row) => paths.find((path) => candidate(path).path === row.path))
}

it.each([
  ['name, stem, separators', 'order_sync', ['order_sync', 'order_sync.py', 'OrderSync.py', 'order_sync_job.py']],
  ['prefix, later word, middle', 'bar', ['barrel.ts', 'InputBar.tsx', 'toolbars.ts']],
  ['a finished word first', 'cart', ['cart-api.ts', 'cartoons.ts']],
  ['the shorter name', 'inv', ['invoice.ts', 'inventory.ts']],
  ['initials that cover the name', 'mli', ['MessageListItem.ts', 'MapLoaderInputX.ts', 'MapOfLostIsles.ts']],
  ['word starts before an abbreviation', 'mesit', ['MessageItem.ts', 'MeasureIt.ts']],
  ['vowels drop before consonants', 'btn', ['baton.ts', 'bastion.ts']],
  ['a typo in a stem before one in a prefix', 'invioce', ['invoice.ts', 'invoiceList.ts']],
  ['the case as typed', 'Button', ['a/Button.ts', 'button.ts']],
  ['the accent as typed', 'résumé', ['a/résumé.md', 'resume.md']],
  ['a file, its folder, the rest of it', 'lint', ['lint/lint.go', 'lint/', 'lint/css.go']],
  ['source, then tests and settings', 'cart', ['a/b/cart.ts', '.vscode/cart.ts', 'a/tests/cart.ts']],
  ['sidecars last', 'hero', ['a/HeroController.cs', 'a/BigHero.cs', 'Hero.cs.meta']],
  ['a stem with part of its extension', 'cart.js', ['cart.js', 'a/cart.json', '~lib/cart.js', 'cart.js-old.txt']],
  ['a typed sidecar', 'hero.cs.meta', ['Hero.cs.meta', 'Hero.cs.metadata']],
  ['good matches, other, weak matches', 'cart', ['cartBadge.ts', 'myCart.ts', '~lib/cart.js']],
  ['other before swapped digits', 'chapter21', ['~dist/chapter21.md', 'chapter12.md']],
  ['other before weak matches', 'cart', ['~lib/cart.js', 'descartes.ts']],
  ['from the root, parent, top, higher', 'src/tax', ['src/tax.ts', 'a/src/tax.ts', 'src/b/tax.ts', 'a/src/b/tax.ts']],
  ['whole folders before partial ones', 'db/pool', ['a/db/pool.ts', 'a/dbms/pool.ts', 'a/my-db/pool.ts']],
  ['a component before its style sheet', 'button', ['ui/Button.tsx', 'ui/Button.css']],
  ['neighbouring folders first', 'a/b/x', ['r/r/a/b/x.ts', 'r/a/c/b/x.ts']],
  ['the root for ./', './index.ts', ['index.ts', 'a/index.ts']],
  ['words as one name, then in any order', 'cart index', ['cart-index.ts', 'cart/index.ts', 'cart/a/index.ts']],
  ['the shorter name, not the shorter path', 'inv', ['long/invoice.ts', 'a/inventory.ts']],
  ['a typo in the shorter name', 'invioce', ['long/invoices.ts', 'a/invoiceList.ts']],
  ['the first word as the name', 'cart shop', ['shop/cart.ts', 'cart/shop.ts']],
  ['a settings folder at any depth', 'cart', ['long/path/cart.ts', 'a/.b/cart.ts']],
  ['a test folder at the top', 'cart', ['sources/cart.ts', 'test/cart.ts']],
  ['a sidecar as any file, once it is typed', '.meta', ['a.meta', 'ab.metal']],
  ['a pattern as spelled, then without accents', '*sume.md', ['a/b/resume.md', 'résumé.md']],
  ['a pattern with accents, then the name without', 'résumé*', ['a/b/résumé.md', 'resume.md']],
  ['a pattern in the typed width, then the other', '*(2).md', ['a/说明(2).md', '说明（2）.md']],
  ['a pattern in the typed script, then the other', '用户/设计*', ['a/用户/设计书.md', '用戶/設計書.md']],
  ['a pattern in the typed kana, then the other', 'ガッ*', ['a/ガッコウ.md', 'がっこう.md']],
  ["a pattern's folder as spelled, then without accents", 'café/*.md', ['a/café/menu.md', 'cafe/menu.md']],
  ['a pattern by depth, then by length', '*.ts', ['long-name.ts', 'a/b.ts', 'a/bc.ts']],
  ['a separator as typed, in a later word too', '_test', ['cart_test.go', 'tests.go']],
  ['names that all lack a last separator as if it were not typed', 'pla-', ['Play.cs', 'PanelLoad_a3.bundle']],
  ['a name, the entry of its folder, a guess', 'dept.vue', ['a/dept.vue', 'b/dept/index.vue', 'deptTree.vue']],
  ['a slip in the stem before a chance abbreviation', 'Thems.vue', ['Themes.vue', 'ThemeSelectBox.vue']],
  ["a part of a name before a part of a folder's", 'Right.vue', ['a/RightPanel.vue', 'RightBar/index.vue']],
  ['a skipped word before a later one with an ending', 'issue.json', ['issueList.json', 'my-issuer.sig.json']],
  ['a prefix, the singular, word starts', 'tags', ['tagset.rb', 'tag.rb', 'tag_spec.rb']],
  ['the plural before a skipped word', 'StoryController', ['stories_controller.rb', 'story_image_controller.rb']],
  ['the typed name before the singular at the root', 'a/b/tags.rb', ['c/a/x/b/tags.rb', 'a/b/tag.rb']],
  ['a name with a middle ending before a typo', 'api.php', ['routes/api.base.php', 'app.php']],
  ['the header before the source that a typo would give', 'board.hpp', ['inc/board.h', 'board.cpp']],
  ['the other ending of a kind before a longer name', 'photo.jpg', ['photo.JPEG', 'photo2.jpg']],
  ['the other ending of a kind before a middle ending', 'config.yaml', ['config.yml', 'config.dev.yaml']],
  ['two letters as typed before the one for them', 'strasse', ['strasse.md', 'Straße.md', 'strassenbahn.md']],
  ['a ligature as its letters', 'oeuvre', ['Œuvre.md', 'oeuvres-list.md']],
  ['a dotless i as any', 'kirmizi', ['kırmızı.md', 'kirmizi-list.md']],
  ['kana as typed, and then the other kind', 'れぽーと', ['a/れぽーと.md', 'レポート.md']],
  ['a long dash as any separator', 'plan-b', ['plan–b.md', 'plan-beta.md']],
  ['the typed version before a longer one', 'qwen2/vllm', ['a/b/c/qwen2/vllm-notes.md', 'qwen2.5/vllm-notes.md']],
  ['a whole number before a longer one', 'issue-12', ['issue-12-crash-on-start.md', 'issue-123.md']],
  ['a number as typed, with zeros, and longer', 'day1', ['day1.py', 'a/day01.py', 'day001-intro.py', 'day10.py']],
  ['a number with zeros, in a folder', 'day1/main', ['day01/main.py', 'day10/main.py']],
  ['a number with zeros, among words', 'main day1', ['day01/main.py', 'day10/main.py']],
  ['a number with zeros, in a later word', '7', ['0007-use-postgres.md', 'adr-0007.md', '0017-queue.md']],
  ['a number with zeros, after a word start', 'lec1', ['lecture_01.pdf', 'lecture_10.pdf']],
  ['the start of a version before its scattered digits', '1.1', ['1.11.0.json', '1.2.12.json']],
  ['a date by its numbers, not its digits', '2024-1-12', ['a/2024年1月12日.md', '2024年11月2日.md']],
  ['a month before its digits in two numbers', '2024-11', ['2024.11.01.md', '2024.10.11.md']],
  ['zeros as typed at any length', '02-set', ['02-setup-of-the-build-server-on-linux.md', '2-setup.md']],
  ['a month before a day of that number', '2024年1月', ['2024.01.15.md', '2024.02.01.md']],
  ['the other ending of a name with several dots', '.lintrc.yml', ['.lintrc.yaml', '.lintrc.base.yml']],
  ['a count in Chinese before a longer one', '第1章', ['第一章 绪论.md', '第10章.md']],
  ['a count in digits before a longer one', '第十章', ['第10章 总结.md', '第十二章.md']],
  ['Latin before pinyin', 'she', ['shelf.md', '设计.md']],
  ['whole syllables before a halved one', 'shuzi', ['数字排序方法总结.md', '顺子.md']],
  ['a whole last syllable first', 'chaofan', ['炒饭的三种做法.md', '炒方便面.md']],
  ['a whole last syllable first, in a later word', 'chaofan', ['扬州炒饭.md', '炒方便面.md']],
  ['the usual reading before a rare one', 'jiqi', ['机器人的运动范围.md', '解器.md']],
  ['a rare reading of a whole name before a prefix', 'yinhang', ['银行.md', '引航员.md']],
  ['a whole title before a name that starts so', 'deploy', ['03-deploy.md', 'deploy-notes.md']],
  ['a name that starts so before a migration', 'order', ['OrderService.java', '002_order.sql']],
  ['a stem before a whole title', 'deploy', ['deploy.md', '03-deploy.md']],
  ['a whole Chinese title before a name that starts so', '安装', ['02安装.md', '安装包.md']],
  ['a whole title in pinyin before a name that starts so', 'anzhuang', ['02-安装.md', '安装包.md']],
  ['a name that starts so before a word with a digit', 'view', ['viewer.ts', '3view.ts']],
  ['a title after its number before a typo', 'puke', ['61. 扑克牌顺子.md', 'pure.md']],
  ['a title after its number before a later word', 'deploy', ['03-deployment-to-the-cloud.md', 'how-deploys-work.md']],
  ['a name before the same title after a number', 'intro', ['introduction.md', '01-introduction.md']],
  ['a page before its picture, by a part of their name', '牛蛙', ['尖叫牛蛙.html', '尖叫牛蛙.jpg']],
  ['sources, resources, translations', 'Email', ['EmailSharingService.cs', 'EmailUi.resx', 'EmailUi.de.resx']],
  ['resources before the code that is made from them', 'Res', ['ResUI.resx', 'ResUI.Designer.cs']],
  ['a Chinese README before another language', 'readme', ['README.zh-CN.md', 'README_ja.md']],
  ['an original before its translation', 'mess', ['a/messages-of-errors.md', 'messages_pt_BR.properties']],
  ['a translation whose language was typed', 'DebugForm de', ['DebugForm.de.resx', 'DebugForm.cs']],
])('orders %s', (_, text, paths) => {
  expect(rank(text, paths.toReversed())).toEqual(paths)
})

it.each([
  ['gerp', 'grep.ts'],
  ['sotre', 'store.ts'],
  ['mian', 'main.go'],
  ['amin', 'main.go'],
  ['onvoices', 'invoices.ts'],
  ['invoicce', 'invoice.ts'],
  ['invoise.ts', 'invoice.ts'],
  ['makefike', 'Makefile'],
  ['invio', 'invoices-list.ts'],
  ['设文计档', '设计文档.md'],
  ['gitwork', '.github/workflows.yml'],
  ['MsgItem', 'MessageItem.tsx'],
  ['ctrl', 'UserController.java'],
  ['2dcmrarg', '2dCameraRig.cs'],
  ['billrefgrid', 'billing/refunds/grid.tsx'],
  ['paywebhook', 'packages/payments/webhook.ts'],
  ['apiuserslist', 'app/api/users/list.ts'],
  ['commentsform', 'src/components/comments/form.tsx'],
  ['usersettings', 'users/settings.ts'],
  ['paymethod', 'payments/method.ts'],
  ['leetcodne 题解', 'Leetcode 题解.md'],
])('takes %s for %s, unless fuzzy matches are off', (text, path) => {
  expect([rank(text, [path]), rank(text, [path], { isFuzzy: false })]).toEqual([[path], []])
})

it.each([
  ['xhr', 'XMLHttpRequest.js'],
  ['gitignore', '.gitignore'],
  ['.ts', 'a.ts'],
  ['v2', 'apiV2.go'],
  ['文档', '设计文档.md'],
  ['設計', '设计.md'],
  ['sjwd', '設計文檔.md'],
  ['cz', '重装.md'],
  ['lodz', 'Łódź.md'],
  ['횡', '회의록.txt'],
  ['고', '과제.txt'],
  ['ガイド', 'ｶﾞｲﾄﾞ.md'],
  ['ervic/cart', 'services/cart.ts'],
  ['xian', "xi'an.md"],
  ['A?.*', 'ab.ts'],
  ['a?', 'ab'],
  ['src/*.ts', 'a/Src/b.ts'],
  ['src/**/b.*', 'src/b.ts'],
  ['src/**.ts', 'src/a/b.ts'],
  ['?.md', '한.md'],
  ['9f86d081', '00aa11bb22cc33dd9f86d081884c7d65'],
])('always takes %s for %s', (text, path) => {
  expect(rank(text, [path], { isFuzzy: false })).toEqual([path])
})

it.each([
  ['cat', 'cut.ts'],
  ['gain', 'main.go'],
  ['nvc', 'invoice.ts'],
  ['onvoice', 'invoices-list.ts'],
  ['billg', 'billing/grid.tsx'],
  ['设计', '涉及.md'],
  ['eji', '设计.md'],
  ['abd', 'a0b1c2d3e4f5a6b7c8d9e0f1'],
  ['b/a/x', 'a/b/x.ts'],
  ['cart tax', 'cart/index.ts'],
  ['*.ts', 'a.tsx'],
  ['???.md', '한.md'],
  ['src/*.ts', 'lib/a.ts'],
  ['src/*.ts', 'src/a/b.ts'],
  ['a?', 'abc'],
  ['er/cart', 'server/cart.ts'],
  ['cart er', 'server/cart.ts'],
  ['inxo', 'invoices-list.ts'],
  ['设计文当', '设计文档.md'],
  ['bgrid', 'billing/grid.tsx'],
  ['a/lint', 'b/lint/css.go'],
])('does not take %s for %s', (text, path) => {
  expect(rank(text, [path])).toEqual([])
})

it('cuts weak rows under a good one, and keeps them alone', () => {
  const paths = ['cart.ts', 'cart.tsx', '~dist/cart.ts']
  expect(rank('cart.ts', [...paths, 'descart.ts', 'my-cart-list.ts'])).toEqual(paths)
  expect(rank('cart', ['cart.ts', 'descartes.ts'])).toEqual(['cart.ts'])
  expect(rank('cart', ['descartes.ts'])).toEqual(['descartes.ts'])
})

it('aligns the longest text with a name of one letter, without trying every way', () => {
  const term = new Term(`${'a'.repeat(120)}b`, { abbreviations: true, typos: true })
  expect(term.score(Name.of(`${'aA_'.repeat(84)}b.x`), 1)).toBeGreaterThan(0)
  expect(term.score(Name.of(`${'a'.repeat(250)}b.x`), 1)).toBeGreaterThan(0)
})

describe('current work', () => {
  const paths = ['a/list.go', 'b/list.go', 'c/list.go', 'd/list.go', 'e/list.go', 'f/list.go']

  it('goes by the conversation, then changes, then commits', () => {
    const commits = ['c/list.go', 'b/list.go'].map((path, age) => ({ age, paths: [path] }))
    const history = { used: ['f/list.go', 'e/list.go'], changed: ['d/list.go'], commits }
    expect(rank('list', paths, { history })).toEqual(paths.toReversed())
  })

  it.each(['used', 'changed'])('puts the latest of what was %s first', (kind) => {
    const between = Array.from({ length: 15 }, (_, n) => `x/${n}`)
    const history = { [kind]: ['f/list.go', ...between, 'e/list.go'] }
    expect(rank('list', paths, { history }).slice(0, 2)).toEqual(['f/list.go', 'e/list.go'])
  })

  it('weighs one of very many changes less than a commit of its own', () => {
    const changed = ['a/list.go', ...Array.from({ length: 499 }, (_, n) => `x/${n}`)]
    const history = { changed, commits: [{ age: 0, paths: ['f/list.go'] }] }
    expect(rank('list', paths, { history }).slice(0, 2)).toEqual(['f/list.go', 'a/list.go'])
  })

  it('weighs a commit by its place and its size', () => {
    const many = Array.from({ length: 50 }, (_, n) => `x/${n}`)
    const commits = [
      { age: 0, paths: ['a/list.go', ...many] },
      { age: 1, paths: ['c/list.go'] },
      { age: 9, paths: ['b/list.go'] },
    ]
    expect(rank('list', paths, { history: { commits } }).slice(0, 3)).toEqual(['c/list.go', 'b/list.go', 'a/list.go'])
  })

  it.each([
    ['tax', 'deep/er/tests/Tax.ts', 'tax-a.ts'],
    ['src/tax.ts', 'src/tax.ts', 'a/src/tax.ts'],
    ['__in', 'a/__init__.py', 'b/info.py'],
    ['__int__', 'a/__init__.py', 'b/init.py'],
    ['use-', 'a/use-plugin.ts', 'b/user.ts'],
  ])('never beats a plainly better match of %s', (text, better, worked) => {
    const commits = Array.from({ length: 500 }, (_, age) => ({ age, paths: [worked] }))
    expect(rank(text, [worked, better], { history: { used: [worked], changed: [worked], commits } })[0]).toBe(better)
  })

  it('puts the folder that holds it before its namesakes, and still after a file of that name', () => {
    const history = { used: Array.from({ length: 200 }, (_, n) => `c/d/list/deep/${n}.go`) }
    const rows = ['a/b/list.go', 'c/d/list/', 'a/list/']
    expect(rank('list', rows.toReversed(), { history })).toEqual(rows)
  })

  it('keeps every file of a folder', () => {
    const changed = ['src/a.ts', 'src/b.ts']
    expect(Work.of({ ...NO_HISTORY, changed }).paths()).toEqual(changed)
  })

  it('offers the latest commit before files that change often, and no lock file', () => {
    const often = Array.from({ length: 50 }, (_, at) => ({ age: at + 1, paths: ['package.json', 'ui/pnpm-lock.yaml'] }))
    const commits = [{ age: 0, paths: ['a.ts', 'block.ts', 'go.sum'] }, ...often]
    const work = Work.of({
      used: ['yarn.lock'],
      changed: ['Cargo.lock', 'gradle.lockfile', 'ios/Package.resolved'],
      commits,
    })
    expect(work.current).toEqual(['yarn.lock', 'a.ts', 'block.ts', 'package.json'])
  })

  it('takes litter for no work, though it is tracked', () => {
    const commits = [{ age: 0, paths: ['.idea/workspace.xml', 'docs/~$预算.xlsx', 'Samples~/a.cs'] }]
    const changed = ['src/.DS_Store', '.~lock.预算.xlsx#', 'a.o', 'Objects/a.d', '预算.xlsx', 'source/a.d']
    expect(Work.of({ used: [], changed, commits }).current).toEqual(['预算.xlsx', 'source/a.d', 'Samples~/a.cs'])
  })

  it("takes a notebook's checkpoint for no work", () => {
    const paths = ['plot.ipynb', '.ipynb_checkpoints/plot-checkpoint.ipynb']
    expect(rank('plo', paths, { history: { changed: [paths[1]] } })).toEqual(paths)
  })

  it.each(['pulldown.js', 'pull-dwon-list.js', 'pull js'])('takes the end of %j for no start of .json', (text) => {
    const [js, json, jsx] = ['js', 'json', 'jsx'].map((ending) => `pull-down-list.${ending}`)
    const first = (other) =>
      rank(text, [js, other], { history: { commits: [{ age: 20, paths: [other, 'a', 'b'] }] } })[0]
    expect([first(json), first(jsx)]).toEqual([js, jsx])
  })

  it('puts a name that starts with a dot before any ending', () => {
    const history = { ...NO_HISTORY, changed: ['help.go', 'a.spec.ts'] }
    const paths = ['help.go', 'a.spec.ts', '.github/']
    expect([rank('.', paths, { history })[0], rank('.g', paths, { history })[0]]).toEqual(['.github/', '.github/'])
  })

  it('is current only while it is recent', () => {
    const commits = [
      { age: 0, paths: ['new.ts'] },
      { age: 200, paths: ['old.ts'] },
    ]
    expect(Work.of({ used: ['a/used.ts'], changed: ['changed.ts'], commits }).current).toEqual([
      'a/used.ts',
      'changed.ts',
      'new.ts',
    ])
  })
})

it("lists folders, files, sidecars, then what is not the project's, and no dot name", () => {
  const paths = ['y/', 'z/', 'worked.ts', 'a.ts', 'b.ts', 'a.ts.map', '~dist/', '~a.log']
  const work = Work.of({ ...NO_HISTORY, changed: ['worked.ts', 'z/a.ts'] })
  const rows = listBest([...paths, '.env'].toReversed().map(candidate), { limit: 20, isFuzzy: true, work })
  expect(rows.map(({ path }) => path)).toEqual(paths.map((path) => candidate(path).path))
})

it('lists a folder by name, with no history, and hides dot names below the root too', () => {
  const rows = listBest(['src/b.ts', 'src/.env', 'src/apple.ts'].map(candidate), { limit: 20, isFuzzy: true })
  expect(rows.map(({ path }) => path)).toEqual(['src/apple.ts', 'src/b.ts'])
})

it('weighs the last edit over the one before it, though that file has been in many commits', () => {
  const commits = Array.from({ length: 20 }, (_, age) => ({ age: age + 30, paths: ['a/props.ts'] }))
  const work = Work.of({ used: [], changed: ['b/props.ts', 'a/props.ts'], commits })
  expect(work.gainOf('b/props.ts')).toBeGreaterThan(work.gainOf('a/props.ts'))
})

it("weighs a conversation's last three uses over the last edit", () => {
  const work = Work.of({ used: ['x.ts', 'y.ts', 'a/props.ts'], changed: ['b/props.ts'], commits: [] })
  expect(work.gainOf('a/props.ts')).toBeGreaterThan(work.gainOf('b/props.ts'))
})

it.each([
  ['001.jpg', 'a/001.jpg', '1.jpg'],
  ['day1', 'a/day1.py', 'day01.py'],
])('puts a whole name %s before its other numerals, whatever the work', (text, path, other) => {
  expect(rank(text, [other, path], { history: { used: [other] } })).toEqual([path, other])
})

it('puts a form before its resources, though a commit has only those', () => {
  const commits = [{ age: 40, paths: ['Form.resx', ...'abcdefgh'] }]
  expect(rank('Form', ['Form.resx', 'Form.cs'], { history: { commits } })).toEqual(['Form.cs', 'Form.resx'])
})
