// Which of two paths goes first, when both match.
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { commit, commitAll } from '../disk/support.ts'
import { git } from '../support/cases.ts'
import { eventually } from '../support/dsh.ts'
import { writeFiles } from '../support/tree.ts'
import { searchIn } from './search-under-test.ts'

it.each([
  ['bin/deploy', 'bin/deploy.sh'],
  ['./Dockerfile', 'Dockerfile.dev'],
  ['a/order_sync.py', 'a/order-sync.py'],
])('puts the file whose whole path is %j before %s, though that is being worked on', async (text, other) => {
  const path = text.replace('./', '')
  const { at, found, root, search } = searchIn([path, other])
  await found({})
  await search.noteUse(root, other)
  expect([await at(text), await at(join(root, path))]).toEqual([
    [path, other],
    [path, other],
  ])
})

it.each([
  ['cart_total_i', 'cart_total_item.rb', 'cart_total.rb'],
  ['pages.revision', 'pages/revision.blade.php', 'pages/revisions.blade.php'],
  ['pages/edit', 'pages/edit.html.erb', 'pages/editor.html.erb'],
])('puts first for %j the file %s, though %s has just been used', async (text, path, other) => {
  const { at, found, root, search } = searchIn([path, other])
  await found({})
  await search.noteUse(root, other)
  expect(await at(text)).toEqual([path, other])
})

it('lists a folder by the numbers in its names', async () => {
  const names = ['01-a', '2-b', '10-c', 'V2__a.sql', 'V10__b.sql', 'v1.9', 'v1.10', 'v1x', '第2章.md', '第10章.md']
  const paths = names.map((name) => `db/${name}`)
  const { at, found } = searchIn(paths)
  await found({})
  expect(await at('db/')).toEqual(paths)
})

it.each([
  ['yinhang', '银行对账单.xlsx', '印章.png'],
  ['kuaiji', '会计凭证.xlsx', '快递.xlsx'],
  ['wengjian', '文件传输.md', '必读文件.md'],
  ['creus', '20240305123456789012_create_users.sql', 'a.md'],
  ['SysError', 'web/api/sysError.js', 'sys_error.go'],
  ['search', 'docs/usage/search.md', 'docs/search.mp4'],
  ['bookcontr', 'app/a/b/c/d/e/f/BookController.php', 'BookshelfController.php'],
  ['SwipeCell.readme', 'swipe-cell/README.md', 'swipe-cell.ts'],
  ['comment', 'app/Models/Comment.php', 'views/comment.blade.php'],
  ['State<HomePage>', 'lib/home_page.dart', 'state.rs'],
  ['lock', 'deadlock.go', 'look.test.js'],
  ['Поиск и', 'Поиск и теги.md', 'Поиск.md'],
  ['notes.md', '📝notes.md', 'release-notes.md'],
  ['重要', '★重要.md', '重要事项说明书.md'],
  ['ромашкад', 'ООО «Ромашка» договор.docx', 'a.md'],
  ['テスト', 'APIテスト.md', 'コンテスト.md'],
  ['メモ AWS', 'AWSメモ.md', 'AWS.md'],
  ['주간 보', '주간업무보고서.hwp', '주간.hwp'],
  ['profiles/eidt', 'profiles/edit.html.erb', 'profiles/editor.rb'],
  ['profiles/eidt', 'profiles/edit.js.erb', 'profiles/editor.rb'],
  ['tcp udp can and use the same port', 'can-tcp-and-udp-use-the-same-port.md', 'tcp.md'],
])('puts first for %j the file %s, and not %s', async (text, path, other) => {
  const { at, found } = searchIn([path, other])
  await found({})
  expect((await at(text))[0]).toBe(path)
})

it('takes no other number for a typo', async () => {
  const { at, found } = searchIn(['qwen3/vllm.md', 'chapter13.md'])
  await found({})
  expect([await at('qwen2/vllm'), await at('chapter12'), await at('chapter31')]).toEqual([[], [], ['chapter13.md']])
})

it('puts a prefix before a slip in a short ending, though that file has changed', async () => {
  const { at, found, root, search } = searchIn(['src/auth.module.ts', 'auth.md'])
  await found({})
  await search.noteUse(root, 'auth.md')
  expect(await at('auth.mod')).toEqual(['src/auth.module.ts', 'auth.md'])
})

