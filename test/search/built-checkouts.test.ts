// Names and lines of compiled languages, in a checkout that has been built.
import { expect, it } from 'vitest'
import { searchIn } from './search-under-test.ts'

const ICONS = 'mac/Assets.xcassets'
const RES = 'app/src/main/res'
const ACTIVITY = 'app/src/main/java/com/shop/ui/CartActivity.java'
const FILES = {
  '.gitignore': '_build/\nbuild/\n/doc/\ntarget/\nobj/\n/deps/',
  ...Object.fromEntries(
    [
      ...['lib/shop/repo.ex', 'lib/shop_web/controllers/user_controller.ex', 'test/shop/repo_test.exs'],
      ...['Shop.Repo', 'ShopWeb.UserController', 'Jason.Encoder'].map((name) => `_build/ebin/Elixir.${name}.beam`),
      ...['doc/Shop.Repo.html', 'lib/mix/tasks/shop.ex', 'lib/mix/tasks/shop.gen.ex', 'lib/mix/tasks/shop.gen/a.eex'],
      ...['core/Vault.cpp', 'icons/vault/Folder_Open.svg', 'gui/vault/VaultView.cpp', 'gui/Wizard.ui', 'gui/Dial.h'],
      ...['tests/TestVault.cpp', 'tests/FailDevice.h', 'CMakeLists.txt', 'core/CMakeLists.txt'],
      ...['docs/edit_entry.png', 'gui/EditEntryWidget.cpp', 'views/admin/users/show.erb'],
      ...[`${ICONS}/pref_general.imageset/pref_general.pdf`, 'mac/PrefGeneralView.swift'],
      ...[ACTIVITY, 'app/build/classes/CartActivity$1.class', `${RES}/layout/basket.xml`, 'ui/common/build.gradle'],
      ...['ui/composeApp/build.gradle', ...['az', 'nb', 'zh-rCN'].map((code) => `${RES}/values-${code}/strings.xml`)],
      ...['biz/com/shop/pay/Refund.java', 'target/surefire-reports/com.shop.pay.RefundTest.txt'],
      ...['target/site/jacoco/com.shop.pay/Refund$Line.html', 'target/site/jacoco/jacoco.csv'],
      ...[
        'crates/cli/src/unzip.rs',
        'target/doc/shop_cli/unzip/index.html',
        'views/cart_item/edit_row.rb',
        'cart_item.rb',
      ],
      ...['Shop.Data/Row.cs', 'Shop.Web/Data/Seed.cs', 'Shop.Data/obj/Shop.Data.GlobalUsings.g.cs'],
      ...['deps/plug/lib/plug/conn.ex', '_build/ebin/Elixir.Plug.Conn.beam', `${ICONS}/Logo.imageset/Logo.png`],
      ...[
        'target/surefire-reports/TEST-com.shop.pay.RefundTest.xml',
        'paper.bib',
        'build/paper.bbl',
        'build/paper.synctex.gz',
      ],
      ...['docs/aqs.md', 'docs/hashmap-source-code.md', 'docs/redis-cache.md', 'docs/redis面试题.md'],
    ].map((path) => [path, '']),
  ),
}

