// Names and lines as .NET, C++, Java and Python projects have them.
import { expect, it } from 'vitest'
import { searchIn } from './search-under-test.ts'

async function firstRowsIn(files: string[] | Record<string, string>, text: string) {
  const { at, found } = searchIn(files)
  await found({})
  return at(text)
}

it.each([
  ['at Shop.App.Views.MainPage.OnLoaded(Object sender)', 'Shop.App/Views/MainPage.xaml.cs'],
  ['   在 Shop.App.Views.MainPage.<Load>d__3.MoveNext()', 'Shop.App/Views/MainPage.xaml.cs'],
  ['at Shop.App.Omnibar.Show()', 'Shop.App/Omnibar/Omnibar.cs'],
  ['Win32Helper.GetIcon', 'Shop.App/Win32Helper.Shell.cs'],
  ['ms-appx:///Views/MainPage.xaml', 'Shop.App/Views/MainPage.xaml'],
  ['avares://Shop/Views/MainPage.xaml', 'Shop.App/Views/MainPage.xaml'],
  ['pack://application:,,,/Views/MainPage.xaml', 'Shop.App/Views/MainPage.xaml'],
  ['pack://application:,,,/Shop;component/Views/MainPage.xaml', 'Shop.App/Views/MainPage.xaml'],
  ['views:MainPage', 'Shop.App/Views/MainPage.xaml'],
  ['MainPage.cs', 'Shop.App/Views/MainPage.xaml.cs'],
  ['$(SolutionDir)include\\Plugin.h', 'include/Plugin.h'],
  ['$(ProjectDir)..\\include\\Plugin.h', 'include/Plugin.h'],
  ['CAboutD', 'mfc/AboutDlg.cpp'],
  ['BOOL CAboutDlg::OnInitDialog()', 'mfc/AboutDlg.cpp'],
  ['class CAboutDlg : public CDialog', 'mfc/AboutDlg.cpp'],
  ['CMainFrame::OnCreate', 'mfc/CMainFrame.cpp'],
  ['APlayerPawn::Tick', 'game/PlayerPawn.cpp'],
])('reads %j on Windows', async (text, path) => {
  const app = ['Views/MainPage.xaml', 'Views/MainPage.xaml.cs', 'Omnibar/Omnibar.cs', 'Omnibar/Omnibar.xaml']
  const native = ['include/Plugin.h', 'mfc/AboutDlg.cpp', 'mfc/CMainFrame.cpp', 'MainFrame.cpp', 'game/PlayerPawn.cpp']
  const files = [...[...app, 'Win32Helper.Shell.cs'].map((each) => `Shop.App/${each}`), ...native]
  expect((await firstRowsIn(files, text))[0]).toBe(path)
})

it.each([
  ['views:Cart', 'Views/Cart.xaml'],
  ['models:Cart', 'Models/Cart.cs'],
  ['  <local:Cart x:Name="cart" />', 'Views/Cart.xaml'],
  ['</views:Cart>', 'Views/Cart.xaml'],
  ['<v:Bar/>', 'Views/Bar.axaml'],
  ['views:User', 'Models/User.cs'],
  ['<x:String>a</x:String>', undefined],
  ['</uap:Helper>', undefined],
  ['<views:Cart Icon="img/logo.png"/>', 'img/logo.png'],
  ['main:LICENSE', 'LICENSE'],
])('takes the class of %j from the folder of its prefix, or else from markup', async (text, path) => {
  const models = ['Cart', 'User', 'StringHelper'].map((name) => `Models/${name}.cs`)
  const views = ['Cart.xaml', 'Cart.xaml.cs', 'Bar.axaml', 'UserList.xaml'].map((name) => `Views/${name}`)
  expect((await firstRowsIn([...models, ...views, 'img/logo.png', 'LICENSE', 'a/licenses.php'], text))[0]).toBe(path)
})

it('puts the code behind a page next to its markup, and first while it is worked on', async () => {
  const files = ['Views/MainPage.xaml', 'Views/MainPage.xaml.cs', 'MainPageModel.cs']
  const { at, found, search, root } = searchIn(files)
  await found({})
  expect(await at('mainpage')).toEqual(files)
  expect((await firstRowsIn(['App.xaml.cs', 'Shop.App.csproj'], 'App.cs'))[0]).toBe('App.xaml.cs')
  await search.noteUse(root, files[1])
  expect([(await at('mainpage'))[0], (await at('MainPage.xaml'))[0]]).toEqual([files[1], files[0]])
})

const [CART, CART_TEST] = ['src/main/java/com/shop/Cart.java', 'src/test/java/com/shop/CartTest.java']
const REPORT = 'target/surefire-reports/com.shop.CartTest.txt'

