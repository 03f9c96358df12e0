import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { createFileSearch } from '../../src/search/index.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { searchIn } from './search-under-test.ts'

const FILES = [
  ...['src/shop/tax.ts', 'test/shop/tax.ts', 'tax.ts', 'lib/src/shop/tax.ts', 'py/shop/billing/invoice.py'],
  ...[
    'src/main/java/com/acme/Order.java',
    'rs/net/socket.rs',
    'docs/release notes.md',
    'docs/设计.md',
    'docs/部署说明.md',
  ],
  ...[
    'app/(shop)/[id]/page.tsx',
    'app/page.tsx',
    'a/util.c',
    'util.c',
    'docs/a%20b.md',
    'docs/a b.md',
    'x/jquery.min.js',
  ],
  ...['jquery/min/js.txt', 'notes/甲、乙.md', 'notes/甲/乙.md', 'C#/intro.md', 'log (1).txt', 'log.txt'],
  ...['旧版a/util.c', 'dingdan/list.vue', 'docs/上线时间.md', '事件.md', 'adr/0007-queue.md'],
  ...['Llama3_1/a.md', 'llama3/01-intro.md'],
]
const search = createFileSearch({ settings: () => ({ engine: 'embedded' }) })
let root: string

beforeAll(async () => {
  root = makeTree(FILES)
  await search.find(root, {})
})
afterAll(() => search.dispose())

const first = async (text: string) => (await search.complete(root, text.replace('ROOT', root)))[0]?.path

