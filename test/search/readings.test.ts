// One path, in the many ways in which it is written.
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { createFileSearch } from '../../src/search/index.ts'
import { makeTree } from '../support/tree.ts'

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
  ['...le-system/pom.xml', ['module-system/pom.xml']],
  ['...le-system/po', ['module-system/pom.xml']],
  ['...le-system/pom', ['module-system/pom.xml']],
  ['pom xml ./...', []],
  ['docs/Tax Re…final.docx', ['docs/Tax Report final.docx']],
  ['...slug/page.tsx', ['app/[...slug]/page.tsx']],
  ['Quarterly Re…final.docx', ['Quarterly Report final.docx']],
  ['Quarterly Rep...', ['Quarterly Report final.docx']],
  ['…ule-b…', ['module-bpm']],
  ['München*', ['Munchen.md']],
  ['*？.md', ['什么是AI？.md']],
])('offers for %j only %j', async (text, paths) => {
  const root = makeTree([
    ...['pom.xml', 'module-bpm/pom.xml', 'module-system/pom.xml', 'app/[id]/page.tsx', 'app/[...slug]/page.tsx'],
    ...['Quarterly Report final.docx', 'docs/Tax Report final.docx', 'Munchen.md', '什么是AI？.md', '报告（终）.md'],
  ])
  await search.find(root, {})
  expect((await search.complete(root, text)).map((row) => row.path)).toEqual(paths)
})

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
  'src\\...\\shop\\tax.ts',
  'webpack://shop/./src/shop/tax.ts?3c1f',
  'src/shop/tax.ts?1712345678:12',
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
  '/var/tmp/build/workspace-2.4.0/src/shop/tax.ts:42:7',
  'C:\\Users\\li\\Downloads\\workspace-main\\src\\shop\\tax.ts',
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
  ['...ling/invoice.py:3: attempt to index', 'py/shop/billing/invoice.py'],
  ['…hop\\billing\\invoice.py', 'py/shop/billing/invoice.py'],
  ['。。。/billing/invoice.py', 'py/shop/billing/invoice.py'],
  ['py/。。。/invoice.py', 'py/shop/billing/invoice.py'],
  ['...、billing、inv', 'py/shop/billing/invoice.py'],
  ['...kspace/py/shop/billing/invoice.py', 'py/shop/billing/invoice.py'],
  ['...kspace/py/shop/billing/invoice.py:3: attempt to index', 'py/shop/billing/invoice.py'],
  ['py/sh…voice.py', 'py/shop/billing/invoice.py'],
  ['py/…voice.py', 'py/shop/billing/invoice.py'],
  ['py/sh…voice.py:12', 'py/shop/billing/invoice.py'],
  ['...voice.py', 'py/shop/billing/invoice.py'],
  ['py/shop/billing/inv…', 'py/shop/billing/invoice.py'],
  ['jque...min.js', 'x/jquery.min.js'],
  ['上……间.md', 'docs/上线时间.md'],
  ['甲、...md', 'notes/甲、乙.md'],
  ['Compiling rs/net/socket.rs...', 'rs/net/socket.rs'],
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

it('finds nothing for a path in a sibling folder, in another checkout, or in another project elsewhere', async () => {
  const others = [join(root, '../other'), makeTree(['tax.ts']), '/nowhere/other', 'Q:\\other']
  for (const other of others) expect(await first(`${other}/tax.ts`), other).toBeUndefined()
})
