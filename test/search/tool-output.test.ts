// Lines of git, package managers and test runners, in a monorepo whose files share their names.
import { expect, it } from 'vitest'
import { searchIn } from './search-under-test.ts'

const AT_TOP = ['package.json', 'Makefile', 'LICENSE', 'configure', 'tool.go', 'index.php', 'test_main.py']
const IN_PACKAGE = ['src/index.ts', 'test/sum.test.js', 'src/my views/a.vue', '组件/按钮.vue']
const FILES = [
  ...AT_TOP.flatMap((name) => [name, `examples/demo/${name}`]),
  ...IN_PACKAGE.flatMap((path) => [`packages/core/${path}`, `packages/ui/${path}`]),
  ...['web/lib/calc.ts', 'web/lib/math.test.ts', 'web/my widgets/Day Picker.tsx', 'scripts/发布.sh', 'rb/bin/run'],
  ...['docs/user guide.md', 'docs/Makefile', 'erp/pom.xml'],
  ...['server/bad.mjs', 'server/good.mjs', 'backend/app/orders/models.py', 'backend/app/users/models.py'],
  ...['backend/tests/test_views.py', 'crates/core/src/net/mod.rs', 'crates/cli/src/net/mod.rs'],
]

/** The twin is being worked on, so it wins unless the line tells them apart. No padding may change the row. */
async function firstRow(text: string, wanted: string) {
  const { at, found, root, search } = searchIn(FILES)
  await found({})
  await search.noteUse(root, AT_TOP.includes(wanted) ? `examples/demo/${wanted}` : wanted.replace('core', 'ui'))
  const line = text.replaceAll('ROOT', root)
  const [first] = await at(line)
  for (const pasted of [`${line}\r\n`, `\r\n${line}\n\n`, `    ${line}    `])
    expect((await at(pasted))[0], JSON.stringify(pasted)).toBe(first)
  return first
}