it.each([
  'src/shop/tax.ts(12,5): error TS2304: no such name',
  'src/shop/tax.ts(12)',
  'src/shop/tax.ts:12:5 - error TS2304',
  'src/shop/tax.ts: line 4: oops',
  'src/shop/tax.ts-41-  context',
  'src/shop/tax.ts#rounding',
  '    at total (ROOT/src/shop/tax.ts:42:7)',
  'at ROOT/src/shop/tax.ts:42:7',
  '(file://ROOT/src/shop/tax.ts:42:7)',
  'File "ROOT/src/shop/tax.ts", line 3, in <module>',
  '"src/shop/tax.ts", line 3',
  '--> src/shop/tax.ts:4:9',
  '+++ b/src/shop/tax.ts',
  'i/src/shop/tax.ts',
  'modified:   src/shop/tax.ts',
  '[the tax](src/shop/tax.ts#L4)',
  "['src/shop/tax.ts'];",
  '<src/shop/tax.ts>',
  '「src/shop/tax.ts」',
  '(src/shop/tax.ts',
  'src/shop/tax.ts).',
  'src/shop/tax.ts。',
  'src\\\\shop\\\\tax.ts',
  'src%2Fshop%2Ftax.ts',
  'ｓｒｃ／ｓｈｏｐ／ｔａｘ．ｔｓ：４２',
  'src、shop、tax。ts：42',
  '/src/shop/tax.ts:42',
  'workspace/src/shop/tax.ts',
  'ROOT/test/../src/shop/tax.ts',
  '..\\..\\src\\shop\\tax',
  '@/src/shop/tax',
  './src/shop/tax.js',
  'https://example.com/me/shop/blob/main/src/shop/tax.ts#L4-L9',
  'http://localhost:5173/src/shop/tax.ts?t=1712:4:9',
  'webpack:///./src/shop/tax.ts',
  'webpack://shop/./src/shop/tax.ts',
  '@src/shop/tax.ts',
  ' FAIL  src/shop/tax.ts > rates > rounds half up',
  'FAILED src/shop/tax.ts::test_zero - AssertionError',
  '[ERROR] ROOT/src/shop/tax.ts:[12,5] cannot find symbol',
  'e: file://ROOT/src/shop/tax.ts:3:9 Unresolved reference',
  'log: cannot read src/shop/tax.ts',
  'src/shop/tax.ts: cannot find ./rates.ts',
  '[3/9] compiling src/shop/tax.ts',
  'R  old/levy.ts -> src/shop/tax.ts',
  '文件：src/shop/tax.ts',
  'Parse error in ROOT/src/shop/tax.ts on line 12',
  'Tax.Round () (at src/shop/tax.ts:12)',
  "from ROOT/src/shop/tax.ts:3:in 'run'",
  'At ROOT\\src\\shop\\tax.ts:3 char:9',
  'diff --git a/src/shop/tax.ts b/src/shop/tax.ts',
  ' M src/shop/tax.ts',
  '?? src/shop/tax.ts',
  "import { rate } from '@/src/shop/tax'",
  '} from "../../src/shop/tax.js";',
  "const tax = require('./src/shop/tax')",
  "await import('./src/shop/tax')",
  '#include <src/shop/tax.ts>',
  'github.com/me/store/src/shop/tax',
  'import tax "gitee.com/me/store/v2/src/shop/tax"',
  'src/shop/tax.ts:total',
  'src/shop/tax.ts?vue&type=script',
  '见 src/shop/tax.ts，第三行',
  '请看src/shop/tax.ts',
  'src/shop/tax.ts的第三行',
  '请修改src\\shop\\tax.ts里的税率。',
  '税率（src/shop/tax.ts）算错了',
  '问题在「./src/shop/tax.ts」第3行',
  '报错的是ROOT/src/shop/tax.ts:42',
  '\u202aROOT/src/shop/tax.ts',
  '"\u202aROOT/src/shop/tax.ts\u202c"',
  '\x1b[96msrc/shop/tax.ts\x1b[0m:\x1b[93m12\x1b[0m',
  '1>src\\shop\\tax.ts(12,5): error CS1002: ; expected',
  '12>ROOT/src/shop/tax.ts(12,5): error',
  '\tboth modified:   src/shop/tax.ts',
  'src/{levy.ts => shop/tax.ts}',
  ' src/{old => shop}/tax.ts | 4 ++--',
  'src/…/shop/tax.ts',
  'src › shop › tax.ts',
  'tax.ts — src/shop',
  '$PWD/src/shop/tax.ts',
  '%CD%\\src\\shop\\tax.ts',
  '<rootDir>/src/shop/tax.ts',
  'HEAD~2:src/shop/tax.ts',
  'https://example.com/me/shop/blame/main/src/shop/tax.ts',
  'src/shop/tax.mjs',
  "import { rate } from './src/shop/tax.mjs'",
  'src/shop/tax.ts (line 12)',
  'src/shop/tax.ts L12',
  '╭─[src/shop/tax.ts:12:5]',
  '::error file=src/shop/tax.ts,line=3::no rate',
  'R100\told/levy.ts\tsrc/shop/tax.ts',
  'origin/main:src/shop/tax.ts',
  "require_relative '../src/shop/tax'",
  'total@http://localhost:5173/src/shop/tax.ts:42:7',
  'http://localhost:5173/@fs/ROOT/src/shop/tax.ts',
  'vscode://file/ROOT/src/shop/tax.ts:3',
  'webpack-internal:///(app)/./src/shop/tax.ts',
  'github.com/me/store/blob/main/src/shop/tax.ts',
  'https://github.com/me/store/blob/fix/rates/src/shop/tax.ts',
  'ok  \tgithub.com/me/store/src/shop/tax\t0.4s',
  '# go.example.org/store/src/shop/tax',
  'at Shop.Tax.Round() in /_/src/shop/tax.ts:line 64',
  '/home/runner/work/workspace/workspace/src/shop/tax.ts:42:7',
  'D:\\a\\workspace\\workspace\\src\\shop\\tax.ts(12,5): error CS1002',
  '"C:\\Users\\李雷\\Workspace\\src\\shop\\tax.ts"',
  '\\\\wsl$\\Ubuntu\\home\\li\\workspace\\src\\shop\\tax.ts',
  '    at total (/usr/src/app/src/shop/tax.ts:42:7)',
  'File "/var/task/src/shop/tax.ts", line 3, in <module>',
  'Parse error in /var/www/html/src/shop/tax.ts on line 12',
  'TypeError: no rate\r\n    at total (ROOT/src/shop/tax.ts:42:7)\r\n    at run (ROOT/tax.ts:1:1)',
])('reads %j', async (text) => {
  expect(await first(text)).toBe('src/shop/tax.ts')
})

