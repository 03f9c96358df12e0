import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { afterEach, beforeAll, expect, it } from 'vitest'
import { composerOf, describeInBrowser } from '../support/browser.ts'
import { type Dsh, eventually } from '../support/dsh.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { LOOKS, overflowOf, SLOW_DISK, startApp, USUAL_LOOK, wear } from './app.ts'
import { answerStatus, menuRows, STATUS_URL } from './card-page.ts'
import { index, workspace } from './statuses.ts'

const LIST_URL = '**/api/fileReferences/list'
const BUILDING = workspace({ engine: 'embedded', index: index({ state: 'building' }), lastAnswer: { isPartial: true } })
const FILE_ROW = expect.stringContaining('src/player.ts')
const BUILDING_ROW = expect.stringMatching(/^Still indexing\s+More files may appear/)

const rowsOf = (page: Page) => page.getByRole('option').allInnerTexts()
const selectedOf = (page: Page) => page.getByRole('option', { selected: true }).innerText()

async function indexOf(dsh: Dsh) {
  const { workspaces } = await (await fetch(`${dsh.url}/api/dsh-at-file-everything/status`)).json()
  return workspaces[0]?.index
}

describeInBrowser('the @ menu', () => {
  let dsh: Dsh
  let page: Page
  let root: string

  beforeAll(async () => {
    root = makeTree(['src/player.ts', ...Array.from({ length: 30 }, (_, at) => `src/row${at}.md`)])
    const app = await startApp(root)
    dsh = app.dsh
    page = app.page
    await page.clock.install()
    return app.stop
  })

  afterEach(async () => {
    await composerOf(page).fill('')
    await page.unrouteAll({ behavior: 'ignoreErrors' })
  })

  it('has its index before the first key', async () => {
    await eventually(async () => expect(await indexOf(dsh)).toMatchObject({ entries: 32 }))
  })

  it('reads what has changed, with no key, when the person comes back to the window', async () => {
    writeFiles(root, ['saved.ts'])
    await eventually(async () => {
      await page.evaluate(() => window.dispatchEvent(new Event('focus')))
      expect(await indexOf(dsh)).toMatchObject({ entries: 33 })
    })
  })

  it('has no hint for a whole answer, with or without matches', async () => {
    await eventually(async () => expect(await menuRows(page, '@player')).toEqual([FILE_ROW]))
    await eventually(async () => expect(await menuRows(page, '@zzz')).toEqual([]))
    expect(await page.getByRole('listbox').count()).toBe(0)
  })

  it('opens only for a plain @ after a space, and takes spaces after a quote', async () => {
    for (const text of ['请看@player', '，@player', '＠player', '@src player'])
      expect(await menuRows(page, text)).toEqual([])
    for (const text of ['请看 @player', '请看\u3000@player', '@"src player']) {
      expect(await menuRows(page, text)).toContainEqual(FILE_ROW)
    }
  })

  it.each(LOOKS)('says that a folder holds more than it lists: %j', async (look) => {
    await wear(dsh, page, look)
    const hint = look.language === 'zh' ? /^还有更多/ : /^More here/
    await eventually(async () => expect((await menuRows(page, '@src/')).at(-1)).toMatch(hint))
    await wear(dsh, page, USUAL_LOOK)
  })

  it('stays open at a click on that hint', async () => {
    await eventually(async () => expect((await menuRows(page, '@src/')).at(-1)).toMatch(/^More here/))
    await page.getByRole('option').last().click()
    expect(await rowsOf(page)).toHaveLength(21)
    await page.keyboard.type('pl')
    await eventually(async () => expect(await rowsOf(page)).toEqual([FILE_ROW]))
  })

  it('drops that hint for a text that is too long', async () => {
    await eventually(async () => expect((await menuRows(page, '@src/')).at(-1)).toMatch(/^More here/))
    expect(await menuRows(page, `@${'a'.repeat(1100)}`)).toEqual([])
  })

  it.each([390, 1280])('shows long names and paths whole in a window of %i px', async (width) => {
    const folder = `src/${'a-rather-long-folder/'.repeat(6)}`
    writeFiles(
      root,
      ['01', '02'].map((number) => `${folder}operating-system-basic-questions-${number}.md`),
    )
    await wear(dsh, page, { ...USUAL_LOOK, width })
    await eventually(async () => expect(await menuRows(page, '@operating')).toHaveLength(2))
    const isCut = (part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight
    const parts = await page.locator('[role=option], [role=option] span').all()
    const cuts = await Promise.all(parts.map((part) => part.evaluate(isCut)))
    const overflow = await overflowOf(page.getByRole('listbox'))
    await wear(dsh, page, USUAL_LOOK)
    rmSync(join(root, 'src', 'a-rather-long-folder'), { recursive: true })
    expect([cuts, overflow]).toEqual([Array(6).fill(false), []])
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

  it('says when one search failed', async () => {
    await answerStatus(page, () => ({ ...BUILDING, index: index(), lastAnswer: { isFailed: true } }))
    expect(await menuRows(page, '@nobody')).toEqual([expect.stringMatching(/^Search failed\s+Type on/)])
  })

  it('goes on filling in after a status that came too late', async () => {
    await page.route(STATUS_URL, () => {}, { times: 1 })
    const asked = page.waitForRequest(STATUS_URL)
    await composerOf(page).fill('@playe')
    await asked
    writeFiles(root, ['playe.md'])
    await eventually(async () => expect((await rowsOf(page))[0]).toContain('playe.md'))
    rmSync(join(root, 'playe.md'))
  })

  it('holds Enter while it loads, and then gives it to the first real row', async () => {
    await answerStatus(page, () => BUILDING)
    const asked = Promise.withResolvers()
    await page.route(LIST_URL, asked.resolve, { times: 1 })
    await composerOf(page).fill('see @player')
    await page.keyboard.press('Enter')
    await page.keyboard.press('Control+Enter')
    await (await asked.promise).continue()
    await eventually(async () => expect(await rowsOf(page)).toEqual([FILE_ROW, BUILDING_ROW]))
    expect(await composerOf(page).inputValue()).toBe('see @player')
    await page.keyboard.press('Enter')
    expect(await composerOf(page).inputValue()).toMatch(/^see .*player\.ts/)
  })

  it('asks again for a partial answer of a ready index, and has no row for it at first', async () => {
    const partial = [true, true, false]
    const shown = []
    await answerStatus(page, async () => {
      shown.push(await rowsOf(page))
      return { ...BUILDING, index: index(), lastAnswer: { isPartial: partial.shift() } }
    })
    await page.clock.pauseAt(Date.now() + 60_000)
    await menuRows(page, '@player')
    await page.clock.resume()
    await eventually(() => expect(partial).toEqual([]))
    expect(shown[1]).toEqual([FILE_ROW])
  })

  it('keeps the hint in sight below a long list, where it covers no row that the arrow keys reach', async () => {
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

  it('keeps the row that the person moved to, also when a new answer lacks it', async () => {
    await answerStatus(page, () => BUILDING)
    writeFiles(root, ['zoo-a.txt', 'zoo-b.txt', 'zoo-c.txt'])
    await eventually(async () => expect(await menuRows(page, '@zoo')).toHaveLength(4))
    await page.keyboard.press('ArrowDown')
    writeFiles(root, ['zoo.txt'])
    await eventually(async () => expect((await rowsOf(page))[0]).toContain('zoo.txt'))
    expect(await selectedOf(page)).toContain('zoo-b.txt')
    for (const name of ['zoo-b.txt', 'zoo-c.txt']) rmSync(join(root, name))
    await eventually(async () => expect((await rowsOf(page)).join()).not.toContain('zoo-c.txt'))
    expect(await selectedOf(page)).toContain('zoo-b.txt')
  })

  it('does not ask again under a pointer that aims, or once it is closed', async () => {
    await answerStatus(page, () => BUILDING)
    const asksAgain = async () => {
      let isAsked = false
      const note = (request) => {
        isAsked ||= request.url().endsWith('fileReferences/list')
      }
      // A request of the page's own marks the point by which any of the menu's would have been made.
      const flush = () => page.evaluate(() => fetch('api/dsh-at-file-everything/status').then(() => {}))
      await flush()
      page.on('request', note)
      // Longer than the menu's pause, and too short to time out a request that is under way.
      await page.clock.runFor(1000)
      await flush()
      page.off('request', note)
      return isAsked
    }
    await menuRows(page, '@player')
    await eventually(async () => expect(await asksAgain()).toBe(true))
    await page.getByRole('option').first().hover()
    expect(await asksAgain()).toBe(false)
    await page.mouse.move(0, 0)
    await eventually(async () => expect(await asksAgain()).toBe(true))
    // After a key, the pointer only rests there.
    await page.getByRole('option').first().hover()
    let asked = 0
    page.on('request', (request) => request.url().endsWith('fileReferences/list') && asked++)
    await page.keyboard.press('Backspace')
    await page.locator('[role=listbox]:hover').waitFor()
    await eventually(() => expect(asked).toBeGreaterThan(2))
    await page.getByRole('listbox').dispatchEvent('wheel')
    expect([await asksAgain(), await asksAgain(), await asksAgain()].slice(1)).toEqual([false, false])
    await page.mouse.move(0, 0)
    await page.keyboard.press('Escape')
    expect([await asksAgain(), await rowsOf(page)]).toEqual([false, []])
  })

  it.skipIf(process.platform === 'win32')(
    'says why when no engine can answer, and Enter there keeps the text',
    async () => {
      await dsh.setSettings({ engine: 'everything' })
      expect(await menuRows(page, '@player')).toEqual([expect.stringMatching(/^Search is down\s+.*Everything/)])
      await page.keyboard.press('Enter')
      await page.getByRole('listbox').waitFor({ state: 'detached' })
      expect(await composerOf(page).inputValue()).toBe('@player')
      await dsh.setSettings({})
      await eventually(async () => expect(await menuRows(page, '@player')).toEqual([FILE_ROW]))
    },
  )

  it('leaves Enter to send a message whose @ matches nothing, and warms that conversation after a restart', async () => {
    await eventually(async () => expect(await menuRows(page, 'ask @nobody')).toEqual([]))
    await page.keyboard.press('Enter')
    await page.getByText('Scripted').first().waitFor()
    await page.goto('about:blank')
    await dsh.restart()
    await page.goto(dsh.url)
    await page.getByText('ask @nobody').first().waitFor()
    await eventually(async () => expect((await indexOf(dsh))?.entries).toBeGreaterThan(30))
  }, 180_000)
})

describeInBrowser('the @ menu on a slow disk', () => {
  it('fills in by itself, and until then Enter on the hint sends nothing', async ({ onTestFinished }) => {
    const root = makeTree(['stalled', 'slow/late.ts'])
    const { page, stop } = await startApp(root, { env: SLOW_DISK })
    onTestFinished(stop)
    onTestFinished(() => rmSync(join(root, 'stalled'), { force: true }))

    expect(await menuRows(page, 'see @late')).toEqual([BUILDING_ROW])
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Enter')
    rmSync(join(root, 'stalled'))
    await eventually(async () => expect(await rowsOf(page)).toEqual([expect.stringContaining('slow/late.ts')]))
    expect([await selectedOf(page), await composerOf(page).inputValue()]).toEqual([
      expect.stringContaining('late.ts'),
      'see @late',
    ])
  }, 180_000)
})