it.each([
  ['Shop.Repo', 'lib/shop/repo.ex'],
  ['Shop.Repo.all/2', 'lib/shop/repo.ex'],
  ['ShopWeb.UserContr', 'lib/shop_web/controllers/user_controller.ex'],
  ['Shop.Repo.beam', '_build/ebin/Elixir.Shop.Repo.beam'],
  ['Shop.Repo.html', 'doc/Shop.Repo.html'],
  ['Jason.Encoder', '_build/ebin/Elixir.Jason.Encoder.beam'],
  ['%Shop.Repo{}', 'lib/shop/repo.ex'],
  ['defmodule Shop.Repo do', 'lib/shop/repo.ex'],
  ['1) test lists all (Shop.RepoTest)', 'test/shop/repo_test.exs'],
  ['Mix.Tasks.Shop.Gen', 'lib/mix/tasks/shop.gen.ex'],
  ['Vault::', 'core/Vault.cpp'],
  ['Vault::open()', 'core/Vault.cpp'],
  ['Vault::Vault()', 'core/Vault.cpp'],
  ['Vault::~Vault()', 'core/Vault.cpp'],
  ['Admin::Users::show', 'views/admin/users/show.erb'],
  ["undefined reference to `Vault::open(QString const&)'", 'core/Vault.cpp'],
  ['shop.exe!Vault::open() 行 90', 'core/Vault.cpp'],
  ['FAIL!  : TestVault::opens() Compared values are not the same', 'tests/TestVault.cpp'],
  ['CMake Error at CMakeLists.txt:5 (find_package):', 'CMakeLists.txt'],
  ['CMake Warning (dev) at core/CMakeLists.txt:5 (project):', 'core/CMakeLists.txt'],
  ['ui_Wizard.h', 'gui/Wizard.ui'],
  ['moc_Dial.cpp', 'gui/Dial.h'],
  [':/vault/Folder_Open.svg', 'icons/vault/Folder_Open.svg'],
  ['qrc:///vault/Folder_Open.svg', 'icons/vault/Folder_Open.svg'],
  ['EditEntry', 'gui/EditEntryWidget.cpp'],
  ['edit_entry', 'docs/edit_entry.png'],
  ['EditEntry.png', 'docs/edit_entry.png'],
  ['PrefGeneral', 'mac/PrefGeneralView.swift'],
  ['extension PrefGeneralView', 'mac/PrefGeneralView.swift'],
  ['CartActivity$1', ACTIVITY],
  ['CartActivity$1.class', 'app/build/classes/CartActivity$1.class'],
  ['com.shop/.ui.CartActivity', ACTIVITY],
  ["':ui:common'", 'ui/common'],
  [':ui:composeApp', 'ui/composeApp'],
  ["implementation project(':ui:common')", 'ui/common'],
  ['> Task :ui:common:compileDebugJava FAILED', 'ui/common'],
  ['Binary XML file line #12 in com.shop:layout/basket', `${RES}/layout/basket.xml`],
  ['com.shop.app-main-5:/layout/basket.xml:12: error: resource not found', `${RES}/layout/basket.xml`],
  ['setContentView(R.layout.basket)', `${RES}/layout/basket.xml`],
  ['strings.xml', `${RES}/values-zh-rCN/strings.xml`],
  ['nb/strings.xml', `${RES}/values-nb/strings.xml`],
  ['c.s.p.Refund', 'biz/com/shop/pay/Refund.java'],
  ['Refund.Line', 'biz/com/shop/pay/Refund.java'],
  ['com.shop.pay', 'biz/com/shop/pay'],
  ['package com.shop.pay;', 'biz/com/shop/pay'],
  ['RefundTest.tx', 'target/surefire-reports/com.shop.pay.RefundTest.txt'],
  ['com.shop.pay.RefundTest.txt:4', 'target/surefire-reports/com.shop.pay.RefundTest.txt'],
  ['TEST-com.shop.pay.Refund', 'target/surefire-reports/TEST-com.shop.pay.RefundTest.xml'],
  ['com.shop.pay.R*', 'target/surefire-reports/com.shop.pay.RefundTest.txt'],
  ['import com.shop.pay.*;', 'biz/com/shop/pay'],
  ['paper.bbl,', 'build/paper.bbl'],
  ['paper.sy', 'build/paper.synctex.gz'],
  ['jacoco/com.shop.pay', 'target/site/jacoco/com.shop.pay'],
  ['jacoco', 'target/site/jacoco/jacoco.csv'],
  ['shop_cli::unzip', 'crates/cli/src/unzip.rs'],
  ['using Shop.Data;', 'Shop.Data'],
  ['Plug.Conn', 'deps/plug/lib/plug/conn.ex'],
  ['CartItem::edit_row', 'views/cart_item/edit_row.rb'],
  ['Logo', `${ICONS}/Logo.imageset`],
  ['AQS详解', 'docs/aqs.md'],
  ['HashMap源码', 'docs/hashmap-source-code.md'],
  ['redis面试', 'docs/redis面试题.md'],
  ['kafka面试', undefined],
])('answers %j with %s', async (text, path) => {
  const { at, found } = searchIn(FILES)
  await found({})
  expect((await at(text))[0]).toBe(path)
})

it('keeps a report under a row that is first anyway', async () => {
  const { at, found } = searchIn({ '.gitignore': 'target', 'shop.Cart.md': '', 'target/site/shop.Cart.html': '' })
  await found({})
  expect(await at('shop.Cart')).toEqual(['shop.Cart.md', 'target/site/shop.Cart.html'])
})

it("keeps a report in DSH's order", async () => {
  const files = ['coverage/shop.Cart.html', 'shop_old.cart.txt']
  const { at, found } = searchIn(files, { ranking: 'dsh', quietDirectories: ['coverage'] })
  await found({})
  expect(await at('shop.Cart')).toEqual(files)
})
