// Python, Java and C# allow modules and classes with Chinese names.
import { expect, it } from 'vitest'
import { searchIn } from './search-under-test.ts'

const FILES = [
  ...[
    'src/Shop.Core/Rules/订单规则.cs',
    'src/Shop.Core/Shop.Core.csproj',
    'java/com/shop/订单服务.java',
    'java/com/shop/Cart.java',
    'docs/订单服务.md',
  ],
  ...[
    '工具/日期处理.py',
    '工具/__init__.py',
    'a/日期处理.py',
    'shop/__init__.py',
    'shop/库存.py',
    'tests/test_日期.py',
  ],
  ...['app/订单/models.py', 'app/models.py', 'paper/章节/intro.tex', 'intro.tex', 'web/组件/按钮.vue', 'img/3.png'],
  ...['docs/报告（终版）.md', '报告.md', 'docs/【草稿】方案.md', '方案.md', 'img/photo(1).png'],
]

async function rowsFor(text: string) {
  const { at, found } = searchIn(FILES)
  await found({})
  return at(text)
}

it.each([
  ['from 工具.日期处理 import 今天', '工具/日期处理.py'],
  ['from 工具 import 日期处理', '工具/日期处理.py'],
  ['from .库存 import total', 'shop/库存.py'],
  ['import shop.库存 as stock', 'shop/库存.py'],
  ['python -m 工具.日期处理', '工具/日期处理.py'],
  ["ModuleNotFoundError: No module named '工具.日期处理'", '工具/日期处理.py'],
  ['Failed to import test module: tests.test_日期', 'tests/test_日期.py'],
  ['FAIL: test_闰年 (tests.test_日期.T.test_闰年)', 'tests/test_日期.py'],
  ['shop.库存.total', 'shop/库存.py'],
  ['shop.库存:total', 'shop/库存.py'],
  ['工具.日期处理.今天()', '工具/日期处理.py'],
  ['import com.shop.订单服务;', 'java/com/shop/订单服务.java'],
  ['at com.shop.订单服务.下单(订单服务.java:12)', 'java/com/shop/订单服务.java'],
  ['at com.shop.订单服务.下单(Unknown Source)', 'java/com/shop/订单服务.java'],
  ['at Shop.Core.订单规则.计算(Int32 n)', 'src/Shop.Core/Rules/订单规则.cs'],
  ['   在 Shop.Core.Rules.订单规则.计算()', 'src/Shop.Core/Rules/订单规则.cs'],
  ["import('lodash').then(() => import('./组件/按钮'))", 'web/组件/按钮.vue'],
  ["Cannot find module './组件/按钮'", 'web/组件/按钮.vue'],
  ['<按钮/>', 'web/组件/按钮.vue'],
  ['{@link 订单服务#下单 下单}', 'java/com/shop/订单服务.java'],
  ['{@link com.shop.订单服务}', 'java/com/shop/订单服务.java'],
  ['com.shop.订单服务#下单(int)', 'java/com/shop/订单服务.java'],
  ['订单规则#计算', 'src/Shop.Core/Rules/订单规则.cs'],
  ['订单规则#total', 'src/Shop.Core/Rules/订单规则.cs'],
  ['Cart#结算', 'java/com/shop/Cart.java'],
  ['docs/订单服务.md#安装', 'docs/订单服务.md'],
  ['docs/订单服务#安装', 'docs/订单服务.md'],
])('reads the Chinese names in %j', async (text, wanted) => {
  expect((await rowsFor(text))[0]).toBe(wanted)
})

it.each([
  ['::error file=app/订单/models.py,line=1::unsorted', 'app/订单/models.py'],
  ['](./章节/intro.tex)', 'paper/章节/intro.tex'],
  ['(/home/me/main.aux) (./章节/intro.tex', 'paper/章节/intro.tex'],
])('takes no Chinese folder in %j for prose before a path', async (text, wanted) => {
  expect((await rowsFor(text))[0]).toBe(wanted)
})

it.each([
  ['  adding: 报告（终版）.md (stored 0%)', 'docs/报告（终版）.md'],
  ['请看【草稿】方案.md的开头', 'docs/【草稿】方案.md'],
  ['fix photo(1).png', 'img/photo(1).png'],
  ['【修复】gone.ts lost.ts intro.tex', 'intro.tex'],
  ['见（附件）intro.tex', 'intro.tex'],
])('keeps the brackets of the name in %j, and not those of the prose', async (text, wanted) => {
  expect((await rowsFor(text))[0]).toBe(wanted)
})

it('takes the language C# for no class and its member', async () => {
  const { at, found } = searchIn(['学习C语言.md', '学习C#基础.md'])
  await found({})
  expect(await at('学习C#基础')).toEqual(['学习C#基础.md'])
  expect(await at('学习C#进阶')).not.toContain('学习C语言.md')
})

it.each(['3.请假流程', '3.OA请假'])('takes the title %j for no member of a file 3', async (text) => {
  expect(await rowsFor(text)).toEqual([])
})
