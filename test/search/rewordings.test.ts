// Names as people misremember them.
import { expect, it } from 'vitest'
import { searchIn } from './search-under-test.ts'

it('looks for typos in words only when they find nothing as typed, and fuzzyFallback is on', async () => {
  const { at, found, settings } = searchIn(['index/StringKey.java', 'strike/index.ts'])
  await found({})
  expect(await at('strin index')).toEqual(['index/StringKey.java'])
  expect((await at('stirke index'))[0]).toBe('strike/index.ts')
  settings.fuzzyFallback = false
  expect(await at('stirke index')).toEqual([])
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
  ['assetplugin', 'plugins/asset.ts'],
  ['用户态和内核态', '用户态与内核态.png'],
  ['db-config', 'src/db/config.ts'],
  ['SignInPage', 'app/sign-in/page.tsx'],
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

it('drops no word of a text for a piece of it, when a path holds them all', async () => {
  const path = 'notes/02-Qwen3-8B-Instruct-vLLM-Docker 部署调用与说明.md'
  const { at, found } = searchIn([path, 'amd/qwen3/a.py'])
  await found({})
  expect(await at('qwen3的vllm部署')).toEqual([path])
})

it('offers no ignored file, and no weak match, for another wording', async () => {
  const { at, found } = searchIn(['node_modules/ui/Button.spec.tsx', 'recodhelper.ts'])
  await found({})
  expect([await at('Button.test.tsx'), await at('codinghelper')]).toEqual([[], []])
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

it.each([
  ['dist/tax.d.ts', 'src/tax.ts'],
  ['dist/esm/tax.js', 'src/tax.ts'],
  ['Modal component', 'src/Modal.vue'],
  ['tax module', 'src/tax.ts'],
  ['todoreducer', 'src/reducers/todo.ts'],
  ['Update Dockerfile', 'Dockerfile'],
  ['Merge conflict in LICENSE', 'LICENSE'],
  ['2024年的预算', '预算_20240305.xlsx'],
  ['2024年3月预算', '预算_20240305.xlsx'],
  ['11月5日预算', '预算_20231105.xlsx'],
  ['2024/05', '2024-05-09.md'],
  ['2024/03/0512', '2024-03-0512.md'],
  ['dist/types/rate.js', 'src/types/rate.ts'],
  ['dist/types/rate.d.ts', 'src/rate.ts'],
  ['dist/es/rate.js', 'src/rate.ts'],
])('reads %j as others of its kind are read', async (text, path) => {
  const sources = ['src/tax.ts', 'src/Modal.vue', 'src/reducers/todo.ts', 'Dockerfile', 'LICENSE']
  const namesakes = ['src/rate.ts', 'src/types/rate.ts', 'src/locales/es/rate.ts']
  const dated = ['预算_20240305.xlsx', '预算_20231105.xlsx', '2024-05-09.md', '2024-03-0512.md']
  const { at, found } = searchIn([...sources, ...namesakes, ...dated])
  await found({})
  expect((await at(text))[0]).toBe(path)
})