it.each([
  ['ROOT/tax.ts', 'tax.ts'],
  ['shop.billing.invoice.total', 'py/shop/billing/invoice.py'],
  ['..billing.invoice', 'py/shop/billing/invoice.py'],
  ['com.acme.Order', 'src/main/java/com/acme/Order.java'],
  ['from shop.billing.invoice import total, rate', 'py/shop/billing/invoice.py'],
  ['from .invoice import total', 'py/shop/billing/invoice.py'],
  ['import shop.billing.invoice as bills', 'py/shop/billing/invoice.py'],
  ['shop.billing.invoice:main', 'py/shop/billing/invoice.py'],
  ['import com.acme.Order;', 'src/main/java/com/acme/Order.java'],
  ['import static com.acme.Order.total;', 'src/main/java/com/acme/Order.java'],
  ['com.acme.Order#total(int)', 'src/main/java/com/acme/Order.java'],
  ['Order$Line', 'src/main/java/com/acme/Order.java'],
  ['pub use crate::net::socket::{self, Open};', 'rs/net/socket.rs'],
  ['crate::net::socket', 'rs/net/socket.rs'],
  ['docs/release\\ notes.md', 'docs/release notes.md'],
  ['"b/docs/\\350\\256\\276\\350\\256\\241.md"', 'docs/设计.md'],
  ['docs/%E8%AE%BE%E8%AE%A1.md', 'docs/设计.md'],
  ['?? log.txt', 'log.txt'],
  ['@"docs/release notes.md"', 'docs/release notes.md'],
  ['Merge conflict in docs/release notes.md today', 'docs/release notes.md'],
  ['\tat com.acme.Order.total(Order.java:42)', 'src/main/java/com/acme/Order.java'],
  ['at app//com.acme.Order$Line.<init>(Order.java:7) ~[classes/:na]', 'src/main/java/com/acme/Order.java'],
  ['先读docs/设计.md再改', 'docs/设计.md'],
  [' .../billing/invoice.py | 12 ++--', 'py/shop/billing/invoice.py'],
  ['shop.billing.invoice.Invoice.total', 'py/shop/billing/invoice.py'],
  ['invoice.total()', 'py/shop/billing/invoice.py'],
  ['c.a.Order', 'src/main/java/com/acme/Order.java'],
  ['co.acme.Order', 'src/main/java/com/acme/Order.java'],
  ['co.acme.Order.total', 'src/main/java/com/acme/Order.java'],
  ['Order.getTotal', 'src/main/java/com/acme/Order.java'],
  ['com/acme/Order.class', 'src/main/java/com/acme/Order.java'],
  ['Order()', 'src/main/java/com/acme/Order.java'],
  ['Socket::open', 'rs/net/socket.rs'],
  ['CONFLICT (content): Merge conflict in socket.rs', 'rs/net/socket.rs'],
  ['12\t3\tsocket.rs', 'rs/net/socket.rs'],
  ['\tdeleted:    socket.rs', 'rs/net/socket.rs'],
  ['..\\app\\(shop)\\[id]\\page.tsx', 'app/(shop)/[id]/page.tsx'],
  ['请看ROOT/docs/release notes.md', 'docs/release notes.md'],
  ['请看socket.rs', 'rs/net/socket.rs'],
  ['打开Order类', 'src/main/java/com/acme/Order.java'],
  ['*.py billing', 'py/shop/billing/invoice.py'],
  ['net *.rs', 'rs/net/socket.rs'],
  ['https://github.com/me/store/edit/main/log.txt', 'log.txt'],
  ['https://bitbucket.org/me/store/src/main/log.txt', 'log.txt'],
  ['https://raw.githubusercontent.com/me/store/refs/heads/main/log.txt', 'log.txt'],
  ['from shop.billing import invoice', 'py/shop/billing/invoice.py'],
  ['store::net::socket', 'rs/net/socket.rs'],
  ['net::socket::', 'rs/net/socket.rs'],
  ['test socket::tests::opens ... FAILED', 'rs/net/socket.rs'],
  ['classpath:log.txt', 'log.txt'],
  ['部暑说明', 'docs/部署说明.md'],
  ['ADR-7', 'adr/0007-queue.md'],
  ['llama3.1', 'Llama3_1'],
  ['涉及.md', 'docs/设计.md'],
  ['订单/list', 'dingdan/list.vue'],
  ['时间', 'docs/上线时间.md'],
  ["bu'shu'shuo", 'docs/部署说明.md'],
])('reads %j as %s', async (text, path) => {
  expect(await first(text)).toBe(path)
})

