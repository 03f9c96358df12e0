// Names and lines as particular languages and their tools have them.
import { expect, it } from 'vitest'
import { Work } from '../../src/core/ranking/work.ts'
import { searchIn } from './search-under-test.ts'

const ABILITY = 'entry/src/main/ets/EntryAbility'
const FILES = {
  '.gitignore': 'build/',
  ...Object.fromEntries(
    [
      ...['art/cloud_1.webp', 'art/cloud_1.webp.import'],
      ...['aux', 'bbl', 'log', 'out', 'pdf', 'tex'].map((ending) => `data/chapter1.${ending}`),
      ...['routes/api/share/+server.ts', 'lib/shareThumbnail.ts', 'routes/[...model]/+page.svelte'],
      ...['charts/cart/templates/job.yaml', 'charts/shop/templates/job.yaml'],
      ...['Makefile', '.husky/pre-commit', 'tests/app/restores-navigation.png'],
      ...[`${ABILITY}.ets`, `entry/build/cache/${ABILITY}.ts`, 'RouterApi/src/main/ets/Router.ets'],
    ].map((path) => [path, '']),
  ),
}

it.each([
  ['cloud', 'art/cloud_1.webp'],
  ['cloud_1.webp.import', 'art/cloud_1.webp.import'],
  ['chapter1', 'data/chapter1.tex'],
  ['chap', 'data/chapter1.tex'],
  ['chapter1.log', 'data/chapter1.log'],
  ['\\input{data/chapter1}', 'data/chapter1.tex'],
  ['\\includegraphics[width=0.5\\linewidth]{chapter1.pdf}', 'data/chapter1.pdf'],
  ['% \\input{data/chapter1}  % 第一章', 'data/chapter1.tex'],
  ['{\\includegraphics{chapter1.pdf}}%', 'data/chapter1.pdf'],
  ['data/chapter1.tex:4:\\includegraphics{art/cloud_1.webp}', 'data/chapter1.tex'],
  ['share.ts', 'routes/api/share/+server.ts'],
  ['[500] POST /api/share', 'routes/api/share/+server.ts'],
  ['请看routes/[...model]/+page.svelte', 'routes/[...model]/+page.svelte'],
  ['请看.husky/pre-commit', '.husky/pre-commit'],
  ['请看routes/api', 'routes/api'],
  ['更新Makefile/Dockerfile', 'Makefile'],
  ['\\section{chapter1}', undefined],
  ['$PSScriptRoot\\Makefile', 'Makefile'],
  ['%~dp0Makefile', 'Makefile'],
  ['%~dp0..\\Makefile', 'Makefile'],
  ['$env:ROOT\\Makefile', 'Makefile'],
  [`\${env:ROOT}\\Makefile`, 'Makefile'],
  ['$root\\data\\chapter1.tex', 'data/chapter1.tex'],
  ['$papers/chapter1.tex', undefined],
  ['# Source: shop/charts/cart/templates/job.yaml', 'charts/cart/templates/job.yaml'],
  ['$(dirname $0)/Makefile', 'Makefile'],
  ['{{ role_path }}/data/chapter1.tex', 'data/chapter1.tex'],
  ["import { goto } from '$app/navigation'", undefined],
  ['at onCreate (entry|entry|1.0.0|src/main/ets/EntryAbility.ts:20:5)', `${ABILITY}.ets`],
  ['at push (entry|@shop/router|1.0.0|src/main/ets/Router.ts:3:1)', 'RouterApi/src/main/ets/Router.ets'],
])('answers %j with %s', async (text, path) => {
  const { at, found } = searchIn(FILES)
  await found({})
  expect((await at(text))[0]).toBe(path)
})

it('offers a sidecar as current work only when the conversation has used it, and nothing that TeX wrote', () => {
  const changed = ['dash.gd.uid', 'paper.aux', 'app.js.map', 'dash.gd', 'conf/redirects.map']
  const commits = [{ age: 0, paths: ['Hero.cs', 'Hero.cs.meta'] }]
  const { current } = Work.of({ used: ['Map.png.meta'], changed, commits })
  expect(current).toEqual(['Map.png.meta', 'dash.gd', 'conf/redirects.map', 'Hero.cs'])
})

