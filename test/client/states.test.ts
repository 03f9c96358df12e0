// The card in real DSH, on statuses that the test gives in the Host's place.
import type { Locator, Page } from 'playwright-core'
import { beforeAll, expect, it } from 'vitest'
import { describeInBrowser } from '../support/browser.ts'
import { type Dsh, eventually } from '../support/dsh.ts'
import { makeTree } from '../support/tree.ts'
import { expectText, LOOKS, overflowOf, startApp, USUAL_LOOK, wear } from './app.ts'
import { answerStatus, cardOf, closeSettings, headerOf, openCard, STATUS_URL, showStatus } from './card-page.ts'
import { BUNDLED_ES, index, obstacle, PATH_ES, windows, windowsWithout, workspace } from './statuses.ts'

/** Only the button asks this. A poll may come between any two steps of a test. */
const RECHECK_URL = /status\?recheck/

const narrowed = (reason, cause) =>
  windowsWithout(reason, { everything: { obstacle: { ...obstacle(reason), cause }, candidates: [] } })

describeInBrowser('the states of the card', () => {
  let dsh: Dsh
  let page: Page
  let card: Locator
  const button = (name: string) => card.getByRole('button', { name, exact: true })
  const firstLines = () => card.getByRole('status').first().innerText()
  const shows = (text: string) => expectText(card, text)
  const withCandidates = (candidates, transport = 'es') =>
    windows({ everything: { ...windows().everything, transport, candidates } })

  beforeAll(async () => {
    const app = await startApp(makeTree(['a.txt']))
    dsh = app.dsh
    page = app.page
    card = await openCard(page)
    return app.stop
  })

  it.each([
    [windows(), /^Searching with Everything\s+Everything 1\.4\.1\.928 · default instance · direct IPC$/],
    [
      windows({ everything: { version: '1.5.0.1', instance: '1.5a', transport: 'es', candidates: [] } }),
      /Everything 1\.5\.0\.1 · instance 1\.5a · through es\.exe/,
    ],
    [windowsWithout('not-running'), /embedded index\s+.*not running\. Start it.*winget install voidtools\.Everything/],
    [windowsWithout('no-client'), /embedded index\s+.*optional dependencies.*es\.exe.*winget install/],
    [windowsWithout('loading'), /embedded index\s+Everything is still loading/],
    [windowsWithout('failed'), /did not answer.*\s+Details$/],
    [narrowed('not-running', 'wrong-instance'), /under the name in everythingInstance\. Correct or clear/],
    [narrowed('not-indexed', 'ipc-off'), /refuses queries.*ipc=1/],
    [narrowed('not-indexed', 'empty-index'), /index is empty.*NTFS/],
    [windows({ engine: 'embedded', embeddedBy: 'followLinks' }), /embedded index\s+.*Turn off “Follow links”/],
    [windows({ engine: 'embedded', embeddedBy: 'engine' }), /embedded index\s+It is the chosen engine/],
    [
      windowsWithout('not-running', { engine: 'none' }),
      /^No engine can answer\s+.*not running.*\s+Choose the Automatic/,
    ],
    [windowsWithout('not-windows', { isWindows: false }), /^Searching with the embedded index$/],
    [windowsWithout('not-windows', { isWindows: false, engine: 'none' }), /^No engine.*\s+.*only on Windows/],
  ])('begins with the engine that answers, and why: %#', async (status, expected) => {
    await showStatus(page, status)
    expect(await firstLines()).toMatch(expected)
  })

  it('names a workspace that Everything does not index, with the cure', async () => {
    const away = workspace({ root: '\\\\nas\\share', engine: 'embedded', obstacle: obstacle('not-indexed') })
    await showStatus(page, windows({ workspaces: [workspace(), away] }))
    expect(await firstLines()).toContain('Searching with Everything, except in 1 workspace below')
    expect(await card.innerText()).toMatch(
      /\\\\nas\\share\s+Embedded index.*\s+Everything does not index this folder\. Add/,
    )
  })

  it.each([
    { lacking: ['.env'] },
    { engine: 'embedded', obstacle: { ...obstacle('not-indexed'), cause: 'lacks-entries', lacking: ['.env'] } },
  ])('names what Everything lacks of a workspace, with the cure: %#', async (change) => {
    await showStatus(page, windows({ workspaces: [workspace(change)] }))
    expect(await card.innerText()).toMatch(/Everything lacks some files.*Indexes → Exclude.*\s+\.env/)
  })

  it('says when Everything answers beside a project held in memory', async () => {
    await showStatus(page, windows({ workspaces: [workspace({ index: index() })] }))
    await shows('Everything, with the project in memory · 152,340 entries')
  })

  it('shows an index’s size, progress, cut and unreadable folders', async () => {
    const partial = index({
      state: 'building',
      foldersQueued: 2500,
      isCut: true,
      unreadableCount: 3,
      unreadable: ['a/b'],
    })
    await showStatus(
      page,
      windowsWithout('loading', { workspaces: [workspace({ engine: 'embedded', index: partial })] }),
    )
    await shows('Embedded index · 152,340 entries · 6.2 MB of memory')
    await shows('The index was cut at maxIndexEntries')
    const progress = card.getByRole('progressbar', { name: 'Indexing: 7,500 folders read, 2,500 waiting' })
    expect(await progress.evaluate((bar) => bar.position)).toBe(0.75)
    await card.getByText('3 folders could not be read').click()
    await shows('a/b\nand 2 more')
  })

  it('says why fffind and ffgrep are absent', async () => {
    await showStatus(page, windows({ fffAbsence: { reason: 'name-taken', detail: 'fffind' } }))
    await shows('another plugin has tools with these names')
  })

  it('shows hostile names as text, and excludes each by a rule for that folder alone', async () => {
    const markup = '<img src=x onerror="window.wasRun=true">'
    const names = [markup, 'a\nforged', '!old', '*', '`{{x}}`']
    const weights = { total: 5, folders: names.map((name) => ({ name, entries: 1 })) }
    const unreadable = index({ unreadableCount: 1, unreadable: [markup] })
    await showStatus(
      page,
      windows({ workspaces: [workspace({ root: markup, failure: markup, index: unreadable, weights })] }),
    )
    await shows('`{{x}}`')
    const folders = card.getByRole('list', { name: 'Heaviest top-level folders' })
    expect(await folders.locator('bdi').allInnerTexts()).toEqual([markup, '"a\\nforged"', '!old', '*', '`{{x}}`'])
    for (const exclude of await folders.getByRole('button', { disabled: false }).all()) await exclude.click()
    const rules = await card.getByLabel('Exclude in this workspace').inputValue()
    expect(rules.split('\n')).toEqual([`/${markup}/`, '/!old/', '/\\*/', '/`{{x}}`/'])
    await button('Discard').click()
    expect([await card.locator('img').count(), await page.evaluate(() => window.wasRun)]).toEqual([0, undefined])
  })

  it('does not doubt its own rule in a workspace where nothing is counted', async () => {
    const weights = { total: 1, folders: [{ name: '设计、素材', entries: 1 }] }
    await showStatus(
      page,
      windows({ workspaces: [workspace({ root: 'D:\\a' }), workspace({ root: 'D:\\b', weights })] }),
    )
    await button('Exclude 设计、素材').click()
    const second = card.locator('.afe-workspace').nth(1)
    await eventually(async () => expect(await second.locator('.afe-entry').textContent()).toContain('/设计、素材/'))
    expect(await second.locator('.afe-fix').count()).toBe(0)
    await button('Discard').click()
  })

  it('hides the es.exe path off Windows', async () => {
    await showStatus(page, windowsWithout('not-windows', { isWindows: false }))
    expect(await card.innerText()).not.toContain('es.exe')
  })

  it('lists the es.exe candidates in order, in monospace, with the one in effect as the placeholder', async () => {
    const missing = { path: 'D:\\gone\\es.exe', source: 'configured', state: 'missing', fault: 'no-such-file' }
    await showStatus(page, withCandidates([missing, ...windows().everything.candidates]))
    expect(await card.getByLabel('es.exe path').getAttribute('placeholder')).toBe(PATH_ES)
    await shows(`There is no such file. Correct the path, or clear it. ${PATH_ES} runs instead.`)
    const rows = card.getByRole('list', { name: 'es.exe candidates' }).getByRole('listitem')
    expect(await rows.allTextContents()).toEqual([
      'D:\\gone\\es.exe missing · configured',
      `${PATH_ES} in effect · PATH · 1.1.0.30`,
      `${BUNDLED_ES} in reserve · bundled`,
    ])
    expect(await rows.first().evaluate((row) => getComputedStyle(row).fontFamily)).toContain('monospace')
  })

  it.each([
    ['relative', 'Give the full path'],
    ['everything-itself', 'This is Everything itself, not es.exe'],
    ['not-es', 'cannot be started, or is not es.exe'],
    ['too-old', 'too old. Download a new one'],
  ])('gives its own cure for a configured es.exe that is %s', async (fault, cure) => {
    await showStatus(page, withCandidates([{ path: 'D:\\a.exe', source: 'configured', state: 'unusable', fault }]))
    await shows(cure)
  })

  it('tells checking, an unreachable Host and nothing found apart, and re-checks without saving', async () => {
    await showStatus(page, withCandidates([], 'ipc'))
    await shows('No es.exe was found. None is needed while direct IPC works.')
    await card.getByLabel('es.exe path').fill('D:\\draft\\es.exe')

    const asked = Promise.withResolvers()
    await page.route(RECHECK_URL, asked.resolve, { times: 1 })
    await button('Re-check').click()
    await shows('Checking for es.exe…')
    await page.route(STATUS_URL, (route) => route.abort())
    await (await asked.promise).abort().catch(() => {})
    await shows('Could not ask DSH which es.exe is in effect.')

    expect((await dsh.describeSettings()).value.esCommand).toBe('es.exe')
    await button('Discard').click()
  })

  it('saves a path pasted with Explorer’s quotes and re-checks, and stores the default for an empty one', async () => {
    await showStatus(page, withCandidates([]))

    const rechecked = page.waitForRequest(RECHECK_URL)
    await card.getByLabel('es.exe path').fill(`"${PATH_ES}"`)
    await button('Save').click()
    await rechecked
    expect((await dsh.describeSettings()).user).toEqual({ esCommand: PATH_ES })

    await card.getByLabel('es.exe path').fill('')
    await button('Save').click()
    await eventually(async () => expect((await dsh.describeSettings()).user).toEqual({ esCommand: 'es.exe' }))
  })

  it('labels every control', async () => {
    const weights = { total: 1, folders: [{ name: 'Library', entries: 1 }] }
    await showStatus(page, windows({ workspaces: [workspace({ weights })] }))
    await button('Exclude Library').waitFor()
    const controls = (await card.ariaSnapshot()).match(/- '?(button|textbox|switch|combobox)\b.*/g)
    expect(controls.length).toBe(await card.locator('button, input, textarea, select').count())
    expect(controls.filter((control) => !control.includes('"'))).toEqual([])
  })

  it.each(LOOKS)('is readable in its fullest state: %j', async (look) => {
    const weights = { total: 1_500_000, folders: [{ name: 'Library'.repeat(9), entries: 1_400_000 }] }
    const held = workspace({ weights, index: index({ isCut: true }), lacking: ['.env'] })
    await showStatus(page, windowsWithout('not-running', { workspaces: [held] }))
    await card.getByLabel('Exclude files').fill(`a/b\n${'long'.repeat(40)}, b`)
    await wear(dsh, page, look)
    await shows(look.language === 'zh' ? '改为' : 'Change to')
    expect(await overflowOf(card)).toEqual([])
    expect((await card.boundingBox()).width).toBeGreaterThan(300)
    await wear(dsh, page, USUAL_LOOK)
    await button('Discard').click()
  })

  it('confines a fault to its own body, and keeps the drafts', async () => {
    await card.getByLabel('Exclude files').fill('*.meta')
    await answerStatus(page, () => windows({ everything: null }))
    await shows('This card ran into an error')
    await page.getByRole('button', { name: 'Shell' }).click()
    await page.getByLabel('Command timeout').waitFor()

    await answerStatus(page, () => windows())
    await button('Try again').click()
    expect(await card.getByLabel('Exclude files').inputValue()).toBe('*.meta')
    await button('Discard').click()
  })

  it('asks the Host only while it is open', async () => {
    await page.clock.install()
    const requests = []
    await answerStatus(page, (query) => requests.push(query) && windows())
    for (const close of [() => headerOf(page).click(), () => closeSettings(page)]) {
      requests.length = 0
      await eventually(async () => {
        await page.clock.runFor(5000)
        expect(requests.length).toBeGreaterThan(2)
      })
      await close()
      // A request of the page's own marks the point by which any of the card's would have arrived.
      const flush = () => page.evaluate(() => fetch('api/dsh-at-file-everything/status?marker').then(() => {}))
      await flush()
      requests.length = 0
      await page.clock.runFor(20_000)
      await flush()
      expect(requests.map(String)).toEqual(['marker='])
      if (await cardOf(page).count()) await headerOf(page).click()
    }
  })
})
