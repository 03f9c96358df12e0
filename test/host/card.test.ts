// The card in real DSH, over the real search.
import { rmSync } from 'node:fs'
import type { Browser, Locator, Page } from 'playwright-core'
import { afterEach, beforeAll, expect, it, onTestFinished } from 'vitest'
import { FIELD_NAMES, FIELDS } from '../../src/core/settings.ts'
import { expectText, startApp } from '../client/app.ts'
import { cardOf, closeSettings, headerOf, menuRows, openCard } from '../client/card-page.ts'
import { composerOf, describeInBrowser, openApp } from '../support/browser.ts'
import { type Dsh, eventually } from '../support/dsh.ts'
import { makeTree } from '../support/tree.ts'

// Library holds 16 of the 20 entries.
const UNITY_PROJECT = [
  'Assets/Player.prefab',
  'Assets/Main.unity',
  'README.md',
  'Library/Player.cache',
  ...Array.from({ length: 14 }, (_, at) => `Library/${at}.bin`),
]

describeInBrowser('the card', () => {
  let dsh: Dsh
  let browser: Browser
  let page: Page
  let card: Locator
  let root: string
  let defaults: string[]
  const pageErrors = []
  const button = (name: string) => card.getByRole('button', { name, exact: true })
  const field = (label: string) => card.getByLabel(label, { exact: true })
  const shows = (text: string) => expectText(card, text)
  const stores = (user: object) =>
    eventually(async () => expect((await dsh.describeSettings()).user ?? {}).toEqual(user))

  const effects = () => card.getByRole('list', { name: 'What each line does' })
  const focused = () => card.locator(':focus')
  const controls = () =>
    card
      .locator('textarea, select, [role=switch]')
      .evaluateAll((all) => all.map((control) => control.ariaChecked ?? control.value))

  async function reload() {
    await page.reload()
    await composerOf(page).waitFor()
    await openCard(page)
  }

  beforeAll(async () => {
    root = makeTree(UNITY_PROJECT)
    const app = await startApp(root)
    dsh = app.dsh
    browser = app.browser
    page = app.page
    page.on('pageerror', (error) => pageErrors.push(error))
    card = await openCard(page)
    await button('Exclude Library').waitFor()
    defaults = await controls()
    return app.stop
  })

  afterEach(async () => {
    if (await button('Discard').isEnabled()) await button('Discard').click()
    await dsh.setSettings({})
    // An edit made before the page has heard of this would be merged with the last test's values.
    await eventually(async () => expect(await controls()).toEqual(defaults))
    expect(pageErrors).toEqual([])
  })

  it('shows the engine, and the open workspace with its index', async () => {
    await shows('Searching with the embedded index')
    await shows(root)
    await eventually(async () =>
      expect(await card.innerText()).toMatch(/Embedded index · 20 entries · \d+ KB of memory/),
    )
  })

  it('excludes a heavy folder in this workspace alone, with fresh figures, also after a restart', async () => {
    const heaviest = card.getByRole('list', { name: 'Heaviest top-level folders' }).getByRole('listitem').first()
    expect(await heaviest.innerText()).toMatch(/^Library\s+(75|80)%/)
    await button('Exclude Library').click()
    await expectText(effects(), 'hides 16 paths in workspace')
    await closeSettings(page)
    expect((await menuRows(page, '@Player.cache')).join()).toContain('Library/Player.cache')

    await openCard(page)
    expect(await headerOf(page).innerText()).toContain('Unsaved')
    await button('Save').click()
    await stores({ workspaceRules: [{ workspace: root, hide: ['/Library/'] }] })
    await eventually(async () => expect(await heaviest.innerText()).toMatch(/^Assets/))
    await shows('Embedded index · 4 entries')
    expect(await focused().innerText()).toBe('Save')
    await closeSettings(page)
    expect(await menuRows(page, '@Player')).toEqual([expect.stringContaining('Assets/Player.prefab')])
    const other = await dsh.open(makeTree(UNITY_PROJECT))
    expect(await other.completePaths('Player.cache')).toContain('Library/Player.cache')

    await dsh.restart()
    await page.reload()
    await eventually(async () =>
      expect(await menuRows(page, '@Player')).toEqual([expect.stringContaining('Assets/Player.prefab')]),
    )
    await openCard(page)
    await expectText(effects(), 'hides 16 paths in workspace')
    await button('Remove /Library/').click()
    await button('Save').click()
    await stores({})
    await eventually(async () => expect(await heaviest.innerText()).toMatch(/^Library/))
  }, 180_000)

  it('undoes an exclusion with the button that made it', async () => {
    await button('Exclude Library').press('Enter')
    expect([await focused().innerText(), await field('Exclude in this workspace').inputValue()]).toEqual([
      'Undo',
      '/Library/',
    ])
    await page.keyboard.press('Enter')
    expect([await focused().innerText(), await button('Save').isDisabled()]).toEqual(['Exclude', true])
  })

  it('counts what each line hides before it is saved, and offers what was meant', async () => {
    await field('Exclude files').fill('*.bin')
    await field('Exclude folders').fill('Library，Assets\n!assets\n*')
    const lines = () => effects().getByRole('listitem').allInnerTexts()
    await eventually(async () =>
      expect(await lines()).toEqual([
        expect.stringMatching(/hides nothing in workspace.*read as one name/s),
        expect.stringMatching(/hides 3 paths.*makes no exception/s),
        expect.stringMatching(/hides 19 paths.*every name/s),
        expect.stringContaining('hides 14 paths'),
      ]),
    )
    await button('Remove *').click()
    await button('Remove !assets').click()
    await button('Change to “Library” “Assets”').click()
    expect(await focused().inputValue()).toBe('Library\nAssets')
    await shows('hides 16 paths')
    await stores({})
  })

  it('counts a list that is too long for one request', async () => {
    const names = Array.from({ length: 200 }, (_, at) => `${'很长的名字'.repeat(4)}${at}`)
    await field('Exclude folders').fill([...names, 'Library'].join('\n'))
    await shows('hides 16 paths')
  })

  it('will not save a path as a name, and turns it into a rule in one click', async () => {
    await field('Exclude everywhere but in glob').fill(`Temp\n${root}/Assets`)
    expect(await card.getByRole('alert').innerText()).toMatch(/is not applied: a line here cannot hold [\\/]$/)
    expect(await field('Exclude everywhere but in glob').getAttribute('aria-invalid')).toBe('true')
    expect(await button('Save').isDisabled()).toBe(true)
    await button('Exclude “/Assets” in this workspace').click()
    await button('Save').click()
    await stores({ excludedDirectories: ['Temp'], workspaceRules: [{ workspace: root, hide: ['/Assets'] }] })
  })

  it('keeps what two tabs add to one list', async () => {
    const otherPage = await openApp(browser, dsh, root)
    onTestFinished(() => otherPage.close())
    const other = await openCard(otherPage)
    await field('Exclude folders').fill('b')
    await other.getByLabel('Exclude folders', { exact: true }).fill('a')
    await other.getByRole('button', { name: 'Save', exact: true }).click()
    await shows('“Exclude folders” changed elsewhere meanwhile. Both changes are kept')
    await button('Save').click()
    await stores({ excludeInQuery: ['a', 'b'] })
  })

  it('keeps a save made elsewhere that this tab has not heard of', async () => {
    const saveFirst = (route) => dsh.setSettings({ excludeInQuery: ['a'] }).then(() => route.continue())
    await page.route('**/api/settings.mutate', saveFirst, { times: 1 })
    await field('Exclude folders').fill('b')
    await button('Save').click()
    await stores({ excludeInQuery: ['a', 'b'] })
  })

  it('follows an edit of the patch file, so that a save keeps its list', async () => {
    await field('Exclude folders').fill('b')
    await dsh.editPatchFile({ config: { engine: 'embedded', excludeInQuery: ['a'] } })
    await shows('“Exclude folders” changed elsewhere meanwhile')
    await button('Save').click()
    await stores({ excludeInQuery: ['a', 'b'] })

    await dsh.editPatchFile({ config: { engine: 'embedded' } })
    await eventually(async () => expect((await dsh.describeSettings()).base.excludeInQuery).toEqual([]))
    // The section was absent for a moment. A page that asked just then has drawn the card anew, and folded.
    await reload()
  })

  it('says that DSH cannot be reached, and saves the same draft when it is back', async () => {
    await field('Exclude in this workspace').fill('*.bin')
    await dsh.process.stop()
    await button('Save').click()
    await shows('DSH cannot be reached, so this is not saved yet')
    await shows('Start it again')
    expect(await field('Exclude in this workspace').inputValue()).toBe('*.bin')
    await field('Exclude in this workspace').focus()
    await dsh.restart()
    await shows('Searching with the embedded index')
    await eventually(async () => expect(await card.innerText()).not.toContain('DSH cannot be reached'))
    expect(await focused().inputValue()).toBe('*.bin')
    await button('Save').click()
    await stores({ workspaceRules: [{ workspace: root, hide: ['*.bin'] }] })
    await reload()
  }, 180_000)

  it('does not stay on “Saving…” when DSH never answers', async () => {
    const held = Promise.withResolvers()
    await page.route('**/api/settings.mutate', held.resolve, { times: 1 })
    await field('Exclude files').fill('*.bin')
    await button('Save').click()
    await shows('DSH cannot be reached, so this is not saved yet')
    await (await held.promise).continue()
    await eventually(async () => expect(await card.innerText()).not.toContain('not saved yet'))
  })

  it('warns of a cut index, as the menu does', async () => {
    await dsh.setSettings({ maxIndexEntries: 5 })
    await shows('The index was cut at maxIndexEntries')
    await closeSettings(page)
    await eventually(async () => expect((await menuRows(page, '@Player')).at(-1)).toContain('Index cut'))
    await composerOf(page).fill('')
    await openCard(page)
  })

  it('says in words that a workspace’s folder is gone', async () => {
    const gone = makeTree(['a.txt'])
    await dsh.open(gone)
    rmSync(gone, { recursive: true })
    await button('Re-check').click()
    await shows('This folder no longer exists')
    expect(await card.innerText()).not.toContain('ENOENT')
    await dsh.restart()
    await reload()
  }, 180_000)

  it('says so and keeps the draft when the Host refuses a save', async () => {
    // The card's rules are the Host's, so the value is spoiled on its way.
    const spoil = (route) => route.continue({ postData: route.request().postData().replace('*.meta', 'a/b') })
    await page.route('**/api/settings.mutate', spoil, { times: 1 })
    await field('Exclude files').fill('*.meta')
    await button('Save').click()
    await shows('DSH did not accept these values')
    expect(await field('Exclude files').inputValue()).toBe('*.meta')
    await stores({})

    await button('Save').click()
    await stores({ excludeFilePatterns: ['*.meta'] })
    expect(await card.innerText()).not.toContain('did not accept')
  })

  it('shows a hand-edited list that was refused as it is written, so that it can be mended', async () => {
    dsh.editSettingsFile({ settings: { excludeInQuery: ['Temp', 'obj/Debug'] } })
    await eventually(async () => expect((await dsh.describeSettings()).user.excludeInQuery).toHaveLength(2))
    await reload()
    await shows('“obj/Debug” is not applied')
    expect(await field('Exclude folders').inputValue()).toBe('Temp\nobj/Debug')
    await field('Exclude folders').fill('Temp\nobj')
    await button('Save').click()
    await stores({ excludeInQuery: ['Temp', 'obj'] })
  })

  it('has a switch for every flag, and is worked by keyboard alone', async () => {
    await headerOf(page).focus()
    for (const isExpanded of ['false', 'true']) {
      await page.keyboard.press('Enter')
      expect(await headerOf(page).getAttribute('aria-expanded')).toBe(isExpanded)
    }
    await button('Exclude Library').waitFor()
    while ((await focused().textContent({ timeout: 5000 })) !== 'Save') {
      if ((await focused().getAttribute('role')) === 'switch') await page.keyboard.press('Space')
      await page.keyboard.press('Tab')
    }
    await page.keyboard.press('Enter')
    const flags = FIELD_NAMES.filter((name) => FIELDS[name].type === 'flag')
    await stores(Object.fromEntries(flags.map((name) => [name, !FIELDS[name].default])))
  })

  it('saves the engine, the order and the reach of find_files', async () => {
    await field('Engine').selectOption('Automatic')
    await field('Order').selectOption('DSH’s order')
    await field('Reach of find_files').selectOption('Workspace only')
    await button('Save').click()
    await stores({ engine: 'auto', ranking: 'dsh', findScope: 'workspace' })
  })

  it('uses only theme tokens that resolve, in light and in dark', async () => {
    const css = await page.locator('style[data-plugin="dsh-at-file-everything"]').textContent()
    const uses = [...css.matchAll(/var\((--ds[\w-]+)(,?)/g)]
    const tokens = [...css.matchAll(/var\((--(?!afe-state)[\w-]+)/g)].map(([, token]) => token)
    expect(uses.length).toBeGreaterThan(10)
    expect(uses.filter(([, , fallback]) => !fallback)).toEqual([])

    const backgrounds = new Set()
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme })
      await page.waitForFunction((isDark) => 'dsDarkTheme' in document.body.dataset === isDark, colorScheme === 'dark')
      const values = await card.evaluate(
        (element, names) => names.map((name) => getComputedStyle(element).getPropertyValue(name)),
        tokens,
      )
      expect(tokens.filter((_, at) => values[at] === '')).toEqual([])
      backgrounds.add(values[tokens.indexOf('--afe-surface')])
    }
    expect(backgrounds.size).toBe(2)
  })

  it('switches language live, and keeps the draft', async () => {
    await field('Exclude folders').fill('a|b')
    await dsh.rpc('settings.replace', { ns: 'locale', section: { preference: 'zh' } })
    await shows('Everything 文件搜索')
    await shows('正在使用内置索引搜索')
    await shows('“a|b”无效')
    expect(await field('排除文件夹').inputValue()).toBe('a|b')
    await dsh.rpc('settings.replace', { ns: 'locale', section: { preference: 'en' } })
    await cardOf(page).getByText('Exclude folders', { exact: true }).waitFor()
  })
})