it.each([
  ['a/util.c', 'a/util.c'],
  ['docs/a%20b.md', 'docs/a%20b.md'],
  ['jquery.min.js', 'x/jquery.min.js'],
  ['甲、乙', 'notes/甲、乙.md'],
  ['旧版a/util.c', '旧版a/util.c'],
  ['(shop)/[id]/page.tsx:3', 'app/(shop)/[id]/page.tsx'],
  ['[id]', 'app/(shop)/[id]'],
  ['C#', 'C#'],
  ['log (1)', 'log (1).txt'],
])('lets the literal name win for %j', async (text, path) => {
  expect(await first(text)).toBe(path)
})

it('drops no word of a text that finds something, nor of one that is no line of output', async () => {
  expect(await first('TEST tax.ts')).toBe('test/shop/tax.ts')
  expect(await first('tax.ts zebra')).toBeUndefined()
})

it.each([
  ['invioce billing', 'py/shop/billing/invoice.py'],
  ['billing invoicee', 'py/shop/billing/invoice.py'],
  ['bolling invoice', 'py/shop/billing/invoice.py'],
  ['"invioce bliling"', 'py/shop/billing/invoice.py'],
  ['rs/net sokcet', 'rs/net/socket.rs'],
  ['设计 dcos', 'docs/设计.md'],
])('forgives a typo in each of the words %j', async (text, path) => {
  expect(await first(text)).toBe(path)
})

it('looks for typos in words only when they find nothing as typed, and fuzzyFallback is on', async () => {
  const { at, found, settings } = searchIn(['index/StringKey.java', 'strike/index.ts'])
  await found({})
  expect(await at('strin index')).toEqual(['index/StringKey.java'])
  expect((await at('stirke index'))[0]).toBe('strike/index.ts')
  settings.fuzzyFallback = false
  expect(await at('stirke index')).toEqual([])
})

it('takes words that look like an import for words, when they find something', async () => {
  const { at, found } = searchIn(['useCart.ts', 'cart.ts', 'import/data.csv', 'data.csv'])
  await found({})
  const firsts = await Promise.all(
    ['use cart.ts', 'import data.csv', 'use crat'].map(async (text) => (await at(text))[0]),
  )
  expect(firsts).toEqual(['useCart.ts', 'import/data.csv', 'useCart.ts'])
})

it.each([
  ['pkg.json', 'package.json'],
  ['shared.ts', 'src/shared'],
  ['store.js', 'store.ts'],
  ['flask.json', 'src/flask/json'],
  ['shared.tscon', 'src/shared/tsconfig.json'],
])('takes the extension in %j for a module only when one has just that name', async (text, path) => {
  const modules = ['pkg/jsoncolor/a.go', 'src/shared/tsconfig.json', 'store/json.ts', 'src/flask/json/tag.py']
  const { at, found } = searchIn([...modules, 'package.json', 'store.ts'])
  await found({})
  expect((await at(text))[0]).toBe(path)
})

it('takes a piece of the text only for a whole name or stem', async () => {
  const { at, found } = searchIn(['cart.ts', 'cartridge.ts', 'cart/index.ts', 'src/orders.ts', 'AlbumImage.cs'])
  await found({})
  expect(await at('cart.class')).toEqual(['cart.ts', 'cart'])
  for (const text of ['密码', 'order.class', 'src/order.class', '请看orde', 'error: no rder.ts here']) {
    expect(await at(text), text).toEqual([])
  }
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
  ['Shop.Api.Models.UserRole', 'Shop.Api/Models/UserRole.cs'],
  ['using Shop.Api.Models;', 'Shop.Api/Models'],
  ['Shop.Data.Models.UserRole.Parse', 'src/Shop.Data/Models/UserRole.cs'],
  ['   at Shop.Api.Models.UserRole.Parse(String text)', 'Shop.Api/Models/UserRole.cs'],
  ['Failed Shop.Api.Tests.Models.UserRoleTests.Parses [12 ms]', 'Shop.Api.Tests/Models/UserRoleTests.cs'],
  ['Acme.Shop.Web.Pages.Home', 'Pages/Home.cs'],
  ['UserRoleTests > parses() FAILED', 'Shop.Api.Tests/Models/UserRoleTests.cs'],
])('reads the namespace or class in %j', async (text, path) => {
  const roles = ['Shop.Api/Models/UserRole.cs', 'src/Shop.Data/Models/UserRole.cs']
  const { at, found, root, search } = searchIn([...roles, 'Shop.Api.Tests/Models/UserRoleTests.cs', 'Pages/Home.cs'])
  await found({})
  await search.noteUse(root, 'Shop.Api.Tests/Models/UserRoleTests.cs')
  expect((await at(text))[0]).toBe(path)
})

