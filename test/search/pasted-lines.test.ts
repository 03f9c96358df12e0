// A whole line of output, a command or prose, with a file in it.
import { expect, it } from 'vitest'
import { searchIn } from './search-under-test.ts'

it('takes words that look like an import for words, when they find something', async () => {
  const { at, found } = searchIn(['useCart.ts', 'cart.ts', 'import/data.csv', 'data.csv'])
  await found({})
  const firsts = await Promise.all(
    ['use cart.ts', 'import data.csv', 'use crat'].map(async (text) => (await at(text))[0]),
  )
  expect(firsts).toEqual(['useCart.ts', 'import/data.csv', 'useCart.ts'])
})

it.each(['error: cannot open go.mod', 'TypeError: no go.mod here', '错误： 找不到 go.mod'])(
  'takes the name in %j, and not its first word',
  async (text) => {
    const { at, found } = searchIn(['error.ts', 'TypeError.ts', '错误.md', 'go.mod'])
    await found({})
    expect(await at(text)).toEqual(['go.mod'])
  },
)

it.each([
  '3:04:05 PM [vite] hmr update /src/repair.ts',
  '[2026-03-10 10:32:11,204] error in src/repair.ts',
  '10:5  error  unused  src/repair.ts',
  'TODO: mend repair.ts',
  'see: repair.ts',
])('takes no time or label of %j for a name', async (text) => {
  const { at, found } = searchIn(['src/repair.ts', 'vue-3.ts', '10.md', '2026-03-10.md', 'todo/a.md', 'seed.sql'])
  await found({})
  expect(await at(text)).toEqual(['src/repair.ts'])
})

it.each([
  ...[':L12-', ':L12-L20', ':12–20', ':12-20,30-40', ':12,15,19', ' line', '|12 col 5| oops'].map((at) => [
    `src/cart.ts${at}`,
    'src/cart.ts',
  ]),
  ...[
    '`src/cart.ts:12`.',
    '**`src/cart.ts`**',
    '│   ├── cart.ts',
    '1. cart.ts',
    'cat cart.ts',
    'cart.ts 12:5',
    'cart.ts?',
    '文件：cart.ts',
  ].map((text) => [text, 'src/cart.ts']),
  ...['Java泛型.md第3行', '请看Java泛型.md', '请看 Java泛型.md', 'Java范型.md'].map((text) => [
    text,
    'docs/Java泛型.md',
  ]),
  ...[
    '[ERROR] at shop.Till.add(Till.java:42)',
    'at shop.Till.add(Till.java:42) at java.lang.Thread.run(Thread.java:8)',
    'class Till',
  ].map((text) => [text, 'java/shop/Till.java']),
  ['python -m commands.publish', 'commands/publish.py'],
  ['pubilsh.p', 'commands/publish.py'],
  ['web/src/cart.ts:3', 'src/cart.ts'],
  ['old/MainActivity.kt', 'java/MainActivity.kt'],
  ['main_activity.xml', 'layout/activity_main.xml'],
  ['goods.css', 'pages/goods.wxss'],
  ['qwen3/fastpai', 'qwen3/01-Qwen3-FastApi-deploy.md'],
  ['MainActivity.start(intent)', 'java/MainActivity.kt'],
  ['dowlnoad', 'download_model.py'],
  ['SecretForm.ts', 'SecretForm.vue'],
  ['vue章节', '章节目录-vue.md'],
  ['2024/03/05/部暑说明', '2024/03/05/部署说明.md'],
  ['old/cart.ts', undefined],
  ['axios/src/cart.ts', undefined],
  ['node_modules/a/MainActivity.kt', undefined],
  ['请看/opt/other/MainActivity.kt', undefined],
  ['new cart', undefined],
  ['cart.add(item)', undefined],
  ['/opt/other/src/cart.ts', undefined],
])('takes %j for %s, and not for what is like it', async (text, path) => {
  const { at, found } = searchIn([
    ...['src/cart.ts', 'docs/Java泛型.md', 'java/shop/Till.java', 'commands/publish.py', 'publishing/publisher.py'],
    ...['java/MainActivity.kt', 'layout/activity_main.xml', 'pages/goods.js', 'pages/goods.wxss'],
    ...['download_model.py', 'x/model_download.py', 'SecretForm.vue', 'secret/form/index.ts'],
    ...['章节目录-vue.md', '2024/03/05/部署说明.md'],
    ...['qwen3/01-Qwen3-FastApi-deploy.md', 'qwen/01-FastApi.md'],
  ])
  await found({})
  expect((await at(text))[0]).toBe(path)
})