it('puts an ignored file that is named in full before its templates, and no such file of an ignored folder', async () => {
  const names = ['.env', '.env.example', 'db.yml', 'a/b/db.yml', 'app.json.sample', 'out/app.json']
  const { at, found, root } = searchIn(names)
  writeFiles(root, { '.gitignore': '.env\n/db.yml\nout\n' })
  await found({})
  expect(await at('.env')).toEqual(['.env', '.env.example'])
  expect(await at('db.yml')).toEqual(['a/b/db.yml', 'db.yml'])
  expect(await at('app.json')).toEqual(['app.json.sample', 'out/app.json'])
})

it('keeps an ignored dot file, named without its dot, between prefixes and names that only hold it', async () => {
  const { at, found, root } = searchIn(['.env', 'environment.ts', 'load-env-file.ts'])
  writeFiles(root, { '.gitignore': '.env' })
  await found({})
  expect(await at('env')).toEqual(['environment.ts', '.env', 'load-env-file.ts'])
})

it('puts an ignored folder that is named in full after prefixes, and before abbreviations', async () => {
  const { at, found } = searchIn(['dist/a.js', 'node_modules/pad/dist/a.js', 'src/distance.ts', 'src/digest.ts'])
  await found({})
  expect(await at('dist')).toEqual(['src/distance.ts', 'dist', 'src/digest.ts', 'node_modules/pad/dist'])
})

it.each(['llm/src/types.ts', 'llm/types', 'llm types'])(
  'takes %j for that package, and not its sibling',
  async (text) => {
    const { at, found } = searchIn(['p/llm/llm/src/types.ts', 'p/llm/a/src/types.ts'])
    await found({})
    expect((await at(text))[0]).toBe('p/llm/llm/src/types.ts')
  },
)

it.each(['src/shop/total', 'src/shop/total.t', 'src/shop/total.ts'])(
  'takes %j for that name in a deeper folder, and not for a weaker one in this',
  async (text) => {
    const { at, found } = searchIn(['src/shop/cart/total.ts', 'src/shop/totals.ts', 'src/shop/order_total.ts'])
    await found({})
    expect((await at(text))[0]).toBe('src/shop/cart/total.ts')
  },
)

it('puts the path that ends as typed before one that skips a folder and was just used', async () => {
  const { at, found, root, search } = searchIn(['p/ui/forms/input.ts', 'p/ui/old/forms/input.ts'])
  await found({})
  await search.noteUse(root, 'p/ui/old/forms/input.ts')
  expect((await at('ui/forms/input.ts'))[0]).toBe('p/ui/forms/input.ts')
})

it('puts a typo before an abbreviation that is mostly chance', async () => {
  const { at, found } = searchIn(['pr/create.go', 'pr/create_test.go'])
  await found({})
  expect((await at('pr craete.go'))[0]).toBe('pr/create.go')
})

it.each([
  ['Reviveasset', 'Revive.asset', '.meta'],
  ['server character cs', 'ServerCharacter.cs', '.meta'],
  ['date-picker-js', 'date-picker.js', '.map'],
  ['appminjs', 'app.min.js', '.map'],
])('puts the file that %j spells without its dot before its sidecar', async (text, file, ending) => {
  const { at, found } = searchIn([file, file + ending])
  await found({})
  expect((await at(text))[0]).toBe(file)
})

it.each([
  ['poerty.lock', 'poetry.lock', 'poetry/commands/lock.py'],
  ['App.veu', 'App.vue', 'app/infra/VersionUtils.java'],
  ['core.tet', 'src/core/text.ts', 'node_modules/a/core.test.js'],
  ['admin.rp', 'admin/rubygem_policy.rb', 'admin.report.md'],
  ['app.versions', 'app/infra/versions.py', 'app.version.ts'],
])('takes %j, which may be a name or a module, for %s and not %s', async (text, file, other) => {
  const { at, found } = searchIn([file, other])
  await found({})
  expect((await at(text))[0]).toBe(file)
})

it.each(['dashboard-layout', 'dashboard_layout.tsx', 'DashboardLayout'])(
  'lists the file that %j spells with its folder, beside a longer name',
  async (text) => {
    const files = ['ui/dashboard-layout-skeleton.tsx', 'app/dashboard/layout.tsx']
    const { at, found } = searchIn(files)
    await found({})
    expect(await at(text)).toEqual(files)
  },
)