it.each([
  ['Button.test.tsx', 'ui/Button.spec.tsx'],
  ['button test', 'ui/Button.spec.tsx'],
  ['Button.scss', 'ui/Button.module.css'],
  ['factory_test.py', 'test_factory.py'],
  ['AddCommand', 'commands/add.py'],
  ['encodehelper', 'EncodingHelper.cs'],
  ['categorycontroller', 'categories_controller.rb'],
  ['WebFluxConfiguration', 'WebFluxConfig.java'],
  ['compose.yaml', 'docker-compose.yml'],
  ['usermodel', 'models/user.py'],
  ['user_factory.rb', 'factories/user.rb'],
  ['Base4.java', 'Base64.java'],
  ['stories', 'story.rb'],
  ['boxes.py', 'box.py'],
  ['sync.rs', 'src/sync/mod.rs'],
  ['DatePikcer.module.css', 'ui/date-picker/index.module.css'],
  ['utisl.py', 'shop/utils/__init__.py'],
  ['utils.py', 'shop/utils/__init__.py'],
  ['api/posts.ts', 'app/api/posts/route.ts'],
  ['DatePicker.module.css', 'ui/date-picker/index.module.css'],
  ['admin模块的pom', 'shop-admin/pom.xml'],
  ['文档目录下的设计', '文档/设计.md'],
  ['llama3微调', 'models/LLaMA3/04-LLaMA3-8B-Instruct Lora 微调.md'],
  ['下载模型', '03-模型下载.md'],
  ['最终版合同', '合同_最终版.docx'],
  ['说明数据库', '数据库说明.md'],
  ['dev.dockerfile', 'Dockerfile.dev'],
  ['local.env', '.env.local'],
  ['terms&conditions', 'terms-and-conditions.md'],
  ['ActivityMainBinding', 'layout/activity_main.xml'],
  ['登陆.md:3', '登录.md'],
  ['mainfest', 'AndroidManifest.xml'],
  ['deploymnet', '03-deployment.md'],
  ['xiancengchi', 'Java线程池.md'],
  ['glm4 langchian', 'GLM-4/02-GLM-4-chat langchain 接入.md'],
  ['qwen3/部暑', 'Qwen3/03-Qwen3-7B 部署.md'],
  ['3月考勤表', '考勤表(3月).xlsx'],
  ['_HomePageState', 'pages/home_page.dart'],
  ['capabilities/main.tf', 'capability/main.tf'],
  ['user.js in api', 'api/system/user.js'],
])('finds the name that %j misremembers, while fuzzyFallback is on', async (text, path) => {
  const { at, found, settings } = searchIn([path, 'ui/Button.tsx'])
  await found({})
  expect((await at(text))[0]).toBe(path)
  settings.fuzzyFallback = false
  expect(await at(text)).not.toContain(path)
})