it.each([
  ['cat Makefile', 'Makefile'],
  ['cat ./Makefile', 'Makefile'],
  ['$ less LICENSE', 'LICENSE'],
  ['vim .gitignore', '.gitignore'],
  ['git diff go.mod', 'go.mod'],
  ['head go.mod', 'go.mod'],
  ['type .\\go.mod', 'go.mod'],
  ['git client.go', 'git/client.go'],
  ['open client', undefined],
  ['git reset HEAD', undefined],
])('takes the file that the command %j names, from the top folder', async (text, path) => {
  const names = ['Makefile', 'LICENSE', '.gitignore', 'go.mod', 'tools/go.mod', 'client.go', 'git/client.go', 'a/HEAD']
  const { at, found, root, search } = searchIn(names)
  await found({})
  await search.noteUse(root, 'tools/go.mod')
  expect((await at(text))[0]).toBe(path)
})

it.each([
  ['M\tAssets/Boot.cs', 'Assets/Boot.cs'],
  [' M release', 'release'],
  ['\trenamed:    old.txt -> gradlew', 'gradlew'],
  ['diff --git a/gradlew b/gradlew', 'gradlew'],
  [' build.gradle | 12 ++--', 'build.gradle'],
  [' ...ets/Boot.cs | 2 +-', 'Assets/Boot.cs'],
  ['12\t3\tbuild.gradle', 'build.gradle'],
  [' create mode 100755 gradlew', 'gradlew'],
  ['CONFLICT (content): Merge conflict in build.gradle', 'build.gradle'],
  ["warning: in the working copy of 'gradlew', LF will be replaced by CRLF the next time Git touches it", 'gradlew'],
  ['build.gradle:3:    id("x")', 'build.gradle'],
  ['build.gradle-3-    plugins', 'build.gradle'],
  ['res/dimens.xml:</resources>', 'res/dimens.xml'],
  ['sh: cannot run bin/setup here', 'bin/setup'],
  ['I added it to .gitignore today', '.gitignore'],
  ['https://github.com/o/r/blob/release/2.1/gradlew', 'gradlew'],
  ['/docs/树（性质、旋转）.md', 'docs/树（性质、旋转）.md'],
  ['/res/dimens。xml：４', 'res/dimens.xml'],
  ['api/v1/keys#show', 'api/v1/keys_controller.rb'],
  ['I18nTest > works() FAILED', 'I18nTest.java'],
  ['I18nTest.java has a bug in lib/shop', 'I18nTest.java'],
  ['Gemfile:3:in run', 'api/Gemfile'],
  ['cat Gemfile', 'api/Gemfile'],
  ['。。/res/dimens.xml', 'res/dimens.xml'],
  ['localhost：5173/docs/树（性质、旋转）.md', 'docs/树（性质、旋转）.md'],
  ['org.other.http.ActionId', undefined],
  ['   at Game.Play.Actions.ActionId..ctor(Int32 id)', 'Play/Action/ActionId.cs'],
  ['   at Game.Play.Actions.ActionId.Equals[T](T other)', 'Play/Action/ActionId.cs'],
  ['Shop.Cart.total/2', 'lib/shop/cart.ex'],
  ['alias Shop.Cart', 'lib/shop/cart.ex'],
  ['  12: shop::printer::stats::Stats::new', 'printer/src/stats.rs'],
  ['build/src/CMakeFiles/app.dir/gui/Dialog.cpp.o', 'src/gui/Dialog.cpp'],
])('reads the line %j for an odd name, or for the top folder beside a namesake in use', async (text, path) => {
  const { at, found, root, search } = searchIn([
    ...['Assets/Boot.cs', 'Assets/Boot.cs.meta', 'release', 'release.ps1', 'gradlew', 'gradlew.bat', '.gitignore'],
    ...['build.gradle', 'app/build.gradle', 'res/dimens.xml', 'bin/setup', 'docs/树（性质、旋转）.md', 'I18nTest.java'],
    ...['api/v1/keys_controller.rb', 'Gemfile.lock', 'api/Gemfile', 'Play/Action/ActionId.cs', 'lib/shop/cart.ex'],
    ...['printer/src/stats.rs', 'src/gui/Dialog.cpp'],
  ])
  await found({})
  await search.noteUse(root, 'app/build.gradle')
  expect((await at(text))[0]).toBe(path)
})