it.each([
  ['import com.shop.Cart;', CART],
  ['com.shop.Cart', CART],
  ['com.shop.CartTest', CART_TEST],
  ['com.shop.CartTest.txt', REPORT],
  ['com.shop.CartTest.t', REPORT],
  ['com.shop.CratTest.txt', REPORT],
  ['com.shop.Rates', 'target/surefire-reports/com.shop.RatesTest.txt'],
  ['com.shop.Log', 'src/main/java/com/shop/Log.java'],
  ['com.shop.LogFactory', 'services/com.shop.LogFactory'],
  ['com.shop.io', 'docs/com.shop.io.md'],
  ['import com.shop.LogFactory;', 'src/main/java/com/shop/LogFactory.java'],
  ['{@link Cart}', CART],
  ['at com.shop.Cart.total(SourceFile:3)', CART],
  ['[INFO] Running com.shop.CartTest', CART_TEST],
  ['[ERROR] com.shop.CartTest.adds -- Time elapsed: 0.01 s <<< FAILURE!', CART_TEST],
  ['[ERROR] adds(com.shop.CartTest)  Time elapsed: 0.01 s  <<< FAILURE!', CART_TEST],
  ['mvn test -Dtest=CartTest', CART_TEST],
  ['Caused by: com.shop.io.IOFailure: no such file', 'src/main/java/com/shop/io/IOFailure.java'],
  ['import java.io.Reader;', undefined],
])('reads %j in a Java project that has been built', async (text, path) => {
  const sources = ['Log', 'LogFactory', 'io/IOFailure'].map((name) => `src/main/java/com/shop/${name}.java`)
  const built = [REPORT, 'target/surefire-reports/com.shop.RatesTest.txt', 'target/classes/com/shop/Cart.class']
  const files = [CART, CART_TEST, ...sources, ...built, 'services/com.shop.LogFactory', 'docs/com.shop.io.md']
  const tree = { ...Object.fromEntries(files.map((file) => [file, ''])), '.gitignore': 'target' }
  expect((await firstRowsIn(tree, text))[0]).toBe(path)
})

it.each([
  ['from shop import Cart', 'src/shop/__init__.py'],
  ['from .main import app', 'src/shop/main.py'],
  ['from shop.data import load', 'src/shop/data/__init__.py'],
  ['from shop.main import Data', 'src/shop/main.py'],
  ['from . import guide', 'src/shop/guide.py'],
  ['from ..data import load', 'src/shop/data/__init__.py'],
  ['from shop import data', 'src/shop/data/__init__.py'],
  ['https://shop.dev/guide/', 'docs/guide/index.md'],
  ['from shop import main', 'src/shop/main.py'],
  ['https://shop.dev/guide/first-steps/', 'docs/guide/first-steps.md'],
  ['https://shop.dev/guide/first-steps/#recap', 'docs/guide/first-steps.md'],
])('reads %j in a Python project', async (text, path) => {
  const docs = ['shop.md', 'main.html', 'docs/guide/first-steps.md', 'tests/guide/test_first_steps/a.py']
  const modules = [
    '__init__',
    'main',
    'data/__init__',
    'ui/data',
    'guide',
    'main_window/__init__',
    'ui/main/__init__',
  ].map((name) => `src/shop/${name}.py`)
  expect((await firstRowsIn([...modules, ...docs, 'docs/guide/index.md'], text))[0]).toBe(path)
})

it.each([
  ['/@/hooks/useTitle', 'web/src/hooks/useTitle.ts'],
  ["import { useTitle } from '/@/hooks/useTitle';", 'web/src/hooks/useTitle.ts'],
  ['@/router', 'web/src/router'],
  ['@/init/router', 'init/router.go'],
  ['<ExportExcel/>', 'web/ExportExcel.vue'],
  ['<export-excel v-model="rows"', 'web/ExportExcel.vue'],
  ['dashboard', 'web/src/dashboard'],
  ['dashboard.png', 'web/dashboard.png'],
  ['<img src="@/dashboard.png" />', 'web/dashboard.png'],
  ['<ExportExcel src="web/dashboard.png" />', 'web/dashboard.png'],
  ['<dashboard class="x">', undefined],
  ['./web/src/index', 'web/src/router/index.ts'],
  ['orderService.getById', 'OrderServiceImpl.java'],
  ['orderService.get(id)', 'OrderServiceImpl.java'],
  ['UserService.Register', 'service/sys_user.go'],
  ['ExportEx.tsx', undefined],
])('reads %j in a project with a web front', async (text, path) => {
  const web = [
    'src/hooks/useTitle.ts',
    'src/router/index.ts',
    'ExportExcel.vue',
    'ExportExcelBar/a.ts',
    'dashboard.png',
  ]
  const server = ['init/router.go', 'OrderServiceImpl.java', 'service/sys_user.go']
  const files = [...[...web, 'src/dashboard/a.vue'].map((each) => `web/${each}`), ...server]
  expect((await firstRowsIn(files, text))[0]).toBe(path)
})

it.each([
  ['cli::run', 'src/cli.rs'],
  ['train_args.copy', 'train_args.py'],
  ['config.locla.json', 'config.local.json'],
  ['.env.locl', '.env.local'],
  ['config.locl', 'config.local.json'],
  ['env.error', 'node_modules/env-error.log'],
  ['@/config', 'config.ts'],
])('weighs the readings of %j against ignored names', async (text, path) => {
  const ignored = ['node_modules/client/runtime.js', '__pycache__/train_args.cpython-311.pyc', 'config.local.json']
  const dependencies = ['node_modules/env-error.log', 'node_modules/a/src/config.ts']
  const files = [...dependencies, 'src/cli.rs', 'train_args.py', 'config.ts', 'env.ts', '.env.local', ...ignored]
  const tree = { ...Object.fromEntries(files.map((file) => [file, ''])), '.gitignore': '*.local*\n*.pyc\nnode_modules' }
  expect((await firstRowsIn(tree, text))[0]).toBe(path)
})

it('puts a source before what a compiler left beside it', async () => {
  const { at, found, search, root } = searchIn([
    'rtos/kernel/queue.c',
    'out1/queue.o',
    'out1/queue.d',
    'out1/queue.crf',
  ])
  await found({})
  await search.noteUse(root, 'out1/queue.d')
  expect([(await at('queue'))[0], (await at('que'))[0], (await at('queue.o'))[0]]).toEqual([
    'rtos/kernel/queue.c',
    'rtos/kernel/queue.c',
    'out1/queue.o',
  ])
})