const OF_OTHER_LANGUAGES = [
  ...['lib/Shop/File.pm', 'lib/Shop/Asset/File.pm', 'lib/Basket.pm', 't/basket.t'],
  ...['R/all-equal.R', 'man/all_equal.Rd', 'src/Shop/Config.hs', 'rtl/cart_pkg.sv', 'mcu/pid.c'],
  ...[
    'styles/_colors.scss',
    'styles/colors.ts',
    'styles/grid.scss',
    'styles/theme/_index.scss',
    'docs/theme.html',
    'db/V2__add_menu.sql',
    'plot.ipynb',
  ],
  ...['data/cars.csv', 'source/a/intro.rst', 'doctrees/intro.doctree'],
  ...['cmsis/arm/startup.s', 'Listings/startup.lst'],
  ...['defs.bzl', 'lib/defs.bzl', 'rules/private/defs.bzl'],
  ...['ui/DateFormat.elm', 'rtl/UartTx.v', 'app/HasRoles.php', 'py/import_utils.py'],
]

it.each([
  ['at lib/Shop/File.pm line 12.', 'lib/Shop/File.pm'],
  ['use Basket;', 'lib/Basket.pm'],
  ['use strict;', undefined],
  ['basket', 'lib/Basket.pm'],
  ['all_equal', 'R/all-equal.R'],
  ['import qualified Shop.Config as C', 'src/Shop/Config.hs'],
  ['Could not find module ‘Shop.Config’', 'src/Shop/Config.hs'],
  ['import DateFormat as DF', 'ui/DateFormat.elm'],
  ['module UartTx(clk, rst, tx);', 'rtl/UartTx.v'],
  ['use HasRoles; // roles of user', 'app/HasRoles.php'],
  ['import Utils', 'py/import_utils.py'],
  ['import cart_pkg::*;', 'rtl/cart_pkg.sv'],
  ['Undefined symbol step (referred from pid.o).', 'mcu/pid.c'],
  ['compiling pid.c...', 'mcu/pid.c'],
  ['Migration V2__add_menu.sql failed', 'db/V2__add_menu.sql'],
  ['%run plot.ipynb', 'plot.ipynb'],
  ['admin plot.ipynb', undefined],
  ["df = pd.read_csv(r'..\\data\\cars.csv', encoding='gbk')", 'data/cars.csv'],
  ["open('data\\cars.csv')", 'data/cars.csv'],
  ["r'mcu/pid.c'", 'mcu/pid.c'],
  ["py/import_utils.py:open('data/cars.csv', 'r')", 'py/import_utils.py'],
  ["py/import_utils.py:open('data/cars.csv')", 'py/import_utils.py'],
  ['<FilePath>..\\..\\mcu\\pid.c</FilePath>', 'mcu/pid.c'],
  ['intro', 'source/a/intro.rst'],
  ['startup', 'cmsis/arm/startup.s'],
  ["@use '@/styles/colors' as *;", 'styles/_colors.scss'],
  ["@forward 'grid';", 'styles/grid.scss'],
  ['//rules/private:defs.bzl', 'rules/private/defs.bzl'],
  ['"@shop//:defs.bzl",', 'defs.bzl'],
  ['//lib:defs', 'lib/defs.bzl'],
  ['@other//:dfs', undefined],
  ["@forward 'theme';", 'styles/theme/_index.scss'],
  ['import qualified Basket.Text as T', undefined],
  ["import Basket from 'vue-basket'", undefined],
  ['Failed to load the colors.js theme', undefined],
])('answers %j with %s', async (text, path) => {
  const { at, found } = searchIn(OF_OTHER_LANGUAGES)
  await found({})
  expect((await at(text))[0]).toBe(path)
})