it.each([
  ['in cart.ts change items[item.id] please', 'cart.ts'],
  ['cart.ts里的items[item.id]', 'cart.ts'],
  ['why does cart.ts use std::vector', 'cart.ts'],
  ['see cart.ts for host=example.com', 'cart.ts'],
  ['update cart.ts with example.com/docs link', 'cart.ts'],
  ['Makefile: main.o', 'Makefile'],
  ['what does the Makefile build', 'Makefile'],
  ['from app.config import settings', 'app/config.py'],
])('finds the file that %j names, among code and prose', async (text, path) => {
  const { at, found } = searchIn([path, 'tests/app/config/settings.json'])
  await found({})
  expect((await at(text))[0]).toBe(path)
})

it.each([
  'import org.springframework.security.oauth2.jwt.Jwt;',
  'import org.junit.jupiter.api.Test;',
  'https://github.com/vuejs/core/blob/main/packages/vue/src/index.ts',
  'https://docs.example.com/en/rest/search/issues',
  'use std::{io, path::Path};',
])("offers nothing for another project's %j", async (text) => {
  const own = [
    'app/security/oauth2/A.java',
    'api/src/test/B.java',
    'ui/src/index.ts',
    'search/issues.go',
    'src/path.rs',
  ]
  const { at, found } = searchIn(own)
  await found({})
  expect(await at(text)).toEqual([])
})

it.each([
  ["import config from './config.js'", 'app/config.js'],
  ['error in src/cart.ts: cannot import from "./config.js"', 'src/cart.ts'],
  ['user.contorl', 'src/user/user.controller.ts'],
  ['report-error: Permission denied', 'bin/report-error'],
])('lets no guess take %j from %s', async (text, path) => {
  const others = ['config.yml', 'node_modules/a/config.ts', 'src/user.ts']
  const { at, found } = searchIn([
    ...others,
    'app/config.js',
    'src/cart.ts',
    'src/user/user.controller.ts',
    'bin/report-error',
  ])
  await found({})
  expect((await at(text))[0]).toBe(path)
})

it.each(['test: router.ex:12', 'test: router.ex', 'docs: `router.ex`', 'docs: router.ex'])(
  "finds the file in %j, though a folder has the name of the commit's label",
  async (text) => {
    const { at, found } = searchIn(['lib/router.ex', 'test/router_helper.exs', 'docs/guide.md'])
    await found({})
    expect((await at(text))[0]).toBe('lib/router.ex')
  },
)

it.each([
  ['Update spi.md', 'docs/spi.md'],
  ['- [扩展机制](./docs/spi.md)：概览', 'docs/spi.md'],
  ['For more, see [Linux & BSD](docs/spi.md#linux).', 'docs/spi.md'],
  ['docs: mend a typo in spi.md (#104)', 'docs/spi.md'],
  ['style(cart): indent spi.md', 'docs/spi.md'],
  ['fix(commands/show): sort the rows', 'commands/show.py'],
  ['- `LICENSE`', 'LICENSE'],
  ['`bin/setup`.', 'bin/setup'],
  ['**`SleepTimer`**:', 'java/SleepTimer.java'],
  ['Mend spi.md as [the terms](LICENSE) say', 'docs/spi.md'],
  ['`setup` is not defined in spi.md', 'docs/spi.md'],
  ['<file>icons/help.svg</file>', 'share/icons/help.svg'],
  ["icon = rootProject.file('share/icons/help.svg')", 'share/icons/help.svg'],
  ['{@link SleepTimer#start the timer}', 'java/SleepTimer.java'],
  ['{@link show}', 'commands/show.py'],
  ['commands.show.Show._render', 'commands/show.py'],
  ['`Phx.New.Generator`', 'lib/phx_new/generator.ex'],
])('finds the file that %j names, in a document or a commit', async (text, path) => {
  const { at, found } = searchIn([
    ...[
      'docs/spi.md',
      'stylecop.json',
      'fixtures/a',
      'commands/show.py',
      'LICENSE',
      'bin/setup',
      'share/icons/help.svg',
    ],
    ...['java/SleepTimer.java', 'java/SleepTimerLinkTest.java', 'lib/phx_new/generator.ex', 'lib/phx.new.ex'],
  ])
  await found({})
  expect((await at(text))[0]).toBe(path)
})

