import type { Page } from 'playwright-core'
import { beforeAll, expect, it } from 'vitest'
import { startApp } from '../client/app.ts'
import { composerOf, describeInBrowser } from '../support/browser.ts'
import type { Dsh } from '../support/dsh.ts'
import { makeTree } from '../support/tree.ts'

const FILES = {
  'src/cart.ts': 'const empty = 0\nexport const needle = 1\n',
  'src/cart.test.ts': '',
  'docs/cart.md': 'A <b>needle</b> here\n',
}

const CALLS = [
  { name: 'find_files', args: { query: 'cart', limit: 2 }, shape: 'paths', text: /显示 2 \/ 共 3.*cart\./s },
  { name: 'glob', args: { pattern: '**/*.md' }, shape: 'paths', text: /docs.cart\.md/ },
  { name: 'fffind', args: { query: 'cart.test' }, shape: 'paths', text: /src.cart\.test\.ts/ },
  { name: 'ffgrep', args: { query: 'needle' }, shape: 'matches', text: /docs.cart\.md.*A <b>needle<\/b> here/s },
]

describeInBrowser('the search cards of our tools', () => {
  let dsh: Dsh
  let page: Page

  async function expectCards() {
    for (const { name, shape, text } of CALLS) {
      const row = page.locator(`[data-tool=${name}]`)
      await row.getByRole('button', { expanded: false }).first().click()
      expect(await row.locator(`[data-search=${shape}]`).innerText(), name).toMatch(text)
    }
  }

  beforeAll(async () => {
    const app = await startApp(makeTree(FILES))
    dsh = app.dsh
    page = app.page
    const { prompt, done } = dsh.model.script(CALLS.map(({ name, args }) => ({ name, args })))
    await composerOf(page).fill(prompt)
    await page.keyboard.press('Enter')
    await done
    await page.getByText('Done.').waitFor()
    return app.stop
  })

  it('draw as the calls end', expectCards)

  it('replay after a reload', async () => {
    await page.reload()
    await expectCards()
  })

  it('replay from the log after a restart', async () => {
    await dsh.restart()
    await page.reload()
    await expectCards()
  }, 180_000)
})
