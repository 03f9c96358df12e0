import type { Page } from 'playwright-core'
import { afterEach, beforeAll, expect, it } from 'vitest'
import { composerOf, describeInBrowser } from '../support/browser.ts'
import { type Dsh, eventually } from '../support/dsh.ts'
import { makeTree } from '../support/tree.ts'
import { startApp } from './app.ts'
import { answerStatus, menuRows, STATUS_URL } from './card-page.ts'
import { index, workspace } from './statuses.ts'

const BUILDING = workspace({ engine: 'embedded', index: index({ state: 'building' }) })
const FILE_ROW = expect.stringContaining('src/player.ts')
const BUILDING_ROW = expect.stringMatching(/^Still indexing\s+Files may be missing/)

describeInBrowser('the hint row of the @ menu', () => {
  let dsh: Dsh
  let page: Page

  beforeAll(async () => {
    const app = await startApp(makeTree(['src/player.ts', ...Array.from({ length: 12 }, (_, at) => `src/row${at}.md`)]))
    dsh = app.dsh
    page = app.page
    return app.stop
  })

  afterEach(() => page.unrouteAll({ behavior: 'ignoreErrors' }))

  it('is not there once the index is ready, with or without matches', async () => {
    await eventually(async () => expect(await menuRows(page, '@player')).toEqual([FILE_ROW]))
    expect(await menuRows(page, '@zzz')).toEqual([])
    expect(await page.getByRole('listbox').count()).toBe(0)
  })

  it('is not there for a build that the bare @ starts and that ends at once', async () => {
    const answers = [BUILDING, workspace({ engine: 'embedded', index: index() })]
    await answerStatus(page, () => answers.shift())
    expect(await menuRows(page, '@')).toEqual([expect.stringContaining('src/')])
    expect(answers).toEqual([])
  })

  it('shows nothing while it waits for the Host, or when the Host fails', async () => {
    const asked = Promise.withResolvers()
    await page.route(STATUS_URL, asked.resolve)
    await composerOf(page).fill('@playe')
    const route = await asked.promise
    expect(await page.getByRole('listbox').innerText()).toMatch(/src\/player\.ts$/)
    await route.abort()
    await page.route(STATUS_URL, (next) => next.fulfill({ status: 500 }))
    expect(await menuRows(page, '@player')).toEqual([FILE_ROW])
  })

  it('stands last during a build, and leaves Enter to a real row that came late', async () => {
    await answerStatus(page, () => BUILDING)
    await page.route('**/api/fileReferences/list', (route) => setTimeout(() => route.continue(), 500))
    expect(await menuRows(page, '@player')).toEqual([FILE_ROW, BUILDING_ROW])
    expect(await page.getByRole('option', { selected: true }).innerText()).toEqual(FILE_ROW)
    await page.keyboard.press('Enter')
    expect(await composerOf(page).inputValue()).toContain('player.ts')
  })

  it('stays in sight below a long list, and covers no row that the arrow keys reach', async () => {
    await answerStatus(page, () => BUILDING)
    await menuRows(page, '@row')
    const isOnTop = (row) => {
      const { x, y, width, height } = row.getBoundingClientRect()
      return row.contains(document.elementFromPoint(x + width / 2, y + height / 2))
    }
    expect(await page.getByRole('option').last().evaluate(isOnTop)).toBe(true)
    for (let presses = 0; presses < 9; presses++) await page.keyboard.press('ArrowDown')
    await eventually(async () => expect(await page.getByRole('option').nth(9).evaluate(isOnTop)).toBe(true))
  })

  it('stands alone when nothing matches yet, and picking it leaves the text as it is', async () => {
    await answerStatus(page, () => BUILDING)
    expect(await menuRows(page, '@zzz')).toEqual([BUILDING_ROW])
    await page.keyboard.press('Enter')
    await page.getByRole('listbox').waitFor({ state: 'detached' })
    expect(await composerOf(page).inputValue()).toBe('@zzz')
  })

  it.skipIf(process.platform === 'win32')('says why when no engine can answer', async () => {
    await dsh.setSettings({ engine: 'everything' })
    expect(await menuRows(page, '@player')).toEqual([expect.stringMatching(/^Search is down\s+.*Everything/)])
    await dsh.setSettings({})
    await eventually(async () => expect(await menuRows(page, '@player')).toEqual([FILE_ROW]))
  })
})
