// Forms of a name that the manual promises, in names where they are easily lost.
import { expect, it } from 'vitest'
import { searchIn } from './search-under-test.ts'

it.each([
  ['2023年税务申报表', '2023-09-18 税务申报表.xlsx', '2022-09-18 税务申报表.xlsx'],
  ['2023年4月4日劳动合同', '劳动合同_20230404.docx', '劳动合同_20230504.docx'],
  ['2023/9/5', 'db/20230905152206_add_links.rb', 'db/20230906152206_add_keys.rb'],
  ['2023年9月5日', 'db/20230905152206_add_links.rb', 'db/20230906152206_add_keys.rb'],
  ['*.vu', 'App.vue', 'vu.ts'],
  ['*.spec.t', 'a.spec.ts', 'a.ts'],
  ['请看考勤表(1).xlsx', '考勤表(1).xlsx', '考勤表.xlsx'],
  ['请看【定稿】部署说明.docx', '【定稿】部署说明.docx', '部署说明.docx'],
  ['Third Party Notices.md第3行', 'Third Party Notices.md', 'Notices.md'],
  ['cat .gitignore', '.gitignore', 'crates/category/gitignore.rs'],
  ['path.rs in src', 'src/path.rs', 'printer/src/index/pathutil.rs'],
  ['Button in components', 'components/Button.tsx', 'components/ButtonInput.tsx'],
  ['team in models', 'models/team.rb', 'models/team_invite.rb'],
  ['order of shop', 'shop/order.ts', 'shop/order-offer.ts'],
  ['out of stock', 'outofstock.vue', 'layout/stock.vue'],
  ['check in controller', 'checkins_controller.rb', 'checks_controller.rb'],
  ['log in page', 'templates/login.html', 'packages/loading/index.ts'],
  ['check in list', 'CheckinList.vue', 'CheckList.vue'],
  ['open api.yaml', 'docs/openapi.yaml', 'config/api.yaml'],
  ['teshttml', 'test_html.py', 'test_http.py'],
  ['sskhey', 'ssh-key.txt', 'ssh.txt'],
  ['system flie', 'file-system.md', 'system.md'],
  ['test hcannel message', 'MessageChannelTest.cs', 'MessageTest.cs'],
  ['git.credential.test', 'git_credential_test.go', 'git.go'],
  ['user.list.item.vue', 'user-list-item.vue', 'user.vue'],
  ['OpmlWriterSpec.java', 'OpmlWriterTest.java', 'OpmlReader.java'],
  ['old/DBUpgrader.java', 'db/DBUpgrader.java', 'old/a.java'],
  ['old/AI_POLICY.md', 'docs/AI_POLICY.md', 'old/a.md'],
])('%s gives %s before %s', async (text, wanted, other) => {
  const { at, found } = searchIn([wanted, other])
  await found({})
  expect((await at(text))[0]).toBe(wanted)
})

it('keeps to a pattern that is whole, and to a command that is a word of a name', async () => {
  const { at, found } = searchIn(['a.ts', 'b.tsx', 'cat/main.go', 'main.go'])
  await found({})
  expect([await at('*.ts'), await at('cat main.go')]).toEqual([['a.ts'], ['cat/main.go']])
})