it.each([
  ['teach', 'teach-you-how-to-prepare-for-the-interview-hand-in-hand.md'],
  ['mysql', 'MySQL三大日志与事务隔离级别详解.md'],
  ['czxt', '操作系统专题优化建议汇总.md'],
  ['javaduxiesuo', 'Java 锁详解：互斥锁、读写锁、自旋锁.md'],
])('keeps the long name that %j starts while its extension is typed', async (text, file) => {
  const { at, found } = searchIn([file])
  await found({})
  for (const ending of ['', '.', '.m', '.md']) expect(await at(text + ending), ending).toEqual([file])
})

it.each([
  ['song vue', 'ui/SongList.vue', 'app/Values/Song.php'],
  ['album ts', 'stores/albumStore.ts', 'tests/album.json'],
])('takes the extension in %j for no abbreviation', async (text, file, other) => {
  const { at, found } = searchIn([file, other])
  await found({})
  expect(await at(text)).toEqual([file])
})

it.each([
  ['md parser', 'markdown-parser.ts'],
  ['internal txt', 'internal/text'],
])('takes the extension in %j for one when it leads, or nothing else fits', async (text, file) => {
  const { at, found } = searchIn([file])
  await found({})
  expect(await at(text)).toEqual([file])
})

it.each([
  ['Shop.App/Program.cs', 'src/Shop.App/Program.cs', 'src/Shop.App.Server/Program.cs'],
  ['Shop/Program', 'src/Shop/Program.cs', 'src/Shop.Tests/Program.cs'],
  ['api/index.ts', 'packages/api/index.ts', 'packages/api-client/index.ts'],
  ['zh/guide/body.md', 'site/zh/docs/guide/body.md', 'site/zh-CN/docs/guide/body.md'],
])('takes the folders of %j whole, though one that starts so is worked on', async (text, file, other) => {
  const { at, found, root, search } = searchIn([file, other])
  await found({})
  await search.noteUse(root, other)
  expect(await at(text)).toEqual([file, other])
})

it.each([
  ['docs/en/guide.md', 'docs/de/guide.md'],
  ['docs/zh-CN/guide.md', 'docs/cs-CZ/guide.md'],
  ['docs/zh-Hans/guide.md', 'docs/zh-HK/guide.md'],
  ['app/Base.lproj/guide.md', 'app/ca.lproj/guide.md'],
  ['res/values-night/guide.xml', 'res/values-ja/guide.xml'],
])('puts %s before its translation %s, until that is worked on', async (file, other) => {
  const { at, found, root, search } = searchIn([file, other])
  await found({})
  expect(await at('guide')).toEqual([file, other])
  await search.noteUse(root, other)
  expect(await at('guide')).toEqual([other, file])
})

it("puts a typed folder's own file before a whole name far below it", async () => {
  const files = ['app/Skin2.cpp', 'app/tests/themes/old/dark/large/res/skin.xml']
  const { at, found } = searchIn(files)
  await found({})
  expect(await at('app/Skin')).toEqual(files)
})

it.each(['src/shop/cart', 'shop/cart'])("keeps an ignored stem under the project's prefix for %s", async (text) => {
  const { at, found } = searchIn({ 'src/shop/cart_item.c': '', 'src/shop/cart.tmp': '', '.gitignore': '*.tmp' })
  await found({})
  expect(await at(text)).toEqual(['src/shop/cart_item.c', 'src/shop/cart.tmp'])
})

it('keeps a whole name over a prefix that is worked on, in a folder that is typed in part', async () => {
  const { at, found, root, search } = searchIn(['src/components/cart.ts', 'src/components/cart-a.ts'])
  await found({})
  await search.noteUse(root, 'src/components/cart-a.ts')
  expect((await at('comp/cart'))[0]).toBe('src/components/cart.ts')
})

it.each([
  ['OrderProto', 'target/generated/java/OrderProto.java', 'target/OrderProto.class'],
  ['moc_main', 'build/gen/moc_main.cpp', 'build/moc_main.o'],
])(
  'puts the generated source of %s before what was compiled from it, though both are ignored',
  async (text, ...paths) => {
    const { at, found } = searchIn(paths)
    await found({})
    expect(await at(text)).toEqual(paths)
  },
)