it.each([
  ['diff --cc package.json', 'package.json'],
  ['diff --combined Makefile', 'Makefile'],
  ['--- docs/user guide.md\t(revision 1)', 'docs/user guide.md'],
  ['4.0K\tuser guide.md', 'docs/user guide.md'],
  ['@shop/core:build: src/my views/a.vue(2,7): error TS2322', 'packages/core/src/my views/a.vue'],
  ['@shop/core:build: error in 组件/按钮.vue', 'packages/core/组件/按钮.vue'],
  ['diff --git a/web/lib/math.ts b/web/lib/calc.ts', 'web/lib/calc.ts'],
  ['diff --git a/api/tool.go b/tool.go', 'tool.go'],
  ['diff --git a/web/my widgets/Date Picker.tsx b/web/my widgets/Day Picker.tsx', 'web/my widgets/Day Picker.tsx'],
  ['diff --git a/scripts/ship.sh "b/scripts/\\345\\217\\221\\345\\270\\203.sh"', 'scripts/发布.sh'],
  [' web/lib/{math.ts => calc.ts}    | 0', 'web/lib/calc.ts'],
  [' .../my widgets/{Date Picker.tsx => Day Picker.tsx}  | 0', 'web/my widgets/Day Picker.tsx'],
  [' api/tool.go => tool.go | 2 +-', 'tool.go'],
  ['0\t0\tapi/tool.go => tool.go', 'tool.go'],
  [' rename web/lib/{math.ts => calc.ts} (100%)', 'web/lib/calc.ts'],
  [' copy api/tool.go => tool.go (92%)', 'tool.go'],
  [' rb/bin/run      | 0', 'rb/bin/run'],
  [' mode change 100644 => 100755 configure', 'configure'],
  ['\tdeleted by them: LICENSE', 'LICENSE'],
  ['\ttypechange: LICENSE', 'LICENSE'],
  ['\t修改：     LICENSE', 'LICENSE'],
  ['\t双方修改：   package.json', 'package.json'],
  ['\t重命名：   COPYING -> LICENSE', 'LICENSE'],
  ['自动合并 configure', 'configure'],
  ['冲突（内容）：合并冲突于 Makefile', 'Makefile'],
  ["packages/core build: src/index.ts(1,14): error TS2322: Type 'string' is", 'packages/core/src/index.ts'],
  ['@shop/core:test:unit:  FAIL  test/sum.test.js > adds', 'packages/core/test/sum.test.js'],
  ['packages\\core lint: src\\index.ts:3:1 warning', 'packages/core/src/index.ts'],
  ['core:build: ./src/index.ts:3:1', 'packages/core/src/index.ts'],
  [' FAIL  |@shop/core| test/sum.test.js > adds', 'packages/core/test/sum.test.js'],
  [' FAIL  |unit| web/lib/math.test.ts > adds', 'web/lib/math.test.ts'],
  ["Cannot find module 'ROOT/server/gone.mjs' imported from ROOT/server/bad.mjs", 'server/bad.mjs'],
  ["Cannot load 'ROOT/server/good.mjs' imported from ROOT/server/bad.mjs", 'server/good.mjs'],
  ['************* Module app.orders.models', 'backend/app/orders/models.py'],
  ['ImportError: Failed to import test module: tests.test_views', 'backend/tests/test_views.py'],
  ['tests.test_views.TestCart.test_total', 'backend/tests/test_views.py'],
  ['web/*/calc.ts', 'web/lib/calc.ts'],
  ['ca?c.ts', 'web/lib/calc.ts'],
  ['   6: shop_core::net::get', 'crates/core/src/net/mod.rs'],
  ['./Makefile-3-all:', 'Makefile'],
  ['@shop/core: src/index.ts(1,14): error TS2322', 'packages/core/src/index.ts'],
  ['shop-core:compile: src/index.ts:2:1 lint/suspicious/noDebugger', 'packages/core/src/index.ts'],
  ['-rw-r--r-- 1 root root 2 Jan  4 17:29 user guide.md', 'docs/user guide.md'],
  ['-rw-r--r--. 1 root root 2 Jan  4  2025 user guide.md', 'docs/user guide.md'],
  ['-rw-r--r-- root/root      2 2027-01-04 17:29 docs/Makefile', 'docs/Makefile'],
  ['-a----         2027/1/4     17:29           1024 发布.sh', 'scripts/发布.sh'],
  ['01/04/2027  05:29 PM             1,024 user guide.md', 'docs/user guide.md'],
  ['401b30e3b8b5d629635a5c613cdb7919 *docs/Makefile', 'docs/Makefile'],
  ['4.0K\tdocs/Makefile', 'docs/Makefile'],
  ['--- docs/Makefile\t(revision 1)', 'docs/Makefile'],
  ['Index: Makefile', 'Makefile'],
  ['Adding         LICENSE', 'LICENSE'],
  ['M       Makefile', 'Makefile'],
  ['M               12   Makefile', 'Makefile'],
  ['[ERROR] Malformed POM ROOT/erp/pom.xml: Unrecognised tag -> [Help 2]', 'erp/pom.xml'],
])('answers %j with %s', async (text, wanted) => {
  expect(await firstRow(text, wanted)).toBe(wanted)
})

it.each([
  ['test_main.py F                  [100%]', 'test_main.py'],
  ['Errors parsing index.php', 'index.php'],
  ['In configure line 2:', 'configure'],
])('finds the name in %j', async (text, name) => {
  expect(await firstRow(text, name)).toBe(`examples/demo/${name}`)
})

it.each([
  'ERR src/gone.ts see https://github.com/me/other/blob/main/package.json',
  'ERR src/gone.ts see (https://github.com/me/other/blob/main/package.json)',
  'its terms are at https://github.com/me/other/blob/main/LICENSE',
  'const f = (x) => calc | 0',
])('offers nothing for %j', async (text) => {
  expect(await firstRow(text, 'package.json')).toBeUndefined()
})
