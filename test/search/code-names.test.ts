// Files as code names them: by a module, a class, a route, or what was built from them.
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { writeFiles } from '../support/tree.ts'
import { searchIn } from './search-under-test.ts'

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
  ['Shop.Data.Enums.MediaType', 'Shop.Data/Enums/MediaType.cs'],
  ['Shop.Cart.render/3', 'lib/shop/cart.ex'],
  ['shop_regex::matcher', 'crates/regex/src/matcher.rs'],
  ['shop_pcre::matcher::Matcher', 'crates/pcre/src/matcher.rs'],
  ['at com.shop.Till$$ExternalSyntheticLambda3.run(D8$$SyntheticClass:0)', 'java/com/shop/Till.java'],
  ['at com.shop.Till.open(SourceFile:12)', 'java/com/shop/Till.java'],
  ['at com.shop.Till.lambda$open$0$com-shop-Till(Till.java:12)', 'java/com/shop/Till.java'],
])('reads %j, whose parts do not spell the folders', async (text, path) => {
  const { at, found } = searchIn([
    ...['Shop.Data/Enums/MediaType.cs', 'Shop.Database/Shop.Database.Core/Enums/MediaSegmentType.cs'],
    ...['lib/shop/cart.ex', 'test/shop/cart/render_test.exs', 'java/com/shop/Till.java', 'web/till.ts'],
    ...['crates/regex/src/matcher.rs', 'crates/pcre/src/matcher.rs'],
  ])
  await found({})
  expect((await at(text))[0]).toBe(path)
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

it("takes a build's path for its source only when no build has that file", async () => {
  const { at, found } = searchIn(['a/dist/node/cli.js', 'bin/cli.js', 'src/main.ts', 'changelog.txt'])
  await found({})
  expect((await at('dist/cli.js'))[0]).toBe('a/dist/node/cli.js')
  expect([await at('dist/main.js'), await at('out/log.txt')]).toEqual([['src/main.ts'], []])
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
  ['NoMethodError in Stories#edit', 'app/stories/edit.html.erb'],
  ['Story#save!', 'app/story.rb'],
  ['::Story', 'app/story.rb'],
  ['songs.play-list', 'views/songs/play-list.blade.php'],
  ["return view('songs.play-list', [", 'views/songs/play-list.blade.php'],
  ['FAIL  App\\Models\\Song', 'app/Models/Song.php'],
  ["[Song::class, 'show']", 'app/Models/Song.php'],
  ['$this->songRepo', 'app/SongRepo.php'],
  ['$this->songRepo->save($song)', 'app/SongRepo.php'],
  ["Route::get('/', [Models\\Song::class, 'show']);", 'app/Models/Song.php'],
  ['this.songRepo', 'app/SongRepo.php'],
  ['IStore<SongRepo>', 'Data/IStore.cs'],
  ['Shop.Data.IStore`1', 'Data/IStore.cs'],
  ['List<SongRepo>', 'app/SongRepo.php'],
  ['CheckoutModel', 'Cart/Checkout.cshtml.cs'],
  ['at Shop.Cart.CheckoutModel.OnPost(Int32 id)', 'Cart/Checkout.cshtml.cs'],
  ["<%= render 'stories/form' %>", 'app/stories/_form.html.erb'],
  ['FAIL: test_it (hc.tests.test_pause.PauseTest.test_it)', 'hc/tests/test_pause.py'],
  ['test_it (hc.tests.test_pause.PauseTest)', 'hc/tests/test_pause.py'],
])("reads a framework's %j", async (text, path) => {
  const { at, found } = searchIn([
    ...['src/api/system/user.js', 'src/store/user.js', 'user.js', 'pages/goods/index.js', 'pages/goods/index.wxss'],
    ...['build.gradle.kts', 'core/data/build.gradle.kts', 'com/shop/web/Feed.kt', 'hc/tests/test_pause.py', 'fail.md'],
    ...['app/stories_controller.rb', 'app/story.rb', 'app/stories/_form.html.erb'],
    ...['app/lib/main.dart', 'main.dart', 'app/Models/Song.php', 'main.tf', 'usart.c'],
    ...['app/stories/edit.html.erb', 'views/songs/play-list.blade.php', 'app/SongRepo.php'],
    ...['Data/IStore.cs', 'Cart/List.razor', 'Cart/Checkout.cshtml.cs'],
  ])
  await found({})
  expect((await at(text))[0]).toBe(path)
})

it("takes an import's .js for the source, though that has been built", async () => {
  const { at, found } = searchIn(['src/cart.ts', 'dist/cart.js'])
  await found({})
  expect((await at("import { total } from './cart.js'"))[0]).toBe('src/cart.ts')
  expect((await at('cart.js'))[0]).toBe('dist/cart.js')
})

it.each([
  ['@shop/ui/input/props', 'packages/ui/input/props.ts'],
  ["import { useCart } from '@shop/hooks';", 'packages/hooks'],
  ["import { h } from '@vue/shared';", 'node_modules/@vue/shared'],
  ["import type { Env } from '@/types/env'", 'src/types/env.d.ts'],
  ["import Pad from './Pad'", 'src/Pad.ios.tsx'],
  ["import type { Env } from 'src/types/env'", 'src/types/env.d.ts'],
  ['@types/cart', '@types/cart.d.ts'],
  ['mod ar;', 'src/lang/ar.rs'],
  ['pub(crate) mod tray;', 'src/tray/mod.rs'],
  ['pub(crate) use crate::lang::ar;', 'src/lang/ar.rs'],
  ['global using Shop.Base;', 'Shop/Base'],
  ['<MemoView />', 'web/MemoView/MemoView.tsx'],
  ['<MemoView to={`/memos/a.b`} exact>', 'web/MemoView/MemoView.tsx'],
])('reads the package, module or tag in %j', async (text, path) => {
  const { at, found } = searchIn([
    ...['packages/ui/input/props.ts', 'packages/hooks/index.ts', 'node_modules/@vue/shared/a.js', 'src/shared/b.ts'],
    ...['@types/cart.d.ts', 'cart.ts', 'src/lang/ar.rs', 'src/android/mod.rs', 'src/tray/mod.rs', 'Shop/Base/A.cs'],
    ...['web/MemoView/MemoView.tsx', 'src/types/env.d.ts', 'src/Pad.ios.tsx'],
  ])
  await found({})
  expect((await at(text))[0]).toBe(path)
})

it.each([
  "import { computed } from 'vue';",
  "} from 'vue'",
  "const vue = require('vue')",
  "await import('vue')",
  'from typing import Any',
  "import 'package:flutter/material.dart';",
  '#include <vector>',
  "import { useDark } from '@vueuse/core'",
])('takes no part of a name for the library in %j', async (text) => {
  const { at, found } = searchIn([
    'md-to-vue.js',
    'tests_typing/a.py',
    'lib/material_menu.dart',
    'vector_math.h',
    'server/core/a.go',
  ])
  await found({})
  expect(await at(text)).toEqual([])
})

it('puts a class before what a build has named after it, whatever folders its namespace leaves out', async () => {
  const built = ['Shop.MainForm.resources', 'Shop.Ui.CartForm.de.resources', 'Shop.Main.log']
  const sources = ['Shop/Forms/MainForm.cs', 'Shop.Ui/Forms/CartForm.cs']
  const { at, found, root } = searchIn([...sources, ...built.map((name) => `Shop/obj/${name}`)])
  writeFiles(root, { '.gitignore': 'obj' })
  await found({})
  const texts = ['Shop.MainForm', 'Shop.Ui.CartForm', 'Shop.MainForm.resources', 'Shop.Main']
  expect(await Promise.all(texts.map(async (text) => (await at(text))[0]))).toEqual([
    ...sources,
    `Shop/obj/${built[0]}`,
    `Shop/obj/${built[2]}`,
  ])
})

it('keeps an ignored file whose stem only looks like a module', async () => {
  const { at, found, root } = searchIn(['settings.local.json', 'src/settings/local.py'])
  writeFiles(root, { '.gitignore': '*.json' })
  await found({})
  expect(await at('settings.local')).toContain('settings.local.json')
})

it("takes the workspace's name for its own folder of that name, unless the rest leads from the top", async () => {
  const files = ['shop/ui/logo.png', 'lib/logo.png', 'shop/ui/README.md', 'README.md', 'lib/tax.py', 'shop/syntax.py']
  const { at, found, root } = searchIn(files.map((path) => `shop/${path}`))
  const workspace = join(root, 'shop')
  await found({}, workspace)
  const texts = ['shop/logo.png', 'shop/README.md', 'shop/tax.py']
  expect(await Promise.all(texts.map(async (text) => (await at(text, workspace))[0]))).toEqual([
    'shop/ui/logo.png',
    'README.md',
    'lib/tax.py',
  ])
})

it.each([
  ['my_shop::cart', 'my-shop', 'src/cart.rs'],
  ['use my_shop::net::socket::Socket;', 'my-shop-main', 'src/net/socket.rs'],
  ['  12: my_shop::cart::Basket::total', 'my-shop-2.4', 'src/cart.rs'],
  ['  12:     0x55d4c1 - my_shop::cart::Basket::total::h0123456789abcdef', 'my_shop', 'src/cart.rs'],
  ['myshop::add_tax()', 'myshop', 'R/add-tax.R'],
  ['myshop:::add_tax', 'myshop', 'R/add-tax.R'],
  ['my_shop::sock', 'my-shop', 'src/net/socket.rs'],
  ['my_shop::cart::new', 'my-shop', 'src/cart.rs'],
  ['MyShop.Program', 'MyShop', 'Program.cs'],
  ['my_shop::till', 'my-shop', 'my_shop/src/till.rs'],
  ['my_shop::unknown', 'my-shop', 'my_shop'],
  ['other::cart', 'my-shop', undefined],
  ['my_shop::cart', 'other', 'my_shop'],
])("reads %j in a workspace named %s, where the project's own name is no folder", async (text, name, path) => {
  const sources = ['src/cart.rs', 'src/net/socket.rs', 'src/till.rs', 'my_shop/src/till.rs', 'R/add-tax.R']
  const { at, found, root } = searchIn(
    [...sources, 'docs/cart/new-plan.md', 'Program.cs', 'MyShop.sln'].map((file) => `${name}/${file}`),
  )
  await found({}, join(root, name))
  expect((await at(text, join(root, name)))[0]).toBe(path)
})