it.each([
  ['core/__init__.py', 'shop/core/__init__.py', 'shop/core/http/__init__.py'],
  ['select/index.ts', 'ui/select/index.ts', 'ui/select/hooks/index.ts'],
  ['@/hooks', 'web/src/hooks', 'web/src/ui/Menu/hooks.ts'],
  ['input props', 'ui/input/props.ts', 'ui/input-number/props.ts'],
  ['form', 'ui/form.tsx', 'ui/form.md'],
  ['Menu', 'web/ui/Menu.vue', 'menu.go'],
  ['Menu.vue', 'web/ui/Menu.vue', 'menu.vue'],
])('gives %j to %s, though %s has been in more commits', async (text, path, other) => {
  const file = path.includes('.') ? path : `${path}/a.ts`
  const { at, found, root } = searchIn([file, other])
  commitAll(root)
  for (const [at, edited] of [file, other, other].entries()) {
    writeFiles(root, { [edited]: `${at}` })
    git(root, 'commit', '--quiet', '--all', '--message=edit')
  }
  await found({})
  await eventually(async () => expect((await at(''))[0]).toBe(other))
  expect((await at(text))[0]).toBe(path)
})

it.each([
  ['login', 'src/pug/pages/login.pug', 'dist/login.html'],
  ['cart.js', 'web/src/shop/cart.js', 'web/dist/cart.js'],
  ['theme', 'src/assets/scss/theme.scss', 'dist/theme.css'],
  ['slid', 'js/slider.js', 'js/slider.min.js'],
  ['order_s', 'proto/shop/v1/order_service.proto', 'gen/order_service.pb.go'],
  ['order_s', 'proto/shop/v1/order_service.proto', 'gen/order_service.pb.gw.go'],
  ['order', 'api/proto/orders.proto', 'orders_pb2_grpc.py'],
  ['order', 'api/proto/orders.proto', 'web/orders_pb.d.ts'],
  ['user_m', 'lib/user_model.dart', 'lib/user_model.freezed.dart'],
  ['route', 'src/app/router.ts', 'src/routeTree.gen.ts'],
  ['code', 'code_gen.go', 'internal/lang/code_set.go'],
  ['manifest', 'src/dist/manifest.rs', 'src/tools/pack/manifest.rs'],
  ['cart', 'redist/cart.js', 'src/shop/cart.js'],
])('gives %j to %s before %s: a committed build is no work, and follows its source', async (text, path, other) => {
  const { at, found, root } = searchIn([path, other])
  commitAll(root)
  commit(root, path, other)
  await found({})
  await eventually(async () => expect((await at(''))[0]).toBe(path))
  expect((await at(text)).slice(0, 2)).toEqual([path, other])
  expect((await at(other))[0]).toBe(other)
})

it.each([
  ['ui/theme.less', 'ui/theme.css'],
  ['ui/theme.scss', 'ui/theme.wxss'],
])('puts %s before %s, which is written just after it', async (source, built) => {
  const { at, found, root } = searchIn([source, built])
  commitAll(root)
  commit(root, source)
  commit(root, built)
  await found({})
  await eventually(async () => expect((await at(''))[0]).toBe(built))
  expect(await at('theme')).toEqual([source, built])
})

it('puts a committed build first once the conversation has used it', async () => {
  const { at, found, root, search } = searchIn(['src/cart.js', 'dist/cart.js'])
  commitAll(root)
  await found({})
  await search.noteUse(root, 'dist/cart.js')
  expect(await at('cart')).toEqual(['dist/cart.js', 'src/cart.js'])
})

it("offers a folder's entry file right after it, once its whole name is typed", async () => {
  const others = ['memo-editor-cache.test.ts', 'ui/MemoEditor/README.md', 'ui/MemoEditor/parts/index.tsx']
  const { at, found } = searchIn(['ui/MemoEditor/index.tsx', ...others])
  await found({})
  for (const text of ['MemoEditor', 'memoeditor', 'ui/memo_editor'])
    expect((await at(text)).slice(0, 2), text).toEqual(['ui/MemoEditor', 'ui/MemoEditor/index.tsx'])
  expect((await at('MemoEdit')).slice(0, 2).sort()).toEqual([others[0], 'ui/MemoEditor'])
})

it.each(['/', '\\'])('lists the top folder for a lone %s', async (text) => {
  const { at, found } = searchIn(['src/a.ts', 'b.md'])
  await found({})
  expect(await at(text)).toEqual(['src', 'b.md'])
})