it.each([
  'handlers[type](event)',
  "title = $t('core.menu.empty.message')",
  'Use `*` to match any name',
  '{@link https://vuejs.org/guide}',
  '{@link Mono}',
  'Map.get/2',
  'self._password',
])('offers nothing for the code %j', async (text) => {
  const { at, found } = searchIn([
    'event/a',
    'core/Menu.java',
    'HttpSecurity.java',
    'monolith.md',
    'mapper.ex',
    'self/a',
  ])
  await found({})
  expect(await at(text)).toEqual([])
})

it("takes a name alone in git's status for the root's, whatever is being worked on", async () => {
  const { at, found, root, search } = searchIn(['build.gradle', 'app/build.gradle'])
  await found({})
  await search.noteUse(root, 'app/build.gradle')
  expect([(await at('build.gradle'))[0], (await at(' M build.gradle'))[0]]).toEqual([
    'app/build.gradle',
    'build.gradle',
  ])
})

it.each([
  ['/opt/app/main.py', 'main.py'],
  ['/opt/app/workspace/main.py', 'workspace/main.py'],
  ['/nowhere/workspace/workspace/main.py', 'workspace/main.py'],
  ['/workspace/main.py', 'workspace/main.py'],
])("takes as little of %j for another machine's folders as leaves a path", async (text, path) => {
  const { at, found, settings } = searchIn(['main.py', 'workspace/main.py'])
  await found({})
  expect((await at(text))[0]).toBe(path)
  settings.ranking = 'dsh'
  expect(await at(text)).toEqual([])
})

it.each([
  ["Cannot find module './components/Card'", 'src/components/Card.tsx'],
  ["Module not found: Can't resolve '@/components/Card'", 'src/components/Card.tsx'],
  ["vi.mock('@/components/Card')", 'src/components/Card.tsx'],
  ["ModuleNotFoundError: No module named 'shop.billing.invoice'", 'shop/billing/invoice.py'],
  ["import { cn } from '$lib/utils'", 'src/lib/utils.ts'],
  ['#lib/utils', 'src/lib/utils.ts'],
  ['res://scenes/player.gd:12', 'scenes/player.gd'],
  ['● Update(src\\lib\\utils.ts)', 'src/lib/utils.ts'],
  ['background: url(../img/logo.png);', 'img/logo.png'],
  ["Cannot find module './components/Car'", undefined],
  ["expected 'text/plain'", undefined],
])('finds what %j refers to, and nothing like it', async (text, path) => {
  const files = 'src/components/Card.tsx shop/billing/invoice.py src/lib/utils.ts scenes/player.gd img/logo.png'
  const { at, found } = searchIn([...files.split(' '), 'text/plainly.md'])
  await found({})
  expect(await at(text)).toEqual(path ? [path] : [])
})

it.each([
  ["wx.switchTab({ url: '/pages/cart/index' })", 'mini/pages/cart/index.js'],
  ["url: '/pages/cart/index?id=1',", 'mini/pages/cart/index.js'],
  ["Failed to load '/pages/cart': Cannot find module '@/pages/refund'", 'mini/pages/refund.js'],
  ['refund?id=1', 'mini/pages/refund.js'],
  ['refund.js? [sm]:12', 'mini/pages/refund.js'],
  ['at onLoad (http://127.0.0.1:52341/appservice/pages/refund.js:12:5)', 'mini/pages/refund.js'],
  ['weapp:///pages/refund.js:12:5', 'mini/pages/refund.js'],
  ['https://shop.dev/guide/queues#面试题', 'docs/guide/queues.md'],
  ['https://shop.dev/guide/queues/#面试题', 'docs/guide/queues.md'],
  ['MainForm.cs [Design]*', 'App/MainForm.cs'],
  ['##[error]App\\MainForm.cs(42,13): error CS1002: ; expected', 'App/MainForm.cs'],
  ['App.dll!App.MainForm.Parse(string text) Line 42', 'App/MainForm.cs'],
])('reads the address, tab or log line %j', async (text, path) => {
  const { at, found } = searchIn([
    ...['mini/pages/cart/index.js', 'mini/pages/refund.js', 'docs/guide/queues.md'],
    ...['App/MainForm.cs', 'App/MainFormParser.cs'],
  ])
  await found({})
  expect((await at(text))[0]).toBe(path)
})