it.each([
  ['users/:id/edit', 'app/users/[id]/edit'],
  ['/users/{id}', 'app/users/[id]'],
  ['2024/1/5', 'diary/2024-01-05.md'],
  ['diary/2024/01/05.md', 'diary/2024-01-05.md'],
  ['2024/1/6', '2024/1/6.md'],
])('reads the route or date %j', async (text, path) => {
  const days = ['diary/2024-01-05.md', 'diary/2024-01-06.md', '2024/1/6.md']
  const { at, found } = searchIn(['app/users/[id]/edit/page.tsx', 'app/users/page.tsx', ...days])
  await found({})
  expect((await at(text))[0]).toBe(path)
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

it("takes a build's path for its source only when no build has that file", async () => {
  const { at, found } = searchIn(['a/dist/node/cli.js', 'bin/cli.js', 'src/main.ts', 'changelog.txt'])
  await found({})
  expect((await at('dist/cli.js'))[0]).toBe('a/dist/node/cli.js')
  expect([await at('dist/main.js'), await at('out/log.txt')]).toEqual([['src/main.ts'], []])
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

it.each([
  ['预算表', '财务/预算.xlsx'],
  ['财务/预算表格', '财务/预算.xlsx'],
  ['预算Excel', '财务/预算.xlsx'],
  ['预算的excel表格', '财务/预算.xlsx'],
  ['需求 word ', '需求.docx'],
  ['代码 word', undefined],
  ['财务文件夹', '财务'],
  ['架构图', '架构.png'],
  ['env文件', '.env'],
  ['the readme file', 'README.md'],
  ['login page', 'views/login'],
  ['需求文档', '旧/需求文档（初稿）.docx'],
  ['service page', 'SinglePageService.java'],
  ['代表', undefined],
  ['合同文档', undefined],
])('takes the last word of %j for what the thing is, unless a name holds it', async (text, path) => {
  const { at, found } = searchIn([
    ...['财务/预算.xlsx', '架构.png', '.env', 'README.md', 'views/login/index.vue'],
    ...['需求.docx', '旧/需求文档（初稿）.docx', '代码.md', 'theme/service/a.java', 'SinglePageService.java'],
  ])
  await found({})
  expect((await at(text))[0]).toBe(path)
})

it.each(['post folder', 'post dir ', 'post目录', 'post文件夹'])('puts folders first for %j', async (text) => {
  const { at, found, root, search } = searchIn(['post.go', 'a/b/post/x.go'])
  await found({})
  await search.noteUse(root, 'post.go')
  expect((await at(text)).slice(0, 2)).toEqual(['a/b/post', 'post.go'])
})

it.each([
  ['Theme.class', 'api/src/main/java/acme/Theme.java'],
  ['acme/Theme$Spec.class', 'api/src/main/java/acme/Theme.java'],
  ['api/build/classes/java/main/acme/Theme.class', 'api/src/main/java/acme/Theme.java'],
  ['FeedKt$state$1.class', 'app/acme/Feed.kt'],
  ['theme.js', 'ui/src/parts/theme.tsx'],
  ['ui/dist/parts/theme.mjs', 'ui/src/parts/theme.tsx'],
  ['build/parts/theme.js', 'ui/src/parts/theme.tsx'],
  ['py/shop/__pycache__/theme.cpython-311.pyc', 'py/shop/theme.py'],
  ['theme.obj', 'native/gui/theme.cpp'],
  ['theme.cpp.o', 'native/gui/theme.cpp'],
  ['build/theme.html', undefined],
  ['ui/dist/feed.js', undefined],
])('finds the source that %j was built from, among namesakes in other languages', async (text, path) => {
  const { at, found } = searchIn([
    ...['api/src/main/java/acme/Theme.java', 'app/acme/Feed.kt', 'ui/src/parts/theme.tsx', 'py/shop/theme.py'],
    ...['native/gui/theme.cpp', 'theme.md', 'feed.md', 'theme/PluginClassloader.java'],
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

it('drops no word of a text for a piece of it, when a path holds them all', async () => {
  const path = 'notes/02-Qwen3-8B-Instruct-vLLM-Docker 部署调用与说明.md'
  const { at, found } = searchIn([path, 'amd/qwen3/a.py'])
  await found({})
  expect(await at('qwen3的vllm部署')).toEqual([path])
})

it('takes no deeper or other file for the entry of a folder', async () => {
  const { at, found } = searchIn(['dept/tree/index.vue', 'dept/form.vue', 'dept/index.css', 'dept.controller.ts'])
  await found({})
  expect(await at('dept.vue')).toEqual(['dept'])
  expect(await at('dept.c')).toEqual(['dept.controller.ts'])
})

it.each([
  ['api下的user.js', 'src/api/system/user.js'],
  ['store里的user.js', 'src/store/user.js'],
  ['~@/store/user', 'src/store/user.js'],
  ["require('../store/user')", 'src/store/user.js'],
  ['dist/store/user.js:4:9', 'src/store/user.js'],
  ['/pages/goods/index?id=135', 'pages/goods/index.js'],
  ['localhost:3000/pages/goods?from=%2Fcart', 'pages/goods'],
  ['http://localhost/#/pages/goods', 'pages/goods'],
  [':core:data', 'core/data'],
  ['build.gradle.kts (:core:data)', 'core/data/build.gradle.kts'],
  ['build.gradle.kts (Module :core:data)', 'core/data/build.gradle.kts'],
  ['build.gradle.kts (data)', 'core/data/build.gradle.kts'],
  ['FeedKt$state$1', 'com/shop/web/Feed.kt'],
  ['13:45:12.345 [exec-1] ERROR c.s.w.Feed - [list,62] - failed', 'com/shop/web/Feed.kt'],
  ['at run (/usr/src/app/dist/store/user.js:4:9)', 'src/store/user.js'],
  ['#0      main (package:shop/main.dart:55:7)', 'app/lib/main.dart'],
  ['use App\\Models\\Song;', 'app/Models/Song.php'],
  ['1) App\\Models\\Song::plays', 'app/Models/Song.php'],
  ['Song@index', 'app/Models/Song.php'],
  ['main.tf:25,3-10', 'main.tf'],
  ['usart.c:(.text+0x1c)', 'usart.c'],
  ['stories#show', 'app/stories_controller.rb'],
  ['NoMethodError in StoriesController#create', 'app/stories_controller.rb'],
  ['Story#save!', 'app/story.rb'],
  ["<%= render 'stories/form' %>", 'app/stories/_form.html.erb'],
  ['FAIL: test_it (hc.tests.test_pause.PauseTest.test_it)', 'hc/tests/test_pause.py'],
  ['test_it (hc.tests.test_pause.PauseTest)', 'hc/tests/test_pause.py'],
])("reads a framework's %j", async (text, path) => {
  const { at, found } = searchIn([
    ...['src/api/system/user.js', 'src/store/user.js', 'user.js', 'pages/goods/index.js', 'pages/goods/index.wxss'],
    ...['build.gradle.kts', 'core/data/build.gradle.kts', 'com/shop/web/Feed.kt', 'hc/tests/test_pause.py', 'fail.md'],
    ...['app/stories_controller.rb', 'app/story.rb', 'app/stories/_form.html.erb'],
    ...['app/lib/main.dart', 'main.dart', 'app/Models/Song.php', 'main.tf', 'usart.c'],
  ])
  await found({})
  expect((await at(text))[0]).toBe(path)
})

it('offers no ignored file, and no weak match, for another wording', async () => {
  const { at, found } = searchIn(['node_modules/ui/Button.spec.tsx', 'recodhelper.ts'])
  await found({})
  expect([await at('Button.test.tsx'), await at('codinghelper')]).toEqual([[], []])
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

it('puts the path that ends as typed before one that skips a folder and was just used', async () => {
  const { at, found, root, search } = searchIn(['p/ui/forms/input.ts', 'p/ui/old/forms/input.ts'])
  await found({})
  await search.noteUse(root, 'p/ui/old/forms/input.ts')
  expect((await at('ui/forms/input.ts'))[0]).toBe('p/ui/forms/input.ts')
})

it("takes an import's .js for the source, though that has been built", async () => {
  const { at, found } = searchIn(['src/cart.ts', 'dist/cart.js'])
  await found({})
  expect((await at("import { total } from './cart.js'"))[0]).toBe('src/cart.ts')
  expect((await at('cart.js'))[0]).toBe('dist/cart.js')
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

it("takes a name alone in git's status for the root's, whatever is being worked on", async () => {
  const { at, found, root, search } = searchIn(['build.gradle', 'app/build.gradle'])
  await found({})
  await search.noteUse(root, 'app/build.gradle')
  expect([(await at('build.gradle'))[0], (await at(' M build.gradle'))[0]]).toEqual([
    'app/build.gradle',
    'build.gradle',
  ])
})

it('puts a typo before an abbreviation that is mostly chance', async () => {
  const { at, found } = searchIn(['pr/create.go', 'pr/create_test.go'])
  await found({})
  expect((await at('pr craete.go'))[0]).toBe('pr/create.go')
})

it('finds nothing for a path in a sibling folder, in another checkout, or in another project elsewhere', async () => {
  const others = [join(root, '../other'), makeTree(['tax.ts']), '/nowhere/other', 'Q:\\other']
  for (const other of others) expect(await first(`${other}/tax.ts`), other).toBeUndefined()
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
  ['docs sliding', 'docs/a/b/two-pointers-and-sliding-window.md', 'docs/slicing-database.png'],
  ['auth validation', 'src/auth/forms/emailValidationRules.ts', 'src/auth/valid.ts'],
  ['user in api', 'api/user.js', 'api/user-login.js'],
  ['java in basis', 'java/basis', 'java/basis/why-only-value-passing-in-it.md'],
  ['button test', 'src/Button.spec.tsx', 'test/fixtures/radiobutton.html'],
])('rewords %j only if no path holds its words whole', async (text, wanted, other) => {
  const { at, search, root } = searchIn([wanted.includes('.') ? wanted : `${wanted}/`, other])
  await search.find(root, {})
  expect((await at(text))[0]).toBe(wanted)
})
